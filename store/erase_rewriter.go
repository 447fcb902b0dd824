package store

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/klauspost/compress/s2"

	"riposte/rules/state"
)

// A rewriter commits any number of writes in batches of bounded size, and keeps the caches true.
type rewriter struct {
	*Store
	pending Batch
	size    int
}

// add keeps its rows in one batch.
func (w *rewriter) add(ctx context.Context, rows ...Row) error {
	w.pending.write(rows...)
	for _, row := range rows {
		w.size += len(row.Value)
	}
	if len(w.pending.Writes) < restoreRows && w.size < restoreBytes {
		return nil
	}
	return w.commit(ctx)
}

func (w *rewriter) commit(ctx context.Context) error {
	batch := w.pending
	w.pending, w.size = (Batch{}), 0
	if len(batch.Writes) == 0 {
		return nil
	}
	err := w.backend.Commit(ctx, batch)
	w.portraits.forget(batch)
	for _, row := range batch.Writes {
		switch place := (Place{idAt(row.Key, 0), idAt(row.Key, 1)}); row.Key[0] {
		case channelKeys, openKeys:
			w.fights.committed(place, nil, false)
		case partyKeys:
			w.parties.committed(place, nil, false)
		}
	}
	return err
}

func everyRow(Row) bool { return true }

// drop deletes the chosen rows under a prefix. A log entry takes along the keys of its post, which nothing else leads to.
func (w *rewriter) drop(ctx context.Context, prefix []byte, chosen func(Row) bool) error {
	return w.stream(ctx, prefix, after(prefix), func(row Row) error {
		var entry struct {
			Post ID `json:"post"`
		}
		switch {
		case !chosen(row):
			return nil
		case row.isPart(logPart) && row.decode(&entry) == nil && entry.Post != 0:
			return w.add(ctx, Row{Key: row.Key}, Row{Key: key(messageKeys, entry.Post)}, Row{Key: key(unsentKeys, entry.Post)})
		}
		return w.add(ctx, Row{Key: row.Key})
	})
}

// rewriteEach replaces the records under a prefix that name a member. One that changes meanwhile is read again.
func (s *Store) rewriteEach(ctx context.Context, prefix []byte, user state.UserID, without func(Row, state.UserID) Row) error {
	w := &rewriter{Store: s}
	return s.stream(ctx, prefix, after(prefix), func(row Row) (err error) {
		for row.Value != nil && row.mayName(user) {
			w.pending.put(without(row, user).unmention(user), Revision(row.Value))
			err = w.commit(ctx)
			if !errors.Is(err, ErrConflict) {
				return err
			}
			row.Value, err = s.backend.Get(ctx, row.Key)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// body is a record's JSON, or nil if it is damaged or has none.
func (r Row) body() []byte {
	if r.decode(nil) != nil {
		return nil
	}
	body, _ := s2.Decode(nil, r.Value[headerSize:])
	return body
}

// mayName reports whether a record holds a member's id, or is damaged, so that nobody can tell.
func (r Row) mayName(user state.UserID) bool {
	body := r.body()
	return body == nil || involves(body, user) || slices.ContainsFunc(mentions(user), func(m []byte) bool { return bytes.Contains(body, m) })
}

// involves reports whether a field of some JSON is a member's id.
func involves(body []byte, user state.UserID) bool { return bytes.Contains(body, []byte(`"`+user+`"`)) }

// mentions are how JSON has the end of a mention that somebody typed into a text.
func mentions(user state.UserID) [][]byte {
	return [][]byte{[]byte("@" + user + `\u003e`), []byte("@!" + user + `\u003e`)}
}

// unmention takes a member's id out of other people's texts.
func (r Row) unmention(user state.UserID) Row {
	body := r.body()
	if body == nil {
		return r
	}
	for _, m := range mentions(user) {
		body = bytes.ReplaceAll(body, m, []byte(`@erased\u003e`))
	}
	return seal(r.Key, Revision(r.Value), s2.EncodeSnappy(nil, body))
}

// isPart reports whether a row is one part of a fight.
func (r Row) isPart(part byte) bool { return r.Key[0] == fightKeys && r.Key[len(r.Key)-1] == part }
