package script

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file lets features change a power for one use.

// prepareMoment comes before a power is aimed, checked or paid for, and so may come many times for one use.
const prepareMoment = "prepare"

func alterSteps() []stepKind {
	return []stepKind{
		{name: "alter", form: "alter: {field: formula}", pure: true, compile: compileAlter,
			help: "changes fields of the `power` for this use; at `prepare`, that is before it is aimed and paid for"},
		{name: "spend-use", form: "spend-use: entry", compile: compileSpendUse, help: "counts a use of one of my entries, or refuses the command"},
	}
}

func alterWords() []word {
	return []word{
		{name: "own-entry", form: "own-entry(name)", args: 1, help: "my entry of that name, or nothing", compile: inFight(compileOwnEntry)},
		{name: "for-user-alone", form: "for-user-alone(entry)", args: 1, help: "whether the library gives it `target: me`",
			compile: inFight(func(s scope, n *formula.Node) expr {
				entry := s.typed(n.Args[0], Entry).entry
				return truthExpr(func(m *Machine) bool {
					e := entry(m)
					return e != nil && e.Is(sheet.OnSelf)
				})
			})},
		{name: "foremost", form: "foremost(group, number)", args: 2, help: "so many of its first members",
			compile: inFight(func(s scope, n *formula.Node) expr {
				group, count := s.typed(n.Args[0], Group).group, s.typed(n.Args[1], Number).number
				return groupExpr(func(m *Machine) []*state.Combatant {
					all := group(m)
					return slices.Clip(all[:min(max(whole(count(m)), 0), len(all))])
				})
			})},
	}
}

func compileOwnEntry(s scope, n *formula.Node) expr {
	me, name := s.self(), s.typed(n.Args[0], Word).word
	return entryExpr(func(m *Machine) *sheet.Entry {
		c := me(m)
		if c == nil {
			return nil
		}
		if e, ok := c.Entry(name(m)); ok {
			return &e
		}
		return nil
	})
}

func compileAlter(s scope, c *clause) step {
	values := map[sheet.Stat]func(*Machine, sheet.Stats) sheet.Stats{}
	for _, p := range s.pairs(c.value) {
		f := s.entryFields[keyOf(p.Key.Text)]
		if f == nil {
			s.unknown(p.Key, "field of an entry", p.Key.Text, slices.Collect(maps.Keys(s.entryFields)))
			continue
		}
		if f.Kind == sheet.Word {
			s.in(p.Key).wrong("alter changes a number, or puts one in place of dice, and %s is a word.", f.Name)
			continue
		}
		number := s.formula(p.Value, Number).number
		values[f.Name] = func(m *Machine, stats sheet.Stats) sheet.Stats {
			n := whole(number(m))
			switch {
			case f.Kind == sheet.Dice:
				return stats.With(f.Name, sheet.Value{Word: strconv.Itoa(n)})
			case n == 0 && f.Clamp(n) > 0: // a burst of 0 is no burst
				return stats.Without(f.Name)
			}
			return stats.With(f.Name, sheet.Value{N: f.Clamp(n)})
		}
	}
	order := slices.Sorted(maps.Keys(values))
	return plainly(func(m *Machine) {
		power := m.get(m.std.power).Entry
		if power == nil {
			return
		}
		altered := *power
		for _, stat := range order {
			altered.Stats = values[stat](m, altered.Stats)
		}
		m.set(m.std.power, Value{Entry: &altered})
	})
}

func compileSpendUse(s scope, c *clause) step {
	entry := s.formula(c.value, Entry).entry
	return acting((*Machine).Me, func(m *Machine, me *state.Combatant) {
		if own, ok := me.Entry(nameOf(entry(m))); ok {
			m.Fail(m.Step.SpendUse(me, own))
		}
	})
}

// Prepare gives a deed's power as its user's features leave it.
func (g *Game) Prepare(f *rules.Fight, d rules.Deed, e sheet.Entry) (sheet.Entry, error) {
	mo := g.program.hooks.prepare
	if g.unheard(f, mo, d.Actor) {
		return e, nil
	}
	a := g.program.action(d.Verb)
	if a == nil {
		return e, nil
	}
	c := g.begin(f, nil)
	c.letCombatant(c.std.subject, d.Actor)
	a.bindActor(c.Machine, d.Actor, d.Targets)
	c.letEntry(c.std.power, new(e))
	a.bindOptions(c.Machine, d.Args)
	if c.has(c.std.choice) { // as it is spelled
		a.choose(c.Machine)
	}
	mo.fireFor(c.Machine, d.Actor)
	prepared := *cmp.Or(c.get(c.std.power).Entry, &e)
	return prepared, c.end()
}

// prepared points at someone's own entry, unless a feature may have altered it.
func (m *Machine) prepared(c *state.Combatant, e *sheet.Entry) *sheet.Entry {
	if m.game.unheard(m.Fight, m.game.program.hooks.prepare, c) {
		return m.entryOf(c, e.Name)
	}
	return new(*e)
}

// fireFor runs a moment that cannot pause.
func (mo *moment) fireFor(m *Machine, subject *state.Combatant) {
	for i := mo.nextHandler(m, subject, 0); i < len(mo.handlers) && m.err == nil; i = mo.nextHandler(m, subject, i+1) {
		mo.handlers[i].run(m, subject)
	}
}

// chooseRiders moves to add: those of the words of choice: that name my riders on a power. The entry's own choices come first.
func (a *action) chooseRiders(m *Machine) {
	typed, me := m.get(m.std.choice).Word, m.Me()
	if typed == "" || a.means != byPower || a.riders == nil || me == nil {
		return
	}
	own := a.ridersOf(me)
	ready := m.game.program.ready(a.entryInUse(m))
	var left, added []string
	for part := range strings.SplitSeq(typed, ",") {
		o, err := names.Pick("rider", part, own, func(o *offer) string { return o.feature.name })
		if err != nil || ready != nil && names.Matches(part, ready.choices, strings.Clone) != nil {
			left = append(left, part)
			continue
		}
		added = append(added, o.feature.name)
	}
	if added != nil {
		m.letWord(m.std.choice, strings.TrimSpace(strings.Join(left, ",")))
		m.letWord(m.std.added, strings.Join(append(added, m.get(m.std.added).Word), ","))
	}
}
