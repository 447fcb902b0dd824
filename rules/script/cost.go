package script

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A cost is what something takes from one of my pools, counters or kinds of action.
type cost struct {
	pool    func(*Machine) sheet.Stat
	counter *expr
	budget  *budget

	amount func(*Machine) float64
	hint   text
}

func (s scope) cost(from, amount, hint *gamefile.Node) cost {
	e := s.optional(amount, Number, "1")
	if e.random {
		s.in(amount).wrong("a cost rolls no dice, as it is checked before anything is done. Use hurt.")
	}
	p, name := cost{amount: e.number, hint: s.message(hint)}, ""
	if !absent(from) {
		name = keyOf(from.Text)
	}
	i := slices.IndexFunc(s.turns.budgets, func(b *budget) bool { return keyOf(b.name) == name })
	switch ct := s.counters[name]; {
	case ct != nil && ct.typ == Number:
		p.counter = new(s.counter(ct, name))
	case i >= 0 && s.fields[name] == nil:
		p.budget = s.turns.budgets[i]
		p.budget.offTurn = p.budget.offTurn || s.toMe
	default:
		p.pool = s.pool(from, false)
	}
	return p
}

// due is nothing for an action that a rule performs for free.
func (p *cost) due(m *Machine) int {
	if m.get(m.std.free).N != 0 {
		return 0
	}
	return max(whole(p.amount(m)), 0)
}

func (p *cost) held(m *Machine, c *state.Combatant) int {
	switch {
	case p.counter != nil:
		return whole(p.counter.number(m))
	case p.budget != nil:
		return m.left(c, p.budget)
	}
	return m.holding(c, p.pool(m))
}

func (p *cost) affordable(m *Machine) bool {
	c := m.Me()
	return c == nil || p.held(m, c) >= p.due(m)
}

func (p *cost) check(m *Machine) {
	switch {
	case p.affordable(m):
	case m.unread():
		m.Fail(errSilent)
	case p.counter != nil:
		m.Fail(rules.Refuse("That costs %s, and %s has too little. %s", p.words(m), m.Me(), p.hint.plain(m)))
	case p.budget != nil && p.held(m, m.Me()) > 0:
		m.Fail(rules.Refuse("That costs %s, and %s has %d left. %s", p.words(m), m.Me(), p.held(m, m.Me()), p.hint.plain(m)))
	case p.budget != nil:
		m.Fail(p.budget.refusal.refusal(m))
	default:
		m.Fail(m.Fight.CheckPay(m.Me(), p.pool(m), p.due(m), p.hint.plain(m)))
	}
}

func (p *cost) pay(m *Machine) {
	c := m.Me()
	if c == nil {
		return
	}
	switch held, due := p.held(m, c), p.due(m); {
	case held < due:
		p.check(m)
	case !m.playing():
	case p.counter != nil:
		p.counter.assign(m, Value{N: float64(held - due)})
	case p.budget != nil:
		m.game.spendKind(c, p.budget, due)
		if due > 0 && due == held {
			m.game.ranOut(m.Step, c, p.budget)
		}
	default:
		m.Fail(m.Step.Pay(c, p.pool(m), due, ""))
	}
}

func (p *cost) words(m *Machine) string {
	amount := strconv.Itoa(p.due(m)) + " "
	switch {
	case p.counter != nil:
		return amount + p.counter.label
	case p.budget != nil:
		return amount + p.budget.name
	}
	return amount + m.Fight.System.Field(p.pool(m)).Title()
}

// scarce reports whether it takes what no turn gives back.
func (p *cost) scarce(m *Machine) bool { return p.budget == nil && p.due(m) > 0 }

// priceText says in words what some costs, and anything more, would spend.
func priceText(m *Machine, costs []cost, more ...string) string {
	var parts []string
	for i := range costs {
		if costs[i].due(m) > 0 {
			parts = append(parts, costs[i].words(m))
		}
	}
	parts = append(parts, more...)
	if parts == nil {
		return ""
	}
	return "spends " + strings.Join(parts, " and ")
}

func (g *Game) spendKind(c *state.Combatant, b *budget, n int) {
	if host := g.economyOf(b); host != nil {
		host.Take(c, b.name, n)
		return
	}
	if spent := g.spending(c.ID, b.name); spent != nil {
		spent.N += n
	} else {
		g.Spent = append(g.Spent, Spending{c.ID, b.name, n})
	}
}

// ranOut takes the turn of someone who has paid the last of its actions for something else, unless it brings them back.
func (g *Game) ranOut(s *rules.Step, c *state.Combatant, b *budget) {
	if !b.main || g.program.native != nil || g.host.TurnStatus(s.Fight, c).Done {
		return
	}
	if !b.withTurn || slices.Contains(g.host.Up(s.Fight), c) {
		g.host.Skip(s, c)
	}
}

// giveBack returns the kinds of action that come back with someone's turn, or with nobody those that a round does.
func (g *Game) giveBack(who *state.Combatant) {
	g.Spent = slices.DeleteFunc(g.Spent, func(spent Spending) bool {
		withTurn := slices.ContainsFunc(g.program.turns.budgets, func(b *budget) bool { return b.withTurn && b.name == spent.Kind })
		if who == nil {
			return !withTurn
		}
		return withTurn && spent.Who == who.ID
	})
}
