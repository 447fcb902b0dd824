package fifth

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A heading is the way that someone is made to go.
type heading grid.Length

const (
	away   heading = 1
	toward heading = -1
)

// compel sets the goal of a move that Advance then makes, with its opportunity attacks.
func (g *game) compel(s *rules.Step, c, other *state.Combatant, way heading) {
	if g.Turn.Who != c.ID || other == nil {
		return
	}
	if c.At.IsZero() || other.At.IsZero() {
		g.Turn.Forfeit = true
		s.Note("%s spends the turn going %s %s.", c, map[heading]string{away: "away from", toward: "to"}[way], other)
		g.leaveMelee(s, c, map[heading]*state.Combatant{toward: other}[way])
		return
	}
	best := compelledTo(s.Fight, c, other, way)
	if best != c.At {
		g.Turn.Goal = best
	}
	g.Turn.Forfeit = way == away || c.SpaceAt(best).Touches(other.Space())
}

// compelledTo is the square that takes someone furthest the way that they must go, by the shortest move.
func compelledTo(f *rules.Fight, c, other *state.Combatant, way heading) grid.Square {
	distance := f.System.Diagonal.Distance
	gap := func(square grid.Square) grid.Length { return f.System.Apart(c.SpaceAt(square), other.Space()) }
	best := c.At
	for _, square := range f.Destinations(c) {
		gain := grid.Length(way) * (gap(square) - gap(best))
		if (gain > 0 || gain == 0 && distance(c.At, square) < distance(c.At, best)) && dares(f, c, square) {
			best = square
		}
	}
	return best
}

// dares reports whether fear lets someone go to a square.
func dares(f *rules.Fight, c *state.Combatant, square grid.Square) bool {
	if !c.Is(frightened) {
		return true
	}
	d := rules.Deed{Verb: rules.Move, Actor: c, Square: square}
	journey, err := f.CheckMove(d, rules.Flat(f.Game.Stride(f, c)))
	return err == nil && checkFear(f, d, journey) == nil
}

func cornered(f *rules.Fight, c, other *state.Combatant) bool {
	return other != nil && !c.At.IsZero() && !other.At.IsZero() && compelledTo(f, c, other, away) == c.At
}

// floored reports whether an effect keeps someone from standing up.
func floored(c *state.Combatant) bool {
	return slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return slices.Contains(e.Tags, "floored") })
}

// suppressedMark ends the name of a suppressed condition, and the tag of an effect that would give it.
const suppressedMark = " (suppressed)"

// suppress leaves the effects in place without the condition, so that their time, saves and concentration run on.
func suppress(s *rules.Step, c *state.Combatant, condition state.Condition) {
	if !c.Is(condition) {
		return
	}
	isIt, tag := func(other state.Condition) bool { return other == condition }, string(condition)+suppressedMark
	c.SetEffects(slices.Clone(c.Effects))
	if slices.Contains(c.Conditions, condition) {
		c.SetConditions(lists.Without(c.Conditions, isIt))
		c.SetEffects(append(c.Effects, state.Effect{Name: string(condition), Imposes: condition}))
	}
	for i := range c.Effects {
		e := &c.Effects[i]
		if !e.Gives(condition) {
			continue
		}
		e.Tags, e.Also = lists.With(e.Tags, tag), lists.Without(e.Also, isIt)
		if e.Imposes == condition {
			e.Imposes = ""
		}
		if e.Name == string(condition) {
			e.Name = tag
		}
	}
	s.Note("%s is not %s, for now.", c, string(condition))
}

func unsuppress(s *rules.Step, c *state.Combatant, condition state.Condition) {
	tag := string(condition) + suppressedMark
	held := func(e state.Effect) bool { return slices.Contains(e.Tags, tag) }
	if !slices.ContainsFunc(c.Effects, held) {
		return
	}
	c.SetEffects(slices.Clone(c.Effects))
	for i := range c.Effects {
		e := &c.Effects[i]
		if !held(*e) {
			continue
		}
		e.Name, e.Tags = strings.TrimSuffix(e.Name, suppressedMark), lists.Without(e.Tags, func(other string) bool { return other == tag })
		if e.Imposes == "" {
			e.Imposes = condition
		} else {
			e.Also = lists.With(e.Also, condition)
		}
	}
	s.Note("%s is %s again.", c, string(condition))
}
