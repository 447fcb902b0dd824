package rest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/goccy/go-json"
)

const (
	maxAttempts = 5
	maxPause    = 30 * time.Second // a longer wait is left to the caller
	maxAnswer   = 8 << 20
)

type request struct {
	route       string // "METHOD /path/{placeholder}"
	path, query string
	body        any
	files       []File
	into        any // receives the answer

	token    string   // the interaction's; without one the request goes as the bot, paced
	priority Priority // of a request as the bot
	once     bool     // a repeat would show twice
	sole     bool     // no other request will count against its rate limit

	// doubtful is set once an attempt has failed in such a way that Discord may have carried it out.
	doubtful bool
}

type checkKey struct{}

// WithCheck has check called just before each attempt to send a body. An error ends the request, which cancelling
// would not do as well: an attempt that is under way still returns the id of the message that it made.
func WithCheck(ctx context.Context, check func() error) context.Context {
	return context.WithValue(ctx, checkKey{}, check)
}

// do sends a request, again if need be.
func (c *Client) do(ctx context.Context, r *request) error {
	header := c.botHeader
	if r.token != "" {
		header = c.interactionHeader
	}
	body, header, err := encode(r, header)
	if err != nil {
		return c.unanswered(r, err)
	}
	for attempt := 1; ; attempt++ {
		if failure := c.awaitTurn(ctx, r); failure != nil {
			return failure
		}
		if check, ok := ctx.Value(checkKey{}).(func() error); ok && body != nil {
			if err := check(); err != nil {
				return c.unanswered(r, err)
			}
		}
		failure := c.attempt(ctx, r, header, body)
		if failure == nil {
			return nil
		}
		backoff := c.config.Backoff << (attempt - 1)
		pause := cmp.Or(failure.RetryAfter, backoff+rand.N(backoff/4+1))
		if failure.global && r.token == "" {
			c.pacer.pause(pause)
		}
		if !r.retries(failure) || attempt == maxAttempts || !worthWaiting(ctx, pause) {
			return failure
		}
		if err := sleep(ctx, pause); err != nil {
			return c.unanswered(r, err)
		}
	}
}

// awaitTurn waits until a request is within all of Discord's limits. A wait that is too long is left to the caller.
func (c *Client) awaitTurn(ctx context.Context, r *request) *Error {
	for wait := c.buckets.take(r); wait > 0; wait = c.buckets.take(r) {
		if !worthWaiting(ctx, wait) {
			return heldBack(r, wait)
		}
		if err := sleep(ctx, wait); err != nil {
			return c.unanswered(r, err)
		}
	}
	if r.token != "" { // a member is waiting, and there are only as many as members send
		return nil
	}
	if err := c.pacer.wait(ctx, r.priority); err != nil {
		return c.unanswered(r, err)
	}
	if wait := c.invalid.pause(guildOf(ctx)); wait > 0 {
		return heldBack(r, wait)
	}
	return nil
}

// scope is the channel or the interaction for which Discord counts a request.
func (r *request) scope() string {
	if path, ok := strings.CutPrefix(r.path, "/channels/"); ok {
		channel, _, _ := strings.Cut(path, "/")
		return channel
	}
	return r.token
}

// UploadTime is how long so many bytes take to send over a slow line.
func UploadTime(size int) time.Duration {
	const bytesPerSecond = 64 << 10
	return time.Duration(size) * time.Second / bytesPerSecond
}

// retries notes a failure, and reports whether another attempt is both safe and useful.
func (r *request) retries(e *Error) bool {
	network, _ := errors.AsType[*net.OpError](e)
	switch {
	case e.Status == http.StatusTooManyRequests:
		return e.Code != TooManyEdits
	case network != nil && network.Op == "dial":
		return true
	case e.Status == 0 || e.Status >= 500:
		r.doubtful = true
		return !r.once
	}
	return false
}

func worthWaiting(ctx context.Context, pause time.Duration) bool {
	deadline, bounded := ctx.Deadline()
	return pause <= maxPause && (!bounded || pause < time.Until(deadline))
}

var answers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// attempt goes straight to the transport: http.Client would follow redirects,
// and quote the URL, token and all, in its errors.
func (c *Client) attempt(ctx context.Context, r *request, header http.Header, body []byte) *Error {
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout+UploadTime(len(body)))
	defer cancel()
	method, _, _ := strings.Cut(r.route, " ")
	target := c.base
	target.Path, target.RawQuery = target.Path+r.path, r.query
	out := (&http.Request{Method: method, URL: &target, Header: header, ContentLength: int64(len(body))}).WithContext(ctx)
	if body != nil {
		out.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
		out.Body, _ = out.GetBody()
	}
	response, err := c.config.Transport.RoundTrip(out)
	if err != nil {
		c.observe(r.route, 0)
		return c.unanswered(r, err)
	}
	defer response.Body.Close()
	c.observe(r.route, response.StatusCode)
	c.invalid.count(guildOf(ctx), response)
	if !r.sole {
		c.buckets.learn(r, response.Header)
	}

	answer := answers.Get().(*bytes.Buffer)
	defer answers.Put(answer)
	answer.Reset()
	_, err = answer.ReadFrom(io.LimitReader(response.Body, maxAnswer))
	if response.StatusCode/100 != 2 {
		return c.refused(r, response, answer.Bytes())
	}
	if r.into == nil {
		return nil
	}
	if err == nil {
		err = json.Unmarshal(answer.Bytes(), r.into)
	}
	if err != nil {
		return c.unanswered(r, err)
	}
	return nil
}

func (c *Client) observe(route string, status int) {
	if c.config.Observe != nil {
		c.config.Observe(route, status)
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
