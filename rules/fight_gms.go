package rules

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// plays reports whether a member plays a combatant. Each of the GMs plays those that have no player.
func (f *Fight) plays(user state.UserID, c *state.Combatant) bool {
	return f.Controller(c) == user || c.Player == "" && f.Table.IsGM(user)
}

// GMPlays reports whether a combatant is played as the GM's: it knows the secrets, and no clock runs for it.
// That goes for the GM's own character, but not for a co-GM's, even in a fight that they opened.
func (f *Fight) GMPlays(c *state.Combatant) bool {
	return c.Player == "" || c.Player == f.Table.GM && slices.Index(f.Table.PartyGMs, c.Player) <= 0
}

// OfGM keeps those of some combatants that are played as the GM's.
func (f *Fight) OfGM(among []*state.Combatant) []*state.Combatant {
	return lists.Without(among, func(c *state.Combatant) bool { return !f.GMPlays(c) })
}

// ownFirst is Of, except that a co-GM who has a character among them means that one.
func (f *Fight) ownFirst(user state.UserID, among []*state.Combatant) []*state.Combatant {
	if own := lists.Without(among, func(c *state.Combatant) bool { return c.Player != user || f.GMPlays(c) }); own != nil {
		return own
	}
	return f.Of(user, among)
}
