package gateway_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
	"riposte/bot/rest"
)

func TestInteractionsArriveInOrderWithTheirJSON(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	p := newProcess(t, d, gateway.Config{}).start().connected()
	channel := d.Guild().Channel()
	alice := channel.Thread().Member("alice")
	alice.Start("/say text:a")
	alice.Start("/say text:b")
	alice.Type("/say text:c")
	p.wantHeard("a b c")
	var event struct{ Channel rest.Channel }
	check(t, json.Unmarshal(p.raw, &event))
	if event.Channel.ParentID != channel.ID {
		t.Errorf("raw: %s", p.raw)
	}
}

func TestNeitherAPanicNorAnOddEventCostsTheConnection(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	p := newProcess(t, d, gateway.Config{}).start().connected()
	guild := d.Guild()
	alice := guild.Channel().Member("alice")
	alice.Start("/say text:panic")
	for _, data := range []string{
		`null`,
		`{"id":"1","token":"itoken","type":3,"data":{},"message":7}`,
		`{"id":"1","token":"itoken","type":5,"data":{"custom_id":7}}`,
		`{"id":"1","token":"itoken","type":99}`,
	} {
		guild.Dispatch("INTERACTION_CREATE", data)
	}
	guild.Dispatch("NOVELTY", strconv.Quote(strings.Repeat("x", 70_000)))
	alice.Type("/say text:after")
	p.wantHeard("after")
	p.wantHandshakes(1, 0)
	if log := p.logged(); strings.Count(log, "unreadable") != 4 || !strings.Contains(log, "on purpose") {
		t.Errorf("log:\n%s", log)
	}
}

func TestDroppedConnectionResumesAndMissesNothing(t *testing.T) {
	for name, glitch := range map[string]discordtest.Glitch{
		"op 7": discordtest.Reconnect, "op 9": discordtest.ResumableSession, "cut": discordtest.Cut,
		"1001": discordtest.Close(1001), "4000": discordtest.Close(4000), "4008": discordtest.Close(4008),
		"null": discordtest.Frame("null"), "not JSON": discordtest.Frame("<html>"),
	} {
		t.Run(name, func(t *testing.T) {
			d := newDiscord(t, discordtest.Options{})
			p := newProcess(t, d, gateway.Config{}).start().connected()
			alice := d.Guild().Channel().Member("alice")
			for _, text := range []string{"a", "b", "c"} {
				d.Interrupt(glitch)
				alice.Type("/say text:" + text)
				p.connected()
			}
			p.wantHeard("a b c")
			p.wantHandshakes(1, 3)
		})
	}
}

func TestFirstRetryDoesNotWaitButLaterOnesDo(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	p := newProcess(t, d, gateway.Config{Backoff: time.Minute}).start().connected()
	d.Interrupt(discordtest.Cut)
	p.awaitHandshakes(2)
	p.connected()
	d.Interrupt(discordtest.Cut)
	d.Await("the second retry to be put off", func() bool { return strings.Contains(p.logged(), "level=WARN") })
	if p.Connected() {
		t.Error("connected during the backoff")
	}
	p.stop()
	check(t, p.wait())
	p.wantHandshakes(1, 1)
}

func TestHeartbeatsKeepALineAndSilenceEndsIt(t *testing.T) {
	d := newDiscord(t, discordtest.Options{Heartbeat: 150 * time.Millisecond})
	p := newProcess(t, d, gateway.Config{Timeout: 400 * time.Millisecond}).start().connected()
	time.Sleep(700 * time.Millisecond)
	p.wantHandshakes(1, 0)
	d.Interrupt(discordtest.Silence)
	d.Guild().Channel().Member("alice").Type("/say text:hello")
	p.wantHandshakes(1, 1)
}

func TestLostSessionIdentifiesAfreshWithinTheLimit(t *testing.T) {
	for name, glitch := range map[string]discordtest.Glitch{
		"op 9": discordtest.InvalidSession, "4007": discordtest.Close(4007), "4009": discordtest.Close(4009),
	} {
		t.Run(name, func(t *testing.T) {
			const gap = 100 * time.Millisecond
			d := newDiscord(t, discordtest.Options{IdentifyGap: gap})
			p := newProcess(t, d, gateway.Config{IdentifyGap: gap}).start().connected()
			d.Interrupt(glitch)
			d.Guild().Channel().Member("alice").Type("/say text:hello")
			p.wantHandshakes(2, 0)
		})
	}
}

