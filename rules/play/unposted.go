package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// signNarration names the writer of each narration that a step has posted: whoever had it waiting, or else the caller.
func signNarration(s *rules.Step, before *state.Encounter) {
	if !slices.ContainsFunc(s.Resolution.Events, func(e state.Event) bool { return e.Kind == state.EventSay }) {
		return
	}
	gone := slices.Concat(s.Written, before.WaitingNarration())
	for _, narration := range s.WaitingNarration() {
		if i := slices.Index(gone, narration); i >= 0 {
			gone = slices.Delete(gone, i, i+1)
		}
	}
	for i, e := range s.Resolution.Events {
		if e.Kind != state.EventSay {
			continue
		}
		s.Resolution.Events[i].Writer = s.By
		if at := slices.IndexFunc(gone, func(narration state.Narration) bool { return narration.Text == e.Text }); at >= 0 {
			s.Resolution.Events[i].Writer = gone[at].Writer
			gone = slices.Delete(gone, at, at+1)
		}
	}
}

// keepUnposted keeps for its writer any narration that a step has let go without posting it, in whatever way that came about.
func keepUnposted(s *rules.Step, before *state.Encounter) {
	had := append(before.WaitingNarration(), s.Written...)
	if len(had) == 0 {
		return
	}
	waiting := s.WaitingNarration()
	for _, narration := range had {
		says := func(e state.Event) bool { return e.Kind == state.EventSay && e.Text == narration.Text }
		posted := slices.ContainsFunc(s.Resolution.Events, says) || slices.ContainsFunc(s.Retold, says)
		if posted || slices.Contains(waiting, narration) {
			s.Table.Unposted = lists.Without(s.Table.Unposted, func(other state.Narration) bool { return other == narration })
		} else if !slices.Contains(s.Table.Unposted, narration) {
			s.Table.Unposted = lists.With(s.Table.Unposted[max(0, len(s.Table.Unposted)+1-state.MaxUnposted):], narration)
		}
	}
}

// Unposted lists a member's narration that was never posted, as its action was dropped.
func Unposted(f *rules.Fight, user state.UserID) (texts []string) {
	for _, narration := range f.Table.Unposted {
		if narration.Writer == user {
			texts = append(texts, narration.Text)
		}
	}
	return texts
}

// ForgetUnposted lets go of the caller's narration that was never posted, once they have it back.
type ForgetUnposted struct{}

func (ForgetUnposted) Housekeeping() {}

func (ForgetUnposted) Apply(s *rules.Step) error { //nolint:unparam // every Action may refuse
	s.NotAStep(state.Notice)
	s.Table.Unposted = lists.Without(s.Table.Unposted, func(narration state.Narration) bool { return narration.Writer == s.By })
	return nil
}
