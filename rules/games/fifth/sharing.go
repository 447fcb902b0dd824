package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// This file says who can be where another is.

// Tags of features.
const (
	mingles     = "mingles"     // it can stop in an enemy's space
	swarm       = "swarm"       // it and anyone can stop in each other's
	incorporeal = "incorporeal" // it goes through others and walls
	carried     = "carried"     // it is inside its effect's source
	ridden      = "ridden"      // its effect's source clings to it
)

func (g *game) Enters(c *state.Combatant) bool {
	return g.Turn.Trip.Onto && g.Turn.Trip.Who == c.ID || g.Tagged(c, mingles)
}

func (g *game) MayShare(_ *rules.Fight, c, other *state.Combatant) bool {
	return c.Side != other.Side && g.Enters(c) || g.Tagged(c, swarm) || g.Tagged(other, swarm) || isInside(other, c)
}

func (g *game) Phases(c *state.Combatant) bool { return g.Tagged(c, incorporeal) }

func isInside(c, other *state.Combatant) bool {
	return slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return e.Source == other.ID && slices.Contains(e.Tags, carried) })
}

func sharesSpace(c, other *state.Combatant) bool {
	return other != nil && c.ID != other.ID && c.Space().Overlaps(other.Space())
}

// keepTogether has the swallowed and the clinging follow, however the other has been moved.
func keepTogether(s *rules.Step) {
	for _, c := range s.State.Combatants {
		for i := range c.Effects {
			e := &c.Effects[i]
			inside := slices.Contains(e.Tags, carried)
			if !inside && !slices.Contains(e.Tags, ridden) {
				continue
			}
			switch source := s.Combatant(e.Source); {
			case source == nil || source.At.IsZero() || c.At.IsZero():
			case inside && !sharesSpace(c, source):
				c.At = source.At
				s.Redraw(c)
			case !inside && !s.Gap(c, source).Adjacent:
				bring(s, source, c)
			}
		}
	}
}

// bring puts someone on the free square that is nearest to another.
func bring(s *rules.Step, c, to *state.Combatant) {
	if square := s.FindRoom(c, to.At); !square.IsZero() && square != c.At {
		c.At = square
		s.Redraw(c)
		s.Note("%s is now at %s.", c, square)
	}
}

// tellEntered has a mover's features hear of those into whose space it has gone. With no map, that is whom it went toward (H).
func (g *game) tellEntered(s *rules.Step, d rules.Deed, journey rules.Journey) {
	c := d.Actor
	if !g.Enters(c) {
		return
	}
	var entered []*state.Combatant
	for _, other := range s.State.Combatants {
		met := journey.Path == nil && other == d.Toward
		for i, square := range journey.Path {
			met = met || i > 0 && c.SpaceAt(square).Overlaps(other.Space()) && !c.SpaceAt(journey.Path[i-1]).Overlaps(other.Space())
		}
		if met && other != c && other.Targetable() && !isInside(other, c) {
			entered = append(entered, other)
		}
	}
	if entered != nil {
		s.Fail(g.Run(s, "enter-spaces", c, bindGroup("targets", entered)))
	}
}
