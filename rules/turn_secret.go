package rules

import "slices"

// lurks reports whether a combatant's turns go by with nobody waiting for it, as waiting would give it away.
func (f *Fight) lurks(c *Combatant) bool { return c.Secret && c.Side != f.State.Springing }

// movesOn reports whether a combatant's turns are a reason to play another round.
func (f *Fight) movesOn(c *Combatant) bool { return c.hasTurns() && (!f.lurks(c) || f.planned(c)) }

func isSecret(c *Combatant) bool { return c.Secret }

// spring has the first round wait for an ambushing side that is all secret: the GM has just given it that round.
func spring(s *Step, side Side) {
	if !s.quiet && s.Public().Among(s.Members(side)) == nil {
		s.State.Springing = side
	}
}

// inSight leaves out those who lurk, unless that would leave nobody.
func (f *Fight) inSight(up []*Combatant) []*Combatant {
	if !slices.ContainsFunc(up, isSecret) {
		return up
	} else if seen := without(up, f.lurks); seen != nil {
		return seen
	}
	return up
}

// lurkersTurn says how the turn of one who lurks plays itself, when nothing is queued for it. It is the last of those up
// to go, so that the GM may act for it while the table waits for another. It is awaited only while all in sight are unaware.
func (s *Step) lurkersTurn(c *Combatant) func(*Step, *Combatant) error {
	_, set := s.TacticsOf(c)
	hasRules := set && s.onTactics(c) && !s.Decided()
	others := without(s.view().Rows, func(row Row) bool { return !row.Who.Able() || s.lurks(row.Who) })
	allDormant := len(others) > 0 && !slices.ContainsFunc(others, func(row Row) bool { return !row.Dormant })
	switch {
	case hasRules && (s.held() || s.Table.Paused):
		return nil
	case hasRules:
		return playTactics
	case allDormant || !s.lurks(s.Awaited()[0]):
		return nil
	}
	return lieInWait
}

// hasDeclaredNothing reports whether a round that is being played holds nothing for a combatant, nor do its tactics.
func (f *Fight) hasDeclaredNothing(c *Combatant) bool {
	d := f.State.Pacing.Running[c.ID]
	return !f.onTactics(c) && !d.Complete && len(d.Steps) == 0 && d.Standing == nil
}

// idleLurkers lists those who lurk and have a turn now, with nothing planned for it.
func (f *Fight) idleLurkers() []*Combatant {
	awaited := f.Awaited()
	return without(slices.Concat(f.Up(), f.MayDeclare()), func(c *Combatant) bool {
		return !f.lurks(c) || f.planned(c) || slices.Contains(awaited, c)
	})
}

// lieInWait lets a turn go by without a word.
func lieInWait(s *Step, c *Combatant) error {
	s.resolution.Kind = Play
	s.game.Skip(s, c)
	return nil
}
