package script

import (
	"fmt"
	"slices"
	"strings"

	"riposte/rules/gamefile"
	"riposte/rules/lists"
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
	m.letCombatant(m.std.source, nil)
	m.let(m.std.running, none)
	m.letEntry(m.std.entry, f.entryOn(bearer))
}

func (m *Machine) bindEffect(bearer *state.Combatant, e *state.Effect) {
	m.noteCombatant(e.Source)
	m.letCombatant(m.std.source, m.Fight.Combatant(e.Source))
	m.let(m.std.running, Value{Word: e.Name, N: float64(e.Source), Combatant: bearer})
	m.letEntry(m.std.entry, e.Origin)
	m.bindKept(e.Kept)
}

// bindKept also hides what another effect has kept, in whose steps these may be.
func (m *Machine) bindKept(kept []state.Variable) {
	for i, end := m.task, m.top; i < end; i++ {
		if v := m.game.program.bySlot[m.bindings[i].slot]; v.kept {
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
			m.letCombatant(m.std.me, bearer)
			h.feature.bindBearer(m, bearer)
		}
		return m.exit(outer, m.counted(h.body))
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
			m.letCombatant(m.std.me, bearer)
			h.feature.bindEffect(m, bearer, e)
		}
		if sig := m.exit(outer, m.counted(h.body)); sig != next && sig != stopped {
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
