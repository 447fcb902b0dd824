package rules_test

import (
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/games/xel"
	"riposte/rules/grid"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/view"
)

// board seats a Xel fight as drawn, with the Mage up: M is the Mage, f a friend, o an orc, s a secret orc and # a wall.
func board(t *testing.T, power string, rows ...string) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, xel.Rulebook().System).Hero("Mage", "reflex=50 actions=4", "ability Zap: "+power)
	table.GM(actions.CreateMap{Width: len(rows[0]), Height: len(rows)})
	initiative := []int{1}
	for row, line := range rows {
		for col, mark := range line {
			at := grid.Square{Col: col + 1, Row: row + 1}.String()
			switch mark {
			case 'M':
				table.GM(actions.PlaceAt{Target: "Mage", At: at})
			case '#':
				table.GM(actions.Paint{Cells: at, Terrain: "wall"})
			case 'o', 's', 'f':
				add := actions.Add{Sheet: table.Sheet("In"+at, ""), At: at, Secret: mark == 's'}
				if mark == 'f' {
					add.Side = "party"
				}
				table.GM(add)
				initiative = append(initiative, 1)
			}
		}
	}
	return table.Start("", initiative...)
}

// hurt draws the board again with an X on everyone who has been wounded.
func hurt(table *rulestest.Table, rows []string) []string {
	rows = slices.Clone(rows)
	for _, c := range table.State.Combatants {
		if hp := table.Stat(c, sheet.HP); hp.N < hp.Max {
			line := rows[c.At.Row-1]
			rows[c.At.Row-1] = line[:c.At.Col-1] + "X" + line[c.At.Col:]
		}
	}
	return rows
}

func TestAnAreaCatchesWhoStandsInIt(t *testing.T) {
	for _, test := range []struct{ name, power, at, boards string }{
		{"a burst catches friends too", "burst=1 range=6", "E2", `
			...o..o  ...X..o
			M...of.  M...XX.
			..o..o.  ..o..X.`},
		{"a burst catches its user", "burst=1", "B2", `
			..oo  ..Xo
			M...  X...`},
		{"a wall stops a burst", "burst=2 range=6", "C2", `
			...#.  ...#.
			M.o#o  X.X#o
			.o.#.  .X.#.`},
		{"a cone is as wide as it is long", "cone=3", "B3", `
			ooooo  ooooo
			.oooo  ..XXo
			Moooo  MXXXo
			.oooo  ..XXo
			ooooo  ooooo`},
		{"a line is one wide, and runs past its aim", "line=3", "B2", `
			.oooo  .oooo
			Mofoo  MXXXo
			.oooo  .oooo`},
		{"a wall stops a line", "line=4", "B1", `
			Mo#oo  MX#oo`},
		{"a combatant can be the aim", "line=4", "InC3", `
			M.o.  M.o.
			.o..  .X..
			..o.  ..X.`},
	} {
		t.Run(test.name, func(t *testing.T) {
			var before, want []string
			for line := range strings.Lines(strings.TrimSpace(test.boards)) {
				before, want = append(before, strings.Fields(line)[0]), append(want, strings.Fields(line)[1])
			}
			for i := range want { // the right board marks only the wounded
				want[i] = strings.Map(func(r rune) rune { return map[bool]rune{true: 'X', false: '.'}[r == 'X'] }, want[i])
			}
			table := board(t, "damage=1 "+test.power, before...).Do("Mage", "use what:Zap at:"+test.at)
			got := hurt(table, slices.Repeat([]string{strings.Repeat(".", len(before[0]))}, len(before)))
			if !slices.Equal(got, want) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
			if r := table.Last.Resolution; !r.Mapped || len(r.Area) == 0 {
				t.Error("the post has no picture of the area")
			}
		})
	}
}

