package script

import (
	"strconv"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/formula"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func diceWords() []word {
	return []word{
		{name: "rerolled", form: "rerolled(dice, face)", args: 2, help: "dice of which each that shows that face or less is rolled again, once",
			compile: func(s scope, n *formula.Node, _ Type) expr {
				d, face := s.unrolledDice(n.Args[0]), s.typed(n.Args[1], Number).number
				return diceExpr(func(m *Machine) *DiceRoll { return m.numbered("rerolled", d(m)).rerolled(whole(face(m))) })
			}},
		{name: "exploding", form: "exploding(dice)", args: 1, help: "each highest face adds a die; `weapon.damage!` says the same",
			compile: func(s scope, n *formula.Node, _ Type) expr {
				d := s.unrolledDice(n.Args[0])
				return diceExpr(func(m *Machine) *DiceRoll { return m.numbered("exploding", d(m)).exploding() })
			}},
		{name: "stat-dice", help: "in `test`, the dice of the stat that is checked, or else the number `stat`; it lets `/check` take such stats",
			compile: inFight(compileStatDice)},
		{name: "showing", form: "showing(face)", args: 1, compile: compileShowing,
			help: "how many dice of the latest roll show that face, dropped ones too"},
		{name: "alike", help: "the most of them that show one face: 2 for doubles", compile: compileAlike},
		{name: "sides", form: "sides(dice)", args: 1, help: "those of the first die, or 0",
			compile: func(s scope, n *formula.Node, _ Type) expr {
				d := s.typed(n.Args[0], Dice).dice
				return numberExpr("sides", func(m *Machine) float64 { return float64(d(m).sides()) })
			}},
		{name: "whole-damage", help: "`damage` with its other types, before anything lessens it",
			compile: inFight(func(s scope, _ *formula.Node) expr {
				vars := s.declareParts()
				return numberExpr("damage", func(m *Machine) (sum float64) {
					for _, p := range vars.all(m) {
						sum += max(p.N, 0)
					}
					return sum
				})
			})},
	}
}

func compileStatDice(s scope, _ *formula.Node) expr {
	s.system.ChecksDice = true
	return diceExpr(func(m *Machine) *DiceRoll {
		if f := m.game.program.fields[m.get(m.std.field).Word]; f != nil && f.Kind == sheet.Dice {
			return m.dice(m.statOf(m.Me(), f).Word)
		}
		return m.dice(strconv.Itoa(whole(m.get(m.std.stat).N)))
	})
}

// mostRerolled bounds the variants that are kept of some dice.
const mostRerolled = 100

func (d *DiceRoll) rerolled(face int) *DiceRoll {
	if face <= 0 {
		return d
	}
	face = min(face, mostRerolled)
	return d.changed(variant{"rerolled", face}, func(e dice.Expr) dice.Expr { return e.Rerolling(face) })
}

func (d *DiceRoll) exploding() *DiceRoll {
	return d.changed(variant{change: "exploding"}, dice.Expr.Exploding)
}

// unrolledDice compiles the dice that a function is to change, and refuses what they have come to already.
func (s scope) unrolledDice(n *formula.Node) func(*Machine) *DiceRoll {
	e := s.compile(n, Dice)
	if e.typ == Number && e.variable != nil && s.wrote(s.at) {
		s.wrong("“%s” has been rolled, and is only a number now. Change the dice where they are rolled, as in “doubled(weapon.damage)” or “weapon.damage!”.", n.Source)
	}
	return s.as(e, Dice, n.Source).dice
}

func (d *DiceRoll) sides() int {
	if d.notation == nil {
		return 0
	}
	return d.notation.Sides()
}

// The limits of a handful of a game's own dice, whose odds are worked out in full.
const (
	mostOwnDice = 20
	widestOwn   = 100 // from the lowest face to the highest
)

func (s scope) ownDice(count *formula.Node, die *DiceRoll) expr {
	if die.isWide() {
		return s.wrong(tooWide, die.text, widestOwn)
	}
	number := s.typed(count, Number).number
	return diceExpr(func(m *Machine) *DiceRoll { return m.handful(die, whole(number(m))) })
}

const tooWide = "the faces of %s are more than %d apart, so it is rolled only one at a time."

func (d *DiceRoll) isWide() bool {
	odds := d.odds()
	return len(odds) == 0 || odds[len(odds)-1].Total-odds[0].Total > widestOwn
}

func (m *Machine) handful(die *DiceRoll, n int) *DiceRoll {
	switch {
	case n > mostOwnDice:
		m.Fail(rules.Refuse("At most %d of the dice called %s are rolled at once, and this would be %d.", mostOwnDice, die.text, n))
	case die.isWide():
		m.Fail(rules.Refuse("The game's rules double dice, and "+tooWide+" Its file needs mending.", die.text, widestOwn))
	default:
		return die.handful(n)
	}
	return noDice
}

func (d *DiceRoll) handful(n int) *DiceRoll {
	switch {
	case n <= 0:
		return noDice
	case n == 1:
		return d
	}
	return d.variant(variant{"handful", n}, func() *DiceRoll {
		all := combine(strconv.Itoa(n)+" "+d.text, d.handful(n-1), d, func(x, y int) int { return x + y }, func(x, y *state.Sum) string { return inline(x) + " + " + inline(y) })
		all.each, all.count = d, n
		return all
	})
}
