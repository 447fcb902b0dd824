package store

import (
	"cmp"
	"context"
	"slices"

	"riposte/rules"
)

// Unsent is a resolution that was committed, and is not known to have reached its channel.
type Unsent struct {
	Post   ID            `json:"-"`
	Place  Place         `json:"place"`
	Fight  rules.FightID `json:"fight"`
	Number int           `json:"number"`
}

// Unsent returns the unsent resolutions that want accepts, each fight's in order.
func (s *Store) Unsent(ctx context.Context, want func(Unsent) bool) (all []Unsent, err error) {
	if err := s.flush(); err != nil {
		return nil, err
	}
	err = s.each(ctx, key(unsentKeys), after(key(unsentKeys)), func(row Row) error {
		if u := (Unsent{Post: idAt(row.Key, 0)}); row.decode(&u) == nil && want(u) {
			all = append(all, u)
		}
		return nil
	})
	slices.SortFunc(all, func(a, b Unsent) int { return cmp.Or(cmp.Compare(a.Fight, b.Fight), cmp.Compare(a.Number, b.Number)) })
	return all, err
}

// Sent notes that a post needs no more sending, and which message it became, if that is known.
// It is written within moments. A crash before then has the post sent again.
func (s *Store) Sent(post, message ID) {
	if message == 0 {
		s.bufferWrite(Row{Key: key(unsentKeys, post)})
	} else {
		s.bufferWrite(Row{Key: key(unsentKeys, post)}, seal(key(messageKeys, post), uint64(message), nil))
	}
}

// Message returns the message that a post became, or 0.
func (s *Store) Message(ctx context.Context, post ID) (ID, error) {
	if err := s.flush(); err != nil {
		return 0, err
	}
	message, err := s.get(ctx, key(messageKeys, post), nil)
	return ID(message), err
}
