package script

import (
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A statRef is someone's stat, for what needs more of it than its value.
type statRef struct {
	field *sheet.Field
	owner func(*Machine) *state.Combatant // nil on a sheet
	read  func(*Machine) sheet.Value
}

func typeOfField(f *sheet.Field) Type {
	switch f.Kind {
	case sheet.Dice:
		return Dice
	case sheet.Word:
		return Word
	}
	return Number
}

func fieldExpr(f *sheet.Field, label string, read func(*Machine) sheet.Value) expr {
	switch typeOfField(f) {
	case Dice:
		return diceExpr(func(m *Machine) *DiceRoll { return m.dice(read(m).Word) })
	case Word:
		e := wordExpr(func(m *Machine) string { return read(m).Word })
		e.choices = f.Choices
		return e
	}
	return numberExpr(label, func(m *Machine) float64 { return float64(read(m).N) })
}

// stat reads a field of me, with its effects and gear.
func (s scope) stat(f *sheet.Field, label string) expr {
	s.reads.fight = true
	if s.sheet {
		s.reads.stats = append(s.reads.stats, f)
	}
	ref := &statRef{field: f, read: func(m *Machine) sheet.Value { return m.read(f.Name) }}
	if !s.sheet {
		owner := s.self()
		ref.owner, ref.read = owner, func(m *Machine) sheet.Value { return m.statOf(owner(m), f) }
	}
	e := fieldExpr(f, label, ref.read)
	e.stat, e.named = ref, func(m *Machine) string { return ref.read(m).Word }
	if !s.sheet && e.typ == Number {
		owner, held := ref.owner, s.selfVariable()
		e.number = func(m *Machine) float64 {
			c := m.combatantIn(held, owner)
			if c != nil {
				if v := c.Built.Steady(f); v != nil {
					return float64(v.N)
				}
			}
			return m.numberOf(c, f)
		}
	}
	if !s.sheet {
		e.given = func(m *Machine) bool {
			c := ref.owner(m)
			return c != nil && (!f.Optional || c.Holds(f) || m.givenByFeature(c, f))
		}
		e.assign = ref.assign
		if !f.IsPool() {
			e.tally = &tally{string(f.Name), ref.owner}
		}
	}
	return e
}

// givenByFeature reports whether a feature adds to a number. Reading it first is the quick way to know that none does.
func (m *Machine) givenByFeature(c *state.Combatant, f *sheet.Field) bool {
	return f.Kind == sheet.Number && m.numberOf(c, f) != 0 && m.game.Modifier(m.Fight, c, f.Name) != 0
}

func (m *Machine) numberOf(c *state.Combatant, f *sheet.Field) float64 {
	if c == nil {
		return 0
	}
	if v := c.Build().Steady(f); v != nil {
		return float64(v.N)
	}
	return float64(m.movingStat(c, f).N)
}

func (m *Machine) statOf(c *state.Combatant, f *sheet.Field) sheet.Value {
	if c == nil {
		return sheet.Value{}
	}
	if v := c.Build().Steady(f); v != nil {
		return *v
	}
	return m.movingStat(c, f)
}

// movingStat reads one that is not known to follow from a Build alone.
func (m *Machine) movingStat(c *state.Combatant, f *sheet.Field) sheet.Value {
	if f.IsPool() && c.OwnedByGM() {
		m.concealed = true
	}
	if m.trail == nil && c.Cached() && c.Build().Bare(f) {
		return c.Pool(f.Name)
	}
	t := m.trail // the stat is noted as a whole
	m.trail = nil
	v := m.Fight.StatOf(c, f)
	m.trail = t
	if t != nil && c.Build().Steady(f) == nil {
		m.noteStat(c, f)
	}
	return v
}

// assign changes a stat for the rest of the fight. A pool moves as by a wound or healing.
func (ref *statRef) assign(m *Machine, to Value) {
	c, f := ref.owner(m), ref.field
	if c == nil || !m.playing() {
		return
	}
	switch by := whole(to.N) - c.Stats[f.Name].N; {
	case typeOfField(f) != Number:
		c.Set(f.Name, sheet.Value{Word: to.Word})
	case !f.IsPool():
		c.Set(f.Name, sheet.Value{N: f.Clamp(whole(to.N))})
	case by < 0:
		m.hurt(c, f.Name, -by)
	case by > 0:
		m.Step.Heal(c, f.Name, by)
	}
}

// ofStat reads a pool's maximum, or a number without its effects and gear.
func (s scope) ofStat(of expr, name string) expr {
	ref := of.stat
	switch {
	case name == "max" && ref.field.IsPool() && ref.read != nil:
		e := numberExpr(of.label, func(m *Machine) float64 { return float64(ref.read(m).Max) })
		if ref.owner != nil {
			e.assign = ref.assignMax
		}
		return e
	case name == "base" && ref.owner != nil:
		return numberExpr(of.label, func(m *Machine) float64 {
			c := ref.owner(m)
			if c == nil {
				return 0
			}
			if m.noting() && (ref.field.IsPool() || ref.field.Derive != nil) {
				m.noteOf(ref, c, func(m *Machine, c *state.Combatant) reading { return reading(m.baseOf(c, ref.field)) })
			}
			return float64(m.baseOf(c, ref.field))
		})
	}
	return s.wrong("%s has no “.%s”. A pool has .max, and in a fight any number has .base.", ref.field.Name, name)
}

func (ref *statRef) assignMax(m *Machine, to Value) {
	c, pool := ref.owner(m), ref.field.Name
	if c == nil || !m.playing() {
		return
	}
	most := max(whole(to.N), 1)
	c.Set(pool, sheet.Value{N: min(c.Stats[pool].N, most), Max: most})
}

// fieldCalled finds a stat by a word that is known only in play.
func (m *Machine) fieldCalled(word string) *sheet.Field {
	f := m.game.program.fieldIndex.Get(word)
	if f == nil {
		f = m.game.program.fields[keyOf(word)]
	}
	if f == nil {
		m.Fail(rules.Refuse("The game's rules ask for the stat %s, which it does not have. Its file needs mending.", markdown.Quote(word)))
	}
	return f
}
