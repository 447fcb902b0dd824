package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

func awaits(t *testing.T, f *rulestest.Table, want ...string) {
	t.Helper()
	var got []string
	for _, c := range f.Awaited() {
		got = append(got, c.Name)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%v are awaited, want %v, after:\n%s", got, want, f.Text())
	}
}

// silent checks that the table saw nothing of the last action.
func silent(t *testing.T, f *rulestest.Table) *rulestest.Table {
	t.Helper()
	if f.Last.Resolution != nil || !f.Last.Private {
		t.Fatalf("the table saw:\n%s", f.Text())
	}
	return f
}

func TestEveryoneDeclaresInAnyOrderAndTheRoundRunsInItsOwn(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).Want("pings Aria", "pings Bram", "pings gm", "up nobody")
		silent(t, f.Do("Orc", `wait say:"It snarls."`)).Want("says Declared for Orc: /wait")
		silent(t, f.Do("Bram", "wait"))
		awaits(t, f, "Aria")
		f.Do("Aria", `attack target:Orc say:"She swings."`, g.Miss...).Want("round 2", "answered privately", "pings Aria", "pings Bram", "pings gm")
		inOrder(t, f.Text(), "Round 1 is played", "Aria attacks Orc", "She swings.", "Bram waits", "Orc waits", "It snarls.", "Round 2")
		awaits(t, f.Undo(0).Want("round 1", "pings gm"))
	})
}

func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("want %q in its place in:\n%s", part, text)
		}
	}
}

func TestTheGMsToolsWorkMeanwhileAndPingNobodyAgain(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).Do("Aria", "wait").GM(enginetest.Effect("Orc", "Angry", "", 0)).Want("says Bram, Orc")
		if pings := slices.Concat(f.Last.Resolution.Pings, view.NewPrompt(f.Fight, f.Public()).Pings); len(pings) > 0 {
			t.Errorf("%v are pinged again", pings)
		}
		f.Do("Bram", "wait").GM(actions.Remove{Target: "Orc"}).Want("round 2", "says Aria waits")
	})
}

func TestAnotherActionReplacesADeclarationAndCancelTakesItBack(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).Do("Aria", `attack target:Orc say:"First thoughts."`).Do("Aria", "wait")
		enginetest.Contains(t, rulestest.Plain(view.Status(f.Fight, f.Viewer("Aria"))), "First thoughts.", "Declared: /wait")
		awaits(t, f.Fork().Do("Aria", "cancel what:queue"), "Aria", "Bram", "Orc")
		f.Do("Bram", "wait").Do("Orc", "wait").Want("says Aria waits", "omits attacks")
	})
}

func TestAStepThatLeavesTheActionUnspentAddsToADeclaration(t *testing.T) {
	xel := enginetest.InXel.Together(t).Do("Aria", "stance kind:defensive").Want("says not all yet")
	awaits(t, xel, "Aria", "Bram", "Orc")
	xel.Do("Aria", "wait").Do("Bram", "wait").Do("Bram", "stance kind:defensive").Do("Orc", "wait").Want("Aria is defensive", "Bram is defensive")

	tar := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "", "ability Aim: free=1 dex=+2", "item Salve: free=1 str=+2").Foe("Orc", "").Set("pace", "together").Start("party")
	tar.Fork().Do("Aria", "use what:Aim").Do("Orc", "wait").Want("round 1").Do("Aria", "wait").Want("round 2", "Aria dex 12")
	tar.Do("Aria", "wait").Do("Aria", "use what:Salve").Do("Orc", "wait").Want("round 2", "Aria str 12")

	enginetest.Lay(enginetest.InXceptional.Together(t), "A.B.O").Do("Aria", "move to:B1").Do("Aria", "wait").Do("Bram", "wait").Do("Orc", "wait").Want("Aria at B1", "round 2")
}

func TestOneAttackIsMadeInEachSlot(t *testing.T) {
	f := enginetest.Slots(t).Do("Aria", `attack target:Imp say:"Once."`, 20, 1, 1, 20, 2).Want("Imp hp 27", "round 2")
	if n := strings.Count(f.Text(), "Once."); n != 1 {
		t.Errorf("the narration stands %d times", n)
	}
}

func TestQueuedStepsComeBeforeTheActionThatCompletesThem(t *testing.T) {
	f := enginetest.Slots(t, "weapon Axe: damage=1d6", "weapon Maul: damage=1d12").Do("Aria", "equip what:Maul queue:True").Want("round 1")
	f.Do("Aria", "attack target:Imp with:Maul", 20, 12, 1).Want("Imp hp 18", "round 2")
}

