package rules

import (
	"cmp"
	"slices"
	"time"

	"riposte/rules/dice"
	"riposte/rules/internal/names"
)

// An Action is anything that changes a fight, whether typed, clicked or timed out.
type Action interface{ apply(*Step) error }

// A Step is a copy of a fight while one action is resolved on it.
type Step struct {
	*Fight
	by     UserID
	viewer Viewer // through whose eyes names are looked up
	dice   dice.Source
	now    time.Time

	resolution Resolution
	aside      string // for the caller alone
	discreet   bool   // the command carries something that players must not read
	named      []ID   // whom the command named
	still      bool   // nothing plays itself after this action
	followers  []ID   // members of the acting group for whom its deed was queued

	actor   *Combatant
	targets []*Combatant
	say     string

	misfit, unrollable error // from dice, kept until the deed returns so that games need not check each roll
}

// An Outcome is a resolved action, still to be committed.
type Outcome struct {
	*Fight
	Resolution *Resolution // nil if there is nothing for the log
	Aside      string      // plain text for the caller alone
	Discreet   bool        // the caller is answered privately, and the table in a message of its own
}

// Setup is what a fight starts with.
type Setup struct {
	ID     FightID
	Name   string
	Rules  Switches
	Timers Timers
}

// Open makes a fight that is open for joining.
func (sys *System) Open(setup Setup, gm UserID, now time.Time) (*Outcome, error) {
	name, err := CleanName(cmp.Or(names.Tidy(setup.Name), "The fight"))
	if err != nil {
		return nil, err
	}
	e := &Encounter{ID: setup.ID, SystemID: sys.ID, Name: name, Table: Table{GM: gm, Timers: setup.Timers}, State: State{Rules: setup.Rules}}
	return sys.Resolve(e, gm, opening{}, nil, now)
}

type opening struct{}

func (opening) apply(s *Step) error {
	s.Headline("%s is open", s.Name)
	s.Note("The game is %s. Players: /join. GM: /gm add, then /combat start.", s.System.Name)
	return nil
}

// Resolve applies an action to a copy of the encounter. by is the member who asked for it, or nobody for the clock.
func (sys *System) Resolve(e *Encounter, by UserID, a Action, src dice.Source, now time.Time) (*Outcome, error) {
	s, err := sys.begin(e, by, src, now)
	if err != nil {
		return nil, err
	}
	switch a.(type) {
	case Tick, SetTimers, Pause, LoadDice, Handover: // housekeeping is no sign that the table is playing
	default:
		s.Table.Clock.Posted, s.Table.Clock.QuietRounds = true, 0
	}
	viewer, moment, chained := s.viewer, s.Moment(), s.Table.Clock.Resume != 0
	if err = a.apply(s); err == nil && !s.still {
		err = s.settle()
	}
	if err = cmp.Or(s.misfit, s.unrollable, err); err != nil {
		return nil, viewer.reword(err)
	}
	s.Spotlight(nil)
	s.noteFollowers()
	// A chain that was cut short called nobody, so its end must.
	if moved := s.Moment() != moment || chained && s.Table.Clock.Resume == 0; moved && !s.resolution.Shows(s.Public()) {
		s.Headline("The GM plays")
	}
	s.windClock()
	return s.finish()
}

// ErrEnded refuses any change to a fight that has ended.
var ErrEnded = Refuse("This fight has ended. /combat log tells its story, and /combat open begins another.")

func (sys *System) begin(e *Encounter, by UserID, src dice.Source, now time.Time) (*Step, error) {
	if e.Ended {
		return nil, ErrEnded
	}
	f, err := sys.Read(e.clone())
	s := &Step{Fight: f, by: by, viewer: f.Viewer(by), dice: src, now: now}
	s.resolution = Resolution{Kind: Play, Round: e.State.Round, Time: now.UTC().Truncate(time.Second), Events: make([]Event, 0, 6)}
	return s, err
}

func (s *Step) finish() (*Outcome, error) {
	s.Revision++
	out := &Outcome{Fight: s.Fight, Aside: s.aside, Discreet: s.discreet || s.aside != ""}
	for _, id := range s.named {
		if c := s.Combatant(id); c != nil && c.Secret {
			out.Discreet = true
		}
	}
	if len(s.resolution.Events) > 0 {
		s.Table.Number++
		s.resolution.Number = s.Table.Number
		out.Resolution = &s.resolution
		out.Discreet = out.Discreet || !s.resolution.Shows(s.Public())
		if s.resolution.Kind == Play {
			s.Table.History = s.Table.History.took(s.Table.Number)
		}
	}
	return out, s.saveGame()
}

// Allows reports whether an action would be accepted now.
func (f *Fight) Allows(by UserID, a Action) bool {
	s, err := f.System.begin(f.Encounter, by, dice.Fair(), time.Time{})
	if err != nil {
		return false
	}
	s.Table.Dice = nil
	return a.apply(s) == nil
}

// attempt runs one deed of several. If that one is refused, the step is put back as it was before it.
// Combatants held across an attempt must be looked up again.
func (s *Step) attempt(deed func() error) error {
	if err := s.saveGame(); err != nil {
		return err
	}
	before, resolution := s.clone(), s.resolution
	refused := deed()
	if refused = cmp.Or(s.unrollable, refused); refused == nil {
		return nil
	}
	*s.Encounter, s.resolution, s.unrollable, s.say = *before, resolution, nil, ""
	s.Spotlight(nil)
	return cmp.Or(s.loadGame(), refused)
}

// quietly makes the action no undo step, and keeps anything from playing itself after it.
func (s *Step) quietly(kind ResolutionKind) { s.resolution.Kind, s.still = kind, true }

func (s *Step) newID() ID {
	s.Table.LastID++
	return s.Table.LastID
}

func (s *Step) ping(user UserID) {
	if !slices.Contains(s.resolution.Pings, user) {
		s.resolution.Pings = with(s.resolution.Pings, user)
	}
}
