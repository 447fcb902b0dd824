package rules

import "slices"

// A PartyLink names the party that a fight belongs to. With no ID, it names the channel of a thread whose fight has none yet.
type PartyLink struct {
	ID      uint64 `json:"id"`
	Channel uint64 `json:"channel"`
	// Appointed says that the fight's GM is so only as one of the party's, and gives way if taken off it.
	Appointed bool `json:"appointed,omitempty"`
}

// IsGM reports whether a member is the fight's GM, or a GM of its party.
func (t *Table) IsGM(user UserID) bool { return user == t.GM || slices.Contains(t.PartyGMs, user) }

// GMs lists the fight's GM, and then the others of its party.
func (t *Table) GMs() []UserID {
	return append([]UserID{t.GM}, without(t.PartyGMs, func(user UserID) bool { return user == t.GM })...)
}

// WithPartyGMs returns the encounter as it stands while these are its party's GMs, whoever made the party first.
func (e *Encounter) WithPartyGMs(gms []UserID) *Encounter {
	c := *e
	c.Table.PartyGMs = gms
	if c.Table.Party.Appointed && len(gms) > 0 && !slices.Contains(gms, c.Table.GM) {
		c.Table.GM = gms[0]
	}
	return &c
}

// plays reports whether a member plays a combatant. Each of the GMs plays those that have no player.
func (f *Fight) plays(user UserID, c *Combatant) bool {
	return f.Controller(c) == user || c.Player == "" && f.Table.IsGM(user)
}

// gmPlays reports whether a combatant is played as the GM's: it knows the secrets, and no clock runs for it.
// That goes for the GM's own character, but not for a co-GM's, even in a fight that they opened.
func (f *Fight) gmPlays(c *Combatant) bool {
	return c.Player == "" || c.Player == f.Table.GM && slices.Index(f.Table.PartyGMs, c.Player) <= 0
}

// OfGM keeps those of some combatants that are played as the GM's.
func (f *Fight) OfGM(among []*Combatant) []*Combatant {
	return without(among, func(c *Combatant) bool { return !f.gmPlays(c) })
}

// ownFirst is Of, except that a co-GM who has a character among them means that one.
func (f *Fight) ownFirst(user UserID, among []*Combatant) []*Combatant {
	if own := without(among, func(c *Combatant) bool { return c.Player != user || f.gmPlays(c) }); own != nil {
		return own
	}
	return f.Of(user, among)
}
