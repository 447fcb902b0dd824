package rules

// A Game is one game's own state in one fight, with its rules as methods. It is stored as JSON between actions.
// A method that returns an error need not tidy up: a Refusal discards the whole Step.
type Game interface {
	Turns

	// Do carries out any verb but an answer to an attack. Whose turn it is has been checked, and so has the deed if the game is a Checker.
	Do(*Step, Deed) error
	// Cost says what a deed on one's own turn spends.
	Cost(*Fight, Deed) Cost
	// Defenses lists the legal answers to a question, the plainest first and without taking the hit.
	Defenses(*Fight, Question) []Option
	// Defend finishes the attack that asked the question. It must accept TakeHit and anything that Defenses listed.
	// It is never called if either party falls or leaves first.
	Defend(*Step, Question, Deed) error
	// React hears of what the shared rules did, even before the start or in the middle of the game's own Do.
	React(*Step, Change)

	// Offers lists buttons for this turn, besides Attack, Wait and Status.
	Offers(*Fight) []Option
	// Stride is how many squares an ordinary move would cover now.
	Stride(*Fight, *Combatant) int
	// View lays out the tracker of a fight that has started.
	View(*Fight) View
}

// Turns is the part of a Game that says who acts when.
type Turns interface {
	// Start calls Step.BeginRound and rolls initiative.
	Start(*Step, Ambush) error
	// Advance moves the turn on unless someone is still up. It reports false when the next round should begin.
	Advance(*Step) bool
	// NewRound lays out the round that has just begun, dropping any turns left. The GM may have asked for a reroll.
	NewRound(s *Step, reroll bool) error
	// Up lists who may act now.
	Up(*Fight) []*Combatant
	// Skip gives up one turn of someone who is up.
	Skip(*Step, *Combatant)
	SetInitiative(s *Step, c *Combatant, total int) error
}

// Ambush says who was aware first. The zero value is nobody in particular.
type Ambush struct {
	Side Side
	Both bool // the sides surprised each other
}

// Cost is the kind of action that a deed spends.
type Cost struct {
	Name     string // "action", "free action"
	PerRound int    // how many a round holds, and so how many may be queued
	OffTurn  bool   // it may be done now even if its doer is not up
	Minor    bool   // it leaves the turn's action unspent, as a free action does
	First    bool   // it must come before the turn's action, so it goes to the front of a queue
	Later    bool   // this turn is too short for it, so a plan for it is kept for the next
	Ends     bool   // it only ends a turn whose action is spent, which is not worth telling when tactics do it
	Held     string // why its doer is not up, where the game can say; it names nobody
	Barred   error  // why no turn would make it legal, so that it is refused now and not queued
}

// LeavesAction reports whether the turn's action is still to come after this.
func (c Cost) LeavesAction() bool { return c.Minor || c.First || c.OffTurn }

// A Change is something that happened to a combatant under the shared rules.
type Change struct {
	Kind      ChangeKind
	Who       *Combatant
	Condition Condition // for Cleared
	From      Side      // for Joined: the side that it left, if it was in the fight already
}

// ChangeKind says what a Change was.
type ChangeKind int

// The kinds of Change.
const (
	Joined  ChangeKind = iota // entered the fight, came back with the ID it had, or changed sides
	Removed                   // no longer among the combatants
	Fell                      // went down
	Rose                      // got up again
	Cleared                   // a condition was taken off it, or ran out
	Stunned                   // an effect now has it lose its turns
)
