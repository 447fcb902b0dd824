package gateway

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// discordgo has one logger for the process. Sessions log errors only, as the other
// levels print tokens; and whatever matters in those, the shard reports too.
func init() {
	discordgo.Logger = func(_, _ int, format string, args ...any) {
		slog.Debug("discordgo: " + fmt.Sprintf(format, args...))
	}
}

var errHandshake = errors.New("the handshake timed out")

// connection is one socket and the Session on it.
type connection struct {
	shard   *shard
	ctx     context.Context // ends with the connection, for the same cause
	end     context.CancelCauseFunc
	resume  []byte // the payload to send in place of an identify
	greeted atomic.Bool
	ready   chan struct{}

	mu       sync.Mutex // held while an event is handled
	bookmark bookmark
	socket   *socket
}

// open starts a connection, which resumes from the shard's bookmark if it has one.
func (s *shard) open(ctx context.Context) *connection {
	c := &connection{shard: s, bookmark: s.bookmark, ready: make(chan struct{}, 1)}
	c.ctx, c.end = context.WithCancelCause(ctx)
	token := s.config.Client.Authorization()
	if b := s.bookmark; b.session != "" {
		c.resume, _ = json.Marshal(map[string]any{
			"op": opResume, "d": map[string]any{"token": token, "session_id": b.session, "seq": b.sequence},
		})
	}

	session, _ := discordgo.New(token) // never fails
	session.ShardID, session.ShardCount = s.id, s.Count
	session.Identify.Intents = discordgo.IntentsNone
	session.Identify.Presence.Status = string(discordgo.StatusOnline)
	session.StateEnabled, session.Compress, session.ShouldReconnectOnError = false, false, false
	session.SyncEvents = true
	session.LogLevel = discordgo.LogError
	session.Client = &http.Client{Transport: gatewayURL(cmp.Or(s.bookmark.url, s.gate.url))}
	session.Dialer = s.dial.under(c)
	session.AddHandler(c.receive)
	go func() { // Open may never return, so nothing waits for it.
		defer func() {
			if p := recover(); p != nil {
				c.end(fmt.Errorf("panic while connecting: %v", p))
			}
		}()
		if err := session.Open(); err != nil {
			c.end(err)
		}
	}()
	return c
}

// awaitReady waits for READY or RESUMED; that Open has returned means neither.
func (c *connection) awaitReady(timeout time.Duration) bool {
	select {
	case <-c.ready:
		return true
	case <-time.After(timeout):
		c.end(errHandshake)
	case <-c.ctx.Done():
	}
	return len(c.ready) > 0
}

// finish closes an ended connection, after any event in hand. The Session then winds down by itself.
func (c *connection) finish(goodbye bool) bookmark {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.socket != nil {
		c.socket.hangUp(goodbye)
	}
	return c.bookmark
}

func (c *connection) receive(_ *discordgo.Session, e *discordgo.Event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ctx.Err() != nil {
		return // A resume will bring it again.
	}
	c.bookmark.sequence = e.Sequence
	switch event := e.Struct.(type) {
	case *discordgo.InteractionCreate:
		c.deliver(event.Interaction, e.RawData)
	case *discordgo.Ready:
		var ready struct {
			Session string `json:"session_id"`
			URL     string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(e.RawData, &ready) // Without these, the next connection identifies.
		c.bookmark.session, c.bookmark.url = ready.Session, ready.URL
		c.confirm()
	case *discordgo.Resumed:
		c.confirm()
	}
}

func (c *connection) confirm() {
	c.bookmark.failures = 0
	select {
	case c.ready <- struct{}{}:
	default:
	}
}

func (c *connection) deliver(in *discordgo.Interaction, raw json.RawMessage) {
	defer func() {
		if p := recover(); p != nil {
			c.shard.log.Error("panic while taking an interaction", "panic", p, "stack", string(debug.Stack()))
		}
	}()
	if in == nil || in.ID == "" || in.Token == "" || in.Data == nil { // discordgo passes on what it failed to decode.
		c.shard.log.Warn("dropped an unreadable interaction", "cause", json.Unmarshal(raw, new(discordgo.Interaction)))
		return
	}
	c.shard.handle(in, raw)
}

// gatewayURL answers a Session's only HTTP request, which asks where to connect.
type gatewayURL string

func (u gatewayURL) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]gatewayURL{"url": u})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}