func TestABadAimIsRefused(t *testing.T) {
	board(t, "damage=1 burst=1 range=3", "M.#o..", "......", "o.o...").
		Refuse("Mage", "use what:Zap", "Aim it with at:").
		Refuse("Mage", "use what:Zap at:C1", "is a wall").
		Refuse("Mage", "use what:Zap at:D1", "A wall stands between").
		Refuse("Mage", "use what:Zap at:E3", "the range is 3").
		Refuse("Mage", "use what:Zap at:Z9", "off the map").
		Refuse("Mage", "use what:Zap at:nobody", "at: takes a square").
		Refuse("Mage", "use what:Zap target:foes", "Aim it with at:").
		Refuse("Mage", "use what:Zap at:A2 target:InA3", "not both").
		Do("Mage", "use what:Zap at:E1 force:true").Want("InD1 hp 29", "says overrules")
	board(t, "damage=1 cone=2", "M...o").
		Refuse("Mage", "use what:Zap at:A1", "another square").
		Refuse("Mage", "use what:Zap target:InE1", "the range is 2").
		Do("Mage", "use what:Zap at:E1").Want("says In the area: nobody")
	board(t, "damage=1 line=4 range=2", "M...o").
		Refuse("Mage", "use what:Zap at:E1", "the range is 2").
		Do("Mage", "use what:Zap at:C1").Want("InE1 hp 29")
	board(t, "damage=1", "Mo").Refuse("Mage", "use what:Zap at:B1", "no burst, cone or line").Refuse("Mage", "use what:Zap", "needs a target")
}

func TestWithNoMapAnAreaTakesTheTargetsNamed(t *testing.T) {
	rulestest.New(t, xel.Rulebook().System).Hero("Mage", "reflex=50", "ability Zap: damage=2 cone=3").Foe("Ann", "").Foe("Bob", "").Foe("Cy", "").Start("", 1, 1, 1, 1).
		Refuse("Mage", "use what:Zap", "takes the targets named").
		Refuse("Mage", "use what:Zap at:B2", "no map").
		Do("Mage", "use what:Zap target:Ann,Cy").Want("Ann hp 28", "Bob hp 30", "Cy hp 28")
}

func TestOnlyTheGMIsToldThatAnAreaHitSomeoneSecret(t *testing.T) {
	const power = "damage=1d6 line=3 save=dodge/15 effect=Burning tick=1"
	table := board(t, power, "M.s.o").Do("Mage", "use what:Zap at:B1", 2, 5).Want("InC1 hp 25", "answered publicly")
	if empty := board(t, power, "M...o").Do("Mage", "use what:Zap at:B1"); table.Text() != empty.Text() {
		t.Errorf("the players read\n%s\nand with nobody there\n%s", table.Text(), empty.Text())
	}
	if told := rulestest.Plain(view.ResolutionCard(table.Last.Resolution, table.Viewer(rulestest.GM), nil)); !strings.Contains(told, "unseen: InC1") {
		t.Errorf("the GM reads\n%s", told)
	}
	wantText(t, view.Status(table.Fight, table.Viewer(rulestest.GM)), "Last attacked by Mage")
	if aims := table.Aims(table.Who("Mage"), rules.Choice{Verb: rules.Use, Entry: "Zap"}); len(aims) > 0 {
		t.Errorf("the player is offered %+v", aims)
	}
}

func TestTheBestAimCatchesTheMostEnemiesAndNoFriend(t *testing.T) {
	table := board(t, "damage=1 burst=1 range=9",
		"M...o.o.",
		".....o..",
		"of......",
		"o.......")
	mage := table.Who("Mage")
	aims := table.Aims(mage, rules.Choice{Verb: rules.Use, Entry: "Zap"})
	if best := aims[0]; best.Enemies != 3 || best.Friends != 0 || best.Square.String() != "F1" {
		t.Errorf("the best aim is %+v", best)
	}
	for _, aim := range aims {
		fork := table.Fork().Apply("Mage", play.AsTyped(table.Fight, mage, aim.Choice))
		if wounded := strings.Count(strings.Join(hurt(fork, slices.Repeat([]string{"........"}, 4)), ""), "X"); wounded != len(aim.Caught) {
			t.Errorf("%s should catch %v, and wounds %d", aim.Square, aim.Caught, wounded)
		}
	}
}

func TestADeclaredAreaClosesInUntilItIsInRange(t *testing.T) {
	table := board(t, "damage=1 burst=1 range=3 uses=1", "M.......o.").Set("reroll", "off").Set("pace", "together")
	table.Do("Mage", "use what:Zap at:I1").
		Do("InI1", "wait", 1).Want("says Mage moves to F1", "says Mage uses Zap at I1", "InI1 hp 29", "round 2")
}

func TestAnAreaCanBeQueued(t *testing.T) {
	table := board(t, "damage=1 line=3", "M.o").GM(play.SetInitiative{Target: "InC1", Value: "99"})
	table.Refuse("Mage", "use what:Zap at:Z9 queue:true", "off the map").Do("Mage", "use what:Zap at:b1 queue:true").
		Do("InC1", "wait").Do("InC1", "wait").Want("InC1 hp 29")
}
