package alchemy

import (
	"riposte/rules"
	"riposte/rules/state"
)

// Start rolls initiative for everyone. A sneak attack adds round 0, in which only that side has turns.
func (g *game) Start(s *rules.Step, ambush rules.Ambush) error {
	switch {
	case ambush.Both:
		return rules.Refuse("The Alchemy System has no ambush:both. Name the side that makes the sneak attack, or leave ambush out.")
	case ambush.Side == "":
		s.BeginRound(1)
	default:
		g.Sneaking = ambush.Side
		s.BeginRound(0)
		s.Note("A sneak attack by %s: only that side has turns in round 0.", ambush.Side)
	}
	g.Begin(s, g, true)
	return nil
}

// NewRound keeps the order unless the GM rerolls. The rule reroll does not part round 1 from round 0 (H).
func (g *game) NewRound(s *rules.Step, reroll bool) error {
	if reroll = reroll || s.On(rules.Reroll) && s.State.Round > 1; reroll {
		g.Modifiers = nil
	}
	g.Begin(s, g, reroll)
	return nil
}

// RollInitiative is character dice + the higher of senses and dex.
func (g *game) RollInitiative(s *rules.Step, c *state.Combatant) (total int, rolled bool) {
	stat := higher(s.Fight, c, senses, dex)
	roll := rollCharacterDice(s, c).Add(string(stat), s.Int(c, stat))
	s.Report(c, state.Roll{Label: "initiative", Sum: roll})
	g.keepModifier(s, c)
	return roll.Total, true
}

func (g *game) keepModifier(s *rules.Step, c *state.Combatant) {
	if g.Modifiers == nil {
		g.Modifiers = map[state.ID]int{}
	}
	g.Modifiers[c.ID] = s.Int(c, higher(s.Fight, c, senses, dex))
}

// SlotsFor gives one turn a round, and ties go to the higher modifier (H).
func (g *game) SlotsFor(f *rules.Fight, c *state.Combatant, total int) []rules.Slot {
	if g.surprised(f, c) {
		return nil
	}
	return []rules.Slot{{Count: total, Tie: g.Modifiers[c.ID]}}
}

func (g *game) surprised(f *rules.Fight, c *state.Combatant) bool {
	return f.State.Round == 0 && c.Side != g.Sneaking
}

func (g *game) SetInitiative(s *rules.Step, c *state.Combatant, total int) error {
	if _, rolled := g.Modifiers[c.ID]; !rolled {
		g.keepModifier(s, c)
	}
	g.Set(s, g, c, total)
	return nil
}
