package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// Start has everyone roll, in the order they entered. An ambush surprises every other side.
func (g *game) Start(s *rules.Step, ambush rules.Ambush) error {
	s.BeginRound(1)
	g.Begin(s, g, true)
	for _, c := range s.State.Combatants {
		if c.Able() && (ambush.Both || ambush.Side != "" && c.Side != ambush.Side) {
			c.Mark(surprised)
		}
	}
	return nil
}

// RollInitiative is d20 + the Dexterity modifier.
func (g *game) RollInitiative(s *rules.Step, c *state.Combatant) (total int, rolled bool) {
	roll := s.Die(20).Add("DEX", s.Int(c, initiative))
	s.Report(c, state.Roll{Label: "initiative", Sum: roll})
	return roll.Total, true
}

// SlotsFor gives a tie to the higher Dexterity, and then to whoever entered first (H).
func (g *game) SlotsFor(f *rules.Fight, c *state.Combatant, total int) []rules.Slot {
	return []rules.Slot{{Count: total, Tie: f.Int(c, dexterity)}}
}

// Advance first finishes what a question held up, and passes a turn that has nothing left in it.
func (g *game) Advance(s *rules.Step) bool {
	for g.Order.Advance(s, nil) {
		endLapsedGrapples(s)
		g.endLapsedConcentration(s)
		switch c := s.Combatant(g.Current().Who); {
		case c == nil: // it was a summons, and has just left
		case c.LosesTurns(): // the shared rules count that, and pass the turn
			return true
		case g.carryOn(s, c):
			s.SetActor(nil)
			if s.State.Question != nil {
				return true
			}
		case g.turnIsOver(s.Fight, c):
			if why := hindrance(c); why != "" && !g.Turn.Acted {
				s.Note("%s is %s, and loses the turn.", c, why)
			}
			g.Skip(s, c)
		default:
			g.tellWhatIsLeft(s, c)
			return true
		}
	}
	return false
}

// carryOn plays the next part of a deed that is under way, and reports whether there was one.
func (g *game) carryOn(s *rules.Step, c *state.Combatant) bool {
	switch t := &g.Turn; {
	case t.Who != c.ID:
		return false
	case len(t.Volley.Targets) > 0:
		g.continueVolley(s, c)
	case !t.Goal.IsZero():
		g.continueMove(s, c)
	case t.RemainingAttacks.Target != 0:
		g.continueAttacks(s, c)
	default:
		return false
	}
	return true
}

// TurnStarts ends what lasts until one's next turn, and makes the rolls that it brings: a death save, then each recharge.
func (g *game) TurnStarts(s *rules.Step, c *state.Combatant) {
	s.SetActor(c)
	defer s.SetActor(nil)
	g.Turn, g.Sneaked = turn{Who: c.ID}, nil
	g.Reacted = lists.Without(g.Reacted, is(c))
	g.Helping = lists.Without(g.Helping, func(help pairing) bool { return help.By == c.ID })
	if c.Is(dodging) {
		c.Unmark(dodging)
	}
	endReactionEffects(s, c)
	g.sufferExhaustion(s, c)
	if c.Is(state.Dying) {
		g.deathSave(s, c)
	}
	if !c.Able() {
		return
	}
	g.rollRecharges(s, c)
	if slices.Contains(g.Roused, c.ID) { // nobody would choose to lie there (H)
		g.Roused = lists.Without(g.Roused, is(c))
		g.standIfAble(s, c)
	}
}

// TurnEnds ends surprise, and repeats the saves that may end an effect.
func (g *game) TurnEnds(s *rules.Step, c *state.Combatant) {
	g.Turn = (turn{})
	if c.Is(surprised) {
		c.Unmark(surprised)
	}
	if c.Able() {
		g.repeatSaves(s, c)
	}
}
