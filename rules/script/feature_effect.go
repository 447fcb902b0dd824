package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The moments of a feature's own effect, which no other feature hears of.
const (
	ownStart = "start"
	ownEnd   = "end"
)

// keptPrefix begins the names of the variables that an effect keeps.
const keptPrefix = "this."

// readEffectKeys reads what a part of a feature says of the effects that give it.
func (c *compiler) readEffectKeys(f *feature, k keys) {
	f.imposes = append(f.imposes, c.conditionsOf(k["conditions"])...)
	f.tags = append(f.tags, c.tagsOf(k["tags"])...)
	f.stacks = f.stacks || c.flag(k["stacks"])
}

func (c *compiler) conditionsOf(n *gamefile.Node) (conditions []state.Condition) {
	for _, name := range c.texts(n) {
		condition := state.Condition(keyOf(name))
		conditions = append(conditions, condition)
		c.finally(func() {
			if !slices.Contains(c.system.Conditions, condition) {
				c.unknown(n, "condition", name, lists.Words(c.system.Conditions))
			}
		})
	}
	return conditions
}

func (c *compiler) tagsOf(n *gamefile.Node) []string { return lists.Each(c.texts(n), keyOf) }

// removesThis reports whether some steps can end their own effect, so that each of several must have its turn at them.
func removesThis(n *gamefile.Node) bool {
	return n != nil && (slices.ContainsFunc(n.Items, removesThis) || slices.ContainsFunc(n.Pairs, func(p gamefile.Pair) bool {
		return keyOf(p.Key.Text) == "remove" && p.Value != nil && lower(p.Value.Text) == "this" || removesThis(p.Value)
	}))
}

func (c *compiler) readOwnMoment(f *feature, name string, part *gamefile.Node, steps []gamefile.Pair) {
	r := &routine{name: fmt.Sprintf("%s of %s %d", name, f.name, len(f.own[name]))}
	f.own, c.routines[r.name] = lists.WithKey(f.own, name, append(f.own[name], r)), r
	c.later(func() {
		s, _ := c.scope(part).momentScope(name)
		s.feature, s.kind = f.name, keyOf(f.name)
		r.body = s.stepsBeside(featureKeys, steps)
	})
}

// on is what a modifier adds for someone who has its feature: once, or for each effect if those add up.
func (mod *modifier) on(m *Machine, who *state.Combatant) (sum int) {
	f := mod.feature
	e := f.strongestOn(who)
	if f.stacks {
		e = f.effectFrom(who, 0)
	}
	for {
		if f.holders == forBearers {
			f.bindEffect(m, who, e)
		}
		if m.count() && mod.holds(m) {
			sum += whole(mod.by(m))
		}
		if e == nil || !f.stacks {
			return sum
		}
		e = f.effectFrom(who, e.Source+1)
		if e == nil {
			return sum
		}
	}
}

// counted has a part of a feature end an effect that lasts until it is used, once the part's own conditions hold.
func (f *feature) counted(steps []gamefile.Pair, at *gamefile.Node) []gamefile.Pair {
	if f.holders != forBearers {
		return steps
	}
	steps = conditionFirst(steps)
	i := 0
	for i < len(steps) && keyOf(steps[i].Key.Text) == "if" {
		i++
	}
	if i == len(steps) {
		return steps
	}
	return slices.Concat(steps[:i], []gamefile.Pair{{Key: scalar("use-up", at)}}, steps[i:])
}

// strongestOn is the effect of the feature's name that counts.
func (f *feature) strongestOn(c *state.Combatant) *state.Effect {
	for i := range c.Effects {
		if f.givenBy(&c.Effects[i]) && c.Counts(i) {
			return &c.Effects[i]
		}
	}
	return nil
}

// givenBy reports whether an effect gives the feature, by its name or as one of its conditions.
func (f *feature) givenBy(e *state.Effect) bool {
	return strings.EqualFold(e.Name, f.name) && !f.yields() && !f.isNamesake(e) || f.condition != "" && e.Gives(f.condition)
}

