package script

import (
	"slices"
	"strings"

	"riposte/rules/formula"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// working is a copy of a kept number's terms.
func (v *Value) working() *state.Sum {
	if v.Working == nil {
		return state.Base("", whole(v.N))
	}
	return &state.Sum{Total: v.Working.Total, Terms: slices.Clone(v.Working.Terms)}
}

func hasDice(sum *state.Sum) bool {
	return slices.ContainsFunc(sum.Terms, func(t state.Term) bool { return t.Dice != "" })
}

// addsUp reports whether a sum is no more than its terms added.
func addsUp(sum *state.Sum) bool {
	total := 0
	for _, t := range sum.Terms {
		if t.Op != "" {
			return false
		}
		total += t.Value
	}
	return total == sum.Total
}

// inline writes a sum as Markdown, to stand within one term of another.
func inline(sum *state.Sum) string {
	var parts []string
	for i, t := range sum.Terms {
		if t.Op != "" {
			parts = append(parts, string(t.Op))
		} else if i > 0 {
			parts = append(parts, "+")
		}
		if t.Dice == "" {
			t.Dice = markdown.Number(t.Value)
		}
		parts = append(parts, strings.TrimSpace(t.Dice+" "+markdown.Escape(t.Name)))
	}
	if all := strings.Join(parts, " "); len(all) <= maxInline {
		return all
	}
	return markdown.Number(sum.Total)
}

// A working past these is shown as its total, since one that is built from itself doubles each time.
const (
	maxTerms  = 100
	maxInline = 4000 // bytes
)

func bounded(sum *state.Sum) *state.Sum {
	if len(sum.Terms) > maxTerms {
		sum.Terms = []state.Term{{Value: sum.Total}}
	}
	return sum
}

// oneTerm folds a sum into one term, which keeps its dice in sight.
func oneTerm(sum *state.Sum, label string) state.Term {
	switch {
	case len(sum.Terms) == 1 && sum.Terms[0].Value == sum.Total:
		return sum.Terms[0]
	case hasDice(sum):
		return state.Term{Value: sum.Total, Dice: "(" + inline(sum) + ")"}
	}
	return state.Term{Value: sum.Total, Name: label}
}

// addTerms adds a part to a sum, or takes it away. A modifier of 0 is left out.
func addTerms(sum, part *state.Sum, label string, sign int) *state.Sum {
	terms := part.Terms
	switch {
	case label != "" && !hasDice(part):
		terms = []state.Term{{Value: part.Total, Name: label}}
	case !addsUp(part):
		terms = []state.Term{oneTerm(part, label)}
	}
	for _, t := range terms {
		if t.Value == 0 && t.Dice == "" && !t.Declared {
			continue
		}
		t.Value *= sign
		if t.Dice != "" && sign < 0 {
			t.Dice = "−" + t.Dice
		}
		sum.Terms = append(sum.Terms, t)
	}
	sum.Total = whole(float64(sum.Total + sign*part.Total))
	return bounded(sum)
}

// tagged names a number in the working, as in "attack[Attack Bonus]". An empty tag leaves it unnamed.
func (s scope) tagged(n *formula.Node) expr {
	e, tag := s.typed(n.Args[0], Number), s.template(n.Args[1])
	inner := e.working
	e.label, e.fixed, e.assign, e.named, e.variable = "", false, nil, nil, nil
	e.working = func(m *Machine) *state.Sum {
		sum := inner(m)
		if !e.random {
			declared := len(sum.Terms) == 1 && sum.Terms[0].Declared
			sum.Terms = []state.Term{{Value: sum.Total, Declared: declared}}
		}
		sum.Terms[0].Name = tag.plain(m)
		return sum
	}
	return e
}
