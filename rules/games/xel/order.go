package xel

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// slotGap is how much later each further action comes.
const slotGap = 4

// mostActions bounds the slots of one combatant, whatever a file that extends the game allows a sheet.
const mostActions = 20

func (g *game) Start(s *rules.Step, ambush rules.Ambush) error {
	s.BeginRound(1)
	g.OneAction = ambush.Both
	if ambush.Both {
		s.Note("The sides surprise each other, so everyone has one action this round.")
	} else if ambush.Side != "" {
		g.springAmbush(s, ambush.Side)
	}
	g.Alert = nil
	g.layOut(s, true)
	return nil
}

// NewRound rolls again if the table does so each round (H), and always while an ambush lasts.
func (g *game) NewRound(s *rules.Step, reroll bool) error {
	reroll = reroll || g.Rerolls(s.Fight) || g.ambushLasts(s.Fight)
	for _, c := range s.State.Combatants {
		if g.number(c, running) > 0 && g.chosen(c) != fullMove {
			g.setNumber(c, running, 0)
		}
		if round := g.number(c, yielded); round > 0 && round < s.State.Round-1 { // a whole round went by without its first slot
			g.setNumber(c, yielded, 0)
		}
	}
	if nobodyAware(s.Fight) {
		wakeAll(s)
	}
	g.ClearCounter(noticed)
	g.RenewActions()
	g.OneAction, g.Stirring, g.Stalled = false, 0, false
	g.layOut(s, reroll)
	return nil
}

func (g *game) layOut(s *rules.Step, reroll bool) {
	g.Ambush = slices.ContainsFunc(s.State.Combatants, standsUnaware)
	g.Begin(s, g, reroll)
}

// RollInitiative is d10 + Reflex Adjustment, for those who were aware when the round began.
func (g *game) RollInitiative(s *rules.Step, c *state.Combatant) (int, bool) {
	if g.offGuard(c) {
		return 0, false
	}
	return g.InitiativeOf(s, c), true
}

// slotCounts lists the counts at which a total has a combatant act.
func (g *game) slotCounts(f *rules.Fight, c *state.Combatant, total int) string {
	return markdown.List(lists.Each(g.AppendSlots(nil, f, c, total), slotCount))
}

// AppendSlots gives a slot for each action, even at or below 0 (H).
func (g *game) AppendSlots(slots []rules.Slot, f *rules.Fight, c *state.Combatant, total int) []rules.Slot {
	tie := g.TieOf(f, c)
	for i := range g.actions(f, c) {
		slots = append(slots, rules.Slot{Count: total - i*slotGap, Tie: tie})
	}
	return slots
}

// actions is how many a combatant has this round. Once its slots are laid out, a change waits for the next round (H).
func (g *game) actions(f *rules.Fight, c *state.Combatant) int {
	if slots, _ := g.Count(c); slots > 0 {
		return slots
	} else if g.OneAction {
		return 1
	}
	return min(max(f.Int(c, actions), 1), mostActions)
}

// enter seats someone who joins or gets up in the middle of a round.
func (g *game) enter(s *rules.Step, c *state.Combatant) {
	g.Enter(s, g, c)
	if slots := g.Of(c); slots != nil && slots[0].Passed {
		g.stopYielding(s, c)
	}
}

func (g *game) Advance(s *rules.Step) bool {
	if g.Resume(s) {
		return true
	}
	reached := func(c *state.Combatant, slot rules.Slot) {
		if slot.Nth == 0 {
			g.stopYielding(s, c)
		}
		g.TurnIsReady(s, c)
	}
	if g.Order.Advance(s, reached) || g.callNewlyAware(s) {
		g.Stalled = false
		return true
	}
	return g.stall(s) || len(g.Tasks) > 0
}

func (g *game) Up(f *rules.Fight) []*state.Combatant {
	if g.Stirring != 0 {
		if c := f.Combatant(g.Stirring); c != nil && g.stirring(c) {
			return c.AsList()
		}
	}
	return g.Order.Up(f)
}

// Skip gives up one slot in any mode. That is an action spent, but it settles nothing (H).
func (g *game) Skip(s *rules.Step, c *state.Combatant) {
	if g.stirring(c) {
		g.setFlag(c, stirred, true)
	} else {
		g.Order.Skip(s, c)
	}
}

func (g *game) SetInitiative(s *rules.Step, c *state.Combatant, total int) error {
	if g.offGuard(c) {
		return rules.Refuse("%s was caught unaware, and has no initiative until the round after it notices. /gm aware makes it notice.", c)
	}
	g.Set(s, g, c, total)
	return nil
}

// stopYielding is called at the place of a combatant's first slot, even if a defense has spent it (H).
func (g *game) stopYielding(s *rules.Step, c *state.Combatant) {
	if round := g.number(c, yielded); round > 0 && round < s.State.Round {
		g.setNumber(c, yielded, 0)
		s.Note("%s's defense from yielding ground ends.", c)
	}
}
