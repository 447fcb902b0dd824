package script

import (
	"regexp"
	"slices"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file is for games whose wounds count up, as with "down: harm >= 7".

// standInPool is the vital pool that the engine needs, so that luck or ammunition is not taken for health. Nothing moves or shows it.
var standInPool = sheet.Field{Name: "no-health", Kind: sheet.Pool, Default: 1, Vital: true, Survivable: true, Quiet: true, ReadOnly: true,
	Help: "stands in for a pool of health, which this game does without"}

var countsUp = regexp.MustCompile(`(\pL[\pL\d-]*) ?(?:>|≥)`)

// woundsSparePools reports whether the file says when someone is down, and no wound comes off a pool.
func (c *compiler) woundsSparePools() bool {
	down := c.file.Get("down")
	return !absent(down) && !isNone(down) && absent(c.file.Get("health")) && !c.leadsTo(scalar("wound", c.file), map[string]bool{}, "hurt")
}

func (c *compiler) needsStandIn() bool {
	isHealth := func(f sheet.Field) bool { return f.IsPool() && (f.Vital || c.downReads(string(f.Name))) }
	return countsUp.MatchString(flat(c.file.Get("down"))) && c.woundsSparePools() && !slices.ContainsFunc(c.system.Fields, isHealth)
}

// checkHurt refuses a step that would take from the stand-in.
func (s scope) checkHurt(c *clause) {
	if c.kind.name == "hurt" && c.keys["pool"] == nil && s.vital == standInPool.Name && s.wrote(c.at) {
		s.fault(c.at, "no pool is health in this game, so hurt needs a pool. For a wound that nothing lessens, write deal with “direct: yes”.")
	}
}

// findHarm notes whether a pool tells how hurt anyone is, and which number a wound raises toward being down.
func (c *compiler) findHarm() {
	vital := c.fields[string(c.vital)]
	c.system.NoHealth = vital != nil && vital.Survivable && !c.downReads(string(c.vital)) && c.woundsSparePools()
	wound := []gamefile.Pair{{Value: c.unseenRule("wound", map[string]bool{})}}
	if vital != nil && vital.Survivable && absent(c.file.Get("health")) { // then actions may raise it themselves
		wound = append(wound, gamefile.Pair{Value: c.file.Get("actions")})
	}
	for _, found := range countsUp.FindAllStringSubmatch(flat(c.file.Get("down")), maxStats) {
		name := keyOf(found[1])
		f, ct := c.fields[name], c.counters[name]
		if (f != nil && f.Kind == sheet.Number && !f.ReadOnly || ct != nil && ct.typ == Number) && mentions(wound, name) {
			c.harm = name
			c.later(c.compileHarm)
			return
		}
	}
}

// compileHarm tells tactics, bars and words of health how near someone is to falling.
func (c *compiler) compileHarm() {
	n := c.file.Get("down")
	down, err := formula.Parse(c.text(n), c.isKnown)
	if err != nil || !c.system.NoHealth {
		return
	}
	test := comparisonOf(down, c.harm)
	if test == nil {
		return
	}
	taken, limit, past := c.scope(n).typed(test.Args[0], Number).number, c.scope(n).typed(test.Args[1], Number).number, whole(truthValue(test.Text == ">"))
	c.system.Harm = func(f *rules.Fight, who *state.Combatant) (int, int) {
		return gameOf(f).number(f, who, taken), gameOf(f).number(f, who, limit) + past
	}
}

// comparisonOf finds where a condition says that a name is over some limit.
func comparisonOf(n *formula.Node, name string) *formula.Node {
	if n.Kind == formula.Operator && slices.Contains([]string{">", ">=", "≥"}, n.Text) && keyOf(n.Args[0].Text) == name {
		return n
	}
	for _, part := range n.Args {
		if found := comparisonOf(part, name); found != nil {
			return found
		}
	}
	return nil
}

// mending is how the target's healing takes harm off, where it names no pool and none is health. Otherwise it is nil.
func (s scope) mending(pool *gamefile.Node) step {
	if s.harm == "" || !s.system.NoHealth || !absent(pool) {
		return nil
	}
	harm := "target." + s.harm
	s = s.inner()
	s.args = map[string]expr{"healing": s.variable(s.std.healing, "")}
	lower := mapOf(s.at, harm, "max("+harm+" - max(healing, 0), 0)")
	return sequence(s.stepsOf([]gamefile.Pair{{Key: scalar("set", s.at), Value: lower}})...)
}

// harmNotes show it in the tracker, unless the file's own notes do. That of a foe is for the GM.
func (c *compiler) harmNotes(own *gamefile.Node) []*gamefile.Node {
	if c.harm == "" || mentions([]gamefile.Pair{{Value: own}}, c.harm) {
		return nil
	}
	text := c.harm + " {" + c.harm + "}"
	return []*gamefile.Node{
		mapOf(c.file, "if", c.harm+" > 0 and me is hero", "text", text),
		mapOf(c.file, "if", c.harm+" > 0 and me is foe", "text", text, "secret", "yes"),
	}
}

// mapOf makes a map of keys and values that alternate.
func mapOf(at *gamefile.Node, texts ...string) *gamefile.Node {
	n := &gamefile.Node{Kind: gamefile.Map, File: at.File, Line: at.Line}
	for pair := range slices.Chunk(texts, 2) {
		n.Pairs = append(n.Pairs, gamefile.Pair{Key: scalar(pair[0], at), Value: scalar(pair[1], at)})
	}
	return n
}
