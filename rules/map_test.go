package rules_test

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

// archer is a fight in TAR in which Aria is up, with a range of 5, an ally Bram and a foe Orc.
func archer(t *testing.T) *rulestest.Table {
	return rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "", "weapon Bow: damage=1d6 range=5").Hero("Bram", "").Foe("Orc", "").Start("party")
}

func TestWithNoMapPositionsAreNarrated(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames[:3], func(t *testing.T, g enginetest.Game) {
		for _, f := range []*rulestest.Table{g.Start(t), enginetest.Lay(g.Start(t), "O.....B")} {
			f.Refuse("Aria", "attack target:Orc distance:2", "neighboring").Refuse("Aria", "move distance:6.5", "too far").Refuse("Aria", "move to:C1", "not on a map")
			f.Fork().Do("Aria", "move distance:6").Want("up Bram")
			f.Do("Aria", "attack target:Orc", g.Miss...)
		}
	})
}

func TestOnAMapTheBotMeasuresAndRefusesDistance(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := enginetest.Lay(g.Start(t), "A.B", ".O.").Refuse("Aria", "attack target:Orc distance:1", "measures").Refuse("Aria", "move distance:1", "measures")
		f.Refuse("Aria", "attack target:Bram", " 2 ").Do("Aria", "attack target:Orc", g.Miss...)
	})
}

func TestADiagonalCostsOneAndAHalfOnlyInTAR(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).GM(actions.CreateMap{Width: 9, Height: 9}).GM(actions.PlaceAt{Target: "Aria", At: "A1"})
		if g.ID == enginetest.InTAR.ID {
			f.Refuse("Aria", "move to:F6", "F6 is 7.5 m away; Aria has 6").Do("Aria", "move to:E5")
		} else {
			f.Do("Aria", "move to:F6").Want("says 5 squares")
		}
	})
}

func TestAMoveTakesTheCheapestLegalPath(t *testing.T) {
	for _, c := range []struct{ rows, to, want, refusal string }{
		{rows: "A#.", to: "B1", refusal: "wall"},
		{rows: "A#/#.", to: "B2", refusal: "no way"},
		{rows: "A#/..", to: "B2", want: "says 2 m"},
		{rows: "AO.", to: "C1", refusal: "no way"},
		{rows: "AB.", to: "C1", want: "says 2 m"},
		{rows: "AB.", to: "B1", refusal: "Bram is standing"},
		{rows: "A~~~.", to: "E1", refusal: "7 m"},
		{rows: "A~~~./.....", to: "E1", want: "says 5 m"},
		{rows: "A.", to: "C1", refusal: "off the map"},
		{rows: "A.........O", to: "orc", want: "Aria at G1"},
		{rows: "A..BO", to: "orc", want: "Aria at C1"},
		{rows: "A#O/.#./...", to: "orc", want: "Aria at C2"},
		{rows: "AO", to: "orc", refusal: "as near"},
	} {
		if f := enginetest.Lay(archer(t), strings.Split(c.rows, "/")...); c.refusal != "" {
			f.Refuse("Aria", "move to:"+c.to, c.refusal)
		} else {
			f.Do("Aria", "move to:"+c.to).Want(c.want)
		}
	}
	enginetest.Lay(archer(t), "AO.").GM(enginetest.InTAR.Fell("Orc")).Do("Aria", "move to:B1").Want("Aria at B1").Undo(0).Want("Aria at A1")
}

func TestPlacingKeepsOffWallsAndTheStanding(t *testing.T) {
	f := enginetest.Lay(archer(t), "A#..", "....").Deny(rulestest.GM, actions.PlaceAt{Target: "Orc", At: "B1"}, "wall").Deny(rulestest.GM, actions.PlaceAt{Target: "Orc", At: "A1"}, "Aria")
	f.Deny(rulestest.GM, actions.Paint{Cells: "A1:A2", Terrain: "wall"}, "walled in").Deny(rulestest.GM, actions.PlaceAt{Target: "Bram, Orc", At: "D2, d2"}, "1 free square")
	f.GM(actions.PlaceAt{Target: "Bram, Orc", At: "A1:D1"}).Want("Bram at C1", "Orc at D1")
}

func TestAListOfSquaresKeepsItsOrder(t *testing.T) {
	enginetest.Lay(archer(t), "...", "...").GM(actions.PlaceAt{Target: "Orc, Aria, Bram", At: "C2, A1:B1"}).Want("Orc at C2", "Aria at A1", "Bram at B1")
}

func TestARangedAttackNeedsRangeAndLineUnlessTheGMForcesIt(t *testing.T) {
	enginetest.Lay(archer(t), "A.B~.O").Do("Aria", "attack target:Orc", 1)
	for row, refusal := range map[string]string{"A.....O": "6 m away; the range is 5", "A.#.O": "wall"} {
		f := enginetest.Lay(archer(t), row).Refuse("Aria", "attack target:Orc", refusal)
		f.Deny("Aria", play.TypedDeed{Verb: rules.Attack, Args: state.Args{rules.Target: "Orc", rules.Force: "true"}}, "Only the GM")
		f.Do("Aria", "attack target:Orc force:true", 1).Want("says overrules")
	}
}
