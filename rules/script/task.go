package script

import (
	"fmt"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// A Task is steps that wait: for the answer to a question, or for their turn behind those that do.
type Task struct {
	Routine   string  `json:"routine"`        // such as "action attack"
	Path      []int   `json:"path,omitempty"` // down to the question; without one, it starts from the top
	Variables []Saved `json:"variables,omitempty"`
	Asking    bool    `json:"asking,omitempty"`
	Tag       int     `json:"tag,omitempty"`    // of its question
	Behind    bool    `json:"behind,omitempty"` // it waits for an action that it performs, and its Tag says how late that began
}

// A routine is steps that a task can begin with: an action, a rule, or the features that listen for a moment.
type routine struct {
	name string
	body step
}

// A call is one task on the machine. The engine may begin another in the middle of it, as when someone falls.
type call struct{ *Machine }

// A caller is a task that waits for a later one.
type caller struct {
	taskState
	latest newestBindings
}

// begin starts a task with no variables. s is nil if it may change nothing.
func (g *Game) begin(f *rules.Fight, s *rules.Step) call {
	m := g.machine
	if m == nil {
		m = g.takeMachine(f)
	}
	if m.calls > 0 {
		m.callers = append(m.callers, caller{m.taskState, m.latest})
		m.taskState = taskState{err: m.err}
		if m.calls == len(m.scopes) {
			m.scopes = append(m.scopes, make(newestBindings, len(m.latest)))
		}
		m.latest = m.scopes[m.calls]
	}
	m.calls++
	m.Fight, m.task = f, m.mark()
	m.frame = m.task
	m.descend()
	m.secrets = !f.IsQuiet() && slices.ContainsFunc(f.State.Combatants, rules.IsSecret)
	if s != nil {
		m.Step, m.telling = s, !f.IsQuiet()
		if m.calls == 1 {
			m.firstLine = len(s.Resolution.Events)
		}
		m.wasActor, m.wasAbout = s.Acting()
		m.letCombatant(m.std.actor, m.wasActor)
		if m.telling {
			m.letGroup(m.std.about, m.wasAbout)
		}
	}
	return call{m}
}

// takeMachine gives the game an idle machine. A Run keeps its own, unless a panic has left that in the middle of a task.
func (g *Game) takeMachine(f *rules.Fight) *Machine {
	m, ok := f.Kept.(*Machine)
	if !ok || m.calls > 0 {
		m = g.program.machines.Get().(*Machine)
	}
	if f.IsQuiet() && !m.ofRun {
		f.Kept, m.ofRun = m, true
	}
	g.machine, m.game = m, g
	return m
}

// machineOfRun is for asking a Run's memory, which needs no task.
func (g *Game) machineOfRun(f *rules.Fight) *Machine {
	if g.machine == nil {
		g.takeMachine(f).Fight = f
	}
	return g.machine
}

// end gives the task's error, if any.
func (c call) end() error {
	m, err := c.Machine, c.err
	if m.Step != nil {
		if m.aside != nil {
			m.endAsides(next)
		}
		m.Step.SetActor(m.wasActor, m.wasAbout...)
	}
	m.unbind(m.task)
	m.depth--
	m.calls--
	m.path = m.path[:0]
	if m.calls > 0 {
		waiting := &m.callers[m.calls-1]
		m.taskState, m.latest, m.callers = waiting.taskState, waiting.latest, m.callers[:m.calls-1]
		return err
	}
	m.Fight.Steps += 1 + m.steps
	m.taskState, m.steps = taskState{Fight: m.Fight}, 0
	if !m.ofRun {
		m.Fight, m.public = nil, nil
		m.release()
	}
	return err
}

func (m *Machine) release() {
	g := m.game
	g.machine, m.game = nil, nil
	g.program.machines.Put(m)
}

// run plays a routine, and stores it if it pauses.
func (c call) run(r *routine) signal {
	sig := c.counted(r.body)
	if sig == paused && c.Step != nil {
		task := c.pause
		task.Routine, task.Path = r.name, slices.Clone(c.path)
		c.game.Tasks = append(slices.Clip(c.game.Tasks), task)
	}
	c.path = c.path[:0]
	return sig
}

// play runs a routine and ends the call, where the engine takes no error.
func (c call) play(r *routine) {
	s := c.Step
	c.run(r)
	s.Fail(c.end())
}

// playInTurn is play for what must not overtake a question, such as the start of a turn.
func (c call) playInTurn(r *routine) {
	if len(c.game.Tasks) == 0 {
		c.play(r)
		return
	}
	c.game.Tasks = append(slices.Clip(c.game.Tasks), Task{Routine: r.name, Variables: c.variables()})
	_ = c.end() // it has run nothing
}

// playLast is playInTurn where only more of the same follows.
func (c call) playLast(r *routine) {
	c.last = true
	c.playInTurn(r)
}

// variables are the task's, as they are stored.
func (m *Machine) variables() []Saved {
	saved := make([]Saved, 0, m.top-m.task)
	for i := m.task; i < m.top; i++ {
		v := m.game.program.bySlot[m.bindings[i].slot]
		saved = append(saved, save(v.name, v.typ, &m.bindings[i].Value))
		if c, ok := m.publicOf(m.bindings[i]); ok {
			saved[i-m.task].Public, saved[i-m.task].Counts = new(save(v.name, v.typ, &c.value)), c.counts
		}
	}
	return saved
}

// resume goes on with a stored task, whose question hears the reply.
func (g *Game) resume(f *rules.Fight, s *rules.Step, task Task, heard *reply) error {
	r := g.program.routines[task.Routine]
	if r == nil {
		return fmt.Errorf("the fight waits in %q, which %s does not have", task.Routine, f.System.Name)
	}
	c := g.begin(f, s)
	c.unbind(c.task)
	for i := range task.Variables {
		saved := &task.Variables[i]
		v := g.program.variable(saved.Name, saved.Type)
		*c.place(v, c.mark()) = saved.load(f)
		if saved.Public != nil {
			c.keepPublic(v, saved.Public.load(f), saved.Counts)
		}
	}
	c.path, c.reply = append(c.path[:0], task.Path...), heard
	c.run(r)
	return c.end()
}

// takeTask removes the task at some place in the list.
func (g *Game) takeTask(i int) Task {
	task := g.Tasks[i]
	g.Tasks = slices.Concat(g.Tasks[:i], g.Tasks[i+1:])
	return task
}

func (g *Game) taskOf(q state.Question) int {
	return slices.IndexFunc(g.Tasks, func(task Task) bool { return task.Asking && task.Tag == q.Tag })
}

// Resume goes on with the tasks that no question holds up any more, and reports whether one is asked now.
// A task whose question was dropped hears that.
func (g *Game) Resume(s *rules.Step) (asking bool) {
	for len(g.Tasks) > 0 && s.State.Question == nil && len(s.State.Questions) == 0 {
		task := g.takeTask(0)
		var heard *reply
		if task.Asking {
			heard = &reply{dropped: true}
		}
		s.Fail(g.resume(s.Fight, s, task, heard))
		g.resumeBehind(s)
	}
	return len(g.Tasks) > 0
}

// spare has the powers that wait miss someone who has fallen, even if they are up again by the time those land.
func (g *Game) spare(c *state.Combatant) {
	g.Tasks = slices.Clone(g.Tasks)
	for i := range g.Tasks {
		variables := slices.Clone(g.Tasks[i].Variables)
		for j := range variables {
			v := &variables[j]
			if at := slices.Index(v.IDs, c.ID); v.Name == loopVariable && at >= 0 {
				v.IDs = slices.Replace(slices.Clone(v.IDs), at, at+1, 0)
			} else if v.Name == "missed" && at < 0 {
				v.IDs = append(slices.Clip(v.IDs), c.ID)
			}
		}
		g.Tasks[i].Variables = variables
	}
}
