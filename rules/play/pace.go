package play

import (
	"riposte/rules"
	"riposte/rules/state"
)

// PlayRound is the GM's word to play the round as it has been declared, or one that waits with no person in it.
type PlayRound struct{ Moment state.ID }

func (a PlayRound) Apply(s *rules.Step) error {
	if err := mayPlayOn(s, a.Moment); err != nil {
		return err
	}
	switch {
	case s.Declaring():
		playRound(s)
	case s.State.Break:
		s.Headline("Round %d goes on", s.State.Round)
	case WaitsForGM(s.Fight):
		s.State.Pacing.Held = false
		s.Headline("Round %d is played", s.State.Round)
	default:
		return rules.Refuse("This round is played turn by turn. The rule pace, set to together, has everyone declare at once.")
	}
	return nil
}

// PlayFoes has tactics play one turn of the GM's combatants that are up, or stand as the declaration of those awaited.
type PlayFoes struct{ Moment state.ID }

func (a PlayFoes) Apply(s *rules.Step) error {
	if err := mayPlayOn(s, a.Moment); err != nil {
		return err
	}
	own := s.OfGM(s.Awaited())
	if own == nil {
		return rules.Refuse("None of the GM's combatants is waited for; the turn is with %s.", s.AwaitedNames(s.CallerView))
	} else if s.Decided() && !s.Declaring() {
		return rules.Refuse("Only one side is left standing, so tactics play no more. /combat end ends the fight.")
	}
	for _, c := range append(own, idleLurkers(s.Fight)...) {
		if s.Declaring() {
			s.Resolution.Kind, s.Reply = state.Recall, "Tactics play this round for "+state.NameList(own)+"."
			s.SetPlan(c.ID, state.Plan{Queue: s.Table.Plans[c.ID].Queue, Complete: true})
		} else {
			delegate(s, c)
		}
	}
	return nil
}

func mayPlayOn(s *rules.Step, moment state.ID) error {
	if moment != 0 && moment != s.Moment() {
		return ErrMomentPassed
	} else if s.Table.Paused {
		return rules.Refuse("The fight is paused. /combat resume lets it go on.")
	}
	return needsTurns(s)
}
