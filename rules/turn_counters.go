package rules

import "riposte/rules/state"

// IdleTurns keeps turns and rounds in which nothing happens from filling the channel.
type IdleTurns struct {
	Told, Untold int // skipped turns

	RoundFrom, RoundTo int // the events that opened the round, if that was in this step
}

// A Streak counts what one combatant has done unattended in one turn.
type Streak struct {
	Turn, Who state.ID
	Deeds     int
}