func TestADeclaredAttackClosesInFirst(t *testing.T) {
	enginetest.Lay(enginetest.Slots(t), "A.#......I", "..#.......", ".........O").Do("Aria", `attack target:Imp say:"Charge!"`, 20, 3).Want("Imp hp 27", "says Charge!")
	enginetest.Lay(enginetest.InTAR.Together(t), "A.........O", "B..........").Do("Aria", "attack target:Orc").Do("Bram, Orc", "wait").Want("Aria at G1", "round 2")
	enginetest.Lay(enginetest.InXceptional.Together(t), "A...O", "B....").Do("Aria", "attack target:Orc").Do("Bram, Orc", "wait", 5, 5).Want("Aria at D1", "says Aria attacks Orc")
}

func TestADeclaredMoveGoesOnUntilItArrives(t *testing.T) {
	enginetest.Lay(enginetest.Slots(t), "A..................", "OI.................").Do("Aria", "move to:R1").Want("Aria at R1", "round 2")
}

func TestTheActionFollowsAMoveThatFallsShort(t *testing.T) {
	f := enginetest.Lay(enginetest.InXceptional.Together(t), "A.........", "B........O").Do("Aria", "move to:J1").Do("Aria", "wait")
	f.Do("Bram, Orc", "wait").Want("Aria at F1", "says Aria waits", "omits tactics")
}

func TestOneWhoHasArrivedStaysAndStrikesWhatIsInReach(t *testing.T) {
	enginetest.Lay(enginetest.Slots(t), "A........O", ".........I").Do("Aria", "move to:B2").Want("Aria at B2", "round 2", "omits tactics")
	enginetest.Lay(enginetest.Slots(t), "A..I", "...O").Do("Aria", "move to:C1", 1, 1).Want("Aria at C1", "says Aria attacks")
}

func TestOneWhoHasYieldedGroundDoesNotChargeBack(t *testing.T) {
	enginetest.Lay(enginetest.Slots(t), "...A.....O", ".........I").Do("Aria", "yield-ground to:B1").Want("Aria at B1", "round 2")
}

func TestNarrationWaitsForADeedThatFollowsItsMove(t *testing.T) {
	f := enginetest.Lay(enginetest.InXceptional.Together(t), "A...O", "B....").Do("Aria", `attack target:Orc say:"Hup!"`).Do("Bram, Orc", "wait", 5, 5)
	inOrder(t, f.Text(), "Aria moves", "Aria attacks Orc", "Hup!")
}

func TestARoundSaysNothingTwice(t *testing.T) {
	for text, f := range map[string]*rulestest.Table{
		"Aria waits":       enginetest.Slots(t).Do("Aria", "wait"),
		"declared nothing": enginetest.Slots(t).GM(play.PlayRound{}),
		"line 1":           enginetest.Slots(t).Apply("Aria", actions.SetTactics{Rules: "attack Imp"}).GM(play.PlayRound{}, 1, 1, 1),
		"falls to tactics": enginetest.Lay(enginetest.Slots(t), "A#O", "##I").Do("Aria", "attack target:Imp"),
	} {
		if n := strings.Count(f.Text(), text); n != 1 {
			t.Errorf("%q stands %d times in:\n%s", text, n, f.Text())
		}
		f.Want("omits /move")
	}
}

func TestARoundEndsWithTheMapThoughNobodyMoved(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		if !enginetest.Lay(g.Together(t), "A.B.O").Do("Aria, Bram, Orc", "wait").Last.Resolution.Mapped {
			t.Error("there is no map")
		}
	})
}

func TestUndoingOneOfTheGMsToolsKeepsTheDeclarations(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).Do("Aria", `wait say:"Still here."`).GM(enginetest.Effect("Orc", "Angry", "", 0)).GM(play.SkipTurn{Target: "Bram"})
		awaits(t, f.Undo(0).Undo(0).Want("omits dropped"), "Bram", "Orc")
		f.Do("Bram, Orc", "wait").Want("round 2", "says Still here.")
	})
}

func TestTheGMIsTimedOutOnlyWhereRulesWereSet(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		for _, f := range []*rulestest.Table{g.Together(t).Do("Aria, Bram", "wait"), enginetest.Turns(g.Start(t), "Aria", "Bram")} {
			f.GM(enginetest.Daily).Fork().Pass(100 * time.Hour).Want("round 1")
			f.GM(actions.SetTactics{As: "Orc", Rules: "wait"}).Pass(24*time.Hour).Want("round 2", "says line 1: wait")
		}
	})
}

