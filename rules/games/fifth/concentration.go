package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// concentrate begins concentrating on a power, which ends any other.
func (g *game) concentrate(s *rules.Step, c *state.Combatant, e sheet.Entry) {
	g.endConcentration(s, c)
	g.Focus = lists.With(g.Focus, ownEntry{c.ID, e.Name})
	c.Mark(concentrating)
}

// keepConcentration is the Constitution save that damage calls for, against 10 or half the damage.
func (g *game) keepConcentration(s *rules.Step, c *state.Combatant, damage int) {
	if damage == 0 || !c.Is(concentrating) {
		return
	}
	if !savingThrow(s, c, constitution, max(10, damage/2), " to keep concentration", false) {
		g.endConcentration(s, c)
	}
}

// endConcentration takes off everyone what a combatant was concentrating on.
func (g *game) endConcentration(s *rules.Step, c *state.Combatant) {
	own := func(focus ownEntry) bool { return focus.Who == c.ID }
	i := slices.IndexFunc(g.Focus, own)
	if i < 0 {
		return
	}
	focus := g.Focus[i]
	g.Focus = lists.Without(g.Focus, own)
	c.Unmark(concentrating)
	s.Note("%s stops concentrating on %s.", c, focus.Entry)
	for _, other := range s.State.Combatants {
		s.EndEffects(other, focus.left)
	}
	s.Dismiss(focus.summoned)
}

func (e ownEntry) left(effect state.Effect) bool {
	return effect.Source == e.Who && effect.Entry == e.Entry
}

func (e ownEntry) summoned(how state.Summoning) bool { return how.By == e.Who && how.Entry == e.Entry }

// endLapsedConcentration ends that of the incapacitated, and that on a power of which nothing is left.
func (g *game) endLapsedConcentration(s *rules.Step) {
	for _, focus := range g.Focus {
		c := s.Combatant(focus.Who)
		if c == nil { // a summons that left with the last one
			continue
		}
		e, _ := c.Entry(focus.Entry)
		lasts := !e.LeavesEffect() && !e.Has(sheet.Summon) || len(g.Turn.Volley.Targets) > 0 || slices.ContainsFunc(s.State.Combatants, func(other *state.Combatant) bool {
			return other.Targetable() && (slices.ContainsFunc(other.Effects, focus.left) || focus.summoned(other.Summoned))
		})
		if incapacity(c) != "" || !lasts {
			g.endConcentration(s, c)
		}
	}
}
