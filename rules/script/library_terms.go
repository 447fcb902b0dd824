package script

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file is for what an entry of the library costs, and when default tactics put it first.

// compileTerms has an entry's cost checked with its requirements, and gives the step that pays it.
func (e *libraryEntry) compileTerms(s scope) (pay step) {
	if n := e.keys["urgent"]; n != nil {
		e.urgent = s.formula(n, Truth).truth
		s.anyUrgent = true
	}
	var prices []cost
	var checks []step
	for _, p := range s.named(e.keys["cost"]) {
		price := s.cost(p.Key, p.Value, nil)
		e.scarce = e.scarce || price.budget == nil
		prices, checks = append(prices, price), append(checks, plainly(price.check))
	}
	if checks == nil {
		return nil
	}
	e.check = sequence(append([]step{e.check}, checks...)...)
	paid := s.local("paid", Number)
	return plainly(func(m *Machine) {
		m.letNumber(paid, float64(prices[0].due(m)))
		for i := range prices {
			prices[i].pay(m)
		}
	})
}

// urgentPower finds the first of a combatant's entries that is "urgent", may be spent and is legal.
func (g *Game) urgentPower(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	if !g.program.anyUrgent {
		return rules.Choice{}, false
	}
	for i := range c.Entries {
		e := &c.Entries[i]
		ready := g.program.ready(e)
		if ready == nil || ready.urgent == nil || rules.UsedUp(e) || !f.MaySpend(c, *e) {
			continue
		}
		if choice, ok := g.urgentAim(f, c, e, ready); ok {
			return choice, true
		}
	}
	return rules.Choice{}, false
}

// urgentAim tries each whom the entry is for as the target, the weakest first. A boon for several goes to as many as it can.
func (g *Game) urgentAim(f *rules.Fight, c *state.Combatant, e *sheet.Entry, ready *libraryEntry) (rules.Choice, bool) {
	i := slices.IndexFunc(g.program.actions, func(a *action) bool { return a.means == byPower && slices.Contains(a.kinds, e.Kind) })
	if i < 0 {
		return rules.Choice{}, false
	}
	wanted := g.wanting(f, c, e, ready)
	for len(wanted) > 0 {
		target := cmp.Or(f.Select(c, rules.Weakest, wanted, nil), wanted[0])
		choice := rules.Choice{Verb: g.program.actions[i].verb.Name, Entry: e.Name}
		if !e.Is(sheet.OnSelf) {
			choice.Target = target.ID
		}
		if more := e.Int(sheet.Targets) - 1; more > 0 && !e.Harmful() {
			others := lists.Only(wanted, func(other *state.Combatant) bool {
				return other != target && f.PassesCheck(c, rules.Choice{Verb: choice.Verb, Entry: e.Name, Target: other.ID})
			})
			choice.Others = state.IDs(others[:min(more, len(others))])
		}
		if f.PassesCheck(c, choice) {
			return choice, true
		}
		wanted = slices.DeleteFunc(wanted, func(other *state.Combatant) bool { return other == target })
	}
	return rules.Choice{}, false
}

func (g *Game) wanting(f *rules.Fight, c *state.Combatant, e *sheet.Entry, ready *libraryEntry) (wanted []*state.Combatant) {
	for _, target := range f.State.Combatants {
		suits := target.Side == c.Side && target.Targetable()
		if e.Is(sheet.OnSelf) {
			suits = target == c
		} else if e.Harmful() {
			suits = f.IsFairGame(c, target)
		}
		if !suits || !f.Knows(c, target) {
			continue
		}
		call := g.begin(f, nil)
		call.let(call.std.me, Value{Combatant: c})
		call.let(call.std.target, Value{Combatant: target})
		call.let(call.std.entry, Value{Entry: e})
		holds := ready.urgent(call.Machine)
		if call.end() == nil && holds {
			wanted = append(wanted, target)
		}
	}
	return wanted
}
