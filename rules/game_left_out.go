package rules

import (
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// An Omission is what of an entry or a feature bears on a fight, and is not played.
type Omission struct {
	Name string
	What string // empty if that is all of it
}

func (o Omission) String() string {
	if o.What == "" {
		return o.Name
	}
	return o.Name + " (" + o.What + ")"
}

// LeftOut lists what a game says that it does not play.
type LeftOut struct {
	Entries  map[sheet.EntryKind]map[string]string // by their names in the library
	Features map[string]string                     // by their names in lower case
}

// OmissionOf gives what is not played of an entry, if anything.
func (sys *System) OmissionOf(e sheet.Entry) (_ Omission, found bool) {
	what := sys.LeftOut.Entries[e.Kind][e.From]
	if what == "" && (e.From != "" || e.Is(sheet.Passive)) {
		what = sys.LeftOut.Features[strings.ToLower(e.Name)]
	}
	return Omission{e.Name, what}, what != "" || e.Unplayed
}

// Omissions lists what is not played of some entries, or of the effects that they give.
func (sys *System) Omissions(entries []sheet.Entry) (all []Omission) {
	for _, e := range entries {
		if o, found := sys.OmissionOf(e); found {
			all = append(all, o)
		} else if what := sys.LeftOut.Features[strings.ToLower(e.Word(sheet.Effect))]; what != "" {
			all = append(all, Omission{e.Name, what})
		}
	}
	return all
}

// OmissionsText writes some as a list.
func OmissionsText(all []Omission) string {
	return strings.Join(lists.Each(all, Omission.String), "; ")
}

// NoteLeftOut says what is left to the GM of an entry that is being used.
func (s *Step) NoteLeftOut(e sheet.Entry) {
	if s.Quiet {
		return
	}
	if o, found := s.System.OmissionOf(e); found {
		s.Note("Not played, for the GM to rule on: %s.", o)
	}
}

// noteEffectLeftOut is NoteLeftOut for an effect that is not the entry's own.
func (s *Step) noteEffectLeftOut(e *state.Effect) {
	if what := s.System.LeftOut.Features[strings.ToLower(e.Name)]; what != "" && !strings.EqualFold(e.Name, e.Entry) {
		s.Note("Not played, for the GM to rule on: %s.", Omission{e.Name, what})
	}
}

// noteTraitsLeftOut tells of a newcomer's traits, as nobody ever uses one. Those of the GM's own are for the GM alone, and told once for a kind.
func (s *Step) noteTraitsLeftOut(c *state.Combatant) {
	if s.Quiet {
		return
	}
	traitsOf := func(c *state.Combatant) []Omission {
		return s.System.Omissions(lists.Only(c.Entries, func(e sheet.Entry) bool { return e.Is(sheet.Passive) || e.Kind == sheet.Gear }))
	}
	own := traitsOf(c)
	told := func(other *state.Combatant) bool { return other != c && !c.Hero && slices.Equal(traitsOf(other), own) }
	if own != nil && !slices.ContainsFunc(s.State.Combatants, told) {
		s.Emit(state.Event{Kind: state.EventNote, Text: "Not played for " + c.Name + ": " + OmissionsText(own) + ".", Secret: c.Secret || c.OwnedByGM()})
	}
}
