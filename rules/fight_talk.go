package rules

import (
	"slices"
	"time"

	"riposte/rules/dice"
)

// Speech and checks change no State, so they work on any character: a combatant, or a stand-in for a sheet.

// StandIn is a sheet as a character who speaks or rolls without being in a fight. A built-in one has no owner.
func (sys *System) StandIn(sheet Sheet, owner UserID) *Combatant {
	c := sys.newCombatant(sheet)
	c.Hero, c.Player, c.Sheet = true, owner, SheetRef{Owner: owner, Name: sheet.Name}
	return c
}

// BetweenFights resolves a Say, a MakeCheck or an AskCheck where there is no fight. Its resolution has no number.
func (sys *System) BetweenFights(by UserID, a Action, src dice.Source, now time.Time) (*Outcome, error) {
	out, err := sys.Resolve(&Encounter{SystemID: sys.ID, Table: Table{GM: by}}, by, a, src, now)
	if err == nil {
		out.Resolution.Number = 0
	}
	return out, err
}

// Personas finds the combatants that as: names, or else the member's own. It gives none if there are no such,
// and refuses a player who names another's.
func (f *Fight) Personas(user UserID, as string) ([]*Combatant, error) {
	v := f.Viewer(user)
	named := f.Named(v, as)
	for _, c := range named {
		if !v.gm && c.Player != user {
			return nil, Refuse("%s is not yours. A player speaks and rolls only for their own.", c)
		}
	}
	if as != "" || !v.gm && !f.Involves(user) {
		return named, nil
	}
	// A character comes before what it has summoned or been lent.
	if heroes := without(f.State.Combatants, func(c *Combatant) bool { return !c.Hero || c.Player != user }); len(heroes) == 1 {
		return heroes, nil
	}
	own, _, err := f.actors(user, "", false)
	return own, v.unmask(err)
}

// NoSuchName says why as: names nobody in the fight.
func (f *Fight) NoSuchName(user UserID, as string) error {
	_, _, err := f.actors(user, as, false)
	return f.Viewer(user).unmask(err)
}

// beginTalk opens a resolution of some characters' speech or checks. The portrait is shown if there is only one.
func beginTalk(s *Step, who ...*Combatant) {
	s.notAStep(Talk)
	s.named = append(s.named, IDs(who)...)
	s.resolution.About = IDs(s.Public().Among(who))
	if s.SetActor(nil, who...); len(who) == 1 {
		s.SetActor(who[0])
	}
}

// showPortrait gives a resolution the face of its actor, if the deed under way is the one in its title.
func showPortrait(s *Step) {
	headlines := without(s.resolution.Events, func(e Event) bool { return e.Kind != eventHeadline || e.Secret })
	if c := s.actor; c != nil && c.Sheet.Owner != "" && len(headlines) == 1 && !s.deedIsSecret() {
		s.resolution.Portrait = c.Sheet
	}
}

// Betrays reports whether speech or a check names someone whom an undo has since made secret to a viewer.
func (f *Fight) Betrays(v Viewer, r *Resolution) bool {
	return slices.ContainsFunc(r.About, func(id ID) bool { c := f.Combatant(id); return c != nil && !v.sees(c) })
}
