package play_test

import (
	"slices"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

func TestNamesPatternsRangesSidesAndLists(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Dan", "").Hero("Daniel", "").Hero("Zoë", "").Hero("Bob, the Bold", "")
	f.GM(enginetest.InTAR.Several(f, "Orc", 3)).Foe("*Star*", "").Foe("🐉 D’Arc", "").Foe("R2 4-5", "").Foe("7", "")
	for typed, want := range map[string]string{
		"DAN": "Dan", "dani": "Daniel", "zoe": "Zoë", "Zoe\u0308": "Zoë", " orc  2 ": "Orc 2", "🐉 d'a": "🐉 D’Arc", "7": "7",
		"bob, the bold": "Bob, the Bold", "bob, th": "Bob, the Bold", "*star*": "*Star*", "r2 4-5": "R2 4-5",
		"orc*": "Orc 1|Orc 2|Orc 3", "Orc 2-9": "Orc 2|Orc 3", "orc 1 – 2": "Orc 1|Orc 2", "Party": "Dan|Daniel|Zoë|Bob, the Bold",
		"Orc 3, zo, Orc*,": "Orc 3|Zoë|Orc 1|Orc 2", "Orc 7-9": "", "Elf*": "", ",": "",
	} {
		var got []string
		for _, c := range f.Named(f.Public(), typed) {
			got = append(got, c.Name)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q names %q, want %q", typed, got, want)
		}
	}
	f.Deny(rulestest.GM, actions.Remove{Target: "orc"}, "Orc 1, Orc 2, Orc 3").Deny(rulestest.GM, actions.Remove{Target: strings.Repeat("Dan,", 101)}, "100")
	f.Refuse("Dan", "attack target:Orc*", "one target")
}

// mob starts a fight in which some rats all come before Aria.
func mob(t *testing.T, g enginetest.Game, rats int) *rulestest.Table {
	f := rulestest.New(t, g.System).Hero("Aria", g.Stats)
	f.GM(g.Several(f, "Rat", rats))
	if g.ID == enginetest.InTAR.ID {
		return f.Start("foes")
	}
	return f.Set("reroll", "off").Start("", append([]int{1}, slices.Repeat([]int{3}, rats)...)...)
}

func TestAGroupsActionIsOneMessageAndOneStep(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := mob(t, g, 15).GM(g.Fell("Rat 2")).Do("Rat*", "attack target:Aria", slices.Repeat(g.Miss, 14)...)
		f.Want("up Aria", "says Rat 15 attacks", "omits Rat 2 attacks", "omits Queued", "answered publicly")
		f.Undo(0).Do("Rat 3-15", "wait").Want("up Rat 1")
	})
}

func TestAGroupsActionIsQueuedForThoseNotYetUp(t *testing.T) {
	enginetest.Each(t, enginetest.OrderedGames, func(t *testing.T, g enginetest.Game) {
		f := mob(t, g, 3).GM(play.SetInitiative{Target: "Rat 1", Value: "0"}).Do("foes", "wait").Want("up Aria", "says Queued for Rat 1.")
		enginetest.Turns(f, "Aria").Want("says Rat 1 waits", "round 2")
	})
}

func TestAGroupWaitsForAQuestionAndGoesOn(t *testing.T) {
	f := mob(t, enginetest.InXel, 3).Do("Rat*", "attack target:Aria", 1, 15).Want("asking Aria", "says Queued for Rat 3.")
	f.Do("Aria", "take-hit", 2, 1).Want("says Rat 3 attacks", "up Aria", "Aria hp 28")
}

func TestAMemberWhoIsRefusedKeepsItsTurn(t *testing.T) {
	f := mob(t, enginetest.InTAR, 3).GM(actions.SetStats{Target: "Rat 2", Stats: "sp=0"})
	f.Do("Rat*", "attack target:Aria", 1, 1).Want("up Rat 2", "says Rat 2 does not /attack").Refuse("Rat 2-2", "attack target:Aria", "SP")
}

func TestTheGMsToolsTakeAGroup(t *testing.T) {
	mob(t, enginetest.InTAR, 3).GM(actions.Adjust{Target: "Rat 2-3", Amount: "1d6"}, 4).Want("Rat 1 hp 50", "Rat 2 hp 46", "Rat 3 hp 46").Undo(0).Want("Rat 2 hp 50")
}

func TestAGroupIsRefusedLikeAnyoneWhileNobodyMayAct(t *testing.T) {
	for _, f := range []*rulestest.Table{enginetest.InXel.Seat(t), enginetest.Asked(t)} {
		f.Refuse("foes", "wait", "queue:True").Do("foes", "wait queue:True").Want("says Queued for Orc")
	}
}

func TestAGroupPassesOverThoseWhoHaveHadTheirTurn(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := mob(t, g, 3).Do("Rat 1", "wait")
		enginetest.Turns(f.Fork().Do("Rat*", "wait"), "Aria").Want("round 2", "omits Rat 1 waits")
		enginetest.Turns(f.Do("Rat*", "wait queue:True"), "Aria").Want("round 2", "says Rat 1 waits")
	})
}
