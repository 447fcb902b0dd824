package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file finds whom an action's own area would catch. It has no entry to give its shape, so its steps are tried.

// A sweep is whom an appraisal has found within some distance, and whom it has done anything to.
type sweep struct{ near, touched []*state.Combatant }

// harmsAround reports whether an action that uses no power does harm to those who are near something.
func (c *compiler) harmsAround(a *action) bool {
	written := &gamefile.Node{Pairs: a.written}
	if a.verb.When&rules.OnTurn == 0 || a.means != byItself && a.means != byWeapon || !c.looksAround(written) {
		return false
	}
	r := survey{compiler: c, seen: map[string]bool{}}
	r.steps(written)
	return r.nature&sheet.Harms != 0
}

// looksAround reports whether some steps, or the rules that they do, ask who is within a distance, or lay an area.
func (c *compiler) looksAround(steps *gamefile.Node) bool {
	formulas := map[string]bool{}
	return c.anywhereIn(steps, map[string]bool{}, func(n *gamefile.Node) bool { return hasKey(n, "place") || c.asksWithin(n, formulas) })
}

// sweeps reports whether the file's own steps go through all who are near, whom a fight with no map needs named.
func (c *compiler) sweeps(steps []gamefile.Pair) bool {
	formulas := map[string]bool{}
	return c.anywhereIn(&gamefile.Node{Pairs: steps}, map[string]bool{}, func(n *gamefile.Node) bool { return c.wrote(n) && c.asksWithin(n, formulas) })
}

// asksWithin reports whether a value is a formula that calls within, itself or through a named one that has not been seen.
func (c *compiler) asksWithin(n *gamefile.Node, seen map[string]bool) bool {
	if absent(n) || n.Kind != gamefile.Scalar {
		return false
	}
	tree, err := formula.Parse(n.Text, c.isKnown)
	if err != nil {
		return false
	}
	for part := range tree.All() {
		name := keyOf(part.Text)
		if part.Kind == formula.Call && name == "within" {
			return true
		}
		if named := c.formulas[name]; named != nil && part.Kind != formula.Literal && !seen[name] {
			seen[name] = true
			if c.asksWithin(named.body, seen) {
				return true
			}
		}
	}
	return false
}

// Swept lists those whom a deed would do anything to for being in its area, however its rolls fell.
func (g *Game) Swept(f *rules.Fight, d rules.Deed) []*state.Combatant {
	a, found := g.program.action(d.Verb), new(sweep)
	g.forgetTrail()
	c := g.begin(f, nil)
	if a.bind(c.Machine, c.hold(d)) == nil {
		if aim := a.aiming(); aim != nil {
			aim(c.Machine)
		}
		c.expect(func(m *Machine) signal {
			m.guess.sweep = found
			return a.steps(m)
		}, forTactics, func(*Machine) float64 { return 0 })
	}
	_ = c.end() // Check tells of a fault
	return lists.Only(f.State.Combatants, func(c *state.Combatant) bool {
		return slices.Contains(found.near, c) && slices.Contains(found.touched, c)
	})
}

func (m *Machine) sweeping() bool { return m.guess != nil && m.guess.sweep != nil }

func (m *Machine) sweptBy(a state.Area) {
	found, inside := m.guess.sweep, m.Fight.WouldHold(&a)
	found.near, found.touched = append(found.near, inside...), append(found.touched, inside...)
}

func (m *Machine) sweptNear(near []*state.Combatant) {
	if m.sweeping() {
		m.guess.sweep.near = append(m.guess.sweep.near, near...)
	}
}

// touch notes a step that would be done to someone, if that is the target of the moment.
func (m *Machine) touch(c *state.Combatant) {
	if m.sweeping() && c != nil && c == m.Target() {
		m.guess.sweep.touched = append(m.guess.sweep.touched, c)
	}
}