// isNamesake reports whether an effect comes from a player's own entry, which only shares its name with the library's.
func (f *feature) isNamesake(e *state.Effect) bool {
	return f.byEffect && (e.Origin == nil || e.Origin.From == "") && strings.EqualFold(e.Entry, f.name)
}

// yields reports whether the feature is an entry's, and leaves its name to an effect.
func (f *feature) yields() bool { return f.owner != nil && f.shadowed }

// bindBearer tells a feature's steps how their bearer has it: by an effect, or else by an entry.
func (f *feature) bindBearer(m *Machine, bearer *state.Combatant) {
	if f.holders == forBearers {
		f.bindEffect(m, bearer, f.strongestOn(bearer))
	}
}

func (f *feature) bindEffect(m *Machine, bearer *state.Combatant, e *state.Effect) {
	if e != nil {
		m.bindEffect(bearer, e)
		return
	}
	m.let(m.std.source, none)
	m.let(m.std.running, none)
	m.let(m.std.entry, Value{Entry: f.entryOn(bearer)})
}

func (m *Machine) bindEffect(bearer *state.Combatant, e *state.Effect) {
	m.noteCombatant(e.Source)
	m.let(m.std.source, Value{Combatant: m.Fight.Combatant(e.Source)})
	m.let(m.std.running, Value{Word: e.Name, N: float64(e.Source), Combatant: bearer})
	m.let(m.std.entry, Value{Entry: e.Origin})
	m.bindKept(e.Kept)
}

// bindKept also hides what another effect has kept, in whose steps these may be.
func (m *Machine) bindKept(kept []state.Variable) {
	for i, end := m.task, len(m.bindings); i < end; i++ {
		if v := m.bindings[i].variable; v.kept {
			m.let(v, none)
		}
	}
	for _, v := range kept {
		for _, id := range v.IDs {
			m.noteCombatant(id)
		}
		saved := Saved{Name: keptPrefix + v.Name, Type: Type(v.Type), N: v.N, Word: v.Word, IDs: v.IDs, Square: v.Square}
		m.let(m.game.program.variable(saved.Name, saved.Type), saved.load(m.Fight))
	}
}

// this is the effect whose steps are running, and its bearer. It is nil if there is none, or it has ended.
func (m *Machine) this() (*state.Combatant, *state.Effect) {
	v := m.get(m.std.running)
	if v.Combatant == nil {
		return nil, nil
	}
	return v.Combatant, m.Fight.Effect(state.EffectKey{Bearer: v.Combatant.ID, Name: v.Word, Source: state.ID(v.N)})
}

// runFor does a handler's steps for one bearer: once, or once for each of its effects in the order of their sources.
func (h *handler) runFor(m *Machine, bearer *state.Combatant) signal {
	if !h.eachEffect && !h.feature.stacks {
		outer, fresh := m.enter()
		if fresh {
			m.let(m.std.me, Value{Combatant: bearer})
			h.feature.bindBearer(m, bearer)
		}
		return m.exit(outer, h.body(m))
	}
	for from := m.position(); ; from++ {
		var e *state.Effect
		if !m.resuming() {
			e = h.feature.effectFrom(bearer, state.ID(from))
			if e == nil && (from > 0 || bearer == nil) {
				return next
			} else if e != nil {
				from = int(e.Source)
			}
		}
		outer, fresh := m.enter()
		if fresh {
			m.let(m.std.me, Value{Combatant: bearer})
			h.feature.bindEffect(m, bearer, e)
		}
		if sig := m.exit(outer, h.body(m)); sig != next && sig != stopped {
			return m.leave(sig, from)
		}
	}
}

// effectFrom is the effect that gives the feature, and has the lowest source from some id on.
func (f *feature) effectFrom(c *state.Combatant, least state.ID) (found *state.Effect) {
	if c == nil {
		return nil
	}
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Source >= least && f.givenBy(e) && (found == nil || e.Source < found.Source) {
			found = e
		}
	}
	return found
}

