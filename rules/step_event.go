package rules

import (
	"fmt"
	"slices"

	"riposte/rules/state"
)

// Headline opens a deed: "Aria attacks Ogre". Pass combatants and sides themselves rather than their names,
// here and to Note, so that a line about a secret one is kept from the players.
func (s *Step) Headline(format string, args ...any) { s.headline(state.Facts{}, format, args...) }

func (s *Step) headline(facts state.Facts, format string, args ...any) {
	if !s.Quiet {
		facts.Subject = subjectOf(args)
		s.Emit(state.Event{Kind: state.EventHeadline, Text: fmt.Sprintf(format, args...), Secret: s.MentionsSecret(args), Facts: facts})
		s.narrate()
	}
}

// Note adds a sentence.
func (s *Step) Note(format string, args ...any) { s.note("", format, args) }

func (s *Step) note(role state.EventRole, format string, args []any) {
	if !s.Quiet {
		facts := state.Facts{Role: role, Subject: subjectOf(args)}
		s.Emit(state.Event{Kind: state.EventNote, Text: fmt.Sprintf(format, args...), Secret: s.MentionsSecret(args), Facts: facts})
	}
}

// Remark says, under its headline, how the deed that is about to be done goes otherwise than expected. It names nobody.
func (s *Step) Remark(text string) {
	s.Remarks = append(s.Remarks, state.Event{Kind: state.EventNote, Text: text, Facts: state.Facts{Role: state.RoleSwerve}})
}

func (s *Step) placeRemarks() {
	remarks := s.Remarks
	s.Remarks = nil
	for _, e := range remarks {
		s.Emit(e)
	}
}

// NoteForGM adds a sentence that only the GM may read, and has the command answered privately.
func (s *Step) NoteForGM(format string, args ...any) {
	s.Private = true
	s.Emit(state.Event{Kind: state.EventNote, Text: fmt.Sprintf(format, args...), Secret: true})
}

// NoteNotDone says that one deed of several was not done, and why. A reason that touches a secret is for the GM alone.
func (s *Step) NoteNotDone(c *state.Combatant, what string, refusal error) {
	whole := s.Viewer(s.Table.GM).Unmask(refusal).Error()
	if whole == refusal.Error() {
		s.note(state.RoleSwerve, "%s%s %s", []any{c, what, whole})
		return
	}
	s.note(state.RoleSwerve, "%s%s", []any{c, what})
	s.Emit(state.Event{Kind: state.EventNote, Text: whole, Secret: true})
}

// Report shows a roll. by is the combatant or side to name beside it, or nil where the headline has said so.
func (s *Step) Report(by fmt.Stringer, roll state.Roll) {
	if !s.Quiet {
		s.report(by, roll)
	}
}

// ReportSecretly shows a roll to the GM alone.
func (s *Step) ReportSecretly(by fmt.Stringer, roll state.Roll) {
	roll.By = by.String()
	s.Emit(state.Event{Kind: state.EventRoll, Roll: new(roll), Secret: true})
}

// report is apart from Report so that a Run does not even pass the roll.
func (s *Step) report(by fmt.Stringer, roll state.Roll) {
	if by != nil {
		roll.By = by.String()
	}
	s.Emit(state.Event{Kind: state.EventRoll, Roll: new(roll), Secret: s.MentionsSecret([]any{by})})
}

// Acting gives whose deed the next events belong to, as SetActor last said.
func (s *Step) Acting() (actor *state.Combatant, targets []*state.Combatant) {
	return s.actor, s.targets
}

// SetActor says whose deed the next events belong to. They are secret if the actor is, or every target.
// The shared rules do this for Do and Defend; a game does it for what it sets off by itself.
func (s *Step) SetActor(actor *state.Combatant, targets ...*state.Combatant) {
	s.actor, s.targets = actor, targets
}

// DeedIsSecret reports whether the next events are for the GM alone, whatever they say.
func (s *Step) DeedIsSecret() bool {
	return s.actor != nil && s.actor.Secret ||
		len(s.targets) > 0 && !slices.ContainsFunc(s.targets, s.Public().Sees)
}

// Emit logs an event, as secret if the deed is. A quiet run logs none.
func (s *Step) Emit(e state.Event) {
	if s.Quiet {
		return
	} else if e.Kind != state.EventHeadline && e.Kind != state.EventSay {
		s.placeRemarks()
	}
	e.Secret = e.Secret || s.DeedIsSecret()
	s.attribute(&e)
	s.Resolution.Events = append(s.Resolution.Events, e)
}

// FeltUnseen reports whether the deed at hand stays secret, while the table sees what it does to this combatant.
func (s *Step) FeltUnseen(c *state.Combatant) bool {
	return !s.Quiet && !c.Secret && !c.OwnedByGM() && s.DeedIsSecret()
}

// noteFelt is Note for an effect that starts or ends on a combatant.
func (s *Step) noteFelt(c *state.Combatant, format string, args ...any) {
	if s.FeltUnseen(c) {
		s.emitFelt(state.Event{Kind: state.EventNote, Text: fmt.Sprintf(format, args...), Facts: state.Facts{Subject: subjectOf(args)}})
	} else {
		s.Note(format, args...)
	}
}

// emitFelt logs a wound, an effect or a fall, which the table sees even of a deed that stays secret, although not who did it.
func (s *Step) emitFelt(e state.Event) {
	if !e.Secret && s.DeedIsSecret() {
		s.placeRemarks()
		actor, targets := s.Acting()
		defer s.SetActor(actor, targets...)
		s.SetActor(nil)
		if e.Pool != nil {
			e.Pool.By = ""
		}
	}
	s.Emit(e)
}

// narrate places the narration that came with the current deed.
func (s *Step) narrate() {
	if s.Say != "" {
		s.Emit(state.Event{Kind: state.EventSay, Text: s.Say})
		s.Say = ""
		ShowPortrait(s)
	}
}

// A SecretFact is an argument of a text that tells something of a secret combatant.
type SecretFact string

// MentionsSecret reports whether a text's arguments tell of a combatant or a side that players cannot see.
func (s *Step) MentionsSecret(args []any) bool {
	return slices.ContainsFunc(args, func(arg any) bool {
		switch arg := arg.(type) {
		case *state.Combatant:
			return arg.Secret
		case SecretFact:
			return true
		case state.Side:
			return !slices.ContainsFunc(s.Members(arg), s.Public().Sees)
		}
		return false
	})
}

// Shows reports whether there is anything in the resolution for this viewer.
func Shows(r *state.Resolution, v Viewer) bool {
	return slices.ContainsFunc(r.Events, func(e state.Event) bool { return v.IsGM || !e.Secret })
}

// HasSecretsFor reports whether there is anything in it for this viewer that the table may not read.
func HasSecretsFor(r *state.Resolution, v Viewer) bool {
	return v.IsGM && slices.ContainsFunc(r.Events, func(e state.Event) bool { return e.Secret })
}

// Title is the resolution in a line of plain text.
func Title(r *state.Resolution, v Viewer) string {
	if i := slices.IndexFunc(r.Events, func(e state.Event) bool { return v.IsGM || !e.Secret }); i >= 0 && r.Events[i].Kind == state.EventHeadline {
		return r.Events[i].Text
	}
	return "Play goes on"
}
