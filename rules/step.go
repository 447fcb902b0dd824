package rules

import (
	"cmp"
	"slices"
	"time"

	"riposte/rules/dice"
)

// An Action is anything that changes a fight, whether typed, clicked or timed out.
type Action interface{ apply(*Step) error }

// housekeeping is an Action that is no sign that the table is playing.
type housekeeping interface{ housekeeping() }

func (Tick) housekeeping()      {}
func (SetTimers) housekeeping() {}
func (Pause) housekeeping()     {}
func (LoadDice) housekeeping()  {}
func (Handover) housekeeping()  {}

// A Step is a copy of a fight while one action is resolved on it.
type Step struct {
	*Fight
	by     UserID
	viewer Viewer // through whose eyes names are looked up
	dice   dice.Source
	now    time.Time
	quiet  bool // it keeps no events
	run    *Run // that it is part of, if any

	resolution Resolution
	aside      string  // for the caller alone
	private    bool    // the command carries something that players must not read
	named      []ID    // whom the command named
	noAutoplay bool    // nothing plays itself after this action
	followers  []ID    // members of the acting group for whom its deed was queued
	written    []Prose // narration that came with the action
	retold     []Event // of the step that a redo brings back
	idle       idleTurns
	streak     streak
	work       int           // what has played itself so far, toward maxWork
	linesTold  map[ID]string // the line of tactics that each combatant was last said to play

	// The deed under way.
	actor   *Combatant
	targets []*Combatant
	say     string
	remarks []Event // notes that wait for its headline

	parsed               map[string]dice.Expr
	wrongDie, unrollable error // from dice, kept until the deed returns so that games need not check each roll
}

// An Outcome is a resolved action, still to be committed.
type Outcome struct {
	*Fight
	Resolution *Resolution // nil if there is nothing for the log
	Aside      string      // plain text for the caller alone
	Discreet   bool        // the caller is answered privately, and the table in a message of its own
}

// ErrEnded refuses any change to a fight that has ended.
var ErrEnded = Refuse("This fight has ended. /combat log tells its story, and /combat open begins another.")

// Resolve applies an action to a copy of the encounter. by is the member who asked for it, or nobody for the clock.
func (sys *System) Resolve(e *Encounter, by UserID, a Action, src dice.Source, now time.Time) (*Outcome, error) {
	if e.Ended {
		return nil, ErrEnded
	}
	f, err := sys.Read(e)
	if err != nil {
		return nil, err
	}
	f.detach()
	s := &Step{Fight: f, by: by, viewer: f.Viewer(by), dice: src, now: now}
	s.resolution = Resolution{Kind: Play, Round: e.State.Round, Time: now.UTC().Truncate(time.Second), Events: make([]Event, 0, 6)}
	if _, ok := a.(housekeeping); !ok {
		s.Table.Clock.Posted, s.Table.Clock.QuietRounds = true, 0
	}
	viewer, before := s.viewer, s.waiting()
	if err = a.apply(s); err == nil && !s.noAutoplay {
		err = s.settle()
	}
	if err = cmp.Or(s.wrongDie, s.unrollable, err); err != nil {
		return nil, viewer.unmask(err)
	}
	s.SetActor(nil)
	noteFollowers(s)
	s.idle.report(s)
	before.announceChange(s)
	signProse(s, e)
	keepUnsaid(s, e)
	updateClock(s)
	return finish(s)
}

func finish(s *Step) (*Outcome, error) {
	s.Revision++
	out := &Outcome{Fight: s.Fight, Aside: s.aside, Discreet: s.private || s.aside != ""}
	for _, id := range s.named {
		if c := s.Combatant(id); c != nil && c.Secret {
			out.Discreet = true
		}
	}
	if len(s.resolution.Events) > 0 {
		number(s)
		out.Resolution = new(s.resolution)
		out.Discreet = out.Discreet || !s.resolution.Shows(s.Public())
		keepUntold(s, out.Discreet)
		if s.resolution.Kind == Play {
			s.Table.History = s.Table.History.took(s.Table.Number)
		}
	}
	return out, s.saveGame()
}

// Allows reports whether an action would be accepted now, by resolving it on a copy. Legal and Can are far quicker for deeds.
func (f *Fight) Allows(by UserID, a Action) bool {
	_, err := f.System.Resolve(f.Encounter, by, a, dice.Fair(), time.Time{})
	return err == nil
}

// attempt runs one deed of several. If that one is refused, the step is put back as it was before it.
// Combatants held across an attempt must be looked up again. A Run keeps no copy to go back to.
func (s *Step) attempt(deed func() error) error {
	if s.quiet {
		return deed()
	}
	before, game, resolution := s.snapshot(), s.copyGame(), s.resolution
	refused := deed()
	if refused = cmp.Or(s.unrollable, refused); refused != nil {
		*s.Encounter, s.game, s.resolution, s.unrollable, s.say, s.remarks = *before, game, resolution, nil, "", nil
		s.SetActor(nil)
	}
	return refused
}

// notAStep makes the action no undo step, and keeps anything from playing itself after it.
func (s *Step) notAStep(kind ResolutionKind) { s.resolution.Kind, s.noAutoplay = kind, true }

func (s *Step) newID() ID {
	s.Table.LastID++
	return s.Table.LastID
}

func (s *Step) ping(user UserID) {
	if user != Nobody && !slices.Contains(s.resolution.Pings, user) {
		s.resolution.Pings = with(s.resolution.Pings, user)
	}
}

func (s *Step) pingOwner(c *Combatant) {
	if !c.Secret {
		s.ping(s.Controller(c))
	}
}

// lookAs has names looked up through a member's eyes, until the function that it returns is called.
// Whom those names mean is not the caller's business.
func (s *Step) lookAs(user UserID) (back func()) {
	caller, named := s.viewer, s.named
	s.viewer = s.Viewer(user)
	return func() { s.viewer, s.named = caller, named }
}