// ofThis reads this.NAME: what the effect keeps under that name, or else that field of the feature's entry.
func (s scope) ofThis(n *formula.Node, want Type) expr {
	name := lower(n.Text)
	if s.entryFields[name] == nil && name != "name" {
		return s.kept(name, want)
	}
	field := s.ofEntry(s.variable(s.std.entry, "this"), n)
	if !s.known[keptPrefix+name] {
		return field
	}
	kept := s.kept(name, field.typ)
	if kept.typ != field.typ {
		return kept
	}
	either := pick(kept.typ, []expr{field, kept}, func(m *Machine) int { return int(Yes(kept.given(m)).N) })
	either.label, either.assign = kept.label, kept.assign
	either.given = func(m *Machine) bool { return kept.given(m) || field.given(m) }
	return either
}

// gatherKept notes the names that any step of the file keeps, as a formula may be compiled before that step is.
func (c *compiler) gatherKept(n *gamefile.Node) {
	if n == nil {
		return
	}
	for _, item := range n.Items {
		c.gatherKept(item)
	}
	for _, p := range n.Pairs {
		if p.Value != nil && strings.EqualFold(p.Key.Text, "keep") {
			for _, kept := range p.Value.Pairs {
				c.known[keyOf(kept.Key.Text)], c.known[keptPrefix+keyOf(kept.Key.Text)] = true, true
			}
		}
		c.gatherKept(p.Value)
	}
}

func (s scope) kept(name string, want Type) expr {
	declared := s.variables[keptPrefix+name]
	if len(declared) == 0 {
		var expected []string
		for other := range maps.Keys(s.variables) {
			if kept, ok := strings.CutPrefix(other, keptPrefix); ok {
				expected = append(expected, kept)
			}
		}
		s.unknown(s.at, "value that an effect keeps called", name, expected)
		return expr{}
	}
	v := declared[max(slices.IndexFunc(declared, func(v *variable) bool { return v.typ == want }), 0)]
	e := s.variable(v, name)
	e.assign = func(m *Machine, to Value) {
		m.set(v, to)
		m.keepAgain(keep(name, v.typ, to))
	}
	if v.typ == Number || v.typ == Word {
		e.given = func(m *Machine) bool { return m.get(v).N != 0 || m.get(v).Word != "" }
	}
	return e
}

func keep(name string, typ Type, v Value) state.Variable {
	saved := save(name, typ, &v)
	return state.Variable{Name: name, Type: string(typ), N: saved.N, Word: saved.Word, IDs: saved.IDs, Square: saved.Square}
}

func withKept(kept []state.Variable, v state.Variable) []state.Variable {
	return append(lists.Without(kept, func(other state.Variable) bool { return other.Name == v.Name }), v)
}

// keepAgain changes what this effect keeps.
func (m *Machine) keepAgain(v state.Variable) {
	bearer, e := m.this()
	if e == nil || !m.playing() {
		return
	}
	key := e.KeyOn(bearer)
	bearer.Effects = slices.Clone(bearer.Effects)
	e = m.Fight.Effect(key)
	e.Kept = withKept(e.Kept, v)
}

// keeping compiles the values that an effect is to keep. The entry's choice is always one.
func (s scope) keeping(n *gamefile.Node) func(*Machine) []state.Variable {
	var values []func(*Machine) state.Variable
	for _, p := range s.pairs(n) {
		name, want := s.checkName(p.Key), faulty
		if p.Value != nil && isDiceNotation(p.Value.Text) {
			want = Dice
		}
		e := s.formula(p.Value, want)
		switch e.typ {
		case faulty:
			continue
		case Roll:
			e = s.as(e, Number, "")
		case Entry:
			s.in(p.Value).wrong("an effect keeps its own entry, as “entry”, and no other. Keep the fields that it needs.")
		default:
		}
		s.declare(keptPrefix+name, e.typ).kept = true
		value := e.value()
		values = append(values, func(m *Machine) state.Variable { return keep(name, e.typ, value(m)) })
	}
	return func(m *Machine) (kept []state.Variable) {
		kept = m.keptChoice(kept)
		for _, value := range values {
			kept = withKept(kept, value(m))
		}
		return kept
	}
}

