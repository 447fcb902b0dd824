package rules

// The limits past which input is refused.
const (
	MaxNarration = 4000 // characters
	MaxSheets    = 1000 // for one member, in one game on one server

	maxCombatants   = 100
	maxEffects      = 25
	maxLoadedDice   = 200
	maxJoinRequests = 25
	maxUnsaid       = 100 // narrations kept for their writers, in one fight
	undoDepth       = 25
)

// maxQuietRounds is how many rounds may play themselves with nobody posting, before the fight pauses.
const maxQuietRounds = 200

// maxEvents is how long a resolution may grow before the fight pauses at the round's end, as it is held in memory whole.
const maxEvents = 30_000

// No game that keeps its contract comes near these. Past them an action fails, rather than hold the channel's lock for ever.
const (
	maxTurnsInRound = 2000
	maxDeedsInTurn  = 100
	maxQuestions    = 10_000 // in a row
)
