package recap

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/state"
)

// Marks is what some events leave on the map's picture.
type Marks struct {
	Walks   []Walk
	Strikes []Strike
	Areas   [][]grid.Square
	Health  map[string]int // gained or lost, by name
}

// A Walk is one combatant's way, with moves that follow on from each other joined.
type Walk struct {
	Who  string
	Path []grid.Square
}

// A Strike is all that one combatant tried on another. It has landed if any of it did harm.
type Strike struct {
	By, On string
	Landed bool
}

// MarksOf reads the last round in which anything was done, as more would not be legible.
func MarksOf(events []state.Event) Marks {
	marks := Marks{Health: map[string]int{}}
	for _, r := range slices.Backward(roundsOf(events)) {
		for _, p := range r.passages {
			marks.add(p)
		}
		if slices.ContainsFunc(r.passages, func(p *passage) bool { return p.headline.Opens }) {
			break
		}
	}
	return marks
}

func (m *Marks) add(p *passage) {
	trace := p.headline.Trace
	if trace == nil {
		trace = new(state.Trace)
	}
	if trace.Area != nil {
		m.Areas = append(m.Areas, trace.Area)
	}
	if len(trace.Path) > 1 {
		m.walk(p.who, trace.Path)
	}
	for _, r := range p.results {
		m.Health[r.target] += r.amount
		strike := Strike{By: p.headline.Actor, On: r.target}
		if strike.By != p.who || strike.On == p.who || strike.On == "" || r.amount > 0 || trace.Area != nil {
			continue
		}
		i := slices.IndexFunc(m.Strikes, func(s Strike) bool { return s.By == strike.By && s.On == strike.On })
		if i < 0 {
			i, m.Strikes = len(m.Strikes), append(m.Strikes, strike)
		}
		m.Strikes[i].Landed = m.Strikes[i].Landed || r.amount < 0
	}
}

func (m *Marks) walk(who string, path []grid.Square) {
	for i, w := range m.Walks {
		if w.Who == who && w.Path[len(w.Path)-1] == path[0] {
			m.Walks[i].Path = slices.Concat(w.Path, path[1:])
			return
		}
	}
	m.Walks = append(m.Walks, Walk{who, path})
}
