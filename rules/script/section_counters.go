package script

import (
	"slices"
	"sort"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/state"
)

// A counter is something that a game keeps for each combatant, for one fight, and that is on no sheet.
type counter struct {
	name   string
	typ    Type
	shared bool   // there is one for the whole fight
	reset  string // the moment at which it is emptied, if any
}

// A Count is a counter that is set.
type Count struct {
	Who state.ID `json:"who,omitempty"`
	Saved
}

// The moments at which a counter can be emptied.
const (
	never        = "never"
	atRoundStart = "round-start"
	atTurnStart  = "turn-start"
	atEveryTurn  = "every-turn"
)

func (c *compiler) readCounters(n *gamefile.Node) {
	kinds := map[string]Type{"number": Number, "0": Number, "flag": Truth, "word": Word, "combatant": Combatant, "group": Group, "entry": Entry, "square": Square}
	for _, p := range c.named(n) {
		k := keys{"kind": p.Value}
		if p.Value.Kind == gamefile.Map {
			k = c.keys(p.Value, "kind", "shared", "reset", "help")
		}
		name := c.checkName(p.Key)
		if c.fields[name] != nil {
			c.fault(p.Key, "%s is a stat already. Give the counter another name.", name)
		}
		c.known[name] = true
		c.counters[name] = &counter{name: name, shared: c.flag(k["shared"]),
			typ:   kinds[c.choice(k["kind"], "kind of counter", "number", "0", "flag", "word", "combatant", "group", "entry", "square")],
			reset: c.choice(k["reset"], "value of reset", never, atRoundStart, atTurnStart, atEveryTurn)}
		if ct := c.counters[name]; ct.reset != never {
			c.turns.emptied = append(c.turns.emptied, ct)
		}
	}
}

func (s scope) counter(ct *counter, written string) expr {
	if !s.needsFight(written) {
		return expr{}
	}
	me := s.self()
	owner := func(m *Machine) (state.ID, bool) {
		if ct.shared {
			return 0, true
		}
		if c := me(m); c != nil {
			return c.ID, true
		}
		return 0, false
	}
	find := func(m *Machine) int {
		if id, ok := owner(m); ok {
			return m.game.findCount(id, ct.name)
		}
		return -1
	}
	e := computed(ct.typ, func(m *Machine) Value {
		if i := find(m); i >= 0 {
			return m.game.Counts[i].load(m.Fight)
		}
		return none
	})
	switch ct.typ { // the usual kinds need nothing looked up
	case Number:
		e.number = func(m *Machine) float64 { return m.game.countAt(find(m)).N }
	case Truth:
		e.truth = func(m *Machine) bool { return m.game.countAt(find(m)).N != 0 }
	case Word:
		e.word = func(m *Machine) string { return m.game.countAt(find(m)).Word }
	case Combatant:
		e.combatant = func(m *Machine) *state.Combatant {
			if ids := m.game.countAt(find(m)).IDs; len(ids) > 0 {
				return m.Fight.Combatant(ids[0])
			}
			return nil
		}
	}
	e.label = written
	if e.given == nil {
		e.given = func(m *Machine) bool { return find(m) >= 0 }
	}
	e.assign = func(m *Machine, to Value) {
		if id, ok := owner(m); ok && m.playing() {
			m.game.setCount(id, ct.name, ct.typ, to)
		}
	}
	return s.watched(e)
}

var noCount Count

func (g *Game) countAt(i int) *Count {
	if i < 0 {
		return &noCount
	}
	return &g.Counts[i]
}

func (g *Game) findCount(who state.ID, name string) int {
	for i := g.firstCount(who); i < len(g.Counts) && g.Counts[i].Who == who; i++ {
		if g.Counts[i].Name == name {
			return i
		}
	}
	return -1
}

// firstCount is where someone's counts begin, or would. All are kept in the order of their owners.
func (g *Game) firstCount(who state.ID) int {
	return sort.Search(len(g.Counts), func(i int) bool { return g.Counts[i].Who >= who })
}

// setCount keeps no counter that is empty.
func (g *Game) setCount(who state.ID, name string, typ Type, v Value) {
	if typ == Number {
		v.N = float64(whole(v.N))
	}
	v.Working = nil
	i, count := g.findCount(who, name), Count{who, save(name, typ, &v)}
	empty := v.N == 0 && v.Word == "" && count.IDs == nil && v.Entry == nil && v.Square.IsZero()
	switch {
	case i >= 0 && empty:
		g.Counts = slices.Delete(g.Counts, i, i+1)
	case i >= 0:
		g.Counts[i] = count
	case !empty:
		g.Counts = slices.Insert(g.Counts, g.firstCount(who), count)
	}
}

// Counter reads one of the file's counters from Go.
func (g *Game) Counter(f *rules.Fight, who state.ID, name string) Value {
	if i := g.findCount(who, name); i >= 0 {
		return g.Counts[i].load(f)
	}
	return none
}

// SetCounter sets one. It must be declared.
func (g *Game) SetCounter(who state.ID, name string, v Value) {
	g.setCount(who, name, g.program.counters[name].typ, v)
}

// resetCounts empties the counters that a moment does: one combatant's, or with nobody everyone's.
func (g *Game) resetCounts(moment string, who *state.Combatant) {
	for _, ct := range g.program.turns.emptied {
		if ct.reset != moment {
			continue
		}
		for i := len(g.Counts) - 1; i >= 0; i-- {
			if count := &g.Counts[i]; (who == nil || count.Who == who.ID) && count.Name == ct.name {
				g.Counts = slices.Delete(g.Counts, i, i+1)
			}
		}
	}
}
