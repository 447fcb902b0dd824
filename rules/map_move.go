package rules

import (
	"cmp"
	"slices"

	"riposte/rules/grid"
)

// A Trail is the last move made on the map.
type Trail struct {
	Who  ID            `json:"who"`
	Path []grid.Square `json:"path"`
}

// An Allowance is how many squares a move may cover, on easy ground and if it enters rough ground.
type Allowance struct{ Easy, Rough int }

// Flat is an allowance that rough ground does not change.
func Flat(squares int) Allowance { return Allowance{squares, squares} }

func (a Allowance) on(rough bool) grid.Length {
	if rough {
		return grid.Squares(a.Rough)
	}
	return grid.Squares(a.Easy)
}

// Move carries out a deed's to: or distance:, under a headline such as "Aria" + doing + "to C2".
// It reports whether the path entered rough ground.
func (s *Step) Move(d Deed, doing string, allowance Allowance) (rough bool, err error) {
	c, to := d.Actor, d.Args[To]
	square, goal, err := s.heading(d)
	switch {
	case err != nil:
		return false, err
	case c.At.IsZero() && to != "" && goal == nil:
		return false, Refuse("%s is not on a map, so there is no square %s. Leave to: out, or give distance:.", c, square)
	case c.At.IsZero():
		return false, s.narrateMove(d, doing, goal, allowance.on(false))
	case d.Args[Distance] != "":
		return false, Refuse("%s is on the map, so the bot measures. Give to: instead of distance:.", c)
	case to == "":
		return false, Refuse("%s is on the map. Say where with to:, a square such as C2 or a combatant's name.", c)
	}
	routes := s.routes(c)
	if goal != nil {
		square, err = s.approach(c, goal, routes, allowance)
	} else {
		err = s.checkDestination(c, square, routes, allowance)
	}
	if err != nil {
		return false, err
	}
	return s.walk(c, doing, routes, square, allowance), nil
}

// heading reads a deed's to:, if it has one, as a square or as a combatant to go near.
func (s *Step) heading(d Deed) (grid.Square, *Combatant, error) {
	to := d.Args[To]
	if square, err := grid.ParseSquare(to); to == "" || err == nil && exactly(s.viewer.Among(s.State.Combatants), to) == nil {
		return square, nil, nil
	}
	goal, err := s.Find(to)
	if err != nil {
		return nowhere, nil, Refuse("to: takes a square such as C2, or a combatant. %v", err)
	} else if goal == d.Actor {
		return nowhere, nil, Refuse("%s cannot move toward itself.", goal)
	}
	return nowhere, goal, nil
}

func (s *Step) narrateMove(d Deed, doing string, goal *Combatant, most grid.Length) error {
	if typed := d.Args[Distance]; typed != "" {
		length, err := parseLength(typed)
		if err != nil {
			return err
		} else if length > most {
			return Refuse("%s is too far; %s has %v.", s.Far(length), d.Actor, most)
		}
		doing += " " + s.Far(length)
	} else {
		doing += " up to " + s.Far(most)
	}
	if goal != nil && !goal.Secret {
		doing += " toward " + goal.Name
	}
	s.Headline("%s %s", d.Actor, doing)
	return nil
}

// obstacles lists the standing combatants on the map that a mover knows of.
func (f *Fight) obstacles(mover *Combatant) []*Combatant {
	return without(f.State.Combatants, func(c *Combatant) bool {
		return c == mover || c.Down || c.At.IsZero() || c.Secret && !mover.Secret
	})
}

func (f *Fight) routes(mover *Combatant) *grid.Routes {
	var blocked []grid.Square
	for _, c := range f.obstacles(mover) {
		if c.Side != mover.Side {
			blocked = append(blocked, c.At)
		}
	}
	return f.State.Map.Routes(mover.At, f.System.Diagonal, blocked)
}

func standingAt(among []*Combatant, square grid.Square) *Combatant {
	for _, c := range among {
		if c.At == square && !c.Down {
			return c
		}
	}
	return nil
}

