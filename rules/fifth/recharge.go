package fifth

import (
	"slices"

	"riposte/rules"
)

func (g *game) drained(c *rules.Combatant, e rules.Entry) bool {
	return slices.Contains(g.Drained, ownEntry{c.ID, e.Name})
}

// drain has an entry that recharges wait for its roll.
func (g *game) drain(c *rules.Combatant, e rules.Entry) {
	if e.Has(recharge) {
		g.Drained = plus(g.Drained, ownEntry{c.ID, e.Name})
	}
}

// rollRecharges rolls a d6 for each of a combatant's entries that waits, in the order of its sheet.
func (g *game) rollRecharges(s *rules.Step, c *rules.Combatant) {
	for _, e := range c.Entries {
		if !g.drained(c, e) {
			continue
		}
		roll, verdict := s.Die(6), "not yet"
		if roll.Total >= e.Int(recharge) {
			g.Drained, verdict = minus(g.Drained, func(other ownEntry) bool { return other == ownEntry{c.ID, e.Name} }), "recharged"
		}
		s.Report(c, rules.Roll{Label: "recharge of " + e.Name, Sum: roll, Against: rules.Base("", e.Int(recharge)), Verdict: verdict})
	}
}
