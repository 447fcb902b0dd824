package discordtest

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

// NewInProcess makes a Discord with no sockets, which can run on the fake clock of testing/synctest. The bot's
// requests come through the transport, and each interaction's JSON goes to deliver, which must not wait.
func NewInProcess(t testing.TB, o Options, deliver func(interaction json.RawMessage)) (*Discord, http.RoundTripper) {
	d := newDiscord(t, o)
	d.URL, d.deliver = "http://discord.invalid", deliver
	t.Cleanup(func() { close(d.closing) })
	return d, inProcess{d.handler()}
}

type inProcess struct{ http.Handler }

func (p inProcess) RoundTrip(r *http.Request) (response *http.Response, err error) {
	defer func() {
		if cause := recover(); cause == http.ErrAbortHandler { //nolint:errorlint // it is a panic's value, never wrapped
			response, err = nil, io.ErrUnexpectedEOF
		} else if cause != nil {
			panic(cause)
		}
	}()
	r, recorder := r.Clone(r.Context()), httptest.NewRecorder()
	r.Body = cmp.Or[io.ReadCloser](r.Body, http.NoBody)
	p.ServeHTTP(recorder, r)
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return recorder.Result(), nil
}

// dispatch sends an interaction to the bot, and reports whether that was connected.
func (in *Interaction) dispatch() bool {
	c := in.member.channel
	if c.d.deliver == nil {
		return c.d.gateway.dispatch(c.Guild, "INTERACTION_CREATE", in.event)
	}
	event, _ := json.Marshal(in.event) // it holds only plain data
	c.d.deliver(event)
	return true
}
