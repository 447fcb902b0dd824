package xceptional

import "riposte/rules"

func (g *game) Start(s *rules.Step, ambush rules.Ambush) error {
	if ambush != (rules.Ambush{}) {
		return rules.Refuse("Xceptional has no ambush. Leave ambush out; afterwards /gm initiative can put anyone first.")
	}
	s.BeginRound(1)
	g.Begin(s, g, true)
	return nil
}

// NewRound rolls initiative again, unless the table has switched that off (H).
func (g *game) NewRound(s *rules.Step, reroll bool) error {
	g.Moved = nil
	g.Begin(s, g, reroll || s.On(rules.Reroll))
	return nil
}

// RollInitiative is one die (A).
func (g *game) RollInitiative(s *rules.Step, c *rules.Combatant) (total int, rolled bool) {
	total, shown := rollDie(s)
	s.Report(c, rules.Roll{Label: "initiative", Sum: rules.Rolled("d6 ("+shown+")", total)})
	return total, true
}

// SlotsFor gives one turn a round. Player characters win ties against the GM's (A).
func (g *game) SlotsFor(_ *rules.Fight, c *rules.Combatant, total int) []rules.Slot {
	if c.Hero {
		return []rules.Slot{{Count: total, Tie: 1}}
	}
	return []rules.Slot{{Count: total}}
}

func (g *game) Advance(s *rules.Step) bool { return g.Order.Advance(s, nil) }

func (g *game) SetInitiative(s *rules.Step, c *rules.Combatant, total int) error {
	g.Set(s, g, c, total)
	return nil
}
