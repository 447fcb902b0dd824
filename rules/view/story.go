package view

import (
	"bytes"
	"encoding/json"
	"math"
	"strings"
	"time"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// A Story is a fight's log as one viewer may read it: what stands after undo and redo, without the housekeeping.
// It is held whole; a StoryWriter takes a log of any length.
type Story struct {
	Name    string         `json:"name"`
	System  state.SystemID `json:"system"`
	Entries []storyEntry   `json:"entries"`

	fight  *rules.Fight
	viewer rules.Viewer
}

type storyEntry struct {
	Number int           `json:"number"`
	Round  int           `json:"round"`
	Time   time.Time     `json:"time"`
	Events []state.Event `json:"events"`

	talk bool // so it shows no round to have been played
}

// storyEntryOf is a resolution as it goes into a viewer's story, if it does.
func storyEntryOf(r *state.Resolution, f *rules.Fight, v rules.Viewer, undone state.Undone) (storyEntry, bool) {
	if r.Kind != state.Play && r.Kind != state.Talk || r.Number <= 1 || undone[r.Number] || !rules.Shows(r, v) || f.RevealsSecret(v, r) {
		return storyEntry{}, false
	}
	return storyEntry{r.ShownNumber(), r.Round, r.Time, v.Events(r), r.Kind == state.Talk}, true
}

// NewStory reads a fight's whole log for a viewer.
func NewStory(f *rules.Fight, v rules.Viewer, log []*state.Resolution) Story {
	undone := state.Undone{}
	for _, r := range log {
		undone.Note(r.Undoes, r.Redoes)
	}
	story := Story{Name: f.Name, System: f.SystemID, Entries: []storyEntry{}, fight: f, viewer: v}
	for _, r := range log {
		if entry, ok := storyEntryOf(r, f, v, undone); ok {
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
func (s Story) SummaryCard(ending *state.Resolution) Card {
	return ResolutionCard(ending, s.viewer, s.write(func([]byte) {}).Summary())
}

func (s Story) write(emit func([]byte)) *StoryWriter {
	w := NewStoryWriter(s.fight, s.viewer, nil, StoryMarkdown, math.MaxInt, emit)
	for _, entry := range s.Entries {
		w.add(entry)
	}
	w.Close()
	return w
}

func (entry storyEntry) appendMarkdown(text []byte) []byte {
	for _, e := range entry.Events {
		var b strings.Builder
		writeEvents(&b, []state.Event{e})
		switch line := strings.TrimSpace(b.String()); e.Kind {
		case state.EventRound:
			text = appendParagraph(text, "## "+markdown.Escape(e.Text))
		case state.EventHeadline, state.EventSay:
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
