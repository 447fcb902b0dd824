package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"
)

// Removal is when the bot was found to have been removed from a server. It is zero if that is not noted, or is damaged.
func (s *Store) Removal(ctx context.Context, guild ID) (time.Time, error) {
	at, err := s.get(ctx, key(removalKeys, guild), nil)
	if at == 0 && err == nil || errors.Is(err, ErrDamaged) {
		return time.Time{}, nil
	}
	return time.UnixMilli(int64(at)), err
}

// SetRemoval notes when the bot was removed from a server or, with the zero time, that it is back.
func (s *Store) SetRemoval(ctx context.Context, guild ID, at time.Time) error {
	row := Row{Key: key(removalKeys, guild)}
	if !at.IsZero() {
		row = seal(row.Key, uint64(at.UnixMilli()), nil)
	}
	return s.backend.Commit(ctx, Batch{Writes: []Row{row}})
}

// RemovedServers lists those that have a Removal.
func (s *Store) RemovedServers(ctx context.Context) ([]ID, error) {
	return s.serversWith(ctx, removalKeys)
}

// Servers lists those that have any record.
func (s *Store) Servers(ctx context.Context) ([]ID, error) {
	return s.serversWith(ctx, kindsOf(ofServer, ofMember, ofTable)...)
}

// serversWith reads one record of each kind for each server.
func (s *Store) serversWith(ctx context.Context, kinds ...byte) ([]ID, error) {
	found := map[ID]bool{}
	for _, kind := range kinds {
		for from := key(kind); ; {
			rows, err := s.backend.Scan(ctx, from, after(key(kind)), 1)
			if err != nil {
				return nil, err
			} else if len(rows) == 0 {
				break
			}
			guild := idAt(rows[0].Key, 0)
			found[guild], from = true, slices.MaxFunc([][]byte{after(key(kind, guild)), after(rows[0].Key)}, slices.Compare)
		}
	}
	return slices.Sorted(maps.Keys(found)), nil
}
