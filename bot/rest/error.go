package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Code is Discord's reason for a refusal. Test for one with errors.Is.
type Code int

// The codes that the bot acts on.
const (
	UnknownChannel      Code = 10003
	UnknownMessage      Code = 10008
	UnknownInteraction  Code = 10062
	TooManyPins         Code = 30003
	TooManyEdits        Code = 30046 // of old messages; never retried, as a newer edit may be due by RetryAfter
	AlreadyAcknowledged Code = 40060
	MissingAccess       Code = 50001
	MissingPermissions  Code = 50013
	ThreadArchived      Code = 50083
	ThreadLocked        Code = 160005
)

func (c Code) Error() string { return "Discord's error " + strconv.Itoa(int(c)) }

// ErrToken matches, with errors.Is, a refusal of the bot token.
var ErrToken = errors.New("the bot token was refused by Discord")

// Error is a failed request. Its text holds no token.
type Error struct {
	Route      string // method and path, without ids
	Status     int    // 0 if Discord did not answer
	Code       Code
	Message    string
	RetryAfter time.Duration // how long Discord asked for, if it did

	global bool // the rate limit was the whole bot's
	cause  error
}

func (e *Error) Error() string {
	switch {
	case e.Status == 0:
		return fmt.Sprintf("%s: %s", e.Route, e.Message)
	case e.Code == 0:
		return fmt.Sprintf("%s: HTTP %d: %s", e.Route, e.Status, e.Message)
	}
	return fmt.Sprintf("%s: HTTP %d, code %d: %s", e.Route, e.Status, int(e.Code), e.Message)
}

// Unwrap returns the Code, ErrToken, or the network's or the context's error.
func (e *Error) Unwrap() error { return e.cause }

// unanswered describes a request that got no usable answer.
func (c *Client) unanswered(r *request, cause error) *Error {
	return &Error{Route: r.route, Message: c.redact(r, cause.Error()), cause: cause}
}

// heldBack describes a request that was not sent, as the rate limit that it would have met.
func heldBack(r *request, wait time.Duration) *Error {
	return &Error{Route: r.route, Status: http.StatusTooManyRequests, Message: "not sent, to keep within Discord's limits", RetryAfter: wait}
}

// refused describes an answer that is not a success.
func (c *Client) refused(r *request, response *http.Response, body []byte) *Error {
	wire := struct {
		Code       Code
		Message    string
		Errors     json.RawMessage
		Global     bool
		RetryAfter float64 `json:"retry_after"`
	}{Message: http.StatusText(response.StatusCode)}
	_ = json.Unmarshal(body, &wire) // Proxies refuse in HTML; the headers then say all there is.
	if wire.RetryAfter <= 0 {
		wire.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	e := &Error{
		Route:   r.route,
		Status:  response.StatusCode,
		Code:    wire.Code,
		Message: c.redact(r, strings.TrimSpace(wire.Message+" "+string(wire.Errors))),
		global:  wire.Global || response.Header.Get("X-RateLimit-Global") == "true",
	}
	if wire.RetryAfter > 0 {
		e.RetryAfter = time.Duration(min(wire.RetryAfter, 24*60*60) * float64(time.Second))
	}
	switch {
	case e.Status == http.StatusUnauthorized && r.token == "":
		e.cause = ErrToken
	case e.Code != 0:
		e.cause = e.Code
	}
	return e
}

// redact makes foreign text fit for a log: a proxy may echo the request.
func (c *Client) redact(r *request, text string) string {
	text = strings.ReplaceAll(text, c.config.Token, "[token]")
	if r.token != "" {
		text = strings.ReplaceAll(text, r.token, "[token]")
	}
	return fmt.Sprintf("%.500s", text)
}
