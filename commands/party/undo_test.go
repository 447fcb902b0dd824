package party_test

import (
	"fmt"
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestADeedBetweenFightsIsUndoneAndRedone(t *testing.T) {
	for _, game := range []string{"tar", "xel", "5e"} {
		t.Run(game, func(t *testing.T) {
			x := commandstest.Thirsty(t, game).Refuse("gm: /combat undo", "nothing to undo").Do("alice: /use what:Potion", "alice: /use what:Potion")
			x.Restart()
			x.Refuse("alice: /combat undo", "party's GMs").Suggests("gm: /combat undo to:", "#2 Ilsa uses Potion", "#1 Ilsa uses Potion")
			x.Do("gm: /combat undo").Announces("undoes 1 deed", "30/40 → 25/40", "Potion 0 → 1").IlsaHas("hp 25/40", "count=1")
			x.Do("gm: /combat redo").IlsaHas("hp 30/40", "count=0").Refuse("gm: /combat redo", "nothing to redo")
			x.Refuse("gm: /combat undo to:7", "#7 is not").Do("gm: /combat undo to:1").IlsaHas("hp 20/40", "count=2")
			x.Do("alice: /sheet spend character:Ilsa name:Potion count:2").Refuse("gm: /combat redo", "more of Potion")
		})
	}
}

func TestUndoBetweenFightsSparesWhatCameLater(t *testing.T) {
	drunk := func() *commandstest.Table { return commandstest.Thirsty(t, "tar").Do("alice: /use what:Potion") }
	drunk().Do("gm: /party rest", fmt.Sprintf(commandstest.GivePotions, 3), "gm: /combat undo").Announces("has changed since").IlsaHas("hp 40", "count=5")
	drunk().Do("gm: /party set target:Ilsa stats:hp+=5", "gm: /combat undo").IlsaHas("hp 25/45", "count=2")
	drunk().Do("alice: /party leave", "gm: /combat undo").Announces("has left").IlsaHas("hp 25/40", "count=1")
	drunk().Do("gm: /combat open", "gm: /combat end wounds:keep").Refuse("gm: /combat undo", "end is final")
}

func TestTheGMHealsAndHurtsBetweenFightsInEveryGame(t *testing.T) {
	for _, sys := range commandstest.Systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			pool := sys.Pools()[0].Name
			x := commandstest.MemoryTable(t, sys).Do(fmt.Sprintf("alice: /sheet create name:Ilsa stats:%s=4", pool), "gm: /party create name:Lanterns", "alice: /party join character:Ilsa")
			adjust := func(who, how string, n int) string {
				return fmt.Sprintf("%s: /gm %s target:party amount:%d pool:%s", who, how, n, pool)
			}
			holds := func(want int) {
				t.Helper()
				if got := sys.Base(x.Stored(sys, "Ilsa"), pool).N; got != want {
					t.Errorf("%s is %d, want %d", pool, got, want)
				}
			}
			x.Refuse(adjust("alice", "damage", 1), "party's GMs").Refuse(adjust("gm", "heal", 1), "no sheet").Suggests("gm: /gm heal target:", "Ilsa", "party")
			x.Do(adjust("gm", "damage", 4)).Announces("4 → 0/4")
			holds(0)
			x.Do(adjust("gm", "heal", 9))
			holds(4)
			x.Do("gm: /combat undo")
			holds(0)
			x.Do("gm: /combat undo")
			holds(4)
		})
	}
}

func TestDamageBetweenFightsUsesUpTemporaryHitPoints(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:5e", `alice: /sheet create name:Ilsa stats:"hp=20 temp=5"`,
		"gm: /party create name:Lanterns", "alice: /party join character:Ilsa")
	x.Do("gm: /gm damage target:Ilsa amount:3").IlsaHas("hp 20", "temp 2")
	x.Do("gm: /gm damage target:Ilsa amount:3").IlsaHas("hp 19/20")
	x.Do("gm: /gm damage target:Ilsa amount:3").IlsaHas("hp 16/20")
	x.Do("gm: /combat undo to:1").IlsaHas("hp 20", "temp 5")
}

func TestAnAwardBetweenFightsIsUndone(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:xceptional", "gm: /party create name:Lanterns", "alice: /party join character:Bruiser")
	x.Do("gm: /gm award", "gm: /combat undo", "gm: /combat open").Want("Bruiser advances 6")
}

func TestAPlayerSeesTheNarrationThatAnUndoKept(t *testing.T) {
	x := commandstest.Thirsty(t, "tar").Do("admin: /setup rule name:pace value:together", "gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start")
	x.Do(`alice: /wait say:"On the bus."`, "gm: /wait", "gm: /combat undo", "alice: /status").Says("On the bus.").Omits("not posted")
	x.Do("bob: /status").Omits("On the bus.")
}
