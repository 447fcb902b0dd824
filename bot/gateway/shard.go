package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"riposte/bot/rest"
)

const (
	maxBackoff = 30 * time.Second
	// One identify in this long stays within the daily budget of 1,000. It caps the
	// backoff after an identify, and a connection must outlast it to clear the backoff.
	steady = 2 * time.Minute
	// A session that fails to resume this often in a row is given up.
	maxResumes = 3
)

// fatal holds the close codes that reconnecting cannot cure.
var fatal = map[int]error{
	4004: rest.ErrToken,
	4010: errors.New("the shard count or id is not valid for this bot"),
	4011: errors.New("the bot is in too many servers for its shard count"),
	4012: errors.New("this version of the API is no longer served"),
	4013: errors.New("the intents are not valid"),
	4014: errors.New("the intents are not allowed for this bot"),
}

// bookmark is what resuming a session takes. Without a session, the shard identifies.
type bookmark struct {
	session  string
	url      string
	failures int // resumes that were sent and not confirmed
}

// shard makes one connection after another.
type shard struct {
	*Gateway
	id       int
	handle   Handler
	log      *slog.Logger
	bookmark bookmark
	sequence atomic.Int64 // of the session's latest event
}

// run starts with the gate entered.
func (s *shard) run(ctx context.Context) error {
	var backoff time.Duration
	for {
		identifying, started := s.bookmark.session == "", time.Now()
		greeted, err := s.connect(ctx)
		if code := closeCode(err); fatal[code] != nil {
			return fmt.Errorf("%w (gateway close code %d, shard %d of %d)", fatal[code], code, s.id, s.Count)
		}
		select {
		case <-ctx.Done():
			return nil
		default:
		}
		if !resumable(err) || s.bookmark.failures >= maxResumes {
			s.bookmark = bookmark{}
		}

		if time.Since(started) > steady {
			backoff = 0
		}
		pause := backoff + rand.N(backoff/4+1)
		level := slog.LevelWarn
		if pause == 0 { // Discord drops connections as a matter of routine.
			level = slog.LevelInfo
		}
		s.log.Log(ctx, level, "reconnecting to Discord", "cause", err, "in", pause.Round(time.Millisecond))
		backoff = min(max(2*backoff, s.config.Backoff), steady)
		if !identifying || !greeted {
			backoff = min(backoff, maxBackoff)
		}
		if !sleep(ctx, pause) || s.bookmark.session == "" && !s.gate.enter(ctx, s.id) {
			return nil
		}
	}
}

// closeCode is Discord's reason for closing a connection, or 0 if it ended otherwise.
func closeCode(cause error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](cause); ok {
		return closed.Code
	}
	return 0
}

func resumable(cause error) bool {
	const badSequence, timedOut = 4007, 4009
	code := closeCode(cause)
	return !errors.Is(cause, errInvalidSession) && code != badSequence && code != timedOut
}

// connect sees one connection through. It returns whether an identify or resume was sent, and why it ended.
func (s *shard) connect(ctx context.Context) (greeted bool, cause error) {
	identifying, ready := s.bookmark.session == "", false
	c := &connection{shard: s, onReady: func() {
		if identifying {
			s.gate.leave(s.id, true)
		}
		ready, s.bookmark.failures = true, 0
		s.log.Info("connected to Discord", "resumed", !identifying)
		s.connected.Add(1)
	}}
	cause = c.serve(ctx)
	switch {
	case ready:
		s.connected.Add(-1)
	case identifying:
		s.gate.leave(s.id, c.greeted)
	default:
		s.bookmark.url = "" // The session's own host may be what is down.
		if c.greeted {
			s.bookmark.failures++
		}
	}
	return c.greeted, cause
}
