package script

import (
	"maps"
	"slices"

	"riposte/rules/formula"
	"riposte/rules/sheet"
)

func grantWords() []word {
	return []word{
		{name: "level-in", form: "level-in(grant)", args: 1, help: "my levels in a class or another grant, or 0", compile: compileLevelIn},
		{name: "granted", form: "granted(figure)", args: 1, help: "the sum of a figure that my grants give",
			compile: grantedFigure(func(a, b int) int { return a + b })},
		{name: "most-granted", form: "most-granted(figure)", args: 1, help: "the highest of them, or 0",
			compile: grantedFigure(func(a, b int) int { return max(a, b) })},
		{name: "follows", form: "follows(entry, rule)", args: 2, help: "whether the library's own steps for an entry may lead to the rule of that name",
			compile: inFight(func(s scope, n *formula.Node) expr {
				entry, rule := s.typed(n.Args[0], Entry).entry, s.typed(n.Args[1], Word).word
				return truthExpr(func(m *Machine) bool {
					ready := m.game.program.ready(entry(m))
					return ready != nil && ready.follows[keyOf(rule(m))]
				})
			})},
		{name: "library-name", form: "library-name(entry)", args: 1, help: "what the library calls an entry, or else its own name",
			compile: inFight(func(s scope, n *formula.Node) expr {
				entry := s.typed(n.Args[0], Entry).entry
				return wordExpr(func(m *Machine) string {
					if e := entry(m); e != nil && e.From != "" {
						return e.From
					}
					return nameOf(entry(m))
				})
			})},
	}
}

// grantingStats reads, on a sheet or in a fight, the stats that grants go by.
func (s scope) grantingStats() func(*Machine, *sheet.Field) sheet.Value {
	fields := slices.Clone(s.grants.stats)
	if s.grants.level != nil {
		fields = append(fields, s.grants.level)
	}
	var refs []*statRef
	for _, f := range fields {
		refs = append(refs, s.stat(f, "").stat)
	}
	return func(m *Machine, f *sheet.Field) sheet.Value { return refs[slices.Index(fields, f)].read(m) }
}

func compileLevelIn(s scope, n *formula.Node, _ Type) expr {
	gs, read, written := &s.grants, s.grantingStats(), n.Args[0].Text
	i := slices.IndexFunc(gs.all, func(g *grant) bool { return keyOf(g.name) == keyOf(written) })
	if i < 0 {
		s.unknown(s.at, "grant", n.Args[0].Source, slices.Collect(maps.Keys(gs.byName)))
		return expr{}
	}
	return numberExpr(written+" level", func(m *Machine) float64 {
		for h := range gs.held(func(f *sheet.Field) sheet.Value { return read(m, f) }) {
			if h.grant == gs.all[i] {
				return float64(h.levels)
			}
		}
		return 0
	})
}

func grantedFigure(combine func(a, b int) int) func(scope, *formula.Node, Type) expr {
	return func(s scope, n *formula.Node, _ Type) expr {
		gs, read, name := &s.grants, s.grantingStats(), s.figureName(n.Args[0])
		return numberExpr(n.Args[0].Text, func(m *Machine) float64 {
			figure, found := name(m), 0
			for h := range gs.held(func(f *sheet.Field) sheet.Value { return read(m, f) }) {
				found = h.figure(figure, found, combine)
			}
			return float64(found)
		})
	}
}

// figureName takes a figure by its bare name, or by a word that is known only in play.
func (s scope) figureName(n *formula.Node) func(*Machine) string {
	name := keyOf(n.Text)
	if _, isParameter := s.args[name]; n.Kind == formula.Name && !isParameter && s.grants.figures[name] {
		return func(*Machine) string { return name }
	}
	word := s.typed(n, Word).word
	return func(m *Machine) string { return keyOf(word(m)) }
}
