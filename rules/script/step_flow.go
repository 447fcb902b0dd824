package script

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/rules/gamefile"
	"riposte/rules/state"
)

func flowSteps() []stepKind {
	signalStep := func(sig signal) func(scope, *clause) step {
		return func(scope, *clause) step { return func(*Machine) signal { return sig } }
	}
	return []stepKind{
		{name: "if", form: "if: condition", body: true, pure: true, compile: compileIfStep,
			help: "does the steps after it, or under `then`, if the condition holds; otherwise those under `else`"},
		{name: "then", form: "then: steps", pure: true, help: "a list of steps", compile: func(s scope, c *clause) step { return s.block(c.value) }},
		{name: "do", form: "do: rule", keys: []string{"as", "using"}, pure: true, compile: compileDo,
			help: "does a rule from `rules`, or a list of steps; `as` makes someone else `me`, and `using` gives it variables"},
		{name: "each", form: "each: group", body: true, pure: true, compile: compileEach,
			help: "does the steps after it once for each member, who is then `target`"},
		{name: "let", form: "let: {name: formula}", pure: true, compile: compileLet,
			help: "works a formula out, rolling its dice, and names it for the rest of the rule and for all that this sets off"},
		{name: "set", form: "set: {name: formula}", keys: []string{"shown"}, pure: true, compile: compileSet,
			help: "changes a variable, a counter, or a stat for the rest of the fight; with `shown: no` the post leaves out how a pool moved"},
		{name: "add", form: "add: formula", keys: []string{"to"}, pure: true, compile: compileAdd,
			help: "adds to the roll, damage or healing that a feature is about, or to what `to` names"},
		{name: "stop", form: "stop", pure: true, help: "leaves the rule, or goes on to the next of `each`", compile: signalStep(stopped)},
		{name: "cancel", form: "cancel", pure: true, compile: signalStep(cancelled),
			help: "in an answer, avoids what was asked about; in a feature, keeps the moment's action or damage from happening"},
		{name: "refuse", form: "refuse: text", keys: []string{"hint"}, pure: true, help: "refuses the whole command, so that nothing changes; `hint` says what to type instead", compile: compileRefuse},
		{name: "trigger", form: "trigger: moment", keys: []string{"who"}, pure: true, compile: compileTrigger,
			help: "has features that are `on` a moment of your own act now; it is about `who`, or me"},
	}
}

func compileIfStep(s scope, c *clause) step {
	holds := s.condition(c.value)
	body, otherwise := withoutElse(c.body)
	if len(body) == 0 && otherwise == nil {
		s.wrong("no steps follow this if. Put them on the next lines, at the same indentation as if.")
	}
	ways := &ifStep{test: truthExpr(holds), hasElse: otherwise != nil, refuses: s.pure || refuses(body, otherwise)}
	ways.branches[0] = s.branch(func() step { return sequence(s.stepsOf(body)...) })
	ways.branches[1] = s.branch(func() step { return s.block(otherwise) })
	s.lastIf = ways
	branches := [2]step{ways.branches[0].steps, ways.branches[1].steps}
	if then := branches[0]; otherwise == nil {
		return func(m *Machine) signal {
			if m.secrets && !m.resuming() {
				return ways.run(m)
			}
			if m.resuming() || holds(m) && m.err == nil {
				return then(m)
			}
			return next
		}
	}
	return func(m *Machine) signal {
		branch := 0
		switch {
		case m.resuming():
			branch = m.position() & 1
		case m.secrets:
			return ways.run(m)
		case !holds(m):
			branch = 1
		}
		if m.err != nil {
			return failed
		}
		return m.leave(branches[branch](m), branch)
	}
}

func compileDo(s scope, c *clause) step {
	inner := s.inner()
	bind := inner.lets(c.keys["using"])
	var body *step
	switch {
	case !absent(c.value) && c.value.Kind == gamefile.Scalar && !s.isBareStep(c.value):
		body = s.rule(c.value)
	case len(c.keys) == 0:
		return s.block(c.value)
	default:
		body = new(inner.block(c.value))
	}
	if absent(c.keys["as"]) && absent(c.keys["using"]) {
		return framed(nil, body)
	}
	if absent(c.keys["as"]) {
		return framed(func(m *Machine) { bind(m) }, body)
	}
	who := s.formula(c.keys["as"], Combatant).combatant
	return framed(func(m *Machine) {
		me := who(m)
		bind(m)
		m.letCombatant(m.std.me, me)
	}, body)
}

