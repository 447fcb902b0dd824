package play

import (
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// shownSteps counts those of a rewind's steps that the table was shown. With none, it is not shown the rewind either.
func (a *Rewind) shownSteps() int {
	return len(lists.Without(a.Resolutions, func(r *state.Resolution) bool { return !rules.Shows(r, rules.Viewer{}) }))
}

func (a *Rewind) announce(s *rules.Step, verb string) {
	if shown := a.shownSteps(); shown > 0 {
		s.Headline("The GM %s %s", verb, markdown.Plural(shown, "step"))
	} else {
		s.Emit(state.Event{Kind: state.EventHeadline, Text: "The GM " + verb + " " + markdown.Plural(len(a.Steps), "secret step"), Secret: true})
	}
}
