package rules

import "slices"

// Actor is whom a member would act for, the first if several, or nil.
func (f *Fight) Actor(user UserID, as string) *Combatant {
	if actors, _, err := f.actors(user, as, true); err == nil {
		return actors[0]
	}
	return nil
}

// actors finds whom the caller acts for. many reports that they named a group, even if it has one member.
func (f *Fight) actors(user UserID, as string, anyOne bool) (actors []*Combatant, many bool, err error) {
	v := f.Viewer(user)
	if as != "" {
		if actors, many, err = f.findGroup(v, as); err != nil {
			return nil, false, Refuse("as: %v", err)
		}
		if own := f.Of(user, actors); many && own != nil && !v.gm {
			actors = own
		}
		for _, c := range actors {
			if !v.gm && c.Player != user {
				return nil, false, Refuse("%s is not yours. Only its player or the GM can act for it.", c)
			}
		}
		return actors, many || len(actors) > 1, nil
	}
	own := summonersFirst(f.mayMean(user))
	switch {
	case own == nil:
		return nil, false, f.errNobodyToPlay(user)
	case len(own) > 1 && !anyOne:
		return nil, false, errSeveral(own)
	}
	return own[:1], false, nil
}

// mayMean lists whom a member could mean who names nobody: their own who are awaited, or else all their own.
func (f *Fight) mayMean(user UserID) []*Combatant {
	if own := f.ownFirst(user, f.Awaited()); own != nil {
		return own
	}
	return f.ownFirst(user, without(f.Viewer(user).Among(f.State.Combatants), (*Combatant).Object))
}

// summonersFirst leaves out the summoned whose summoner stands among them, so that a summons does not make as: needed.
func summonersFirst(own []*Combatant) []*Combatant {
	if len(own) < 2 {
		return own
	}
	return without(own, func(c *Combatant) bool {
		return slices.ContainsFunc(own, func(by *Combatant) bool { return by.ID == c.Summoned.By && by.Able() })
	})
}

// powerUser names the one, of several whom a member could mean, who has the power that a /cast or /use names. Otherwise it is "".
func (f *Fight) powerUser(user UserID, in Intent) string {
	if in.Verb != Cast && in.Verb != Use {
		return ""
	}
	own := f.mayMean(user)
	able := without(own, func(c *Combatant) bool {
		_, err := Deed{Verb: in.Verb, Actor: c, Args: in.Args}.Power()
		return err != nil
	})
	if len(own) < 2 || len(able) != 1 {
		return ""
	}
	return able[0].Name
}
