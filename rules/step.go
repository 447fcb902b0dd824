package rules

import (
	"cmp"
	"slices"
	"time"

	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A Step is a copy of a fight while one action is resolved on it.
type Step struct {
	*Fight
	By         state.UserID
	CallerView Viewer // through whose eyes names are looked up
	Source     dice.Source
	Now        time.Time
	Quiet      bool // it keeps no events

	// OnOut, if set, hears of each who falls or leaves.
	OnOut func(*state.Combatant, ChangeKind)
	Meter Meter // nil but in a forecast

	Resolution state.Resolution
	Reply      string             // for the caller alone
	Private    bool               // the command carries something that players must not read
	Mentioned  []state.ID         // whom the command named
	NoAutoplay bool               // nothing plays itself after this action
	Followers  []state.ID         // members of the acting group for whom its deed was queued
	Written    []state.Narration  // narration that came with the action
	Retold     []state.Event      // of the step that a redo brings back
	Due        []*state.Combatant // who was up as the fight last settled
	Idle       IdleTurns
	Streak     Streak
	Work       int                 // what has played itself so far, toward package play's limit
	LinesTold  map[state.ID]string // the line of tactics that each combatant was last said to play

	// The deed under way.
	actor   *state.Combatant
	targets []*state.Combatant
	aimed   aimedPower
	opening state.VerbName // until its first headline
	Say     string
	Remarks []state.Event // notes that wait for its headline

	Parsed          map[string]dice.Expr
	WrongDie, Fault error // kept until the deed returns, so that games need not check each roll
}

// attempt runs one deed of several. If that one is refused, the step is put back as it was before it.
// Combatants held across an attempt must be looked up again. A Run keeps no copy to go back to.
func (s *Step) attempt(deed func() error) error {
	if s.Quiet {
		return deed()
	}
	before := s.Snapshot()
	game := s.Game.Clone()
	resolution := s.Resolution
	refused := deed()
	refused = cmp.Or(s.Fault, refused)
	if refused != nil {
		*s.Encounter, s.Game, s.Resolution, s.Fault, s.Say, s.Remarks = *before, game, resolution, nil, "", nil
		s.SetActor(nil)
	}
	return refused
}

// Fail refuses the whole action when it returns, for a fault where no error can be given. The first one counts.
func (s *Step) Fail(err error) {
	if s.Fault == nil {
		s.Fault = err
	}
}

// NotAStep makes the action no undo step, and keeps anything from playing itself after it.
func (s *Step) NotAStep(kind state.ResolutionKind) { s.Resolution.Kind, s.NoAutoplay = kind, true }

// NewID gives an id that this fight has never used, undo or no.
func (s *Step) NewID() state.ID {
	s.Table.LastID++
	return s.Table.LastID
}

// Ping has the post mention a member, once.
func (s *Step) Ping(user state.UserID) {
	if user != state.Nobody && !slices.Contains(s.Resolution.Pings, user) {
		s.Resolution.Pings = lists.With(s.Resolution.Pings, user)
	}
}

// PingOwner pings whoever plays a combatant, unless it is secret.
func (s *Step) PingOwner(c *state.Combatant) {
	if !c.Secret {
		s.Ping(s.Controller(c))
	}
}

// LookAs has names looked up through a member's eyes, until the function that it returns is called.
// Whom those names mean is not the caller's business.
func (s *Step) LookAs(user state.UserID) (back func()) {
	caller, named := s.CallerView, s.Mentioned
	s.CallerView = s.Viewer(user)
	return func() { s.CallerView, s.Mentioned = caller, named }
}
