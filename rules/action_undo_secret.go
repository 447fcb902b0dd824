package rules

import "riposte/rules/internal/markdown"

// shownSteps counts those of a rewind's steps that the table was shown. With none, it is not shown the rewind either.
func (a *Rewind) shownSteps() int {
	return len(without(a.Resolutions, func(r *Resolution) bool { return !r.Shows(Viewer{}) }))
}

func (a *Rewind) announce(s *Step, verb string) {
	if shown := a.shownSteps(); shown > 0 {
		s.Headline("The GM %s %s", verb, markdown.Plural(shown, "step"))
	} else {
		s.emit(Event{Kind: eventHeadline, Text: "The GM " + verb + " " + markdown.Plural(len(a.Steps), "secret step"), Secret: true})
	}
}
