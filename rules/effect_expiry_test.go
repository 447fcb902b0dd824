package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

// beastOf names a built-in for a test to summon.
func beastOf(sys *rules.System) string {
	if sys.ID == enginetest.InAlchemy.ID {
		return "Hound"
	}
	return "Wolf"
}

// reshuffled plays a fight in each game that has powers, at each pace and with many dice. The order is rolled again
// each round wherever the game allows. Aria uses a power at her first turn, and everyone waits from then on.
func reshuffled(t *testing.T, power, deed string, check func(t *testing.T, f *rulestest.Table)) {
	severalActions := enginetest.InXel
	severalActions.Stats = "actions=3"
	enginetest.Each(t, []enginetest.Game{enginetest.InTAR, enginetest.InXel, severalActions, enginetest.InAlchemy, enginetest.InFifth}, func(t *testing.T, g enginetest.Game) {
		for _, pace := range []string{"turns", "together"} {
			for seed := range uint64(12) {
				f, src := rulestest.New(t, g.System), dice.Seeded(seed)
				f.Hero("Aria", g.Stats, "ability Rite: "+strings.ReplaceAll(power, "BEAST", beastOf(g.System))).Foe("Orc", g.Stats).Set("pace", pace)
				if g.ID == enginetest.InAlchemy.ID {
					f.Set("reroll", "on")
				}
				err := f.Try(rulestest.GM, play.Start{}, src)
				for used := false; err == nil && f.State.Round < 6; {
					c, line := f.Awaited()[0], "wait"
					if c.Name == "Aria" && !used {
						used, line = true, deed
					}
					by, act := f.Act(c.Name, line)
					err = f.Try(by, act, src)
				}
				if err != nil {
					t.Fatal(err)
				}
				check(t, f)
				if t.Failed() {
					t.Fatalf("at the pace %s with the seed %d:\n%s", pace, seed, enginetest.StoryOf(f, f.Viewer(rulestest.GM)).Markdown)
				}
			}
		}
	})
}

// told lists the text of every event so far.
func told(f *rulestest.Table) (texts []string) {
	for _, r := range f.Log {
		for _, e := range r.Events {
			texts = append(texts, e.Text)
		}
	}
	return texts
}

func TestASummonsActsInExactlyItsRounds(t *testing.T) {
	for rounds := 1; rounds <= 3; rounds++ {
		t.Run(fmt.Sprint(rounds), func(t *testing.T) {
			reshuffled(t, fmt.Sprintf("summon=BEAST rounds=%d", rounds), "use what:Rite", func(t *testing.T, f *rulestest.Table) {
				acted, round, beast := map[string]bool{}, "", beastOf(f.System)
				for _, text := range told(f) {
					if strings.HasPrefix(text, "Round ") && len(strings.Fields(text)) == 2 {
						round = text
					} else if strings.HasPrefix(text, beast+" ") && !strings.Contains(text, " joins ") && !strings.Contains(text, "now leaves") {
						acted[round] = true
					}
				}
				if len(acted) != rounds || len(f.State.Combatants) != 2 {
					t.Errorf("it acted in %v, and %d are left", acted, len(f.State.Combatants))
				}
			})
		})
	}
}

func TestACurseLastsUntilItsBearerHasHadATurn(t *testing.T) {
	reshuffled(t, "effect=Cursed rounds=1", "use what:Rite target:Orc", func(t *testing.T, f *rulestest.Table) {
		texts := told(f)
		from, to := slices.Index(texts, "Orc has Cursed for 1 round."), slices.Index(texts, "Cursed ends on Orc.")
		if from < 0 || to < from || !slices.ContainsFunc(texts[from+1:to], func(text string) bool { return strings.HasPrefix(text, "Orc ") }) {
			t.Error("the Orc had no turn under it")
		}
	})
}

// cursedLate is a fight in which the Orc has had its turn, and Aria is about to end the round.
func cursedLate(t *testing.T, g enginetest.Game) *rulestest.Table {
	t.Helper()
	f := rulestest.New(t, g.System).Hero("Aria", g.Stats, "ability Curse: effect=Cursed rounds=1").Hero("Bram", g.Stats).Foe("Orc", g.Stats)
	return f.Start("", 5, 1, 9).Do("Orc", "wait")
}

func TestACurseThatWaitsEndsWithItsBearersTurn(t *testing.T) {
	cursedLate(t, enginetest.InXel).Do("Aria", "use what:Curse target:Orc").Do("Bram", "wait", 9, 1, 5).
		Do("Aria", "wait").Want("up Orc", "Orc is Cursed").Do("Orc", "wait").Want("up Bram", "Orc is not Cursed")
	cursedLate(t, enginetest.InFifth).Do("Aria", "use what:Curse target:Orc").GM(play.NextRound{Reroll: true}, 9, 1, 5).
		Do("Aria", "wait").Want("up Orc", "Orc is Cursed").Do("Orc", "wait").Want("up Bram", "Orc is not Cursed")
}

