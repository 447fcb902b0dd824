package script

import (
	"strings"

	"riposte/rules/formula"
	"riposte/rules/gamefile"
)

// A namedFormula is written out wherever it is used, so it reads the stats of whoever it is asked of.
type namedFormula struct {
	name   string
	params []string
	body   *gamefile.Node

	tree  *formula.Node // the body, as it parsed
	known int           // when the game had so many names
}

// maxNesting is how deep named formulas may use one another.
const maxNesting = 20

func (c *compiler) readFormulas(n *gamefile.Node) {
	for _, p := range c.pairs(n) {
		name, params, _ := strings.Cut(strings.TrimSuffix(p.Key.Text, ")"), "(")
		f := &namedFormula{name: c.checkName(scalar(name, p.Key)), body: p.Value}
		for _, param := range c.texts(scalar(params, p.Key)) {
			f.params = append(f.params, c.checkName(scalar(param, p.Key)))
			c.known[keyOf(param)] = true
		}
		if c.fields[f.name] != nil {
			c.fault(p.Key, "%s is a stat already. Give the formula another name.", f.name)
		}
		c.formulas[f.name], c.known[f.name] = f, true
		if f.params == nil { // so that a mistake is found even if nothing uses it yet
			c.later(func() { c.scope(p.Key).expand(f, nil, faulty) })
		}
	}
}

func (s scope) expand(f *namedFormula, args []*formula.Node, want Type) expr {
	if len(args) != len(f.params) {
		return s.wrong("%s is written %s(%s).", f.name, f.name, strings.Join(f.params, ", "))
	}
	if s.nested >= maxNesting {
		return s.in(f.body).wrong("the formula %s uses itself, or others more than %d deep.", f.name, maxNesting)
	}
	inner := s
	inner.nested, inner.args, inner.locals = s.nested+1, map[string]expr{}, map[string]*variable{}
	if it := s.locals["it"]; it != nil {
		inner.locals["it"] = it
	}
	for i, param := range f.params {
		from := s.weight
		arg := s.compile(args[i], faulty)
		arg.weight, s.weight = s.weight-from, from
		inner.args[param] = arg
	}
	inner = inner.in(f.body)
	text := inner.text(f.body)
	if f.tree == nil || f.known != len(s.known) {
		tree, err := formula.Parse(text, s.isKnown)
		if err != nil {
			return inner.formula(f.body, faulty) // for its fault
		}
		f.tree, f.known = tree, len(s.known)
	}
	if want == Dice && isDiceNotation(text) {
		return inner.formula(f.body, Dice)
	}
	e := inner.compile(f.tree, want)
	if e.fixed && e.typ == Number {
		e.label = strings.ReplaceAll(f.name, "-", " ")
	}
	return e
}

// readDice reads the game's own dice, each a list of what its faces count as.
func (c *compiler) readDice(n *gamefile.Node) {
	const mostFaces = 100
	for _, p := range c.pairs(n) {
		var faces []int
		for _, face := range c.texts(p.Value) {
			faces = append(faces, c.integer(scalar(face, p.Value)))
		}
		if len(faces) < 2 || len(faces) > mostFaces {
			c.fault(p.Key, "a die is a list of 2 to %d faces, as in “[1, 2, 3, 4, 5, 0]”.", mostFaces)
			continue
		}
		name := c.checkName(p.Key)
		c.dice[name], c.known[name] = ownDie(name, faces), true
	}
}

func (c *compiler) readRules(n *gamefile.Node) {
	for _, p := range c.pairs(n) {
		name := c.checkName(p.Key)
		r := &routine{name: "rule " + name}
		c.rules[name], c.routines[r.name] = r, r
		c.later(func() {
			s := c.scope(p.Key)
			s.kind = name
			steps := p.Value
			if name == "wound" {
				s.subject, steps = s.local("damage", Number), c.woundSteps(steps)
			}
			r.body = s.block(steps)
		})
	}
}
