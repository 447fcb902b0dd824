package docs_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/view"
)

func powersPage(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("powers.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheTableOfPowersIsCurrent(t *testing.T) {
	table := "<!-- powers -->\n" + view.PowerReference().Table() + "\n<!-- end -->"
	rulestest.Golden(t, "powers.md", regexp.MustCompile(`(?s)<!-- powers -->.*?<!-- end -->`).ReplaceAllLiteralString(powersPage(t), table))
}

func TestTheTenRecipesWork(t *testing.T) {
	_, after, _ := strings.Cut(powersPage(t), "## Ten recipes")
	recipes := strings.Split(strings.TrimSpace(strings.Split(after, "```")[1]), "\n")
	plays := map[string]func(*rulestest.Table){
		"Breath": func(f *rulestest.Table) {
			f.Do("Ilsa", "use what:Breath at:B1", 16, 15, 3, 3, 3).Want("Orc hp 36", "Imp hp 31")
		},
		"Fireball": func(f *rulestest.Table) {
			f.Do("Ilsa", "cast spell:Fireball at:D1", 2, 20, 1, 2, 3, 4).Want("Orc hp 30", "Imp hp 35", "Ilsa hp 40")
		},
		"Lightning": func(f *rulestest.Table) {
			f.Do("Ilsa", "cast spell:Lightning at:Orc", 10, 11, 9, 4, 4).Want("Orc hp 40", "Imp hp 32")
		},
		"Fangs": func(f *rulestest.Table) {
			f.Do("Ilsa", "attack target:Orc", 15, 2, 14, 5).Want("Orc is Poisoned", "Orc hp 33")
		},
		"Maul": func(f *rulestest.Table) {
			f.Do("Ilsa", "attack target:Orc", 15, 2, 12).Want("Orc is Stunned", "up Imp")
		},
		"Antidote": func(f *rulestest.Table) {
			f.GM(actions.AddEffect{Target: "Ilsa", Name: "Poisoned", Stats: "tick=1"}).Do("Ilsa", "use what:Antidote").Want("Ilsa is not Poisoned")
		},
		"Troll Blood": func(f *rulestest.Table) { f.Do("Ilsa", "cast spell:Troll").GM(play.NextRound{}, 4).Want("Ilsa hp 44") },
		"Web": func(f *rulestest.Table) {
			f.Do("Ilsa", "cast spell:Web at:C1", 3, 19).Want("Orc is Webbed", "Orc speed 0", "Imp speed 6")
		},
		"Rally": func(f *rulestest.Table) {
			f.Do("Ilsa", "use what:Rally", 6).Want("Ilsa hp 46", "Orc hp 46", "Imp hp 40")
		},
		"Call of the Wild": func(f *rulestest.Table) { f.Do("Ilsa", "cast spell:Call").Want("up Dire Bear", "Dire Bear at A2") },
	}
	if len(recipes) != len(plays) {
		t.Fatalf("the page has %d recipes", len(recipes))
	}
	for _, recipe := range recipes {
		name, _, _ := strings.Cut(strings.SplitN(recipe, " ", 2)[1], ":")
		t.Run(name, func(t *testing.T) {
			const plain = "str=0 dex=0 end=0 int=0 hp=40/50"
			plays[name](rulestest.New(t, games.TAR().System).Hero("Ilsa", plain, recipe).Foe("Orc", plain).Foe("Imp", plain).
				GM(actions.CreateMap{Width: 6, Height: 2}).GM(actions.PlaceAt{Target: "Ilsa,Orc,Imp", At: "A1,B1,D1"}).Start("party"))
		})
	}
}
