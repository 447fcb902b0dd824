package script

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/gamefile"
)

var rollKeys = []string{"against", "over", "under", "outcomes", "says", "as", "label", "versus", "by", "first", "advantage", "disadvantage"}

func rollSteps() []stepKind {
	edge := func(which func(*standard) *variable) func(scope, *clause) step {
		return func(s scope, c *clause) step {
			if isNone(c.value) {
				return plainly(func(m *Machine) { m.bar(which(m.std)) })
			}
			cause := s.message(c.value)
			if cause.empty() || strings.EqualFold(cause.format, "yes") {
				cause = literal(cmp.Or(s.feature, "a rule"))
			}
			return plainly(func(m *Machine) { m.giveEdge(which(m.std), cause) })
		}
	}
	return []stepKind{
		{name: "roll", form: "roll: formula", keys: rollKeys, branches: true, compile: compileRoll,
			help: "rolls a formula, or one of `rolls`, shows it, and does the steps under the name of its outcome"},
		{name: "show", form: "show: formula", keys: []string{"label", "against", "versus", "verdict", "by"}, compile: compileShow,
			help: "shows a number with its working, as a roll is shown, but with no outcome and no moments"},
		{name: "advantage", form: "advantage: cause", compile: edge(func(std *standard) *variable { return std.advantage }),
			help: "before a roll: its first dice are rolled twice, and the better counts; `none` bars that, whatever else would give it"},
		{name: "disadvantage", form: "disadvantage: cause", compile: edge(func(std *standard) *variable { return std.disadvantage }),
			help: "and the worse; any of one cancels any number of the other"},
		{name: "reroll-one", form: "reroll-one", help: "before a roll: one of its first dice that shows 1 is rolled again", compile: compileRerollOne},
		{name: "reroll", form: "reroll", help: "after a roll: it is rolled again, and what features have added stays", compile: compileReroll},
	}
}

// A roll is dice against a number, and the outcomes that it can have.
type roll struct {
	index    int       // among the program's
	kind     *variable // that keeps it
	thrown   *variable // nil unless a feature may roll it again
	faces    *variable // nil unless the game reads them
	total    expr
	written  *gamefile.Node // its dice
	against  *expr
	theirs   bool // against is rolled first
	simple   bool // against is rolled last, and nothing reads the faces
	under    bool // low is good
	outcomes []outcome
	tie      text // follows the verdict if the total is just what it was against
	byFaces  bool // its outcomes read the faces
	steady   bool // its outcomes depend on nothing but the roll

	display
	edges []step
	odds  oddsCache
}

// An outcome is the first whose condition holds.
type outcome struct {
	name    string // its verdict, up to any bracket, comma or brace, in lower case
	verdict text
	holds   func(*Machine) bool
	branch  step
}

// display is how a roll is shown.
type display struct {
	label, versus text
	by            *expr
}

func (c *compiler) readRolls(n *gamefile.Node) {
	for _, p := range c.pairs(n) {
		k := keys{"dice": p.Value}
		if p.Value.Kind == gamefile.Map {
			k = c.keys(p.Value, append([]string{"dice"}, rollKeys...)...)
		}
		c.checkComparisons(k)
		if absent(k["dice"]) {
			c.fault(p.Key, "the roll %s needs dice, as in “dice: d20 + dex”.", p.Key.Text)
			continue
		}
		c.namedRolls[c.checkName(p.Key)] = k
	}
}

func compileRoll(s scope, c *clause) step {
	k, kind := c.keys.over(keys{"dice": c.value}), cmp.Or(s.kind, "roll")
	if name := keyOf(s.text(c.value)); s.namedRolls[name] != nil {
		s.called["roll "+name] = true
		if n := c.keys["against"]; n != nil && n.File == baseName && !needsDifficulty(s.namedRolls[name]) {
			delete(c.keys, "against")
		}
		k, kind = c.keys.over(s.namedRolls[name]), name
	}
	if absent(k["dice"]) {
		s.wrong("roll needs dice, as in “roll: 2d6 + might”.")
		return nothing
	}
	if k["as"] != nil {
		kind = s.checkName(k["as"])
	}
	rolling := s
	rolling.rolling = true
	r := &roll{index: len(s.rolls), total: rolling.formula(k["dice"], Number), written: k["dice"]}
	s.rolls = append(s.rolls, r)
	r.display = s.display(k, title(strings.ReplaceAll(kind, "-", " ")))
	s.checkComparisons(c.keys)
	test := s.readAgainst(r, k, c.keys)
	r.kind = s.declare(kind, Roll)
	if s.unrolled != nil {
		*s.unrolled = false
	}
	if _, taken := s.ownName(kind); !taken {
		s.locals[kind] = r.kind
	}
	s.readOutcomes(r, k, test, c.branches)
	for _, key := range []string{"advantage", "disadvantage"} {
		if k[key] != nil {
			holds, edge, cause := s.formula(k[key], Truth).truth, s.variables[key][0], literal(k[key].Text)
			r.edges = append(r.edges, plainly(func(m *Machine) {
				if holds(m) {
					m.giveEdge(edge, cause)
				}
			}))
		}
	}
	return s.rollSequence(r, kind)
}

