package script

import (
	"riposte/rules/dice"
	"riposte/rules/formula"
)

func diceWords() []word {
	return []word{
		{name: "rerolled", form: "rerolled(dice, face)", args: 2, help: "dice of which each that shows that face or less is rolled again, once",
			compile: func(s scope, n *formula.Node, _ Type) expr {
				d, face := s.typed(n.Args[0], Dice).dice, s.typed(n.Args[1], Number).number
				return diceExpr(func(m *Machine) *DiceRoll { return d(m).rerolled(whole(face(m))) })
			}},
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

// mostRerolled bounds the variants that are kept of some dice.
const mostRerolled = 100

func (d *DiceRoll) rerolled(face int) *DiceRoll {
	if face <= 0 {
		return d
	}
	face = min(face, mostRerolled)
	return d.changed(variant{"rerolled", face}, func(e dice.Expr) dice.Expr { return e.Rerolling(face) })
}

func (d *DiceRoll) sides() int {
	if d.notation == nil {
		return 0
	}
	return d.notation.Sides()
}
