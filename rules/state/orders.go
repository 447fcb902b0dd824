package state

// Defense is a standing order: ask, auto, take, or the name of a defense.
type Defense string

// The orders that name no particular defense.
const (
	AskFirst Defense = "ask"
	Auto     Defense = "auto"
	Take     Defense = "take"
)

// Orders are what a combatant does without being asked.
type Orders struct {
	Against map[AttackKind]StandingOrder `json:"against,omitempty"`
	Away    bool                         `json:"away,omitempty"`
	Auto    bool                         `json:"auto,omitempty"` // its tactics play its turns at once

	Tactics string `json:"tactics,omitempty"` // in place of its sheet's
	SetByGM bool   `json:"gms,omitempty"`     // they were set while the GM played it
}

// A StandingOrder answers one kind of attack.
type StandingOrder struct {
	Defense Defense `json:"defense,omitempty"`
	Args    Args    `json:"args,omitempty"`
}
