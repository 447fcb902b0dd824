package rules

import (
	"bytes"
	"encoding/json"
	"math"
	"strings"
	"time"

	"riposte/rules/internal/markdown"
)

// A Story is a fight's log as one viewer may read it: what stands after undo and redo, without the housekeeping.
// It is held whole; a StoryWriter takes a log of any length.
type Story struct {
	Name    string       `json:"name"`
	System  SystemID     `json:"system"`
	Entries []storyEntry `json:"entries"`

	fight  *Fight
	viewer Viewer
}

type storyEntry struct {
	Number int       `json:"number"`
	Round  int       `json:"round"`
	Time   time.Time `json:"time"`
	Events []Event   `json:"events"`

	talk bool // so it shows no round to have been played
}

// Undone holds the numbers of the resolutions that do not stand.
type Undone map[int]bool

// Note takes in what the log's next resolution undid and redid.
func (u Undone) Note(undoes, redoes []int) {
	for _, n := range undoes {
		u[n] = true
	}
	for _, n := range redoes {
		delete(u, n)
	}
}

// storyEntry is a resolution as it goes into a viewer's story, if it does.
func (r *Resolution) storyEntry(f *Fight, v Viewer, undone Undone) (storyEntry, bool) {
	if r.Kind != Play && r.Kind != Talk || r.Number <= 1 || undone[r.Number] || !r.Shows(v) || f.Betrays(v, r) {
		return storyEntry{}, false
	}
	return storyEntry{r.shownNumber(), r.Round, r.Time, v.events(r), r.Kind == Talk}, true
}

// Story reads a fight's whole log for a viewer.
func (f *Fight) Story(v Viewer, log []*Resolution) Story {
	undone := Undone{}
	for _, r := range log {
		undone.Note(r.Undoes, r.Redoes)
	}
	story := Story{Name: f.Name, System: f.SystemID, Entries: []storyEntry{}, fight: f, viewer: v}
	for _, r := range log {
		if entry, ok := r.storyEntry(f, v, undone); ok {
			story.Entries = append(story.Entries, entry)
		}
	}
	return story
}

// JSON is the story for programs.
func (s Story) JSON() ([]byte, error) { return json.MarshalIndent(s, "", "  ") }

// Markdown is the story for a campaign journal: a heading a round, and a paragraph a deed.
func (s Story) Markdown() (text string) {
	s.write(func(part []byte) { text = string(part) })
	return text
}

// SummaryCard draws the resolution that ended the fight, with its summary.
func (s Story) SummaryCard(ending *Resolution) Card {
	return ending.Card(s.viewer, s.write(func([]byte) {}).Summary())
}

func (s Story) write(emit func([]byte)) *StoryWriter {
	w := s.fight.StoryWriter(s.viewer, nil, StoryMarkdown, math.MaxInt, emit)
	for _, entry := range s.Entries {
		w.add(entry)
	}
	w.Close()
	return w
}

func (entry storyEntry) appendMarkdown(text []byte) []byte {
	for _, e := range entry.Events {
		var b strings.Builder
		writeEvents(&b, []Event{e})
		switch line := strings.TrimSpace(b.String()); e.Kind {
		case eventRound:
			text = appendParagraph(text, "## "+markdown.Escape(e.Text))
		case eventHeadline, eventSay:
			text = appendParagraph(text, line)
		default:
			text = append(text, "- "+strings.ReplaceAll(line, "\n└ ", " · ")+"\n"...)
		}
	}
	return text
}

func appendParagraph(text []byte, paragraph string) []byte {
	if !bytes.HasSuffix(text, []byte("\n\n")) {
		text = append(text, '\n')
	}
	return append(append(text, paragraph...), "\n\n"...)
}
