package rules_test

import (
	"fmt"
	"testing"

	"riposte/rules"
	"riposte/rules/rulestest"
)

// readable is all that Aria can read of a fight: every post, the tracker, her status, the story and the map.
func readable(f *table) string {
	v := f.Viewer("Aria")
	story := f.Story(v, f.Log)
	data, _ := story.JSON()
	scene, _ := f.Scene(v, f.Who("Aria"))
	text := fmt.Sprint(rulestest.Plain(f.Tracker()), rulestest.Plain(f.Status(v)), story.Markdown(), string(data), scene.Tokens, scene.Sides)
	for _, r := range f.Log {
		text += rulestest.Plain(r.Card(v, f.Prompt(v)))
	}
	return text
}

// lurking is a fight with a secret Lurker, on a side of its own, whose turn comes last.
func lurking(t *testing.T, g game) *table {
	f := g.seat(t)
	add := g.secret(f, "Lurker")
	add.Side = "Shadows"
	return f.GM(add).Want("answered privately").Start("", 5, 4, 2, 1)
}

func TestASecretCombatantDoesNotExistForPlayers(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := lay(lurking(t, g), "A..O.L").Refuse("Aria", "attack target:Lurker", "You can name: Aria, Bram, Orc.").Refuse("Aria", "attack target:Shadows", "Nobody")
		for _, a := range []rules.Action{effect("Lurker", "Hexed", "", 1), g.heal("*"), rules.SetStats{Target: "Lurker", Stats: "sp=5"},
			rules.PlaceAt{Target: "Lurker", At: "E1"}, rules.Clear{Target: "Lurker", Name: "Hexed"}, away("Lurker", false)} {
			f.GM(a).Want("answered privately")
		}
		turns(f, "Aria", "Bram").Do("Orc", "attack target:Lurker", g.miss...).Want("answered privately")
		contains(t, rulestest.Plain(f.Status(f.Viewer(gm))), "Lurker")
		contains(t, readable(f), "!Lurker", "!Shadows", "!Hexed")
		contains(t, readable(f.GM(g.fell("Lurker")).Undo(0).GM(rules.Remove{Target: "Lurker"}).GM(rules.End{})), "!Lurker", "!Shadows")
	})
}

func TestASecretCombatantIsNeitherAwaitedNorAsked(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := turns(lurking(t, g), "Aria", "Bram", "Orc").Want("round 2", "pings Aria", "omits the GM")
		contains(t, readable(f.Refuse("Lurker", "wait", "its turns do not wait")), "!Lurker")
	})
	f := turns(lurking(t, inXel).Order("Lurker", rules.AskFirst), "Aria", "Bram").Do("Orc", "attack target:Lurker", 15, 1, 1).Want("asking nobody")
	contains(t, readable(f), "!Lurker", "!for a defense")
}

func TestRevealingOrAFirstAttackEndsTheSecret(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := turns(lurking(t, g), "Aria", "Bram")
		f.Fork().GM(rules.Unveil{Target: "Lurker"}).Want("says Lurker appears", "answered publicly").Undo(0).Want("omits Lurker")
		f.GM(rules.Act{Verb: rules.Attack, As: "Lurker", Args: rules.Args{rules.Target: "Aria"}, Queue: true})
		f.Do("Orc", "wait", g.miss...).Want("says Lurker attacks Aria").Do("Aria", "attack target:Lurker", g.miss...)
	})
}

func TestAMoveThatRunsIntoASecretStopsAndRevealsIt(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := lay(lurking(t, g), "A..L.")
		if scene, _ := f.Scene(f.Public(), f.Who("Aria")); len(scene.Reach) != 5 {
			t.Errorf("the shading gives it away: %v", scene.Reach)
		}
		f.Fork().Do("Aria", "move to:C1").Want("omits Lurker")
		f.Fork().Do("Aria", "move to:D1").Want("Aria at C1", "says runs into Lurker")
		f.Do("Aria", "move to:E1").Want("Aria at C1", "says runs into Lurker")
	})
}

func TestWhyAPlanWasDroppedGivesNoSecretAway(t *testing.T) {
	for line, gone := range map[string]rules.Action{
		"move to:Lurker queue:True":       rules.Remove{Target: "Lurker"},
		"attack target:Lurker queue:True": inTAR.fell("Lurker"),
	} {
		f := lurking(t, inTAR).Do("Orc", line).GM(away("Bram", true)).GM(gone).Do("Aria", "wait")
		contains(t, readable(f.Want("says Orc's queued", "up Orc")), "!Lurker", "!unseen")
		contains(t, rulestest.Plain(f.Last.Resolution.Card(f.Viewer(gm), nil)), "Lurker")
	}
	lurking(t, inTAR).Deny(gm, rules.Act{Verb: rules.Move, As: "Bram", Args: rules.Args{rules.To: "Lurker"}, Queue: true}, "Nobody")
}

func TestAChainOfSecretTurnsEndsByCallingWhoeverIsUp(t *testing.T) {
	f := rulestest.New(t, inTAR.System).Hero("Aria", "").Foe("Orc", "")
	add := inTAR.several(f, "Lurker", 11)
	add.Secret = true
	f.GM(add).Do("Lurker*", "wait queue:True").Start("foes").Want("omits Lurker", "says Up: Orc")
}

func TestFoeHealthSaysWhatPlayersSeeOfTheGMsPools(t *testing.T) {
	for rule, wants := range map[string][]string{
		"words":  {"bloodied", "!777", "!388", "!555"},
		"exact":  {"388/777", "555/555"},
		"hidden": {"!bloodied", "!unhurt", "!777", "!388", "!555"},
	} {
		f := inTAR.start(t).Set("foe-health", rule).GM(rules.SetStats{Target: "Orc", Stats: "hp=777 sp=555"}).Want("answered privately")
		f.GM(rules.Adjust{Target: "Orc", Amount: "389"}).Want("answered publicly")
		contains(t, readable(f), append(wants, "50/50")...)
		contains(t, rulestest.Plain(f.Status(f.Viewer(gm))), "388/777")
	}
	inTAR.start(t).GM(rules.Adjust{Target: "Orc", Amount: "3", Pool: "sp"}).Want("answered privately", "omits 3")
}
