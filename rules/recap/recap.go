// Package recap tells a resolution of several deeds briefly: what changed, and then a line for each combatant.
// It reads only events that a rules.Viewer has let through, so it holds for every game and tells no secret.
package recap

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// Several reports whether events hold deeds of more than one combatant. Those that an earlier release logged do not say.
func Several(events []state.Event) bool {
	first := ""
	for _, e := range events {
		if !e.Opens {
			continue
		}
		first = cmp.Or(first, e.Actor)
		if e.Actor != first {
			return true
		}
	}
	return false
}

// Tell gives Markdown in blocks, each of which should stay on one page. Conditions are set in bold where a note names them.
func Tell(events []state.Event, conditions []state.Condition) []string {
	style := newStyle(conditions)
	rounds := roundsOf(events)
	blocks := []string{news(rounds, style)}
	for _, r := range rounds {
		if r.name != "" {
			blocks = append(blocks, "\n"+r.bell())
		}
		blocks = append(blocks, tellRound(r, style)...)
	}
	blocks = lists.Without(blocks, func(block string) bool { return block == "" })
	return spaced(blocks)
}

// spaced turns a blank line that a block wants after it into one before the next, where a page keeps it.
func spaced(blocks []string) []string {
	for i, block := range blocks {
		blocks[i] = strings.TrimSuffix(block, "\n")
		if blocks[i] != block && i+1 < len(blocks) && !strings.HasPrefix(blocks[i+1], "\n") {
			blocks[i+1] = "\n" + blocks[i+1]
		}
	}
	return blocks
}

// A round is the passages between two bells.
type round struct {
	name       string // empty for the one that was under way
	initiative []*state.Roll
	passages   []*passage
}

func roundsOf(events []state.Event) []*round {
	r := new(round)
	rounds := []*round{r}
	var p *passage
	for i, e := range events {
		switch {
		case e.Kind == state.EventRound:
			r, p = &round{name: e.Text}, nil
			rounds = append(rounds, r)
			continue
		case e.Roll != nil && e.Roll.Label == "initiative" && r.name != "":
			r.initiative = append(r.initiative, e.Roll)
			continue
		case e.Role == state.RoleFoil && r.foil(e), i+1 < len(events) && announces(e, events[i+1]):
			continue
		case i+1 < len(events) && introduces(e, events[i+1]):
			continue
		case e.Kind == state.EventHeadline || p == nil || !p.takes(e):
			p = r.passageFor(e)
			if i > 0 && introduces(events[i-1], e) && !announces(events[i-1], e) {
				p.notes = append(p.notes, events[i-1])
			}
		}
		p.add(e, i+1 < len(events) && events[i+1].Pool != nil)
	}
	return rounds
}

// passageFor begins a passage, or goes on with a deed that reactions have broken into. What was noted of those is then told with it.
func (r *round) passageFor(e state.Event) *passage {
	if e.Kind != state.EventHeadline && e.Actor != "" {
		var notes []state.Event
		var tables []*passage // the table's own news keeps its place
		for i, p := range slices.Backward(r.passages) {
			if p.headline.Text != "" && p.headline.Actor == e.Actor && p.headline.During == e.During && p.concerns(e) {
				p.notes, r.passages = append(p.notes, notes...), append(r.passages[:i+1], tables...)
				return p
			}
			if p.headline.Text != "" || p.headline.Actor == "" && p.who != "" || p.health != nil || p.drained != nil || p.said != nil {
				break
			}
			if p.headline.Actor == "" {
				tables = slices.Insert(tables, 0, p)
			} else {
				notes = slices.Concat(p.notes, notes)
			}
		}
	}
	r.passages = append(r.passages, newPassage(e))
	return r.passages[len(r.passages)-1]
}

// foil turns the latest hit into a miss, and keeps the reason with it.
func (r *round) foil(why state.Event) (found bool) {
	for _, p := range slices.Backward(r.passages) {
		if last := len(p.results) - 1; last >= 0 && p.results[last].hit() && p.results[last].pool == nil {
			p.results[last].verdict, p.notes = "miss", append(p.notes, why)
			return true
		}
	}
	return false
}

// bell opens a round, with its order if that was rolled. A slash stands between those who tied.
func (r *round) bell() string {
	text := "🔔 " + markdown.Bold(r.name)
	order, ranks := ranked(r.initiative)
	for i, name := range order {
		switch {
		case i == 0:
			text += ": "
		case slices.Equal(ranks[name], ranks[order[i-1]]):
			text += " / "
		default:
			text += ", "
		}
		text += markdown.Escape(name)
	}
	return text
}

// ranked names each roller once, the highest first. A further roll settles a tie with others who rolled again, and otherwise replaces the first.
func ranked(rolls []*state.Roll) (order []string, ranks map[string][]int) {
	totals, ranks := map[string][]int{}, map[string][]int{}
	for _, roll := range rolls {
		if totals[roll.By] == nil {
			order = append(order, roll.By)
		}
		totals[roll.By] = append(totals[roll.By], roll.Sum.Total)
	}
	for name, own := range totals {
		tied := func(other string) bool { return other != name && len(totals[other]) > 1 && totals[other][0] == own[0] }
		if len(own) > 1 && !slices.ContainsFunc(order, tied) {
			own = own[len(own)-1:]
		}
		ranks[name] = own
	}
	slices.SortStableFunc(order, func(a, b string) int { return slices.Compare(ranks[b], ranks[a]) })
	return order, ranks
}
