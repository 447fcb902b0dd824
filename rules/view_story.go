package rules

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"riposte/rules/internal/markdown"
)

// A Story is a fight's log as one viewer may read it: what stands after undo and redo, without the housekeeping.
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
}

// Story reads a fight's whole log for a viewer.
func (f *Fight) Story(v Viewer, log []*Resolution) Story {
	void := map[int]bool{}
	for _, r := range log {
		for _, n := range r.Undoes {
			void[n] = true
		}
		for _, n := range r.Redoes {
			delete(void, n)
		}
	}
	story := Story{Name: f.Name, System: f.SystemID, Entries: []storyEntry{}, fight: f, viewer: v}
	for _, r := range log {
		if r.Kind == Play && r.Number > 1 && !void[r.Number] && r.Shows(v) {
			story.Entries = append(story.Entries, storyEntry{r.Number, r.Round, r.Time, v.events(r)})
		}
	}
	return story
}

// JSON is the story for programs.
func (s Story) JSON() ([]byte, error) { return json.MarshalIndent(s, "", "  ") }

// Markdown is the story for a campaign journal: a heading a round, and a paragraph a deed.
func (s Story) Markdown() string {
	var b strings.Builder
	b.WriteString("# " + Escape(s.Name) + "\n\n*A fight in " + s.fight.System.Name + ".*\n")
	for _, entry := range s.Entries {
		for _, e := range entry.Events {
			var line strings.Builder
			writeEvents(&line, []Event{e})
			switch text := strings.TrimSpace(line.String()); e.Kind {
			case eventRound:
				b.WriteString("\n## " + e.Text + "\n\n")
			case eventHeadline, eventSay:
				b.WriteString("\n" + text + "\n\n")
			default:
				b.WriteString("- " + strings.ReplaceAll(text, "\n└ ", " · ") + "\n")
			}
		}
	}
	if s.fight.Ended {
		b.WriteString("\n## The end\n\n" + s.summary() + "\n")
	}
	return strings.ReplaceAll(b.String(), "\n\n\n", "\n\n")
}

// summary says in Markdown how the fight went, and who dealt and took what.
func (s Story) summary() string {
	f := s.fight
	dealt, taken := map[string]int{}, map[string]int{}
	var hardest PoolChange
	for _, entry := range s.Entries {
		for _, e := range entry.Events {
			if p := e.Pool; p != nil && p.Vital && p.Amount < 0 {
				dealt[p.By] -= p.Amount
				taken[p.Who] -= p.Amount
				if p.By != "" && p.Amount < hardest.Amount {
					hardest = *p
				}
			}
		}
	}
	rounds := min(f.State.Round, 1)
	if len(s.Entries) > 0 { // the last blow may have begun a round that nobody played
		rounds = max(rounds, s.Entries[len(s.Entries)-1].Round)
	}
	lines := []string{"It lasted " + markdown.Plural(rounds, "round") + "."}
	if sides := f.sidesStanding(); len(sides) == 1 && f.State.Started {
		lines[0] += " Left standing: " + markdown.Bold(string(sides[0])) + "."
	}
	if hardest.Amount < -1 {
		lines[0] += fmt.Sprintf(" The hardest blow was %s's, %d to %s.", Escape(hardest.By), -hardest.Amount, Escape(hardest.Who))
	}
	for _, c := range s.viewer.Among(f.State.Combatants) {
		line := fmt.Sprintf("- %s dealt %d and took %d", markdown.Bold(c.Name), dealt[c.Name], taken[c.Name])
		if c.Down {
			line += "; down"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// SummaryCard draws the resolution that ended the fight, with its summary.
func (s Story) SummaryCard(ending *Resolution) Card {
	return ending.Card(s.viewer, &Prompt{detail: "\n" + s.summary()})
}
