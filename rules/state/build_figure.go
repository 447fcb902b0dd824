package state

// A Figure names one of the numbers that a game's Go works out from a Build, counting from 0.
type Figure uint8

// MostFigures is how many a game may have.
const MostFigures = 16

type keptFigure struct {
	n     int
	known bool
}

// Known gives a figure if it has been kept. The Build may be nil.
func (b *Build) Known(figure Figure) (n int, known bool) {
	if b == nil {
		return 0, false
	}
	kept := &b.figures[figure]
	return kept.n, kept.known
}

// WorkOut gives what a function makes of a combatant's Build and stats, and of nothing else.
// A Run keeps that, unless one of the stats depends on more.
func (c *Combatant) WorkOut(figure Figure, work func() int) int {
	if !c.Cached() {
		return work()
	}
	b, before := c.Build(), c.Cache.unsteady
	n := work()
	b.figures[figure] = keptFigure{n, c.Cache.unsteady == before}
	return n
}
