package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func performSteps() []stepKind {
	return append([]stepKind{
		{name: "perform", form: "perform: action", keys: []string{"as", "at", "square", "with", "options", "using", "free", "force", "refused"}, compile: compilePerform,
			help: "has me, or whom `as` names, do one of the game's actions `at` someone or at a `square`, outside the turn; `with` names its weapon or power, and " +
				"`perform: entry` picks the action that suits that. `options` are as though typed, `free` waives its cost and `force` its range; if it is not legal, the steps under `refused` are done"},
		{name: "redirect", form: "redirect: who", compile: compileRedirect,
			help: "makes someone else the target of the action or the damage that a feature is about"},
	}, askPowerSteps()...)
}

// A performance is a perform step.
type performance struct {
	action      *action // nil if its entry decides
	who         func(*Machine) *state.Combatant
	at          func(*Machine) []*state.Combatant
	square      func(*Machine) grid.Square // nil if it is aimed at none
	with        text
	options     map[state.ParamName]text
	using       step
	free, force bool
	refused     step
}

// Where a performance can pause.
const (
	inPerformance = iota + 1
	inRefused
)

func compilePerform(s scope, c *clause) step {
	k, name := c.keys, keyOf(s.text(c.value))
	p := &performance{action: s.action(state.VerbName(name)), who: s.optional(k["as"], Combatant, "me").combatant, at: s.optional(k["at"], Group, "nobody").group,
		with: s.message(k["with"]), using: s.inner().lets(k["using"]), free: s.flag(k["free"]), force: s.flag(k["force"]), refused: s.block(k["refused"])}
	if k["square"] != nil {
		p.square = s.formula(k["square"], Square).square
	}
	p.options = map[state.ParamName]text{}
	for _, option := range s.pairs(k["options"]) {
		name := state.ParamName(keyOf(option.Key.Text))
		p.options[name] = s.message(option.Value)
		s.finally(func() { // riders add options of their own
			if p.action == nil || p.action.option(name) == nil {
				s.fault(option.Key, "the action that is performed has no option “%s”.", name)
			}
		})
	}
	onTurn := lists.Only(s.actions, func(a *action) bool { return a.verb.When&(rules.OnTurn|rules.AnyTime) != 0 && a.means != byMovement })
	switch {
	case name == "entry" && p.action == nil && k["with"] == nil:
		s.wrong("say which entry, as in “with: Tail”.")
	case name == "entry" && p.action == nil:
	case !slices.Contains(onTurn, p.action):
		s.unknown(c.at, "action to perform called", name, append(lists.Each(onTurn, func(a *action) string { return string(a.verb.Name) }), "entry"))
	case k["at"] == nil && (p.action.aim == oneEnemy || p.action.aim == anyOne || p.action.aim == several):
		s.wrong("%s needs a target. Say whom, as in “at: attacker”.", name)
	}
	s.performances[c.at] = p
	return p.run
}

func (p *performance) run(m *Machine) signal {
	switch m.position() {
	case inPerformance:
		return next
	case inRefused:
		return m.leave(p.refused(m), inRefused)
	}
	if m.Step == nil && m.guess == nil {
		return next
	}
	m.forgetTrail()
	if m.Step != nil {
		m.game.LastTag++
	}
	tag, waiting := m.game.LastTag, len(m.game.Tasks)
	done, err := p.perform(m, false)
	switch {
	case err != nil:
		m.Fail(err)
		return failed
	case !done:
		return m.leave(p.refused(m), inRefused)
	case len(m.game.Tasks) > waiting && !m.hurried:
		m.pause = Task{Variables: m.variables(), Tag: tag, Behind: true}
		return m.leave(paused, inPerformance)
	}
	return next
}

// deed gives what is to be done, or no action if the performer cannot act or lacks the entry.
func (p *performance) deed(m *Machine) (a *action, d *rules.Deed, entry *sheet.Entry) {
	d = &rules.Deed{Actor: p.who(m), Targets: p.at(m)}
	if rules.CannotAct(d.Actor) {
		return nil, nil, nil
	}
	if p.square != nil {
		d.Square = p.square(m)
	}
	a = p.action
	if name := p.with.value(m); name != "" {
		i := slices.IndexFunc(d.Actor.Entries, func(e sheet.Entry) bool { return names.Alike(e.Name, name) })
		if i < 0 {
			return nil, nil, nil
		}
		entry = &d.Actor.Entries[i]
	}
	for _, other := range m.game.program.actions {
		if a == nil && entry != nil && other.means != byEquipping && slices.Contains(other.kinds, entry.Kind) {
			a = other
		}
	}
	if a == nil {
		return nil, nil, nil
	}
	d.Verb = a.verb.Name
	if a.means == byPower && entry != nil {
		d.Args = state.Args{a.verb.Subject().Name: entry.Name}
	}
	for name, value := range p.options {
		if typed := value.value(m); typed != "" {
			d.Args = lists.WithKey(d.Args, name, typed)
		}
	}
	if p.force {
		d.Args = lists.WithKey(d.Args, rules.Force, "true")
	}
	return a, d, entry
}

