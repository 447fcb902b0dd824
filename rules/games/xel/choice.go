package xel

import (
	"strings"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/state"
)

// fullMode is the value of mode: that gives an action the whole round.
const fullMode = "full"

var inFull = state.Args{modeOption: fullMode}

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
func (g *game) chosen(c *state.Combatant) choice { return choice(g.word(c, roundsChoice)) }

// choiceOf is how a deed on one's own turn would settle the round, if at all. Whatever else takes a slot is partial (H).
func (g *game) choiceOf(f *rules.Fight, d rules.Deed) choice {
	switch c := d.Actor; {
	case c == nil || d.Verb == rules.Wait:
		return unsettled
	case d.Verb == rules.Attack || d.Verb == trip:
		return g.attackChoice(d)
	case isDefense(d.Verb):
		return defenseOf(d).choice()
	case d.Verb == rules.Move && (c.Is(prone) || g.stirring(c)):
		return unsettled
	case d.Verb == rules.Move && saysFull(d):
		return fullMove
	case !takenOnTurn(f, d) || g.Game.Cost(f, d).LeavesAction():
		return unsettled
	}
	return partial
}

func takenOnTurn(f *rules.Fight, d rules.Deed) bool {
	verb := f.System.Verb(d.Verb)
	return verb != nil && verb.When&rules.OnTurn != 0
}

func saysFull(d rules.Deed) bool { return d.Given(modeOption, fullMode) }

// attackChoice keeps the round's choice unless the deed names a mode, and is otherwise partial (H).
func (g *game) attackChoice(d rules.Deed) choice {
	if mode := d.Arg(modeOption); mode == fullMode || mode == "" && g.chosen(d.Actor) == fullAttack {
		return fullAttack
	}
	return partial
}

// actionsLeft counts the slots that a combatant has left this round.
func (g *game) actionsLeft(c *state.Combatant) int {
	_, left := g.Count(c)
	return left
}

// fresh reports whether a combatant has spent no action this round. A slot that it missed counts as spent (H).
func (g *game) fresh(c *state.Combatant) bool {
	all, left := g.Count(c)
	return left == all
}

// mayChoose refuses an action that does not go with those already taken this round.
func (g *game) mayChoose(c *state.Combatant, verb state.VerbName, want choice) error {
	switch had := g.chosen(c); {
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

// choose settles a round, and spends every slot if the choice takes them all.
func (g *game) choose(c *state.Combatant, want choice) {
	g.SetCounter(c.ID, roundsChoice, script.Value{Word: string(want)})
	if want.allAtOnce() {
		g.spendAll(c)
	}
}

func (g *game) spendAll(c *state.Combatant) {
	for i := range g.Slots {
		if slot := &g.Slots[i]; slot.Who == c.ID {
			slot.Spent = true
		}
	}
}