// destinations lists the squares where a move may end, its start among them.
func (f *Fight) destinations(mover *Combatant, routes *grid.Routes, allowance Allowance) []grid.Square {
	obstacles := f.obstacles(mover)
	return without(routes.Within(max(allowance.on(false), allowance.on(true))), func(square grid.Square) bool {
		cost, _ := routes.Cost(square)
		return square != mover.At && (cost > allowance.on(routes.Rough(square)) || standingAt(obstacles, square) != nil)
	})
}

func (s *Step) checkDestination(c *Combatant, square grid.Square, routes *grid.Routes, allowance Allowance) error {
	if err := s.vacant(square, s.obstacles(c)); err != nil {
		return err
	}
	cost, reachable := routes.Cost(square)
	switch {
	case square == c.At:
		return Refuse("%s is at %s already.", c, square)
	case !reachable:
		return Refuse("There is no way to %s: walls or enemies block it.", square)
	case cost > allowance.on(routes.Rough(square)):
		return Refuse("%s is %s away; %s has %v.", square, s.Far(cost), c, allowance.on(routes.Rough(square)))
	}
	return nil
}

// approach picks the square that is nearest to a goal by the way one would walk, and of those the cheapest.
func (s *Step) approach(c, goal *Combatant, routes *grid.Routes, allowance Allowance) (grid.Square, error) {
	if goal.At.IsZero() {
		return nowhere, Refuse("%s is not on the map. Give a square instead.", goal)
	}
	const walledOff = grid.Length(1 << 20)
	fromGoal := s.State.Map.Routes(goal.At, s.System.Diagonal, nil)
	left := func(square grid.Square) grid.Length {
		if square == goal.At || square.Adjacent(goal.At) {
			return 0
		} else if cost, ok := fromGoal.Cost(square); ok && s.State.Map.At(square) == grid.Rough {
			return cost - grid.Squares(1) // leaving rough ground costs nothing extra
		} else if ok {
			return cost
		}
		return walledOff + s.System.Diagonal.Distance(square, goal.At)
	}
	best := slices.MinFunc(s.destinations(c, routes, allowance), func(a, b grid.Square) int {
		costA, _ := routes.Cost(a)
		costB, _ := routes.Cost(b)
		return cmp.Or(cmp.Compare(left(a), left(b)), cmp.Compare(costA, costB), cmp.Compare(bend(a, c.At, goal.At), bend(b, c.At, goal.At)))
	})
	if best == c.At {
		return nowhere, Refuse("%s is as near to %s as it can get.", c, goal)
	}
	return best, nil
}

// bend grows as a square strays from the straight line between two others.
func bend(square, from, to grid.Square) int {
	cross := (to.Col-from.Col)*(square.Row-from.Row) - (to.Row-from.Row)*(square.Col-from.Col)
	return cross * cross
}

// walk follows a path until its end, or until it runs into a secret combatant.
func (s *Step) walk(c *Combatant, doing string, routes *grid.Routes, to grid.Square, allowance Allowance) (rough bool) {
	path, others := routes.Path(to), without(s.State.Combatants, func(other *Combatant) bool { return other == c })
	var met *Combatant
	for i := 1; i < len(path) && met == nil; i++ {
		if other := standingAt(others, path[i]); other != nil && (other.Side != c.Side || path[i] == to) {
			met, path = other, path[:i]
		}
	}
	for len(path) > 1 && standingAt(others, path[len(path)-1]) != nil {
		path = path[:len(path)-1]
	}
	from := c.At
	c.At = path[len(path)-1]
	cost, _ := routes.Cost(c.At)
	s.Headline("%s %s to %s", c, doing, c.At)
	s.Note("From %s: %s of %v.", from, s.Far(cost), allowance.on(routes.Rough(c.At)))
	if met != nil {
		s.Reveal(met)
		s.Note("%s runs into %s, and stops.", c, met)
	}
	if !c.Secret {
		s.State.Trail, s.resolution.Mapped = Trail{Who: c.ID, Path: path}, true
	}
	return routes.Rough(c.At)
}
