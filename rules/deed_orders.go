package rules

import (
	"cmp"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// Defenses lists every standing order.
var Defenses = []state.Defense{state.AskFirst, state.Auto, state.Defense(Dodge), state.Defense(Parry), state.Defense(Resist), state.Take}

// OrderAgainst is the standing order in force for a kind of attack.
func (f *Fight) OrderAgainst(c *state.Combatant, kind state.AttackKind) state.Defense {
	orders := f.Table.Orders[c.ID]
	starting := f.System.PlayerOrder
	switch rule := state.Defense(f.Rule(ruleDefenses)); {
	case orders.Away:
		return state.Auto
	case c.OwnedByGM():
		starting = f.System.FoeOrder
	case rule == state.AskFirst || rule == state.Auto:
		starting = rule
	case orders.Auto || f.Together():
		starting = state.Auto
	}
	return cmp.Or(orders.Against[kind].Defense, starting)
}

// AnswerUnasked is the answer to an attack that a standing order gives, or else auto.
func (f *Fight) AnswerUnasked(c *state.Combatant, kind state.AttackKind, legal []Button) Deed {
	answer, settled := Choose(f.OrderAgainst(c, kind), legal)
	if !settled {
		answer, _ = Choose(state.Auto, legal)
	}
	return Deed{Verb: answer.Verb, Actor: c, Args: f.withOrdersOptions(c, kind, answer.Args)}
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
