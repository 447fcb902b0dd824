package state

// AttackKind is what standing orders tell attacks apart by.
type AttackKind string

// The kinds of attack.
const (
	Melee  AttackKind = "melee"
	Ranged AttackKind = "ranged"
	Magic  AttackKind = "magic"
)

// AttackKinds lists them all.
var AttackKinds = []AttackKind{Melee, Ranged, Magic}

// A Question is an attack that waits for its defense. The game keeps the rest of the attack in its own state.
type Question struct {
	ID       ID         `json:"id"` // 0 until standing orders have left it to a person
	Attacker ID         `json:"attacker"`
	Defender ID         `json:"defender"`
	Asked    ID         `json:"asked,omitempty"` // a third party who answers in the defender's place, such as a bodyguard
	Kind     AttackKind `json:"kind"`
	Text     string     `json:"text"`          // tells the one asked what is coming, and names nobody
	Tag      int        `json:"tag,omitempty"` // the game's own, to tell its questions apart
}
