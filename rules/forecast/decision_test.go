package forecast

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/rulestest"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The games that have Go say themselves what that reads, so a wrong summary would show here.
func TestARunChoosesAsIfItRememberedNothing(t *testing.T) {
	for i, foe := range sample(foesOf(xelGame), 10) {
		playChecking(t, fourOnFour(t, xelGame, foe.Name, i%2 == 0).Fight, 5, checkDecision)
	}
	for i, foe := range sample(foesOf(fifthGame), 8) {
		playChecking(t, drawnParty(t, uint64(i), foe.Name).Fight, 3, checkDecision)
	}
}

func checkDecision(t *testing.T, p *player, c *state.Combatant) {
	t.Helper()
	fresh := afresh(p)
	fresh.Sums = new(rules.SumPool) // everyone is on auto, as in a Run
	tactics, _ := p.run.TacticsOf(c)
	got := p.run.System.Tactician.Choose(p.run.Fight, c, tactics, dice.Seeded(1))
	want := p.run.System.Tactician.Choose(fresh, fresh.Combatant(c.ID), tactics, dice.Seeded(1))
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: in round %d, %s chooses %+v from memory, and %+v afresh", fresh.System.ID, fresh.State.Round, c, got.Choice, want.Choice)
	}
}

// drawnParty is four of fifth edition's classes, with entries drawn from the library, against three of a foe. Two seeds in three have a map.
func drawnParty(t *testing.T, seed uint64, foe string) *rulestest.Table {
	t.Helper()
	random, maker := rand.New(rand.NewPCG(seed, 1)), rulestest.New(t, fifthGame)
	draw := func(kind sheet.EntryKind, n int) (entries []string) {
		all := lists.Only(fifthGame.Library, func(e sheet.LibraryEntry) bool { return e.Kind == kind && e.Int("level") <= 5 && !e.Has("minutes") })
		for _, i := range random.Perm(len(all))[:n] {
			entries = append(entries, fmt.Sprintf("%s %s:", kind, all[i].Name))
		}
		return entries
	}
	classes := []string{"barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer", "warlock", "wizard"}
	var heroes []sheet.Sheet
	for _, i := range random.Perm(len(classes))[:4] {
		stats := fmt.Sprintf("class=%s level=%d str=16 dex=16 con=14 int=16 wis=16 cha=16", classes[i], 3+random.IntN(9))
		heroes = append(heroes, maker.Sheet(classes[i], stats, slices.Concat(draw(sheet.Weapon, 2), draw(sheet.Spell, 8), draw(sheet.Ability, 1), draw(sheet.Item, 1), draw(sheet.Gear, 1), draw(sheet.Trait, 1))...))
	}
	text := rules.SceneText{Name: "Field", Combatants: []rules.CombatantText{{Character: foe, Count: new(3)}}}
	if seed%3 != 0 {
		text.Map, text.Combatants[0].At = field, "P1,P7,P13"
	}
	layout, err := scene.Build(fifthGame, text, dice.Seeded(1))
	must(t, err)
	return opened(t, fifthGame, layout, heroes...)
}

func TestARunPlaysALineWithARider(t *testing.T) {
	for stats, line := range map[string]string{
		"class=paladin level=6":   "attack nearest add:Divine Smite slot:2",
		"class=barbarian level=6": "attack nearest add:Reckless Attack",
		"class=monk level=6":      "attack nearest add:Stunning Strike",
	} {
		table := rulestest.New(t, fifthGame).Hero("Ilsa", stats, "weapon Mace").Foe("Ogre", "hp=60", "weapon Club")
		playChecking(t, table.Apply("Ilsa", actions.SetTactics{Rules: line}).Fight, 3, checkDecision)
	}
}
