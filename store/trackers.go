package store

import (
	"context"
	"errors"

	"riposte/rules/state"
)

// A FightRef names a fight and where it is played.
type FightRef struct {
	Place Place
	ID    state.FightID
}

// A Tracker is a fight's pinned message, as it was last drawn.
type Tracker struct {
	Message  ID     `json:"message"`
	Pinned   bool   `json:"pinned,omitempty"`
	Revision uint64 `json:"revision"` // of the fight
	Digest   uint64 `json:"digest"`   // of the drawing
}

func (ref FightRef) trackerKey() []byte { return key(trackerKeys, ref.Place.Guild, ID(ref.ID)) }

// Tracker returns a fight's tracker. A missing or damaged one is the zero value, and so is posted afresh.
func (s *Store) Tracker(ctx context.Context, ref FightRef) (t Tracker, err error) {
	_, err = s.get(ctx, ref.trackerKey(), &t)
	if errors.Is(err, ErrDamaged) {
		return Tracker{}, nil
	}
	return t, err
}

// SetTracker records a tracker. It is apart from its fight, so it never conflicts with an action.
func (s *Store) SetTracker(ctx context.Context, ref FightRef, t Tracker) error {
	return s.backend.Commit(ctx, Batch{Writes: []Row{encode(ref.trackerKey(), 1, t)}})
}

// StaleTrackers visits the channels' latest fights, on the servers that owns accepts, that have changed since their
// trackers were drawn. One that has ended counts too: its tracker is still to be drawn once more, and unpinned.
func (s *Store) StaleTrackers(ctx context.Context, owns func(guild ID) bool, visit func(FightRef)) error {
	return s.each(ctx, key(channelKeys), after(key(channelKeys)), func(row Row) error {
		ref := FightRef{Place{idAt(row.Key, 0), idAt(row.Key, 1)}, state.FightID(Revision(row.Value))}
		if !owns(ref.Place.Guild) {
			return nil
		}
		t, err := s.Tracker(ctx, ref)
		if err != nil {
			return err
		}
		head, err := s.backend.Get(ctx, headKey(ref.Place.Guild, ref.ID))
		if errors.Is(err, ErrDamaged) {
			return nil
		} else if err == nil && Revision(head) > t.Revision {
			visit(ref)
		}
		return err
	})
}
