package script

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func harmSteps() []stepKind {
	return append([]stepKind{
		{name: "deal", form: "deal: formula", keys: []string{"to", "from", "type", "pool", "direct", "shown"}, compile: compileDeal,
			help: "deals damage to the target: features change it, the table sees it, and the rule `wound` takes it off. Its `type` is by default the field `type` of the weapon or power, if the game has that"},
		{name: "hurt", form: "hurt: formula", keys: []string{"to", "pool"}, compile: compileHurt,
			help: "takes from a pool with nothing between; what the pool could not take is then `overflow`"},
		{name: "heal", form: "heal: formula", keys: []string{"to", "pool", "shown"}, compile: compileHeal, help: "adds to a pool"},
		{name: "spend", form: "spend: formula", keys: []string{"pool", "hint"}, compile: compileSpend,
			help: "pays from one of my pools, counters or kinds of action, or refuses the command"},
		{name: "knock-out", form: "knock-out: who", keys: []string{"as"}, compile: compileKnockOut,
			help: "puts someone down until they are healed; `as` makes them dying, stable or dead, even if they are down already"},
	}, damagePartSteps()...)
}

// recipient is whom a step names. If nobody, it is me in a feature or an answer, and elsewhere the target if there is one.
func (s scope) recipient(n *gamefile.Node) func(*Machine) *state.Combatant {
	switch {
	case !absent(n) && lower(n.Text) != "yes" && lower(n.Text) != "true":
		return s.formula(n, Combatant).combatant
	case s.toMe:
		return (*Machine).Me
	}
	return func(m *Machine) *state.Combatant { return cmp.Or(m.Target(), m.Me()) }
}

// acting is a step that changes someone, and so does nothing for nobody, or unless the machine is playing.
func acting(who func(*Machine) *state.Combatant, do func(*Machine, *state.Combatant)) step {
	return plainly(func(m *Machine) {
		if c := who(m); c != nil && m.playing() {
			do(m, c)
		} else if c != nil {
			m.touch(c)
		}
	})
}

// pool compiles the name of a pool. Without one it is the game's first vital pool, or for a wound the one that was named.
func (s scope) pool(n *gamefile.Node, inherited bool) func(*Machine) sheet.Stat {
	name := func(*Machine) string { return "" }
	switch {
	case !absent(n):
		e := s.formula(n, Word)
		if e.fixed && (s.fields[e.word(nil)] == nil || !s.fields[e.word(nil)].IsPool()) {
			s.unknown(n, "pool", n.Text, s.poolNames())
		} else if e.fixed {
			pool := s.fields[e.word(nil)].Name
			return func(*Machine) sheet.Stat { return pool }
		}
		name = e.word
	case inherited:
		name = func(m *Machine) string { return m.get(m.std.pool).Word }
	}
	return func(m *Machine) sheet.Stat {
		p, word := m.game.program, name(m)
		if word == "" || word == string(p.vital) {
			return p.vital
		}
		if f := m.fieldCalled(word); f != nil && f.IsPool() {
			return f.Name
		}
		m.Fail(rules.Refuse("The game's rules take %s for a pool, which it is not. Its file needs mending.", markdown.Quote(word)))
		return p.vital
	}
}

func compileDeal(s scope, c *clause) step {
	amount, to := s.formula(c.value, Number), s.optional(c.keys["to"], Combatant, "if(given(target), target, me)").combatant
	from, kind, pool := s.optional(c.keys["from"], Combatant, "me").combatant, s.dealtType(c), s.pool(c.keys["pool"], false)
	fixed := amount.fixed && !amount.random
	if s.native == nil || s.book.Source.Native == nil && s.wrote(c.at) { // the features of a game with Go announce themselves
		amount = s.credited(amount)
	}
	direct, shown := s.optional(c.keys["direct"], Truth, "no").truth, s.flag(c.keys["shown"])
	bind := func(m *Machine) {
		target, source := to(m), from(m)
		if target == nil {
			m.let(m.std.target, none)
			return
		}
		var damage Value
		m.workOut(&amount, &damage)
		m.bindDamage(source, target, &damage, pool(m), direct(m))
		if !kind.empty() || m.has(m.std.kind) {
			m.letWord(m.std.kind, lower(kind.value(m)))
		}
	}
	return framed(bind, s.damageSteps(shown, shown && !fixed))
}

// typeField is the field of an entry that, where a game has it, is the type of the damage that the entry deals.
const typeField sheet.Stat = "type"

func (s scope) dealtType(c *clause) text {
	f := s.entryFields[string(typeField)]
	if c.keys["type"] != nil || c.keys["to"] != nil || f == nil || f.Kind != sheet.Word || s.feature != "" || s.native != nil {
		return s.nameText(c.keys["type"])
	}
	return text{format: "%v", blanks: []expr{wordExpr(func(m *Machine) string {
		if e := cmp.Or(m.get(m.std.power).Entry, m.get(m.std.weapon).Entry); e != nil {
			return e.Word(typeField)
		}
		return ""
	})}}
}

func (m *Machine) bindDamage(source, target *state.Combatant, damage *Value, pool sheet.Stat, direct bool) {
	m.letCombatant(m.std.actor, source)
	m.letCombatant(m.std.target, target)
	m.letCombatant(m.std.me, target)
	m.overwrite(m.std.damage, m.frame).setWorked(damage)
	m.letWord(m.std.pool, string(pool))
	m.letNumber(m.std.direct, truthValue(direct))
	if m.telling {
		m.letGroup(m.std.about, target.AsList())
	}
}