func TestSessionThatNeverResumesIsGivenUp(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	p := newProcess(t, d, gateway.Config{}).start().connected()
	d.InsteadOfReady(slices.Repeat([]discordtest.Glitch{discordtest.Close(4003)}, 3)...)
	d.Interrupt(discordtest.Cut)
	p.awaitHandshakes(5)
	p.connected().wantHandshakes(2, 3)
}

func TestBrokenHandshakeIsTriedAgain(t *testing.T) {
	for name, glitch := range map[string]discordtest.Glitch{
		"op 7": discordtest.Reconnect, "op 9": discordtest.InvalidSession, "op 11": discordtest.Frame(`{"op":11}`),
		"silence": discordtest.Silence, "cut": discordtest.Cut, "4000": discordtest.Close(4000),
		"no interval": discordtest.Frame(`{"op":10,"d":{"heartbeat_interval":0}}`),
	} {
		t.Run(name, func(t *testing.T) {
			const gap = 20 * time.Millisecond
			d := newDiscord(t, discordtest.Options{IdentifyGap: gap})
			d.InsteadOfHello(glitch)
			d.InsteadOfReady(glitch)
			p := newProcess(t, d, gateway.Config{Timeout: 400 * time.Millisecond, IdentifyGap: gap}).start().connected()
			p.wantHandshakes(2, 0)
			d.Guild().Channel().Member("alice").Type("/say text:hello")
		})
	}
}

func TestFatalCloseEndsEveryShard(t *testing.T) {
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		for _, later := range []bool{false, true} {
			t.Run(fmt.Sprint(code, " later ", later), func(t *testing.T) {
				d := newDiscord(t, discordtest.Options{Shards: 2})
				p := newProcess(t, d, gateway.Config{})
				if later {
					p.start().connected()
					d.Interrupt(discordtest.Close(code), 1)
				} else {
					d.InsteadOfReady(discordtest.Close(code))
					p.start()
				}
				err := p.wait()
				if err == nil || !strings.Contains(err.Error(), strconv.Itoa(code)) || errors.Is(err, rest.ErrToken) != (code == 4004) || p.Connected() {
					t.Errorf("got %v", err)
				}
			})
		}
	}
}

func TestRevokedTokenIsReported(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	p := newProcess(t, d, gateway.Config{}).start().connected()
	d.RevokeToken()
	d.Interrupt(discordtest.Reconnect)
	_, atStart := gateway.New(t.Context(), gateway.Config{Client: p.client})
	if running := p.wait(); !errors.Is(running, rest.ErrToken) || !errors.Is(atStart, rest.ErrToken) {
		t.Errorf("running: %v; at the start: %v", running, atStart)
	}
}

func TestShutdownEndsTheSession(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	p := newProcess(t, d, gateway.Config{}).start().connected()
	p.stop()
	check(t, p.wait())
	d.Await("the session to end", func() bool { return len(d.Sessions()) == 0 })
}

func TestShutdownDoesNotWaitForAHandshake(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	d.InsteadOfReady(discordtest.Frame(`{"op":11}`))
	p := newProcess(t, d, gateway.Config{Timeout: time.Hour}).start()
	p.awaitHandshakes(1)
	if p.Connected() {
		t.Error("connected before READY")
	}
	p.stop()
	check(t, p.wait())
}

func TestOverTLSAndPastAFailedUpgrade(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	target, _ := url.Parse(d.URL)
	outage := make(chan int, 1)
	outage <- http.StatusServiceUnavailable
	front := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case status := <-outage:
			http.Error(w, "down", status)
		default:
			httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
		}
	}))
	t.Cleanup(front.Close)
	p := newProcess(t, d, gateway.Config{})
	p.DialTLS("wss://"+front.Listener.Addr().String()+"/socket", front.Client().Transport.(*http.Transport).TLSClientConfig)
	p.start().connected()
	d.Guild().Channel().Member("alice").Type("/say text:hello")
	d.Interrupt(discordtest.Close(4014))
	if err := p.wait(); err == nil || !strings.Contains(p.logged(), "503") {
		t.Errorf("got %v, and:\n%s", err, p.logged())
	}
}

func TestAHeartbeatIsSentOnRequest(t *testing.T) {
	d := newDiscord(t, discordtest.Options{Heartbeat: 500 * time.Hour})
	newProcess(t, d, gateway.Config{}).start().connected()
	d.Interrupt(discordtest.Frame(`{"op":1,"d":null}`))
	d.Await("a heartbeat", func() bool { return d.Heartbeats() > 0 })
}
