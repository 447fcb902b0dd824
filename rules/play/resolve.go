package play

import (
	"cmp"
	"time"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/state"
)

// An Action is anything that changes a fight, whether typed, clicked or timed out.
type Action interface{ Apply(*rules.Step) error }

// housekeeping is an Action that is no sign that the table is playing.
type housekeeping interface{ Housekeeping() }

// An Outcome is a resolved action, still to be committed.
type Outcome struct {
	*rules.Fight
	Resolution *state.Resolution // nil if there is nothing for the log
	Reply      string            // plain text for the caller alone
	Private    bool              // the caller is answered privately, and the table in a message of its own
}

// ErrEnded refuses any change to a fight that has ended.
var ErrEnded = rules.Refuse("This fight has ended. /combat log tells its story, and /combat open begins another.")

// Resolve applies an action to a copy of the encounter. by is the member who asked for it, or nobody for the clock.
func Resolve(sys *rules.System, e *state.Encounter, by state.UserID, a Action, src dice.Source, now time.Time) (*Outcome, error) {
	if e.Ended {
		return nil, ErrEnded
	}
	f, err := sys.Read(e)
	if err != nil {
		return nil, err
	}
	return ResolveOn(f, by, a, src, now)
}

// ResolveOn is Resolve for a fight that is open already, and has not ended. It uses the Fight up, but not its encounter.
func ResolveOn(f *rules.Fight, by state.UserID, a Action, src dice.Source, now time.Time) (*Outcome, error) {
	e := f.Encounter
	f.Encounter = e.Snapshot()
	s := &rules.Step{Fight: f, By: by, CallerView: f.Viewer(by), Source: src, Now: now}
	s.Resolution = state.Resolution{Kind: state.Play, Round: e.State.Round, Time: now.UTC().Truncate(time.Second), Events: make([]state.Event, 0, 6)}
	if _, ok := a.(housekeeping); !ok {
		s.Table.Clock.Posted, s.Table.Clock.QuietRounds = true, 0
	}
	viewer, before := s.CallerView, waitingOf(s.Fight)
	err := a.Apply(s)
	if err == nil && !s.NoAutoplay {
		err = Settle(s)
	}
	err = cmp.Or(s.WrongDie, s.Fault, err)
	if err != nil {
		return nil, viewer.Unmask(err)
	}
	s.SetActor(nil)
	noteFollowers(s)
	noteUntoldSkips(s)
	before.announceChange(s)
	recordDropped(s, e)
	signNarration(s, e)
	keepUnposted(s, e)
	updateClock(s)
	return finish(s)
}

func finish(s *rules.Step) (*Outcome, error) {
	s.Revision++
	out := &Outcome{Fight: s.Fight, Reply: s.Reply, Private: s.Private || s.Reply != ""}
	for _, id := range s.Mentioned {
		if c := s.Combatant(id); c != nil && c.Secret {
			out.Private = true
		}
	}
	if len(s.Resolution.Events) > 0 {
		rules.NumberResolution(s)
		out.Resolution = new(s.Resolution)
		out.Private = out.Private || !rules.Shows(&s.Resolution, s.Public())
		keepUntold(s, out.Private)
		if s.Resolution.Kind == state.Play {
			s.Table.History = s.Table.History.Took(s.Table.Number)
		}
	}
	return out, s.SaveGame()
}

// DryRun gives the refusal that any action would meet now, by resolving it on a copy. Fight.IsLegal is far quicker for a deed.
func DryRun(f *rules.Fight, by state.UserID, a Action) error {
	_, err := Resolve(f.System, f.Encounter, by, a, dice.Fair(), time.Time{})
	return err
}
