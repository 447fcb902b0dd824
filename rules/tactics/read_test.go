package tactics_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/games"
	"riposte/rules/games/xel"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// crowd has names and entries that are hard to tell from the language.
func crowd(t *testing.T) *rulestest.Table {
	table := rulestest.New(t, games.TAR().System)
	table.Hero("Ilsa", "", "weapon Axe: damage=1d8", "weapon Eye on Fire: damage=1d6", "item Potion: heal=2d4", "spell Mend: heal=1d6", "spell Ward: armor=+1", "spell Spark: damage=1d6")
	for _, name := range []string{"Orc 1", "Orc 2", "Rose and Crown", `Bob "the Axe"`, "Bjørn", "D'Arcy"} {
		table.Foe(name, "")
	}
	return table.GM(actions.Add{Sheet: table.Sheet("Shade", ""), Secret: true})
}

func stored(table *rulestest.Table, name string) string {
	text, _ := table.TacticsOf(table.Who(name))
	return text
}

func TestRulesAsPeopleTypeThem(t *testing.T) {
	const example = "if me below 30%: use Potion; if ally below 50%: cast Mend on ally; attack weakest"
	table := crowd(t)
	for typed, want := range map[string]string{
		example:                  example,
		strings.ToUpper(example): example,
		"“" + example + "”":      example,
		"1. If me below 30 %: use pot.\r\n2) if an ally is below 50% then cast mend on ally\n\n3 Attack weakest.": example,
		"1. if my hp under 30%, use a potion 2. ally below half: cast Mend ally 3. else /attack on the weakest":   example,
		"- if me below 30％：use Potion；\n- if ally below 50% -> cast Mend at ally;; • attack target:weakest;":      example,

		"attack Orc 2 with Axe":                            "attack Orc 2 with Axe",
		"attack with axe on “orc 2”":                       "attack Orc 2 with Axe",
		"1. attack Orc 2.":                                 "attack Orc 2",
		"attack ‘Orc 1’":                                   "attack Orc 1",
		"attack bjorn; attack d’arcy":                      "attack Bjørn; attack D'Arcy",
		"attack rose and crown with eye on fire":           `attack "Rose and Crown" with "Eye on Fire"`,
		"attack Bob":                                       `attack "Bob \"the Axe\""`,
		"attack orc*":                                      "attack orc*",
		"cast Spark Orc 2":                                 "cast Spark on Orc 2",
		"cast Mend on weakest ally":                        "cast Mend on weakest ally",
		"round 3: hide":                                    "if round 3: hide",
		"if enemy within 1: flee":                          "if enemy within 1: flee",
		"if enemy within 2 m and below 9% flee":            "if enemy within 2 and enemy below 9%: flee",
		"if I am not ward & Orc 1 is down: wait":           "if me is not Ward and Orc 1 is down: wait",
		`if me is "Cursed": wait`:                          `if me is "Cursed": wait`,
		"keep 4 away; move away; move c3; move to nearest": "keep 4 away; flee; move to C3; move toward nearest",
	} {
		table.Apply("Ilsa", actions.SetTactics{Rules: typed}).Want("answered privately")
		if got := stored(table, "Ilsa"); got != want {
			t.Errorf("%q is stored as %q, not %q", typed, got, want)
		} else if again := strings.Join(table.System.TacticsLines(got), "; "); again != want {
			t.Errorf("%q reads back as %q", want, again)
		} else if stored(table.Apply("Ilsa", actions.SetTactics{Rules: got}), "Ilsa") != want {
			t.Errorf("%q changes when it is set again", want)
		}
	}
}

func TestFaultsAreRefusedWithTheNearestKnown(t *testing.T) {
	table := crowd(t)
	for typed, want := range map[string]string{
		"attack weakest; use Potoin":         "line 2: There is no item “Potoin”. Did you mean Potion?",
		"atack weakest":                      "Did you mean attack?",
		"attack nearest wthi Axe":            "no word “wthi”. Did you mean with?",
		"iff me below 30%: wait":             "Did you mean if?",
		"if me below 30% annd round 2: wait": "Did you mean and?",
		"cast Mend onn ally":                 "Did you mean on?",
		"attack weakset":                     "Did you mean weakest?",
		"attack Ork 2":                       "Did you mean Orc 2?",
		"attack Orc":                         "fits several",
		"attack nearest with Ax3":            "Did you mean Axe?",
		"if me belwo 30%: wait":              "Did you mean below?",
		"if me is hiden: wait":               "Did you mean hidden?",
		"if me below 30: wait":               "percentage",
		"if me below 130%: wait":             "from 1 to 100",
		"if enemy within 5 feet: wait":       "a number of m",
		"if round 1 or round 2: wait":        "a line for each",
		"attack weakest if round 1":          "comes first",
		"if round 1":                         "after a colon",
		"if round 1:":                        "Say what to do",
		"cast":                               "Say which spell",
		"wait Orc 1":                         "takes no target",
		"attack me":                          "oneself",
		"attack Orc 1 and Orc 2":             "one target",
		"attack Orc 1 force:true":            "takes no “force”",
		"resist":                             "There is no action",
		"keep away":                          "keep N away",
		strings.Repeat("wait;", 21):          "at most 20 lines",
		strings.Repeat("attack Orc 1", 400):  "4,000",
	} {
		table.Deny("Ilsa", actions.SetTactics{Rules: typed}, want)
	}
	table.Apply("Ilsa", actions.SetTactics{Rules: strings.Repeat("wait;", 20)})
}

