package examples_test

import (
	"slices"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

// blanks are some rolls of four Fate dice that come to 0.
func blanks(rolls int) []int { return slices.Repeat([]int{2}, 4*rolls) }

// fate has Aria attack first. Neither has fate points, unless the stats say so.
func fate(t *testing.T, aria, bram string, entries ...string) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, load(t, "fate-condensed")).Hero("Aria", aria, entries...)
	return table.Apply("Bram", actions.Join{Sheet: table.Sheet("Bram", bram), Own: true, Side: "foes"}).Start("")
}

func TestFateTheHitIsTheShifts(t *testing.T) {
	attack := func(aria, bram string, entries ...string) *rulestest.Table {
		return fate(t, "fate=0 "+aria, "fate=0 "+bram, entries...).Order("Bram", state.Auto).Do("Aria", "attack target:Bram", blanks(2)...)
	}
	attack("fight=3", "athletics=1").Want("Bram physical 1")
	attack("fight=1", "fight=2").Want("says The attack fails.", "omits boost")
	attack("fight=1", "fight=1").Want("says Aria gets a boost.", "Bram physical 3")
	attack("fight=0", "athletics=3").Want("says Bram gets a boost.")
	attack("shoot=2", "fight=4", "weapon Bow: range=1").Want("Bram physical 1")
	attack("fight=0", "fight=0", "weapon Axe: rating=2").Want("Bram physical 1")
	attack("fight=2", "armor=2").Want("says Aria gets a boost.", "Bram physical 3")
	attack("fight=4", "physique=1").Want("asking Aria").Do("Aria", "trade").Want("says Aria gets a boost.", "Bram physical 1")
	fate(t, "fate=0 provoke=2", "fate=0 will=1").Order("Bram", state.Auto).Do("Aria", "unnerve target:Bram", blanks(2)...).Want("Bram mental 3")
}

func TestFateBoxesFollowSkills(t *testing.T) {
	fate(t, "physique=2 will=3", "will=5").Want("Aria physical 4", "Aria mental 6", "Aria mild 1", "Bram physical 3", "Bram mild 2", "Aria fate 3")
}

func TestFateTheDefenderChoosesHowToAbsorb(t *testing.T) {
	table := fate(t, "fate=0 fight=5", "fate=0").Do("Aria", "attack target:Bram", blanks(2)...).Do("Aria", "decline").Want("asking Bram", "says Shifts to absorb: 5.")
	table.Refuse("Bram", "stress", "needs").Refuse("Bram", "decline", "cannot be declined").Do("Bram", "mild").Want("says Shifts to absorb: 3.")
	table.Do("Bram", "stress").Want("Bram physical 0", "Bram mild 0", "Bram is not down", "up Bram")
	table.Fork().Do("Bram", "attack target:Aria", blanks(2)...).Want("asking Aria", "says Free invoke")
	table.Do("Bram", "concede").Want("Bram fate 2", "Bram is down")
}

func TestFateAHitThatIsNotAbsorbedTakesOneOut(t *testing.T) {
	fate(t, "fate=0 fight=2", "fate=0 physical=1 mild=0 moderate=0 severe=0").Do("Aria", "attack target:Bram", blanks(2)...).Want("says taken out", "Bram is down")
}

func TestFateInvokes(t *testing.T) {
	table := fate(t, "", "fate=0").Order("Bram", state.Auto).Do("Aria", "attack target:Bram", 1, 1, 1, 1).Want("asking Aria")
	table.Do("Aria", "invoke-to-reroll", blanks(1)...).Do("Aria", "invoke", blanks(1)...).Want("Aria fate 1", "Bram physical 1", "asking nobody")
}

func TestFateAdvantagesAndFullDefense(t *testing.T) {
	table := fate(t, "fate=0 notice=5", "fate=0").Do("Aria", "create-advantage", blanks(1)...).Do("Bram", "full-defense").Do("Bram", "next target:Aria")
	table.Order("Aria", state.Auto).Order("Bram", state.Auto).Do("Aria", "attack target:Bram", blanks(2)...).Want("says full defense", "Bram physical 1")
}
