package xel

import (
	"strings"

	"riposte/rules"
	"riposte/rules/state"
)

// The values of mode:.
const (
	fullMode    = "full"
	partialMode = "partial"
)

// A choice is how a combatant spends a round. The first action that it takes settles it.
type choice string

const (
	unsettled  choice = ""
	partial    choice = "partial"
	fullAttack choice = "full attack"
	fullMove   choice = "full move"
	fullDodge  choice = "full dodge"
	fullParry  choice = "full parry"
)

// allAtOnce reports whether a choice spends every slot when it is made. A full attack takes them one at a time.
func (ch choice) allAtOnce() bool { return ch == fullMove || ch == fullDodge || ch == fullParry }

// chosen is how a combatant is spending this round.
func (g *game) chosen(id state.ID) choice {
	now := g.Conduct[id]
	return now.Choice
}

func saysFull(d rules.Deed) bool { return d.Given(modeOption, fullMode) }

// attackChoice keeps the round's choice unless the deed names a mode, and is otherwise partial (H).
func (g *game) attackChoice(d rules.Deed) choice {
	if mode := d.Args[modeOption]; mode == fullMode || mode == "" && g.chosen(d.Actor.ID) == fullAttack {
		return fullAttack
	}
	return partial
}

// actionsLeft counts the slots that a combatant has left this round.
func (g *game) actionsLeft(c *state.Combatant) int {
	_, left := g.Order.Count(c)
	return left
}

// fresh reports whether a combatant has spent no action this round. A slot that it missed counts as spent (H).
func (g *game) fresh(c *state.Combatant) bool {
	all, left := g.Order.Count(c)
	return left == all
}

// mayChoose refuses an action that does not go with those already taken this round.
func (g *game) mayChoose(c *state.Combatant, verb state.VerbName, want choice) error {
	switch had := g.chosen(c.ID); {
	case had == partial && want != partial:
		return rules.Refuse("%s has taken a partial action this round, so cannot make a %s. %v", c, want,
			rules.Hint("Leave mode: out for a partial one."))
	case had != unsettled && had != want:
		doing := strings.ReplaceAll(string(verb), "-", " ")
		if verb == rules.Attack || verb == trip {
			doing = "make a partial one"
		}
		return rules.Refuse("%s chose a %s this round, so cannot %s. %v", c, had, doing,
			rules.Hint("Until the next round: /attack or /trip with no mode:, or /wait."))
	case want.allAtOnce() && !g.fresh(c):
		return rules.Refuse("A %s takes all of a round's actions, and %s has spent one already. %v", want, c,
			rules.Hint("Leave mode: out for a partial one."))
	}
	return nil
}

// choose settles a round, and spends the slot given, or every slot if the choice takes them all.
func (g *game) choose(c *state.Combatant, want choice, slot *rules.Slot) {
	if g.chosen(c.ID) != want {
		g.record(c, func(now *conduct) { now.Choice = want })
	}
	slot.Spent = true
	if want.allAtOnce() {
		for _, other := range g.Order.Of(c) {
			other.Spent = true
		}
	}
}

// spend pays for a deed on one's own turn.
func (g *game) spend(c *state.Combatant, want choice) { g.choose(c, want, g.Order.Current()) }
