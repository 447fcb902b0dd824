package rules

import (
	"cmp"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/sheet"
)

// An Aim is one way to point a power, with whom it would catch of those that its user's player knows of.
type Aim struct {
	Choice
	Caught           []*Combatant
	Enemies, Friends int // the user is a friend
}

// Aims lists the ways to aim a power that the rules permit now, the best first: one for each group that an area could
// catch. With no map, or no area, there is at most one, which names as many as may be named.
func (f *Fight) Aims(c *Combatant, choice Choice) []Aim {
	choice = Choice{Verb: choice.Verb, Entry: choice.Entry, Args: choice.Args}
	e, ok := c.Entry(choice.Entry)
	if !ok || e.OnlySummons() || c.CheckUse(e) != nil || f.checkCooldown(c, e) != nil {
		return nil
	}
	known := without(f.Known(c), func(other *Combatant) bool { return !Reaches(e, other) })
	var aims []Aim
	if !e.IsArea() || c.At.IsZero() {
		aims = f.aimByName(c, choice, e, known)
	} else {
		aims = f.aimBySquare(c, choice, e, without(known, offTheMap))
	}
	aims = slices.DeleteFunc(aims, func(aim Aim) bool { return !f.Permits(c, aim.Choice) })
	sign := -1
	if Helps(e) {
		sign = +1
	}
	slices.SortStableFunc(aims, func(a, b Aim) int {
		return cmp.Or(sign*cmp.Compare(a.Enemies-a.Friends, b.Enemies-b.Friends), cmp.Compare(len(a.Caught), len(b.Caught)))
	})
	return aims
}

func newAim(c *Combatant, choice Choice, caught []*Combatant) Aim {
	aim := Aim{Choice: choice, Caught: caught}
	for _, other := range caught {
		if other.Side == c.Side {
			aim.Friends++
		} else {
			aim.Enemies++
		}
	}
	return aim
}

func (f *Fight) aimByName(c *Combatant, choice Choice, e Entry, known []*Combatant) []Aim {
	named := without(known, func(other *Combatant) bool {
		alone := choice
		alone.Target = other.ID
		return other.Object() || (other.Side == c.Side) != Helps(e) || !f.Permits(c, alone)
	})
	if named = named[:min(len(named), mostTargets(e))]; len(named) == 0 {
		return nil
	}
	choice.Target, choice.Others = named[0].ID, IDs(named[1:])
	return []Aim{newAim(c, choice, named)}
}

// A group says who is caught, a bit for each combatant.
type group [(maxCombatants + 63) / 64]uint64

// aimBySquare finds for each group the square that lies most nearly amid it.
func (f *Fight) aimBySquare(c *Combatant, choice Choice, e Entry, known []*Combatant) (aims []Aim) {
	var groups []group
	var spreads []int
	for _, choice.Square = range f.squaresToTry(c, e, known) {
		area, spread := f.area(c, e, choice.Square), 0
		var caught group
		for i, other := range known {
			if area.Covers(other.At) {
				cols, rows := other.At.Col-choice.Square.Col, other.At.Row-choice.Square.Row
				caught[i/64] |= 1 << (i % 64)
				spread += cols*cols + rows*rows
			}
		}
		switch i := slices.Index(groups, caught); {
		case caught == group{}:
		case i < 0:
			aims = append(aims, newAim(c, choice, without(known, func(other *Combatant) bool { return !area.Covers(other.At) })))
			groups, spreads = append(groups, caught), append(spreads, spread)
		case spread < spreads[i]:
			aims[i].Square, spreads[i] = choice.Square, spread
		}
	}
	return aims
}

// squaresToTry lists, in reading order, the legal aims that are near enough to someone to matter.
func (f *Fight) squaresToTry(c *Combatant, e Entry, known []*Combatant) (squares []grid.Square) {
	shape, size := e.Area()
	m, diagonal, near := f.State.Map, f.System.Diagonal, f.length(size)
	if shape != sheet.Burst {
		reach := max(near, grid.Length(diagonal))
		known = without(known, func(other *Combatant) bool { return other == c || diagonal.Distance(c.At, other.At) > reach })
		near = grid.Squares(2) + near/4
	}
	for row := 1; row <= m.Height && len(known) > 0; row++ {
		for col := 1; col <= m.Width; col++ {
			square := grid.Square{Col: col, Row: row}
			if slices.ContainsFunc(known, func(other *Combatant) bool { return diagonal.Distance(square, other.At) <= near }) &&
				(shape != sheet.Burst && !e.Has(Range) || f.inReach(c.At, e, square)) {
				squares = append(squares, square)
			}
		}
	}
	return squares
}

// powerAims is Fight.aims for a power: by each of Aims, and at everyone by name.
func (f *Fight) powerAims(c *Combatant, plain Choice) (choices []Choice) {
	e, _ := c.Entry(plain.Entry)
	if mostTargets(e) > 1 || !c.At.IsZero() && e.IsArea() {
		for _, aim := range f.Aims(c, plain) {
			if !aim.Square.IsZero() || len(aim.Others) > 0 {
				choices = append(choices, aim.Choice)
			}
		}
	}
	named := plain
	if named.Target = c.ID; !f.passes(c, named) { // or else naming nobody means oneself
		choices = append(choices, plain)
	}
	for _, other := range f.Known(c) {
		named.Target = other.ID
		choices = append(choices, named)
	}
	return choices
}
