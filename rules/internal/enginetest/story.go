package enginetest

import (
	"math"

	"riposte/rules"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

// A Story is a table's whole log as one viewer reads it.
type Story struct {
	Markdown, JSON string
	Summary        view.Card // the last resolution, drawn as the ending
}

// StoryOf writes a story in one part of each format.
func StoryOf(f *rulestest.Table, v rules.Viewer) (story Story) {
	undone := state.Undone{}
	for _, r := range f.Log {
		undone.Note(r.Undoes, r.Redoes)
	}
	write := func(format view.StoryFormat, text *string) *view.StoryWriter {
		w := view.NewStoryWriter(f.Fight, v, undone, format, math.MaxInt, func(part []byte) { *text = string(part) })
		for _, r := range f.Log {
			w.Add(r)
		}
		w.Close()
		return w
	}
	write(view.StoryJSON, &story.JSON)
	story.Summary = view.ResolutionCard(f.Log[len(f.Log)-1], v, write(view.StoryMarkdown, &story.Markdown).Summary())
	return story
}
