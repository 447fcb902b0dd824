package fifth

import (
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/state"
)

// TurnStatus gives no turn to the surprised, nor to the helpless.
func (g *game) TurnStatus(f *rules.Fight, c *state.Combatant) rules.TurnStatus {
	status := g.Order.TurnStatus(f, c)
	status.Busy, status.Dormant = c.Is(surprised), helplessForGood(f, c)
	return g.WithBusy(f, c, status)
}

// Offers gives buttons for what takes no target, and would otherwise be hard to find.
func (g *game) Offers(f *rules.Fight) (options []rules.Button) {
	for _, c := range g.Up(f) {
		if g.turnOf(c).canStand(f, c) {
			options = append(options, rules.Button{Verb: rules.Move, Label: "Stand up"})
		}
		if hindrance(c) != "" || g.turnOf(c).Acted {
			continue
		} else if isHeld(f, c) {
			options = append(options, rules.Button{Verb: escape, Label: "Escape"})
		}
		options = append(options, rules.Button{Verb: rules.Dodge, Label: "Dodge"})
	}
	return append(options, g.Game.Offers(f)...)
}

// tellWhatIsLeft says why a turn has not passed, once after each deed, to a player who is there to read it.
func (g *game) tellWhatIsLeft(s *rules.Step, c *state.Combatant) {
	t := &g.Turn
	untold, orders := t.Untold, s.Table.Orders[c.ID]
	t.Untold = false
	if !untold || t.Planned || orders.Auto || orders.Away || s.State.Pacing.Playing || s.State.Pacing.Delegated != nil {
		return
	}
	var left []string
	if !t.Acted {
		left = append(left, "the action")
	} else if !g.actionIsSpent(s.Fight, c) {
		left = append(left, "another attack")
	}
	if e, ok := g.attackAsBonus(s.Fight, c); ok {
		left = append(left, "a bonus action (for an attack with "+e+")")
	} else if g.hasBonusAction(s.Fight, c) {
		left = append(left, "a bonus action")
	}
	if squares := g.Stride(s.Fight, c); squares > 0 && !c.At.IsZero() {
		left = append(left, strconv.Itoa(squares*feetInSquare)+" feet")
	}
	if n := len(left); n > 2 {
		left = []string{strings.Join(left[:n-1], ", "), left[n-1]}
	}
	s.Explain("%s still has %s. /wait ends the turn.", c, strings.Join(left, " and "))
}
