package bot

import (
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
)

func TestAServerWithOnlyTheCommandsIsToldToAddTheBot(t *testing.T) {
	r := newRig(t)
	guild := r.AddApp()
	tb := seat(t, guild.Channel())
	says(t, tb.do(tb.gm, "/setup system system:tar"), "the bot is not in it", "client_id="+discordtest.AppID+"&scope=bot")
	tb.begin()
	says(t, tb.alice.Type("/status"), "the bot is not in it")

	guild.Invite()
	equal(t, "still warned", shows(tb.do(tb.gm, wound), "🔇"), false)
	tb.tracker("47/48")
}

func TestOnlyAFewAnswersAtOnceWaitToLearnOfTheBotsAbsence(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.bot.removals.membership().Listed(gateway.Shards{Count: 1, IDs: []int{0}}, nil)
		var tb table
		for i := range 6 {
			tb = seat(t, r.AddApp().Channel())
			equal(t, "told", shows(tb.do(tb.gm, "/setup system system:tar"), "the bot is not in it"), i < 5)
		}
		time.Sleep(time.Second)
		says(t, tb.do(tb.gm, "/setup system system:tar"), "the bot is not in it")
	})
}

func TestAServerInUseIsNotErased(t *testing.T) {
	const day = 24 * time.Hour
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.config.Settings.EraseAfterDays = 3
		r.table = seat(t, r.AddApp().Channel())
		for range 4 {
			r.restart()
			r.bot.removals.membership().Listed(gateway.Shards{Count: 1, IDs: []int{0}}, nil)
			if !r.stored() {
				r.begin()
				r.do(r.gm, wound)
			}
			time.Sleep(2 * day)
			r.wantHP("47")
			time.Sleep(time.Second)
		}
		time.Sleep(3*day - time.Hour)
		equal(t, "stored, before it has lain unused for long enough", r.stored(), true)
		time.Sleep(3 * time.Hour)
		equal(t, "stored", r.stored(), false)
	})
}
