package script_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/forecast"
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// Each spell is tried by tactics, in a fight that plays itself and in a forecast, with a map and without.
func TestEverySpellPlaysItself(t *testing.T) {
	for _, name := range lists.Without(spells(t).System.LibraryNames(sheet.Spell), func(name string) bool { return name == "Wall of Force" }) {
		for _, mapped := range []bool{false, true} {
			table := unmapped(t, "spell "+name)
			if mapped {
				table = field(t, "spell "+name, "D4")
			}
			table.GM(actions.SetTactics{As: "Aria", Rules: `if round 1: cast "` + name + `"; attack nearest`})
			sim, err := forecast.New(table.Fight, 10, "", 1)
			if err != nil {
				t.Fatal(err)
			}
			sim.Run(t.Context(), forecast.NewCores(1))
			if sim.Played() != 10 {
				t.Errorf("with %s, %d fights were played", name, sim.Played())
			}
			for _, who := range []string{"Orc", "Aria"} {
				if err := table.Try("gm", actions.SetTactics{As: who, Auto: new(true)}, dice.Seeded(1)); err != nil {
					t.Errorf("with %s: %v", name, err)
				}
			}
		}
	}
}

func TestDefaultTacticsUseAnEntrysOwnSteps(t *testing.T) {
	for name, want := range map[string]string{"Orb": "says Aria casts Orb on Orc", "Spirit Guardians": "says Aria casts Spirit Guardians"} {
		table := field(t, name, "B4").Foe("Imp", "").GM(actions.PlaceAt{Target: "Imp", At: "B5"})
		if err := table.Try("gm", actions.SetTactics{As: "Aria", Auto: new(true)}, dice.Seeded(1)); err != nil {
			t.Fatal(err)
		}
		table.Want(want)
	}
}
