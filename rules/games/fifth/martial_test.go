package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games/fifth"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func against(t *testing.T, stats string, entries ...string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, fifth.Rulebook().System).Hero("Krug", stats, entries...).Foe("Ogre", "hp=50 ac=10", club)
}

func TestFeralInstinctLetsTheSurprisedRage(t *testing.T) {
	table := against(t, "class=barbarian level=7", "weapon Greataxe").Apply(rulestest.GM, play.Start{Ambush: string(state.Foes)}, 20, 20, 1).Want("asking Krug")
	table.Fork().Do("Krug", "decline").Want("up Ogre")
	table.Do("Krug", "feral-instinct").Want("up Krug", "Krug is Rage").Do("Krug", "attack target:Ogre", 15, 1).Want("Ogre hp 47")
}

func TestAPlannedAttackEndsWithTheBonusOne(t *testing.T) {
	table := against(t, "class=monk level=1 dex=16").Start("", 1, 20)
	table.Apply("Krug", play.TypedDeed{Verb: "attack", Args: state.Args{"target": "Ogre"}, Queue: true})
	table.Do("Ogre", "wait", 15, 1, 15, 1).Want("Ogre hp 42", "up Ogre")
}

func TestMenacingIsProficiency(t *testing.T) {
	table := against(t, "class=fighter level=1 race=half-orc").Start("", 20, 1)
	table.Apply("Krug", actions.MakeCheck{Who: []*state.Combatant{table.Who("Krug")}, What: "intimidation", Against: "12"}, 10).Want("says success")
}

func TestAPlayersOwnRageIsNotTheLibrarys(t *testing.T) {
	table := against(t, "hp=20 ac=10", "ability Rage: ac=+1 rounds=10 bonus=1 self=1").Start("", 20, 1).Do("Krug", "use what:Rage").Do("Krug", "wait")
	table.Want("Krug ac 11").Do("Ogre", "attack target:Krug", 15, 4).Want("Krug hp 16")
}
