package script

import (
	"slices"

	"riposte/rules/state"
)

// A Part is the damage of one type in a hit, beyond the first, which is the variables damage and type.
type Part struct {
	Type    string     `json:"type,omitempty"`
	N       float64    `json:"n"`
	Working *state.Sum `json:"working,omitempty"`
}

func (p Part) value() Value { return Value{N: p.N, Working: p.Working} }

// partVariables hold the damage that has been rolled and is still to be dealt.
type partVariables struct {
	parts    *variable
	critical *variable
	shown    *variable
	through  *variable // of the parts so far: N got through, Against did not, and Natural is 1 if any has landed
}

func (c *compiler) declareParts() partVariables {
	return partVariables{parts: c.declare("(parts)", damageParts), critical: c.declare("critical-hit", Truth),
		shown: c.declare("(shown)", Truth), through: c.declare("(through)", compound)}
}

func damagePartSteps() []stepKind {
	return []stepKind{
		{name: "roll-damage", form: "roll-damage: dice", keys: []string{"type", "critical", "plus", "shown"}, compile: compileRollDamage,
			help: "rolls `damage` for `deal-rolled`, with twice the dice if `critical`; the steps under `plus`, and then my features, may add to it; " +
				"`shown` shows it now, for several targets"},
		{name: "extra", form: "extra: dice", keys: []string{"type"}, compile: compileExtra,
			help: "adds dice to the damage that is being rolled, doubled by a `critical-hit`; each `type` is lessened by itself, and all wound as one"},
		{name: "deal-rolled", form: "deal-rolled: who", keys: []string{"half"}, compile: compileDealRolled,
			help: "deals what `roll-damage` rolled, each type halved if `half` holds, as after a save"},
	}
}

// damageDice rolls a formula, with twice as many of each die for a critical hit.
func (s scope) damageDice(c *clause) func(*Machine) Value {
	vars := s.declareParts()
	want := Number
	if isDiceNotation(s.text(c.value)) {
		want = Dice
	}
	e := s.credited(s.formula(c.value, want))
	faces := s.declareFaces()
	return func(m *Machine) Value {
		outer := m.throws.doubling
		m.throws.faces = int(m.get(faces).N)
		if again := m.throws.faces % explodingFaces; again > 0 { // only the first dice are rolled again
			m.set(faces, Value{N: float64(m.throws.faces - again)})
		}
		m.throws.doubling = m.get(vars.critical).N != 0
		v := m.work(&e)
		m.throws.doubling, m.throws.faces = outer, 0
		return v
	}
}

// damageType compiles a type that is written out or held in braces. A lone formula costs a quiet run no text.
func (s scope) damageType(c *clause) func(*Machine) string {
	t := s.nameText(c.keys["type"])
	if t.isOneWord() {
		return func(m *Machine) string { return lower(t.blanks[0].word(m)) }
	}
	return func(m *Machine) string { return lower(t.value(m)) }
}

func compileRollDamage(s scope, c *clause) step {
	vars := s.declareParts()
	roll, kind := s.damageDice(c), s.damageType(c)
	critical, shown := s.optional(c.keys["critical"], Truth, "no").truth, s.flag(c.keys["shown"])
	inner := s.inner()
	inner.subject = inner.local("damage", Number)
	faces := s.declareFaces()
	return sequence(
		plainly(func(m *Machine) { m.letNumber(faces, 0) }),
		s.announce(rollingDamage, (*Machine).Me),
		plainly(func(m *Machine) {
			m.letNumber(vars.critical, truthValue(critical(m)))
			m.let(m.std.damage, roll(m))
			m.letWord(m.std.kind, kind(m))
			vars.letParts(m, nil)
			m.letNumber(vars.shown, truthValue(shown))
		}),
		inner.block(c.keys["plus"]),
		s.announce("deal-damage", (*Machine).Me),
		plainly(func(m *Machine) {
			if shown && m.telling && m.playing() {
				for _, p := range vars.all(m) {
					m.Step.Report(nil, state.Roll{Label: "Damage", Sum: new(p.value()).working().NotNegative(), Verdict: p.Type})
				}
			}
		}))
}

func (vars partVariables) letParts(m *Machine, parts []Part) {
	m.overwrite(vars.parts, m.frame).Parts = parts
}

func (vars partVariables) all(m *Machine) []Part {
	first := m.get(m.std.damage)
	return append([]Part{{m.get(m.std.kind).Word, first.N, first.Working}}, m.get(vars.parts).Parts...)
}

