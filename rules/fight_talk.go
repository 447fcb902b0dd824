package rules

import (
	"slices"
	"unicode/utf8"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Speech and checks change no State, so they work on any character: a combatant, or a stand-in for a sheet.

// StandIn is a sheet as a character who is in no fight, to speak, to roll or to ask to join. A built-in one has no owner.
func (sys *System) StandIn(sheet sheet.Sheet, owner state.UserID) *state.Combatant {
	c := sys.NewCombatant(sheet)
	c.Hero, c.Player, c.Sheet = true, owner, state.SheetRef{Owner: owner, Name: sheet.Name}
	return c
}

// Speakers finds the combatants that as: names, or else the member's own. It gives none if there are no such,
// and refuses a player who names another's.
func (f *Fight) Speakers(user state.UserID, as string) ([]*state.Combatant, error) {
	v := f.Viewer(user)
	named := f.Named(v, as)
	for _, c := range named {
		if !v.IsGM && c.Player != user {
			return nil, Refuse("%s is not yours. A player speaks and rolls only for their own.", c)
		}
	}
	if as != "" || !v.IsGM && !f.Involves(user) {
		return named, nil
	}
	// A character comes before what it has summoned or been lent.
	if heroes := lists.Without(f.State.Combatants, func(c *state.Combatant) bool { return !c.Hero || c.Player != user }); len(heroes) == 1 {
		return heroes, nil
	}
	own, _, err := f.Actors(user, "", false)
	return own, v.Unmask(err)
}

// NoSuchName says why as: names nobody in the fight.
func (f *Fight) NoSuchName(user state.UserID, as string) error {
	_, _, err := f.Actors(user, as, false)
	return f.Viewer(user).Unmask(err)
}

// ShowPortrait gives a resolution the face of its actor, if the deed under way is the one in its title.
func ShowPortrait(s *Step) {
	headlines := lists.Without(s.Resolution.Events, func(e state.Event) bool { return e.Kind != state.EventHeadline || e.Secret })
	if c := s.actor; c != nil && c.Sheet.Owner != "" && len(headlines) == 1 && !s.DeedIsSecret() {
		s.Resolution.Portrait = c.Sheet
	}
}

// RevealsSecret reports whether speech or a check names someone whom an undo has since made secret to a viewer.
func (f *Fight) RevealsSecret(v Viewer, r *state.Resolution) bool {
	return slices.ContainsFunc(r.About, func(id state.ID) bool { c := f.Combatant(id); return c != nil && !v.Sees(c) })
}

// CleanNarration tidies a member's narration, and refuses one that is too long.
func CleanNarration(typed string) (string, error) {
	text := names.TidyProse(typed)
	if n := utf8.RuneCountInString(text); n > state.MaxNarration {
		return "", Refuse("That narration has %d characters; the limit is 4,000.", n)
	}
	return text, nil
}
