package rules

import "riposte/rules/state"

// A Rememberer is a game that can tell a Run what it has found out before, as long as nothing that bears on that differs.
type Rememberer interface {
	// Passes reports whether Check would pass the SilentDeed of a choice.
	Passes(f *Fight, c *state.Combatant, choice Choice, how Supposing) bool
	// Recall gives what find would. That may read no more of the fight than the two Builds, WouldPass, Appraise,
	// and whether a cost leaves the action or must wait for a later turn.
	Recall(f *Fight, q Inquiry, find func() Finding) Finding
}

// An Inquiry asks for someone's best blow at a target that is worth more than a floor.
type Inquiry struct {
	Who, Target *state.Combatant
	How         Supposing
	Floor       float64
	Begun       bool // on a map, it is not the first choice of the turn
}

// A Finding is what a Rememberer keeps: a figure, and which of some things has it.
type Finding struct {
	Worth float64
	Which int
}
