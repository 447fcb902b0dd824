package rules

import (
	"cmp"
	"slices"
)

// Prose is narration and its writer.
type Prose struct {
	Writer UserID `json:"writer"`
	Text   string `json:"text"`
}

// waitingProse lists the narration that an encounter's plans and declarations have yet to post.
func (e *Encounter) waitingProse() (all []Prose) {
	if len(e.Table.Plans)+len(e.State.Pacing.Running) == 0 {
		return nil
	}
	for _, c := range e.State.Combatants {
		for _, in := range append(e.Table.Plans[c.ID].intents(), e.State.Pacing.Running[c.ID].Steps...) {
			if in.Say != "" && !e.Ended {
				all = append(all, Prose{cmp.Or(in.Writer, c.Player, e.Table.GM), in.Say})
			}
		}
	}
	return all
}

// signProse names the writer of each narration that a step has posted: whoever had it waiting, or else the caller.
func signProse(s *Step, before *Encounter) {
	if !slices.ContainsFunc(s.resolution.Events, func(e Event) bool { return e.Kind == eventSay }) {
		return
	}
	gone := slices.Concat(s.written, before.waitingProse())
	for _, prose := range s.waitingProse() {
		if i := slices.Index(gone, prose); i >= 0 {
			gone = slices.Delete(gone, i, i+1)
		}
	}
	for i, e := range s.resolution.Events {
		if e.Kind != eventSay {
			continue
		}
		s.resolution.Events[i].Writer = s.by
		if at := slices.IndexFunc(gone, func(prose Prose) bool { return prose.Text == e.Text }); at >= 0 {
			s.resolution.Events[i].Writer = gone[at].Writer
			gone = slices.Delete(gone, at, at+1)
		}
	}
}

// keepUnsaid keeps for its writer any narration that a step has let go without posting it, in whatever way that came about.
func keepUnsaid(s *Step, before *Encounter) {
	had := append(before.waitingProse(), s.written...)
	if len(had) == 0 {
		return
	}
	waiting := s.waitingProse()
	for _, prose := range had {
		says := func(e Event) bool { return e.Kind == eventSay && e.Text == prose.Text }
		posted := slices.ContainsFunc(s.resolution.Events, says) || slices.ContainsFunc(s.retold, says)
		if posted || slices.Contains(waiting, prose) {
			s.Table.Unsaid = without(s.Table.Unsaid, func(other Prose) bool { return other == prose })
		} else if !slices.Contains(s.Table.Unsaid, prose) {
			s.Table.Unsaid = with(s.Table.Unsaid[max(0, len(s.Table.Unsaid)+1-maxUnsaid):], prose)
		}
	}
}

// Unsaid lists a member's narration that was never posted, as its action was dropped.
func (f *Fight) Unsaid(user UserID) (texts []string) {
	for _, prose := range f.Table.Unsaid {
		if prose.Writer == user {
			texts = append(texts, prose.Text)
		}
	}
	return texts
}

// ForgetUnsaid lets go of the caller's narration that was never posted, once they have it back.
type ForgetUnsaid struct{}

func (ForgetUnsaid) housekeeping() {}

func (ForgetUnsaid) apply(s *Step) error { //nolint:unparam // every Action may refuse
	s.notAStep(Notice)
	s.Table.Unsaid = without(s.Table.Unsaid, func(prose Prose) bool { return prose.Writer == s.by })
	return nil
}
