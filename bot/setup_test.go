package bot

import (
	"bytes"
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/commands"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/games"
	"riposte/store"
)

var briskPace = pace{
	deferAfter: 2 * time.Second, catchUp: time.Second, linger: 300 * time.Millisecond, drain: 5 * time.Second,
	redraw: 10 * time.Millisecond, retry: 20 * time.Millisecond, backoff: time.Millisecond, identify: time.Millisecond, handlers: 64,
}

// A rig is the whole bot, on a real store and a loopback Discord, with one table.
type rig struct {
	*discordtest.Discord
	table
	t      *testing.T
	config Config
	path   string
	disk   *disk
	log    transcript
	stop   func()
	run    func(context.Context, Config) error
	ready  func()

	// On a fake clock, which has no gateway, a test speaks for it.
	bot     *bot
	offline atomic.Bool
}

// A table is a channel and its people.
type table struct {
	*discordtest.Channel
	t         testing.TB
	gm, alice discordtest.Member
}

// newRig starts a bot, which the test may run beside others.
func newRig(t *testing.T, changes ...func(*Config)) *rig {
	t.Parallel()
	d := discordtest.New(t, discordtest.Options{})
	return (&rig{Discord: d, t: t, run: Run, ready: d.AwaitReady}).setUp(changes...)
}

func (r *rig) setUp(changes ...func(*Config)) *rig {
	t := r.t
	r.path = filepath.Join(t.TempDir(), "riposte.db")
	r.config = Config{Settings: Settings{Token: discordtest.Token, APIURL: r.URL}, pace: briskPace}
	r.config.Logger = slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	for _, change := range changes {
		change(&r.config)
	}
	r.table = seat(t, r.Discord.Guild().Channel())
	t.Cleanup(func() {
		r.stop()
		if log := r.log.String(); strings.Contains(log, discordtest.Token) || strings.Contains(log, "itoken") {
			t.Errorf("the log holds a token:\n%s", log)
		} else if t.Failed() {
			t.Log(log)
		}
	})
	r.start()
	return r
}

func hasty(c *Config) { c.pace.deferAfter = 400 * time.Millisecond }

func (r *rig) start() {
	backend, err := store.OpenBolt(r.path)
	must(r.t, err)
	r.disk = &disk{Backend: backend}
	r.config.Store, err = store.New(r.t.Context(), r.disk)
	must(r.t, err)
	r.config.Referee = commands.New(pipeline.Config{Store: r.config.Store, Systems: []*rules.System{games.TAR().System}})
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- r.run(ctx, r.config) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			r.t.Errorf("Run: %v", err)
		}
		_ = r.config.Store.Close() // a test may have left the disk full
		r.await("the session to end", func() bool { return len(r.Sessions()) == 0 })
	})
	r.ready()
}

func (r *rig) restart() { r.stop(); r.start() }

func (r *rig) await(what string, holds func() bool) {
	r.t.Helper()
	r.Await(what, holds)
}

func (r *rig) awaitLog(text string) {
	r.t.Helper()
	r.await("the log to say "+text, func() bool { return strings.Contains(r.log.String(), text) })
}

func (r *rig) awaitRequests(route discordtest.Route, n int) {
	r.t.Helper()
	r.await("a request for "+string(route), func() bool { return r.Requests(route) >= n })
}

// quiet leaves time for something that should not happen.
func quiet() { time.Sleep(150 * time.Millisecond) }

func seat(t testing.TB, c *discordtest.Channel) table {
	return table{Channel: c, t: t, gm: c.Member("gm").Admin(), alice: c.Member("alice")}
}

// do types a line that must be carried out.
func (tb table) do(m discordtest.Member, line string) discordtest.Message {
	tb.t.Helper()
	answer := m.Type(line)
	if strings.HasPrefix(answer.Content, "🚫") || strings.HasPrefix(answer.Content, "⚠") {
		tb.t.Fatalf("%s: %s", line, answer.Content)
	}
	return answer
}

// begin starts a fight between alice's Fighter, who has 48 HP and is up, and the GM's Ogre.
func (tb table) begin() {
	tb.t.Helper()
	tb.do(tb.gm, "/setup system system:tar")
	tb.do(tb.gm, "/combat open")
	tb.do(tb.alice, "/join character:Fighter")
	tb.do(tb.gm, "/gm add character:Ogre")
	tb.do(tb.gm, "/combat start ambush:party")
}

// fight begins, and waits until the tracker has caught up and is at rest.
func (r *rig) fight() discordtest.Message {
	r.t.Helper()
	r.begin()
	r.tracker("Round 1")
	quiet()
	return r.tracker("Round 1")
}

const wound = "/gm damage target:Fighter amount:1"

func (tb table) tracker(text string) discordtest.Message {
	tb.t.Helper()
	return tb.Await("a pinned tracker that says "+text, func(m discordtest.Message) bool { return m.Pinned && shows(m, text) })
}

func isTracker(m discordtest.Message) bool { return strings.HasPrefix(m.Nonce, "tracker") }

// posts lists the public messages that say something, trackers aside.
func (tb table) posts(text string) []discordtest.Message {
	return slices.DeleteFunc(tb.Messages(), func(m discordtest.Message) bool {
		return m.Private || m.Deleted || isTracker(m) || !shows(m, text)
	})
}

func (tb table) post(text string) discordtest.Message {
	tb.t.Helper()
	return tb.Await("a post that says "+text, func(m discordtest.Message) bool {
		return !m.Private && !isTracker(m) && shows(m, text)
	})
}

// inOrder checks that there is exactly one post for each text, in that order.
func (tb table) inOrder(texts ...string) {
	tb.t.Helper()
	var last store.ID
	for _, text := range texts {
		id := store.ParseID(tb.post(text).ID)
		if n := len(tb.posts(text)); n != 1 || id < last {
			tb.t.Fatalf("%q is posted %d times; out of order: %t", text, n, id < last)
		}
		last = id
	}
}

func (tb table) wantHP(hp string) {
	tb.t.Helper()
	says(tb.t, tb.alice.Type("/status"), hp+"/48")
}

// shows looks for text in a message, bold or not.
func shows(m discordtest.Message, text string) bool {
	return strings.Contains(strings.ReplaceAll(m.Text(), "**", ""), text)
}

func says(t testing.TB, m discordtest.Message, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !shows(m, text) {
			t.Fatalf("want %q in:\n%s", text, m.Text())
		}
	}
}

func saysPrivately(t *testing.T, m discordtest.Message, texts ...string) {
	t.Helper()
	says(t, m, texts...)
	if !m.Private {
		t.Fatalf("want this to be private:\n%s", m.Text())
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A transcript is a log that can be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *transcript) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *transcript) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
