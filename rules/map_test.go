package rules_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/rulestest"
)

// lay makes a map from rows of text: # is a wall, ~ is rough, and a letter is the combatant whose name it begins.
func lay(f *table, rows ...string) *table {
	f.GM(rules.CreateMap{Width: len(rows[0]), Height: len(rows)})
	for y, row := range rows {
		for x, mark := range row {
			switch at := (grid.Square{Col: x + 1, Row: y + 1}).String(); mark {
			case '.':
			case '#':
				f.GM(rules.Paint{Cells: at, Terrain: "wall"})
			case '~':
				f.GM(rules.Paint{Cells: at, Terrain: "rough"})
			default:
				f.GM(rules.PlaceAt{Target: string(mark), At: at})
			}
		}
	}
	return f
}

// archer is a fight in TAR in which Aria is up, with a range of 5, an ally Bram and a foe Orc.
func archer(t *testing.T) *table {
	return rulestest.New(t, inTAR.System).Hero("Aria", "", "weapon Bow: damage=1d6 range=5").Hero("Bram", "").Foe("Orc", "").Start("party")
}

func TestWithNoMapPositionsAreNarrated(t *testing.T) {
	each(t, allGames[:3], func(t *testing.T, g game) {
		for _, f := range []*table{g.start(t), lay(g.start(t), "O.....B")} {
			f.Refuse("Aria", "attack target:Orc distance:2", "neighboring").Refuse("Aria", "move distance:6.5", "too far").Refuse("Aria", "move to:C1", "not on a map")
			f.Fork().Do("Aria", "move distance:6").Want("up Bram")
			f.Do("Aria", "attack target:Orc", g.miss...)
		}
	})
}

func TestOnAMapTheBotMeasuresAndRefusesDistance(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := lay(g.start(t), "A.B", ".O.").Refuse("Aria", "attack target:Orc distance:1", "measures").Refuse("Aria", "move distance:1", "measures")
		f.Refuse("Aria", "attack target:Bram", " 2 ").Do("Aria", "attack target:Orc", g.miss...)
	})
}

func TestADiagonalCostsOneAndAHalfOnlyInTAR(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).GM(rules.CreateMap{Width: 9, Height: 9}).GM(rules.PlaceAt{Target: "Aria", At: "A1"})
		if g.ID == inTAR.ID {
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
		if f := lay(archer(t), strings.Split(c.rows, "/")...); c.refusal != "" {
			f.Refuse("Aria", "move to:"+c.to, c.refusal)
		} else {
			f.Do("Aria", "move to:"+c.to).Want(c.want)
		}
	}
	lay(archer(t), "AO.").GM(inTAR.fell("Orc")).Do("Aria", "move to:B1").Want("Aria at B1").Undo(0).Want("Aria at A1")
}

func TestPlacingKeepsOffWallsAndTheStanding(t *testing.T) {
	f := lay(archer(t), "A#..", "....").Deny(gm, rules.PlaceAt{Target: "Orc", At: "B1"}, "wall").Deny(gm, rules.PlaceAt{Target: "Orc", At: "A1"}, "Aria")
	f.Deny(gm, rules.Paint{Cells: "A1:A2", Terrain: "wall"}, "walled in").Deny(gm, rules.PlaceAt{Target: "Bram, Orc", At: "D2, d2"}, "1 free square")
	f.GM(rules.PlaceAt{Target: "Bram, Orc", At: "A1:D1"}).Want("Bram at C1", "Orc at D1")
}

func TestAListOfSquaresKeepsItsOrder(t *testing.T) {
	lay(archer(t), "...", "...").GM(rules.PlaceAt{Target: "Orc, Aria, Bram", At: "C2, A1:B1"}).Want("Orc at C2", "Aria at A1", "Bram at B1")
}

func TestARangedAttackNeedsRangeAndLineUnlessTheGMForcesIt(t *testing.T) {
	lay(archer(t), "A.B~.O").Do("Aria", "attack target:Orc", 1)
	for row, refusal := range map[string]string{"A.....O": "6 m away; the range is 5", "A.#.O": "wall"} {
		f := lay(archer(t), row).Refuse("Aria", "attack target:Orc", refusal)
		f.Deny("Aria", rules.Act{Verb: rules.Attack, Args: rules.Args{rules.Target: "Orc", rules.Force: "true"}}, "Only the GM")
		f.Do("Aria", "attack target:Orc force:true", 1).Want("says overrules")
	}
}
