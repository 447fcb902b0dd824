package state

import (
	"slices"
	"strings"

	"riposte/rules/lists"
)

// An Attribution works out which narration is a member's in a log of the first release, which noted no writers.
// It goes by whose deed the narration came with, and where that leaves doubt it takes the narration for the member's.
// It is for a member who is known to have taken part, and must Read the whole log before it is asked.
type Attribution struct {
	user    UserID
	gm      bool             // they are the GM, or have been
	players map[string]claim // by the names of combatants
	unnoted bool
}

// A claim says who has played a combatant. A higher one overrides a lower.
type claim int

const (
	claimGM claim = iota + 1
	claimOther
	claimDoubtful // it changed hands, and the log does not say from whose
	claimOwn
)

// These are the first release's words, and never change.
var (
	handoverHeadlines = []string{"The GM hands the fight over", "The fight is taken over"}
	controlNote       = " has a new player."
)

// NewAttribution begins with what a fight's table and its kept states show.
func NewAttribution(user UserID, table Table, states []State) *Attribution {
	a := &Attribution{user: user, gm: table.GM == user, players: map[string]claim{"The GM": claimGM}}
	for _, state := range states {
		for _, left := range state.Left {
			a.note(left.Name, claimGM) // a hero is among the departed too
		}
		for _, c := range slices.Concat(state.Combatants, state.Departed) {
			whose := claimGM
			if c.Player == user || c.Hero && c.Sheet.Owner == user {
				whose = claimOwn
			} else if c.Player != "" {
				whose = claimOther
			}
			for _, name := range lists.With(c.Formerly, c.Name) {
				a.note(name, whose)
			}
		}
	}
	return a
}

func (a *Attribution) note(name string, c claim) { a.players[name] = max(a.players[name], c) }

// Read takes in the log's next resolution.
func (a *Attribution) Read(r *Resolution) {
	pinged := slices.Contains(r.Pings, a.user)
	for _, e := range r.Events {
		switch name, passed := strings.CutSuffix(e.Text, controlNote); {
		case e.Kind == EventSay:
			a.unnoted = a.unnoted || e.Writer == ""
		case e.Kind == EventHeadline && slices.Contains(handoverHeadlines, e.Text):
			a.gm = a.gm || pinged
		case e.Kind == EventNote && passed:
			a.note(name, claimDoubtful)
		}
	}
}

// Needed reports whether the log has any narration without a writer.
func (a *Attribution) Needed() bool { return a.unnoted }

// Sign names the member as the writer of a resolution's unsigned narration that seems theirs, and reports whether there was any.
func (a *Attribution) Sign(r *Resolution) (signed bool) {
	headline := ""
	for i, e := range r.Events {
		if e.Kind == EventHeadline {
			headline = e.Text
		} else if e.Kind == EventSay && e.Writer == "" && a.theirs(headline) {
			r.Events[i].Writer, signed = a.user, true
		}
	}
	return signed
}

// theirs goes by the longest name that begins a headline, so that Orc 2 is not taken for Orc.
func (a *Attribution) theirs(headline string) bool {
	for end := len(headline); end > 0; end = strings.LastIndexByte(headline[:end], ' ') {
		if c, known := a.players[headline[:end]]; known {
			return c >= claimDoubtful || c == claimGM && a.gm
		}
	}
	return true
}
