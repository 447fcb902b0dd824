package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// ErrPaused refuses a player's deed while the fight is paused.
var ErrPaused = rules.Refuse("The fight is paused. Play goes on when the GM uses /combat resume.")

// actorsFor finds whom a deed is for. It asks "which of yours?" only if naming one would help.
func actorsFor(s *rules.Step, a TypedDeed, verb *rules.Verb, in state.StoredDeed) (actors []*state.Combatant, many bool, err error) {
	own := rules.SummonersFirst(s.MayMean(s.By))
	if a.As != "" || len(own) < 2 {
		return s.Actors(s.By, a.As, verb.BySide)
	}
	standing := lists.Without(own, func(c *state.Combatant) bool { return c.Down })
	asking := s.State.Question != nil
	couldAct := func(c *state.Combatant) bool { return ready(s, c, verb, in, a.Queue) }
	switch {
	case a.Verb == rules.Cancel && in.Args[rules.What] == rules.CancelQueue:
		if planned := lists.Without(own, func(c *state.Combatant) bool { return !s.Planned(c) }); len(planned) == 1 {
			return planned, false, nil
		} else if planned == nil {
			return own, true, nil
		}
	case s.Table.Paused && !s.CallerView.IsGM:
		return nil, false, ErrPaused
	case standing == nil:
		return nil, false, errAllDown(own)
	case len(standing) == 1 || verb.BySide:
		return standing[:1], false, nil
	case verb.When == rules.InAnswer || asking && verb.When&rules.InAnswer != 0 && !a.Queue: // the attack, if any, is on none of them
		return standing, true, nil
	case !a.Queue && !a.Repeat && !s.Declaring() && !slices.ContainsFunc(standing, couldAct):
		if err := notNow(s); err != nil {
			return nil, false, err
		}
		return nil, false, rules.Refuse("None of yours (%s) is up; the turn is with %s. Add as: and queue:True, and it will be done when the turn comes.",
			standing, s.AwaitedNames(s.CallerView))
	default:
		own = standing
	}
	return nil, false, rules.ErrSeveral(own)
}

func errAllDown(own []*state.Combatant) error {
	return rules.Refuse("Nobody of yours can act: %s are down.", own)
}

// WhyIdle says why a member has nobody who could act at any moment, or gives nil if they have.
func WhyIdle(f *rules.Fight, user state.UserID) error {
	v := f.Viewer(user)
	own := f.Of(user, lists.Without(v.Among(f.State.Combatants), (*state.Combatant).Object))
	switch {
	case own == nil:
		return v.Unmask(f.ErrNobodyToPlay(user))
	case slices.ContainsFunc(own, (*state.Combatant).Able):
		return nil
	case len(own) == 1:
		return v.Unmask(MayAct(own[0]))
	}
	return v.Unmask(errAllDown(own))
}
