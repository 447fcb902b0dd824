package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file gives spells their words and steps for what one area does to another.

// ownArea is the first that I have laid with the entry whose steps are running, or nil.
func (a asked) ownArea() *state.Area {
	if e := a.m.Get("entry", script.Entry).Entry; e != nil {
		if i := slices.IndexFunc(a.f.State.Areas, ownEntry{a.me.ID, e.Name}.laid); i >= 0 {
			return &a.f.State.Areas[i]
		}
	}
	return nil
}

// overlap reports whether two areas share a square or, with no map, a creature.
func overlap(f *rules.Fight, one, other *state.Area) bool {
	theirs := f.AreaSquares(other)
	return slices.ContainsFunc(f.AreaSquares(one), func(square grid.Square) bool { return slices.Contains(theirs, square) }) ||
		slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool {
			return c.At.IsZero() && rules.IsInside(c, one) && rules.IsInside(c, other)
		})
}

func overlapping(a asked) (sources []*state.Combatant) {
	own := a.ownArea()
	for i := range a.f.State.Areas {
		other := &a.f.State.Areas[i]
		if own != nil && listed(a.args[0].Word, other.Effect.Name) && !a.f.AreaIsSecret(other) && overlap(a.f, own, other) {
			sources = append(sources, a.f.Present([]state.ID{other.Effect.Source})...)
		}
	}
	return sources
}

// touch is what a power's area covers, or else the target's squares. With no map it has only creatures.
func (a asked) touch() (squares []grid.Square, named []*state.Combatant) {
	if p := a.m.Power(); p != nil && p.IsArea() && a.m.Get("caster", script.Combatant).Combatant == a.me {
		if aim := a.m.Get("area", script.Square).Square; !aim.IsZero() {
			return a.f.Covered(a.me, *p, aim), nil
		}
		return nil, a.m.Get("targets", script.Group).Group
	}
	if a.me.At.IsZero() {
		return nil, a.me.AsList()
	}
	return slices.Collect(a.me.Space().Squares()), nil
}

// cutAreas takes what is touched out of each fixed area of some names. First it tells of the piece, and who was in it with no map.
func (a asked) cutAreas(s *rules.Step, names string, lost func(piece state.Area, named []*state.Combatant)) {
	squares, named := a.touch()
	touched := func(square grid.Square) bool { return slices.Contains(squares, square) }
	for _, area := range s.State.Areas {
		piece, inside := area, lists.Only(named, func(c *state.Combatant) bool { return rules.IsInside(c, &area) })
		piece.Squares = lists.Only(area.Squares, touched)
		if !listed(names, area.Effect.Name) || s.AreaIsSecret(&area) || piece.Squares == nil && inside == nil {
			continue
		}
		lost(piece, inside)
		for _, c := range inside {
			s.RemoveEffects(c, true, func(e state.Effect) bool { return area.Gives(&e) })
		}
		if piece.Squares != nil {
			reshape(s, &area, func(now *state.Area) { now.Squares, now.Radius = lists.Without(now.Squares, touched), 0 })
		}
	}
}

// reshape changes the area of another's name and source. One that is left no square ends.
func reshape(s *rules.Step, like *state.Area, change func(*state.Area)) {
	same := func(a state.Area) bool {
		return a.Effect.Source == like.Effect.Source && a.Effect.Name == like.Effect.Name
	}
	i := slices.IndexFunc(s.State.Areas, same)
	if i < 0 {
		return
	}
	s.State.Areas = slices.Clone(s.State.Areas)
	change(&s.State.Areas[i])
	s.RedrawArea(like)
	if len(s.State.Areas[i].Squares) == 0 {
		s.EndAreas(same)
	}
	s.SettleAreas(nil)
}

// setAlight turns what is touched of an area into its fire, for a round.
func setAlight(a asked, s *rules.Step) {
	a.cutAreas(s, a.args[0].Word, func(fire state.Area, named []*state.Combatant) {
		fire.Effect.Name += " fire"
		if fire.Squares != nil {
			fire.Center = fire.Squares[0]
		}
		s.PlaceArea(fire, 1, named)
	})
}

// holdBack has clouds fill only what the areas tagged windbreak leave them.
func holdBack(a asked, s *rules.Step) {
	for _, cloud := range s.State.Areas {
		if !listed(a.args[0].Word, cloud.Effect.Name) {
			continue
		}
		for _, c := range s.State.Combatants {
			if c.At.IsZero() && c.Tagged(windbreak) {
				s.EndEffects(c, func(e state.Effect) bool { return cloud.Gives(&e) })
			}
		}
		if cloud.Radius == 0 || cloud.Squares == nil || s.State.Map == nil {
			continue
		}
		squares := s.Spread(a.sheltered(cloud.Center), &cloud, cloud.Center)
		if !slices.Equal(squares, cloud.Squares) {
			reshape(s, &cloud, func(now *state.Area) { now.Squares = squares })
		}
	}
}

