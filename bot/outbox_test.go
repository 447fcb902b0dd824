package bot

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
)

const (
	always   = 10_000
	discreet = "/gm set target:Fighter stats:hp=40/48" // answered privately, beside a post
)

func TestRateLimitsAndServerErrorsNeverResolveAgain(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{
		"429": discordtest.RateLimited(20 * time.Millisecond), "502": discordtest.ServerError, "lost answer": discordtest.LostAnswer,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.fight()
			r.Fail(discordtest.Callback, 2, fault)
			r.do(r.gm, wound)
			r.tracker("47/48")
			r.inOrder("47/48")
		})
	}
}

func TestAReplyThatFailsGoesByTheChannel(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.Fail(discordtest.Callback, always, discordtest.ServerError)
	in := r.gm.Start(wound)
	equal(t, "nonce", r.post("47/48").Nonce, in.ID)
}

func TestAPostBesideAReplyGoesFirst(t *testing.T) {
	r := newRig(t)
	r.fight()
	in := r.gm.Start(discreet)
	equal(t, "private", in.Answer().Private, true)
	equal(t, "its post is there already", slices.ContainsFunc(r.posts(""), func(m discordtest.Message) bool { return m.Nonce == in.ID }), true)
}

func TestWhereTheBotCannotPostAFollowUpDoes(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.Fail(discordtest.Post, always, discordtest.NoPermission)
	before := len(r.posts(""))
	r.do(r.gm, discreet)
	r.await("a follow-up", func() bool { return len(r.posts("")) == before+1 })

	answer := r.do(r.alice.Aged(time.Minute), "/wait") // deferred
	says(t, answer, "waits")
	equal(t, "the GM is pinged", slices.Equal(r.post("waits").Pinged, []string{"gm"}), true)
	r.awaitRequests(discordtest.DeleteOriginal, 1)

	r.Mend(discordtest.Post)
	r.restart()
	equal(t, "posts sent again", len(r.posts("delayed")), 0)
}

func TestAPostWaitsForTheOneBeforeButTheLockDoesNot(t *testing.T) {
	r := newRig(t)
	r.fight()
	posts := r.Requests(discordtest.Post)
	release := r.Hold(discordtest.Post)
	first := r.gm.Aged(time.Minute).Start(wound)
	r.awaitRequests(discordtest.Post, posts+1)
	second := r.gm.Start(wound)
	r.await("the second to be resolved", func() bool { return shows(r.alice.Type("/status"), "46/48") })
	equal(t, "the second is answered", second.Acknowledged(), false)
	release()
	first.Answer()
	r.inOrder("47/48", "46/48")
}

// lose makes an action that is saved, and that Discord does not take by any route.
func (r *rig) lose(line string) *discordtest.Interaction {
	r.t.Helper()
	const unsent = "a post was not sent"
	before := strings.Count(r.log.String(), unsent)
	r.Fail(discordtest.Callback, always, discordtest.ServerError)
	in := r.gm.Start(line)
	r.await("the post to fail", func() bool { return strings.Count(r.log.String(), unsent) > before })
	r.Mend(discordtest.Callback)
	return in
}

func TestAFailedPostIsRetried(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.Fail(discordtest.Post, 12, discordtest.ServerError)
	in := r.lose(wound)
	post := r.post("47/48")
	says(t, post, "delayed")
	equal(t, "nonce", post.Nonce, in.ID)
}

func TestAFailedPostGoesAheadOfTheNext(t *testing.T) {
	r := newRig(t, func(c *Config) { c.pace.retry = time.Hour })
	r.fight()
	r.Fail(discordtest.Post, always, discordtest.ServerError)
	r.lose(wound)
	r.awaitLog("job=posts")
	r.Mend(discordtest.Post)
	r.do(r.gm, wound)
	r.inOrder("47/48", "46/48")
}

