package script

import (
	"riposte/rules/gamefile"
	"riposte/rules/state"
)

// A counter is something that a game keeps for each combatant, for one fight, and that is on no sheet.
type counter struct {
	name   string
	typ    Type
	slot   int
	shared bool // there is one for the whole fight
	reset  reset

	hasPublic bool // the table may know it as another value
}

// A reset is when a counter is emptied.
type reset uint8

const (
	notReset reset = iota
	withRound
	withOwnTurn
	withAnyTurn
)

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
		ct := c.declareCounter(name, kinds[c.choice(k["kind"], "kind of counter", "number", "0", "flag", "word", "combatant", "group", "entry", "square")])
		ct.shared, c.counters[name] = c.flag(k["shared"]), ct
		ct.reset = map[string]reset{never: notReset, atRoundStart: withRound, atTurnStart: withOwnTurn, atEveryTurn: withAnyTurn}[c.choice(k["reset"], "value of reset", never, atRoundStart, atTurnStart, atEveryTurn)]
		ct.hasPublic = (ct.typ == Number || ct.typ == Truth || ct.typ == Word) && !c.downReads(name)
		if ct.shared && ct.reset == withOwnTurn { // it is everyone's own
			ct.reset = withAnyTurn
		}
		if ct.reset == withOwnTurn || ct.reset == withAnyTurn {
			c.resetByTurns |= ct.bit()
		}
	}
}

// declareCounter finds or makes a counter. Those of the machine's own have names that no formula can read.
func (c *compiler) declareCounter(name string, typ Type) *counter {
	ct := c.counterIndex.Get(name)
	if ct == nil {
		ct = &counter{name: name, typ: typ, slot: c.counterIndex.Len()}
		c.counterIndex.Add(name, ct)
	}
	return ct
}

func (s scope) counter(ct *counter, written string) expr {
	if !s.needsFight(written) {
		return expr{}
	}
	me, held := s.self(), s.selfVariable()
	owner := func(m *Machine) state.ID {
		if ct.shared {
			return 0
		}
		if c := m.combatantIn(held, me); c != nil {
			return c.ID
		}
		return nobodysID
	}
	find := func(m *Machine) *count {
		if m.trail != nil {
			m.noteCounter(owner(m), ct)
		} else if m.game.Counts.seen&ct.bit() == 0 && held != nil && m.latest[held.slot] != nil { // or a probe must learn what it lacks
			return &noCount
		}
		return m.game.Counts.find(owner(m), ct)
	}
	e := computed(ct.typ, func(m *Machine) Value { return find(m).value(m.Fight) })
	switch ct.typ { // the usual kinds need nothing looked up
	case Number:
		e.number = func(m *Machine) float64 { return find(m).n }
	case Truth:
		e.truth = func(m *Machine) bool { return find(m).n != 0 }
	case Word:
		e.word = func(m *Machine) string { return find(m).word }
	case Combatant:
		e.combatant = func(m *Machine) *state.Combatant { return find(m).combatant(m.Fight) }
	}
	e.label = written
	if !ct.shared {
		e.tally = &tally{ct.name, me}
	}
	if ct.hasPublic {
		e.counter = &counterRef{ct, owner}
	}
	if e.given == nil {
		e.given = func(m *Machine) bool { return !find(m).empty() }
	}
	e.assign = func(m *Machine, to Value) {
		if id := owner(m); id != nobodysID && m.playing() {
			m.game.Counts.set(id, ct, &to)
		}
	}
	if ct.typ == Number || ct.typ == Truth || ct.typ == Word { // which name nobody
		return e
	}
	return s.watched(e)
}

// noteCounter has an appraisal depend on a counter.
func (m *Machine) noteCounter(owner state.ID, ct *counter) {
	if m.noting() {
		m.trail.add(m.memory.probe(probeKey{ct, reading(owner)}, probe{plain: true, ask: func(m *Machine) reading {
			c := m.game.Counts.find(owner, ct)
			return readNumber(c.n) + readWord(c.word)
		}}))
	}
}

const nobodysID state.ID = -1
