package rules

import (
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Game is one game's own state in one fight, with its rules as methods. It is stored as JSON between actions.
// A method that returns an error need not tidy up: a Refusal discards the whole Step.
type Game interface {
	Turns
	Hooks
	Judgment

	// Clone copies the state, and shares nothing that is written to. Nor may a game ever write into a combatant's maps and slices.
	Clone() Game

	// Check refuses what the rules forbid the actor as things stand. It changes nothing, and cannot roll.
	// Whose turn it is is not its business: it is also asked of declarations, and of tactics that look ahead.
	Check(*Fight, Deed) error
	// MayTarget refuses someone at whom a power is aimed by name, or its user if the deed names nobody.
	MayTarget(f *Fight, d Deed, e sheet.Entry, target *state.Combatant) error
	// Do carries out any verb but an answer to an attack. It is the actor's moment, and Check has passed the deed.
	Do(*Step, Deed) error
	// Cost says what a deed on one's own turn spends.
	Cost(*Fight, Deed) Cost
	// Defenses lists the legal answers to a question, the plainest first and without taking the hit.
	Defenses(*Fight, state.Question) []Button
	// Defend finishes the attack that asked the question. It must accept TakeHit and anything that Defenses listed.
	// It is never called if either party falls or leaves first.
	Defend(*Step, state.Question, Deed) error
	// Deal takes damage through the game's own steps: what lessens it, and what it does.
	Deal(*Step, Hit, Amount)
	// React hears of what the shared rules did, even before the start or in the middle of the game's own Do.
	React(*Step, Change)
	// Impose makes a condition real when an effect is about to impose it, or refuses one that cannot hold.
	Impose(*Step, *state.Combatant, state.Condition) error

	// Modifier is what features add to a stat as things stand. It is asked only if the System is Conditional.
	Modifier(*Fight, *state.Combatant, sheet.Stat) int

	// Offers lists buttons for this turn, besides Attack, Wait and Status.
	Offers(*Fight) []Button
	// Stride is how many squares an ordinary move would cover now.
	Stride(*Fight, *state.Combatant) int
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
	Up(*Fight) []*state.Combatant
	// TurnStatus says what turns a combatant has to come, in a fight that has started.
	TurnStatus(*Fight, *state.Combatant) TurnStatus
	// Skip gives up one turn of someone who is up.
	Skip(*Step, *state.Combatant)
	SetInitiative(s *Step, c *state.Combatant, total int) error
}

// A TurnStatus says why a combatant has no turn to come in this round. The zero value has one.
type TurnStatus struct {
	Done    bool // it has no turn left this round
	Dormant bool // nor will it have one in the next, unless something wakes it
	Busy    bool // it has turns to come, but none in this round
	Idle    bool // it is busy, and waits for no power to land
}

// Hooks is the part of a Game that hears of time passing. A turn starts and ends even for someone who is down, or who cannot use it.
type Hooks interface {
	RoundStarts(*Step) // once the round is laid out
	TurnStarts(*Step, *state.Combatant)
	TurnEnds(*Step, *state.Combatant)
	RoundEnds(*Step)
}

// Judgment is the part of a Game that helps to play for someone who is not there to ask: by tactics, or from a declaration.
type Judgment interface {
	// Advise gives what should be done before all else, if anything, such as standing up.
	Advise(f *Fight, c *state.Combatant) (choice Choice, ok bool)
	// Appraise gives the harm that a choice can be expected to do, and the choice with any option that improves it.
	// mean is the average of its entry's damage dice. The choice may be out of reach, or its weapon not in hand.
	Appraise(f *Fight, c *state.Combatant, choice Choice, mean float64) (improved Choice, worth float64)
	// Price is what a deed's entry would cost now, besides its uses, its count and its cooldown. The deed may have only an actor.
	Price(f *Fight, d Deed, e sheet.Entry) Price
	// Hasten gives a further move toward a target, if the action can be spent on one. It may be illegal.
	Hasten(target *state.Combatant) (move Choice, ok bool)
}

// Ambush says who was aware first. The zero value is nobody in particular.
type Ambush struct {
	Side state.Side
	Both bool // the sides surprised each other
}

// Cost is the kind of action that a deed spends.
type Cost struct {
	Name     string // "action", "free action"
	PerRound int    // how many a round holds, and so how many may be queued
	OffTurn  bool   // it may be done now even if its doer is not up
	Minor    bool   // it leaves the turn's action unspent, as a free action does
	OrAction bool   // it takes the action instead, if the turn has no more of its own kind
	First    bool   // it must come before the turn's action, so it goes to the front of a queue
	Last     bool   // it must follow the turn's action, so it goes to the end of a declaration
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
	Who       *state.Combatant
	Condition state.Condition // for Cleared
	From      state.Side      // for Joined: the side that it left, if it was in the fight already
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

// A View is a game's layout of the tracker. It lists everyone: the shared code hides what must be hidden.
type View struct {
	Rows  []Row
	Slots []Slot // drawn as a line of their own, where a combatant has several
}

// A Row is one combatant in the tracker. Its texts are plain.
type Row struct {
	Who        *state.Combatant
	BySide     bool // it stands under its side's name
	Initiative *int
	Note       string // what matters in this game; it names nobody, and gives away no pool
	GMNote     string // the same, for the GM alone
}
