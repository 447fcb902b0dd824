package xel_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games/xel"
	"riposte/rules/rulestest"
	"riposte/rules/script"
)

func load(text string) (*script.Rulebook, error) {
	source := script.Source{Name: "ours.yaml", Data: []byte("name: Ours\nextends: xel\n" + text)}
	return script.Load(source, func(string) (*script.Rulebook, error) { return xel.Rulebook(), nil })
}

// extended seats Kara and an Orc, in a game that extends Xel.
func extended(t *testing.T, text string) *rulestest.Table {
	t.Helper()
	book, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return rulestest.New(t, book.System).Set("reroll", "off").
		Hero("Kara", "", sword, "spell Zap: damage=1", "ability Gust: damage=1 save=dodge/10").Foe("Orc", "", sword)
}

func TestAFileThatOnlyExtendsConforms(t *testing.T) {
	book, err := load("")
	if err != nil {
		t.Fatal(err)
	}
	rulestest.Conform(t, book.System)
}

func TestAFeatureReachesEveryRoll(t *testing.T) {
	tb := extended(t, "features:\n  Luck: {for: everyone, on: roll, add: 1}").Start("", 9, 1).Want("says initiative 10", "says acts at 10, 6")
	tb.Fork().Do("Kara", "attack target:Orc hit:arm", 17, 5, 4).Want("says Attack 12", "says Strength 5", "says holds on")
	tb.Fork().Do("Kara", "trip target:Orc", 11, 12).Want("says Trip 12", "says Strength 13", "Orc is not prone")
	tb.Fork().Do("Kara", "cast spell:Zap target:Orc", 9, 10).Want("says Casting 10", "says Resist 11", "Orc hp 30")
	tb.Fork().Do("Kara", "use what:Gust target:Orc", 9).Want("says Save 10", "Orc hp 30")
	asked := extended(t, "features:\n  Luck: {for: heroes, on: roll, add: 1}").Start("", 1, 10).Do("Orc", atKara, 12)
	buttons(t, asked, "Dodge 35%", "Parry 45%", "Full parry 45%", "Take the hit")
	stops(asked, "dodge", 14)
	stops(asked, "parry mode:full", 12)
}

func TestAFileCanChangeOneRule(t *testing.T) {
	tb := extended(t, "tables:\n  called-shot: {head: -2, leg: -4, arm: -6}\nfeatures:\n  Soak: none").Start("", 10, 1).GM(actions.SetStats{Target: "Orc", Stats: "soak=3"})
	needs(tb, "Kara", "attack target:Orc hit:head", 14)
	tb.Do("Kara", "attack target:Orc", 12, 5).Want("Orc hp 25")
}

func TestANewActionIsPartialUnlessItIsFree(t *testing.T) {
	tb := extended(t, "actions:\n  rest: {heal: 1}\n  shout: {spends: none, note: A roar.}").Start("", 10, 1)
	tb.Fork().Do("Kara", "rest").Refuse("Kara", "attack target:Orc mode:full", "partial action").Do("Kara", "rest").Want("up Orc")
	tb.Do("Kara", "shout").Do("Kara", "move mode:full").Want("up Orc")
}

func TestAFileCannotTakeAwayWhatTheSlotsNeed(t *testing.T) {
	for text, want := range map[string]string{"stats: {agi: none}": "needs the number agi", "turns: {order: sides}": "its own order", "counters: {running: none}": "needs the counter"} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a fault that says %q", text, err, want)
		}
	}
}
