package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"riposte/store"
)

func ago(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func TestWaitingListsOnesOwnFightsWithThoseThatWaitForOneFirst(t *testing.T) {
	x := newTable(t).do("admin: /setup system system:tar scope:server")
	x.in(3, 0).do("gm: /combat open name:Early", "alice: /join character:Fighter", "gm: /gm add character:Witch secret:true", "gm: /combat start ambush:foes")
	early := x.now
	x.wait(time.Hour)
	x.in(4, 0).do("gm: /combat open name:Late", "alice: /join character:Mage", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
	late := x.now
	x.wait(time.Hour)
	x.do("alice: /say text:Hmm", "gm: /gm damage target:Ogre amount:1")
	x.in(5, 0).do("bob: /combat open name:Other").in(6, 0).do("alice: /combat open name:Over", "alice: /combat end wounds:heal")
	x.restart()

	x.do("alice: /waiting").private().omits("Witch", "Other", "Over").says("1 of 2", "Mage, since "+ago(late), "the GM, since "+ago(early),
		"<#4>", "https://discord.com/channels/1/4")
	if text := x.text(); strings.Index(text, "Late") > strings.Index(text, "Early") {
		t.Errorf("the fight that waits for her is not first:\n%s", text)
	}
	x.do("gm: /waiting").says("Witch").do("bob: /waiting").says("to start it").do("cara: /waiting").says("no open fight")
	x.place.Guild = 9
	x.do("alice: /waiting").says("no open fight")
}

func TestWaitingCountsACoGMAndAPause(t *testing.T) {
	x := climbers(t).do("gm: /combat open", "gm: /party gm user:erin")
	x.wait(time.Hour)
	x.do("gm: /combat pause", "erin: /waiting").says("1 of 1", "to resume it, since "+ago(x.now))
}

func TestAFightThatNotedNoWaitCountsFromItsLastStep(t *testing.T) {
	x := skirmish(t)
	started, before := x.now, x.fight().Encounter
	after := *before
	after.Revision, after.Table.Clock.Since = before.Revision+1, 0
	must(t, x.store.Commit(t.Context(), store.Change{Place: x.place, Before: before, After: &after}))
	x.wait(time.Hour)
	x.do("bob: /say text:Well?", "alice: /waiting").says("since " + ago(started))
}

func BenchmarkWaitingAmong500Fights(b *testing.B) {
	x := newTable(b).do("admin: /setup system system:tar scope:server")
	for channel := range store.ID(500) {
		x.in(10+channel, 0).do("gm: /combat open", "alice: /join character:Fighter", "gm: /gm add character:Goblin count:6", "gm: /combat start")
	}
	x.restart() // so that none is in memory
	for b.Loop() {
		x.do("gm: /waiting")
	}
}