// damageSteps are all that follows the roll of damage. If it was rolled earlier, the dealer's features have had their say.
func (s scope) damageSteps(shown, rolledEarlier bool) *step {
	dealing := unlessDirect(s.announce("deal-damage", (*Machine).dealer))
	if rolledEarlier {
		dealing = nil
	}
	return s.damageLanding(sequence(s.declareParts().forgetting(), dealing), func(*Machine) bool { return shown })
}

func (m *Machine) dealer() *state.Combatant { return m.get(m.std.actor).Combatant }

func unlessDirect(moment step) step {
	if moment == nil {
		return nil
	}
	return func(m *Machine) signal {
		if !m.resuming() && m.get(m.std.direct).N != 0 {
			return next
		}
		return moment(m)
	}
}

// damageLanding has the target's features lessen each type of damage, and then the rule lessen if the game has one.
func (s scope) damageLanding(dealing step, shown func(*Machine) bool) *step {
	lessen := s.announce("take-damage", (*Machine).Target)
	if r := s.rules["lessen"]; r != nil {
		lessen = sequence(lessen, framed(nil, &r.body))
	}
	return new(sequence(
		func(m *Machine) signal {
			if m.Target() == nil {
				return stopped
			}
			return next
		},
		dealing,
		s.redirection(),
		s.declareParts().eachPart(sequence(
			plainly(func(m *Machine) { m.letNumber(m.std.absorbed, max(m.get(m.std.damage).N, 0)) }), // all of it, so far
			unlessDirect(lessen),
			func(m *Machine) signal { return m.settleDamage(shown(m)) })),
		framed((*Machine).meterWound, &s.rules["wound"].body),
		s.announce("damaged", (*Machine).Target),
		s.announce("dealt-damage", (*Machine).dealer)))
}

// leastThrough is the share of its damage that a hit is worth to tactics however thick the armor, as dice may fall high.
const leastThrough = 0.1

// settleDamage shows what gets through. An appraisal counts it, and goes no further.
func (m *Machine) settleDamage(shown bool) signal {
	damage, rolled, target := m.get(m.std.damage).N, m.get(m.std.absorbed).N, m.Target()
	if g := m.guess; g != nil {
		harm := max(damage, rolled*leastThrough)
		if target.Side == g.side {
			harm = -harm
		}
		g.harm += harm
		m.touch(target)
		return stopped
	}
	through := float64(max(whole(damage), 0))
	var working *state.Sum
	if m.telling {
		working = m.get(m.std.damage).working()
	}
	m.letNumber(m.std.damage, through)
	m.letNumber(m.std.absorbed, max(rolled-through, 0))
	if !m.telling || !m.playing() {
		return next
	}
	report := state.Roll{Label: "Damage", Sum: working.NotNegative(), Verdict: m.get(m.std.kind).Word}
	if !shown {
		m.Step.Report(nil, report)
	} else if through != rolled {
		report.Label = "takes"
		m.Step.Report(target, report)
	}
	return next
}

func compileHurt(s scope, c *clause) step {
	amount, to, pool := s.formula(c.value, Number), s.recipient(c.keys["to"]), s.pool(c.keys["pool"], true)
	overflow, weighed := s.local("overflow", Number), s.weighsDirectHarm(c.at)
	return plainly(func(m *Machine) {
		n, who, from := m.rollShown(&amount, "Loses"), to(m), pool(m)
		if who == nil {
			return
		}
		m.letNumber(overflow, float64(max(n-m.holding(who, from), 0)))
		if m.playing() {
			m.hurt(who, from, n)
			return
		}
		m.touch(who)
		if weighed && m.guess != nil && from == m.game.program.vital {
			m.countHarm(who, float64(n))
		}
	})
}

// rollShown works a number out, and shows its dice if it has any.
func (m *Machine) rollShown(amount *expr, label string) int {
	if !m.telling {
		return max(whole(amount.number(m)), 0)
	}
	v := m.work(amount)
	if amount.random && m.playing() {
		m.Step.Report(nil, state.Roll{Label: label, Sum: v.working().NotNegative()})
	}
	return max(whole(v.N), 0)
}

func compileHeal(s scope, c *clause) step {
	amount, to, pool := s.formula(c.value, Number), s.recipient(c.keys["to"]), s.pool(c.keys["pool"], false)
	shown := s.flag(c.keys["shown"])
	bind := func(m *Machine) {
		target := to(m)
		m.let(m.std.healing, m.work(&amount))
		m.letWord(m.std.pool, string(pool(m)))
		m.letCombatant(m.std.target, target)
	}
	mend := s.mending(c.keys["pool"])
	return framed(bind, new(sequence(s.announce("heal", (*Machine).Target), acting((*Machine).Target, func(m *Machine, c *state.Combatant) {
		healing := m.get(m.std.healing)
		if m.telling && !shown && hasDice(healing.working()) {
			m.Step.Report(nil, state.Roll{Label: "Healing", Sum: healing.working().NotNegative()})
		}
		if mend == nil {
			m.Step.Heal(c, sheet.Stat(m.get(m.std.pool).Word), max(whole(healing.N), 0))
		}
	}), mend)))
}

func compileSpend(s scope, c *clause) step {
	if absent(c.keys["pool"]) {
		s.wrong("spend needs a pool, as in “pool: stamina”.")
	}
	p := s.cost(c.keys["pool"], c.value, c.keys["hint"])
	return plainly(p.pay)
}

// Deal is for damage that the engine or Go deals: it takes the same steps as deal.
func (g *Game) Deal(s *rules.Step, hit rules.Hit, amount rules.Amount) {
	c := g.begin(s.Fight, s)
	c.bindDamage(hit.Source, hit.Target, &Value{N: float64(amount.Total), Working: amount.Sum}, cmp.Or(hit.Pool, g.program.vital), hit.Direct)
	c.letWord(c.std.kind, string(amount.Type))
	c.play(g.program.damage[hit.Shown])
}
