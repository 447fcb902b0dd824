package script

import (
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

// A limit is a comparison in the condition for being down, which holds once its first side has grown enough.
type limit struct {
	names        []string // in that side
	count, bound string   // the two sides, as written
	past         bool     // the count must pass the bound, and not only reach it
}

// downLimits reads them before the game's names are known, so each keeps its hyphens. A fault is readDown's to tell.
func (c *compiler) downLimits() (limits []limit) {
	n := c.file.Get("down")
	if absent(n) {
		return nil
	}
	down, err := formula.Parse(n.Text, func(string) bool { return true })
	if err != nil {
		return nil
	}
	for test := range down.All() {
		if test.Kind != formula.Operator || !slices.Contains([]string{">", ">=", "<", "<="}, test.Text) {
			continue
		}
		count, bound := test.Args[0], test.Args[1]
		if test.Text[0] == '<' {
			if count.Kind != formula.Number { // then it is a figure that runs out
				continue
			}
			count, bound = bound, count
		}
		l := limit{count: count.Source, bound: bound.Source, past: len(test.Text) == 1}
		for part := range count.All() {
			if part.Kind == formula.Name || part.Kind == formula.Member {
				l.names = append(l.names, keyOf(part.Text))
			}
		}
		limits = append(limits, l)
	}
	return limits
}

// woundsSparePools reports whether the file says when someone is down, and no wound comes off a pool.
func (c *compiler) woundsSparePools() bool {
	down := c.file.Get("down")
	return !absent(down) && !isNone(down) && absent(c.file.Get("health")) &&
		(!c.leadsTo(scalar("wound", c.file), map[string]bool{}, "hurt") || c.attackCountsHarm())
}

// attackCountsHarm reports whether the game has no rule for wounds, as its attack raises what the condition for being down counts.
func (c *compiler) attackCountsHarm() bool {
	wound, attack := c.unseenRule("wound", map[string]bool{}), c.file.Get("actions").Get(string(rules.Attack))
	return wound != nil && wound.File == baseName && !c.leadsTo(attack, map[string]bool{}, "deal") &&
		slices.ContainsFunc(c.downLimits(), func(l limit) bool { return c.changesTarget(attack, l.names...) })
}

// changesTarget reports whether some steps, or the rules that they do, set one of some figures of the target or add to it.
func (c *compiler) changesTarget(steps *gamefile.Node, figures ...string) bool {
	isOne := func(place *gamefile.Node) bool {
		return place != nil && slices.ContainsFunc(figures, func(name string) bool { return lower(place.Text) == "target."+name })
	}
	return c.anywhereIn(steps, map[string]bool{}, func(step *gamefile.Node) bool {
		set := step.Get("set")
		return hasKey(step, "add") && isOne(step.Get("to")) || set != nil && slices.ContainsFunc(set.Pairs, func(p gamefile.Pair) bool { return isOne(p.Key) })
	})
}

func (c *compiler) needsStandIn() bool {
	isHealth := func(f sheet.Field) bool { return f.IsPool() && (f.Vital || c.downReads(string(f.Name))) }
	return c.downLimits() != nil && c.woundsSparePools() && !slices.ContainsFunc(c.system.Fields, isHealth)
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
	for _, l := range c.downLimits() {
		for _, name := range l.names {
			f, ct := c.fields[name], c.counters[name]
			if (f != nil && f.Kind == sheet.Number && !f.ReadOnly || ct != nil && ct.typ == Number) && (mentions(wound, name) || c.changesTarget(c.file.Get("actions"), name) && c.system.NoHealth) {
				c.harm = name
				if f != nil && f.Lasts {
					c.system.HarmStat = f.Name
				}
				c.later(func() { c.compileHarm(l) })
				return
			}
		}
	}
}

// compileHarm tells tactics, bars and words of health how near someone is to falling.
func (c *compiler) compileHarm(l limit) {
	if !c.system.NoHealth {
		return
	}
	n := c.file.Get("down")
	taken, bound, past := c.scope(n).formula(scalar(l.count, n), Number).number, c.scope(n).formula(scalar(l.bound, n), Number).number, whole(truthValue(l.past))
	c.system.Harm = func(f *rules.Fight, who *state.Combatant) (int, int) {
		return gameOf(f).number(f, who, taken), gameOf(f).number(f, who, bound) + past
	}
}

// woundSteps are those of the rule wound. Where the game has none and no pool is health, damage adds to the harm.
func (c *compiler) woundSteps(written *gamefile.Node) *gamefile.Node {
	if written.File != baseName || c.harm == "" || !c.system.NoHealth {
		return written
	}
	return mapOf(written, "add", "damage", "to", c.harm)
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
