package store

import (
	"cmp"
	"context"
	"slices"

	"riposte/rules/state"
)

// Unsent is a resolution, or else a notice, that was committed, and is not known to have reached its channel.
type Unsent struct {
	Post   ID            `json:"-"`
	Place  Place         `json:"place"`
	Fight  state.FightID `json:"fight"`
	Number int           `json:"number"`
	Notice Notice        `json:"notice,omitzero"`
}

// A Notice is a post that belongs to no fight: a plain title, and a body in Markdown.
type Notice struct {
	Title string `json:"title"`
	Body  string `json:"body"`

	Writer state.UserID `json:"writer,omitempty"` // whose narration it may hold, so that it is erased with them

	Buttons []NoticeButton `json:"buttons,omitempty"`
}

// A NoticeButton carries all that it needs in its ID.
type NoticeButton struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Compare orders posts as they are to be sent.
func (u Unsent) Compare(other Unsent) int {
	return cmp.Or(cmp.Compare(u.Fight, other.Fight), cmp.Compare(u.Number, other.Number), cmp.Compare(u.Post, other.Post))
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
	slices.SortFunc(all, Unsent.Compare)
	return all, err
}

// UnsentPost looks one post up, and reports whether it is unsent.
func (s *Store) UnsentPost(ctx context.Context, post ID) (Unsent, bool, error) {
	u := Unsent{Post: post}
	if err := s.flush(); err != nil {
		return u, false, err
	}
	revision, err := s.get(ctx, key(unsentKeys, post), &u)
	return u, revision != 0, err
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

// SentNotice is Sent for a party's notice. Its record is under the server's keys, as no fight's log leads erasure to it.
func (s *Store) SentNotice(place Place, post, message ID) {
	if message == 0 {
		s.Sent(post, 0)
	} else {
		s.bufferWrite(Row{Key: key(unsentKeys, post)}, seal(noticeKey(place, post), uint64(message), nil))
	}
}

func noticeKey(place Place, post ID) []byte { return key(noticeKeys, place.Guild, place.Channel, post) }

// SentAll is Sent for a post of one or more messages. An id that is not known is 0.
func (s *Store) SentAll(post ID, messages []ID) {
	if len(messages) == 1 {
		s.Sent(post, messages[0])
	} else {
		s.bufferWrite(Row{Key: key(unsentKeys, post)}, messagesRow(post, messages))
	}
}

// SentSome notes a post's first messages, and leaves it unsent. It is written at once if the disk allows.
func (s *Store) SentSome(post ID, messages []ID) {
	s.bufferWrite(messagesRow(post, messages))
	_ = s.flush() // a failed flush keeps its rows
}

// messagesRow has the last id for its revision, and those before it for its body.
func messagesRow(post ID, messages []ID) Row {
	last := len(messages) - 1
	return encode(key(messageKeys, post), uint64(messages[last]), messages[:last])
}

// Messages returns the messages that a post has become so far, in order. A damaged record gives none.
func (s *Store) Messages(ctx context.Context, post ID) (messages []ID, err error) {
	if err := s.flush(); err != nil {
		return nil, err
	}
	row := Row{Key: key(messageKeys, post)}
	row.Value, err = s.backend.Get(ctx, row.Key)
	if err != nil || row.decode(nil) != nil {
		return nil, err
	} else if len(row.Value) > headerSize {
		err = row.decode(&messages)
	}
	return append(messages, ID(Revision(row.Value))), err
}

// Message returns the last message that a post became, or 0.
func (s *Store) Message(ctx context.Context, post ID) (ID, error) {
	if err := s.flush(); err != nil {
		return 0, err
	}
	message, err := s.get(ctx, key(messageKeys, post), nil)
	return ID(message), err
}
