package script

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Native is the part of a built-in game that would be worse as data. A file that extends the game has it too.
type Native struct {
	OwnOrder bool         // the Host has all the methods of rules.Turns
	Kinds    []string     // the kinds of action that it counts itself, the main one first
	Stats    []sheet.Stat // the numbers that its Go reads
	Counters []string     // and the counters that it keeps

	// Fixed are the settings that its Go decides, such as "turns.stride", each with what a file can do instead.
	Fixed map[string]string

	// Variables are those that its rules take from their callers. They keep their types, so that a caller may write "ability: dex".
	Variables map[string]Type

	Host    *Host
	Words   []NativeWord
	Plain   []string // those of Words and Steps that read only their arguments, and what the Summarizer covers
	Steps   []NativeStep
	Declare func(*rules.System) // adds what a file cannot say, such as a reader of other programs' sheets

	// Upgrade fills in a new state from the one that the game stored when it was all Go.
	Upgrade func(g *Game, f *rules.Fight, stored []byte) error
}

// A Host makes and copies a state that embeds Game, and overrides some of its methods.
type Host struct {
	new  func() *Game
	copy func(*Game) *Game
}

// Embedding is the Host for a struct that embeds Game. Its own maps and slices must be replaced and never written to,
// as copies share them.
func Embedding[T any, P interface {
	*T
	rules.Game
	Summarizer
	game() *Game
}]() *Host {
	adopt := func(host P) *Game {
		host.game().host = host
		return host.game()
	}
	return &Host{
		new:  func() *Game { return adopt(new(T)) },
		copy: func(g *Game) *Game { return adopt(new(*g.host.(P))) },
	}
}

// Host is the state that embeds the Game, for a native word or step.
func (m *Machine) Host() rules.Game { return m.game.host }

// Deed is the one being checked or played, until its first question.
func (m *Machine) Deed() *rules.Deed {
	m.readDeed = m.readDeed || m.deed != nil
	return m.deed
}

// Playing reports whether a native step may change the fight, through Machine.Step.
func (m *Machine) Playing() bool { return m.playing() }

// A NativeWord is a name or a function for formulas. Me is its first argument.
type NativeWord struct {
	Name, Help string
	Args       []Type
	Type       Type
	Read       func(m *Machine, me *state.Combatant, args []Value, result *Value) // sets the field of its Type, last of all
}

// A NativeStep is a kind of step. It is run in checks and appraisals too, so it asks Machine.Playing before it changes anything.
type NativeStep struct {
	Name, Help string
	Type       Type                                 // of the formula that follows it, if any
	Do         func(m *Machine, args []Value) error // with the one value of that
}

func (c *compiler) addNative() {
	if c.native == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(c.native.Variables)) {
		c.declare(name, c.native.Variables[name])
	}
	c.standardSlots = len(c.bySlot)
	for _, w := range c.native.Words {
		c.vocabulary = append(c.vocabulary, word{name: w.Name, form: w.Name, help: w.Help, args: len(w.Args), personal: w.Args == nil, compile: inFight(w.compile)})
	}
	for _, st := range c.native.Steps {
		c.steps = append(c.steps, stepKind{name: st.Name, form: st.Name, help: st.Help, pure: true, compile: st.compile})
	}
}

func (w NativeWord) compile(s scope, n *formula.Node) expr {
	me, held := s.self(), s.selfVariable()
	var args []func(*Machine)
	for i, typ := range w.Args {
		args = append(args, s.typed(n.Args[i], typ).passing())
	}
	read := func(m *Machine) *Value {
		from, value := len(m.args), &unset.Value
		for _, pass := range args {
			pass(m)
		}
		if c := m.combatantIn(held, me); c != nil {
			value = &m.scratch
			w.Read(m, c, m.args[from:], value)
			value.Working, value.Concealed = nil, false
		}
		m.args = m.args[:from]
		return value
	}
	e := valueExpr(w.Type, read)
	if w.Type == Truth {
		e.truth = func(m *Machine) bool { return read(m).N != 0 }
	}
	return e
}

// passing compiles working a formula out as the next argument of a native word or step. Only the fields of its type are set.
func (e expr) passing() func(*Machine) {
	switch word, combatant, entry, held := e.word, e.combatant, e.entry, e.held; e.typ {
	case Word:
		return func(m *Machine) { w := word(m); m.nextArg().Word = w }
	case Combatant:
		return func(m *Machine) { c := m.combatantIn(held, combatant); m.nextArg().Combatant = c }
	case Entry:
		return func(m *Machine) { found := m.entryIn(held, entry); m.nextArg().Entry = found }
	default:
		get := e.value()
		return func(m *Machine) { value := get(m); *m.nextArg() = value }
	}
}

func (m *Machine) nextArg() *Value {
	n := len(m.args)
	if n == cap(m.args) {
		m.args = append(m.args, none)
	}
	m.args = m.args[:n+1]
	return &m.args[n]
}

func (st NativeStep) compile(s scope, c *clause) step {
	pass, plain := func(m *Machine) { m.nextArg() }, slices.Contains(s.native.Plain, st.Name)
	if st.Type != faulty {
		pass = s.formula(c.value, st.Type).passing()
	}
	return func(m *Machine) signal {
		if !plain && m.guess == nil {
			m.forgetTrail()
		}
		from := len(m.args)
		pass(m)
		m.Fail(st.Do(m, m.args[from:]))
		m.args = m.args[:from]
		return next
	}
}

// A Binding is a variable that Go gives to a rule or a moment. The file must have it, with that type.
type Binding struct {
	Name string
	Type Type
	Value
}

func (m *Machine) bind(variables []Binding) {
	for _, b := range variables {
		m.let(m.game.program.variable(b.Name, b.Type), b.Value)
	}
}

// Get reads a variable for a native word or step.
func (m *Machine) Get(name string, typ Type) Value { return *m.get(m.game.program.variable(name, typ)) }

// Run plays one of the file's rules for someone, as a task of its own.
func (g *Game) Run(s *rules.Step, rule string, me *state.Combatant, variables ...Binding) error {
	if g.program.rules[rule] == nil { // a file that extends the game has removed it
		return nil
	}
	c := g.begin(s.Fight, s)
	c.letCombatant(c.std.me, me)
	c.bind(variables)
	c.run(g.program.rules[rule])
	return c.end()
}

// Adopt makes a question that an earlier release stored the first that a rule asks. The rule changes nothing before that.
func (g *Game) Adopt(q state.Question, rule string, variables ...Binding) {
	task := Task{Routine: "rule " + rule, Asking: true, Tag: q.Tag}
	for _, b := range variables {
		task.Variables = append(task.Variables, save(b.Name, b.Type, &b.Value))
	}
	g.Tasks = append(g.Tasks, task)
}

func (p *program) upgrade(f *rules.Fight, stored []byte) error {
	g := gameOf(f)
	g.Begun = f.State.Started
	return p.native.Upgrade(g, f, stored)
}

// hosted reports whether some Go embeds the game.
func (g *Game) hosted() bool { return g.program.native != nil && g.program.native.Host != nil }