// isBareStep reports whether a word is a step such as cancel, and no rule.
func (s scope) isBareStep(n *gamefile.Node) bool {
	return s.rules[keyOf(n.Text)] == nil && s.stepKind(keyOf(n.Text)) != nil
}

// rule finds the body of one of the file's rules, which may not be compiled yet.
func (s scope) rule(name *gamefile.Node) *step {
	r := s.rules[keyOf(name.Text)]
	s.called["do "+keyOf(name.Text)] = true
	s.acts++
	if r == nil {
		expected := slices.Collect(maps.Keys(s.rules))
		for _, kind := range s.steps {
			expected = append(expected, kind.name)
		}
		s.unknown(name, "rule or step", name.Text, expected)
		return new(step(nothing))
	}
	if s.entry != nil && r == s.rules["land"] { // or it would be these very steps
		return &s.usualLand
	}
	return &r.body
}

func compileEach(s scope, c *clause) step {
	group := s.formula(c.value, Group).group
	if s.pure {
		group = knownMembers(group)
	}
	inner := s.inner()
	inner.toMe = false
	inner.local("target", Combatant)
	body := sequence(inner.stepsOf(c.body)...)
	return func(m *Machine) signal {
		outer, fresh := m.enter()
		if fresh {
			m.letGroup(m.std.loop, group(m))
		}
		members := m.first().Group
		for i := m.position(); i < len(members); i++ {
			if sig := m.forTarget(members[i], body); sig != next {
				return m.exit(outer, m.leave(sig, i))
			}
		}
		return m.exit(outer, next)
	}
}

// first is the value that the frame bound first, which a later one of its name may hide.
func (m *Machine) first() *Value {
	if m.frame < m.top {
		return &m.bindings[m.frame].Value
	}
	return &none
}

// forTarget is one round of a loop. It passes over someone who has left, unless it must finish what it began.
func (m *Machine) forTarget(target *state.Combatant, body step) signal {
	if target == nil && !m.resuming() {
		return next
	}
	outer, fresh := m.enter()
	if fresh {
		m.letCombatant(m.std.target, target)
		if m.telling {
			if target.Secret && m.tellsInSight() {
				m.setAside(noBranch)
			}
			m.letGroup(m.std.about, target.AsList())
		}
	}
	sig := m.counted(body)
	if sig == stopped {
		sig = next
	}
	return m.exit(outer, sig)
}

var variableName = regexp.MustCompile(`^\pL[\pL\pM\d_]*(-[\pL\d][\pL\pM\d_]*)*$`)

// checkName refuses a name that no formula could read.
func (c *compiler) checkName(key *gamefile.Node) (name string) {
	c.checkTime()
	name = keyOf(key.Text)
	reserved := slices.Contains([]string{"and", "or", "not", "is", "has", "in", "if", "me", "nobody", "rule", "option"}, name)
	if strings.Contains(key.Text, ":") {
		c.fault(key, "put a space after the colon in “%s”.", key.Text)
	} else if !variableName.MatchString(name) || utf8.RuneCountInString(name) > maxName || reserved || isDice(name) {
		c.fault(key, "“%s” cannot be a name. Use up to %d letters, digits and hyphens, beginning with a letter, and no word that formulas use, such as is or d6.", key.Text, maxName)
	}
	return name
}

const maxName = 32

func isDice(name string) bool {
	_, err := parseDice(name)
	return err == nil
}

// lets cannot pause, and so has no position.
func (s scope) lets(n *gamefile.Node) step {
	var lets []step
	for _, p := range s.pairs(n) {
		name := s.checkName(p.Key)
		want := faulty
		if known := s.variables[name]; len(known) > 0 && known[0].slot < s.standardSlots {
			want = known[0].typ
		}
		faults := len(s.faults)
		e := s.formula(p.Value, want)
		if want != faulty && len(s.faults) > faults {
			s.blameName(p, want, faults)
		}
		if e.typ == Dice {
			e = s.as(e, Number, "")
		}
		if e.typ == faulty {
			s.locals[name] = &variable{name: name} // so that its uses are no further faults
			continue
		}
		v := s.local(name, e.typ)
		lets = append(lets, keptIn(v, e).storing(v, false))
	}
	if len(lets) == 1 {
		return lets[0]
	}
	return func(m *Machine) signal {
		for _, let := range lets {
			let(m)
		}
		return next
	}
}

