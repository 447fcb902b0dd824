package rules_test

import (
	"testing"

	"riposte/rules"
)

func TestJoiningAfterTheStartNeedsAdmission(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t)
		knock := f.Apply("Cara", g.join(f, "Cara")).Want("pings gm").Refuse("Aria", "attack target:Cara", "not in the fight yet").Last.Resolution.Knock
		f.Fork().GM(rules.Admit{Knock: knock, Decline: true}).Deny(gm, rules.Admit{Knock: knock}, "settled")
		admit(f, g.late(1)...).Want("says Cara joins party", "pings Cara").Deny(gm, rules.Admit{Knock: knock}, "settled")
		f.Deny("Cara", g.join(f, "Cara"), "already")
	})
}

func TestANewcomerActsInTheSlotsThatHaveNotPassed(t *testing.T) {
	each(t, orderedGames, func(t *testing.T, g game) {
		f := turns(g.start(t), "Aria")
		f.Apply("Cara", g.join(f, "Cara"))
		turns(admit(f.Fork(), 3), "Bram", "Cara", "Orc").Want("round 2")
		turns(admit(f, 5), "Bram", "Orc", "Aria", "Cara")
	})
}

func TestNewcomersEnterInTheOrderTheyAreAdmitted(t *testing.T) {
	f := inAlchemy.start(t)
	cara := f.Apply("Cara", inAlchemy.join(f, "Cara")).Last.Resolution.Knock
	admit(f.Apply("Dara", inAlchemy.join(f, "Dara")), 1).GM(rules.Admit{Knock: cara}, 1)
	turns(f, "Aria", "Bram", "Orc", "Dara", "Cara")
}

func TestWhoeverRejoinsComesBackAsTheyWere(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := turns(g.start(t), "Aria", "Bram").GM(rules.SetStats{Target: "Bram", Stats: g.vital + "=2/4"}).GM(effect("Bram", "Sore", "", 0))
		admit(f.Apply("Bram", rules.Leave{}).Apply("Bram", g.join(f, "Bram"))).Want("Bram "+g.vital+" 2", "Bram is Sore", "says joins allies")
		turns(f, "Orc", "Aria", "Bram")
	})
}

func TestARequestToJoinIsJudgedWhenItIsAnswered(t *testing.T) {
	f := inTAR.start(t).Apply("Bram", rules.Leave{})
	knock := rules.Admit{Knock: f.Apply("Bram", inTAR.join(f, "Bram")).Last.Resolution.Knock}
	f.Undo(0).Deny(gm, knock, "already")
	f.GM(rules.Adjust{Target: "Bram", Amount: "9"}).Apply("Bram", rules.Leave{}).GM(knock).Want("Bram hp 41")
}

func TestAFurtherOneTakesANumberNeverYetUsed(t *testing.T) {
	f := inTAR.seat(t)
	f.GM(inTAR.several(f, "Rat", 3)).Want("says Rat 1–3").GM(rules.Remove{Target: "Rat 3"})
	f.GM(inTAR.add(f, "rat")).Want("says rat 4").Undo(0).GM(inTAR.add(f, "Rat")).Want("says Rat 5")
	f.GM(inTAR.add(f, "Imp 1")).GM(rules.Remove{Target: "Imp 1"}).GM(inTAR.several(f, "Imp", 2)).Want("says Imp 2 and Imp 3")
}

func TestAFightHoldsAHundred(t *testing.T) {
	f := inTAR.seat(t)
	f.Deny(gm, inTAR.several(f, "Rat", 98), "100").Deny(gm, inTAR.several(f, "Rat", 1<<62), "100").Deny(gm, inTAR.several(f, "Rat", 0), "at least 1")
	f.GM(inTAR.several(f, "Rat", 97)).Deny("Cara", inTAR.join(f, "Cara"), "100")
}

func TestAPlayerActsForTheirOwnAndTheGMForAny(t *testing.T) {
	f, wait := inTAR.start(t), rules.Act{Verb: rules.Wait}
	f.Deny("Bram", rules.Act{Verb: rules.Wait, As: "Aria"}, "not yours").Deny("Cara", wait, "/join").Deny(gm, wait, "Orc is not up")
	f.GM(rules.Control{Target: "Orc", User: "Bram"}).Deny("Bram", wait, "Bram, Orc")
	f.GM(rules.Act{Verb: rules.Wait, As: "Aria"}).Apply("Bram", wait).Want("up Orc", "pings Bram").Apply("Bram", wait).Want("round 2")
}

func TestASecretNamesakeTakesTheNumber(t *testing.T) {
	f := inTAR.seat(t)
	f.GM(inTAR.secret(f, "Cara")).Apply("Cara", inTAR.join(f, "Cara")).Want("says Cara joins", "omits Cara 2")
	f.GM(rules.Unveil{Target: "Cara 2"}).Want("says Cara 2")
}

func TestANewcomerMissesWhatHasGoneByWhoeverIsPutFirst(t *testing.T) {
	each(t, orderedGames, func(t *testing.T, g game) {
		f := turns(g.seat(t).Start("", 5, 3, 2), "Aria", "Bram").GM(rules.SetInitiative{Target: "Orc", Value: "30"})
		turns(f.GM(g.add(f, "Imp"), 4), "Orc").Want("round 2")
	})
}
