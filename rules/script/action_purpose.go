package script

import (
	"regexp"
	"slices"

	"riposte/rules"
	"riposte/rules/gamefile"
)

// notePurpose tells default tactics what an action is for, where its name and its entries do not.
func (c *compiler) notePurpose(a *action) {
	c.later(func() { a.verb.Sweeps = c.harmsAround(a) }) // once the features are read
	if a.verb.Name == rules.Attack || a.verb.Name == rules.Wait || a.means != byItself && a.means != byWeapon {
		return
	}
	written := &gamefile.Node{Pairs: a.written}
	a.verb.Harms = c.leadsTo(written, map[string]bool{}, "deal") || c.leadsTo(written, map[string]bool{}, "deal-rolled") || c.woundsDirectly(written)
	a.verb.Heals = !a.verb.Harms && c.leadsTo(written, map[string]bool{}, "heal")
	scarce := func(p gamefile.Pair) bool {
		return !slices.ContainsFunc(c.turns.budgets, func(b *budget) bool { return keyOf(b.name) == keyOf(p.Key.Text) })
	}
	cost := a.keys["cost"]
	a.verb.Costs = cost != nil && slices.ContainsFunc(cost.Pairs, scarce) || c.leadsTo(written, map[string]bool{}, "spend")
}

// leadsTo reports whether some steps, or the rules that they do, hold a kind of step. Healing counts only of health.
func (c *compiler) leadsTo(n *gamefile.Node, seen map[string]bool, kind string) bool {
	return c.anywhereIn(n, seen, func(step *gamefile.Node) bool {
		pool := step.Get("pool")
		return hasKey(step, kind) && (kind != "heal" || pool == nil || keyOf(pool.Text) == string(c.vital))
	})
}

func hasKey(n *gamefile.Node, key string) bool { return find(n.Pairs, key) >= 0 }

// anywhereIn reports whether a test holds for any part of some steps, or of the rules that they do.
func (c *compiler) anywhereIn(n *gamefile.Node, seen map[string]bool, test func(*gamefile.Node) bool) bool {
	if n == nil {
		return false
	}
	inside := func(part *gamefile.Node) bool { return c.anywhereIn(part, seen, test) }
	return test(n) || inside(c.unseenRule(n.Text, seen)) || slices.ContainsFunc(n.Items, inside) ||
		slices.ContainsFunc(n.Pairs, func(p gamefile.Pair) bool { return inside(p.Value) })
}

// unseenRule gives the steps of the rule that a value names, the first time that it is met.
func (c *compiler) unseenRule(name string, seen map[string]bool) *gamefile.Node {
	c.checkTime()
	if c.writtenRules == nil {
		c.writtenRules = map[string]*gamefile.Node{}
		for _, p := range c.file.Get("rules").Pairs {
			c.writtenRules[keyOf(p.Key.Text)] = p.Value
		}
	}
	name = keyOf(name)
	steps := c.writtenRules[name]
	if steps == nil || seen[name] {
		return nil
	}
	seen[name] = true
	return steps
}

var targetWord = regexp.MustCompile(`(?i)\btarget\b`)

// needsTarget reports whether steps, or the rules that they do, are about a target that no each has given them.
func (c *compiler) needsTarget(n *gamefile.Node, seen map[string]bool) bool {
	if n == nil {
		return false
	}
	if targetWord.MatchString(n.Text) || c.needsTarget(c.unseenRule(n.Text, seen), seen) {
		return true
	}
	for _, p := range n.Pairs {
		switch key := keyOf(p.Key.Text); {
		case (key == "deal" || key == "push" || key == "pull") && n.Get("to") == nil || key != "help" && c.needsTarget(p.Value, seen):
			return true
		case key == "each":
			return false
		}
	}
	return slices.ContainsFunc(n.Items, func(item *gamefile.Node) bool { return c.needsTarget(item, seen) })
}
