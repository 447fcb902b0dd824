package bot

import (
	"context"
	"encoding/json"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
	"riposte/bot/rest"
)

// onFakeClock runs a test on a rig with no sockets, where sleeping takes no time. The bot has its usual pace and a
// real store, and lacks only the gateway.
func onFakeClock(t *testing.T, test func(*testing.T, *rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC))) // ids cannot date from before 2015
		var handle atomic.Pointer[gateway.Handler]
		d, transport := discordtest.NewInProcess(t, discordtest.Options{Patience: 5 * time.Minute}, func(raw json.RawMessage) {
			in, err := gateway.ReadInteraction(raw)
			must(t, err)
			(*handle.Load())(in, raw)
		})
		connect := func(ctx context.Context, h gateway.Handler) error {
			handle.Store(&h)
			defer handle.Store(nil)
			<-ctx.Done()
			return nil
		}
		r := &rig{Discord: d, t: t, ready: func() { d.Await("the bot to connect", func() bool { return handle.Load() != nil }) }}
		r.run = func(ctx context.Context, config Config) (err error) {
			b := newBot(config)
			r.bot, b.removals.connected = b, func() bool { return !r.offline.Load() }
			b.gateway = &gateway.Gateway{Shards: gateway.Shards{Count: 1, IDs: []int{0}}}
			b.discord, err = rest.New(rest.Config{Token: discordtest.Token, URL: d.URL, Transport: transport})
			if err != nil {
				return err
			}
			if err := b.discord.RegisterCommands(ctx, discordtest.AppID, "", config.Referee.Definitions()); err != nil {
				return err
			}
			return b.serve(ctx, connect)
		}
		test(t, r.setUp(func(c *Config) { c.pace = usualPace }))
	})
}

// crash stops the bot, which writes nothing more. Before it starts again, meanwhile runs.
func (r *rig) crash(meanwhile func()) {
	r.disk.fill()
	r.stop()
	meanwhile()
	r.start()
}

// settle is longer than any retry's pause.
func settle() { time.Sleep(3 * maxRetry) }

// secretFight has a combatant whom only the GM knows of.
func (r *rig) secretFight() {
	r.t.Helper()
	r.fight()
	r.do(r.gm, "/gm add character:Wolf name:Lurker secret:True")
	settle()
}

// hordeFight readies volley, whose post takes several messages and ends by pinging alice.
func (r *rig) hordeFight() {
	r.t.Helper()
	r.do(r.gm, "/setup system system:tar")
	r.do(r.gm, "/setup rule name:detail value:full")
	r.do(r.gm, "/combat open")
	r.do(r.alice, "/join character:Fighter")
	r.do(r.gm, `/gm set target:Fighter stats:"hp=9999/9999 dc=1 armor=0"`)
	r.do(r.alice, "/orders defense:auto")
	r.do(r.gm, `/gm add character:Ogre name:"Grey Marsh Hill Fort Ogre" count:99`)
	r.do(r.gm, "/gm set target:Grey* stats:attack=20")
	r.do(r.gm, "/combat start ambush:foes")
	settle()
}

const volley = "/attack as:Grey* target:Fighter"
