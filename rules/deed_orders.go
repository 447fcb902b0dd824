package rules

import (
	"cmp"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// Defenses lists every standing order.
var Defenses = []state.Defense{state.AskFirst, state.Auto, state.Defense(Dodge), state.Defense(Parry), state.Defense(Resist), state.Take}

// OrderAgainst is the standing order in force for a kind of attack.
func (f *Fight) OrderAgainst(c *state.Combatant, kind state.AttackKind) state.Defense {
	return f.orderAgainst(c, kind, f.System.PlayerOrder)
}

// orderAgainst is given the order that players start with.
func (f *Fight) orderAgainst(c *state.Combatant, kind state.AttackKind, starting state.Defense) state.Defense {
	orders := f.Table.Orders[c.ID]
	if orders.Away {
		return state.Auto
	} else if c.OwnedByGM() {
		return cmp.Or(orders.Against[kind].Defense, f.System.FoeOrder)
	}
	switch rule := state.Defense(f.Rule(ruleDefenses)); {
	case rule == state.AskFirst || rule == state.Auto:
		starting = rule
	case orders.Auto || f.Together():
		starting = state.Auto
	}
	return cmp.Or(orders.Against[kind].Defense, starting)
}

// AnswerUnasked is the answer to an attack that a standing order gives, or else auto.
func (f *Fight) AnswerUnasked(c *state.Combatant, kind state.AttackKind, legal []Button) Deed {
	answer, _ := f.answerOfOrders(c, kind, legal, true)
	return Deed{Verb: answer.Verb, Actor: c, Args: f.withOrdersOptions(c, kind, answer.Args)}
}

// answerOfOrders is not settled if someone must be asked, unless nobody can be.
func (f *Fight) answerOfOrders(c *state.Combatant, kind state.AttackKind, legal []Button, unasked bool) (answer Button, settled bool) {
	order := f.OrderAgainst(c, kind)
	for _, b := range legal { // an order for a power by its name comes before that for the attack
		if b.Verb != Cast && b.Verb != Use {
			continue
		}
		switch f.NamedOrder(c, state.VerbName(strings.ReplaceAll(strings.ToLower(b.Label), " ", "-"))) {
		case state.Never:
			legal = lists.Without(legal, func(other Button) bool { return other.Label == b.Label })
		case state.Auto, state.Always:
			return b, true
		case state.AskFirst:
			order = state.AskFirst
		}
	}
	answer, settled = Choose(order, legal)
	if !settled && unasked {
		return Choose(state.Auto, legal)
	}
	return answer, settled
}

// withOrdersOptions adds to an answer's options those that stand with the order.
func (f *Fight) withOrdersOptions(c *state.Combatant, kind state.AttackKind, args state.Args) state.Args {
	for name, value := range f.Table.Orders[c.ID].Against[kind].Args {
		if args[name] == "" {
			args = lists.WithKey(args, name, value)
		}
	}
	return args
}

// Choose picks the answer that an order stands for, unless the defender must be asked.
func Choose(order state.Defense, legal []Button) (answer Button, settled bool) {
	answer = Button{Verb: TakeHit, Chance: -1}
	for _, o := range legal {
		switch {
		case o.Manual:
		case order == state.Defense(o.Verb):
			return o, true
		case order != state.Auto || o.Cost != "" && o.Chance == 0:
		case o.Chance > answer.Chance || o.Chance == answer.Chance && o.Verb == Parry:
			answer = o
		}
	}
	return answer, len(legal) == 0 || order == state.Auto || order == state.Take
}
