package play_test

import (
	"slices"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/view"
)

func TestNarrationThatIsNotPostedComesBackToItsWriter(t *testing.T) {
	const narration = "Written in the lunch break."
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		for name, drop := range map[string]func(*rulestest.Table){
			"its target leaves": func(f *rulestest.Table) { f.GM(actions.Remove{Target: "Orc"}).Do("Aria", "wait") },
			"its doer falls":    func(f *rulestest.Table) { f.GM(g.Fell("Bram")) },
			"its doer leaves":   func(f *rulestest.Table) { f.Apply("Bram", actions.Leave{}) },
			"a cancel":          func(f *rulestest.Table) { f.Do("Bram", "cancel what:queue") },
			"a new player":      func(f *rulestest.Table) { f.GM(actions.Control{Target: "Bram", User: "Cleo"}) },
			"the end":           func(f *rulestest.Table) { f.GM(actions.End{}) },
		} {
			f := g.Start(t).Do("Bram", `attack target:Orc queue:True say:"`+narration+`"`)
			drop(f)
			if !slices.Equal(play.Unposted(f.Fight, "Bram"), []string{narration}) || len(play.Unposted(f.Fight, "Aria"))+len(play.Unposted(f.Fight, rulestest.GM)) > 0 {
				t.Errorf("after %s, Bram gets back %q", name, play.Unposted(f.Fight, "Bram"))
			}
		}
		f := g.Start(t).Do("Bram", `wait queue:True say:"`+narration+`"`)
		if play.Unposted(f.Fork().Do("Aria", "wait").Want("says "+narration).Fight, "Bram") != nil {
			t.Error("what was posted comes back too")
		}
		f.GM(g.Fell("Bram"))
		enginetest.Contains(t, rulestest.Plain(view.Status(f.Fight, f.Viewer("Bram"))), narration)
		enginetest.Contains(t, rulestest.Plain(view.Status(f.Apply("Bram", play.ForgetUnposted{}).Fight, f.Viewer("Bram"))), "!"+narration)
	})
}
