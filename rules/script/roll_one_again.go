package script

import (
	"slices"

	"riposte/rules/markdown"
)

// This file lets a feature have one die of a roll that shows 1 rolled again, even one that advantage would drop.

func compileRerollOne(s scope, _ *clause) step {
	cause := s.feature
	return plainly(func(m *Machine) { m.set(m.std.luck, Value{Word: cause}) })
}

// first gives the first dice of a roll its edge and its luck.
func (t *throws) first(d *DiceRoll) *DiceRoll {
	if t.lean != 0 {
		d = d.twice(t.lean)
	}
	if t.luck == "" || d.notation == nil {
		return d
	}
	cause := t.luck
	return d.variant(variant{change: "luck " + cause}, func() *DiceRoll {
		return d.withRerolls(markdown.Escape(cause)+": ", func(fallen []*fallenDie) []*fallenDie {
			if i := slices.IndexFunc(fallen, func(die *fallenDie) bool { return die.Face == 1 }); i >= 0 {
				return fallen[i : i+1]
			}
			return nil
		})
	})
}