func TestUnsentPostsGoOutAtStartUpBeforeConnecting(t *testing.T) {
	r := newRig(t, func(c *Config) { c.pace.retry = time.Hour })
	r.fight()
	r.Fail(discordtest.Post, always, discordtest.ServerError)
	first := r.lose(wound)
	r.lose(wound)
	r.lose("/combat next")
	r.stop()
	r.Mend(discordtest.Post)
	r.config.pace.linger = 5 * time.Second
	r.start()

	delayed := r.posts("delayed")
	equal(t, "delayed posts by the time it connects", len(delayed), 3)
	r.inOrder("47/48", "46/48")
	equal(t, "nonce", delayed[0].Nonce, first.ID)
	equal(t, "only the last calls on anyone", len(delayed[0].Controls()) == 0 && len(delayed[2].Controls()) > 0, true)

	r.tracker("46/48")
	posts := r.Requests(discordtest.Post)
	r.restart()
	equal(t, "posts after another restart", r.Requests(discordtest.Post), posts)
}

func TestUnsentPostsDoNotKeepTheBotFromConnecting(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.Fail(discordtest.Post, always, discordtest.ServerError)
	r.lose(wound)
	r.stop()
	r.Mend(discordtest.Post)
	release := r.Hold(discordtest.Post)
	r.start()
	r.wantHP("47")
	release()
	r.inOrder("47/48")
}

func TestAClosedChannelIsLeftAloneUntilItsNextInteraction(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{
		"locked": discordtest.Locked, "no access": discordtest.NoAccess, "no permission": discordtest.NoPermission, "gone": discordtest.NoChannel,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.fight()
			requests := func() int { return r.Requests(discordtest.Post) + r.Requests(discordtest.Edit) }
			before := requests()
			r.Fail(discordtest.Post, 1, fault)
			r.lose(wound)
			quiet()
			equal(t, "requests", requests(), before+1)
			r.wantHP("47")
			says(t, r.post("47/48"), "delayed")
			r.tracker("47/48")
		})
	}
}

func TestAPostThatDiscordRejectsInEveryFormIsNotRetried(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.Fail(discordtest.Callback, 2, discordtest.Fault{Status: http.StatusBadRequest, Code: 200000})
	saysPrivately(t, r.gm.Type(wound), "⚠️")
	r.restart()
	equal(t, "posts", len(r.posts("47/48")), 0)
	r.wantHP("47")
}

func TestUndoAndRedoBetweenFightsMarkTheirMessages(t *testing.T) {
	r := newRig(t)
	r.do(r.gm, "/setup system system:tar")
	r.do(r.gm, "/party create name:Lanterns")
	r.do(r.alice, "/party join character:Fighter")
	hurt := r.do(r.gm, "/gm damage target:Fighter amount:3")
	r.restart()
	marked := func(text string) discordtest.Message {
		return r.Channel.Await("the mark "+text, func(m discordtest.Message) bool { return m.ID == hurt.ID && strings.Contains(m.Content, text) })
	}
	r.do(r.gm, "/combat undo")
	says(t, marked("Void"), "Fighter")
	r.do(r.gm, "/combat redo")
	marked("redone")
}

func TestUndoAndRedoMarkTheirMessages(t *testing.T) {
	r := newRig(t)
	r.fight()
	waited := r.do(r.alice, "/wait")
	marked := func(text string) discordtest.Message {
		return r.Channel.Await("the mark "+text, func(m discordtest.Message) bool { return m.ID == waited.ID && strings.Contains(m.Content, text) })
	}
	r.do(r.gm, "/combat undo")
	void := marked("Void")
	says(t, void, "waits")
	equal(t, "buttons", len(void.Controls()), 0)
	r.do(r.gm, "/combat redo")
	marked("redone")
}

func TestUndoingARevealErasesItsMessage(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.do(r.gm, "/gm add character:Wolf name:Lurker secret:True")
	revealed := r.do(r.gm, "/gm reveal target:Lurker")
	says(t, revealed, "Lurker")
	r.do(r.gm, "/combat undo")
	void := r.Channel.Await("the mark", func(m discordtest.Message) bool { return m.ID == revealed.ID && strings.Contains(m.Content, "Void") })
	equal(t, "still names it", strings.Contains(void.Text(), "Lurker"), false)
}
