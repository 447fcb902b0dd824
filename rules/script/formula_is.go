package script

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A quality is a word that may follow "is".
type quality[T any] struct {
	name, help string
	holds      func(me *state.Combatant, it T) bool
}

var combatantQualities = []quality[*state.Combatant]{
	{"down", "has fallen", func(_, c *state.Combatant) bool { return c.Down }},
	{"standing", "is neither down nor an object", func(_, c *state.Combatant) bool { return c.Able() }},
	{"targetable", "stands, or is down but alive", func(_, c *state.Combatant) bool { return c.Targetable() }},
	{"stunned", "loses its turns", func(_, c *state.Combatant) bool { return c.LosesTurns() }},
	{"hero", "is a player character", func(_, c *state.Combatant) bool { return c.Hero }},
	{"foe", "is no player character", func(_, c *state.Combatant) bool { return !c.Hero }},
	{"secret", "is not known to the players", func(_, c *state.Combatant) bool { return c.Secret }},
	{"on-the-map", "stands on a square", func(_, c *state.Combatant) bool { return !c.At.IsZero() }},
	{"summoned", "was called in by someone", func(_, c *state.Combatant) bool { return c.Summoned.By != 0 }},
	{"me", "is me", same},
	{"ally", "is on my side, or is me", func(me, c *state.Combatant) bool { return me != nil && me.Side == c.Side }},
	{"enemy", "is on another side", func(me, c *state.Combatant) bool { return me != nil && me.Side != c.Side }},
}

var entryQualities = []quality[*sheet.Entry]{
	{"unarmed", "stands for having no weapon", func(_ *state.Combatant, e *sheet.Entry) bool { return e.Unarmed() }},
	{"ranged", "has a range", func(_ *state.Combatant, e *sheet.Entry) bool { return e.Has(sheet.Range) }},
	{"melee", "has no range", func(_ *state.Combatant, e *sheet.Entry) bool { return !e.Has(sheet.Range) }},
	{"harmful", "wounds, stuns, is saved against or only lowers stats", func(_ *state.Combatant, e *sheet.Entry) bool { return e.Harmful() }},
	{"helpful", "heals, cures or raises a stat", func(_ *state.Combatant, e *sheet.Entry) bool { return e.Helpful() }},
	{"friendly", "helps and does no harm, so it is no attack on anyone", func(_ *state.Combatant, e *sheet.Entry) bool { return e.Helpful() && rules.Helps(*e) }},
	{"lasting", "leaves an effect", func(_ *state.Combatant, e *sheet.Entry) bool {
		return e.LeavesEffect() || e.Is(sheet.Scripted) && (e.Kind == sheet.Weapon || e.Lasting())
	}},
	{"healing", "gives health back", func(_ *state.Combatant, e *sheet.Entry) bool { return e.Healing() }},
	{"modifying", "changes a stat", func(_ *state.Combatant, e *sheet.Entry) bool { return len(e.Mods) > 0 }},
	{"area", "is a burst, a cone or a line", func(_ *state.Combatant, e *sheet.Entry) bool { return e.IsArea() }},
}

func (s scope) is(of expr, n *formula.Node) expr {
	word := s.compile(n, Word)
	switch {
	case of.typ == faulty:
		return of
	case of.typ == Word:
		return s.sameWord(of, word)
	case of.typ == Roll && word.fixed:
		return s.isOutcome(of, word.word(nil))
	case of.typ == Combatant && n.Kind == formula.Literal:
		return s.combatantIs(of, n.Text)
	case of.typ == Combatant:
		return bears(of.combatant, word.word)
	case of.typ == Entry && n.Kind == formula.Literal:
		return s.entryIs(of, n.Text)
	case of.typ == Entry:
		entry, name := of.entry, word.word
		return truthExpr(func(m *Machine) bool { return strings.EqualFold(nameOf(entry(m)), name(m)) })
	}
	return s.wrong("“is” follows a combatant, an entry, a roll or a word, and not %s. Compare numbers with =.", article(of.typ))
}

func (s scope) isOutcome(roll expr, words string) expr {
	words = lower(words)
	s.finally(func() {
		if !slices.ContainsFunc(s.outcomes, func(outcome string) bool { return countsAs(outcome, words) }) {
			s.unknown(s.at, "outcome", words, slices.Clone(s.outcomes))
		}
	})
	outcome := roll.word
	return truthExpr(func(m *Machine) bool {
		name := outcome(m)
		return name == words || len(name) > len(words) && countsAs(name, words)
	})
}

// countsAs reports whether an outcome holds some words, as "critical hit" does "hit". "not resisted" is not "resisted".
func countsAs(outcome, words string) bool {
	before, after, found := strings.Cut(outcome, words)
	if !found || after != "" && after[0] != ' ' {
		return false
	}
	return before == "" || strings.HasSuffix(before, " ") && !strings.HasSuffix(before, "not ") && !strings.HasSuffix(before, "no ")
}

