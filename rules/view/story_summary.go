package view

import (
	"fmt"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// A tally counts who dealt and took what.
type tally struct {
	names   []string // as they first came up
	harm    map[string]struct{ dealt, taken int }
	hardest state.PoolChange
	round   int // in which the last entry began
}

func (t *tally) add(events []state.Event) {
	for _, e := range events {
		if r := e.Renamed; r != nil && r.Swapped {
			t.rename(r.To, r.To+"*")
			t.rename(r.From, r.To)
			t.rename(r.To+"*", r.From)
		} else if r != nil {
			t.rename(e.Renamed.From, e.Renamed.To)
		}
		p := e.Pool
		if e.Harm > 0 {
			p = &state.PoolChange{Who: e.Subject, By: e.Actor, Amount: -e.Harm, Vital: true}
		}
		if p != nil && p.Vital && p.Amount < 0 {
			t.count(p.By, -p.Amount, 0)
			t.count(p.Who, 0, -p.Amount)
			if p.By != "" && p.Amount < t.hardest.Amount {
				t.hardest = *p
			}
		}
	}
}

func (t *tally) count(name string, dealt, taken int) {
	if t.harm == nil {
		t.harm = map[string]struct{ dealt, taken int }{}
	}
	harm, known := t.harm[name]
	if !known && name != "" {
		t.names = append(t.names, name)
	}
	harm.dealt, harm.taken = harm.dealt+dealt, harm.taken+taken
	t.harm[name] = harm
}

func (t *tally) rename(from, to string) {
	if harm, known := t.harm[from]; known {
		delete(t.harm, from)
		t.names = slices.DeleteFunc(t.names, func(name string) bool { return name == from })
		t.count(to, harm.dealt, harm.taken)
	}
	for _, name := range []*string{&t.hardest.Who, &t.hardest.By} {
		if *name == from {
			*name = to
		}
	}
}

func (t *tally) line(name string) string {
	return fmt.Sprintf("- %s dealt %d and took %d", markdown.Bold(name), t.harm[name].dealt, t.harm[name].taken)
}

// summary says in Markdown how the fight went, and who dealt and took what.
func (t *tally) summary(f *rules.Fight, v rules.Viewer) string {
	// The last blow may have begun a round that nobody played.
	lines := []string{"It lasted " + markdown.Plural(max(min(f.State.Round, 1), t.round), "round") + "."}
	if !f.State.Started {
		lines[0] = "It never began."
	} else if sides := f.SidesStanding(); len(sides) == 1 {
		lines[0] += " Left standing: " + markdown.Bold(string(sides[0])) + "."
	}
	if p := t.hardest; p.Amount < -1 {
		lines[0] += fmt.Sprintf(" The hardest blow was %s's, %d to %s.", markdown.Escape(p.By), -p.Amount, markdown.Escape(p.Who))
	}
	listed := map[string]bool{}
	list := func(c *state.Combatant, fate string) {
		if !v.Sees(c) || listed[c.Name] {
			return
		} else if c.Down {
			fate = "; down" + fate
		}
		lines, listed[c.Name] = append(lines, t.line(c.Name)+fate), true
	}
	for _, c := range f.State.Combatants {
		list(c, "")
	}
	for _, c := range departures(f) {
		list(c, "; left the fight")
	}
	return strings.Join(append(lines, t.summonsLines(f, v, listed)...), "\n")
}

// summonsLines gives a line to each kind of summons of which several have left, for all of them that are not listed by name.
func (t *tally) summonsLines(f *rules.Fight, v rules.Viewer, listed map[string]bool) (lines []string) {
	var kinds []state.Departure
	for _, left := range f.State.Left {
		if left.Count < 2 || !v.Sees(&state.Combatant{Secret: left.Secret}) {
			continue
		}
		i := slices.IndexFunc(kinds, func(other state.Departure) bool { return rules.Kind(other) == rules.Kind(left) })
		if i < 0 {
			kinds = append(kinds, left)
		} else {
			kinds[i].Count += left.Count
		}
	}
	for _, left := range kinds {
		dealt, taken := 0, 0
		for name, harm := range t.harm {
			if !listed[name] && rules.Covers(left, name) {
				dealt, taken = dealt+harm.dealt, taken+harm.taken
			}
		}
		lines = append(lines, fmt.Sprintf("- %s × %d dealt %d and took %d; summoned, and left the fight", markdown.Bold(rules.Kind(left)), left.Count, dealt, taken))
	}
	return lines
}

// departures lists those who left or were removed, each as they last left.
func departures(f *rules.Fight) (all []*state.Combatant) {
	all = slices.Clone(f.State.Departed) // all that a fight saved by the first release knows of them
	for _, d := range f.State.Left {
		if d.Count > 1 {
			continue
		}
		all = append(slices.DeleteFunc(all, func(c *state.Combatant) bool { return c.Name == d.Name }), &state.Combatant{Name: d.Name, Secret: d.Secret, Down: d.Down})
	}
	return all
}
