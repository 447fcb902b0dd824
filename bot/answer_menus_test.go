package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
)

// current gives a message as it stands once the bot has finished with it.
func (r *rig) current(m discordtest.Message) discordtest.Message {
	time.Sleep(time.Second)
	all := r.Messages()
	return all[slices.IndexFunc(all, func(other discordtest.Message) bool { return other.ID == m.ID })]
}

func TestAPickThatActsClosesItsMenu(t *testing.T) {
	for name, prepare := range map[string]func(*rig){
		"as a rule":                 func(*rig) {},
		"where the bot cannot post": func(r *rig) { r.ExcludeBot() },
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, r *rig) {
				r.fight()
				menu := r.alice.Press("Attack")
				prepare(r)
				answer := r.alice.Pick("Ogre")
				says(t, answer, "Fighter attacks Ogre")
				equal(t, "private", answer.Private, false)
				equal(t, "pinged", strings.Join(answer.Pinged, " "), "gm")
				equal(t, "the menu", r.current(menu).Text(), "✔️ Ogre")
				equal(t, "posts", len(r.posts("Fighter attacks Ogre")), 1)
			})
		})
	}
}

func TestARefusedPickCanBeMadeAgain(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		menu := r.alice.Press("Attack")
		r.do(r.gm, "/combat pause")
		for range 2 {
			saysPrivately(t, r.alice.Pick("Ogre"), "🚫")
			equal(t, "the menu", r.current(menu).Text(), menu.Text())
		}
	})
}

func TestAPickThatOpensAFormCanBeMadeAgain(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		r.alice.Press("Narrate")
		menu := r.alice.Pick("Attack…")
		first := r.alice.Pick("Ogre")
		equal(t, "a pick is kept", r.current(menu).ShowsPick(), false)
		second := r.alice.Pick("Ogre")
		equal(t, "the forms share an id", first.CustomID == second.CustomID, false)
		says(t, r.alice.Submit(second, map[string]string{"say": "For the king"}), "For the king", "attacks")
	})
}

func TestAFormOfAReleasedVersionIsStillTaken(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		form := r.alice.Type("/say")
		form.CustomID = plainFormID(form.CustomID)
		form.Components = []discordtest.Component{{Type: discordtest.Row, Components: form.Controls()}}
		says(t, r.alice.Submit(form, map[string]string{"text": "Still here"}), "Still here")
	})
}

func TestAFormsIDStaysWithinDiscordsLimit(t *testing.T) {
	for n := range maxCustomID + 1 {
		id := strings.Repeat("x", n)
		sent := uniqueFormID(id)
		equal(t, "fits", len(sent) <= maxCustomID, true)
		equal(t, "comes back", plainFormID(sent), id)
	}
}

func TestAFormThatIsSentTooFastIsHandedBack(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Settings.MemberRate = 1 })
	r.do(r.gm, "/setup system system:tar")
	form := r.alice.Type("/sheet create name:Aria")
	saysPrivately(t, r.alice.Submit(form, map[string]string{"entries": "weapon Rapier: damage=1d8"}), "Slow down", "weapon Rapier")
}