func bears(who func(*Machine) *state.Combatant, name func(*Machine) string) expr {
	return truthExpr(func(m *Machine) bool {
		c := who(m)
		return c != nil && m.Fight.HasEffect(c, name(m))
	})
}

func withoutArticle(written string) string {
	return keyOf(strings.TrimPrefix(strings.TrimPrefix(lower(written), "an "), "a "))
}

func (s scope) combatantIs(of expr, written string) expr {
	who, held, mine := of.combatant, of.held, s.selfVariable()
	name := withoutArticle(written)
	tag, f, me := s.fields[name], s.features[name], s.self()
	switch {
	case f != nil && f.condition != "" && f.holders == forBearers:
		return truthExpr(func(m *Machine) bool {
			c := m.combatantIn(held, who)
			return c != nil && c.Is(f.condition)
		})
	case f != nil:
		return truthExpr(func(m *Machine) bool { return f.borneBy(m.combatantIn(held, who)) })
	case tag != nil && tag.Max == 1:
		return truthExpr(func(m *Machine) bool { return m.statOf(who(m), tag).N == 1 })
	case name == "nobody":
		return truthExpr(func(m *Machine) bool { return who(m) == nil })
	}
	expected := []string{"nobody"}
	for _, q := range combatantQualities {
		if q.name == name {
			return truthExpr(func(m *Machine) bool {
				c := m.combatantIn(held, who)
				return c != nil && q.holds(m.combatantIn(mine, me), c)
			})
		}
		expected = append(expected, q.name)
	}
	for name, f := range s.fields {
		if f.Max == 1 {
			expected = append(expected, name)
		}
	}
	s.unknown(s.at, "condition, tag or feature", written, slices.AppendSeq(expected, maps.Keys(s.features)))
	return expr{}
}

func (s scope) entryIs(of expr, written string) expr {
	entry, held := of.entry, of.held
	name := withoutArticle(written)
	holds := func(test func(*state.Combatant, *sheet.Entry) bool) expr {
		return truthExpr(func(m *Machine) bool {
			e := m.entryIn(held, entry)
			return e != nil && test(nil, e)
		})
	}
	var expected []string
	for _, kind := range slices.Concat(s.entryKinds(), sheet.EntryKinds) {
		if string(kind) == name {
			return holds(func(_ *state.Combatant, e *sheet.Entry) bool { return e.Kind == kind })
		}
		expected = append(expected, string(kind))
	}
	tag := s.entryFields[name]
	isTag := tag != nil && tag.Max == 1
	for _, q := range entryQualities {
		if q.name == name && isTag { // a field shares its name, and either will do
			return holds(func(_ *state.Combatant, e *sheet.Entry) bool { return q.holds(nil, e) || e.Int(tag.Name) == 1 })
		} else if q.name == name {
			return holds(q.holds)
		}
		expected = append(expected, q.name)
	}
	if isTag {
		return holds(func(_ *state.Combatant, e *sheet.Entry) bool { return e.Int(tag.Name) == 1 })
	}
	s.unknown(s.at, "kind or quality of an entry", written, expected)
	return expr{}
}

// has asks after a field that may be absent, or after an entry, a feature or an effect.
func (s scope) has(of expr, n *formula.Node) expr {
	name := keyOf(n.Text)
	member := &formula.Node{Kind: formula.Member, Text: name}
	switch {
	case of.typ == faulty:
		return of
	case of.typ == Entry && n.Kind == formula.Literal:
		return s.givenOf(s.ofEntry(of, member), n.Text)
	case of.typ != Combatant:
		return s.wrong("“has” follows a combatant or an entry, and not %s.", article(of.typ))
	case n.Kind != formula.Literal:
		return carries(of.combatant, s.compile(n, Word).word)
	case s.fields[name] != nil || s.counters[name] != nil:
		return s.givenOf(s.own(&of, member, faulty), n.Text)
	}
	return s.combatantIs(of, n.Text)
}

func (s scope) givenOf(e expr, source string) expr {
	switch {
	case e.typ == faulty:
		return e
	case e.given == nil:
		return s.wrong("“%s” is always there, so there is no need to ask.", source)
	}
	return truthExpr(e.given)
}

func carries(who func(*Machine) *state.Combatant, name func(*Machine) string) expr {
	return truthExpr(func(m *Machine) bool {
		c, want := who(m), name(m)
		return c != nil && (m.Fight.HasEffect(c, want) || slices.ContainsFunc(c.Entries, func(e sheet.Entry) bool { return strings.EqualFold(e.Name, want) }))
	})
}
