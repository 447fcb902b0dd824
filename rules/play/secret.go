package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// movesOn reports whether a combatant's turns are a reason to play another round.
func movesOn(f *rules.Fight, c *state.Combatant) bool {
	return c.HasTurns() && (!f.Lurks(c) || f.Planned(c))
}

// spring has the first round wait for an ambushing side that is all secret: the GM has just given it that round.
func spring(s *rules.Step, side state.Side) {
	if !s.Quiet && s.Public().Among(s.Members(side)) == nil {
		s.State.Springing = side
	}
}

// lurkersTurn says how the turn of one who lurks plays itself, when nothing is queued for it. It is the last of those up
// to go, so that the GM may act for it while the table waits for another. It is awaited only while all in sight are unaware.
func lurkersTurn(s *rules.Step, c *state.Combatant) func(*rules.Step, *state.Combatant) error {
	_, set := s.TacticsOf(c)
	hasRules := set && s.OnTactics(c) && !s.Decided()
	others := lists.Without(s.State.Combatants, func(other *state.Combatant) bool { return !other.Able() || s.Lurks(other) })
	allDormant := len(others) > 0 && !slices.ContainsFunc(others, func(other *state.Combatant) bool { return !s.TurnStatus(other).Dormant })
	switch {
	case hasRules && (Held(s.Fight) || s.Table.Paused):
		return nil
	case hasRules:
		return playTactics
	case allDormant || !s.Lurks(s.Awaited()[0]):
		return nil
	}
	return lieInWait
}

// hasDeclaredNothing reports whether a round that is being played holds nothing for a combatant, nor do its tactics.
func hasDeclaredNothing(f *rules.Fight, c *state.Combatant) bool {
	d := f.State.Pacing.Running[c.ID]
	return !f.OnTactics(c) && !d.Complete && len(d.Steps) == 0 && d.Standing == nil
}

// idleLurkers lists those who lurk and have a turn now, with nothing planned for it.
func idleLurkers(f *rules.Fight) []*state.Combatant {
	awaited := f.Awaited()
	return lists.Without(slices.Concat(f.Up(), f.MayDeclare()), func(c *state.Combatant) bool {
		return !f.Lurks(c) || f.Planned(c) || slices.Contains(awaited, c)
	})
}

// lieInWait lets a turn go by without a word.
func lieInWait(s *rules.Step, c *state.Combatant) error {
	s.Resolution.Kind = state.Play
	s.Game.Skip(s, c)
	return nil
}
