package rules

// The limits past which input is refused.
const (
	MaxSheets = 1000 // for one member, in one game on one server

	maxCombatants = 100
	maxEffects    = 25
	maxNarration  = 1000
	maxLoadedDice = 200
	maxKnocks     = 25
	undoDepth     = 25
)
