package rules

import (
	"riposte/rules/dice"
	"riposte/rules/state"
)

// A Tactician chooses for the combatants that play themselves. Package tactics is one; without any, they wait.
type Tactician interface {
	// Choose picks a legal action for someone who is up, by some rules or else by default. It changes nothing.
	// src is for picking at random, and holds none of the GM's entered dice.
	Choose(f *Fight, c *state.Combatant, rules string, src dice.Source) Decision
	// Check refuses typed rules that have a fault, or gives their lines properly spelled. Those are stored with semicolons between.
	Check(typed string, scope Scope) (lines []string, err error)
	// Lines parts stored rules again.
	Lines(rules string) []string
	// Rename replaces each combatant's name in stored rules. A line is dropped if one of its names becomes empty.
	Rename(rules string, rename func(name string) string) string
}

// A Decision is a choice, and the line of the rules that made it.
type Decision struct {
	Choice
	Line int    // from 1, or 0 for the default
	Text string // as much of that line as everyone may read
	Once bool   // the line leaves the turn's action unspent, and is not to be played again in this turn

	Checked bool // Fight.PassesCheck has just passed the choice, so a Run need not check it again
}

// An Adviser is a game that knows something which default tactics should do before all else, such as standing up.
type Adviser interface {
	Advise(f *Fight, c *state.Combatant) (choice Choice, ok bool)
}

// An Appraiser is a game that knows better than an entry's dice what an attack, spell or item is worth to default tactics.
type Appraiser interface {
	// Appraise gives the harm that a choice can be expected to do, and the choice with any option that improves it.
	// mean is the average of its entry's damage dice. The choice may be out of reach, or its weapon not in hand.
	Appraise(f *Fight, c *state.Combatant, choice Choice, mean float64) (improved Choice, worth float64)
}

// Advice is what the game, if it is an Adviser, would have a combatant do first.
func (f *Fight) Advice(c *state.Combatant) (choice Choice, ok bool) {
	if adviser, is := f.Game.(Adviser); is {
		return adviser.Advise(f, c)
	}
	return choice, false
}

// Appraise is the game's, if it is an Appraiser. Otherwise a choice is worth the mean of its dice.
func (f *Fight) Appraise(c *state.Combatant, choice Choice, mean float64) (improved Choice, worth float64) {
	if appraiser, is := f.Game.(Appraiser); is {
		return appraiser.Appraise(f, c, choice, mean)
	}
	return choice, mean
}

// TacticsOf gives the rules that a combatant plays by, and whether somebody set them: a built-in's own were not.
// What the GM wrote for a combatant does not go with it to a player.
func (f *Fight) TacticsOf(c *state.Combatant) (rules string, set bool) {
	orders := f.Table.Orders[c.ID]
	lent := !f.GMPlays(c)
	switch {
	case orders.Tactics == NoTactics:
		return "", false
	case orders.Tactics != "" && (!orders.SetByGM || !lent):
		return orders.Tactics, true
	case c.Sheet.Owner == "" || c.Tactics == "":
		return c.Tactics, false
	case lent && !c.Hero && c.Player != c.Sheet.Owner:
		return "", false
	}
	return c.Tactics, true
}

// OnTactics reports whether a combatant's turns are played for it without waiting.
func (f *Fight) OnTactics(c *state.Combatant) bool {
	orders := f.Table.Orders[c.ID]
	_, set := f.TacticsOf(c)
	return orders.Auto || orders.Away && set
}

// PlayedOnce reports whether a line that is played once in a turn has been in this one.
func (f *Fight) PlayedOnce(c *state.Combatant, line int) bool {
	played := &f.State.Pacing.Played
	return played.Turn == f.State.Turn && played.Who == c.ID && played.Lines&(1<<line) != 0
}
