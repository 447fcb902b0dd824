package view_test

import (
	"fmt"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

// readable is all that Aria can read of a fight: every post, the tracker, her status, the story and the map.
func readable(f *rulestest.Table) string {
	v := f.Viewer("Aria")
	story := enginetest.StoryOf(f, v)
	drawing, _ := view.Map(f.Fight, v, f.Who("Aria"))
	text := fmt.Sprint(rulestest.Plain(view.Tracker(f.Fight)), rulestest.Plain(view.Status(f.Fight, v)), story.Markdown, story.JSON, drawing.Tokens, drawing.Sides)
	for _, r := range f.Log {
		text += rulestest.Plain(view.ResolutionCard(r, v, view.NewPrompt(f.Fight, v)))
	}
	return text
}

// lurking is a fight with a secret Lurker, on a side of its own, whose turn comes last.
func lurking(t *testing.T, g enginetest.Game) *rulestest.Table {
	f := g.Seat(t)
	add := g.Secret(f, "Lurker")
	add.Side = "Shadows"
	return f.GM(add).Want("answered privately").Start("", 5, 4, 2, 1)
}

func TestASecretCombatantDoesNotExistForPlayers(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Lay(lurking(t, g), "A..O.L").Refuse("Aria", "attack target:Lurker", "You can name: Aria, Bram, Orc.").Refuse("Aria", "attack target:Shadows", "Nobody")
		for _, a := range []play.Action{enginetest.Effect("Lurker", "Hexed", "", 1), g.Heal("*"), actions.SetStats{Target: "Lurker", Stats: "sp=5"},
			actions.PlaceAt{Target: "Lurker", At: "E1"}, actions.Clear{Target: "Lurker", Name: "Hexed"}, enginetest.Away("Lurker", false)} {
			f.GM(a).Want("answered privately")
		}
		enginetest.Turns(f, "Aria", "Bram").Do("Orc", "attack target:Lurker", g.Miss...).Want("answered privately")
		enginetest.Contains(t, rulestest.Plain(view.Status(f.Fight, f.Viewer(rulestest.GM))), "Lurker")
		enginetest.Contains(t, readable(f), "!Lurker", "!Shadows", "!Hexed")
		enginetest.Contains(t, readable(f.GM(g.Fell("Lurker")).Undo(0).GM(actions.Remove{Target: "Lurker"}).GM(actions.End{})), "!Lurker", "!Shadows")
	})
}

func TestASecretCombatantIsNeitherAwaitedNorAsked(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(lurking(t, g), "Aria", "Bram", "Orc").Want("round 2", "pings Aria", "omits the GM")
		enginetest.Contains(t, readable(f.Refuse("Lurker", "wait", "its turns do not wait")), "!Lurker")
	})
	f := enginetest.Turns(lurking(t, enginetest.InXel).Order("Lurker", state.AskFirst), "Aria", "Bram").Do("Orc", "attack target:Lurker", 15, 1, 1).Want("asking nobody")
	enginetest.Contains(t, readable(f), "!Lurker", "!for a defense")
}

func TestRevealingOrAFirstAttackEndsTheSecret(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(lurking(t, g), "Aria", "Bram")
		f.Fork().GM(actions.Reveal{Target: "Lurker"}).Want("says Lurker appears", "answered publicly").Undo(0).Want("omits Lurker")
		f.GM(play.TypedDeed{Verb: rules.Attack, As: "Lurker", Args: state.Args{rules.Target: "Aria"}, Queue: true})
		f.Do("Orc", "wait", g.Miss...).Want("says Lurker attacks Aria").Do("Aria", "attack target:Lurker", g.Miss...)
	})
}

func TestAMoveThatRunsIntoASecretStopsAndRevealsIt(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Lay(lurking(t, g), "A..L.")
		if drawing, _ := view.Map(f.Fight, f.Public(), f.Who("Aria")); len(drawing.Reach) != 5 {
			t.Errorf("the shading gives it away: %v", drawing.Reach)
		}
		f.Fork().Do("Aria", "move to:C1").Want("omits Lurker")
		f.Fork().Do("Aria", "move to:D1").Want("Aria at C1", "says runs into Lurker")
		f.Do("Aria", "move to:E1").Want("Aria at C1", "says runs into Lurker")
	})
}

func TestWhyAPlanWasDroppedGivesNoSecretAway(t *testing.T) {
	for line, gone := range map[string]play.Action{
		"move to:Lurker queue:True":       actions.Remove{Target: "Lurker"},
		"attack target:Lurker queue:True": enginetest.InTAR.Fell("Lurker"),
	} {
		f := lurking(t, enginetest.InTAR).Do("Orc", line).GM(enginetest.Away("Bram", true)).GM(gone).Do("Aria", "wait")
		enginetest.Contains(t, readable(f.Want("says Orc's queued", "up Orc")), "!Lurker", "!unseen")
		enginetest.Contains(t, rulestest.Plain(view.ResolutionCard(f.Last.Resolution, f.Viewer(rulestest.GM), nil)), "Lurker")
	}
	lurking(t, enginetest.InTAR).Deny(rulestest.GM, play.TypedDeed{Verb: rules.Move, As: "Bram", Args: state.Args{rules.To: "Lurker"}, Queue: true}, "Nobody")
}

func TestAChainOfSecretTurnsEndsByCallingWhoeverIsUp(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "").Foe("Orc", "")
	add := enginetest.InTAR.Several(f, "Lurker", 11)
	add.Secret = true
	f.GM(add).Do("Lurker*", "wait queue:True").Start("foes").Want("omits Lurker", "says Up: Orc")
}

func TestFoeHealthSaysWhatPlayersSeeOfTheGMsPools(t *testing.T) {
	for rule, wants := range map[string][]string{
		"words":  {"bloodied", "!777", "!388", "!555"},
		"exact":  {"388/777", "555/555"},
		"hidden": {"!bloodied", "!unhurt", "!777", "!388", "!555"},
	} {
		f := enginetest.InTAR.Start(t).Set("foe-health", rule).GM(actions.SetStats{Target: "Orc", Stats: "hp=777 sp=555"}).Want("answered privately")
		f.GM(actions.Adjust{Target: "Orc", Amount: "389"}).Want("answered publicly")
		enginetest.Contains(t, readable(f), append(wants, "50/50")...)
		enginetest.Contains(t, rulestest.Plain(view.Status(f.Fight, f.Viewer(rulestest.GM))), "388/777")
	}
	enginetest.InTAR.Start(t).GM(actions.Adjust{Target: "Orc", Amount: "3", Pool: "sp"}).Want("answered privately", "omits 3")
}
