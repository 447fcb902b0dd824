package store

import (
	"context"
	"errors"
)

// A Mark is a label that is still to be put on the messages of a post that was undone or redone. It is written in
// the same commit as the undo, and replaces any earlier one for that post.
type Mark struct {
	Post    ID     `json:"-"`
	Content string `json:"content"`
	Erase   bool   `json:"erase,omitempty"` // all else in the messages goes
	Done    int    `json:"done,omitempty"`  // how many of the messages have it

	place    Place
	revision uint64 // of the fight, as the undo left it
}

func (m Mark) key() []byte { return key(markKeys, m.place.Guild, m.place.Channel, m.Post) }

func (m Mark) row() Row { return encode(m.key(), m.revision, m) }

// Marks returns a channel's marks, and passes over the damaged.
func (s *Store) Marks(ctx context.Context, place Place) (marks []Mark, err error) {
	prefix := key(markKeys, place.Guild, place.Channel)
	err = s.each(ctx, prefix, after(prefix), func(row Row) error {
		if m := (Mark{Post: idAt(row.Key, 2), place: place, revision: Revision(row.Value)}); row.decode(&m) == nil {
			marks = append(marks, m)
		}
		return nil
	})
	return marks, err
}

// MarkedChannels visits a channel once for each of its marks.
func (s *Store) MarkedChannels(ctx context.Context, visit func(Place)) error {
	return s.eachChannel(ctx, markKeys, visit)
}

// UpdateMark saves the progress of a mark that was read, unless a later one has replaced it.
func (s *Store) UpdateMark(ctx context.Context, m Mark) error { return s.replaceMark(ctx, m, m.row()) }

// DeleteMark deletes a mark that was read, unless a later one has replaced it.
func (s *Store) DeleteMark(ctx context.Context, m Mark) error {
	return s.replaceMark(ctx, m, Row{Key: m.key()})
}

func (s *Store) replaceMark(ctx context.Context, m Mark, row Row) error {
	var batch Batch
	batch.put(row, m.revision)
	if err := s.backend.Commit(ctx, batch); !errors.Is(err, ErrConflict) {
		return err
	}
	return nil
}

// pruneMarks deletes the marks of posts older than an id, whose messages are no longer known.
func (s *Store) pruneMarks(ctx context.Context, before ID) error {
	return s.each(ctx, key(markKeys), after(key(markKeys)), func(row Row) error {
		if idAt(row.Key, 2) >= before {
			return nil
		}
		return s.backend.Commit(ctx, deleting([]Row{row}))
	})
}
