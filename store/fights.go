package store

import (
	"context"
	"errors"
	"fmt"

	"riposte/rules/state"
)

// Fight returns a channel's latest fight, which may have ended, or nil. It is shared, and must not be changed.
func (s *Store) Fight(ctx context.Context, place Place) (*state.Encounter, error) {
	if e, ok := s.fights.Get(place); ok {
		return e, nil
	}
	return s.fights.fill(place, func() (*state.Encounter, error) { return s.latest(ctx, place) })
}

// latest looks under both keys that name a channel's fight, as one damaged key would look like no fight at all.
func (s *Store) latest(ctx context.Context, place Place) (*state.Encounter, error) {
	for _, kind := range []byte{channelKeys, openKeys} {
		if id, err := s.get(ctx, key(kind, place.Guild, place.Channel), nil); err != nil {
			return nil, err
		} else if id != 0 {
			return s.FightByID(ctx, place.Guild, state.FightID(id))
		}
	}
	return nil, nil
}

// FightByID returns any fight of a server.
func (s *Store) FightByID(ctx context.Context, guild ID, id state.FightID) (*state.Encounter, error) {
	for tried := uint64(0); ; {
		e := new(state.Encounter)
		err := s.need(ctx, headKey(guild, id), e)
		if err != nil {
			return nil, err
		}
		e.State, err = s.State(ctx, guild, id, e.Table.History.Current())
		if err == nil {
			return e, nil
		} else if !errors.Is(err, ErrDamaged) || e.Revision == tried {
			return nil, err
		}
		tried = e.Revision // commits between the two reads may have deleted that state
	}
}

// State returns the state that a step left, for as long as the fight's history names that step.
func (s *Store) State(ctx context.Context, guild ID, id state.FightID, step int) (state state.State, err error) {
	err = s.need(ctx, fightKey(guild, id, uint32(step), statePart), &state)
	return state, err
}

// need reads a record that another one points to.
func (s *Store) need(ctx context.Context, key []byte, v any) error {
	revision, err := s.get(ctx, key, v)
	if err == nil && revision == 0 {
		return fmt.Errorf("%w (key %x is missing)", ErrDamaged, key)
	}
	return err
}

// A LogEntry is a resolution, and the post that showed it.
type LogEntry struct {
	*state.Resolution
	Post ID `json:"post,omitempty"`
}

// LogEntry returns one entry of a fight's log.
func (s *Store) LogEntry(ctx context.Context, guild ID, id state.FightID, number int) (entry LogEntry, err error) {
	err = s.need(ctx, fightKey(guild, id, uint32(number), logPart), &entry)
	return entry, err
}

// Log returns a fight's resolutions in order, from one number on. It passes over the damaged, and counts them.
func (s *Store) Log(ctx context.Context, guild ID, id state.FightID, from int) (log []*state.Resolution, damaged int, err error) {
	err = s.each(ctx, fightKey(guild, id, uint32(from), 0), headKey(guild, id), func(row Row) error {
		var entry LogEntry
		if row.Key[len(row.Key)-1] != logPart {
			return nil
		}
		if row.decode(&entry) != nil {
			damaged++
		} else {
			log = append(log, entry.Resolution)
		}
		return nil
	})
	return log, damaged, err
}

// OpenFights counts a server's fights that have not ended.
func (s *Store) OpenFights(ctx context.Context, guild ID) (n int, err error) {
	prefix := key(openKeys, guild)
	err = s.each(ctx, prefix, after(prefix), func(Row) error { n++; return nil })
	return n, err
}
