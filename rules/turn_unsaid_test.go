package rules_test

import (
	"slices"
	"testing"

	"riposte/rules"
	"riposte/rules/rulestest"
)

func TestNarrationThatIsNotPostedComesBackToItsWriter(t *testing.T) {
	const prose = "Written in the lunch break."
	each(t, allGames, func(t *testing.T, g game) {
		for name, drop := range map[string]func(*table){
			"its target leaves": func(f *table) { f.GM(rules.Remove{Target: "Orc"}).Do("Aria", "wait") },
			"its doer falls":    func(f *table) { f.GM(g.fell("Bram")) },
			"its doer leaves":   func(f *table) { f.Apply("Bram", rules.Leave{}) },
			"a cancel":          func(f *table) { f.Do("Bram", "cancel what:queue") },
			"an undo":           func(f *table) { f.Undo(0) },
			"a new player":      func(f *table) { f.GM(rules.Control{Target: "Bram", User: "Cleo"}) },
			"the end":           func(f *table) { f.GM(rules.End{}) },
		} {
			f := g.start(t).Do("Bram", `attack target:Orc queue:True say:"`+prose+`"`)
			if drop(f); !slices.Equal(f.Unsaid("Bram"), []string{prose}) || len(f.Unsaid("Aria"))+len(f.Unsaid(gm)) > 0 {
				t.Errorf("after %s, Bram gets back %q", name, f.Unsaid("Bram"))
			}
		}
		f := g.start(t).Do("Bram", `wait queue:True say:"`+prose+`"`)
		if f.Fork().Do("Aria", "wait").Want("says "+prose).Unsaid("Bram") != nil {
			t.Error("what was posted comes back too")
		}
		f.GM(g.fell("Bram"))
		contains(t, rulestest.Plain(f.Status(f.Viewer("Bram"))), prose)
		contains(t, rulestest.Plain(f.Apply("Bram", rules.ForgetUnsaid{}).Status(f.Viewer("Bram"))), "!"+prose)
	})
}
