package script

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// A rider is an optional feature that is named with the action, and so needs no question when its moment comes.

// readRider gives the actions that a feature rides on the option add, and the feature's own options.
func (c *compiler) readRider(o *offer, n *gamefile.Node) {
	for _, name := range c.texts(n) {
		if lower(name) == "yes" {
			name = string(rules.Attack)
		}
		a := c.action(state.VerbName(keyOf(name)))
		if a == nil {
			c.unknown(n, "action", name, lists.Each(c.actions, func(a *action) string { return string(a.verb.Name) }))
			continue
		}
		if a.riders == nil {
			c.addRiders(a)
		}
		if !slices.ContainsFunc(a.riders, func(other *offer) bool { return other.feature == o.feature }) {
			a.riders = append(a.riders, o)
			add := a.option(rules.AddOption)
			add.Hints = append(add.Hints, o.feature.name)
		}
		for _, own := range o.answer.options {
			if a.option(own.Name) == nil {
				own.Required = false
				a.options = append(a.options, own)
			}
		}
	}
}

func (a *action) option(name state.ParamName) *option {
	if i := slices.IndexFunc(a.options, func(o option) bool { return o.Name == name }); i >= 0 {
		return &a.options[i]
	}
	return nil
}

func (c *compiler) addRiders(a *action) {
	help := "What rides on it, such as a feature; paid only if it comes into play"
	add := option{Param: rules.Param{Name: rules.AddOption, Help: help, Several: true}, variable: c.std.added}
	if written := a.option(rules.AddOption); written != nil { // only to say when menus offer it
		add.bears = written.bears
	}
	a.options = append(lists.Without(a.options, func(o option) bool { return o.Name == add.Name }), add)
	c.finally(func() { a.check = sequence(a.check, plainly(a.checkRiders)) })
}

// Riders names those of an action that a combatant has.
func (g *Game) Riders(c *state.Combatant, verb state.VerbName) []string {
	a := g.program.action(verb)
	if a == nil {
		return nil
	}
	return lists.Each(a.ridersOf(c), func(o *offer) string { return o.feature.name })
}

func (a *action) ridersOf(c *state.Combatant) []*offer {
	return lists.Only(a.riders, func(o *offer) bool { return o.borneBy(c) })
}

// ridersNamed looks up what was typed among the riders that me has.
func (a *action) ridersNamed(m *Machine) (named []*offer, err error) {
	typed := m.get(m.std.added).Word
	if typed == "" {
		return nil, nil
	}
	own := a.ridersOf(m.Me())
	if own == nil {
		return nil, rules.Refuse("%s has nothing to add to that. Leave add: out.", m.Me())
	}
	for name := range strings.SplitSeq(typed, ",") {
		if strings.TrimSpace(name) == "" {
			continue
		}
		o, err := names.Pick("feature to add", name, own, func(o *offer) string { return o.feature.name })
		if err != nil {
			return nil, err
		}
		named = append(named, o)
	}
	return named, nil
}

func (a *action) checkRiders(m *Machine) {
	named, err := a.ridersNamed(m)
	m.Fail(err)
	for _, o := range named {
		m.within(o, func() {
			for i := range o.costs {
				o.costs[i].check(m)
			}
			if !o.payable(m) {
				m.Fail(rules.Refuse("%s cannot use %s again yet.", m.Me(), o.feature.name))
			}
		})
	}
}

// riding lists the riders that me, if the actor, has named and not yet used.
func (m *Machine) riding() []*offer {
	if m.get(m.std.added).Word == "" || m.Me() == nil || m.Me() != m.get(m.std.actor).Combatant { // a probe has no me at first
		return nil
	}
	a := m.game.program.action(state.VerbName(m.get(m.std.action).Word))
	if a == nil {
		return nil
	}
	named, _ := a.ridersNamed(m) // they were checked with the action
	return named
}

// namedRider gives the place of the first open handler that was named, or -1.
func (mo *moment) namedRider(m *Machine, open []int) int {
	for _, named := range m.riding() {
		for _, i := range open {
			if mo.handlers[i].feature != named.feature {
				continue
			}
			if m.telling && m.playing() {
				m.Step.Note("%s adds %s.", m.Me(), named.feature.name)
			}
			return i
		}
	}
	return -1
}

// dropRider has a name serve once.
func (o *offer) dropRider(m *Machine) {
	named := m.riding()
	if i := slices.IndexFunc(named, func(other *offer) bool { return other.feature == o.feature }); i >= 0 {
		rest := lists.Each(slices.Delete(named, i, i+1), func(o *offer) string { return o.feature.name })
		m.set(m.std.added, Value{Word: strings.Join(rest, ",")})
		if repeater, ok := m.game.host.(Repeater); ok && m.playing() {
			repeater.RidersLeft(m.Me(), strings.Join(rest, ","))
		}
	}
}

// A Repeater is a Host that plays one command several times. A rider that was named once must serve once in all.
type Repeater interface {
	RidersLeft(c *state.Combatant, add string)
}

func riderWords() []word {
	return []word{{name: "riding", form: "riding(name)", args: 1, help: "whether my action has that rider, named and not yet used",
		compile: inFight(func(s scope, n *formula.Node) expr {
			name := s.typed(n.Args[0], Word).word
			return truthExpr(func(m *Machine) bool {
				want := name(m)
				return slices.ContainsFunc(m.riding(), func(o *offer) bool { return strings.EqualFold(o.feature.name, want) })
			})
		})}}
}