// readAgainst gives the comparison that the key for the number stands for. The step's own key wins over a named roll's.
func (s scope) readAgainst(r *roll, merged, own keys) (test string) {
	for _, k := range []keys{own, merged} {
		for _, way := range [][2]string{{"against", ">="}, {"over", ">"}, {"under", "<="}} {
			n := k[way[0]]
			switch {
			case n == nil:
				continue
			case isNone(n):
				delete(merged, "outcomes")
				return ""
			}
			r.against, r.under = new(s.formula(n, Number)), way[0] == "under"
			r.theirs = s.choice(merged["first"], "value of first", "mine", "theirs") == "theirs"
			return "total " + way[1] + " against"
		}
	}
	return ""
}

func (s scope) readOutcomes(r *roll, k keys, test string, branches []gamefile.Pair) {
	pairs := s.pairs(k["outcomes"])
	if pairs == nil && test != "" {
		good, bad := "success", "failure"
		if slices.ContainsFunc(branches, func(p gamefile.Pair) bool { return keyOf(p.Key.Text) == "hit" || keyOf(p.Key.Text) == "miss" }) {
			good, bad = "hit", "miss"
		}
		pairs = []gamefile.Pair{{Key: scalar(good, s.at), Value: scalar(test, s.at)}, {Key: scalar(bad, s.at), Value: scalar("otherwise", s.at)}}
	}
	pairs = withBands(s.namesFirst(pairs))
	s.checkOutcomes(pairs)
	watched := s.watching()
	for _, p := range pairs {
		name, _, _ := strings.Cut(strings.NewReplacer(",", "(", "{", "(").Replace(p.Key.Text), "(")
		o := outcome{name: lower(strings.TrimSpace(name)), holds: watched.formula(p.Value, Truth).truth}
		o.verdict = s.message(s.reworded(p.Key, o.name, k["says"]))
		r.outcomes, s.outcomes = append(r.outcomes, o), append(s.outcomes, o.name)
	}
	r.steady, r.byFaces, r.tie = !watched.reads.fight, watched.reads.faces, s.message(k["says"].Get("tie"))
	s.reads.include(watched.reads)
	s.readBranches(r, branches)
}

// reworded is a verdict with the words that "says" has for its outcome.
func (s scope) reworded(verdict *gamefile.Node, name string, says *gamefile.Node) *gamefile.Node {
	for _, p := range s.pairs(says) {
		if lower(p.Key.Text) == name && len(name) <= len(verdict.Text) {
			return scalar(s.text(p.Value)+verdict.Text[len(name):], p.Value)
		}
	}
	return verdict
}

// readBranches gives each outcome the steps under its own name, or else under the first name that it counts as.
func (s scope) readBranches(r *roll, branches []gamefile.Pair) {
	for _, p := range branches {
		words, found := lower(p.Key.Text), false
		expected := slices.Clone(rollKeys)
		var body step
		for i := range r.outcomes {
			o := &r.outcomes[i]
			expected = append(expected, o.name)
			if !countsAs(o.name, words) && (p.Key.File != baseName || !r.passes(i)) {
				continue
			}
			if !found {
				body, found = s.block(p.Value), true
			}
			if o.branch == nil || o.name == words {
				o.branch = body
			}
		}
		switch {
		case found:
		case p.Key.File == baseName: // the game's test has no outcome that makes a save
		case len(r.outcomes) == 0 && slices.Contains(usualOutcomes, words):
			s.fault(p.Key, "this roll has no outcome “%s”, as it has nothing to pass. Give it against, over, under or outcomes.", p.Key.Text)
		case strings.Contains(words, "crit") || badOutcome.MatchString(words):
			s.fault(p.Key, "this roll has no outcome “%s”. It has: %s. Name any other under outcomes.", p.Key.Text, strings.Join(expected[len(rollKeys):], ", "))
		default:
			for _, kind := range s.steps {
				expected = append(expected, kind.name)
			}
			s.unknown(p.Key, "outcome, key or step", p.Key.Text, append(expected, s.headerKeys...))
		}
	}
}

// rollSequence leaves out the moments that no feature listens for, which is known once all are compiled.
func (s scope) rollSequence(r *roll, kind string) step {
	phases := [3][]string{}
	for i, prefix := range []string{"before-", "", "after-"} {
		phases[i] = []string{prefix + "roll", prefix + "roll-against"}
		if kind != "roll" {
			phases[i] = append(phases[i], prefix+kind+"-roll", prefix+kind+"-roll-against")
		}
		for _, name := range phases[i] {
			s.moment(name).announced = true
		}
	}
	heard := func(names []string) (steps []step) {
		for _, name := range names {
			subject := r.roller
			if strings.HasSuffix(name, "-against") {
				subject = r.opponent
			}
			if announce := s.announce(name, subject); announce != nil {
				steps = append(steps, announce)
			}
		}
		return steps
	}
	var body step
	s.finally(func() {
		before, during, after := slices.Concat(r.edges, heard(phases[0])), heard(phases[1]), heard(phases[2])
		if known := s.variables[facesVariable]; known != nil {
			r.faces = known[0]
		}
		r.simple = !r.theirs && r.faces == nil
		if known := s.variables[thrownVariable]; known != nil && (during != nil || after != nil) {
			r.thrown = known[0]
		}
		if before == nil && during == nil && after == nil {
			return
		}
		body = sequence(slices.Concat([]step{plainly(r.prepare)}, before, []step{plainly(r.throwWithEdge)}, during,
			[]step{plainly(r.judge)}, after, []step{r.branch})...)
	})
	return func(m *Machine) signal {
		if body == nil {
			return r.plain(m)
		}
		return body(m)
	}
}
