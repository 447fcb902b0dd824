package rules

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// Actor is whom a member would act for, the first if several, or nil.
func (f *Fight) Actor(user state.UserID, as string) *state.Combatant {
	if actors, _, err := f.Actors(user, as, true); err == nil {
		return actors[0]
	}
	return nil
}

// Actors finds whom the caller acts for. many reports that they named a group, even if it has one member.
func (f *Fight) Actors(user state.UserID, as string, anyOne bool) (actors []*state.Combatant, many bool, err error) {
	v := f.Viewer(user)
	if as != "" {
		actors, many, err = f.findGroup(v, as)
		if err != nil {
			return nil, false, Refuse("as: %v", err)
		}
		if own := f.Of(user, actors); many && own != nil && !v.IsGM {
			actors = own
		}
		if err := f.CheckActsFor(user, actors); err != nil {
			return nil, false, err
		}
		return actors, many || len(actors) > 1, nil
	}
	own := SummonersFirst(f.MayMean(user))
	switch {
	case own == nil:
		return nil, false, f.ErrNobodyToPlay(user)
	case len(own) > 1 && !anyOne:
		return nil, false, ErrSeveral(own)
	}
	return own[:1], false, nil
}

// CheckActsFor refuses a member who is neither the GM nor the player of each of some combatants.
func (f *Fight) CheckActsFor(user state.UserID, actors []*state.Combatant) error {
	for _, c := range actors {
		if !f.Viewer(user).IsGM && c.Player != user {
			return Refuse("%s is not yours. Only its player or the GM can act for it.", c)
		}
	}
	return nil
}

// MayMean lists whom a member could mean who names nobody: their own who are awaited, or else all their own.
func (f *Fight) MayMean(user state.UserID) []*state.Combatant {
	if own := f.ownFirst(user, f.Awaited()); own != nil {
		return own
	}
	return f.ownFirst(user, lists.Without(f.Viewer(user).Among(f.State.Combatants), (*state.Combatant).Object))
}

// SummonersFirst leaves out the summoned whose summoner stands among them, so that a summons does not make as: needed.
func SummonersFirst(own []*state.Combatant) []*state.Combatant {
	if len(own) < 2 {
		return own
	}
	return lists.Without(own, func(c *state.Combatant) bool {
		return slices.ContainsFunc(own, func(by *state.Combatant) bool { return by.ID == c.Summoned.By && by.Able() })
	})
}

// PowerUser names the one, of several whom a member could mean, who has the power that a deed names. Otherwise it is "".
func (f *Fight) PowerUser(user state.UserID, in state.StoredDeed) string {
	if !f.System.UsesPower(in.Verb) {
		return ""
	}
	has := func(c *state.Combatant) bool {
		_, err := f.PowerOf(Deed{Verb: in.Verb, Actor: c, Args: in.Args})
		return err == nil
	}
	own := f.MayMean(user)
	if f.Declaring() && !slices.ContainsFunc(own, has) { // one who has declared may change its mind
		own = f.Of(user, f.MayDeclare())
	}
	able := lists.Only(own, has)
	if len(own) < 2 || len(able) != 1 {
		return ""
	}
	return able[0].Name
}

// ErrSeveral refuses a command that could be for any of several combatants.
func ErrSeveral(own []*state.Combatant) error {
	return Refuse("You play several: %s. Say which with as:, which also takes a group such as Orc* or a side.", own)
}

// ErrNobodyToPlay says why a member has no combatant to act for.
func (f *Fight) ErrNobodyToPlay(user state.UserID) error {
	if i := slices.IndexFunc(f.Table.JoinRequests, func(c *state.Combatant) bool { return c.Player == user }); i >= 0 {
		return Refuse("%s is not in the fight yet: the GM has still to press Admit.", f.Table.JoinRequests[i])
	}
	if objects := f.Of(user, f.State.Combatants); objects != nil {
		return Refuse("All that you have here is an object, which has no turns: %s.", objects)
	}
	if f.Table.IsGM(user) {
		return Refuse("Say for whom with as:, or add a combatant of your own with /gm add.")
	}
	if i := slices.IndexFunc(f.State.Combatants, func(c *state.Combatant) bool { return c.Hero && c.Sheet.Owner == user }); i >= 0 {
		return Refuse("%s is played by someone else in this fight. The GM gives it back with /gm control.", f.State.Combatants[i])
	}
	return Refuse("You have nobody in this fight. Use /join first.")
}
