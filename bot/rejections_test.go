package bot

import (
	"strings"
	"testing"

	"riposte/bot/discordtest"
)

const blockedLink = "https://blocked.example/gift"

// returned waits for the private file in which a member gets back narration that Discord will not show.
func (r *rig) returned() string {
	r.t.Helper()
	m := r.Channel.Await("the narration to come back", func(m discordtest.Message) bool { return m.Private && len(m.Files) > 0 })
	return string(m.Files[0].Data)
}

func TestAPostWhoseFileIsRefusedGoesWithoutIt(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{"400": discordtest.FilteredFile, "413": discordtest.FileTooLarge} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, r *rig) {
				r.fight()
				r.BlockFiles(fault)
				r.do(r.gm, "/combat end")
				says(t, r.gm.Press("Keep wounds"), "Left out, as Discord would not take it")
				equal(t, "posts", len(r.posts("Left out")), 1)
			})
		})
	}
}

func TestAPostWhoseNarrationIsRefusedGoesWithoutIt(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		r.BlockText(blockedLink)
		answer := r.alice.Type(`/attack target:Ogre say:"Catch ` + blockedLink + `"`)
		says(t, answer, "Fighter attacks Ogre", "goes back to its author")
		equal(t, "private", answer.Private, false)
		equal(t, "the GM is called", strings.Contains(strings.Join(answer.Pinged, " "), "gm"), true)
		equal(t, "handed back", strings.Contains(r.returned(), "Catch "+blockedLink), true)
	})
}

func TestRefusedNarrationOfARoundWaitsForItsAuthor(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.do(r.gm, "/setup system system:tar")
		r.do(r.gm, "/setup rule name:pace value:together")
		r.begin()
		bob := r.Member("bob")
		r.do(r.alice, `/attack target:Ogre say:"Catch `+blockedLink+`"`)
		r.BlockText(blockedLink)
		r.gm.Type("/wait")
		post := r.post("goes back to its author")
		says(t, post, "Fighter → Ogre")
		equal(t, "she is called", strings.Contains(strings.Join(post.Pinged, " "), "alice"), true)
		r.restart()
		saysPrivately(t, bob.Press("Get my narration"), "None of that narration is yours")
		r.alice.Press("Get my narration")
		equal(t, "handed back", strings.Contains(r.returned(), "Catch "+blockedLink), true)
	})
}

func TestADelayedPostLosesOnlyWhatIsRefused(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		r.BlockText(blockedLink)
		r.Fail(discordtest.Callback, 5, discordtest.ServerError)
		r.Fail(discordtest.Post, 5, discordtest.ServerError)
		r.alice.Start(`/attack target:Ogre say:"` + blockedLink + `"`)
		says(t, r.post("Fighter attacks Ogre"), "delayed", "[Get my narration]")
	})
}

func TestRefusedSpeechBetweenFightsIsHandedBack(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.do(r.gm, "/setup system system:tar")
		r.BlockText(blockedLink)
		says(t, r.gm.Type(`/say as:narrator text:"Look at `+blockedLink+`"`), "goes back to its author")
		equal(t, "handed back", strings.Contains(r.returned(), "Look at "+blockedLink), true)
	})
}

func TestAPostWithABlockedNameStillCallsWhoIsUp(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		r.BlockText("Ogre")
		answer := r.alice.Type("/attack target:Ogre")
		says(t, answer, "was played, but Discord would not show it")
		equal(t, "pinged", strings.Join(answer.Pinged, " "), "gm")
	})
}
