package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A forecast appraises the same few blows over and over. An appraisal is a function of what it reads, so a Run keeps
// a tree for each choice: every node asks the fight one thing that the steps read, and the answer leads to the next.
//
// Whatever follows from the Builds of those who take part costs one question each. Any other reading of the fight by
// a step must be noted on the trail. A word of a formula is noted with no more ado: see watched.

// A probe asks the fight one thing.
type probe func(*Machine) reading

// A reading is a probe's answer.
type reading struct {
	build *state.Build
	n     uint64
	word  string
}

// A memoNode has a probe, or else is a leaf.
type memoNode struct {
	probe    probe
	branches []memoBranch
	worth    float64
	unknown  bool // what the steps read from here on cannot be kept
}

type memoBranch struct {
	reading
	next *memoNode
}

type memoKey struct {
	action *action
	target state.ID
	entry  string
}

// The limits of what a Run remembers. A longer trail would take as long to follow as the steps themselves.
const (
	longestTrail = 96
	mostBranches = 64
	mostMemos    = 100_000 // nodes and variables, each of some 150 bytes
)

// A trail is what one appraisal has read so far.
type trail struct {
	marks     []mark
	variables []binding // of its latest probe, which the next may share
	broken    bool      // it has read something more, which cannot be kept
}

type mark struct {
	probe   probe
	reading reading
	who     state.ID // with stat, it tells the probes that need be asked only once
	stat    sheet.Stat
	weight  int
}

func (t *trail) add(mk mark) {
	t.broken = t.broken || len(t.marks) == longestTrail
	if !t.broken {
		t.marks = append(t.marks, mk)
	}
}

// noting reports whether readings are to be noted. Each way of an appraisal begins by repeating an earlier one.
func (m *Machine) noting() bool {
	return m.trail != nil && !m.trail.broken && (m.guess == nil || m.guess.at >= m.guess.repeated)
}

// note has an appraisal depend on a probe that reads no variables.
func (m *Machine) note(p probe) {
	if m.noting() {
		m.trail.add(mark{probe: p, reading: m.unnoted(p)})
	}
}

func (m *Machine) unnoted(p probe) reading {
	t := m.trail
	m.trail = nil
	r := p(m)
	m.trail = t
	return r
}

func (t *trail) has(who state.ID, stat sheet.Stat) bool {
	return slices.ContainsFunc(t.marks, func(mk mark) bool { return mk.who == who && mk.stat == stat })
}

// noteCombatant has an appraisal depend on whether someone is in the fight, and on their Build, side and standing.
func (m *Machine) noteCombatant(id state.ID) {
	if !m.noting() || id == 0 || m.trail.has(id, "") {
		return
	}
	p := func(m *Machine) reading { return readCombatant(m.Fight.Combatant(id)) }
	r := p(m)
	m.trail.add(mark{probe: p, reading: r, who: id})
	m.trail.broken = m.trail.broken || r == unkept
}

// unkept is the reading of a combatant whose Build will not be met again.
var unkept = reading{n: 1}

func readCombatant(c *state.Combatant) reading {
	if c == nil {
		return reading{}
	}
	b := c.Build()
	if b == nil || !b.Kept {
		return unkept
	}
	return reading{b, bit(c.Down) | bit(c.Secret)<<1 | bit(c.At.IsZero())<<2, string(c.Side)}
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// noteStat has an appraisal depend on a stat that does not follow from a Build alone.
func (m *Machine) noteStat(c *state.Combatant, f *sheet.Field) {
	m.noteCombatant(c.ID)
	if m.noting() && !m.trail.has(c.ID, f.Name) {
		p := func(m *Machine) reading {
			v := m.Fight.StatOf(c, f)
			return reading{n: uint64(uint32(v.N))<<32 | uint64(uint32(v.Max)), word: v.Word}
		}
		m.trail.add(mark{probe: p, reading: p(m), who: c.ID, stat: f.Name})
	}
}

// holding is what a pool holds, before any modifier.
func (m *Machine) holding(c *state.Combatant, pool sheet.Stat) int {
	if m.noting() {
		m.note(func(*Machine) reading { return reading{n: uint64(c.Pool(pool).N)} })
	}
	return c.Pool(pool).N
}

// remembered gives the worth of a choice from what the Run knows, or else from appraise.
func (m *Machine) remembered(a *action, who *state.Combatant, choice *rules.Choice, appraise func() float64) float64 {
	build := who.Build()
	if !who.Cached() || !build.Kept || len(choice.Args) > 0 || m.trail != nil || len(m.bindings) > 0 {
		return appraise()
	}
	known, key := m.game.program.derived(build), memoKey{a, choice.Target, choice.Entry}
	node, depth := known.appraisals[key], 0
	var last *memoNode
	for node != nil && node.probe != nil {
		last, node = node, node.follow(node.probe(m))
		depth++
	}
	m.err = nil // if a probe has failed, so will the steps
	switch {
	case node != nil && !node.unknown:
		return node.worth
	case node != nil || m.memos > mostMemos || last != nil && len(last.branches) == mostBranches:
		return appraise()
	}
	t := new(trail)
	m.trail = t
	m.noteCombatant(who.ID)
	m.noteCombatant(choice.Target)
	leaf := &memoNode{worth: appraise()}
	leaf.unknown, m.trail = t.broken, nil
	if last == nil {
		known.appraisals[key] = m.chain(t.marks, leaf)
	} else if depth <= len(t.marks) { // the same readings lead to the same probes, so the trail begins as the tree does
		last.branches = append(last.branches, memoBranch{t.marks[depth-1].reading, m.chain(t.marks[depth:], leaf)})
	}
	return leaf.worth
}

func (n *memoNode) follow(r reading) *memoNode {
	for i := range n.branches {
		if b := &n.branches[i]; b.build == r.build && b.n == r.n && b.word == r.word {
			return b.next
		}
	}
	return nil
}

func (m *Machine) chain(marks []mark, node *memoNode) *memoNode {
	m.memos++
	for _, mk := range slices.Backward(marks) {
		node = &memoNode{probe: mk.probe, branches: []memoBranch{{mk.reading, node}}}
		m.memos += 1 + mk.weight
	}
	return node
}
