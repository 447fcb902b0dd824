package script

import (
	"maps"
	"slices"

	"riposte/rules/gamefile"
)

// A stepKind is a word that begins a step.
type stepKind struct {
	name, form, help string
	keys             []string // that may follow it
	branches         bool     // so may the names of its outcomes
	body             bool     // the rest of its map is its body
	pure             bool     // it changes nothing in the fight, so a check may use it
	compile          func(s scope, c *clause) step
}

func stepKinds() []stepKind {
	return slices.Concat(flowSteps(), rollSteps(), askSteps(), performSteps(), harmSteps(), fightSteps(), effectSteps(), areaSteps(), shapeSteps(), alterSteps(), damageFaceSteps(), delaySteps(), tellingSteps())
}

func (c *compiler) stepKind(key string) *stepKind {
	if i := slices.IndexFunc(c.steps, func(k stepKind) bool { return k.name == key }); i >= 0 {
		return &c.steps[i]
	}
	return nil
}

// A clause is one step as it is written: its word, its value, and the keys that follow.
type clause struct {
	kind     *stepKind
	at       *gamefile.Node
	value    *gamefile.Node
	keys     keys
	branches []gamefile.Pair
	body     []gamefile.Pair
}

// block compiles a list of steps, a map of them, or one bare word.
func (s scope) block(n *gamefile.Node) step { return sequence(s.stepsIn(n)...) }

func (s scope) stepsIn(n *gamefile.Node) (steps []step) {
	for _, item := range s.items(n) {
		switch {
		case item.Kind == gamefile.List:
			steps = append(steps, s.stepsIn(item)...)
		case item.Kind == gamefile.Map:
			steps = append(steps, s.stepsOf(item.Pairs)...)
			defer s.follow(&steps)()
		case absent(item) || isNone(item):
		case s.stepKind(keyOf(item.Text)) != nil:
			steps = append(steps, s.stepsOf([]gamefile.Pair{{Key: item}})...)
		default:
			steps = append(steps, s.stepsOf([]gamefile.Pair{{Key: scalar("do", item), Value: item}})...)
		}
	}
	return steps
}

func (s scope) stepsOf(pairs []gamefile.Pair) (steps []step) {
	for _, c := range s.clauses(pairs) {
		if s.pure && !c.kind.pure {
			s.fault(c.at, "%s changes the fight, and here steps may only check: use if, let and refuse.", c.kind.name)
			continue
		}
		if !slices.Contains(idleSteps, c.kind.name) {
			s.acts++
		}
		s.checkBare(c)
		s.checkMoment(c, pairs)
		s.checkEffectName(c)
		s.checkHurt(c)
		steps = append(steps, s.mindingDown(c, s.weighStep(c)))
		if c.kind.name != "if" {
			s.lastIf = nil
		}
	}
	return steps
}

// clauses parts a map into its steps, in the order written.
func (c *compiler) clauses(pairs []gamefile.Pair) (all []*clause) {
	pairs = conditionFirst(pairs)
	var current *clause
	for i, p := range pairs {
		key := keyOf(p.Key.Text)
		kind := c.stepKind(key)
		switch {
		case current != nil && slices.Contains(current.kind.keys, key):
			current.keys[key] = p.Value
		case kind != nil:
			current = &clause{kind: kind, at: p.Key, value: p.Value, keys: keys{}}
			all = append(all, current)
			if kind.body {
				current.body = pairs[i+1:]
				return all
			}
		case current != nil && current.kind.branches:
			current.branches = append(current.branches, p)
		default:
			if i := slices.IndexFunc(all, func(c *clause) bool { return c.kind.branches }); i >= 0 && isOutcomeOf(all[i], key) {
				c.fault(p.Key, "“%s” must follow its roll, and the step %s stands between them. Move that before the roll, or under each outcome.", p.Key.Text, all[i+1].kind.name)
				continue
			}
			c.strayKey(p.Key, current)
		}
	}
	return all
}

func isOutcomeOf(roll *clause, key string) bool {
	return slices.Contains(usualOutcomes, key) || roll.keys["outcomes"].Get(key) != nil
}

// conditionFirst lets an if that nothing follows govern what stands before it.
func conditionFirst(pairs []gamefile.Pair) []gamefile.Pair {
	last := len(pairs) - 1
	if last > 0 && keyOf(pairs[last].Key.Text) == "else" {
		last--
	}
	if last <= 0 || keyOf(pairs[last].Key.Text) != "if" {
		return pairs
	}
	return slices.Concat(pairs[last:last+1], pairs[:last], pairs[last+1:])
}

// withoutElse parts the steps that follow an if from those under its else.
func withoutElse(pairs []gamefile.Pair) (body []gamefile.Pair, otherwise *gamefile.Node) {
	for _, p := range pairs {
		if keyOf(p.Key.Text) == "else" {
			otherwise = p.Value
		} else {
			body = append(body, p)
		}
	}
	return body, otherwise
}

func (c *compiler) strayKey(key *gamefile.Node, current *clause) {
	if current != nil && slices.Contains(current.kind.keys, "using") && c.variables[keyOf(key.Text)] != nil {
		c.fault(key, "to give %s a variable, write “using: {%s: …}”.", current.kind.name, key.Text)
		return
	}
	var expected []string
	for _, kind := range c.steps {
		if slices.Contains(kind.keys, keyOf(key.Text)) && current == nil {
			c.fault(key, "“%s” goes after the step that it belongs to, such as %s.", key.Text, kind.name)
			return
		}
		expected = append(expected, kind.name)
	}
	if current != nil {
		expected = append(expected, current.kind.keys...)
	}
	c.unknown(key, "step or key", key.Text, append(expected, c.headerKeys...))
}

// split parts the settings of an action or a feature from its steps. A key that the step before it takes is that step's.
func (c *compiler) split(n *gamefile.Node, header ...string) (settings keys, steps []gamefile.Pair) {
	settings = keys{}
	if n != nil && (n.Kind == gamefile.List || n.Kind == gamefile.Scalar) {
		return settings, []gamefile.Pair{{Key: scalar("do", n), Value: n}}
	}
	var current *stepKind
	for _, p := range c.pairs(n) {
		key := keyOf(p.Key.Text)
		taken := current != nil && slices.Contains(current.keys, key)
		if slices.Contains(header, key) && !taken {
			settings[key] = p.Value
			continue
		}
		if kind := c.stepKind(key); kind != nil && !taken {
			current = kind
		}
		steps = append(steps, p)
	}
	return settings, steps
}

// stepsBeside compiles the steps that split gave, and suggests the settings too for a key that is neither.
func (s scope) stepsBeside(header []string, pairs []gamefile.Pair) step {
	outer := s.headerKeys
	s.headerKeys = header
	defer func() { s.headerKeys = outer }()
	return sequence(s.stepsOf(pairs)...)
}

// over gives a clause's keys on top of some others.
func (k keys) over(base keys) keys {
	merged := maps.Clone(base)
	maps.Copy(merged, k)
	return merged
}