func compileExtra(s scope, c *clause) step {
	vars := s.declareParts()
	roll, kind, typed := s.damageDice(c), s.damageType(c), c.keys["type"] != nil
	return plainly(func(m *Machine) {
		more, word := roll(m), kind(m)
		if !typed || word == m.get(m.std.kind).Word {
			m.set(m.std.damage, m.joined(*m.get(m.std.damage), more))
			return
		}
		parts := slices.Clone(m.get(vars.parts).Parts)
		i := slices.IndexFunc(parts, func(p Part) bool { return p.Type == word })
		if i >= 0 {
			more = m.joined(parts[i].value(), more)
			parts[i] = Part{word, more.N, more.Working}
		} else {
			parts = append(parts, Part{word, more.N, more.Working})
		}
		m.set(vars.parts, Value{Parts: parts})
	})
}

func (m *Machine) joined(a, b Value) Value {
	sum := Value{N: a.N + b.N}
	if m.telling {
		sum.Working = addTerms(a.working(), b.working(), "", 1)
	}
	return sum
}

func compileDealRolled(s scope, c *clause) step {
	vars := s.declareParts()
	to, half := s.optional(c.value, Combatant, "target").combatant, s.optional(c.keys["half"], Truth, "no").truth
	bind := func(m *Machine) {
		target, halved := to(m), half(m)
		if target == nil {
			m.let(m.std.target, none)
			return
		}
		parts := slices.Clone(m.get(vars.parts).Parts)
		for i, p := range parts {
			share := vars.share(m, p.value(), halved)
			parts[i] = Part{p.Type, share.N, share.Working}
		}
		m.bindDamage(m.Me(), target, new(vars.share(m, *m.get(m.std.damage), halved)), m.game.program.vital, false)
		vars.letParts(m, parts)
	}
	return framed(bind, s.damageLanding(nothing, func(m *Machine) bool { return m.get(vars.shown).N != 0 }))
}

// share is what one target is dealt of a part. Dice that the table has seen are not shown again.
func (vars partVariables) share(m *Machine, v Value, halved bool) Value {
	shown := m.get(vars.shown).N != 0
	if shown {
		v = Value{N: max(v.N, 0)}
	}
	if !halved {
		return v
	}
	half := Value{N: divide(m, max(v.N, 0), 2)}
	if m.telling {
		half.Working = v.working().NotNegative().Over("save", 2)
	}
	return half
}

// forget gives new damage no parts, even if it is dealt in the course of other damage.
func (vars partVariables) forget(m *Machine) {
	vars.letParts(m, nil)
	m.letNumber(vars.critical, 0)
}

// forgetting is forget as a step.
func (vars partVariables) forgetting() step {
	return func(m *Machine) signal {
		if m.has(vars.parts) || m.has(vars.critical) {
			vars.forget(m)
		}
		return next
	}
}

// eachPart lessens and shows the damage of each type, and leaves their sum as the damage.
// Its position is 0 for damage of one type, and otherwise counts the parts from 1.
func (vars partVariables) eachPart(lessen step) step {
	return func(m *Machine) signal {
		at := m.position()
		if at == 0 && (m.resuming() || m.get(vars.parts).Parts == nil) {
			return m.leave(lessen(m), 0)
		}
		if at == 0 {
			at = 1
			m.let(vars.through, none)
		}
		for ; m.resuming() || at <= 1+len(m.get(vars.parts).Parts); at++ {
			if sig := vars.lessenPart(m, at-1, lessen); sig != next && sig != stopped {
				return m.leave(sig, at)
			}
		}
		sum := *m.get(vars.through)
		if sum.Natural == 0 {
			return stopped
		}
		m.letNumber(m.std.damage, sum.N)
		m.letNumber(m.std.absorbed, sum.Against)
		return next
	}
}

func (vars partVariables) lessenPart(m *Machine, i int, lessen step) signal {
	outer, fresh := m.enter()
	if fresh {
		p := vars.all(m)[i]
		m.let(m.std.damage, p.value())
		m.letWord(m.std.kind, p.Type)
		vars.letParts(m, nil)
	}
	sig := lessen(m)
	if sig == next {
		sum := m.get(vars.through)
		m.set(vars.through, Value{N: sum.N + m.get(m.std.damage).N, Against: sum.Against + m.get(m.std.absorbed).N, Natural: 1})
	}
	return m.exit(outer, sig)
}
