package xceptional

import (
	"riposte/rules"
	"riposte/rules/state"
)

// NewRound rolls initiative again, unless the table has switched that off (H).
func (g *game) NewRound(s *rules.Step, reroll bool) error {
	g.Moved = nil
	return g.InitiativeBase.NewRound(s, reroll)
}

// RollInitiative is one die (A).
func (g *game) RollInitiative(s *rules.Step, c *state.Combatant) (total int, rolled bool) {
	total, shown := rollDie(s)
	s.Report(c, state.Roll{Label: "initiative", Sum: state.Rolled("d6 ("+shown+")", total)})
	return total, true
}

// SlotsFor gives one turn a round. Player characters win ties against the GM's (A).
func (g *game) SlotsFor(_ *rules.Fight, c *state.Combatant, total int) []rules.Slot {
	if c.Hero {
		return []rules.Slot{{Count: total, Tie: 1}}
	}
	return []rules.Slot{{Count: total}}
}
