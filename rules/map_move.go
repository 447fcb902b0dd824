package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/state"
)

// An Allowance is how many squares a move may cover, on easy ground and if it enters rough ground.
type Allowance struct {
	Easy, Rough int
	Untold      bool // the move costs more than its length, so the game tells what it took
}

// Flat is an allowance that rough ground does not change.
func Flat(squares int) Allowance { return Allowance{Easy: squares, Rough: squares} }

func (a Allowance) on(rough bool) grid.Length {
	if rough {
		return grid.Squares(a.Rough)
	}
	return grid.Squares(a.Easy)
}

func (a Allowance) most() grid.Length { return grid.Squares(max(a.Easy, a.Rough)) }

// A Journey is what a move spent, so that a turn with several parts can count what is left.
type Journey struct {
	Length grid.Length   // with no map, the distance given, or else the whole allowance
	Rough  bool          // it entered rough ground
	Path   []grid.Square // from its start to its end, on a map
}

// End is the square where a journey on a map ends.
func (j Journey) End() grid.Square { return j.Path[len(j.Path)-1] }

// readDestination looks up a deed's to:, as a square or as a combatant to go near.
func readDestination(s *Step, d *Deed) (err error) {
	if at := d.Args[At]; at != "" { // readAim has left only a square there
		d.Square, err = grid.ParseSquare(at)
		return err
	}
	to := d.Args[To]
	if to == "" || d.Toward != nil || !d.Square.IsZero() {
		return nil
	}
	if square, err := grid.ParseSquare(to); err == nil && FindExact(s.CallerView.Among(s.State.Combatants), to) == nil {
		d.Square = square
	} else if selector := s.SelectorOf(to); selector != "" {
		d.Toward = s.Select(d.Actor, selector, s.Candidates(*d), s.Source)
		if d.Toward == nil {
			return errNobodyIs(selector, d.Actor)
		}
	} else {
		d.Toward, err = s.Find(to)
		if err != nil {
			return Refuse("to: takes a square such as C2, or a combatant. %v", err)
		}
	}
	return err
}

// CheckMove gives the journey that a deed's to: or distance: stands for, as far as the mover can know, or refuses it.
func (f *Fight) CheckMove(d Deed, allowance Allowance) (Journey, error) {
	c, square := d.Actor, d.Square
	var err error
	switch {
	case d.Toward == c:
		err = Refuse("%s cannot move toward itself.", c)
	case c.At.IsZero() && !square.IsZero():
		err = Refuse("%s is not on a map, so there is no square %s. %v", c, square, Hint("Leave to: out, or give distance:."))
	case c.At.IsZero():
		return f.checkNarratedMove(d, allowance.on(false))
	case d.Args[Distance] != "":
		err = Refuse("%s is on the map, so the bot measures. %v", c, Hint("Give to: instead of distance:."))
	case d.Toward == nil && square.IsZero():
		err = Refuse("%s is on the map. %v", c, Hint("Say where with to:, a square such as C2 or a combatant's name."))
	case d.Toward != nil && d.Toward.At.IsZero():
		err = Refuse("%s is not on the map. Give a square instead.", d.Toward)
	case d.fromAfar && d.Toward != nil:
		return Journey{}, nil
	case d.fromAfar:
		return Journey{}, f.checkGround(c, square)
	case d.Toward == nil:
		err = f.checkDestination(c, square, allowance)
		if err != nil && d.AsFar && f.State.Map.Contains(square) {
			if nearest := f.nearestTo(c, grid.Space{At: square}, false, allowance); nearest != c.At {
				square, err = nearest, nil
			}
		}
	default:
		square = f.nearestTo(c, d.Toward.Space(), true, allowance)
		if square == c.At {
			err = Refuse("%s is as near to %s as it can get.", c, d.Toward)
		}
	}
	if err != nil {
		return Journey{}, err
	}
	return f.journeyTo(f.routesTo(c, square, allowance), square), nil
}

func (f *Fight) journeyTo(routes *grid.Routes, square grid.Square) Journey {
	length, _ := routes.Cost(square)
	return Journey{Length: length, Rough: routes.Rough(square), Path: f.paths.pathTo(routes, square)}
}

