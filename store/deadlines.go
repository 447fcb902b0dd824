package store

import (
	"context"
	"errors"

	"riposte/rules/state"
)

// A Deadline says that a channel's fight needs a tick. Commit keeps one for each fight that has a clock running.
type Deadline struct {
	Place Place
	Due   state.Instant
}

func (d Deadline) key() []byte { return key(deadlineKeys, ID(d.Due), d.Place.Guild, d.Place.Channel) }

var errEnough = errors.New("enough rows")

// Deadlines returns the earliest of those that are due by a time and that want accepts, up to a limit.
func (s *Store) Deadlines(ctx context.Context, by state.Instant, limit int, want func(Deadline) bool) (due []Deadline, err error) {
	err = s.each(ctx, key(deadlineKeys), key(deadlineKeys, ID(by)+1), func(row Row) error {
		if d := (Deadline{Place{idAt(row.Key, 1), idAt(row.Key, 2)}, state.Instant(idAt(row.Key, 0))}); want(d) {
			due = append(due, d)
		}
		if len(due) == limit {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return due, nil
	}
	return due, err
}

// DropDeadline deletes a deadline that its fight no longer has, or cannot meet.
func (s *Store) DropDeadline(ctx context.Context, d Deadline) error {
	return s.backend.Commit(ctx, Batch{Writes: []Row{{Key: d.key()}}})
}