func TestSameAgainKeepsAWordForItsTarget(t *testing.T) {
	f := enginetest.Slots(t).Do("Aria", "attack target:strongest", 1, 1, 1)
	if act, legal := play.Again(f.Fight, f.Awaited()[0]); !legal || act.Args[rules.Target] != "strongest" {
		t.Errorf("got %v, legal %t", act, legal)
	}
}

func TestAnAttackOnSomeoneFallenOrGoneGoesToTheNearestOfTheirSide(t *testing.T) {
	enginetest.Slots(t).Do("Aria", "attack target:Orc", 20, 4, 20, 1, 1).Want("Orc is down", "Imp hp 29", "says nearest enemy")
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).Do("Aria", "attack target:Orc")
		f.Fork().GM(actions.Remove{Target: "Orc"}).Do("Bram", "wait").Want("round 2", "omits attacks")
		f.GM(g.Adding(f, "Imp"), g.Late(1)...).GM(actions.Remove{Target: "Orc"})
		f.Do("Bram, Imp", "wait", g.Miss...).Want("says Aria attacks Imp")
	})
}

func TestWhatHasBecomeIllegalFallsToTacticsAndThePostSaysSo(t *testing.T) {
	f := rulestest.New(t, enginetest.InAlchemy.System).Hero("Aria", "", "item Charm: dex=+1").Hero("Bram", "").Foe("Orc", "").Set("pace", "together").Start("", 5, 4, 2)
	f.Do("Aria", `use what:Charm target:Bram say:"Take this."`).Do("Orc", "wait")
	if err := f.Try(rulestest.GM, actions.Remove{Target: "Bram"}, dice.Seeded(1)); err != nil {
		t.Fatal(err)
	}
	f.Want("says Aria's declared /use Charm falls to tactics", "says By default tactics", "omits Take this.", "says handed back in /status", "round 2")
	enginetest.Contains(t, rulestest.Plain(view.Status(f.Fight, f.Viewer("Aria"))), "Take this.")
}

func TestWhatIsSureToBeIllegalIsNotDeclared(t *testing.T) {
	f := enginetest.Lay(enginetest.Slots(t, "item Salve: heal=1 uses=0"), "A#OI")
	f.Refuse("Aria", "use what:Salve", "no uses").Refuse("Aria", "move to:B1", "wall").Refuse("Aria", "attack target:Aria", "itself").Refuse("Aria", "dodge", "none is waiting")
}

func TestTheGMOrTheDeadlinePlaysTheRoundWithoutThoseWhoAreLate(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).GM(play.SetTimers{Timers: state.Timers{Turn: "24h"}}).Do("Aria", "wait").Do("Orc", "wait")
		f.Fork().GM(play.PlayRound{}).Want("round 2", "says Bram has declared nothing, and is skipped")
		f.Fork().GM(play.SkipTurn{Target: "Bram"}).Want("round 2", "says Aria waits")
		f.Pass(12*time.Hour).Want("pings Bram", "round 1")
		if slices.Contains(f.Last.Resolution.Pings, "Aria") {
			t.Error("Aria has declared, and needs no reminder")
		}
		f.Pass(12*time.Hour).Want("round 2", "says Time is up for Bram", "says Aria waits")
	})
}

func TestARoundWithAnActWaitsForTheGM(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).GM(play.SetTimers{Timers: state.Timers{Turn: "24h"}}).Do("Aria", `act say:"She cuts the rope."`).Do("Orc", "wait")
		f.Fork().Pass(100*time.Hour).Want("round 1", "pings gm", "says to rule on")
		f.Do("Bram", "wait").Want("round 1", "pings gm", "omits rope")
		enginetest.Contains(t, rulestest.Plain(view.Status(f.Fight, f.Viewer(rulestest.GM))), "Aria: /act", "She cuts the rope.")
		enginetest.Contains(t, rulestest.Plain(view.Status(f.Fight, f.Viewer("Bram"))), "!rope")
		f.GM(play.PlayRound{}).Want("round 2", "says She cuts the rope.")
	})
}

func TestAnActLeavesAFightersOtherSlotsUnused(t *testing.T) {
	enginetest.Slots(t).Do("Aria", "act").GM(play.PlayRound{}).Want("round 2", "omits attacks")
}

