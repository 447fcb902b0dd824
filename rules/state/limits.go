package state

// The limits past which input is refused.
const (
	MaxNarration = 4000 // characters
	MaxSheets    = 1000 // for one member, in one game on one server

	MaxCombatants   = 100
	MaxEffects      = 25
	MaxLoadedDice   = 200
	MaxJoinRequests = 25
	MaxUnposted     = 100 // narrations kept for their writers, in one fight
	UndoDepth       = 25
)

// MaxQuietRounds is how many rounds may play themselves with nobody posting, before the fight pauses.
const MaxQuietRounds = 200

// MaxEvents is how long a resolution may grow before the fight pauses at the round's end, as it is held in memory whole.
const MaxEvents = 30_000

// No game that keeps its contract comes near these. Past them an action fails, rather than hold the channel's lock for ever.
const (
	MaxTurnsInRound = 2000
	MaxDeedsInTurn  = 100
	MaxQuestions    = 10_000 // in a row
)
