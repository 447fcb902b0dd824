package bot

import (
	"crypto/rand"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/rest"
)

func TestALargeFileIsAcknowledgedBeforeItIsUploaded(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.do(r.gm, "/setup system system:tar")
		r.do(r.gm, "/combat open")
		r.do(r.alice, "/join character:Fighter")
		for range 60 {
			var words []string
			for range 140 {
				words = append(words, rand.Text())
			}
			r.do(r.alice, `/say text:"`+strings.Join(words, " ")+`"`)
		}
		settle()
		r.SlowUploads(50 << 10)
		r.do(r.gm, "/combat end")
		for _, line := range []string{"/combat log", "[Keep wounds]"} {
			in := r.gm.Start(line)
			size := 0
			for _, f := range in.Answer().Files {
				size += len(f.Data)
			}
			equal(t, line+" would miss the deadline", size > 3*50<<10, true)
			equal(t, line+" is deferred", in.Deferred(), true)
		}
		small := r.gm.Start("/roll dice:1d6")
		small.Answer()
		equal(t, "a small answer is deferred", small.Deferred(), false)
	})
}

func TestRateLimitHeadersAreHeeded(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.Limit(5, 5*time.Second, discordtest.Post, discordtest.Edit)
		r.hordeFight()
		r.do(r.gm, volley)
		for range 12 {
			r.do(r.gm.Aged(time.Minute), wound) // deferred, so the bot posts it itself
		}

		other, began := r.Channel.Guild.Channel(), time.Now()
		_, err := r.bot.discord.Post(t.Context(), rest.Answer, other.ID, rest.Message{Content: "Hello"})
		must(t, err)
		equal(t, "another channel waits", time.Since(began) > time.Second, false)
	})
}

func TestInvalidRequestsStayFarFromABan(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		shut := r.AddApp().Channel()
		post := func(guild uint64, channel string) error {
			_, err := r.bot.discord.Post(rest.ForGuild(t.Context(), guild), rest.Answer, channel, rest.Message{Content: "Hello"})
			return err
		}
		for range 3000 {
			_ = post(1, shut.ID)
		}
		equal(t, "one server's share is bounded", r.Requests(discordtest.Post) < 700, true)
		must(t, post(2, r.ID))

		for guild := range uint64(12000) { // five minutes of them
			_ = post(3+guild, shut.ID)
		}
		equal(t, "all servers' are", r.Requests(discordtest.Post) < 2000, true)
		time.Sleep(time.Minute)
		must(t, post(2, r.ID))
	})
}
