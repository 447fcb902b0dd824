// Package tactics plays combatants by short lists of rules, and by default where no rule holds.
// It knows a game only by its declarations and its legal actions.
package tactics

import (
	"maps"
	"sync/atomic"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/state"
)

// New makes a game's tactician. It is what a System's NewTactician is set to.
func New(sys *rules.System) rules.Tactician {
	tc := &tactician{sys: sys, means: newMemo(meanOf), equips: sys.Verb(rules.Equip) != nil}
	tc.rules = newMemo(tc.readStored)
	tc.with = rules.FindParam(sys.Verb(rules.Attack).Params, rules.With)
	for i := range sys.Verbs {
		if sys.Verbs[i].Harms {
			tc.harmful = append(tc.harmful, &sys.Verbs[i])
		}
		if sys.Verbs[i].Heals {
			tc.healing = append(tc.healing, &sys.Verbs[i])
		}
	}
	return tc
}

type tactician struct {
	sys   *rules.System
	rules *memo[[]line]
	means *memo[float64]

	with    *rules.Param  // what an attack is made with, if it can be said
	equips  bool          // weapons must be taken up
	healing []*rules.Verb // besides powers
	harmful []*rules.Verb // besides attacking and powers
}

// A turn is one combatant's choice in the making.
type turn struct {
	*rules.Fight
	tactician *tactician
	me        *state.Combatant
	src       dice.Source
	weighed   *weighed
	kit       *kit // once it comes to the default

	settled state.VerbName // a line has had its way with this verb, which the default must not undo
}

func (tc *tactician) Choose(f *rules.Fight, c *state.Combatant, stored string, src dice.Source) rules.Decision {
	w := spareWeighed.Get().(*weighed)
	w.turn = turn{Fight: f, tactician: tc, me: c, src: src, weighed: w}
	t := &w.turn
	if game, ok := f.Game.(rules.Rememberer); ok && c.Cached() {
		w.memory = game
	}
	var lines []line
	if stored != "" {
		lines = tc.rules.of(stored)
	}
	f.HoldStill()
	decision := t.byRules(lines)
	decision.Choice = t.fromNearer(decision.Choice)
	f.Still = 0
	w.release()
	decision.Checked = decision.Verb != rules.Wait // which is the last resort, and is not asked about
	return decision
}

// A memo remembers what was lately worked out from texts. Its map is replaced and never written to,
// so that the cores of a forecast read it with no lock to contend for.
type memo[V any] struct {
	known atomic.Pointer[map[string]V]
	work  func(string) V
}

// mostMemoized is how many texts a memo holds before it starts afresh.
const mostMemoized = 1024

func newMemo[V any](work func(string) V) *memo[V] {
	m := &memo[V]{work: work}
	m.known.Store(&map[string]V{})
	return m
}

func (m *memo[V]) of(text string) V {
	known := *m.known.Load()
	v, ok := known[text]
	if !ok {
		v = m.work(text)
		more := map[string]V{text: v}
		if len(known) < mostMemoized {
			maps.Copy(more, known)
		}
		m.known.Store(&more)
	}
	return v
}

func meanOf(notation string) float64 {
	expr, err := dice.Parse(notation)
	if err != nil {
		return 0
	}
	return expr.Mean()
}
