package rules

import (
	"slices"
	"strings"
)

// maxUntold bounds what is kept for a GM who stays away. The log has the rest.
const maxUntold = 50

// Untold is a step in which something happened unseen, and that some GM has yet to read.
type Untold struct {
	Number int      `json:"number"`
	Told   []UserID `json:"told,omitempty"` // the GMs who have
}

// keepUntold notes a step's secrets for the GMs, unless one of them asked for it and is answered with them.
func keepUntold(s *Step, discreet bool) {
	r, untold := &s.resolution, s.Table.Untold
	if r.Undoes != nil {
		untold = without(untold, func(u Untold) bool { return slices.Contains(r.Undoes, u.Number) })
	}
	if r.Kind == Play && r.Whispers(Viewer{gm: true}) && (!discreet || !s.Table.IsGM(s.by)) && r.unseen(Viewer{gm: true}) != nil {
		untold = with(untold[max(0, len(untold)+1-maxUntold):], Untold{Number: r.Number})
	}
	s.Table.Untold = untold
}

// unseen picks out the secret events, each under the headline of its deed. Rolls for initiative are no news.
func (r *Resolution) unseen(v Viewer) (events []Event) {
	var headline []Event
	for _, e := range v.events(r) {
		switch {
		case e.Kind == eventRound:
			headline = nil
		case e.Kind == eventHeadline && !e.Secret:
			headline = []Event{e}
		case !e.Secret || e.Roll != nil && e.Roll.Label == "initiative":
		case e.Kind == eventHeadline:
			events, headline = append(events, e), nil
		default:
			events, headline = append(append(events, headline...), e), nil
		}
	}
	return events
}

// UntoldTo lists the resolutions whose secrets a member has yet to read, if they are a GM.
func (e *Encounter) UntoldTo(user UserID) (numbers []int) {
	for _, u := range e.Table.Untold {
		if e.Table.IsGM(user) && !slices.Contains(u.Told, user) {
			numbers = append(numbers, u.Number)
		}
	}
	return numbers
}

// Told returns the encounter's next revision, in which a GM has read all that was untold.
func (e *Encounter) Told(gm UserID) *Encounter {
	c := *e
	c.Revision, c.Table.Untold = e.Revision+1, nil
	for _, u := range e.Table.Untold {
		if !slices.Contains(u.Told, gm) {
			u.Told = with(u.Told, gm)
		}
		if slices.ContainsFunc(e.Table.GMs(), func(other UserID) bool { return !slices.Contains(u.Told, other) }) {
			c.Table.Untold = append(c.Table.Untold, u)
		}
	}
	return &c
}

// UntoldCard draws for a GM what the table was not told of some resolutions.
func UntoldCard(all []*Resolution) Card {
	var b strings.Builder
	for _, r := range all {
		writeEvents(&b, r.unseen(Viewer{gm: true, foeHealth: healthExact}))
	}
	return newCard("Unseen by the players", strings.TrimSpace(b.String()), "/combat log has it all", colorQuiet)
}

// untoldWithout forgets that a member has read anything.
func untoldWithout(all []Untold, user UserID) (kept []Untold) {
	for _, u := range all {
		u.Told = without(u.Told, func(gm UserID) bool { return gm == user })
		kept = append(kept, u)
	}
	return kept
}
