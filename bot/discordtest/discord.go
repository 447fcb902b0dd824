// Package discordtest is a Discord on the loopback interface, for tests. It plays
// the members of a server, keeps what the bot sends, injects faults, and fails
// the test on any request that breaks one of Discord's documented rules.
//
//	d := discordtest.New(t, discordtest.Options{})
//	// Start the bot with d.URL and discordtest.Token.
//	d.AwaitReady()
//	alice := d.Guild().Channel().Member("alice")
//	answer := alice.Type(`/attack target:"Goblin 2"`)
//	answer = alice.Press("Dodge")
//
// It has wire types of its own, so a mistake in discordgo's is not made twice.
package discordtest

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"
	"time"
)

// The bot that this Discord knows. Any other token gets 401 or close code 4004.
const (
	Token = "discordtest.bot.token"
	AppID = "800000000000000008"
)

// Options describe the Discord. The zero value suits most tests.
type Options struct {
	Shards      int           // advised; 1 by default
	Concurrency int           // identify buckets; 1 by default
	IdentifyGap time.Duration // demanded within a bucket; none by default
	Heartbeat   time.Duration // 41.25 s by default
	Deadline    time.Duration // for a first response; 3 s by default
	Patience    time.Duration // of every wait; a minute by default, as a busy machine is no fault
}

// Discord is safe for concurrent use, as is everything that it hands out.
type Discord struct {
	URL string // for DISCORD_API_URL

	t       testing.TB
	options Options
	closing chan struct{}
	deliver func(json.RawMessage) // stands in for the gateway, if set

	mu           sync.Mutex
	serial       uint64
	revoked      bool
	commands     map[string][]Command // by guild; "" holds the global ones
	names        map[string]string    // of members, by id
	channels     map[string]*Channel
	interactions map[string]*Interaction // by token
	uploads      map[string][]byte
	routes       map[Route]*routeState
	botRequests  []time.Time // of the last second
	gateway      gateway
	forms        map[string]bool // the ids that have been used
	filters      filters
	invalid      []time.Time // answers of the last ten minutes that count towards a ban
	uplink       int         // bytes a second; 0 is no limit
}

type object = map[string]any

// New starts a Discord that lasts as long as the test.
func New(t testing.TB, o Options) *Discord {
	d := newDiscord(t, o)
	server := httptest.NewUnstartedServer(d.handler())
	d.URL = "http://" + server.Listener.Addr().String()
	server.Start()
	t.Cleanup(func() {
		close(d.closing)
		server.Close()
		d.gateway.running.Wait()
	})
	return d
}

func newDiscord(t testing.TB, o Options) *Discord {
	o.Shards, o.Concurrency = max(o.Shards, 1), max(o.Concurrency, 1)
	o.Heartbeat = cmp.Or(o.Heartbeat, 41250*time.Millisecond)
	o.Deadline, o.Patience = cmp.Or(o.Deadline, 3*time.Second), cmp.Or(o.Patience, time.Minute)
	return &Discord{
		t: t, options: o, closing: make(chan struct{}),
		forms: map[string]bool{}, commands: map[string][]Command{}, names: map[string]string{}, channels: map[string]*Channel{},
		interactions: map[string]*Interaction{}, uploads: map[string][]byte{}, routes: map[Route]*routeState{},
		gateway: gateway{budget: dailyIdentifies, identified: map[int]time.Time{}, standings: map[string]standing{}},
	}
}

// Await waits until a condition holds, or ends the test.
func (d *Discord) Await(what string, holds func() bool) {
	d.t.Helper()
	for end := time.Now().Add(d.options.Patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			d.t.Fatalf("discordtest: waited %v for %s", d.options.Patience, what)
		}
	}
}

// AwaitReady waits until commands are registered and every shard is connected.
func (d *Discord) AwaitReady() {
	d.t.Helper()
	d.Await("the bot to register its commands and connect", func() bool {
		defer d.lock()()
		return len(d.commands) > 0 && d.gateway.complete()
	})
}

// lock is used as: defer d.lock()().
func (d *Discord) lock() (unlock func()) {
	d.mu.Lock()
	return d.mu.Unlock
}

// violation fails the test for something that Discord forbids.
func (d *Discord) violation(format string, args ...any) {
	d.t.Errorf("discordtest: "+format, args...)
}

// snowflake makes an id that dates from the given time.
func (d *Discord) snowflake(at time.Time) string {
	const epoch = 1420070400000
	d.serial++
	return strconv.FormatUint(uint64(at.UnixMilli()-epoch)<<22|d.serial%(1<<22), 10)
}

// ID is the id of the member or role with that name.
func ID(name string) string {
	return strconv.FormatUint(600000000000000000+uint64(crc32.ChecksumIEEE([]byte(name))), 10)
}

var botUser = object{"id": AppID, "username": "Riposte", "discriminator": "0", "bot": true}
