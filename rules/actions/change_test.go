package actions_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func TestAChangeOfNameAndSideKeepsTheTurnAndIsUndone(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).GM(actions.Change{Target: "Orc", Name: "Grak", Side: "traitors"})
		f.Want("says Orc is now called Grak.", "says Grak goes over to traitors.", "up Aria")
		f.Do("Aria", "wait").Do("Bram", "wait").Want("up Grak").Do("Grak", "wait").Want("round 2", "up Aria")
		f.Undo(f.Table.History.Undoable()[3])
		if c := f.Who("Orc"); c.Side != state.Foes || c.Formerly != nil {
			t.Errorf("after the undo it is %+v", c)
		}
	})
}

func TestANewNameOrSideObeysTheRulesOfEntering(t *testing.T) {
	f := enginetest.InTAR.Start(t).Foe("Imp", enginetest.InTAR.Stats).GM(actions.Remove{Target: "Imp"})
	for want, a := range map[string]actions.Change{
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
		f.Deny(rulestest.GM, a, want)
	}
	f.GM(actions.Change{Target: "Orc", Name: "ORC"}).Want("says now called ORC")
}

func TestChangingSidesGivesNoSecondTurnInTAR(t *testing.T) {
	f := enginetest.InTAR.Start(t).Do("Aria", "wait").GM(actions.Change{Target: "Aria", Side: "foes"}).Do("Bram", "wait").Want("up Orc")
	f.Do("Orc", "wait").Want("round 2", "up Bram").GM(actions.Change{Target: "Bram", Side: "foes"}).Want("up Aria, Bram, Orc", "says Only one side")
}

func TestAlchemysSneakRoundGoesWithTheSide(t *testing.T) {
	g := enginetest.InAlchemy
	f := rulestest.New(t, g.System).Hero("Aria", g.Stats).Hero("Bram", g.Stats).Foe("Orc", g.Stats).Foe("Imp", g.Stats).Start("party", 9, 8, 7, 6)
	f.GM(actions.Change{Target: "Bram", Side: "foes"}).GM(actions.Change{Target: "Imp", Side: "party"})
	f.Do("Aria", "wait").Want("round 0", "up Imp").Do("Imp", "wait").Want("round 1")
}

func TestAPlanAgainstANewAllyIsDropped(t *testing.T) {
	f := enginetest.InAlchemy.Start(t).Apply("Bram", play.TypedDeed{Verb: rules.Attack, Args: state.Args{rules.Target: "Orc"}, Repeat: true})
	f.GM(actions.Change{Target: "Orc", Side: "allies"}).Want("says planned against Orc is dropped", "pings Bram").Do("Aria", "wait").Want("up Bram")
}

func TestAQuestionOutlastsAChange(t *testing.T) {
	f := enginetest.Asked(t)
	f.GM(actions.Change{Target: f.Awaited()[0].Name, Name: "Mask", Side: "foes"}).Want("asking Mask")
}

func TestASecretCombatantIsChangedInSecret(t *testing.T) {
	f := enginetest.InTAR.Start(t)
	f.GM(enginetest.InTAR.Secret(f, "Shade")).GM(actions.Change{Target: "Shade", Name: "Wraith", Side: "party"})
	if !f.Last.Private || rules.Shows(f.Last.Resolution, f.Public()) {
		t.Errorf("the table reads:\n%s", f.Text())
	}
}