func (m *Machine) keptChoice(kept []state.Variable) []state.Variable {
	if !m.has(m.std.choice) {
		return kept
	}
	return withKept(kept, keep("choice", Word, *m.get(m.std.choice)))
}

// Admit gives an effect what its feature says, and lets the bearer's features refuse it, or any condition after its first.
func (g *Game) Admit(s *rules.Step, c *state.Combatant, e *state.Effect) error {
	conditions := slices.Clone(e.Also)
	if e.Imposes != "" {
		conditions = e.Conditions()
	}
	if f := g.program.featureCalled(e.Name); f != nil && !f.yields() && !f.isNamesake(e) {
		e.Name, e.Stacks, e.Tags = f.name, e.Stacks || f.stacks, lists.With(e.Tags, f.tags...)
		conditions = append(conditions, f.imposes...)
	}
	if !g.admits(s, c, e, e.Name) {
		return rules.ErrImmune
	}
	e.Imposes, e.Also = "", nil
	for i := 0; i < len(conditions); i++ { // it grows by those that they bring in turn
		switch condition := conditions[i]; {
		case slices.Contains(conditions[:i], condition):
		case string(condition) != e.Name && !g.admits(s, c, e, string(condition)):
			if i == 0 {
				return rules.ErrImmune
			}
		case i == 0:
			e.Imposes, conditions = condition, append(conditions, g.program.features[string(condition)].imposes...)
		default:
			e.Also, conditions = append(e.Also, condition), append(conditions, g.program.features[string(condition)].imposes...)
		}
	}
	return nil
}

// aboutEffect begins a task in which features hear of an effect, or of one of its conditions.
func (g *Game) aboutEffect(s *rules.Step, bearer *state.Combatant, e *state.Effect, name string) call {
	c := g.begin(s.Fight, s)
	c.unbind(c.task)
	c.let(c.std.subject, Value{Combatant: bearer})
	c.let(c.std.actor, Value{Combatant: s.Combatant(e.Source)})
	c.let(c.std.about, Value{Group: bearer.AsList()})
	c.let(c.std.effect, Value{Word: name})
	c.let(c.std.tags, Value{Word: strings.Join(e.Tags, " ")})
	if e.Origin != nil && e.Origin.Kind != sheet.Weapon {
		c.let(c.std.power, Value{Entry: e.Origin})
	}
	if source := c.get(c.std.actor); source.Combatant != nil && source.Combatant.Secret { // or all that follows would be secret
		source.Combatant = nil
	}
	return c
}

func (g *Game) admits(s *rules.Step, bearer *state.Combatant, e *state.Effect, name string) bool {
	mo := g.program.hooks.takeEffect
	if len(mo.handlers) == 0 {
		return true
	}
	c := g.aboutEffect(s, bearer, e, name)
	c.hurried = true
	sig := c.run(&mo.routine)
	s.Fail(c.end())
	return sig != cancelled
}

// EffectStarted tells the effect's own feature, and then all.
func (g *Game) EffectStarted(s *rules.Step, c *state.Combatant, e *state.Effect) {
	g.tellOfEffect(s, c, e, ownStart, g.program.hooks.effectStart)
}

// EffectEnded is EffectStarted for its end.
func (g *Game) EffectEnded(s *rules.Step, c *state.Combatant, e *state.Effect) {
	g.tellOfEffect(s, c, e, ownEnd, g.program.hooks.effectEnd)
}

func (g *Game) tellOfEffect(s *rules.Step, bearer *state.Combatant, e *state.Effect, own string, mo *moment) {
	g.tellOwn(s, bearer, e, own)
	if len(mo.handlers) > 0 {
		c := g.aboutEffect(s, bearer, e, e.Name)
		c.play(&mo.routine)
	}
}