// unlessInVain adds to an offer's condition that its action is legal, if performing that is all that its steps do.
func (s scope) unlessInVain(holds func(*Machine) bool, steps []gamefile.Pair) func(*Machine) bool {
	steps = lists.Without(steps, func(p gamefile.Pair) bool { return p.Key.Text == "use-up" })
	other := func(p gamefile.Pair) bool {
		return keyOf(p.Key.Text) == "refused" || !slices.Contains(s.stepKind("perform").keys, keyOf(p.Key.Text))
	}
	if len(steps) == 0 || s.performances[steps[0].Key] == nil || slices.ContainsFunc(steps[1:], other) {
		return holds
	}
	p := s.performances[steps[0].Key]
	return func(m *Machine) bool {
		if !holds(m) {
			return false
		}
		legal, err := p.perform(m, true)
		return legal && err == nil
	}
}

// perform plays the action as a task of its own, which sees none of the variables of what set it off.
func (p *performance) perform(m *Machine, onlyCheck bool) (done bool, err error) {
	a, d, entry := p.deed(m)
	if a == nil {
		return false, nil
	}
	given, hurried, guess := p.given(m), m.hurried, m.guess
	c := m.game.begin(m.Fight, m.Step)
	c.hurried, c.guess = hurried, guess
	refusal := a.bind(c.Machine, d)
	if refusal == nil {
		c.letGroup(c.std.about, d.Targets)
		c.letNumber(c.std.free, truthValue(p.free))
		if a.means == byWeapon && entry != nil {
			c.letEntry(c.std.weapon, entry)
		}
		for _, b := range given {
			c.let(c.game.program.bySlot[b.slot], b.Value)
		}
		refusal = c.try(a.check)
	}
	switch {
	case refusal != nil || onlyCheck:
	case guess != nil:
		a.steps(c.Machine)
	default:
		for _, target := range d.Targets {
			if target.Side != d.Actor.Side && a.means != byPower {
				target.Attacker = d.Actor.ID
			}
		}
		c.run(&a.routine)
	}
	return refusal == nil, c.end()
}

// given works out the variables of "using".
func (p *performance) given(m *Machine) []binding {
	outer, _ := m.enter()
	p.using(m)
	given := lists.Each(m.bindings[m.frame:m.top], func(b *binding) binding { return *b })
	m.exit(outer, next)
	return given
}

// resumeBehind goes on with what waited for a performance, the innermost first, as soon as no question holds it up.
func (g *Game) resumeBehind(s *rules.Step) {
	for s.State.Question == nil && len(s.State.Questions) == 0 {
		latest := -1
		for i, task := range g.Tasks {
			if task.Asking { // its question was dropped, which Resume tells it first
				return
			}
			if task.Behind && (latest < 0 || task.Tag > g.Tasks[latest].Tag) {
				latest = i
			}
		}
		if latest < 0 {
			return
		}
		s.Fail(g.resume(s.Fight, s, g.takeTask(latest), nil))
	}
}

// redirection lets features send damage to someone else, who is then me for all that follows.
func (s scope) redirection() step {
	announce := s.announce("before-damage", (*Machine).Target)
	if announce == nil {
		return nil
	}
	return unlessDirect(func(m *Machine) signal {
		sig := announce(m)
		if sig == next && m.Me() != m.Target() {
			m.letCombatant(m.std.me, m.Target())
			m.letGroup(m.std.about, alone(m.Target()))
		}
		return sig
	})
}

func compileRedirect(s scope, c *clause) step {
	s.toMe = true
	return acting(s.recipient(c.value), func(m *Machine, to *state.Combatant) {
		from := m.Target()
		if from == nil || from == to {
			return
		}
		m.set(m.std.target, Value{Combatant: to})
		targets := slices.Clone(m.get(m.std.targets).Group)
		if i := slices.Index(targets, from); i >= 0 && !m.has(m.std.direct) { // damage is sent on by itself, and the action stays as it was aimed
			targets[i] = to
			m.set(m.std.targets, Value{Group: targets})
		}
		m.Step.Note("It goes to %s instead of %s.", to, from)
	})
}
