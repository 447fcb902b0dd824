package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
)

// volleyMessages lists those that show the volley's attacks.
func (r *rig) volleyMessages() []discordtest.Message {
	return slices.DeleteFunc(r.posts("attacks Fighter"), func(m discordtest.Message) bool { return shows(m, "The GM ") })
}

// wantWholeVolley checks that each attack is shown once and in order, and returns the last message.
func (r *rig) wantWholeVolley() discordtest.Message {
	r.t.Helper()
	messages, text := r.volleyMessages(), ""
	equal(r.t, "it takes several messages", len(messages) > 2, true)
	for _, m := range messages {
		text += strings.ReplaceAll(m.Text(), "**", "")
	}
	for n := 1; n <= 99; n++ {
		attack := fmt.Sprintf("Ogre %d attacks", n)
		equal(r.t, attack, strings.Count(text, attack), 1)
		_, text, _ = strings.Cut(text, attack)
	}
	return messages[len(messages)-1]
}

func (r *rig) wantVolleyAndPing() {
	r.t.Helper()
	equal(r.t, "the last pings alice", slices.Contains(r.wantWholeVolley().Pinged, "alice"), true)
}

// cutVolley has Discord take the volley's first two messages, and none of the bot's posts or follow-ups after them.
func (r *rig) cutVolley() {
	r.t.Helper()
	posts := r.Requests(discordtest.Post)
	r.Delay(discordtest.Post, 100*time.Millisecond)
	r.do(r.gm, volley)
	r.awaitRequests(discordtest.Post, posts+1)
	r.outage(discordtest.Post, discordtest.FollowUp)
	time.Sleep(10 * time.Second)
	equal(r.t, "messages before the outage", len(r.volleyMessages()), 2)
}

func (r *rig) outage(routes ...discordtest.Route) {
	for _, route := range routes {
		r.Fail(route, always, discordtest.ServerError)
	}
}

func (r *rig) endOutage() {
	for _, route := range []discordtest.Route{discordtest.Callback, discordtest.Post, discordtest.FollowUp, discordtest.Edit} {
		r.Mend(route)
	}
}

func TestALongPostGoesOutWholeAndInOrderByEveryRoute(t *testing.T) {
	for name, send := range map[string]func(*rig){
		"as the answer":  func(r *rig) { equal(r.t, "private", r.do(r.gm, volley).Private, false) },
		"once deferred":  func(r *rig) { r.do(r.gm.Aged(time.Minute), volley) },
		"as follow-ups":  func(r *rig) { r.ExcludeBot(); r.do(r.gm, volley) },
		"both":           func(r *rig) { r.ExcludeBot(); r.do(r.gm.Aged(time.Minute), volley) },
		"answers lost":   func(r *rig) { r.Fail(discordtest.Post, 3, discordtest.LostAnswer); r.do(r.gm, volley) },
		"rate limited":   func(r *rig) { r.Fail(discordtest.Post, 3, discordtest.RateLimited(5*time.Second)); r.do(r.gm, volley) },
		"over an outage": func(r *rig) { r.cutVolley(); r.endOutage() },
		"over a crash":   func(r *rig) { r.cutVolley(); r.crash(func() { time.Sleep(time.Hour); r.endOutage() }) }, // past the nonces' life
		"from a deadline": func(r *rig) {
			r.do(r.gm, "/wait as:Grey*")
			r.do(r.gm, volley+" queue:True")
			r.do(r.gm, "/combat timers turn:5m")
			time.Sleep(4 * time.Minute)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(_ *testing.T, r *rig) {
				r.hordeFight()
				send(r)
				settle()
				r.wantVolleyAndPing()
			})
		})
	}
}

func TestALabelReachesAllOfAPostsMessagesHoweverOld(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.hordeFight()
		r.do(r.gm, volley)
		time.Sleep(2 * time.Hour)
		r.do(r.gm, "/combat undo")
		settle()
		r.wantWholeVolley()
		equal(t, "it has more messages than may be edited at once", len(r.volleyMessages()) > 3, true)
		for _, m := range r.volleyMessages() {
			says(t, m, "Void")
			equal(t, "edits", m.Edits, 1)
		}
		r.tracker("9999/9999")
	})
}

func TestTheRestOfAPostThatIsUndoneHalfSentWaitsForARedo(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.hordeFight()
		r.cutVolley()
		r.do(r.gm, "/combat undo")
		r.endOutage()
		settle()
		equal(t, "messages", len(r.volleyMessages()), 2)
		for _, m := range r.volleyMessages() {
			says(t, m, "Void")
		}
		r.do(r.gm, "/combat redo")
		settle()
		r.wantWholeVolley()
		equal(t, "void messages", len(r.posts("Void")), 0)
	})
}
