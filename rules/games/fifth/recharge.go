package fifth

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// chargeOf names what an entry spends until it recharges: its own charge, or one that it shares.
func chargeOf(c *state.Combatant, e sheet.Entry) ownEntry {
	return ownEntry{c.ID, cmp.Or(e.Word(charge), e.Name)}
}

func (g *game) drained(c *state.Combatant, e sheet.Entry) bool {
	return len(g.Drained) > 0 && slices.Contains(g.Drained, chargeOf(c, e))
}

// drain has an entry that recharges wait for its roll.
func (g *game) drain(c *state.Combatant, e sheet.Entry) {
	if e.Has(recharge) {
		g.Drained = lists.With(g.Drained, chargeOf(c, e))
	}
}

// rollRecharges rolls a d6 for each of a combatant's charges that waits, in the order of its sheet.
func (g *game) rollRecharges(s *rules.Step, c *state.Combatant) {
	if len(g.Drained) == 0 {
		return
	}
	var rolled []ownEntry
	for _, e := range c.Entries {
		if !g.drained(c, e) || slices.Contains(rolled, chargeOf(c, e)) {
			continue
		}
		spent := chargeOf(c, e)
		rolled = append(rolled, spent)
		roll := s.Die(6)
		verdict, role := "not yet", state.RoleWorking
		if roll.Total >= e.Int(recharge) {
			g.Drained = lists.Without(g.Drained, func(other ownEntry) bool { return other == spent })
			verdict, role = "recharged", ""
		}
		if !s.Quiet {
			told := state.Roll{By: c.Name, Label: "recharge of " + spent.Entry, Sum: roll, Against: state.Base("", e.Int(recharge)), Verdict: verdict}
			s.Emit(state.Event{Kind: state.EventRoll, Roll: &told, Secret: c.Secret, Facts: state.Facts{Role: role}})
		}
	}
}

// recharging tells what waits, for the tracker.
func (g *game) recharging(c *state.Combatant) string {
	var notes []string
	for _, e := range g.Drained {
		if e.Who == c.ID {
			notes = append(notes, e.Entry+" recharging")
		}
	}
	return strings.Join(notes, " · ")
}
