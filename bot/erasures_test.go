package bot

import (
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
	"riposte/rules/state"
	"riposte/store"
)

func (r *rig) guildID() store.ID { return store.ParseID(r.Channel.Guild.ID) }

// stored reports whether the store has anything of the table's server.
func (r *rig) stored() bool {
	servers, err := r.config.Store.Servers(r.t.Context())
	must(r.t, err)
	return len(servers) > 0
}

func (r *rig) removal() time.Time {
	at, err := r.config.Store.Removal(r.t.Context(), r.guildID())
	must(r.t, err)
	return at
}

func TestAnErasureIsAnnouncedWhereTheMemberPlayed(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		alice := r.Channel.Guild.Channel().Member("alice")
		alice.Type("/privacy erase")
		saysPrivately(t, alice.Press("Erase"), "Erased.")
		says(t, r.post("The GM now plays Fighter"), discordtest.ID("gm"))
		r.do(r.gm, "/attack as:Fighter target:Ogre")
		settle()
		if tracker := r.tracker("Fighter").Text(); strings.Contains(tracker, discordtest.ID("alice")) {
			t.Fatalf("the tracker names her:\n%s", tracker)
		}
	})
}

func TestAnErasedServerLeavesNoWorkBehind(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		r.do(r.gm, "/combat timers turn:1m")
		r.do(r.gm, wound) // its tracker is still to be drawn
		r.gm.Type("/privacy erase scope:server")
		saysPrivately(t, r.gm.Press("Erase the server"), "Erased.")
		settle()
		equal(t, "stored", r.stored(), false)
		equal(t, "failures", strings.Count(r.log.String(), "failed"), 0)
	})
}

func TestAnErasureThatWasCutShortIsFinished(t *testing.T) {
	for name, then := range map[string]func(*rig){"at the next start": (*rig).restart, "within a minute": func(*rig) { time.Sleep(erasureRetry) }} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, r *rig) {
				r.fight()
				must(t, r.config.Store.BeginErasure(t.Context(), store.Erasure{Guild: r.guildID(), Member: state.UserID(discordtest.ID("alice"))}, 0))
				then(r)
				time.Sleep(time.Second)
				equal(t, "posts", len(r.posts("The GM now plays Fighter")), 1)
				r.do(r.alice, "/sheet create name:Anew template:Fighter")
			})
		})
	}
}

func TestRemovalsAreHeardFromTheGateway(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Settings.EraseAfterDays = 30 })
	r.begin()
	guild := r.Channel.Guild
	noted := func() bool { return !r.removal().IsZero() }
	guild.Outage()
	quiet()
	r.restart()
	quiet()
	equal(t, "an outage is a removal", noted(), false)

	guild.RemoveBot()
	r.await("the removal to be noted", noted)
	guild.Invite()
	r.await("the return to cancel it", func() bool { return !noted() })

	r.stop()
	guild.RemoveBot()
	r.start()
	r.await("a removal that nobody heard to be noted", noted)

	must(t, r.config.Store.SetRemoval(t.Context(), r.guildID(), time.Now().AddDate(0, 0, -31)))
	r.stop()
	guild.Invite()
	r.start()
	r.await("a return that nobody heard to cancel it", func() bool { return !noted() })
	r.wantHP("48")
}

func TestAServerIsErasedSoManyDaysAfterARemoval(t *testing.T) {
	const day = 24 * time.Hour
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		r.config.Settings.EraseAfterDays = 3
		r.restart()
		must(t, r.config.Store.SetRemoval(t.Context(), r.guildID(), time.Now().Add(-9*day)))
		time.Sleep(day)
		equal(t, "stored, before Discord has listed the servers", r.stored(), true)

		news := r.bot.removals.membership()
		news.Listed(gateway.Shards{Count: 1, IDs: []int{0}}, []uint64{uint64(r.guildID())})
		time.Sleep(day)
		news.Removed(uint64(r.guildID()))
		time.Sleep(3*day - time.Minute)
		equal(t, "stored, before the time", r.stored(), true)
		r.offline.Store(true)
		time.Sleep(day)
		equal(t, "stored, while an invitation could go unheard", r.stored(), true)
		r.offline.Store(false)
		time.Sleep(time.Hour + time.Minute)
		equal(t, "stored", r.stored(), false)
	})
}

func TestByDefaultARemovalErasesNothing(t *testing.T) {
	r := newRig(t)
	r.begin()
	must(t, r.config.Store.SetRemoval(t.Context(), r.guildID(), time.Now().AddDate(-20, 0, 0)))
	r.Channel.Guild.RemoveBot()
	r.restart()
	quiet()
	equal(t, "stored", r.stored(), true)
}
