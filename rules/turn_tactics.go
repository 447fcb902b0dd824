package rules

import (
	"riposte/rules/dice"
	"riposte/rules/state"
)

// A Tactician chooses for the combatants that play themselves. Package tactics has the one.
type Tactician interface {
	// Choose picks a legal action for someone who is up, by some rules or else by default. It changes nothing.
	// src is for picking at random, and holds none of the GM's entered dice.
	Choose(f *Fight, c *state.Combatant, rules string, src dice.Source) Decision
	// Check refuses typed rules that have a fault, or gives their lines properly spelled. Those are stored with semicolons between.
	Check(typed string, scope Scope) (lines []string, err error)
	// Doubts has a refusal for each line of stored rules that its options keep a combatant from playing, as things stand.
	Doubts(f *Fight, c *state.Combatant, rules string) []error
	// CheckCondition is Check for the condition of a standing order.
	CheckCondition(typed string, scope Scope) (string, error)
	// Holds reports whether such a condition is met.
	Holds(f *Fight, c *state.Combatant, condition string) bool
	// Lines parts stored rules again.
	Lines(rules string) []string
	// Rename replaces each combatant's name in stored rules. A line is dropped if one of its names becomes empty.
	Rename(rules string, rename func(name string) string) string
	// RenameInCondition is Rename for the condition of a standing order.
	RenameInCondition(condition string, rename func(name string) string) string
}

// A Decision is a choice, and the line of the rules that made it.
type Decision struct {
	Choice
	Line int    // from 1, or 0 for the default
	Text string // as much of that line as everyone may read
	Once bool   // the line leaves the turn's action unspent, and is not to be played again in this turn

	Checked bool // Fight.PassesCheck has just passed the choice, so a Run need not check it again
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
	return f.ByTactics(c) && f.State.Pacing.Played.Lines&(1<<line) != 0
}

// ByTactics reports whether tactics have been choosing for a combatant in this turn.
func (f *Fight) ByTactics(c *state.Combatant) bool {
	return f.State.Pacing.Played.Turn == f.State.Turn && f.State.Pacing.Played.Who == c.ID
}
