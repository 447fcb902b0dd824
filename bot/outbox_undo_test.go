package bot

import (
	"slices"
	"testing"
	"time"

	"riposte/bot/discordtest"
)

const reveal = "/gm reveal target:Lurker"

// wantLurkerUnsent checks that no public message names it, nor was erased for having done so.
func (r *rig) wantLurkerUnsent() {
	r.t.Helper()
	for _, m := range r.Messages() {
		if !m.Private && (shows(m, "Lurker") || shows(m, "Void")) {
			r.t.Fatalf("the table was sent:\n%s", m.Text())
		}
	}
}

// holdUp has a command saved while Discord takes none of the bot's messages, and lets the outbox give up for now.
func (r *rig) holdUp(line string) {
	r.outage(discordtest.Callback, discordtest.Post, discordtest.Edit)
	r.gm.Start(line)
	time.Sleep(20 * time.Second)
	r.Mend(discordtest.Callback)
}

// rateLimit has the next requests on a route told to wait, so that their message stays in memory.
func (r *rig) rateLimit(route discordtest.Route, wait time.Duration) {
	r.Fail(route, 1, discordtest.RateLimited(wait))
}

func TestWhatIsUndoneBeforeItIsSentIsNeverSent(t *testing.T) {
	undo := func(r *rig) { r.do(r.gm, "/combat undo") }
	for name, play := range map[string]func(*rig){
		"held up by an outage": func(r *rig) { r.holdUp(reveal); undo(r) },
		"over a crash":         func(r *rig) { r.holdUp(reveal); undo(r); r.crash(r.endOutage) },
		"and the fight ended":  func(r *rig) { r.holdUp(reveal); undo(r); r.do(r.gm, "/combat end wounds:heal"); r.crash(r.endOutage) },
		"between two attempts to post": func(r *rig) {
			r.rateLimit(discordtest.Post, 5*time.Second)
			in := r.gm.Aged(time.Minute).Start(reveal)
			time.Sleep(time.Second)
			undo(r)
			equal(r.t, "its caller is answered privately", in.Answer().Private, true)
		},
		"waiting behind another post": func(r *rig) {
			r.rateLimit(discordtest.Post, 5*time.Second)
			r.gm.Aged(time.Minute).Start(wound)
			time.Sleep(time.Second)
			r.gm.Start(reveal)
			time.Sleep(time.Second)
			undo(r)
			r.inOrder("47/48", "undoes")
		},
		"a reminder that names it": func(r *rig) {
			r.do(r.alice, "/wait")
			r.do(r.gm, "/combat timers turn:1m")
			r.holdUp(reveal)
			time.Sleep(time.Minute)
			undo(r)
		},
		"an earlier undo that names it": func(r *rig) {
			r.holdUp(reveal)
			r.holdUp("/gm damage target:Lurker amount:1")
			r.holdUp("/combat undo")
			undo(r)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(_ *testing.T, r *rig) {
				r.secretFight()
				play(r)
				r.endOutage()
				settle()
				r.post("undoes")
				r.wantLurkerUnsent()
				r.restart()
				r.wantLurkerUnsent()
			})
		})
	}
}

func TestATrackerDrawnBeforeAnUndoIsNotSentAfterIt(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.secretFight()
		edits := r.Pins()[0].Edits
		r.rateLimit(discordtest.Edit, 5*time.Second)
		r.do(r.gm, reveal)
		time.Sleep(time.Second)
		r.do(r.gm, "/combat undo")
		for range 100 {
			time.Sleep(100 * time.Millisecond)
			equal(t, "the tracker names it", shows(r.Pins()[0], "Lurker"), false)
		}
		equal(t, "edits", r.Pins()[0].Edits, edits)
	})
}

func TestARedoSendsWhatWasWithheld(t *testing.T) {
	for name, between := range map[string]func(*rig){"at once": func(*rig) {}, "after a restart": (*rig).restart} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, r *rig) {
				r.secretFight()
				r.holdUp(wound)
				r.do(r.gm, "/combat undo")
				r.endOutage()
				settle()
				equal(t, "posts while it is undone", len(r.posts("47/48")), 0)
				between(r)
				r.do(r.gm, "/combat redo")
				settle()
				r.inOrder("47/48", "redoes")
			})
		})
	}
}

func TestMarksOutliveACrash(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.secretFight()
		r.outage(discordtest.Edit)
		r.do(r.gm, reveal)
		r.do(r.gm, "/gm damage target:Lurker amount:1")
		r.do(r.gm, "/combat undo")
		r.do(r.gm, "/combat undo")
		equal(t, "posts that name it", len(r.posts("Lurker")), 3)
		r.crash(r.endOutage)
		settle()
		equal(t, "posts that name it", len(r.posts("Lurker")), 0)
		equal(t, "erased posts", len(r.posts("Void")), 3)

		edits := r.Requests(discordtest.Edit)
		r.restart()
		settle()
		equal(t, "edits after another restart", r.Requests(discordtest.Edit), edits)
	})
}

func TestAMessageOnItsWayWhenItIsUndoneIsErased(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.secretFight()
		r.Delay(discordtest.Post, 5*time.Second)
		in := r.gm.Aged(time.Minute).Start(reveal)
		time.Sleep(time.Second)
		r.do(r.gm, "/combat undo")
		settle()
		equal(t, "it is erased", slices.ContainsFunc(r.posts("Void"), func(m discordtest.Message) bool { return m.Nonce == in.ID }), true)
		equal(t, "posts that name it", len(r.posts("Lurker")), 0)
	})
}

func TestMarksWaitUntilTheBotCanPostAgain(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.secretFight()
		r.do(r.gm, reveal)
		r.ExcludeBot()
		r.do(r.gm, "/combat undo")
		settle()
		r.restart()
		r.MentionBot()
		r.do(r.alice, "/status")
		settle()
		equal(t, "posts that name it", len(r.posts("Lurker")), 0)
	})
}
