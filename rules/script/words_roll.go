package script

import (
	"strconv"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/formula"
	"riposte/rules/state"
)

func rollWords() []word {
	part := func(name, help string) word {
		return word{name: name, help: help, compile: func(s scope, _ *formula.Node, _ Type) expr {
			if !s.needsRoll(name) {
				return expr{}
			}
			return s.ofRoll(s.variable(s.std.roll, "roll"), name)
		}}
	}
	return []word{
		part("total", "what the latest roll came to"),
		part("natural", "its first dice, before anything was added"),
		part("against", "what it was rolled against"),
		part("margin", "`total - against`"),
		part("outcome", "its outcome, as a word"),
		{name: "bonus", help: "what was typed as `bonus:`; an action that reads it gets that option", compile: inFight(compileBonus)},
		{name: "dice", form: "dice(count, sides)", args: 2, help: "dice whose number and sides are formulas; `sides` may name a die of your own", compile: compileDice},
		{name: "doubled", form: "doubled(dice)", args: 1, help: "twice as many of each die", compile: func(s scope, n *formula.Node, _ Type) expr {
			d := s.unrolledDice(n.Args[0])
			return diceExpr(func(m *Machine) *DiceRoll { return m.doubled(d(m)) })
		}},
		{name: "maximum", form: "maximum(dice)", args: 1, help: "the most that dice can come to, explosions aside", compile: func(s scope, n *formula.Node, _ Type) expr {
			d := s.unrolledDice(n.Args[0])
			return numberExpr("maximum", func(m *Machine) float64 { return float64(d(m).maximum()) })
		}},
		{name: "successes", form: "successes(dice >= number)", args: 1, compile: compileSuccesses,
			help: "rolls the dice, and counts those that pass the comparison"},
	}
}

// needsRoll refuses a word about the latest roll in an action that has made none.
func (s scope) needsRoll(name string) (ok bool) {
	switch {
	case s.unrolled == nil || !*s.unrolled || !s.wrote(s.at):
		return true
	case s.rolling:
		s.wrong("“%s” reads a roll once it is made, so it cannot be part of its dice. Use it in the outcomes and the steps, as in “botch: showing(1) > total”.", name)
	default:
		s.wrong("“%s” reads the latest roll, and this action has made none yet. Dice under let or deal are no roll: write “roll:” first.", name)
	}
	return false
}

func (d *DiceRoll) maximum() int {
	if d.notation != nil {
		return d.notation.Maximum()
	}
	odds := d.odds()
	return odds[len(odds)-1].Total
}

func compileBonus(s scope, _ *formula.Node) expr {
	s.reads.bonus = true
	typed := s.variable(s.std.bonus, "bonus")
	return expr{typ: Number, random: true, given: typed.given,
		number: func(m *Machine) float64 {
			if !typed.given(m) {
				return 0
			}
			return typed.number(m)
		},
		working: func(m *Machine) *state.Sum {
			if !typed.given(m) {
				return state.Base("", 0)
			}
			sum := typed.working(m)
			sum.Terms[0].Name, sum.Terms[0].Declared = string(rules.Bonus), true
			return sum
		}}
}

func compileDice(s scope, n *formula.Node, _ Type) expr {
	if own := s.dice[lower(n.Args[1].Source)]; own != nil {
		return s.ownDice(n.Args[0], own)
	}
	count, sides := s.typed(n.Args[0], Number).number, s.typed(n.Args[1], Number).number
	return diceExpr(func(m *Machine) *DiceRoll {
		return m.dice("d" + strconv.Itoa(max(whole(sides(m)), 1))).times(whole(count(m)))
	})
}

func compileSuccesses(s scope, n *formula.Node, _ Type) expr {
	test := n.Args[0]
	switch test.Text {
	case "=", "<", "<=", ">", ">=":
	default:
		return s.wrong("successes needs dice and a comparison, as in successes(5d6 >= 5).")
	}
	pool, needed := s.typed(test.Args[0], Dice).dice, s.typed(test.Args[1], Number).number
	return diceExpr(func(m *Machine) *DiceRoll {
		n := min(max(whole(needed(m)), -mostDice), mostDice)
		return m.numbered("successes", pool(m)).changed(variant{test.Text, n}, func(e dice.Expr) dice.Expr { return e.Counting(test.Text, n) })
	})
}