func (f *Fight) checkNarratedMove(d Deed, most grid.Length) (Journey, error) {
	if d.Args[Distance] == "" {
		return Journey{Length: most}, nil
	}
	length, err := f.System.parseLength(d.Args[Distance])
	if err == nil && length > most {
		err = Refuse("%s is too far; %s has %v.", f.LengthText(length), d.Actor, f.inUnits(most))
	}
	return Journey{Length: length}, err
}

// checkGround refuses a square that a combatant could not move to, whoever stood about.
func (f *Fight) checkGround(c *state.Combatant, square grid.Square) error {
	if err := f.VacantFor(c, square, nil); err != nil && (!f.State.Map.Contains(square) || !f.Phases(c)) {
		return err
	}
	return nil
}

func (f *Fight) checkDestination(c *state.Combatant, square grid.Square, allowance Allowance) error {
	if err := f.checkGround(c, square); err != nil {
		return err
	} else if other := f.obstacleAt(c, square); other != nil {
		return f.VacantFor(c, square, other.AsList())
	} else if square == c.At {
		return Refuse("%s is at %s already.", c, square)
	}
	routes := f.routes(c, allowance.most())
	cost, reachable := routes.Cost(square)
	if !reachable { // the refusal says how far it is
		routes = f.routes(c, anyLength)
		cost, reachable = routes.Cost(square)
	}
	switch most := allowance.on(routes.Rough(square)); {
	case !reachable:
		return Refuse("There is no way to %s: walls or enemies block it.", square)
	case cost > most:
		return Refuse("%s is %s away; %s has %v.", square, f.LengthText(cost), c, f.inUnits(most))
	}
	return nil
}

// Travel carries out a deed's to: or distance:, under a headline such as "Aria" + doing + "to C2", and reports what it spent.
func (s *Step) Travel(d Deed, doing string, allowance Allowance) (Journey, error) {
	if err := readDestination(s, &d); err != nil {
		return Journey{}, err
	}
	journey, err := s.CheckMove(d, allowance)
	switch {
	case err != nil:
	case journey.Path == nil:
		narrateMove(s, d, doing, journey.Length)
		s.leaveAreas(d.Actor)
	default:
		journey = walk(s, d.Actor, doing, journey.Path, allowance)
	}
	return journey, err
}

func narrateMove(s *Step, d Deed, doing string, length grid.Length) {
	if d.Args[Distance] == "" {
		doing += " up to"
	}
	doing += " " + s.LengthText(length)
	if d.Toward != nil && !d.Toward.Secret {
		doing += " toward " + d.Toward.Name
	}
	s.headline(state.Facts{Role: state.RoleMove}, "%s %s", d.Actor, doing)
}

// walk follows a path until its end, or until it runs into a secret combatant.
func walk(s *Step, c *state.Combatant, doing string, path []grid.Square, allowance Allowance) Journey {
	routes := s.routesTo(c, path[len(path)-1], allowance)
	to := path[len(path)-1]
	var met *state.Combatant
	for i := 1; i < len(path) && met == nil; i++ {
		if other := s.Sharing(c, path[i]); other != nil && (other.Side != c.Side && !s.slipsPast(c, other) || path[i] == to) {
			met, path = other, path[:i]
		}
	}
	for len(path) > 1 && s.Sharing(c, path[len(path)-1]) != nil {
		path = path[:len(path)-1]
	}
	journey := Journey{Path: path}
	c.At = journey.End()
	journey.Length, _ = routes.Cost(c.At)
	journey.Rough = routes.Rough(c.At)
	if !s.Quiet {
		s.headline(state.Facts{Role: state.RoleMove, Trace: &state.Trace{Path: slices.Clone(path)}}, "%s %s to %s", c, doing, c.At)
		if !allowance.Untold {
			s.Explain("From %s: %s of %v.", path[0], s.LengthText(journey.Length), s.inUnits(allowance.on(journey.Rough)))
		}
	}
	if met != nil {
		s.Reveal(met)
		s.Note("%s runs into %s, and stops.", c, met)
	}
	if len(s.State.Areas) > 0 {
		c.At = path[0]
		journey.Path = s.crossAreas(c, path, true)
		journey.Length, _ = routes.Cost(journey.End())
	}
	s.showMove(c, journey.Path)
	return journey
}
