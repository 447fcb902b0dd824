package rules

import (
	"slices"

	"riposte/rules/dice"
)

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

// A PartyMember is a sheet that its owner has brought into a party.
type PartyMember struct {
	Owner UserID
	Sheet Sheet
}

// bringIn has a party's member enter a fight, as though its owner had joined with it.
func bringIn(s *Step, m PartyMember) error {
	asking := s.System.newCombatant(m.Sheet)
	asking.Hero, asking.Player, asking.Sheet = true, m.Owner, SheetRef{Owner: m.Owner, Name: m.Sheet.Name}
	c, err := arrival(s, asking)
	if err == nil {
		welcome(s, c)
	}
	return err
}

// bringInParty leaves out, with the reason, whoever cannot enter.
func bringInParty(s *Step, members []PartyMember) {
	for _, m := range members {
		if err := bringIn(s, m); err != nil {
			s.Note("%s is left out. %v", m.Sheet.Name, err)
		}
	}
}

// Gather puts a party into a fight that is never stored, so that its members can be looked up and read as combatants
// between fights. It refuses a name that no combatant could have.
func (sys *System) Gather(members []PartyMember, gms []UserID, switches Switches) (*Fight, error) {
	s, err := sys.gathering(members, gms, switches)
	if err != nil {
		return nil, err
	}
	return s.Fight, nil
}

func (sys *System) gathering(members []PartyMember, gms []UserID, switches Switches) (*Step, error) {
	f, err := sys.Read(&Encounter{SystemID: sys.ID, Table: Table{GM: gms[0], PartyGMs: gms}, State: State{Rules: switches}})
	if err != nil {
		return nil, err
	}
	s := &Step{Fight: f, viewer: f.Public(), dice: dice.Seeded(1)}
	for _, m := range members {
		if err := bringIn(s, m); err != nil {
			return nil, err
		}
	}
	return s, nil
}
