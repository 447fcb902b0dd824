package script

import (
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The limits past which an action is refused.
const (
	MaxSteps = 200_000 // in one action, with all that it sets off
	MaxDepth = 100     // of steps within steps
	maxLines = 10_000  // that one action adds to the post
)

// A signal is how a step ended.
type signal uint8

const (
	next      signal = iota // go on
	stopped                 // leave the rule, or this round of a loop
	cancelled               // leave the answer or the feature, and undo what it is about
	paused                  // a question waits
	failed                  // Machine.err says why
)

// A step is compiled from a clause of a file.
type step func(*Machine) signal

// A Machine runs the steps of one fight. It serves one goroutine.
//
// Variables are seen by every rule that is called while they stand, so a file declares no parameters.
type Machine struct {
	taskState
	variableStack

	game *Game
	std  *standard
	read sheet.Reader // the sheet, when a default is worked out
	held rules.Deed

	path  []int // while resuming, the way down, outermost last; while pausing, the way up
	pause Task  // what a question has just left to store

	concealed bool // a pool of one of the GM's combatants has been read since this was cleared
	public    map[*binding]publicBinding
	scratch   Value    // what computed has just worked out
	guesses   []*guess // to use again
	args      []Value  // of the native words that are being read
	kept      []Value  // the variables as each appraisal found them
	callers   []caller
	calls     int
	borne     []borne // by a combatant's id
	notations lists.Index[string, *DiceRoll]
	ofRun     bool     // it serves one Run, and no other fight
	watching  watching // in that
	memory    memory   // of that
	trail     *trail   // of a check or an appraisal that is to be remembered

	steps, depth int
	firstLine    int // of the outermost task, among the Step's events
}

// taskState is what each task has of its own. One that begins within another puts the other's back as it ends.
type taskState struct {
	Fight *rules.Fight // nil on a sheet
	Step  *rules.Step  // nil unless it is playing: then nothing may change

	deed    *rules.Deed // until the first pause
	telling bool        // it is playing, and the table will read of it
	secrets bool        // it is no Run, and some combatant is secret
	hurried bool        // Go waits for the result, so nobody can be asked
	silent  bool        // nobody will read why something is refused
	last    bool        // its caller goes on to nothing that could overtake its questions

	wasActor *state.Combatant // whose deed the Step was about as the task began
	wasAbout []*state.Combatant

	task, frame int    // where the bindings of each begin
	reply       *reply // what the question that is resumed is to hear
	guess       *guess // in an appraisal
	aside       *aside // the latest that is under way
	readDeed    bool   // a formula has read the deed
	lacked      int    // the slot, from 1, of the last variable that was read and had no binding
	throws      throws
	err         error
}

// Me is whose stats the bare names of a formula read.
func (m *Machine) Me() *state.Combatant { return m.get(m.std.me).Combatant }

// Target is whom the steps are about, if anyone.
func (m *Machine) Target() *state.Combatant { return m.get(m.std.target).Combatant }

func (m *Machine) resuming() bool { return len(m.path) > 0 }

// position is where a step had got to when it paused, or 0 if it is only starting.
func (m *Machine) position() int {
	if len(m.path) == 0 {
		return 0
	}
	at := m.path[len(m.path)-1]
	m.path = m.path[:len(m.path)-1]
	return at
}

// leave passes a signal up, and notes the step's position if it is a pause.
func (m *Machine) leave(sig signal, position int) signal {
	if sig == paused {
		m.path = append(m.path, position)
	}
	return sig
}

// enter begins a frame, which exit must end. Its variables are still to be bound if it is fresh.
func (m *Machine) enter() (outer int, fresh bool) {
	outer, m.frame = m.frame, m.top
	m.depth++
	if m.resuming() || m.top > m.room || m.depth > MaxDepth {
		return outer, m.enterSlowly()
	}
	return outer, true
}

func (m *Machine) enterSlowly() (fresh bool) {
	m.mark()
	m.depth--
	m.descend()
	fresh = !m.resuming()
	if !fresh {
		m.frame = min(m.task+m.position(), m.frame)
	}
	return fresh
}

func (m *Machine) descend() {
	m.depth++
	if m.depth > MaxDepth {
		m.Fail(errTooDeep)
	}
}

var errTooDeep = rules.Refuse("The game's rules set each other off more than %d deep, so nothing was done. Its file needs mending.", MaxDepth)

func (m *Machine) exit(outer int, sig signal) signal {
	if m.aside != nil {
		m.endAsides(sig)
	}
	m.leave(sig, m.frame-m.task)
	m.unbind(m.frame)
	m.frame = outer
	m.depth--
	return sig
}

// count takes one step from the budget, and reports whether the machine may go on.
func (m *Machine) count() bool {
	m.steps++
	if m.steps > MaxSteps && m.err == nil {
		m.err = errTooLong
	}
	return m.err == nil
}

var errTooLong = rules.Refuse("That takes more than the limit of %d steps of the game's rules, so nothing was done.", MaxSteps)

// counted runs a body that may lead back to itself, or be a lone step.
func (m *Machine) counted(body step) signal {
	if !m.count() {
		return failed
	}
	sig := body(m)
	if m.err != nil {
		return failed
	}
	return sig
}

// Fail ends the task with an error, unless that is nil or it has one.
func (m *Machine) Fail(err error) {
	if m.err == nil {
		m.err = err
	}
}

// playing reports whether a step may change the fight, and tells the engine whose deed its events are.
func (m *Machine) playing() bool {
	if m.Step == nil || m.err != nil {
		return false
	}
	if m.telling && len(m.Step.Resolution.Events)-m.firstLine > maxLines {
		m.err = errTooWordy
		return false
	}
	m.Step.SetActor(m.get(m.std.actor).Combatant, m.get(m.std.about).Group...)
	return true
}

var errTooWordy = rules.Refuse("That takes more than the limit of %d lines to tell, so nothing was done.", maxLines)

func nothing(*Machine) signal { return next }

// sequence runs those of some steps that are not nil in order, until one gives a signal. Whoever runs it must look for
// an error, as a lone step is itself.
func sequence(steps ...step) step {
	steps = lists.Only(steps, func(st step) bool { return st != nil })
	switch len(steps) {
	case 0:
		return nothing
	case 1:
		return steps[0]
	}
	return func(m *Machine) signal {
		if !m.count() {
			return failed
		}
		for i := m.position(); i < len(steps); i++ {
			if sig := steps[i](m); sig != next {
				return m.leave(sig, i)
			}
			if m.err != nil {
				return failed
			}
			m.steps++
		}
		return next
	}
}

// framed runs a body in a frame of its own, which a stop leaves.
func framed(bind func(*Machine), body *step) step {
	return func(m *Machine) signal {
		outer, fresh := m.enter()
		if fresh && bind != nil {
			bind(m)
		}
		sig := failed
		if m.count() {
			sig = (*body)(m)
		}
		switch {
		case m.err != nil:
			sig = failed
		case sig == stopped:
			sig = next
		}
		return m.exit(outer, sig)
	}
}
