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

// A Question is an attack that waits for its defense, or if it has a Name any other choice. The game keeps the rest in its own state.
type Question struct {
	ID       ID         `json:"id"` // 0 until standing orders have left it to a person
	Attacker ID         `json:"attacker"`
	Defender ID         `json:"defender"`
	Asked    ID         `json:"asked,omitempty"` // a third party who answers in the defender's place, such as a bodyguard
	Kind     AttackKind `json:"kind"`
	Text     string     `json:"text"`          // tells the one asked what is coming, and names nobody
	Tag      int        `json:"tag,omitempty"` // the game's own, to tell its questions apart

	// In a question with a name, Defender is whoever is asked, and Attacker whoever set it off.
	Name    VerbName `json:"name,omitempty"`
	Offer   bool     `json:"offer,omitempty"`   // its answers are optional features, each with its own standing order
	Decline string   `json:"decline,omitempty"` // the label for that, if not the usual
	Default VerbName `json:"default,omitempty"` // the answer for someone who gives none; with one, it cannot be declined
	Fallen  bool     `json:"fallen,omitempty"`  // the one asked was down already
}

// What is the question in a sentence that has someone answer it.
func (q Question) What() string {
	if q.Name != "" {
		return "a question"
	}
	return "an attack"
}