func TestAPlayersRulesCannotNameASecret(t *testing.T) {
	table := crowd(t)
	for _, by := range []state.UserID{"Ilsa", rulestest.GM} {
		if err := table.Try(by, actions.SetTactics{As: "Ilsa", Rules: "attack Shade"}, nil); err == nil || strings.Contains(err.Error(), "Shade") {
			t.Errorf("%s is told: %v", by, err)
		}
	}
	table.GM(actions.SetTactics{As: "Orc 1", Rules: "if Shade is down: flee"})
}

func TestEachGamesOwnWords(t *testing.T) {
	for _, c := range []struct {
		sys         *rules.System
		typed, want string
	}{
		{xel.Rulebook().System, "full attack weakest hit:head; stance full defensive; yield ground; dodge full; attack with unarmed",
			"attack weakest hit:head mode:full; stance full-defensive; yield-ground; dodge mode:full; attack with unarmed"},
		{games.Xceptional().System, "attack nearest with shoot hit:precog", "attack nearest with aim hit:precognition"},
	} {
		if sheet, err := c.sys.WithTactics(sheet.Sheet{}, c.typed); err != nil || sheet.Tactics != c.want {
			t.Errorf("%q is stored as %q: %v", c.typed, sheet.Tactics, err)
		}
	}
}

func TestASheetTakesNamesOnTrust(t *testing.T) {
	sys := games.TAR().System
	sheet, _, err := sys.Build(sheet.Character{Name: "Ilsa", Entries: "item Potion: heal=2", Tactics: "if Bram is down: use pot on Bram\nattack \"Randor\""}, nil)
	if want := `if Bram is down: use Potion on Bram; attack "Randor"`; err != nil || sheet.Tactics != want {
		t.Fatalf("got %q: %v", sheet.Tactics, err)
	}
	for _, typed := range []string{"attack weakset", "use Elixir"} {
		if _, err := sys.WithTactics(sheet, typed); err == nil {
			t.Errorf("%q is accepted", typed)
		}
	}
	form := sys.Form(sheet)
	form.Entries = ""
	if sheet, notes, err := sys.Rebuild(sheet, form, nil); err != nil || sheet.Tactics != `attack "Randor"` || len(notes) != 1 {
		t.Errorf("without its potion it has %q, and the notes %q: %v", sheet.Tactics, notes, err)
	}
}

func TestBuiltInFoesHaveRulesProperlySpelled(t *testing.T) {
	for _, sys := range everyGame() {
		for _, foe := range sys.BuiltIns()[len(sys.Heroes):] {
			if checked, err := sys.WithTactics(foe, foe.Tactics); err != nil || checked.Tactics != foe.Tactics {
				t.Errorf("%s in %s has %q, which reads as %q: %v", foe.Name, sys.ID, foe.Tactics, checked.Tactics, err)
			}
		}
	}
}

// Whatever is accepted must be stored in a form that means the same with no names known.
func FuzzRules(f *testing.F) {
	for _, seed := range []string{"if me below 30%: use Potion; attack weakest", `attack "a \" b" with Axe`, "1. wait 2. flee", `if "x is down`, "cast : on :", "attack 'with"} {
		f.Add(seed)
	}
	sys := games.TAR().System
	base, _, _ := sys.Build(sheet.Character{Name: "Ilsa", Entries: "weapon Axe: damage=1\nitem Potion: heal=2"}, nil)
	f.Fuzz(func(t *testing.T, typed string) {
		sheet, err := sys.WithTactics(base, typed)
		if err != nil {
			return
		}
		again, err := sys.WithTactics(base, sheet.Tactics)
		if lines := strings.Join(sys.TacticsLines(sheet.Tactics), "; "); err != nil || again.Tactics != sheet.Tactics || lines != sheet.Tactics {
			t.Errorf("%q is stored as %q, and reads back as %q and %q: %v", typed, sheet.Tactics, again.Tactics, lines, err)
		}
	})
}
