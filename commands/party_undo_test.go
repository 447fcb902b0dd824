package commands_test

import (
	"fmt"
	"testing"
)

// thirsty is a party whose Ilsa is wounded, and has two potions that heal 5.
func thirsty(t *testing.T, game string) *table {
	t.Helper()
	return newTable(t).do("admin: /setup system system:"+game, "alice: /sheet create name:Ilsa stats:hp=20/40", "gm: /party create name:Lanterns",
		"alice: /party join character:Ilsa", fmt.Sprintf(givePotions, 2))
}

func (x *table) ilsaHas(texts ...string) *table {
	x.t.Helper()
	return x.do("alice: /sheet show character:Ilsa").says(texts...)
}

func TestADeedBetweenFightsIsUndoneAndRedone(t *testing.T) {
	for _, game := range []string{"tar", "xel", "5e"} {
		t.Run(game, func(t *testing.T) {
			x := thirsty(t, game).refuse("gm: /combat undo", "nothing to undo").do("alice: /use what:Potion", "alice: /use what:Potion")
			x.restart()
			x.refuse("alice: /combat undo", "party's GMs").suggests("gm: /combat undo to:", "#2 Ilsa uses Potion", "#1 Ilsa uses Potion")
			x.do("gm: /combat undo").announces("undoes 1 deed", "30/40 → 25/40", "Potion 0 → 1").ilsaHas("hp 25/40", "count=1")
			x.do("gm: /combat redo").ilsaHas("hp 30/40", "count=0").refuse("gm: /combat redo", "nothing to redo")
			x.refuse("gm: /combat undo to:7", "#7 is not").do("gm: /combat undo to:1").ilsaHas("hp 20/40", "count=2")
			x.do("alice: /sheet spend character:Ilsa name:Potion count:2").refuse("gm: /combat redo", "more of Potion")
		})
	}
}

func TestUndoBetweenFightsSparesWhatCameLater(t *testing.T) {
	drunk := func() *table { return thirsty(t, "tar").do("alice: /use what:Potion") }
	drunk().do("gm: /party rest", fmt.Sprintf(givePotions, 3), "gm: /combat undo").announces("has changed since").ilsaHas("hp 40", "count=5")
	drunk().do("gm: /party set target:Ilsa stats:hp+=5", "gm: /combat undo").ilsaHas("hp 25/45", "count=2")
	drunk().do("alice: /party leave", "gm: /combat undo").announces("has left").ilsaHas("hp 25/40", "count=1")
	drunk().do("gm: /combat open", "gm: /combat end wounds:keep").refuse("gm: /combat undo", "end is final")
}

func TestTheGMHealsAndHurtsBetweenFightsInEveryGame(t *testing.T) {
	for _, sys := range systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			pool := sys.Pools()[0].Name
			x := memoryTable(t, sys).do(fmt.Sprintf("alice: /sheet create name:Ilsa stats:%s=4", pool), "gm: /party create name:Lanterns", "alice: /party join character:Ilsa")
			adjust := func(who, how string, n int) string {
				return fmt.Sprintf("%s: /gm %s target:party amount:%d pool:%s", who, how, n, pool)
			}
			holds := func(want int) {
				t.Helper()
				if got := sys.Base(x.stored(sys, "Ilsa"), pool).N; got != want {
					t.Errorf("%s is %d, want %d", pool, got, want)
				}
			}
			x.refuse(adjust("alice", "damage", 1), "party's GMs").refuse(adjust("gm", "heal", 1), "no sheet").suggests("gm: /gm heal target:", "Ilsa", "party")
			x.do(adjust("gm", "damage", 4)).announces("4 → 0/4")
			holds(0)
			x.do(adjust("gm", "heal", 9))
			holds(4)
			x.do("gm: /combat undo")
			holds(0)
			x.do("gm: /combat undo")
			holds(4)
		})
	}
}

func TestAnAwardBetweenFightsIsUndone(t *testing.T) {
	x := newTable(t).do("admin: /setup system system:xceptional", "gm: /party create name:Lanterns", "alice: /party join character:Bruiser")
	x.do("gm: /gm award", "gm: /combat undo", "gm: /combat open").want("Bruiser advances 6")
}

func TestAPlayerSeesTheNarrationThatAnUndoKept(t *testing.T) {
	x := thirsty(t, "tar").do("admin: /setup rule name:pace value:together", "gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start")
	x.do(`alice: /wait say:"On the bus."`, "gm: /wait", "gm: /combat undo", "alice: /status").says("On the bus.").omits("not posted")
	x.do("bob: /status").omits("On the bus.")
}
