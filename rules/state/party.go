package state

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/sheet"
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
	return append([]UserID{t.GM}, lists.Without(t.PartyGMs, func(user UserID) bool { return user == t.GM })...)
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

// WithStocks returns the encounter with a hero's stocks as their sheet now has them, since another fight or a gift may
// have moved them. With gains, the hero also takes up any that they lacked.
func (e *Encounter) WithStocks(hero ID, character sheet.Sheet, gains bool) *Encounter {
	i := slices.IndexFunc(e.State.Combatants, func(c *Combatant) bool { return c.ID == hero })
	had := sheet.Sheet{Entries: e.State.Combatants[i].Entries}
	entries, changed := slices.Clone(had.Entries), false
	for j, held := range entries {
		if kept, _ := character.Entry(held.Name); held.Counted() && kept.Int(sheet.Count) != held.Int(sheet.Count) {
			entries[j].Stats = held.Stats.With(sheet.Count, sheet.Value{N: kept.Int(sheet.Count)})
			changed = true
		}
	}
	for _, kept := range character.Entries {
		if _, held := had.Entry(kept.Name); gains && kept.Counted() && !held {
			entries, changed = append(entries, kept), true
		}
	}
	if changed {
		e = e.Snapshot()
		e.State.Combatants[i].SetEntries(entries)
	}
	return e
}
