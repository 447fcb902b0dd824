package rules

import (
	"cmp"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// ReadAim sorts out a typed at:. A square stays there, and a combatant is a target like any other.
func ReadAim(s *Step, args state.Args) error {
	at := args[At]
	if at == "" {
		return nil
	} else if args[Target] != "" {
		return Refuse("Give at: or target:, not both.")
	}
	square, err := grid.ParseSquare(at)
	if err == nil && FindExact(s.CallerView.Among(s.State.Combatants), at) == nil {
		args[At] = square.String()
		if s.State.Map == nil {
			return Refuse("This fight has no map, so there is no square %s. Name whom it catches with target:, such as Orc* or a comma list.", square)
		}
		return s.onMap(square)
	} else if _, _, err := s.findGroup(s.CallerView, at); err != nil {
		return Refuse("at: takes a square such as C2, or a combatant. %v", err)
	}
	args[Target] = at
	delete(args, At)
	return nil
}

// aim finds whom a power lands on.
func (f *Fight) aim(d Deed, p *Power) (err error) {
	shape, _ := p.Area()
	switch {
	case p.Is(sheet.AtSquare):
		err = f.aimAtSquare(d, p)
	case p.Is(sheet.OnSelf):
		err = f.aimAtSelf(d, p)
	case p.OnlySummons():
		if d.Targets != nil || !d.Square.IsZero() {
			err = Refuse("%s summons someone beside its user. %v", p.Name, Hint("Leave target: and at: out."))
		}
	case shape == "" && !d.Square.IsZero():
		err = Refuse("%s has no burst, cone or line to aim at a square. %v", p.Name, Hint("Say whom with target:."))
	case shape != "" && !d.Actor.At.IsZero() && !slices.ContainsFunc(d.Targets, offTheMap):
		p.Aim, err = f.aimArea(d, p.Entry)
		if err == nil {
			p.Targets = f.Caught(*p)
		}
	case !d.Square.IsZero():
		err = Refuse("%s is not on the map, so cannot aim at %s. %v", d.Actor, d.Square, Hint("Name whom it catches with target:."))
	case shape != "" && d.Targets == nil && p.Is(sheet.Stays): // it may be laid where nobody is yet
	case shape != "" && d.Targets == nil && (p.Harmful() || shape != sheet.Burst):
		err = Refuse("With no map, an area takes the targets named. %v",
			Hint("Say whom %s catches with target:, such as Orc* or a comma list.", p.Name))
	default:
		p.Targets, err = f.namedTargets(d, p.Entry)
	}
	return err
}

func offTheMap(c *state.Combatant) bool { return c.At.IsZero() }

// Reaches reports whether a power can do anything to a combatant: to the downed, only one that heals, and to the dead, one that raises.
func Reaches(e sheet.Entry, c *state.Combatant) bool {
	return c.Targetable() || e.Healing() && !c.Is(state.Dead) || c.Is(state.Dead) && Raises(e)
}

// namedTargets checks a deed's targets. Without any, the power lands on its user.
func (f *Fight) namedTargets(d Deed, e sheet.Entry) (targets []*state.Combatant, err error) {
	named := d.Targets
	most, mayRepeat := f.targetLimit(d, e)
	if !mayRepeat {
		named = distinct(named)
	}
	if named == nil {
		named = d.Actor.AsList()
	}
	if d.Checked {
		return named, nil
	}
	if d.silent && len(named) == 1 && !d.Actor.At.IsZero() && f.CheckRange(d, named[0], f.Farthest(&e)) != nil { // the commonest refusal, and the quickest
		return nil, errSilent
	}
	for i, target := range named {
		refused := cmp.Or(f.Game.MayTarget(f, d, e, target), RoomFor(target, e))
		switch {
		case Reaches(e, target):
		case e.Healing():
			refused = Refuse("%s is dead, and beyond healing.", target)
		case target.Is(state.Dead):
			refused = Refuse("%s is dead.", target)
		default:
			refused = Refuse("%s is down, and only healing can target them.", target)
		}
		switch {
		case refused == nil && len(targets) == i:
			targets = named[: i+1 : i+1]
		case refused == nil:
			targets = append(targets, target)
		case !d.FromGroup:
			return nil, refused
		default:
			err = refused
		}
	}
	if targets == nil {
		return nil, err
	} else if len(targets) > most {
		return nil, Refuse("%s has targets=%d, and that names more. Name fewer, as in Orc 1-3 or a comma list.", e.Name, most)
	}
	for _, target := range targets {
		if err := f.CheckRange(d, target, f.Farthest(&e)); err != nil {
			return nil, err
		}
	}
	return targets, nil
}

// mostTargets is how many may be named.
func mostTargets(e sheet.Entry) int {
	if e.IsArea() {
		return cmp.Or(e.Int(sheet.Targets), state.MaxCombatants)
	}
	return max(e.Int(sheet.Targets), 1)
}

// Farthest is how far away someone can be and yet be named.
func (f *Fight) Farthest(e *sheet.Entry) int {
	shape, size := e.Area()
	if shape == sheet.Burst && !e.Has(sheet.Range) {
		return size + f.System.SquareSize
	} else if shape == sheet.Cone || shape == sheet.Line {
		return size
	}
	return e.Int(sheet.Range) + size
}

// aimArea gives the square at which a deed aims an area, or refuses it.
func (f *Fight) aimArea(d Deed, e sheet.Entry) (grid.Square, error) {
	c, square := d.Actor, d.Square
	shape, size := e.Area()
	switch {
	case d.Args[Distance] != "":
		return square, Refuse("%s is on the map, so the bot measures. %v", c, Hint("Leave distance: out."))
	case len(distinct(d.Targets)) > 1:
		return square, Refuse("On a map, %s catches whoever stands in its %s. %v", e.Name, shape,
			Hint("Aim it with at:, a square such as C2 or one combatant."))
	case d.Targets != nil:
		square = AimedAt(c, d.Targets[0])
	case square.IsZero() && shape == sheet.Burst && !e.Harmful():
		square = c.At
	case square.IsZero():
		return square, Refuse("%s is a %s. %v", e.Name, shape, Hint("Aim it with at:, a square such as C2 or a combatant's name."))
	}
	switch err := f.onMap(square); {
	case err != nil:
		return square, err
	case shape == sheet.Burst:
		return square, f.checkCenter(d, e, square)
	case c.Space().Contains(square):
		return square, Refuse("A %s starts at its user, so it needs another square to point at.", shape)
	case e.Has(sheet.Range) && !d.IgnoresRange() && !f.inRange(c.Space().Nearest(square), e.Int(sheet.Range), square):
		return square, f.outOfRange(c.Space().Nearest(square), e, square)
	case d.Targets == nil || d.IgnoresRange() || f.area(c, e, square).Covers(square):
		return square, nil
	}
	return square, cmp.Or(f.CheckRange(d, d.Targets[0], size), Refuse("The %s does not reach %s.", shape, d.Targets[0]))
}

func (f *Fight) checkCenter(d Deed, e sheet.Entry, center grid.Square) error {
	switch from := d.Actor.Space().Nearest(center); {
	case f.State.Map.At(center) == grid.Wall:
		return Refuse("%s is a wall. Aim at an open square.", center)
	case d.IgnoresRange() || f.inReach(from, &e, center):
		return nil
	case !f.Sees(from, center):
		return Refuse("A wall stands between %s and %s. %v", d.Actor, center, Hint("/move to get a clear line."))
	case !e.Has(sheet.Range):
		return Refuse("%s has no range, so it bursts on its user's square or a neighboring one, and %s is neither.", e.Name, center)
	default:
		return f.outOfRange(from, e, center)
	}
}

func (f *Fight) inRange(from grid.Square, reach int, aim grid.Square) bool {
	return f.System.Diagonal.Distance(from, aim) <= f.length(reach)
}

func (f *Fight) outOfRange(from grid.Square, e sheet.Entry, aim grid.Square) error {
	return Refuse("%s is %s away; the range is %d.", aim, f.LengthText(f.System.Diagonal.Distance(from, aim)), e.Int(sheet.Range))
}

// inReach reports whether a burst may be centered on a square.
func (f *Fight) inReach(from grid.Square, e *sheet.Entry, center grid.Square) bool {
	reach, ranged := e.Field(sheet.Range)
	if !ranged {
		return from == center || from.Adjacent(center)
	}
	return f.inRange(from, reach.N, center) && (e.Is(sheet.Unseen) || f.Sees(from, center))
}

func (f *Fight) length(n int) grid.Length { return grid.Squares(f.System.Squares(n)) }

func (f *Fight) area(user *state.Combatant, e sheet.Entry, aim grid.Square) grid.Area {
	return f.areaOn(f.State.Map, user, &e, aim)
}

func (f *Fight) areaOn(m *grid.Map, user *state.Combatant, e *sheet.Entry, aim grid.Square) grid.Area {
	diagonal := f.System.Diagonal
	switch shape, size := e.Area(); {
	case e.Has(sheet.Wall):
		return m.Barrier(aim, user.At, f.System.Squares(e.Int(sheet.Wall)))
	case shape == sheet.Burst && !e.Has(sheet.Burst):
		return m.Cube(aim, user.At, f.System.Squares(e.Int(sheet.Cube)))
	case shape == sheet.Cone && !e.Has(sheet.Cone):
		return m.CubeFrom(user.Space().Nearest(aim), aim, f.System.Squares(size))
	case shape == sheet.Burst:
		return f.burstOf(m, e, aim, f.length(size))
	case shape == sheet.Cone:
		return m.Cone(user.Space().Nearest(aim), aim, f.length(size), diagonal)
	default:
		return m.Line(user.Space().Nearest(aim), aim, f.length(size), diagonal).Widened(f.System.Squares(e.Int(sheet.Width)))
	}
}

// burstOf is a burst as an entry's spreads. The entry may be nil.
func (f *Fight) burstOf(m *grid.Map, e *sheet.Entry, center grid.Square, radius grid.Length) grid.Area {
	burst := m.Burst(center, radius, f.System.Diagonal)
	if e != nil && e.Int(sheet.Corners) == 1 {
		return burst.AroundCorners()
	}
	return burst
}

// Caught lists who stands in a power's area now, as they entered the fight.
func (f *Fight) Caught(p Power) []*state.Combatant {
	if f.State.Map == nil {
		return nil
	}
	shape, size := p.Area()
	covers := f.area(p.User, p.Entry, p.Aim).Covers
	if p.User.Span > 1 && p.Is(sheet.OnSelf) && p.Has(sheet.Burst) {
		covers = f.Around(p.User.Space(), f.length(size))
	}
	return lists.Without(f.State.Combatants, func(c *state.Combatant) bool {
		space := c.Space()
		if c.ID == p.User.ID { // which may be a copy that tries another square
			space = p.User.Space()
		}
		leftOut := c.ID == p.User.ID && shape != sheet.Burst || p.Is(sheet.Selective) && c.Side == p.User.Side
		return space.At.IsZero() || !Reaches(p.Entry, c) || leftOut || !space.Any(covers)
	})
}
