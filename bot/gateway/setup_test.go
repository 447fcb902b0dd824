package gateway_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
	"riposte/bot/rest"
)

// process is a bot that echoes /say, and panics on /say text:panic.
type process struct {
	*gateway.Gateway
	t      *testing.T
	d      *discordtest.Discord
	client *rest.Client
	stop   context.CancelFunc
	done   chan struct{}
	err    error

	mu    sync.Mutex
	heard []string
	raw   json.RawMessage
	log   strings.Builder
}

func newDiscord(t *testing.T, o discordtest.Options) *discordtest.Discord {
	t.Parallel()
	return discordtest.New(t, o)
}

func newProcess(t *testing.T, d *discordtest.Discord, config gateway.Config) *process {
	t.Helper()
	p := &process{t: t, d: d, done: make(chan struct{})}
	var err error
	p.client, err = rest.New(rest.Config{Token: discordtest.Token, URL: d.URL})
	check(t, err)
	check(t, p.client.RegisterCommands(t.Context(), discordtest.AppID, "", []*discordgo.ApplicationCommand{{
		Name: "say", Description: "Say it back",
		Options: []*discordgo.ApplicationCommandOption{{Type: discordgo.ApplicationCommandOptionString, Name: "text", Description: "What"}},
	}}))
	config.Client, config.Logger = p.client, slog.New(slog.NewTextHandler(p, nil))
	if config.Backoff == 0 {
		config.Backoff = time.Millisecond
	}
	if config.IdentifyGap == 0 {
		config.IdentifyGap = time.Millisecond
	}
	p.Gateway, err = gateway.New(t.Context(), config)
	check(t, err)
	return p
}

func (p *process) start() *process {
	var ctx context.Context
	ctx, p.stop = context.WithCancel(p.t.Context())
	var replies sync.WaitGroup
	go func() {
		defer close(p.done)
		p.err = p.Run(ctx, func(in *discordgo.Interaction, raw json.RawMessage) {
			text := in.ApplicationCommandData().Options[0].StringValue()
			if text == "panic" {
				panic("on purpose")
			}
			p.mu.Lock()
			defer p.mu.Unlock()
			p.heard, p.raw = append(p.heard, text), raw
			replies.Go(func() { _, _ = p.client.Reply(ctx, in, rest.Message{Content: text[:min(len(text), 100)]}) })
		})
	}()
	p.t.Cleanup(func() {
		_ = p.wait()
		replies.Wait()
		if log := p.logged(); strings.Contains(log, discordtest.Token) || strings.Contains(log, "itoken") {
			p.t.Errorf("a token was logged:\n%s", log)
		}
	})
	return p
}

func (p *process) wait() error {
	p.t.Helper()
	select {
	case <-p.done:
		return p.err
	case <-time.After(10 * time.Second):
		p.t.Fatalf("Run did not return:\n%s", p.logged())
		return nil
	}
}

func (p *process) connected() *process {
	p.t.Helper()
	p.d.Await("every shard", p.Connected)
	return p
}

func (p *process) Write(line []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.Write(line)
}

func (p *process) logged() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

func (p *process) wantHeard(want string) {
	p.t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	if got := strings.Join(p.heard, " "); got != want {
		p.t.Errorf("heard %q, want %q", got, want)
	}
}

func (p *process) wantHandshakes(identifies, resumes int) {
	p.t.Helper()
	if i, r := p.d.Handshakes(); i != identifies || r != resumes {
		p.t.Errorf("%d identifies and %d resumes, want %d and %d:\n%s", i, r, identifies, resumes, p.logged())
	}
}

func (p *process) awaitHandshakes(n int) {
	p.t.Helper()
	p.d.Await("another handshake", func() bool {
		identifies, resumes := p.d.Handshakes()
		return identifies+resumes >= n
	})
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
