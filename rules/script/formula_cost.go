package script

import (
	"slices"

	"riposte/rules/formula"
)

// A formula has no loops, yet a short one can stand for millions of parts: a named formula is written out wherever it is
// used, and its arguments are worked out wherever it names them. So a large one takes from an action's steps.

const (
	weightOfStep  = 256  // the most parts of a formula that are left for its step to count
	partsInStep   = 32   // that count as one step: each takes far longer when its working is kept
	weightOnSheet = 5000 // the most of a stat's default, which is no action's
)

// weigh adds a part to the weight of those under it, which has grown from some figure. If that comes to a step or more,
// the part takes the steps itself, and weighs 1 to those above it.
func (s scope) weigh(e expr, n *formula.Node, from int) expr {
	weight := min(1+s.weight-from, maxParts)
	if mayReadTwice(n) {
		weight *= 2
	}
	switch {
	case e.fixed || e.typ == faulty:
		weight = 1
	case s.sheet && weight > weightOnSheet:
		e, weight = s.wrong("this is too long for a stat, once its formulas are written out. Make stats of its parts."), 1
	case !s.sheet && weight >= weightOfStep && e.stat == nil:
		e, weight = charged(e, weight/partsInStep), 1
	}
	s.weight = from + weight
	return e
}

// mayReadTwice is true of what may ask whether an argument is there, or what it is called, and then read it.
func mayReadTwice(n *formula.Node) bool {
	return n.Kind == formula.Template || n.Kind == formula.Call && slices.Contains([]string{"max", "min", "stat", "save-stat"}, lower(n.Text))
}

// charged is a formula that takes some steps, and comes to nothing once there are none left.
func charged(e expr, steps int) expr {
	pay := func(m *Machine) bool {
		m.steps += steps - 1
		return m.count()
	}
	paid := pick(e.typ, []expr{e}, func(m *Machine) int { return int(truthValue(pay(m))) - 1 })
	paid.label, paid.choices, paid.assign = e.label, e.choices, e.assign
	if e.given != nil {
		paid.given = func(m *Machine) bool { return pay(m) && e.given(m) }
	}
	if e.named != nil {
		paid.named = either(pay, e.named, constantWord("").word)
	}
	return paid
}

// weighStep compiles a step, which counts as several if it has many formulas of its own.
func (s scope) weighStep(c *clause) step {
	from := s.weight
	body := c.kind.compile(s.in(c.at), c)
	more := (s.weight - from) / partsInStep
	s.weight = from
	if more == 0 || body == nil {
		return body
	}
	return func(m *Machine) signal {
		m.steps += more
		return body(m)
	}
}
