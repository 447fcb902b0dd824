package rules

import "riposte/rules/state"

// Game gains no method, so that one written against a release keeps playing. What came later is optional, and is here.

// A Checker says whether a deed is legal without doing it. Do then gets only deeds that Check has passed.
// For a game that is no Checker, each candidate for the legal actions is played on a copy, which is far slower.
type Checker interface {
	// Check refuses what the rules forbid the actor as things stand. It changes nothing, and cannot roll.
	// Whose turn it is is not its business: it is also asked of declarations, and of tactics that look ahead.
	Check(*Fight, Deed) error
}

// A Cloner copies its state, which spares decoding it for each action. The copy shares nothing that is written to.
// It also promises never to write into a combatant's maps and slices, which spares copying those.
type Cloner interface{ Clone() Game }

// Hooks hear of time passing. A turn starts and ends even for someone who is down, or who cannot use it.
type Hooks interface {
	RoundStarts(*Step) // once the round is laid out
	TurnStarts(*Step, *state.Combatant)
	TurnEnds(*Step, *state.Combatant)
	RoundEnds(*Step)
}

// Wounds is a game's part in Step.Deal.
type Wounds interface {
	// Lessen adds to one amount of a hit whatever armor, soak or resistance does to it. Direct damage does not come here.
	Lessen(*Fight, Hit, Amount)
	// Wound takes off the target what got through, and does all that follows: wear, checks, and what 0 means.
	Wound(s *Step, hit Hit, dealt, absorbed int)
}

// An Imposer makes a condition real when an effect is about to impose it, or refuses one that cannot hold.
type Imposer interface {
	Impose(*Step, *state.Combatant, state.Condition) error
}

// optional is a game's own way of doing something optional, or else GameBase's.
func optional[T any](f *Fight) T {
	if own, ok := f.Game.(T); ok {
		return own
	}
	return any(GameBase{}).(T)
}

// Hooks is optional[Hooks], for every turn: the runtime remembers a type assertion only where it is not generic.
func (f *Fight) Hooks() Hooks {
	if own, ok := f.Game.(Hooks); ok {
		return own
	}
	return GameBase{}
}
