package rules_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/rulestest"
)

func TestAChangeOfNameAndSideKeepsTheTurnAndIsUndone(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).GM(rules.Alter{Target: "Orc", Name: "Grak", Side: "traitors"})
		f.Want("says Orc is now called Grak.", "says Grak goes over to traitors.", "up Aria")
		f.Do("Aria", "wait").Do("Bram", "wait").Want("up Grak").Do("Grak", "wait").Want("round 2", "up Aria")
		f.Undo(f.Table.History.Undoable()[3])
		if c := f.Who("Orc"); c.Side != rules.Foes || c.Formerly != nil {
			t.Errorf("after the undo it is %+v", c)
		}
	})
}

func TestANewNameOrSideObeysTheRulesOfEntering(t *testing.T) {
	f := inTAR.start(t).Foe("Imp", inTAR.stats).GM(rules.Remove{Target: "Imp"})
	for want, a := range map[string]rules.Alter{
		"Say what changes":   {Target: "Orc"},
		"change nothing":     {Target: "Orc", Name: "Orc", Side: "FOES"},
		"“aria” is taken":    {Target: "Orc", Name: "aria"},
		"“Imp” is taken":     {Target: "Orc", Name: "Imp"},
		"a side's name":      {Target: "Orc", Name: "Allies"},
		"closing *":          {Target: "Orc", Name: "A*"},
		"a name may have":    {Target: "Orc", Name: strings.Repeat("a", 33)},
		"a combatant's name": {Target: "Orc", Side: "Bram"},
		"names several":      {Target: "Aria, Bram", Name: "Twin"},
	} {
		f.Deny(gm, a, want)
	}
	f.GM(rules.Alter{Target: "Orc", Name: "ORC"}).Want("says now called ORC")
}

func TestChangingSidesGivesNoSecondTurnInTAR(t *testing.T) {
	f := inTAR.start(t).Do("Aria", "wait").GM(rules.Alter{Target: "Aria", Side: "foes"}).Do("Bram", "wait").Want("up Orc")
	f.Do("Orc", "wait").Want("round 2", "up Bram").GM(rules.Alter{Target: "Bram", Side: "foes"}).Want("up Aria, Bram, Orc", "says Only one side")
}

func TestAlchemysSneakRoundGoesWithTheSide(t *testing.T) {
	g := inAlchemy
	f := rulestest.New(t, g.System).Hero("Aria", g.stats).Hero("Bram", g.stats).Foe("Orc", g.stats).Foe("Imp", g.stats).Start("party", 9, 8, 7, 6)
	f.GM(rules.Alter{Target: "Bram", Side: "foes"}).GM(rules.Alter{Target: "Imp", Side: "party"})
	f.Do("Aria", "wait").Want("round 0", "up Imp").Do("Imp", "wait").Want("round 1")
}

func TestAPlanAgainstANewAllyIsDropped(t *testing.T) {
	f := inAlchemy.start(t).Apply("Bram", rules.Act{Verb: rules.Attack, Args: rules.Args{rules.Target: "Orc"}, Repeat: true})
	f.GM(rules.Alter{Target: "Orc", Side: "allies"}).Want("says planned against Orc is dropped", "pings Bram").Do("Aria", "wait").Want("up Bram")
}

func TestAQuestionOutlastsAChange(t *testing.T) {
	f := asked(t)
	f.GM(rules.Alter{Target: f.Awaited()[0].Name, Name: "Mask", Side: "foes"}).Want("asking Mask")
}

func TestASecretCombatantIsChangedInSecret(t *testing.T) {
	f := inTAR.start(t)
	f.GM(inTAR.secret(f, "Shade")).GM(rules.Alter{Target: "Shade", Name: "Wraith", Side: "party"})
	if !f.Last.Discreet || f.Last.Resolution.Shows(f.Public()) {
		t.Errorf("the table reads:\n%s", f.Text())
	}
}
