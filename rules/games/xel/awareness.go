package xel

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// springAmbush leaves everyone unaware but one side, and those whom the GM has made aware.
func (g *game) springAmbush(s *rules.Step, aware state.Side) {
	s.Note("Aware first: %s. The others neither act nor defend until they notice and roll initiative.", aware)
	for _, c := range s.State.Combatants {
		if c.Side != aware && !c.Object() && !slices.Contains(g.Alert, c.ID) {
			c.Mark(unaware)
		}
	}
}

func standsUnaware(c *state.Combatant) bool { return c.Able() && c.Is(unaware) }

// offGuard reports whether a combatant is unaware, or noticed too late to roll initiative this round.
func (g *game) offGuard(c *state.Combatant) bool { return c.Is(unaware) || g.flag(c, noticed) }

// ambushLasts reports whether anyone has been off guard this round.
func (g *game) ambushLasts(f *rules.Fight) bool {
	return g.Ambush || slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool { return c.Able() && g.offGuard(c) })
}

// alert follows every attack, hit or miss: its target now knows of the fight (H).
func (g *game) alert(s *rules.Step, c *state.Combatant) {
	if c.Is(unaware) {
		g.notice(s, c)
	}
}

func (g *game) notice(s *rules.Step, c *state.Combatant) {
	c.Unmark(unaware)
	if !s.State.Started {
		return
	}
	g.setFlag(c, noticed, true)
	if c.Able() {
		s.Note("%s is aware now, and gets one move at the round's end.", c)
	}
}

func (g *game) makeAware(s *rules.Step, named []*state.Combatant) error {
	if !s.State.Started {
		g.forewarn(s, named)
		return nil
	}
	sleepers := lists.Without(named, func(c *state.Combatant) bool { return !c.Is(unaware) })
	if len(sleepers) == 0 {
		return rules.Refuse("That names nobody who is unaware. /combat start with ambush: catches a side unaware, and /gm effect name:unaware anyone.")
	}
	s.SetActor(nil, sleepers...)
	s.Headline("The GM says who notices")
	for _, c := range sleepers {
		g.notice(s, c)
	}
	return nil
}

// forewarn lets some combatants roll and act with whoever ambushes their side.
func (g *game) forewarn(s *rules.Step, named []*state.Combatant) {
	s.Headline("The GM says who is on guard")
	for _, c := range named {
		c.Unmark(unaware)
		g.Alert = lists.With(g.Alert, c.ID)
		s.Note("%s will not be caught unaware.", c)
	}
}

// catchUnaware takes away the slots that a combatant has left, and any move that it was owed for noticing.
func (g *game) catchUnaware(c *state.Combatant) {
	g.spendAll(c)
	g.setFlag(c, noticed, false)
}

func (g *game) owedMove(c *state.Combatant) bool {
	return c.Able() && g.flag(c, noticed) && !g.flag(c, stirred)
}

// stirring reports whether it is now this combatant's move for having become aware.
func (g *game) stirring(c *state.Combatant) bool {
	return g.Stirring == c.ID && g.owedMove(c) && g.Current() == nil
}

// callNewlyAware gives each who became aware this round (H) one move, in Agility order, and reports whether one is up.
func (g *game) callNewlyAware(s *rules.Step) bool {
	var next *state.Combatant
	for _, c := range s.State.Combatants {
		if g.stirring(c) {
			return true
		} else if g.owedMove(c) && (next == nil || s.Int(c, agility) > s.Int(next, agility)) {
			next = c
		}
	}
	g.Stirring = 0
	if next == nil {
		return false
	}
	g.Stirring = next.ID
	s.BeginTurn(state.Place{Who: next.ID, Slot: -1}) // none of its slots
	if !g.stirring(next) {                           // a tick has downed it
		return g.callNewlyAware(s)
	}
	s.Note("%s, newly aware, may /move or /wait.", next)
	return true
}

func justAware(c *state.Combatant) error {
	return rules.Refuse("%s has only just become aware, and gets one plain /move or a /wait. It rolls initiative next round.", c)
}

// nobodyAware reports whether some are standing, and all of those are unaware.
func nobodyAware(f *rules.Fight) bool {
	return slices.ContainsFunc(f.State.Combatants, standsUnaware) &&
		!slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool { return c.Able() && !c.Is(unaware) })
}

// stall holds the round open if nobody could act in the next, as empty rounds would otherwise turn for ever.
func (g *game) stall(s *rules.Step) bool {
	was := g.Stalled
	g.Stalled = nobodyAware(s.Fight)
	if g.Stalled && !was {
		s.Note("Nobody left standing is aware. The GM goes on with /gm aware, or with /combat round, which makes them all aware.")
	}
	return g.Stalled
}

// wakeAll is how the GM's /combat round ends a stall (H).
func wakeAll(s *rules.Step) {
	for _, c := range s.State.Combatants {
		if standsUnaware(c) {
			c.Unmark(unaware)
			s.Note("%s is aware now.", c)
		}
	}
}