func (g *Game) tellOwn(s *rules.Step, bearer *state.Combatant, e *state.Effect, own string) {
	f := g.program.featuresByName[e.Name]
	if f == nil || f.isNamesake(e) {
		return
	}
	for _, r := range f.own[own] {
		c := g.aboutEffect(s, bearer, e, e.Name)
		c.let(c.std.me, Value{Combatant: bearer})
		c.bindEffect(bearer, e)
		c.play(r)
	}
}

func effectWords() []word {
	return []word{
		{name: "tagged", form: "tagged(word) or tagged(word, who)", args: 1, most: 2, compile: inFight(compileTagged),
			help: "whether the `effect` that a moment is about has a tag; or whether someone has an effect or a feature with it"},
		{name: "affected", form: "affected(who, name, source)", args: 3, help: "whether someone has an effect of that name from that source",
			compile: inFight(func(s scope, n *formula.Node) expr {
				who, name, by := s.typed(n.Args[0], Combatant).combatant, s.typed(n.Args[1], Word).word, s.typed(n.Args[2], Combatant).combatant
				return truthExpr(func(m *Machine) bool {
					c, source, want := who(m), by(m), name(m)
					return c != nil && source != nil && slices.ContainsFunc(c.Effects, func(e state.Effect) bool {
						return e.Source == source.ID && (strings.EqualFold(e.Name, want) || want != "" && e.Gives(state.Condition(want)))
					})
				})
			})},
		{name: "hanging", form: "hanging(name)", args: 1, help: "how many effects, areas and summons last only `while` my effect of that name does",
			compile: inFight(func(s scope, n *formula.Node) expr {
				me, name := s.self(), s.typed(n.Args[0], Word).word
				return numberExpr("", func(m *Machine) float64 {
					key, ok := keyOfOwn(me(m), name(m))
					if !ok {
						return 0
					}
					return float64(m.Fight.Hanging(key))
				})
			})},
	}
}

// keyOfOwn finds someone's effect of a name, its own before another's.
func keyOfOwn(c *state.Combatant, name string) (key state.EffectKey, found bool) {
	if c == nil {
		return key, false
	}
	for i := range c.Effects {
		if e := &c.Effects[i]; strings.EqualFold(e.Name, name) && (!found || e.Source == c.ID) {
			key, found = e.KeyOn(c), true
		}
	}
	return key, found
}

func compileTagged(s scope, n *formula.Node) expr {
	word := s.typed(n.Args[0], Word)
	tag := func(m *Machine) string { return keyOf(word.word(m)) }
	if word.fixed {
		tag = constantWord(tag(nil)).word
	}
	if len(n.Args) == 1 {
		return truthExpr(func(m *Machine) bool { return slices.Contains(strings.Fields(m.get(m.std.tags).Word), tag(m)) })
	}
	who := s.typed(n.Args[1], Combatant).combatant
	return truthExpr(func(m *Machine) bool { return m.game.Tagged(who(m), tag(m)) })
}

// Restore takes healing that the engine has rolled through the same steps as heal.
func (g *Game) Restore(s *rules.Step, who *state.Combatant, healing int) {
	c := g.begin(s.Fight, s)
	c.let(c.std.me, Value{Combatant: who})
	c.let(c.std.target, Value{Combatant: who})
	c.let(c.std.healing, Value{N: float64(healing)})
	c.play(g.program.restore)
}

func (c *compiler) linkRestore() {
	at := c.file
	heal := []gamefile.Pair{{Key: scalar("heal", at), Value: scalar("restored", at)}, {Key: scalar("shown", at), Value: scalar("yes", at)}}
	s := c.scope(at)
	s.args = map[string]expr{"restored": s.variable(c.std.healing, "")}
	c.restore = &routine{name: "restore", body: sequence(s.stepsOf(heal)...)}
	c.routines[c.restore.name] = c.restore
}
