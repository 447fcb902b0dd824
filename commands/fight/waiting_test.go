package fight_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
	"riposte/store"
)

func ago(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func TestWaitingListsOnesOwnFightsWithThoseThatWaitForOneFirst(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:tar scope:server")
	x.In(3, 0).Do("gm: /combat open name:Early", "alice: /join character:Fighter", "gm: /gm add character:Witch secret:true", "gm: /combat start ambush:foes")
	early := x.Now
	x.Wait(time.Hour)
	x.In(4, 0).Do("gm: /combat open name:Late", "alice: /join character:Mage", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
	late := x.Now
	x.Wait(time.Hour)
	x.Do("alice: /say text:Hmm", "gm: /gm damage target:Ogre amount:1")
	x.In(5, 0).Do("bob: /combat open name:Other").In(6, 0).Do("alice: /combat open name:Over", "alice: /combat end wounds:heal")
	x.Restart()

	x.Do("alice: /waiting").Private().Omits("Witch", "Other", "Over").Says("1 of 2", "Mage, since "+ago(late), "the GM, since "+ago(early),
		"<#4>", "https://discord.com/channels/1/4")
	if text := x.Text(); strings.Index(text, "Late") > strings.Index(text, "Early") {
		t.Errorf("the fight that waits for her is not first:\n%s", text)
	}
	x.Do("gm: /waiting").Says("Witch").Do("bob: /waiting").Says("to start it").Do("cara: /waiting").Says("no open fight")
	x.Place.Guild = 9
	x.Do("alice: /waiting").Says("no open fight")
}

func TestWaitingCountsACoGMAndAPause(t *testing.T) {
	x := commandstest.Climbers(t).Do("gm: /combat open", "gm: /party gm user:erin")
	x.Wait(time.Hour)
	x.Do("gm: /combat pause", "erin: /waiting").Says("1 of 1", "to resume it, since "+ago(x.Now))
}

func TestAFightThatNotedNoWaitCountsFromItsLastStep(t *testing.T) {
	x := commandstest.Skirmish(t)
	started, before := x.Now, x.Fight().Encounter
	after := *before
	after.Revision, after.Table.Clock.Since = before.Revision+1, 0
	commandstest.Must(t, x.Store.Commit(t.Context(), store.Change{Place: x.Place, Before: before, After: &after}))
	x.Wait(time.Hour)
	x.Do("bob: /say text:Well?", "alice: /waiting").Says("since " + ago(started))
}

func BenchmarkWaitingAmong500Fights(b *testing.B) {
	x := commandstest.NewTable(b).Do("admin: /setup system system:tar scope:server")
	for channel := range store.ID(500) {
		x.In(10+channel, 0).Do("gm: /combat open", "alice: /join character:Fighter", "gm: /gm add character:Goblin count:6", "gm: /combat start")
	}
	x.Restart() // so that none is in memory
	for b.Loop() {
		x.Do("gm: /waiting")
	}
}
