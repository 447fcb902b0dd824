package script

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/gamefile"
)

// silentSteps only word the post, or keep the engine's books.
var silentSteps = []string{"note", "explain", "foil", "warn", "headline", "show", "about", "provoke", "reveal"}

// stepWords begin the sentence of a step whose own name would not do.
var stepWords = map[string]string{"hurt": "Lose", "knock-out": "Knock out", "apply": "Give", "remove": "Take off", "bestow": "Give the effect of",
	"cancel": "It does not happen", "stop": "That is all", "trigger": "Features act on", "advantage": "Advantage", "disadvantage": "Disadvantage"}

// keyWords stand before the value of a step's key.
var keyWords = map[string]string{"against": "which must reach", "over": "which must beat", "under": "which must not pass", "pool": "in", "type": "of type",
	"rounds": "for rounds:", "using": "with", "modify": "with", "who": "for", "name": "about", "choices": "to choose from:", "default": "by default"}

func (t *teller) block(n *gamefile.Node) {
	for _, item := range t.items(n) {
		switch {
		case item.Kind == gamefile.List:
			t.block(item)
		case item.Kind == gamefile.Map:
			t.pairsOf(item.Pairs)
		case absent(item) || isNone(item):
		case t.stepKind(keyOf(item.Text)) != nil:
			t.pairsOf([]gamefile.Pair{{Key: item}})
		default:
			t.rule(item.Text, "")
		}
	}
}

func (t *teller) pairsOf(pairs []gamefile.Pair) {
	for _, c := range t.clauses(pairs) {
		switch name := c.kind.name; {
		case slices.Contains(silentSteps, name) || len(t.lines) > maxTold:
		case name == "if":
			t.condition(c)
		case name == "then" || name == "do" && (c.value == nil || c.value.Kind != gamefile.Scalar):
			t.block(c.value)
		case name == "do":
			t.rule(c.value.Text, t.keyPhrases(c.kind.keys, c.keys))
		case c.kind.body:
			t.under(cmp.Or(map[string]string{"each": "For each of"}[name], name)+" "+flat(c.value), func() { t.pairsOf(c.body) })
		case name == "let" || name == "set":
			t.assignments(name, c.value)
		case name == "refuse":
			t.say("It cannot be done")
		case name == "roll":
			t.roll(c)
		default:
			t.step(c)
		}
	}
}

func (t *teller) condition(c *clause) {
	body, otherwise := withoutElse(c.body)
	from, heading := len(t.lines), "Otherwise"
	t.under("If "+flat(c.value), func() { t.pairsOf(body) })
	if len(t.lines) == from {
		heading = "Unless " + flat(c.value)
	}
	t.under(heading, func() { t.block(otherwise) })
}

func (t *teller) assignments(step string, n *gamefile.Node) {
	verb := map[string]string{"let": "is", "set": "becomes"}[step]
	for _, p := range t.pairs(n) {
		t.say(plainFormula(p.Key.Text), verb, flat(p.Value))
	}
}

// maxToldDepth is how deep rules are written out where they are done. Any other can be looked up by its name.
const maxToldDepth = 2

// rule writes a short rule out in place, and otherwise names it.
func (t *teller) rule(name, given string) {
	steps := t.unseenRule(name, t.seen)
	if steps == nil || steps.File == baseName || t.depth >= maxToldDepth || given != "" {
		t.say("Follow the rule", name, given)
		return
	}
	t.block(steps)
}

func (t *teller) keyPhrases(order []string, k keys) string {
	var phrases []string
	for _, key := range order {
		if n := k[key]; !absent(n) && (!slices.Contains(untold, key) || key == "as" && len(order) == 2) && !t.isSteps(n) && !isWrittenAnswers(key, n) {
			phrases = append(phrases, cmp.Or(keyWords[key], strings.ReplaceAll(key, "-", " "))+" "+flat(n))
		}
	}
	return strings.Join(phrases, ", ")
}

// isSteps reports whether a key's value is a block of steps.
func (t *teller) isSteps(n *gamefile.Node) bool {
	if n.Kind == gamefile.List {
		return slices.ContainsFunc(n.Items, t.isSteps)
	}
	return len(n.Pairs) > 0 && t.stepKind(keyOf(n.Pairs[0].Key.Text)) != nil
}

func (t *teller) step(c *clause) {
	value := flat(c.value)
	if c.kind.name == "deal" && !strings.HasSuffix(value, "damage") {
		value += " damage"
	}
	t.say(cmp.Or(stepWords[c.kind.name], strings.ReplaceAll(c.kind.name, "-", " ")), value, t.keyPhrases(c.kind.keys, c.keys))
	for _, key := range c.kind.keys {
		if n := c.keys[key]; isWrittenAnswers(key, n) {
			for _, p := range n.Pairs {
				t.answer(p)
			}
		} else if n != nil && t.isSteps(n) {
			t.under("If "+strings.ReplaceAll(key, "-", " "), func() { t.block(n) })
		}
	}
	t.branches(c)
}

func isWrittenAnswers(key string, n *gamefile.Node) bool {
	return key == "answers" && n != nil && n.Kind == gamefile.Map
}

func (t *teller) answer(p gamefile.Pair) {
	k, steps := t.split(p.Value, actionKeys...)
	heading := "The answer " + p.Key.Text
	if k["cost"] != nil {
		heading += ", for " + flat(k["cost"])
	}
	from := len(t.lines)
	t.under(heading, func() { t.pairsOf(steps) })
	if len(t.lines) == from {
		t.say(heading)
	}
}

func (t *teller) roll(c *clause) {
	k := c.keys.over(keys{"dice": c.value})
	if all := t.file.Get("rolls"); all != nil && c.value != nil && find(all.Pairs, keyOf(c.value.Text)) >= 0 {
		named := all.Pairs[find(all.Pairs, keyOf(c.value.Text))].Value
		k = keys{"dice": named}
		for _, p := range named.Pairs {
			k[keyOf(p.Key.Text)] = p.Value
		}
		k = c.keys.over(k)
	}
	outcomes := k["outcomes"]
	delete(k, "outcomes")
	t.say("Roll", strings.TrimSuffix(flat(k["dice"])+", "+t.keyPhrases(rollKeys, k), ", "))
	var verdicts []string
	for _, p := range t.pairs(outcomes) {
		verdict, _, _ := strings.Cut(p.Key.Text, "{")
		verdicts = append(verdicts, strings.Replace(strings.TrimSpace(verdict)+" if "+flat(p.Value), "if otherwise", "otherwise", 1))
	}
	if verdicts != nil {
		t.say("It is:", strings.Join(verdicts, "; "))
	}
	t.branches(c)
}

func (t *teller) branches(c *clause) {
	for _, p := range c.branches {
		t.under("On "+p.Key.Text, func() { t.block(p.Value) })
	}
}
