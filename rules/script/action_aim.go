package script

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/gamefile"
)

// atSquare is aimed at a square of the map, or at someone for theirs. With no map it takes those who are named.
const atSquare aim = "square"

// checkAim refuses steps that would reach only the first of several targets, or that need one where a square has none.
func (c *compiler) checkAim(a *action) {
	n := a.keys["target"]
	lone := func() bool { return c.needsTarget(&gamefile.Node{Pairs: a.written}, map[string]bool{}) }
	switch {
	case !c.wrote(n) || c.book.Source.Native != nil:
	case a.aim == atSquare && (a.means != byItself && a.means != byWeapon || a.verb.When != rules.OnTurn || a.verb.Name == rules.Attack):
		c.fault(n, "only an action of your own, on one's turn, takes “target: square”. A spell or an ability says it in the library.")
	case a.aim == atSquare && lone():
		c.fault(n, "a square is nobody, and these steps need a target. Say whom they reach, as in “each: within(1, area)”.")
	case (a.aim == several || a.aim == optionalSeveral) && a.means != byPower && c.ignoresTargets(a.written):
		c.fault(n, "these steps would reach only the first of several targets. Put “each: targets” before them.")
	}
}

// ignoresTargets reports whether steps have no way to the whole of those who were named.
func (c *compiler) ignoresTargets(steps []gamefile.Pair) bool {
	all := &gamefile.Node{Pairs: steps}
	return !slices.ContainsFunc([]string{"each", "place", "shift", "perform"}, func(kind string) bool { return c.leadsTo(all, map[string]bool{}, kind) }) &&
		!mentions(steps, "targets")
}

func (a *action) takeSquare() {
	a.aim, a.verb.AtSquare = optionalSeveral, true
	usual := scalar("{me} uses "+a.escapedLabel()+"{if(given(area), ' at {area}', any(targets), ' on {targets}')}", a.keys["target"])
	a.keys["headline"] = cmp.Or(a.keys["headline"], usual)
}

// aiming puts the square in the place of whoever stands for it. It is nil for any other action.
func (a *action) aiming() step {
	if !a.verb.AtSquare {
		return nil
	}
	return plainly(func(m *Machine) {
		m.forgetTrail()
		square, named := m.get(m.std.aim).Square, m.get(m.std.targets).Group
		if d := m.deed; d != nil && d.Verb == a.verb.Name && !d.Square.IsZero() {
			square = d.Square
		} else if len(named) == 1 && !named[0].At.IsZero() && !m.Me().At.IsZero() {
			square = rules.AimedAt(m.Me(), named[0])
		}
		m.let(m.std.aim, Value{Square: square})
		m.letCombatant(m.std.target, nil)
		if !square.IsZero() {
			m.letGroup(m.std.targets, nil)
		}
	})
}

// checkingSquare refuses a square that is missing, a wall, or out of any reach.
func (a *action) checkingSquare(reach func(*Machine) float64) step {
	return plainly(func(m *Machine) {
		if m.deed == nil {
			return
		}
		within := rules.AnyReach
		if reach != nil {
			within = max(whole(reach(m)), 0)
		}
		m.Fail(m.Fight.CheckSquare(*m.deed, a.label, m.get(m.std.aim).Square, within))
	})
}