// blameName replaces the faults from some point on, if all that is wrong is that the engine has the name for another type.
func (s scope) blameName(p gamefile.Pair, want Type, from int) {
	had := len(s.faults)
	e := s.formula(p.Value, faulty)
	sound := len(s.faults) == had && e.typ != faulty && e.typ != Group
	s.faults = s.faults[:had]
	if sound {
		s.faults = s.faults[:from]
		s.fault(p.Key, "the rules use the name “%s” for %s, and this is %s. Give it another name.", p.Key.Text, article(want), article(e.typ))
	}
}

func compileLet(s scope, c *clause) step { return s.lets(c.value) }

// plainly is a step that cannot pause.
func plainly(do func(*Machine)) step {
	return func(m *Machine) signal {
		do(m)
		return next
	}
}

func compileSet(s scope, c *clause) step {
	var changes []step
	for _, p := range s.pairs(c.value) {
		if strings.HasPrefix(p.Value.Text, "+") {
			s.fault(p.Value, "set gives a new value, and adds nothing. Write “%s: %[1]s %s”.", p.Key.Text, p.Value.Text)
		}
		place := s.place(p.Key)
		to := s.formula(p.Value, place.typ)
		s.noteChange(place)
		if place.variable != nil {
			changes = append(changes, keptIn(place.variable, to).storing(place.variable, true))
			continue
		}
		value := to.value()
		change := func(m *Machine) { place.assign(m, value(m)) }
		if place.counter != nil {
			changes = append(changes, place.counter.changing(&to, change))
			continue
		}
		if c.keys["shown"] != nil && !s.flag(c.keys["shown"]) {
			change = unshown(change)
		} else {
			change = s.tellingHarm(place, change)
		}
		changes = append(changes, plainly(change))
	}
	return sequence(changes...)
}

// unshown leaves out how a change moved any pool. A fall is still told.
func unshown(change func(*Machine)) func(*Machine) {
	return func(m *Machine) {
		if !m.playing() || m.Step.Quiet {
			change(m)
			return
		}
		r := &m.Step.Resolution
		told := len(r.Events)
		change(m)
		r.Events = append(r.Events[:told], slices.DeleteFunc(r.Events[told:], func(e state.Event) bool { return e.Pool != nil })...)
	}
}

// place compiles what a step is to change.
func (s scope) place(n *gamefile.Node) expr {
	e := s.formula(n, faulty)
	if e.typ != faulty && e.assign == nil {
		return s.in(n).wrong("“%s” cannot be changed: only a variable, a counter or a stat can.", n.Text)
	}
	return s.weighingHarm(e, n)
}

func compileAdd(s scope, c *clause) step {
	var place expr
	switch {
	case c.keys["to"] != nil:
		place = s.place(c.keys["to"])
	case s.subject != nil:
		place = s.variable(s.subject, s.subject.name)
	default:
		s.wrong("say what to add to, with “to”. Only a feature on a roll, on damage or on healing may leave that out; to add to a roll, use “on: roll”, and not before-roll.")
	}
	if place.typ == Dice {
		place = s.wrong("add changes a number, and “%s” holds dice. Use set, or add to the roll.", c.keys["to"].Text)
	}
	if place.typ == Roll {
		total := s.ofRoll(place, "total")
		place.assign, place.variable = total.assign, nil
	}
	added := sum(s.as(place, Number, "to"), s.credited(s.formula(c.value, Number)), 1)
	s.noteChange(place)
	if place.variable != nil {
		return added.storing(place.variable, true)
	}
	change := func(m *Machine) { place.assign(m, m.work(&added)) }
	if place.counter != nil {
		return place.counter.changing(&added, change)
	}
	return plainly(s.tellingHarm(place, change))
}

// credited puts the name of the feature beside a term that has none, so that the table sees where it comes from.
func (s scope) credited(e expr) expr {
	inner, name := e.working, s.feature
	if name == "" || e.label != "" {
		return e
	}
	e.working = func(m *Machine) *state.Sum {
		sum := inner(m)
		if len(sum.Terms) == 1 && sum.Terms[0].Name == "" {
			sum.Terms[0].Name = name
		}
		return sum
	}
	return e
}

func compileRefuse(s scope, c *clause) step {
	why := s.refusalText(c.value, c.keys["hint"])
	return func(m *Machine) signal {
		m.Fail(why.refusal(m))
		return failed
	}
}

func compileTrigger(s scope, c *clause) step {
	return sequence(s.announce(keyOf(s.text(c.value)), s.optional(c.keys["who"], Combatant, "me").combatant))
}
