package script

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/rules/formula"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func groupWords() []word {
	side := func(name, help string, belongs func(me, c *state.Combatant) bool) word {
		return word{name: name, help: help, personal: true, compile: aboutMe(Group, func(m *Machine, me *state.Combatant) (v Value) {
			v.Group = lists.Among(m.Fight.State.Combatants, func(c *state.Combatant) bool { return belongs(me, c) && m.Fight.Knows(me, c) })
			return v
		})}
	}
	return []word{
		{name: "everyone", help: "all in the fight, the fallen and the secret too", compile: inFight(func(scope, *formula.Node) expr {
			return groupExpr(func(m *Machine) []*state.Combatant { return m.Fight.State.Combatants })
		})},
		side("allies", "the others on my side who stand, and whom my player can know of", func(me, c *state.Combatant) bool { return c.Side == me.Side && c.ID != me.ID && c.Able() }),
		side("enemies", "and those on other sides", func(me, c *state.Combatant) bool { return c.Side != me.Side && c.Able() }),
		{name: "nobody", help: "no combatant, or an empty group", reserved: true, compile: func(scope, *formula.Node, Type) expr {
			return combatantExpr(func(*Machine) *state.Combatant { return nil })
		}},
		{name: "nothing", help: "no entry", compile: func(scope, *formula.Node, Type) expr {
			return entryExpr(func(*Machine) *sheet.Entry { return nil })
		}},
		{name: "those", form: "those(group, condition)", args: 2, help: "the members for whom a condition holds; `it` is each",
			compile: inFight(func(s scope, n *formula.Node) expr { return groupExpr(s.those(n)) })},
		{name: "count", form: "count(group) or count(group, condition)", args: 1, most: 2, help: "how many there are",
			compile: inFight(func(s scope, n *formula.Node) expr {
				group := s.those(n)
				e := numberExpr("", func(m *Machine) float64 { return float64(len(group(m))) })
				e.counts = true
				return e
			})},
		{name: "any", form: "any(group) or any(group, condition)", args: 1, most: 2, help: "whether there is one",
			compile: inFight(func(s scope, n *formula.Node) expr {
				return truthExpr(s.any(n))
			})},
		{name: "sorted", form: "sorted(group) or sorted(group, number)", args: 1, most: 2, compile: inFight(compileSorted),
			help: "from the lowest number up, and otherwise as they entered the fight"},
		{name: "first", form: "first(group)", args: 1, help: "its first member, or nobody", compile: inFight(func(s scope, n *formula.Node) expr {
			group := s.typed(n.Args[0], Group).group
			return combatantExpr(func(m *Machine) *state.Combatant {
				if members := group(m); len(members) > 0 {
					return members[0]
				}
				return nil
			})
		})},
	}
}

// forEach compiles a formula about "it", and gives the way to make someone that.
func (s scope) forEach(n *formula.Node, want Type) (e expr, it *variable) {
	s = s.inner()
	name := "it"
	if s.nested > 0 { // a named formula has its own, as what it was given may be the caller's
		name += " " + strconv.Itoa(s.nested)
	}
	it = s.declare(name, Combatant)
	s.locals["it"] = it
	return s.typed(n, want), it
}

// visit makes each member "it" in turn.
func (m *Machine) visit(group []*state.Combatant, it *variable, do func(*state.Combatant)) {
	from := m.mark()
	for _, c := range group {
		if !m.count() {
			break
		}
		m.overwrite(it, from).Combatant = c
		do(c)
	}
	m.unbind(from)
}

func (s scope) those(n *formula.Node) func(*Machine) []*state.Combatant {
	group := s.typed(n.Args[0], Group).group
	if len(n.Args) == 1 {
		return group
	}
	condition, it := s.forEach(n.Args[1], Truth)
	holds := condition.truth
	return func(m *Machine) []*state.Combatant {
		members, from := group(m), m.mark()
		members = lists.Among(members, func(c *state.Combatant) bool {
			m.overwrite(it, from).Combatant = c
			return m.count() && holds(m)
		})
		m.unbind(from)
		return members
	}
}

// any stops asking at the first.
func (s scope) any(n *formula.Node) func(*Machine) bool {
	group := s.typed(n.Args[0], Group).group
	if len(n.Args) == 1 {
		return func(m *Machine) bool { return len(group(m)) > 0 }
	}
	condition, it := s.forEach(n.Args[1], Truth)
	holds := condition.truth
	return func(m *Machine) (found bool) {
		members, from := group(m), m.mark()
		for i := 0; i < len(members) && !found && m.count(); i++ {
			m.overwrite(it, from).Combatant = members[i]
			found = holds(m)
		}
		m.unbind(from)
		return found
	}
}

func compileSorted(s scope, n *formula.Node) expr {
	group, by, it := s.typed(n.Args[0], Group).group, constant(0), s.std.unused
	if len(n.Args) == 2 {
		by, it = s.forEach(n.Args[1], Number)
	}
	type ranked struct {
		who  *state.Combatant
		rank float64
	}
	return groupExpr(func(m *Machine) []*state.Combatant {
		members := group(m)
		if len(members) < 2 {
			return members
		}
		var all []ranked
		m.visit(members, it, func(c *state.Combatant) { all = append(all, ranked{c, by.number(m)}) })
		slices.SortFunc(all, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.who.ID, b.who.ID)) })
		members = make([]*state.Combatant, len(all))
		for i := range all {
			members[i] = all[i].who
		}
		return members
	})
}
