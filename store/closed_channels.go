package store

import "context"

// SetClosed notes whether the bot is unable to post in a channel. It is written within moments, in the order called.
func (s *Store) SetClosed(place Place, closed bool) {
	row := Row{Key: key(closedKeys, place.Guild, place.Channel)}
	if closed {
		row = marker(row.Key)
	}
	s.bufferWrite(row)
}

// ClosedChannels visits those in which the bot is unable to post.
func (s *Store) ClosedChannels(ctx context.Context, visit func(Place)) error {
	if err := s.flush(); err != nil {
		return err
	}
	return s.eachChannel(ctx, closedKeys, visit)
}

// eachChannel visits the keys of one kind, which begin with a server and a channel.
func (s *Store) eachChannel(ctx context.Context, kind byte, visit func(Place)) error {
	return s.each(ctx, key(kind), after(key(kind)), func(row Row) error {
		visit(Place{idAt(row.Key, 0), idAt(row.Key, 1)})
		return nil
	})
}