const windbreak = "windbreak"

// sheltered is the map with walls for windbreaks, but on a cloud's own center.
func (a asked) sheltered(center grid.Square) *grid.Map {
	m := a.f.State.Map
	for i := range a.f.State.Areas {
		if wall := &a.f.State.Areas[i]; a.AreaTagged(wall, windbreak) && !a.f.AreaIsSecret(wall) {
			m = m.Paint(lists.Without(wall.Squares, func(square grid.Square) bool { return square == center }), grid.Wall)
		}
	}
	return m
}

// shedAreas takes me out of the areas of spells up to some level, whose casters are not in my own effect's area too.
func shedAreas(a asked, s *rules.Step) {
	shelter := a.m.Get("entry", script.Entry).Entry
	if shelter == nil {
		return
	}
	s.RemoveEffects(a.me, true, func(e state.Effect) bool {
		caster := s.Combatant(e.Source)
		if !e.Inside || e.Origin == nil || e.Origin.Kind != sheet.Spell || e.Origin.Int(spellLevel) > int(a.args[0].N) || caster == nil {
			return false
		}
		return !slices.ContainsFunc(caster.Effects, func(other state.Effect) bool {
			return other.Inside && other.Origin != nil && other.Origin.From == shelter.From
		})
	})
}

func bar(a asked, s *rules.Step) {
	barred := state.IDs(a.args[0].Group)
	if own := a.ownArea(); own != nil && !slices.Equal(own.Stops, barred) {
		s.State.Areas = slices.Clone(s.State.Areas)
		a.ownArea().Stops = barred
	}
}

// nearer goes so many steps from one square to another, and stops beside it.
func nearer(from, to grid.Square, steps int) grid.Square {
	if from.IsZero() || to.IsZero() || from == to {
		return from
	}
	whole := max(to.Col-from.Col, from.Col-to.Col, to.Row-from.Row, from.Row-to.Row)
	return grid.Onward(from, to, -max(whole-steps, 1))
}

// upwind is a square from which my effect's line blows straight at me.
func upwind(a asked) grid.Square {
	for _, area := range a.f.State.Areas {
		if area.Heading != (grid.Heading{}) && called(a.args[0].Word)(area) && rules.IsInside(a.me, &area) {
			return grid.Heading{Cols: -area.Heading.Cols, Rows: -area.Heading.Rows}.From(a.me.At)
		}
	}
	return grid.Square{}
}

func areaWords() []script.NativeWord {
	const word, square = script.Word, script.Square
	return []script.NativeWord{
		groupWord("overlapping", "those who have an area, of any name in a list, that meets my entry's", overlapping, word),
		numberWord("lasting-level", "the level at which someone cast a spell that still lasts", func(a asked) int {
			spell, _ := castingBy(a.f, a.args[0].Combatant, a.args[1].Word)
			return spell.level
		}, script.Combatant, word),
		squareWord("nearer", "the square so many feet from one toward another, or else the last before it", func(a asked) grid.Square {
			return nearer(a.args[0].Square, a.args[1].Square, int(a.args[2].N)/feetInSquare)
		}, square, square, script.Number),
		squareWord("upwind", "a square from which a line of some name that I am in comes straight at me", upwind, word),
		truthWord("stands-on", "whether someone is on a square", func(a asked) bool {
			return a.args[0].Combatant != nil && a.args[0].Combatant.Space().Contains(a.args[1].Square)
		}, script.Combatant, square),
		truthWord("sees-square", "whether I can see a square", func(a asked) bool { return a.seesSquare(a.f, a.me, a.args[0].Square) }, square),
	}
}

func areaSteps() []script.NativeStep {
	return []script.NativeStep{
		playing("clear-from", "takes what my power covers, or else my own squares, out of the areas of some names", script.Word, func(a asked, s *rules.Step) {
			a.cutAreas(s, a.args[0].Word, func(piece state.Area, _ []*state.Combatant) { s.Note("That clears some of %s.", piece.Effect.Name) })
		}),
		playing("set-alight", "likewise, and lays there for a round an area such as `Web fire`", script.Word, setAlight),
		playing("hold-back", "keeps the round areas of some names out of those tagged `windbreak`, and from behind them", script.Word, holdBack),
		playing("shed-areas", "takes me out of the areas of spells, up to some level, that were cast from outside my entry's", script.Number, shedAreas),
		playing("bar", "says afresh whom my entry's area `stops`", script.Group, bar),
		playing("take-in", "has someone enter my entry's area, where no map tells", script.Combatant, func(a asked, s *rules.Step) {
			if own, c := a.ownArea(), a.args[0].Combatant; own != nil && c != nil {
				_ = s.PutInside(c, own) // it may be inside already, or untouched
			}
		}),
		playing("douse", "ends the spells, up to some level, whose light falls on my entry's area", script.Number, douse),
	}
}
