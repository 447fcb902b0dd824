package store

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"riposte/rules/state"
)

// An OpenFight is one that has not ended, and its channel. It may be shared, and must not be changed.
type OpenFight struct {
	Place Place
	*state.Encounter
}

// ListOpenFights returns a server's open fights by channel, without the damaged. It reads several at a time,
// and leaves the cache to the fights that are being played.
func (s *Store) ListOpenFights(ctx context.Context, guild ID) ([]OpenFight, error) {
	const readers = 4
	var rows []Row
	prefix := key(openKeys, guild)
	if err := s.each(ctx, prefix, after(prefix), func(row Row) error { rows = append(rows, row); return nil }); err != nil {
		return nil, err
	}
	fights := make([]OpenFight, len(rows))
	var reading errgroup.Group
	reading.SetLimit(readers)
	for i, row := range rows {
		f := &fights[i]
		f.Place = Place{guild, idAt(row.Key, 1)}
		f.Encounter, _ = s.fights.Peek(f.Place)
		if f.Encounter != nil {
			continue
		}
		reading.Go(func() (err error) {
			f.Encounter, err = s.FightByID(ctx, guild, state.FightID(Revision(row.Value)))
			if errors.Is(err, ErrDamaged) {
				return nil
			}
			return err
		})
	}
	err := reading.Wait()
	return slices.DeleteFunc(fights, func(f OpenFight) bool { return f.Encounter == nil || f.Ended }), err
}
