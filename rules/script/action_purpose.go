package script

import (
	"regexp"
	"slices"
	"strings"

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
	a.verb.Harms = c.leadsTo(written, map[string]bool{}, "deal") || c.leadsTo(written, map[string]bool{}, "deal-rolled")
	a.verb.Heals = !a.verb.Harms && c.leadsTo(written, map[string]bool{}, "heal")
	scarce := func(p gamefile.Pair) bool {
		return !slices.ContainsFunc(c.turns.budgets, func(b *budget) bool { return keyOf(b.name) == keyOf(p.Key.Text) })
	}
	cost := a.keys["cost"]
	a.verb.Costs = cost != nil && slices.ContainsFunc(cost.Pairs, scarce) || c.leadsTo(written, map[string]bool{}, "spend")
}

// leadsTo reports whether some steps, or the rules that they do, hold a kind of step. Healing counts only of health.
func (c *compiler) leadsTo(n *gamefile.Node, seen map[string]bool, kind string) bool {
	if n == nil {
		return false
	}
	if c.leadsTo(c.unseenRule(n.Text, seen), seen, kind) {
		return true
	}
	for _, p := range n.Pairs {
		pool := n.Get("pool")
		if keyOf(p.Key.Text) == kind && (kind != "heal" || pool == nil || keyOf(pool.Text) == string(c.vital)) || c.leadsTo(p.Value, seen, kind) {
			return true
		}
	}
	return slices.ContainsFunc(n.Items, func(item *gamefile.Node) bool { return c.leadsTo(item, seen, kind) })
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

// sweeps reports whether the file's own steps go through all who are near, whom a fight with no map needs named.
func (c *compiler) sweeps(steps []gamefile.Pair) bool {
	return strings.Contains(wordsIn(&gamefile.Node{Pairs: steps}, func(n *gamefile.Node) bool { return c.wrote(n) && strings.Contains(n.Text, "within(") }), " within ")
}
