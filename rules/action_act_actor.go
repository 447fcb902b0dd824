package rules

import "slices"

var errPaused = Refuse("The fight is paused. Play goes on when the GM uses /combat resume.")

// actorsFor finds whom a deed is for. It asks "which of yours?" only if naming one would help.
func (s *Step) actorsFor(a Act, verb *Verb, in Intent) (actors []*Combatant, many bool, err error) {
	own := summonersFirst(s.mayMean(s.by))
	if a.As != "" || len(own) < 2 {
		return s.actors(s.by, a.As, verb.BySide)
	}
	standing, asking := without(own, func(c *Combatant) bool { return c.Down }), s.State.Question != nil
	couldAct := func(c *Combatant) bool { return ready(s, c, verb, in, a.Queue) }
	switch {
	case a.Verb == Cancel && in.Args[What] == cancelQueue:
		if planned := without(own, func(c *Combatant) bool { return !s.planned(c) }); len(planned) == 1 {
			return planned, false, nil
		} else if planned == nil {
			return own, true, nil
		}
	case s.Table.Paused && !s.viewer.gm:
		return nil, false, errPaused
	case standing == nil:
		return nil, false, errAllDown(own)
	case len(standing) == 1 || verb.BySide:
		return standing[:1], false, nil
	case verb.When == InAnswer || asking && verb.When&InAnswer != 0 && !a.Queue: // the attack, if any, is on none of them
		return standing, true, nil
	case !a.Queue && !a.Repeat && !s.Declaring() && !slices.ContainsFunc(standing, couldAct):
		if err := notNow(s); err != nil {
			return nil, false, err
		}
		return nil, false, Refuse("None of yours (%s) is up; the turn is with %s. Add as: and queue:True, and it will be done when the turn comes.",
			standing, s.awaitedNames(s.viewer))
	default:
		own = standing
	}
	return nil, false, errSeveral(own)
}

func errAllDown(own []*Combatant) error {
	return Refuse("Nobody of yours can act: %s are down.", own)
}

func errSeveral(own []*Combatant) error {
	return Refuse("You play several: %s. Say which with as:, which also takes a group such as Orc* or a side.", own)
}

// errNobodyToPlay says why a member has no combatant to act for.
func (f *Fight) errNobodyToPlay(user UserID) error {
	if i := slices.IndexFunc(f.Table.Knocks, func(c *Combatant) bool { return c.Player == user }); i >= 0 {
		return Refuse("%s is not in the fight yet: the GM has still to press Admit.", f.Table.Knocks[i])
	}
	if objects := f.Of(user, f.State.Combatants); objects != nil {
		return Refuse("All that you have here is an object, which has no turns: %s.", objects)
	}
	if f.Table.IsGM(user) {
		return Refuse("Say for whom with as:, or add a combatant of your own with /gm add.")
	}
	if i := slices.IndexFunc(f.State.Combatants, func(c *Combatant) bool { return c.Hero && c.Sheet.Owner == user }); i >= 0 {
		return Refuse("%s is played by someone else in this fight. The GM gives it back with /gm control.", f.State.Combatants[i])
	}
	return Refuse("You have nobody in this fight. Use /join first.")
}

// WhyIdle says why a member has nobody who could act at any moment, or gives nil if they have.
func (f *Fight) WhyIdle(user UserID) error {
	v := f.Viewer(user)
	own := f.Of(user, without(v.Among(f.State.Combatants), (*Combatant).Object))
	switch {
	case own == nil:
		return v.unmask(f.errNobodyToPlay(user))
	case slices.ContainsFunc(own, (*Combatant).Able):
		return nil
	case len(own) == 1:
		return v.unmask(mayAct(own[0]))
	}
	return v.unmask(errAllDown(own))
}
