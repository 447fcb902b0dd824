package actions_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

func TestJoiningAfterTheStartNeedsAdmission(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t)
		request := f.Apply("Cara", g.Join(f, "Cara")).Want("pings gm").Refuse("Aria", "attack target:Cara", "not in the fight yet").Last.Resolution.JoinRequest
		f.Fork().GM(actions.Admit{Request: request, Decline: true}).Deny(rulestest.GM, actions.Admit{Request: request}, "settled")
		enginetest.Admit(f, g.Late(1)...).Want("says Cara joins party", "pings Cara").Deny(rulestest.GM, actions.Admit{Request: request}, "settled")
		f.Deny("Cara", g.Join(f, "Cara"), "already")
	})
}

func TestANewcomerActsInTheSlotsThatHaveNotPassed(t *testing.T) {
	enginetest.Each(t, enginetest.OrderedGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(g.Start(t), "Aria")
		f.Apply("Cara", g.Join(f, "Cara"))
		enginetest.Turns(enginetest.Admit(f.Fork(), 3), "Bram", "Cara", "Orc").Want("round 2")
		enginetest.Turns(enginetest.Admit(f, 5), "Bram", "Orc", "Aria", "Cara")
	})
}

func TestNewcomersEnterInTheOrderTheyAreAdmitted(t *testing.T) {
	f := enginetest.InAlchemy.Start(t)
	cara := f.Apply("Cara", enginetest.InAlchemy.Join(f, "Cara")).Last.Resolution.JoinRequest
	enginetest.Admit(f.Apply("Dara", enginetest.InAlchemy.Join(f, "Dara")), 1).GM(actions.Admit{Request: cara}, 1)
	enginetest.Turns(f, "Aria", "Bram", "Orc", "Dara", "Cara")
}

func TestWhoeverRejoinsComesBackAsTheyWere(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(g.Start(t), "Aria", "Bram").GM(actions.SetStats{Target: "Bram", Stats: g.Vital + "=2/4"}).GM(enginetest.Effect("Bram", "Sore", "", 0))
		enginetest.Admit(f.Apply("Bram", actions.Leave{}).Apply("Bram", g.Join(f, "Bram"))).Want("Bram "+g.Vital+" 2", "Bram is Sore", "says joins allies")
		enginetest.Turns(f, "Orc", "Aria", "Bram")
	})
}

func TestARequestToJoinIsJudgedWhenItIsAnswered(t *testing.T) {
	f := enginetest.InTAR.Start(t).Apply("Bram", actions.Leave{})
	request := actions.Admit{Request: f.Apply("Bram", enginetest.InTAR.Join(f, "Bram")).Last.Resolution.JoinRequest}
	f.Undo(0).Deny(rulestest.GM, request, "already")
	f.GM(actions.Adjust{Target: "Bram", Amount: "9"}).Apply("Bram", actions.Leave{}).GM(request).Want("Bram hp 41")
}

func TestAFurtherOneTakesANumberNeverYetUsed(t *testing.T) {
	f := enginetest.InTAR.Seat(t)
	f.GM(enginetest.InTAR.Several(f, "Rat", 3)).Want("says Rat 1–3").GM(actions.Remove{Target: "Rat 3"})
	f.GM(enginetest.InTAR.Adding(f, "rat")).Want("says rat 4").Undo(0).GM(enginetest.InTAR.Adding(f, "Rat")).Want("says Rat 5")
	f.GM(enginetest.InTAR.Adding(f, "Imp 1")).GM(actions.Remove{Target: "Imp 1"}).GM(enginetest.InTAR.Several(f, "Imp", 2)).Want("says Imp 2 and Imp 3")
}

func TestAFightHoldsAHundred(t *testing.T) {
	f := enginetest.InTAR.Seat(t)
	f.Deny(rulestest.GM, enginetest.InTAR.Several(f, "Rat", 98), "100").Deny(rulestest.GM, enginetest.InTAR.Several(f, "Rat", 1<<62), "100").Deny(rulestest.GM, enginetest.InTAR.Several(f, "Rat", 0), "at least 1")
	f.GM(enginetest.InTAR.Several(f, "Rat", 97)).Deny("Cara", enginetest.InTAR.Join(f, "Cara"), "100")
}

func TestAPlayerActsForTheirOwnAndTheGMForAny(t *testing.T) {
	f, wait := enginetest.InTAR.Start(t), play.TypedDeed{Verb: rules.Wait}
	f.Deny("Bram", play.TypedDeed{Verb: rules.Wait, As: "Aria"}, "not yours").Deny("Cara", wait, "/join").Deny(rulestest.GM, wait, "Orc is not up")
	f.GM(actions.Control{Target: "Orc", User: "Bram"}).Deny("Bram", wait, "Bram, Orc")
	f.GM(play.TypedDeed{Verb: rules.Wait, As: "Aria"}).Apply("Bram", wait).Want("up Orc", "pings Bram").Apply("Bram", wait).Want("round 2")
}

func TestASecretNamesakeTakesTheNumber(t *testing.T) {
	f := enginetest.InTAR.Seat(t)
	f.GM(enginetest.InTAR.Secret(f, "Cara")).Apply("Cara", enginetest.InTAR.Join(f, "Cara")).Want("says Cara joins", "omits Cara 2")
	f.GM(actions.Reveal{Target: "Cara 2"}).Want("says Cara 2")
}

func TestANewcomerMissesWhatHasGoneByWhoeverIsPutFirst(t *testing.T) {
	enginetest.Each(t, enginetest.OrderedGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Turns(g.Seat(t).Start("", 5, 3, 2), "Aria", "Bram").GM(play.SetInitiative{Target: "Orc", Value: "30"})
		enginetest.Turns(f.GM(g.Adding(f, "Imp"), 4), "Orc").Want("round 2")
	})
}
