package tar

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// Start puts the side that was aware first in the lead, or else has the sides roll. The order then holds (H).
func (g *game) Start(s *rules.Step, ambush rules.Ambush) error {
	if ambush.Both {
		return rules.Refuse("TAR has no ambush:both. Leave ambush out, and the sides roll for who goes first.")
	}
	s.BeginRound(1)
	entered := g.Sides
	if ambush.Side != "" {
		g.Sides = []state.Side{ambush.Side}
		s.Note("Aware first: %s.", ambush.Side)
	} else {
		g.Sides = rollOff(s, slices.DeleteFunc(slices.Clone(entered), func(side state.Side) bool {
			return !slices.ContainsFunc(s.Members(side), (*state.Combatant).Able)
		}))
		g.MayYield = len(g.Sides) > 1
	}
	for _, side := range entered {
		if !slices.Contains(g.Sides, side) {
			g.Sides = append(g.Sides, side)
		}
	}
	return nil
}

// rollOff orders sides by a d20 each. Those that tie roll again among themselves.
func rollOff(s *rules.Step, sides []state.Side) []state.Side {
	if len(sides) < 2 {
		return sides
	}
	byRoll := map[int][]state.Side{}
	for _, side := range sides {
		roll := s.Die(20)
		s.Report(side, state.Roll{Label: "initiative", Sum: roll})
		byRoll[roll.Total] = append(byRoll[roll.Total], side)
	}
	var order []state.Side
	for _, roll := range slices.Backward(slices.Sorted(maps.Keys(byRoll))) {
		order = append(order, rollOff(s, byRoll[roll])...)
	}
	return order
}

func (g *game) checkGoSecond(c *state.Combatant) error {
	if !g.MayYield {
		return rules.Refuse("/go-second works once, after the sides have rolled and before anyone has acted.")
	} else if !g.sideIsUp(c.Side) {
		return rules.Refuse("Only the side that won the roll may choose to go second.")
	}
	return nil
}

// goSecond is the choice that the higher roll gives: it "decides who goes first".
func (g *game) goSecond(s *rules.Step, c *state.Combatant) {
	g.Sides = append(slices.Delete(g.Sides, g.Turn, g.Turn+1), c.Side)
	g.MayYield, g.Reached = false, false
	s.Headline("%s lets the others go first", c)
}

func (g *game) sideIsUp(side state.Side) bool {
	return g.Turn < len(g.Sides) && g.Sides[g.Turn] == side
}

func (g *game) Up(f *rules.Fight) []*state.Combatant {
	var up []*state.Combatant
	for i, c := range f.State.Combatants {
		if g.isUp(c) {
			up = append(slices.Grow(up, len(f.State.Combatants)-i), c)
		}
	}
	return up
}

func (g *game) isUp(c *state.Combatant) bool {
	return g.sideIsUp(c.Side) && !slices.Contains(g.Acted, c.ID) && c.Able() && g.castBy(c) == nil
}

// Advance brings up each side in turn: its effects expire, then its casts land, then its members act (H).
func (g *game) Advance(s *rules.Step) bool {
	g.resumeLanding(s)
	for ; g.Turn < len(g.Sides); g.Turn, g.Reached, g.MayYield = g.Turn+1, false, false {
		if side := g.Sides[g.Turn]; !g.Reached && s.Members(side) != nil {
			g.Reached = true
			s.BeginTurn(state.Place{Side: side})
		}
		if g.landDueCasts(s); s.State.Question != nil || slices.ContainsFunc(s.State.Combatants, g.isUp) {
			return true
		}
	}
	return false
}

func (g *game) NewRound(_ *rules.Step, reroll bool) error {
	if reroll {
		return rules.Refuse("In TAR the order of sides holds for the whole fight. Leave reroll out.")
	}
	g.Turn, g.Reached, g.MayYield, g.Acted, g.UsedFree = 0, false, false, nil, nil
	return nil
}

// Skip is not acting, so a member who is away does not cost its side the choice to go second.
func (g *game) Skip(_ *rules.Step, c *state.Combatant) { g.Acted = append(g.Acted, c.ID) }

func (g *game) SetInitiative(*rules.Step, *state.Combatant, int) error {
	return rules.Refuse("TAR has no initiative totals: sides take turns, and their members go in any order.")
}
