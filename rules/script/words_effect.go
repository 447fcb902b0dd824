package script

import (
	"slices"
	"strings"

	"riposte/rules/formula"
	"riposte/rules/state"
)

func effectWords() []word {
	return []word{
		{name: "tagged", form: "tagged(word) or tagged(word, who)", args: 1, most: 2, compile: inFight(compileTagged),
			help: "whether the `effect` that a moment is about has a tag; or whether someone has an effect or a feature with it"},
		{name: "affected", form: "affected(who, name, source)", args: 3, help: "whether someone has an effect of that name from that source",
			compile: inFight(func(s scope, n *formula.Node) expr {
				who, name, by := s.typed(n.Args[0], Combatant).combatant, s.typed(n.Args[1], Word).word, s.typed(n.Args[2], Combatant).combatant
				return truthExpr(func(m *Machine) bool {
					c, source, want := who(m), by(m), name(m)
					return c != nil && source != nil && slices.ContainsFunc(c.Effects, func(e state.Effect) bool {
						return e.Source == source.ID && (strings.EqualFold(e.Name, want) || want != "" && e.Gives(state.Condition(want)))
					})
				})
			})},
		{name: "hanging", form: "hanging(name)", args: 1, help: "how many effects, areas and summons last only `while` my effect of that name does",
			compile: inFight(func(s scope, n *formula.Node) expr {
				me, name := s.self(), s.typed(n.Args[0], Word).word
				return numberExpr("", func(m *Machine) float64 {
					key, ok := keyOfOwn(me(m), name(m))
					if !ok {
						return 0
					}
					return float64(m.Fight.Hanging(key))
				})
			})},
	}
}

// keyOfOwn finds someone's effect of a name, its own before another's.
func keyOfOwn(c *state.Combatant, name string) (key state.EffectKey, found bool) {
	if c == nil {
		return key, false
	}
	for i := range c.Effects {
		if e := &c.Effects[i]; strings.EqualFold(e.Name, name) && (!found || e.Source == c.ID) {
			key, found = e.KeyOn(c), true
		}
	}
	return key, found
}

func compileTagged(s scope, n *formula.Node) expr {
	word := s.typed(n.Args[0], Word)
	tag := func(m *Machine) string { return keyOf(word.word(m)) }
	if word.fixed {
		tag = constantWord(tag(nil)).word
	}
	if len(n.Args) == 1 {
		return truthExpr(func(m *Machine) bool { return slices.Contains(strings.Fields(m.get(m.std.tags).Word), tag(m)) })
	}
	who := s.typed(n.Args[1], Combatant).combatant
	return truthExpr(func(m *Machine) bool { return m.game.Tagged(who(m), tag(m)) })
}
