package script

import (
	"encoding/json"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// counts are the counters of a fight that are not empty.
type counts struct {
	program *program
	keys    []countKey // in order
	values  []count    // one for each key
	seen    uint64     // has the bit of each counter that anyone has, and maybe more
}

// A countKey sorts by owner, and then by counter. A shared counter's owner is 0.
type countKey uint64

func keyFor(who state.ID, ct *counter) countKey { return countKey(who)<<24 | countKey(ct.slot) }

func (k countKey) owner() state.ID { return state.ID(k >> 24) }

type count struct {
	of   *counter
	n    float64 // also a combatant's id
	word string
	rest *Saved // of a group, an entry or a square; never written to

	public *publicCount // nil unless that differs; never written to
}

func (c *count) empty() bool { return c.n == 0 && c.word == "" && c.rest == nil }

// noCount is never written to.
var noCount count

// search is by halves only in a crowd, as a short list is quicker to go through.
func (cs *counts) search(key countKey) (i int, found bool) {
	const short = 32
	if len(cs.keys) > short {
		return slices.BinarySearch(cs.keys, key)
	}
	for i, k := range cs.keys {
		if k >= key {
			return i, k == key
		}
	}
	return len(cs.keys), false
}

func (ct *counter) bit() uint64 { return 1 << (uint(ct.slot) % 64) }

func (cs *counts) find(who state.ID, ct *counter) *count {
	if cs.seen&ct.bit() == 0 {
		return &noCount
	}
	return cs.lookUp(who, ct)
}

func (cs *counts) lookUp(who state.ID, ct *counter) *count {
	if i, found := cs.search(keyFor(who, ct)); found {
		return &cs.values[i]
	}
	return &noCount
}

func (cs *counts) set(who state.ID, ct *counter, v *Value) {
	c := count{of: ct}
	switch ct.typ {
	case Number, Truth:
		c.n = float64(whole(v.N))
	case Word:
		c.word = v.Word
	case Combatant:
		if v.Combatant != nil {
			c.n = float64(v.Combatant.ID)
		}
	default:
		if saved := save(ct.name, ct.typ, v); saved.IDs != nil || saved.Entry != nil || !saved.Square.IsZero() {
			c.rest = new(saved)
		}
	}
	cs.put(who, c)
}

func (cs *counts) put(who state.ID, c count) {
	key, empty := keyFor(who, c.of), c.empty() && c.public == nil
	switch i, found := cs.search(key); {
	case found && empty:
		cs.keys, cs.values = slices.Delete(cs.keys, i, i+1), slices.Delete(cs.values, i, i+1)
	case found:
		cs.values[i] = c
	case !empty:
		const room = 12
		cs.seen |= c.of.bit()
		if cs.keys == nil {
			cs.keys, cs.values = make([]countKey, 0, room), make([]count, 0, room)
		}
		cs.keys, cs.values = slices.Insert(cs.keys, i, key), slices.Insert(cs.values, i, c)
	}
}

// drop empties those that match.
func (cs *counts) drop(match func(owner state.ID, ct *counter) bool) {
	kept := 0
	cs.seen = 0
	for i, key := range cs.keys {
		if match(key.owner(), cs.values[i].of) {
			continue
		}
		if kept < i {
			cs.keys[kept], cs.values[kept] = key, cs.values[i]
		}
		cs.seen |= cs.values[kept].of.bit()
		kept++
	}
	cs.keys, cs.values = cs.keys[:kept], cs.values[:kept]
}

func (cs *counts) clone() counts {
	if len(cs.keys) == 0 {
		return counts{program: cs.program}
	}
	return counts{cs.program, slices.Clone(cs.keys), slices.Clone(cs.values), cs.seen}
}

func (c *count) combatant(f *rules.Fight) *state.Combatant {
	if c.n == 0 {
		return nil
	}
	return f.Combatant(state.ID(c.n))
}

func (c *count) value(f *rules.Fight) Value {
	switch {
	case c.rest != nil:
		return c.rest.load(f)
	case c.of != nil && c.of.typ == Combatant:
		return Value{Combatant: c.combatant(f)}
	}
	return Value{N: c.n, Word: c.word}
}

// A storedCount is a count as it is stored.
type storedCount struct {
	Who state.ID `json:"who,omitempty"`
	Saved
	Seen *publicCount `json:"seen,omitempty"`
}

func (cs counts) IsZero() bool { return len(cs.keys) == 0 }

func (cs counts) MarshalJSON() ([]byte, error) {
	stored := make([]storedCount, len(cs.keys))
	for i, c := range cs.values {
		saved := Saved{Name: c.of.name, Type: c.of.typ, N: c.n, Word: c.word}
		if c.rest != nil {
			saved = *c.rest
		} else if c.of.typ == Combatant {
			saved.N, saved.IDs = 0, []state.ID{state.ID(c.n)}
		}
		stored[i] = storedCount{cs.keys[i].owner(), saved, c.public}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON leaves out the counters that the game no longer has.
func (cs *counts) UnmarshalJSON(data []byte) error {
	var stored []storedCount
	err := json.Unmarshal(data, &stored)
	for _, s := range stored {
		c := count{of: cs.program.counterIndex.Get(s.Name), n: s.N, word: s.Word, public: s.Seen}
		switch {
		case c.of == nil || c.of.typ != s.Type:
			continue
		case s.Type == Combatant && len(s.IDs) > 0:
			c.n = float64(s.IDs[0])
		case s.Type == Group || s.Type == Entry || s.Type == Square:
			c.rest = new(s.Saved)
		}
		cs.put(s.Who, c)
	}
	return err
}

// A Counter names one of the file's that Go keeps, by its place in Native.Counters.
type Counter int

// Counter reads one from Go.
func (g *Game) Counter(f *rules.Fight, who state.ID, ct Counter) Value {
	return g.countOf(who, ct).value(f)
}

// CounterNumber is Counter for a number or a flag, and quicker.
func (g *Game) CounterNumber(who state.ID, ct Counter) int { return int(g.countOf(who, ct).n) }

// CounterWord is the same for a word.
func (g *Game) CounterWord(who state.ID, ct Counter) string { return g.countOf(who, ct).word }

func (g *Game) countOf(who state.ID, ct Counter) *count {
	return g.Counts.find(who, g.program.nativeCounters[ct])
}

// SetCounter sets one.
func (g *Game) SetCounter(who state.ID, ct Counter, v Value) {
	g.Counts.set(who, g.program.nativeCounters[ct], &v)
}

// ClearCounter empties everyone's.
func (g *Game) ClearCounter(ct Counter) {
	cleared := g.program.nativeCounters[ct]
	if g.Counts.seen&cleared.bit() != 0 {
		g.Counts.drop(func(_ state.ID, ct *counter) bool { return ct == cleared })
	}
}

// AdoptCounter sets one of the file's counters to what an earlier release stored.
func (g *Game) AdoptCounter(who state.ID, name string, v Value) {
	g.Counts.set(who, g.program.counterIndex.Get(name), &v)
}
