package bot

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"riposte/bot/discordtest"
	"riposte/bot/rest"
	"riposte/rules/markdown"
)

const cannotPost = "The bot cannot post here"

// wantFreshClock checks that alice has a whole hour from now, and no more.
func (r *rig) wantFreshClock() {
	r.t.Helper()
	time.Sleep(59 * time.Minute)
	equal(r.t, "early timeouts", len(r.posts(timedOut)), 0)
	time.Sleep(2 * time.Minute)
	equal(r.t, "timeouts", len(r.posts(timedOut)), 1)
}

func TestNoClockRunsWhereTheBotCannotPost(t *testing.T) {
	deny := func(p discordtest.Permission) [2]func(*discordtest.Channel) {
		return [2]func(*discordtest.Channel){func(c *discordtest.Channel) { c.Deny(p) }, func(c *discordtest.Channel) { c.Allow(p) }}
	}
	for remedy, access := range map[string][2]func(*discordtest.Channel){
		"mention the bot":          {(*discordtest.Channel).ExcludeBot, (*discordtest.Channel).MentionBot},
		"Send Messages in Threads": deny(discordtest.SendMessagesInThreads),
		"Embed Links":              deny(discordtest.EmbedLinks),
	} {
		t.Run(remedy, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, r *rig) {
				r.table = seat(t, r.Thread())
				access[0](r.Channel)
				r.begin()
				settle()
				timers := r.do(r.gm, "/combat timers turn:1h")
				says(t, timers, cannotPost, remedy)
				equal(t, "it gives a deadline", shows(timers, "runs out"), false)
				requests := r.Requests(discordtest.Post)
				time.Sleep(2 * time.Hour)
				r.restart()
				time.Sleep(2 * time.Hour)
				equal(t, "refused requests meanwhile", r.Requests(discordtest.Post), requests)
				for _, line := range []string{"/status", "/roll dice:1d6", "/help", "/combat undo"} {
					says(t, r.alice.Type(line), cannotPost, remedy)
				}

				access[1](r.Channel)
				equal(t, "it still warns", shows(r.alice.Type("/status"), cannotPost), false)
				r.tracker("Round 1")
				r.wantFreshClock()
			})
		})
	}
}

func TestNobodyTimesOutInAChannelThatIsLostWhileTheClockRuns(t *testing.T) {
	for name, after := range map[string]time.Duration{"before the reminder": 10 * time.Minute, "after it": 50 * time.Minute} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, r *rig) {
				r.begin()
				r.do(r.gm, "/combat timers turn:1h")
				time.Sleep(after)
				r.ExcludeBot()
				time.Sleep(3 * time.Hour)
				r.crash(r.MentionBot)
				time.Sleep(3 * time.Hour)
				r.do(r.alice, "/roll dice:1d6")
				r.inOrder("can post here again")
				r.wantFreshClock()
			})
		})
	}
}

func TestAClockThatHadNotRunOutStartsAfreshToo(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.begin()
		r.do(r.gm, "/combat timers turn:1h")
		r.Deny(discordtest.SendMessages)
		says(t, r.alice.Type("/status"), "permission: Send Messages.")
		time.Sleep(20 * time.Minute)
		r.Allow(discordtest.SendMessages)
		r.do(r.alice, "/status")
		r.wantFreshClock()
	})
}

func TestAThreadNeedsNoPermissionToSendInItsChannel(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.table = seat(t, r.Thread())
		r.Deny(discordtest.SendMessages)
		r.fight()
		equal(t, "it warns", shows(r.alice.Type("/status"), cannotPost), false)
	})
}

func TestWhoeverWasAnsweredBeforeTheTrackerWasRefusedIsTold(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.ExcludeBot()
		r.do(r.gm, "/setup system system:tar")
		r.do(r.gm, "/combat open")
		saysPrivately(t, r.Channel.Await("a warning", func(m discordtest.Message) bool { return shows(m, cannotPost) }), "mention the bot")
	})
}

func TestCommandsInAClosedChannelMakeFewRefusedRequests(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.ExcludeBot()
		r.begin()
		settle()
		for range 200 {
			says(t, r.alice.Type("/status"), cannotPost)
		}
		equal(t, "they are bounded", r.Requests(discordtest.Post) < 40, true)
	})
}

func TestANoticeFitsBesideAFullMessage(t *testing.T) {
	full := strings.Repeat("é", markdown.MaxContent)
	m := withNotice(rest.Message{Content: full}, "Mind.")
	equal(t, "nothing is lost", m.Content == full && m.Embeds[0].Description == "Mind.", true)
	m = withNotice(m, "Again.")
	equal(t, "it fits", utf8.RuneCountInString(m.Content) == markdown.MaxContent && strings.HasSuffix(m.Content, "\nAgain."), true)
}
