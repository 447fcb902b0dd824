// Package tactics plays combatants by short lists of rules, and by default where no rule holds.
// It knows a game only by its declarations and its legal actions.
package tactics

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"riposte/rules"
	"riposte/rules/dice"
)

// Enable returns a copy of a game whose combatants can play themselves.
func Enable(sys *rules.System) *rules.System {
	enabled := sys.Copy()
	tc := &tactician{sys: enabled, means: newMemo(meanOf)}
	enabled.Tactician, tc.rules = tc, newMemo(tc.readStored)
	return enabled
}

type tactician struct {
	sys   *rules.System
	rules memo[[]line]
	means memo[float64]
}

// A turn is one combatant's choice in the making.
type turn struct {
	*rules.Fight
	tactician *tactician
	me        *rules.Combatant
	src       dice.Source

	settled rules.VerbName // a line has had its way with this verb, which the default must not undo
}

func (tc *tactician) Choose(f *rules.Fight, c *rules.Combatant, stored string, src dice.Source) rules.Decision {
	t := turn{Fight: f, tactician: tc, me: c, src: src}
	if stored == "" {
		return t.byRules(nil)
	}
	return t.byRules(tc.rules.of(stored))
}

// A memo remembers what was lately worked out from texts. It is safe for concurrent use.
type memo[V any] struct {
	cache *lru.Cache[string, V]
	work  func(string) V
}

func newMemo[V any](work func(string) V) memo[V] {
	const most = 1024
	cache, _ := lru.New[string, V](most) // it fails only for a size of 0
	return memo[V]{cache, work}
}

func (m memo[V]) of(text string) V {
	v, known := m.cache.Peek(text) // Get would take the write lock
	if !known {
		v = m.work(text)
		m.cache.Add(text, v)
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
