package rules

import (
	"cmp"
	"slices"
	"time"
)

// This file picks out what a fight holds about one member, for them to read. It leaves out what is secret from them.

// A PersonalFight is a member's part in a fight.
type PersonalFight struct {
	Name       string              `json:"name"`
	Game       SystemID            `json:"game"`
	Ended      bool                `json:"ended,omitempty"`
	GM         bool                `json:"you_are_gm,omitempty"`
	Characters []personalCharacter `json:"characters,omitempty"`
	Sheets     []string            `json:"sheets_used,omitempty"`
	Unposted   []string            `json:"narration_not_posted,omitempty"`
}

type personalCharacter struct {
	Sheet
	Standing string   `json:"standing"`
	Orders   string   `json:"orders,omitempty"`
	Planned  []string `json:"planned,omitempty"`
}

// Personal is a member's part in the fight as it stands.
func (f *Fight) Personal(user UserID) PersonalFight {
	p := PersonalFight{Name: f.Name, Game: f.SystemID, Ended: f.Ended, GM: f.Table.IsGM(user), Unposted: f.Unsaid(user)}
	for _, prose := range f.waitingProse() {
		if prose.Writer == user {
			p.Unposted = append(p.Unposted, prose.Text)
		}
	}
	add := func(standing string, all []*Combatant) {
		for _, c := range f.Viewer(user).Among(all) {
			if c.Sheet.Owner == user && !slices.Contains(p.Sheets, c.Sheet.Name) {
				p.Sheets = append(p.Sheets, c.Sheet.Name)
			}
			if f.Controller(c) == user || c.Hero && c.belongsTo(user) {
				p.Characters = append(p.Characters, f.personalCharacter(user, c, standing))
			}
		}
	}
	add("in the fight", f.State.Combatants)
	add("has left", f.State.Departed)
	add("asks to join", f.Table.Knocks)
	for _, kept := range f.Table.Summonable {
		if kept.Ref.Owner == user && kept.Sheet != nil {
			p.Characters = append(p.Characters, personalCharacter{Sheet: *kept.Sheet, Standing: "may be summoned"})
		}
	}
	return p
}

func (f *Fight) personalCharacter(user UserID, c *Combatant, standing string) personalCharacter {
	p := personalCharacter{Sheet: Sheet{Name: c.Name, Stats: c.Stats, Entries: c.Entries}, Standing: standing}
	if f.Controller(c) != user { // the orders are their new player's
		return p
	}
	plan := f.Table.Plans[c.ID]
	for _, in := range slices.Concat(f.State.Pacing.Running[c.ID].Steps, plan.Declared, plan.Queue) {
		p.Planned = append(p.Planned, f.describe(in, false))
	}
	if plan.Repeat != nil {
		p.Planned = append(p.Planned, f.describe(*plan.Repeat, true))
	}
	p.Orders = f.orderText(c)
	p.Tactics, _ = f.TacticsOf(c)
	return p
}

// A PersonalEntry is a member's part in an entry of a log.
type PersonalEntry struct {
	Number    int           `json:"number"`
	Time      time.Time     `json:"time"`
	Narration []string      `json:"narration,omitempty"`
	Pinged    bool          `json:"pinged_you,omitempty"`
	Sheets    []SheetChange `json:"sheet_changes,omitempty"`
}

// Personal is a member's part in a resolution, and whether they have any. Narration that is only taken for theirs
// is left out if it is secret from them, or was undone, which may have made it so.
func (r *Resolution) Personal(v Viewer, a *Attribution, undone Undone) (p PersonalEntry, found bool) {
	signed := *r
	signed.Events = slices.Clone(r.Events)
	a.Sign(&signed)
	p = PersonalEntry{Number: r.shownNumber(), Time: r.Time, Pinged: slices.Contains(r.Pings, v.user),
		Sheets: without(r.Sheets, func(change SheetChange) bool { return change.Sheet.Owner != v.user })}
	for i, e := range r.Events {
		if e.Kind != eventSay {
			continue
		} else if e.Writer == v.user || signed.Events[i].Writer == v.user && (v.gm || !cmp.Or(e.Secret, undone[r.Number])) {
			p.Narration = append(p.Narration, e.Text)
		}
	}
	posted := func(text string) bool { return slices.Contains(p.Narration, text) }
	p.Narration = append(p.Narration, without(r.declaredProse(v.user), posted)...)
	return p, p.Pinged || p.Sheets != nil || p.Narration != nil
}

// Bystander is what a member may see of a fight whose GM is not known.
func Bystander(user UserID) Viewer { return Viewer{user: user} }
