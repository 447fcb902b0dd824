package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// This file is for the way that a declared deed takes over the map.

// wayOf is the path that a deed would walk first: to where it says, or to where it is legal.
func wayOf(f *rules.Fight, d rules.Deed) []grid.Square {
	c := d.Actor
	if c.At.IsZero() {
		return nil
	}
	if d.Args[rules.To] == "" {
		if f.Check(d) == nil {
			return nil
		}
		move, found := stepToward(f, d)
		if !found || move.Square.IsZero() {
			return nil
		}
		d = f.DeedOf(c, move)
	}
	d.AsFar = true
	journey, _ := f.CheckMove(d, rules.Flat(f.Game.Stride(f, c)))
	return journey.Path
}

// shunnedOnTheWay names the areas that a deed would have walked into, were it not keeping out of them.
func shunnedOnTheWay(s *rules.Step, d rules.Deed) string {
	laid := s.State.Pacing.Laid
	if laid == nil {
		return ""
	}
	s.State.Pacing.Laid = nil
	hazards := s.HazardsOn(d.Actor, wayOf(s.Fight, d))
	s.State.Pacing.Laid = laid
	return areaNames(lists.Only(hazards, func(a state.Area) bool { return s.Shuns(d.Actor, &a) }))
}

func areaNames(areas []state.Area) string {
	return markdown.List(slices.Compact(lists.Each(areas, func(a state.Area) string { return a.Effect.Name })))
}
