package view

import (
	"bytes"
	"strings"
	"time"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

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
