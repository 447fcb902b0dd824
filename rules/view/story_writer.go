package view

import (
	"encoding/json"
	"fmt"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// StoryFormat is a kind of file, named by its extension.
type StoryFormat string

// The formats of a story.
const (
	StoryMarkdown StoryFormat = "md"
	StoryJSON     StoryFormat = "json"
)

// A StoryWriter writes a story: a fight's log as one viewer may read it, which is what stands after undo and redo, without
// the housekeeping. It writes as the log is read, in parts that are each a whole file. It holds one part at a time.
type StoryWriter struct {
	fight  *rules.Fight
	viewer rules.Viewer
	undone state.Undone
	format StoryFormat
	size   int
	emit   func(part []byte)

	part    []byte
	entries int // in the part
	tally   tally
}

// NewStoryWriter begins a viewer's story. Parts are cut between entries, and pass size bytes only if one entry does.
// A part's bytes last only until emit returns.
func NewStoryWriter(f *rules.Fight, v rules.Viewer, undone state.Undone, format StoryFormat, size int, emit func(part []byte)) *StoryWriter {
	w := &StoryWriter{fight: f, viewer: v, undone: undone, format: format, size: size, emit: emit}
	w.beginPart()
	return w
}

// Add takes the log's next resolution.
func (w *StoryWriter) Add(r *state.Resolution) {
	if entry, ok := storyEntryOf(r, w.fight, w.viewer, w.undone); ok {
		w.add(entry)
	}
}

// Len is how many bytes the part in hand has.
func (w *StoryWriter) Len() int { return len(w.part) }

func (w *StoryWriter) add(entry storyEntry) {
	w.tally.add(entry.Events)
	if !entry.talk {
		w.tally.round = entry.Round
	}
	for i, e := range entry.Events { // one entry may hold several rounds
		if e.Kind == state.EventRound && entry.Round > 0 && entry.playedAfter(i) {
			w.tally.round++
		}
	}
	w.write(func() []byte {
		if w.format == StoryMarkdown {
			return entry.appendMarkdown(w.part)
		}
		data, _ := json.MarshalIndent(entry, "    ", "  ") // it was read from JSON, or is about to be saved as it
		part := w.part
		if w.entries > 0 {
			part = append(part, ',')
		}
		return append(append(part, "\n    "...), data...)
	})
}

// playedAfter reports whether a deed follows an event.
func (entry storyEntry) playedAfter(i int) bool {
	for _, e := range entry.Events[i+1:] {
		if e.Kind == state.EventHeadline {
			return true
		}
	}
	return false
}

// write extends the part, or the next one if this would grow too large.
func (w *StoryWriter) write(extended func() []byte) {
	part := extended()
	if len(part)+len(jsonEnd) > w.size && w.entries > 0 {
		w.endPart()
		w.beginPart()
		part = extended()
	}
	w.part = part
	w.entries++
}

const (
	jsonStart = "{\n  \"name\": %s,\n  \"system\": %s,\n  \"entries\": ["
	jsonEnd   = "\n  ]\n}"
)

func (w *StoryWriter) beginPart() {
	f := w.fight
	w.entries = 0
	if w.format == StoryMarkdown {
		w.part = fmt.Appendf(w.part[:0], "# %s\n\n*A fight in %s.*\n", markdown.Escape(f.Name), markdown.Escape(f.System.Name))
		return
	}
	name, _ := json.Marshal(f.Name) // a string cannot fail
	system, _ := json.Marshal(f.System.ID)
	w.part = fmt.Appendf(w.part[:0], jsonStart, name, system)
}

func (w *StoryWriter) endPart() {
	if w.format == StoryJSON {
		w.part = append(w.part, jsonEnd...)
	}
	w.emit(w.part)
}

// Close emits the last part. In Markdown, that of a fight that is over ends with its summary.
func (w *StoryWriter) Close() {
	if w.fight.Ended && w.format == StoryMarkdown {
		w.write(func() []byte {
			return append(appendParagraph(w.part, "## The end"), w.tally.summary(w.fight, w.viewer)+"\n"...)
		})
	}
	w.endPart()
}

// Summary sums up what has been added, to be drawn at the foot of the resolution that ended the fight.
func (w *StoryWriter) Summary() *Prompt {
	return &Prompt{detail: "\n" + w.tally.summary(w.fight, w.viewer)}
}
