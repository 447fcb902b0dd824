package view

import (
	"cmp"
	"slices"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file picks out what a fight holds about one member, for them to read. It leaves out what is secret from them.

// A PersonalFight is a member's part in a fight.
type PersonalFight struct {
	Name       string              `json:"name"`
	Game       state.SystemID      `json:"game"`
	Ended      bool                `json:"ended,omitempty"`
	GM         bool                `json:"you_are_gm,omitempty"`
	Characters []personalCharacter `json:"characters,omitempty"`
	Sheets     []string            `json:"sheets_used,omitempty"`
	Unposted   []string            `json:"narration_not_posted,omitempty"`
}

type personalCharacter struct {
	sheet.Sheet
	Standing string   `json:"standing"`
	Orders   string   `json:"orders,omitempty"`
	Planned  []string `json:"planned,omitempty"`
}

// PersonalFightOf is a member's part in the fight as it stands.
func PersonalFightOf(f *rules.Fight, user state.UserID) PersonalFight {
	p := PersonalFight{Name: f.Name, Game: f.System.ID, Ended: f.Ended, GM: f.Table.IsGM(user), Unposted: play.Unposted(f, user)}
	for _, narration := range f.WaitingNarration() {
		if narration.Writer == user {
			p.Unposted = append(p.Unposted, narration.Text)
		}
	}
	add := func(standing string, all []*state.Combatant) {
		for _, c := range f.Viewer(user).Among(all) {
			if c.Sheet.Owner == user && !slices.Contains(p.Sheets, c.Sheet.Name) {
				p.Sheets = append(p.Sheets, c.Sheet.Name)
			}
			if f.Controller(c) == user || c.Hero && c.BelongsTo(user) {
				p.Characters = append(p.Characters, personalCharacterOf(f, user, c, standing))
			}
		}
	}
	add("in the fight", f.State.Combatants)
	add("has left", f.State.Departed)
	add("asks to join", f.Table.JoinRequests)
	for _, kept := range f.Table.Summonable {
		if kept.Ref.Owner == user && kept.Sheet != nil {
			p.Characters = append(p.Characters, personalCharacter{Sheet: *kept.Sheet, Standing: "may be summoned"})
		}
	}
	return p
}

func personalCharacterOf(f *rules.Fight, user state.UserID, c *state.Combatant, standing string) personalCharacter {
	p := personalCharacter{Sheet: sheet.Sheet{Name: c.Name, Stats: c.Stats, Entries: c.Entries}, Standing: standing}
	if f.Controller(c) != user { // the orders are their new player's
		return p
	}
	plan := f.Table.Plans[c.ID]
	for _, in := range slices.Concat(f.State.Pacing.Running[c.ID].Steps, plan.Declared, plan.Queue) {
		p.Planned = append(p.Planned, play.Describe(f, in, false))
	}
	if plan.Repeat != nil {
		p.Planned = append(p.Planned, play.Describe(f, *plan.Repeat, true))
	}
	for _, later := range play.Postponed(f, c) {
		for _, in := range later.Deeds() {
			p.Planned = append(p.Planned, play.Describe(f, in, false))
		}
	}
	p.Orders = actions.OrderText(f, c)
	p.Tactics, _ = f.TacticsOf(c)
	return p
}

// A PersonalEntry is a member's part in an entry of a log.
type PersonalEntry struct {
	Number    int                 `json:"number"`
	Time      time.Time           `json:"time"`
	Narration []string            `json:"narration,omitempty"`
	Pinged    bool                `json:"pinged_you,omitempty"`
	Sheets    []state.SheetChange `json:"sheet_changes,omitempty"`
}

// PersonalEntryOf is a member's part in a resolution, and whether they have any. Narration that is only taken for theirs
// is left out if it is secret from them, or was undone, which may have made it so.
func PersonalEntryOf(r *state.Resolution, v rules.Viewer, a *state.Attribution, undone state.Undone) (p PersonalEntry, found bool) {
	signed := *r
	signed.Events = slices.Clone(r.Events)
	a.Sign(&signed)
	p = PersonalEntry{Number: r.ShownNumber(), Time: r.Time, Pinged: slices.Contains(r.Pings, v.User),
		Sheets: lists.Without(r.Sheets, func(change state.SheetChange) bool { return change.Sheet.Owner != v.User })}
	for i, e := range r.Events {
		if e.Kind != state.EventSay {
			continue
		} else if e.Writer == v.User || signed.Events[i].Writer == v.User && (v.IsGM || !cmp.Or(e.Secret, undone[r.Number])) {
			p.Narration = append(p.Narration, e.Text)
		}
	}
	posted := func(text string) bool { return slices.Contains(p.Narration, text) }
	p.Narration = append(p.Narration, lists.Without(declaredNarration(r, v.User), posted)...)
	return p, p.Pinged || p.Sheets != nil || p.Narration != nil
}

// declaredNarration lists what a member wrote in the declarations that a resolution played.
func declaredNarration(r *state.Resolution, user state.UserID) (texts []string) {
	for _, played := range r.Declared {
		for _, in := range played.Deeds() {
			if in.Say != "" && cmp.Or(in.Writer, played.Player) == user {
				texts = append(texts, in.Say)
			}
		}
	}
	return texts
}
