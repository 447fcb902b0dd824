package store

import (
	"context"
	"errors"
)

// A Mark is a label that is still to be put on the messages of a post that was undone or redone. It is written in
// the same commit as the undo, and replaces any earlier one for that post.
type Mark struct {
	Post    ID     `json:"-"`
	Channel ID     `json:"-"` // where the post is, if not in the change's own channel
	Content string `json:"content"`
	Erase   bool   `json:"erase,omitempty"`  // all else in the messages goes
	Notice  bool   `json:"notice,omitempty"` // the post is a party's notice
	Done    int    `json:"done,omitempty"`   // how many of the messages have it

	place    Place
	revision uint64 // of the fight as the undo left it, or else the undo's interaction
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

// MessagesToMark returns the messages of a mark that was read. A damaged record gives none.
func (s *Store) MessagesToMark(ctx context.Context, m Mark) ([]ID, error) {
	if !m.Notice {
		return s.Messages(ctx, m.Post)
	} else if err := s.flush(); err != nil {
		return nil, err
	}
	message, err := s.get(ctx, noticeKey(m.place, m.Post), nil)
	if errors.Is(err, ErrDamaged) {
		return nil, nil
	}
	return []ID{ID(message)}, err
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

// prunePosts deletes the marks, or the notices' records, of posts older than an id.
func (s *Store) prunePosts(ctx context.Context, kind byte, before ID) error {
	return s.each(ctx, key(kind), after(key(kind)), func(row Row) error {
		if idAt(row.Key, 2) >= before {
			return nil
		}
		return s.backend.Commit(ctx, deleting([]Row{row}))
	})
}
