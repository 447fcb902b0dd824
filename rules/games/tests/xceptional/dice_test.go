package xceptional_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

// outOf36 counts the rolls of two dice for which try is true.
func outOf36(try func(a, b int) bool) (count int) {
	for n := range 36 {
		if try(n/6+1, n%6+1) {
			count++
		}
	}
	return count
}

// hits counts Foe's hits. One makes Hero answer.
func hits(table *rulestest.Table, options string) int {
	return outOf36(func(a, b int) bool {
		return table.Fork().Do("Foe", "attack target:Hero "+options, a, b).State.Question != nil
	})
}

func TestAll36RollsGiveTheAuthorsPublishedChances(t *testing.T) {
	published := map[int]int{0: 11, 1: 12, 2: 14, 3: 16, 4: 19, 5: 21, 6: 23, 8: 25, 9: 26, 10: 28, 12: 30, 15: 32, 16: 33, 20: 35}
	seen := map[int]bool{}
	for score := 1; score <= 4; score++ {
		table := foeUp(t, aBrawler, fmt.Sprintf("%s rage=%d", aShooter, score))
		for rank := range 6 {
			target := score * rank
			if rank == 0 {
				target = score - 1
			}
			if seen[target] = true; hits(table, fmt.Sprint("with:strike bonus:", rank)) != published[target] {
				t.Errorf("score %d at rank %d does not hit %d times in 36", score, rank, published[target])
			}
		}
	}
	if len(seen) != len(published) {
		t.Errorf("only the targets %v were tried", seen)
	}
}

func TestATestSucceedsAtOrUnderScoreTimesRank(t *testing.T) {
	table := foeUp(t, aBrawler, aBrawler+" rage=4 advances=6")
	table.Fork().Do("Foe", "attack target:Hero", 2, 4).Want("asking Hero")
	table.Fork().Do("Foe", "attack target:Hero", 3, 3).Want("asking nobody", "says miss")
}

func TestASixCountsAsZeroAndBothDiceAreStillRolled(t *testing.T) {
	foeUp(t, aBrawler, aBrawler).Do("Foe", "attack target:Hero", 6, 5).Want("asking Hero", "says Strike 0", "says d6 (6→0) × d6 (5)")
}

func Test25AlwaysFails(t *testing.T) {
	table := foeUp(t, aBrawler, aBrawler).GM(actions.AddEffect{Target: "Foe", Name: "Frenzy", Stats: "rage=+30"})
	if got := hits(table, ""); got != 35 {
		t.Errorf("a target of 33 hits %d times in 36", got)
	}
}

func TestATestUsesTheScoreAsItStandsNow(t *testing.T) {
	foeUp(t, aBrawler, aBrawler).GM(actions.Adjust{Target: "Foe", Amount: "1", Pool: "rage"}).Do("Foe", "attack target:Hero", 1, 3).Want("says miss")
}

func TestUnskilledIsScoreLess1AndWeakScoreLess2(t *testing.T) {
	table := heroUp(t, aShooter+" rage=4", aBrawler)
	table.Fork().Do("Hero", "attack target:Foe with:strike", 5, 5).Want("says vs target 3", "says 4 Rage − 1 Unskilled")
	table.Fork().Do("Hero", "attack target:Foe with:strike bonus:-1", 5, 5).Want("says vs target 2", "says 4 Rage − 2 Weak *(declared)*")
}

func TestShiftsStopAtWeakAndAt5(t *testing.T) {
	table := heroUp(t, aBrawler+" rage=4", aBrawler)
	table.Fork().Do("Hero", "attack target:Foe bonus:-9", 5, 5).Want("says vs target 2")
	table.Fork().Do("Hero", "attack target:Foe bonus:+9", 5, 5).Want("says vs target 20")
}

func TestBonusMustBeAWholeNumber(t *testing.T) {
	heroUp(t, aBrawler, aBrawler).Refuse("Hero", "attack target:Foe bonus:1d4", "whole number").Refuse("Hero", "attack target:Foe bonus:0.5", "bonus")
}

func TestATargetBelowZeroIsOneDieSucceedingOnZero(t *testing.T) {
	table := foeUp(t, aBrawler, aShooter+" rage=1")
	table.Fork().Do("Foe", "attack target:Hero with:strike bonus:-1", 6).Want("asking Hero")
	table.Fork().Do("Foe", "attack target:Hero with:strike bonus:-1", 1).Want("says miss")
}

func TestTheChanceOnEachButtonIsThatOfTheResolution(t *testing.T) {
	for _, hero := range []string{aBrawler + " rage=1 precog=1 grace=4", aShooter + " advances=9", aMentalist + " advances=20 precog=4"} {
		for _, st := range styles {
			table := struck(t, hero, "with:"+st.attack)
			for _, o := range view.NewPrompt(table.Fight, table.Public()).Options[:4] {
				got := outOf36(func(a, b int) bool {
					return strings.Contains(table.Fork().Apply("Hero", play.TypedDeed{Verb: o.Verb, Args: o.Args}, a, b).Text(), "→ success")
				})
				if math.Abs(o.Chance-float64(got)/36) > 1e-9 {
					t.Errorf("%s: %q succeeds %d times in 36", hero, o.Label, got)
				}
			}
		}
	}
}

func TestTheWeakestDefenseStillRollsTwoDice(t *testing.T) {
	table := struck(t, aShooter, "with:strike").GM(actions.AddEffect{Target: "Hero", Name: "Calm", Stats: "rage=-3"})
	if got := buttons(table, table.Public())[0]; got != "Parry 31%" {
		t.Errorf("the button is %q", got)
	}
	table.Fork().Do("Hero", "parry", 1, 1).Want("says → failure")
	table.Do("Hero", "parry", 5, 6).Want("says → success")
}

func TestTheGMsTargetsAndChancesAreVeiled(t *testing.T) {
	table := heroUp(t, aBrawler, aBrawler+" rage=4").Order("Foe", state.AskFirst).Do("Hero", "attack target:Foe", 6, 6)
	if public, own := buttons(table, table.Public())[0], buttons(table, table.Viewer(gm))[0]; public != "Parry" || own != "Parry 53%" {
		t.Errorf("the players see %q and the GM %q", public, own)
	}
	table.Fork().Do("Foe", "parry", 1, 1).Want("says a concealed number", "omits 4")
	table.Set("foe-health", "exact").Do("Foe", "parry", 1, 1).Want("says vs target 4")
}
