package xel_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games/xel"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

var system = xel.Rulebook().System

const (
	sword = "weapon Sword: damage=1d8"
	bow   = "weapon Bow: damage=1d6 range=3/10/20/40"
)

func table(t *testing.T) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, system).Set("reroll", "off")
}

// duel starts a fight with Kara's slots at 10 and 6, and the Orc's at 1 and −3. Each has a sword, unless given other entries.
// With no armor a partial attack needs 12, and a full one 9.
func duel(t *testing.T, kara, orc string, karas ...string) *rulestest.Table {
	t.Helper()
	if karas == nil {
		karas = []string{sword}
	}
	return table(t).Hero("Kara", kara, karas...).Foe("Orc", orc, sword).Start("", 10, 1)
}

// assault starts a fight with the Orc's slots at 10 and 6, and Kara's at 1 and −3. She has a sword, and is asked to defend.
func assault(t *testing.T, kara, orc, orcsWeapon string) *rulestest.Table {
	t.Helper()
	return table(t).Hero("Kara", kara, sword).Foe("Orc", orc, orcsWeapon).Start("", 1, 10)
}

// mapped puts Kara at A1 of an open map, and the Orc where it is told.
func mapped(tb *rulestest.Table, orcAt string) *rulestest.Table {
	return tb.GM(actions.CreateMap{Width: 30, Height: 30}).GM(actions.PlaceAt{Target: "Kara", At: "A1"}).GM(actions.PlaceAt{Target: "Orc", At: orcAt})
}

// needs checks that an attack on someone who does not defend misses with one less than face, and hits with face.
func needs(tb *rulestest.Table, actor, line string, face int) {
	tb.Fork().Do(actor, line, face-1).Want("says → miss")
	tb.Fork().Do(actor, line, face, 1).Want("says Damage")
}

// stops checks that a defense fails with one less than face, and stops the attack with face.
func stops(tb *rulestest.Table, line string, face int) {
	tb.Fork().Do("Kara", line, face-1, 1).Want("says → hit (a tie)", "says Damage")
	tb.Fork().Do("Kara", line, face).Want("says → stopped")
}

// turns waits through the round with reroll off, and checks who was up in each slot.
func turns(t *testing.T, tb *rulestest.Table, want string) {
	t.Helper()
	var got []string
	for round := tb.State.Round; tb.State.Round == round; {
		got = append(got, tb.Up()[0].Name)
		tb.Do(tb.Up()[0].Name, "wait")
	}
	if strings.Join(got, " ") != want {
		t.Errorf("the turns went %v, want %s", got, want)
	}
}

func buttons(t *testing.T, tb *rulestest.Table, want ...string) {
	t.Helper()
	var got []string
	for _, o := range view.NewPrompt(tb.Fight, tb.Public()).Options {
		got = append(got, o.Label)
	}
	if fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
		t.Errorf("the buttons are %q, want %q", got, want)
	}
}

func TestResistingIsRefusedWithAWayRound(t *testing.T) {
	duel(t, "", "").Refuse("Kara", "resist", "/dodge")
}

func TestManual(t *testing.T) { rulestest.CheckManual(t, system, "../../../docs/games/xel.md") }

func TestHelpFitsASlashCommand(t *testing.T) {
	for _, v := range system.Verbs {
		for _, p := range append([]rules.Param{{Help: v.Help}}, v.Params...) {
			if n := len([]rune(p.Help)); n == 0 || n > 80 {
				t.Errorf("/%s %s has help of %d characters", v.Name, p.Name, n)
			}
		}
	}
}

func TestSheetDefaults(t *testing.T) {
	duel(t, "", "life=12").Want("Kara hp 30", "Kara actions 2", "Kara reflex 0", "Kara agi 10", "Kara strength 0", "Kara strike 0",
		"Kara dodge 0", "Kara parry 0", "Kara ar 0", "Kara deflection 0", "Kara soak 0", "Kara move 6", "Kara helm 0", "Orc hp 12")
}

func TestActionsRunFromOneToTen(t *testing.T) {
	duel(t, "actions=10", "actions=1").
		Deny(rulestest.GM, actions.SetStats{Target: "Kara", Stats: "actions=0"}, "from 1 to 10").
		Deny(rulestest.GM, actions.SetStats{Target: "Kara", Stats: "actions=11"}, "from 1 to 10")
}

func TestTrackerShowsSlotsActionsLeftAndCommitments(t *testing.T) {
	tb := table(t).Hero("Kara", "actions=3", sword).Hero("Wren", "").Foe("Orc", "actions=3").Foe("Wolf", "").Start("", 7, 9, 8, 10).
		Do("Wolf", "move mode:full").Do("Wren", "yield-ground").Do("Orc", "attack target:Kara mode:full", 12).Do("Kara", "dodge", 20)
	tracker := rulestest.Plain(view.Tracker(tb.Fight))
	for _, want := range []string{
		"`7` Kara › `5` Wren › `4` Orc › `3` Kara › `0` Orc\n",
		"✔️ Wolf · foes · full move, run +1, may dodge once",
		"Wren · party · 1 action left, partial, yielding +2",
		"`4` Orc · foes · 2 actions left, full attack",
		"Kara · party · 2 actions left, partial, next melee dodge −4",
	} {
		if !strings.Contains(tracker, want) {
			t.Errorf("the tracker lacks %q:\n%s", want, tracker)
		}
	}
}

func TestARoundsActionsMayBeQueuedAndAStanceBesides(t *testing.T) {
	assault(t, "", "", sword).
		Do("Kara", "stance kind:defensive queue:True").Do("Kara", "act queue:True").Do("Kara", "move queue:True").
		Refuse("Kara", "act queue:True", "a round's worth").
		Do("Orc", "wait").Do("Orc", "wait").Want("Kara is defensive", "says Kara acts", "says Kara moves", "round 2")
}

func TestQueuedAndRepeatedAttacksKeepTheRoundsChoice(t *testing.T) {
	// A 9 hits only on a full attack. The repeated one comes again in round 2, where it is partial, and misses.
	for later, faces := range map[string][]int{"queue:True": {9, 2}, "repeat:True": {9, 2, 9}} {
		table(t).Hero("Kara", "").Foe("Orc", "actions=1").Start("", 10, 8).
			Do("Kara", "attack target:Orc mode:full", 1).Do("Kara", "attack target:Orc "+later).
			Do("Orc", "wait", faces...).Want("Orc hp 28")
	}
}

// Every foe can hurt every hero and be hurt by it, so that plain attacks bring a duel to its end.
func TestBuiltInDuelsEnd(t *testing.T) {
	sheets, src := system.BuiltIns(), dice.Seeded(1)
	for _, hero := range sheets[:len(system.Heroes)] {
		for _, foe := range sheets[len(system.Heroes):] {
			tb := rulestest.New(t, system).Apply("player", actions.Join{Sheet: hero}).GM(actions.Add{Sheet: foe}).Order(hero.Name, state.Auto)
			err := tb.Try(rulestest.GM, play.Start{}, src)
			for other := map[string]string{hero.Name: foe.Name, foe.Name: hero.Name}; err == nil && !tb.Who(hero.Name).Down && !tb.Who(foe.Name).Down; {
				if tb.State.Round > 20 {
					t.Fatalf("%s and %s are still fighting after 20 rounds", hero.Name, foe.Name)
				}
				by, act := tb.Act(tb.Up()[0].Name, "attack target:"+other[tb.Up()[0].Name])
				err = tb.Try(by, act, src)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}
