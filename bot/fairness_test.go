package bot

import (
	"testing"
	"time"

	"riposte/bot/discordtest"
)

func TestWhileOneServerFloodsAnothersReminderGoesOutWithinTwoSeconds(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		flood, other := make([]table, 100), seat(t, r.Discord.Guild().Channel())
		for i := range flood {
			flood[i] = seat(t, r.Channel.Guild.Channel())
			flood[i].begin()
		}
		other.begin()
		settle()
		r.Delay(discordtest.Post, 1500*time.Millisecond) // the flood is enough for every worker, and for 2.5 s of the rate limit
		for _, tb := range flood {
			tb.do(tb.gm, "/combat timers turn:10m")
		}
		time.Sleep(100 * time.Millisecond)
		other.do(other.gm, "/combat timers turn:10m")

		time.Sleep(5*time.Minute + 2*time.Second)
		equal(t, "the other server's reminders", len(other.posts(reminded)), 1)
		equal(t, "the flood has ended", countPosts(flood, reminded) == len(flood), false)
		time.Sleep(5 * time.Minute)
		equal(t, "its timeouts", len(other.posts(timedOut)), 1)
		settle()
		equal(t, "the flood's reminders", countPosts(flood, reminded), len(flood))
		equal(t, "its timeouts", countPosts(flood, timedOut), len(flood))
	})
}

func countPosts(tables []table, text string) (n int) {
	for _, tb := range tables {
		n += len(tb.posts(text))
	}
	return n
}
