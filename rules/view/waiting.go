package view

import (
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/play"
)

// WaitsFor says in Markdown whom the fight waits for, as a viewer may know it, and whether that is the viewer.
func WaitsFor(f *rules.Fight, v rules.Viewer) (whom string, them bool) {
	awaited := f.Awaited()
	switch {
	case f.Table.Paused:
		return "**the GM** to resume it", v.IsGM
	case !f.State.Started:
		return "**the GM** to start it", v.IsGM
	case play.WaitsForGM(f):
		return "**the GM** to play the round", v.IsGM
	case len(awaited) == 0:
		return "**the GM**", v.IsGM
	}
	whom = markdown.Bold(f.AwaitedNames(v))
	if v.Among(awaited) != nil && f.State.Question != nil {
		whom += " to answer " + f.State.Question.What()
	} else if v.Among(awaited) != nil && f.Declaring() {
		whom += " to declare"
	}
	return whom, f.Of(v.User, awaited) != nil || v.IsGM && f.OfGM(awaited) != nil
}
