package recap

import (
	"maps"
	"slices"

	"riposte/rules/state"
)

// Lines gather deeds that were turns apart, but never across a fall: what someone did and suffered before it is read before it.

// keepLateNotes tells what is noted of someone after their turn with the deed that it followed. On their own line it would be read too soon.
func keepLateNotes(passages []*passage) (kept []*passage) {
	acted := map[string]bool{}
	for i, p := range passages {
		ownNext := i+1 < len(passages) && passages[i+1].who == p.who && !passages[i+1].reacts()
		if last := len(kept) - 1; p.onlyNotes() && acted[p.who] && !ownNext && kept[last].bearsNotes() {
			kept[last].notes = append(kept[last].notes, p.notes...)
			continue
		}
		acted[p.who] = p.who != "" && (acted[p.who] || !p.onlyNotes())
		kept = append(kept, p)
	}
	return kept
}

// bearsNotes reports whether notes about others can follow a passage. A warning is told at the top, far from its place.
func (p *passage) bearsNotes() bool {
	return p.plain() && p.headline.Role != state.RoleWarning || p.who == "" && p.onlyNotes()
}

// A cast is whom a line tells of, and which of those fall in it.
type cast struct{ named, fallen map[string]bool }

func castOf(p *passage) cast {
	c := cast{map[string]bool{p.who: true}, map[string]bool{}}
	c.named[p.headline.Target] = true
	for _, r := range p.results {
		c.named[r.target] = true
	}
	for _, e := range p.health {
		if e.Kind == state.EventDown {
			c.named[fallen(e)], c.fallen[fallen(e)] = true, true
		}
	}
	return c
}

func (c cast) fells(other cast) bool {
	for name := range c.fallen {
		if other.named[name] {
			return true
		}
	}
	return false
}

// tiedTo reports whether two lines must keep their order.
func (l *line) tiedTo(other *line) bool { return l.fells(other.cast) || other.fells(l.cast) }

// gather joins each line to the last before it with the same key, where the falls allow. An empty key joins none.
func gather(lines []*line, keyOf func(*line) string) (gathered []*line) {
	last := map[string]*line{}
	for _, l := range lines {
		key := keyOf(l)
		if home := last[key]; key != "" && home != nil && makeWay(gathered[slices.Index(gathered, home):], l) {
			home.absorb(l)
			continue
		}
		last[key], gathered = l, append(gathered, l)
	}
	return gathered
}

// makeWay puts before the first of some lines all that a later line must follow, unless one of those must follow the first.
func makeWay(lines []*line, later *line) bool {
	home := lines[0]
	var before, after []*line
	for _, l := range slices.Backward(lines[1:]) {
		switch {
		case !l.tiedTo(later) && !slices.ContainsFunc(before, l.tiedTo):
			after = append(after, l)
		case l.tiedTo(home):
			return false
		default:
			before = append(before, l)
		}
	}
	copy(lines, slices.Concat(after, []*line{home}, before))
	slices.Reverse(lines)
	return true
}

func (l *line) absorb(other *line) {
	if !slices.Contains(l.names, other.names[0]) {
		l.names = append(l.names, other.names[0])
	}
	l.passages = append(l.passages, other.passages...)
	slices.SortFunc(l.passages, func(a, b *passage) int { return a.place - b.place })
	maps.Copy(l.named, other.named)
	maps.Copy(l.fallen, other.fallen)
}