func TestAPlayerDefendsAsAutoUnlessTheyOrTheirTableChoseAsk(t *testing.T) {
	declared := func(f *rulestest.Table) *rulestest.Table {
		return f.Do("Aria", "attack target:Bram").Do("Bram", `wait say:"Later."`)
	}
	declared(enginetest.InXel.Together(t)).Do("Orc", "wait", 15, 20).Want("says stopped", "round 2")
	for _, f := range []*rulestest.Table{enginetest.InXel.Together(t).Order("Bram", state.AskFirst), enginetest.InXel.Together(t).Set("defenses", "ask")} {
		declared(f).Do("Orc", "wait", 15).Want("asking Bram", "pings Bram", "says Aria attacks Bram", "omits Later.")
		f.Do("Bram", "take-hit", 2).Want("round 2", "says Later.", "says Orc waits")
		f.Undo(0).Want("asking Bram").Do("Bram", "take-hit", 3).Want("round 2", "Bram hp 27", "says Orc waits")
	}
}

func TestThePaceCanBeSwitchedBetweenRounds(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(g.Start(t), "Aria", "Bram", "Orc").Set("pace", "together").Want("pings Bram")
		awaits(t, f, "Aria", "Bram", "Orc")
		f.Do("Bram", "wait").Set("pace", "turns").Want("up Aria").Do("Aria", "wait").Want("says Bram waits", "up Orc")
		awaits(t, f.Set("pace", "together"), "Orc")
		f.Do("Orc", "wait").Want("round 3")
	})
}

func TestNobodyIsAwaitedWhoHasNoTurn(t *testing.T) {
	awaits(t, enginetest.InXel.Seat(t).Set("pace", "together").Start("foes", 2), "Orc")
	awaits(t, enginetest.InAlchemy.Seat(t).Set("pace", "together").Start("foes", 5, 4, 2), "Orc")
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).GM(g.Fell("Bram")).Apply("Aria", enginetest.Away("", true))
		awaits(t, f, "Orc")
		awaits(t, f.GM(g.Heal("Bram")).Want("pings Bram"), "Bram", "Orc")
	})
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "", "spell Prayer: heal=1 time=2").Foe("Orc", "").Set("pace", "together").Start("party")
	awaits(t, f.Do("Aria", "cast spell:Prayer").Do("Orc", "wait"), "Orc")
	awaits(t, f.Do("Orc", "wait").Want("round 3"), "Aria", "Orc")
}

func TestARepeatedAttackIsADeclarationForEachRound(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t).Do("Aria", "attack target:Orc repeat:True").Do("Bram, Orc", "wait", g.Miss...)
		awaits(t, f, "Bram", "Orc")
		f.Do("Bram, Orc", "wait", g.Miss...).Want("round 3", "says Aria attacks Orc")
	})
}

func TestARoundDoesNotWaitForASecretCombatant(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Together(t)
		f.GM(g.Secret(f, "Lurker"), g.Late(1)...).Do("Orc", "wait").Do("Aria", "wait").Do("Bram", "wait").Want("round 2", "omits the GM", "omits Lurker")
		enginetest.Contains(t, rulestest.Plain(view.Tracker(f.Fight)), "!Lurker")
		f.Do("Lurker", "attack target:Aria").Do("Orc", "wait").Do("Aria", "wait").Do("Bram", "wait", g.Miss...).Want("says Lurker appears")
	})
}

func TestADeclarationThatFailsIsToldWithoutItsHint(t *testing.T) {
	f := enginetest.Lay(enginetest.Slots(t), "A#O", "##I").Do("Aria", "attack target:Imp")
	f.Want("says falls to tactics", "says reaches only the neighboring squares.", "omits /move")
}

func TestAPlanMarksOnlyItsRepeatedAttack(t *testing.T) {
	f := rulestest.New(t, enginetest.InFifth.System).Hero("Aria", "attacks=2").Foe("Orc", "").Set("pace", "together").Start("", 20, 1)
	f.Do("Aria", "attack target:Orc repeat:true").Do("Aria", "attack target:Orc queue:true").Want("says : /attack Orc, then /attack Orc on every turn.")
}

func TestDeclaredHealingThatDoesMoreIsUsedOnTheUnhurt(t *testing.T) {
	for _, c := range []struct {
		game       enginetest.Game
		more, want string
	}{{enginetest.InTAR, "", "says wasted"}, {enginetest.InTAR, "restore=5", "omits wasted"}, {enginetest.InFifth, "temp=5", "Aria temp 5"}} {
		f := rulestest.New(t, c.game.System).Hero("Aria", "", "item Tonic: heal=5 uses=1 "+c.more).Foe("Orc", "").Set("pace", "together")
		f.GM(actions.SetTactics{As: "Aria", Rules: "wait"}).SetUp(rulestest.GM, play.Start{}, dice.Seeded(1))
		f.Do("Aria", "use what:Tonic").SetUp(rulestest.GM, play.PlayRound{}, dice.Seeded(1))
		f.Want(c.want)
	}
}