func TestACurseOutlastsAnOrderThatTheGMChanges(t *testing.T) {
	cursedLate(t, enginetest.InAlchemy).Do("Aria", "use what:Curse target:Orc").GM(play.SetInitiative{Target: "Orc", Value: "3"}).Do("Bram", "wait").
		Do("Aria", "wait").Want("up Orc", "Orc is Cursed").Do("Orc", "wait").Want("Orc is not Cursed")
}

func TestARiderWaitsForItsBearerAfterADefense(t *testing.T) {
	f := rulestest.New(t, enginetest.InXel.System).Hero("Aria", "actions=1", "weapon Whip: damage=1 effect=Cursed rounds=1").Foe("Orc", "actions=2").Order("Orc", state.AskFirst)
	f.Start("", 6, 9).Do("Orc", "wait").Do("Aria", "attack target:Orc", 15).Do("Orc", "dodge", 1, 9, 1).
		Want("round 2", "up Aria", "Orc is Cursed").Do("Aria", "wait").Want("up Orc", "Orc is Cursed")
}

func TestTheGMsEffectAndOnesOwnKeepTheirPlace(t *testing.T) {
	cursedLate(t, enginetest.InXel).GM(enginetest.Effect("Orc", "Slow", "", 1)).Do("Aria", "use what:Curse").Do("Bram", "wait", 9, 1, 5).
		Want("up Aria", "Orc is not Slow", "Aria is not Cursed")
}

func TestSummonsThatHaveLeftDoNotGrowTheFight(t *testing.T) {
	enginetest.Each(t, []enginetest.Game{enginetest.InTAR, enginetest.InXel, enginetest.InAlchemy, enginetest.InFifth}, func(t *testing.T, g enginetest.Game) {
		early, late := afterSummons(t, g, 4), afterSummons(t, g, 16)
		if len(late.State.Left) != 1 || len(late.Table.Orders) > 31 || len(late.State.Game) > 2*len(early.State.Game) {
			t.Errorf("it keeps %d departures, %d orders and %s", len(late.State.Left), len(late.Table.Orders), late.State.Game)
		}
	})
}

func TestTheSummaryGivesSummonsOfAKindOneLine(t *testing.T) {
	f := duelTAR(t, "ability Call: summon=Wolf rounds=1")
	for range 3 {
		f.Do("Ilsa", "use what:Call").GM(actions.Adjust{Target: "Wolf", Amount: "2"}).GM(play.NextRound{})
	}
	f.GM(actions.End{})
	summary := enginetest.StoryOf(f, f.Public()).Summary.Embed.Description
	enginetest.Contains(t, summary, "**Wolf** × 3 dealt 0 and took 6; summoned, and left the fight")
	if n := strings.Count(summary, "Wolf"); n != 1 {
		t.Errorf("the wolves are named %d times in\n%s", n, summary)
	}
}

func TestUndoBringsASummonsBackWithItsOrders(t *testing.T) {
	f := duelTAR(t, "ability Call: summon=Wolf rounds=1").GM(actions.SetTactics{As: "Ilsa", Rules: "use Call"})
	if err := f.Try(rulestest.GM, actions.SetTactics{As: "Ilsa", Auto: new(true)}, dice.Seeded(1)); err != nil {
		t.Fatal(err)
	}
	wolf := f.Who("Wolf").ID
	if !f.Fork().GM(actions.Remove{Target: "Wolf"}).Undo(0).Table.Orders[wolf].Auto {
		t.Error("it is no longer on auto")
	}
	if f.GM(actions.SetTactics{As: "Wolf", Auto: new(false)}).GM(actions.Remove{Target: "Wolf"}).Undo(0).Table.Orders[wolf].Auto {
		t.Error("it is on auto again")
	}
}

func TestNobodyDeclaresForASummonsThatLeavesBeforeItsTurn(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "", "ability Call: summon=Wolf rounds=1").Foe("Orc", "").Start("foes")
	f.Do("Orc", "wait").Do("Aria", "use what:Call").Do("Wolf", "wait").Set("pace", "together").Want("round 2")
	if slices.Contains(f.Awaited(), f.Who("Wolf")) {
		t.Error("the round waits for the Wolf")
	}
}

func TestAReactionLastsUntilItsCastersTurnInANewOrder(t *testing.T) {
	f := rulestest.New(t, enginetest.InFifth.System).Hero("Aria", "ac=12", "ability Parry: reaction=1 ac=+5 rounds=1").Foe("Orc", "attacks=2").Order("Aria", state.Auto)
	f.Start("", 9, 1).Do("Aria", "wait").Do("Orc", "attack target:Aria", 11).GM(play.NextRound{Reroll: true}, 1, 9).
		Want("up Orc", "Aria is Parry").Do("Orc", "wait").Want("up Aria", "Aria is not Parry")
}
