package fifth_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/forecast"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

// withHero opens a fight with a ready hero, two squires, and a brute who is a match for them.
func withHero(t *testing.T, class string, level int) *rulestest.Table {
	t.Helper()
	hero, _, err := sys.FromTemplate(fmt.Sprint(class, " ", level))
	if err != nil {
		t.Fatal(err)
	}
	hero.Name = class
	table := rulestest.New(t, sys).Apply("player", actions.Join{Sheet: hero, Own: true})
	for _, squire := range []string{"Ash", "Birch"} {
		table.Hero(squire, fmt.Sprint("hp=", 8*level), "weapon Pike: attack=4 damage=1d6")
	}
	return table.Foe("Brute", fmt.Sprint("attacks=2 cr=5 ac=12 hp=", 10+25*level), fmt.Sprint("weapon Maul: attack=9 damage=1d6+", 2*level))
}

func TestEveryClassFightsAForecastToItsEnd(t *testing.T) {
	for i, template := range sys.Templates {
		for j, level := range []int{1, 5, 11, 20} {
			t.Run(fmt.Sprint(template.Name, " ", level), func(t *testing.T) {
				table := withHero(t, template.Name, level)
				if (i+j)%2 == 1 {
					table.GM(actions.CreateMap{Width: 10, Height: 6}).GM(actions.PlaceAt{Target: "party", At: "A1:A3"}).GM(actions.PlaceAt{Target: "foes", At: "H4"})
				}
				sim, err := forecast.New(table.Fight, 3, "", 1)
				if err != nil {
					t.Fatal(err)
				}
				got := sim.Run(t.Context(), forecast.NewCores(1))
				if sim.Played() != 3 || got.Failed > 0 || got.Undecided > 0 {
					t.Errorf("of %d fights, %d failed and a share of %v was undecided: %v", sim.Played(), got.Failed, got.Undecided, got.Fault)
				}
			})
		}
	}
}

func TestReadyHeroesDoWhatTheirClassIsKnownFor(t *testing.T) {
	for class, deeds := range map[string][]string{
		"Barbarian": {"uses Rage", "Reckless"},
		"Bard":      {"uses Bardic Inspiration"},
		"Cleric":    {"casts Bless on Cleric, Ash, Birch", "Spiritual Weapon"},
		"Druid":     {"takes the shape of: Black Bear"},
		"Fighter":   {"uses Action Surge", "uses Second Wind"},
		"Monk":      {"uses Flurry of Blows", "Stunning Strike"},
		"Paladin":   {"Divine Smite"},
		"Ranger":    {"casts Hunter's Mark", "Colossus Slayer"},
		"Rogue":     {"tries to hide", "Sneak Attack"},
		"Sorcerer":  {"casts Fireball"},
		"Warlock":   {"casts Eldritch Blast"},
		"Wizard":    {"casts Fireball"},
	} {
		t.Run(class, func(t *testing.T) {
			table := withHero(t, class, 5).GM(actions.SetStats{Target: "Ash, Birch, Brute", Stats: "hp=500"})
			table.GM(actions.SetStats{Target: class, Stats: map[bool]string{false: "hp=500", true: "hp=190/500"}[class == "Druid" || class == "Fighter"]})
			table.GM(actions.SetTactics{As: "party, foes", Auto: new(true)})
			var told string
			src := dice.Seeded(1)
			for _, a := range []play.Action{play.Start{}, play.PlayRound{}, play.PlayRound{}} {
				if err := table.Try(rulestest.GM, a, src); err != nil {
					t.Fatal(err)
				}
				told += table.Text()
			}
			for _, deed := range deeds {
				if !strings.Contains(told, deed) {
					t.Errorf("three rounds do not tell of %q:\n%s", deed, told)
				}
			}
		})
	}
}

func TestAReadyHeroKeepsEveryLineOfItsTactics(t *testing.T) {
	for _, template := range sys.Templates {
		hero, _, err := sys.FromTemplate(template.Name + " 20")
		if written := template.AtLevel(20).Tactics; err != nil || len(sys.TacticsLines(hero.Tactics)) != len(sys.TacticsLines(written)) {
			t.Errorf("%s has %q of %q: %v", template.Name, hero.Tactics, written, err)
		}
	}
}
