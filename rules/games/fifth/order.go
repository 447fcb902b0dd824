package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/state"
)

// Start has everyone roll, in the order they entered. An ambush surprises every other side.
func (g *game) Start(s *rules.Step, ambush rules.Ambush) error {
	if err := g.Game.Start(s, rules.Ambush{}); err != nil {
		return err
	}
	for _, c := range s.State.Combatants {
		if c.Able() && (ambush.Both || ambush.Side != "" && c.Side != ambush.Side) {
			c.Mark(surprised)
		}
	}
	return nil
}

// NewRound settles ties by the stats as they are now.
func (g *game) NewRound(s *rules.Step, reroll bool) error {
	for _, c := range s.State.Combatants {
		g.SetTie(c.ID, g.TieOf(s.Fight, c))
	}
	return g.Game.NewRound(s, reroll)
}

// Advance first finishes what a question held up, and passes a turn that has nothing left in it.
func (g *game) Advance(s *rules.Step) bool {
	s.FitSpaces()
	for _, c := range s.State.Combatants {
		g.reviewExhaustion(s, c)
	}
	for g.Game.Advance(s) {
		if len(g.Tasks) > 0 {
			return true
		}
		keepTogether(s)
		endLapsedGrapples(s)
		g.reviewConcentration(s)
		switch c := s.Combatant(g.Current().Who); {
		case g.Turn.Trip.Who != 0:
			g.continueTrip(s)
			s.SetActor(nil)
			if s.State.Question != nil {
				return true
			}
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
	case !t.Goal.IsZero():
		g.continueMove(s, c)
	case t.March != 0 && g.turnIsOver(s.Fight, c):
		g.marchOff(s, c)
	case t.RemainingAttacks.Target != 0:
		g.continueAttacks(s, c)
	case t.ExtraActions > 0 && g.actionIsSpent(s.Fight, c) && !g.endsWithOffHand(s.Fight, c): // or the second weapon would use it up
		t.EarlierAttacks = slices.Concat(t.EarlierAttacks, t.Attacks)
		t.ExtraActions, t.Acted, t.Attacks = t.ExtraActions-1, false, nil
	case t.ExtraTurns > 0 && g.turnIsOver(s.Fight, c):
		*t = turn{Who: c.ID, ExtraTurns: t.ExtraTurns - 1}
		s.Note("%s takes another turn.", c)
	default:
		return false
	}
	return true
}

// TurnStarts ends what lasts until one's next turn. Each recharge is rolled after the file's own rolls, such as a death save.
func (g *game) TurnStarts(s *rules.Step, c *state.Combatant) {
	defer s.SetActor(nil)
	g.Turn, g.Reacted = turn{Who: c.ID}, lists.Without(g.Reacted, is(c))
	s.SetActor(c)
	endReactionEffects(s, c)
	if submerged(s.Fight, c) {
		s.Fail(g.Run(s, "go-under", c))
	}
	g.Game.TurnStarts(s, c)
	if !c.Able() {
		return
	}
	s.SetActor(c)
	g.rollRecharges(s, c)
	if g.Counter(s.Fight, c.ID, roused).N != 0 { // nobody would choose to lie there (H)
		g.SetCounter(c.ID, roused, script.Yes(false))
		g.standIfAble(s, c)
	}
}

// TurnEnds first repeats the saves that may end an effect, as what follows, such as a legendary action, is after the turn.
func (g *game) TurnEnds(s *rules.Step, c *state.Combatant) {
	if c.Able() || c.Hero && c.Targetable() { // the unconscious still save
		g.repeatSaves(s, c)
	}
	g.Game.TurnEnds(s, c)
	g.Turn = turn{Trip: g.Turn.Trip}
	g.finishTrip(s)
	s.SetActor(nil)
}
