package script

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A budget is a kind of action, and how many of it a round holds. The turn is over when the first kind is spent.
type budget struct {
	name     string
	count    func(*Machine) float64
	fixed    int  // the count, if that is a plain number
	main     bool // it is the first kind
	first    bool // it must come before the main kind
	anyTime  bool // it may come whenever one's side is up
	whole    bool // it ends the turn, however many are left
	withTurn bool // it returns as one's turn starts, and not with the round
	offTurn  bool // an answer or a feature may spend it, so what a turn leaves of it counts
	refusal  text
}

// A Spending is how many of a kind of action someone has had in this round.
type Spending struct {
	Who  state.ID `json:"who"`
	Kind string   `json:"kind"`
	N    int      `json:"n"`
}

// maxInTurn is the most that a turn holds of one kind of action, and how often a free one can be done.
const maxInTurn = 20

func (c *compiler) readBudgets(n *gamefile.Node) {
	for i, p := range c.named(n) {
		k := keys{"count": p.Value}
		if p.Value.Kind == gamefile.Map {
			k = c.keys(p.Value, "count", "first", "any-time", "returns", "refuse", "hint")
		}
		b := &budget{name: lower(p.Key.Text), main: i == 0, first: c.flag(k["first"]), anyTime: c.flag(k["any-time"])}
		b.withTurn = c.choice(k["returns"], "value of returns", atRoundStart, atTurnStart) == atTurnStart
		c.turns.budgets = append(c.turns.budgets, b)
		c.addWord(b.name)
		c.later(func() {
			s := c.scope(p.Key)
			count := s.optional(k["count"], Number, "1")
			if count.fixed && !count.random {
				b.fixed = min(whole(count.number(nil)), maxInTurn)
			}
			b.count, b.refusal = count.number, s.refusalText(cmp.Or(k["refuse"], scalar("{me} has no "+b.name+" left in this turn.", p.Key)), k["hint"])
		})
	}
}

// spends compiles what an action takes of the turn: a kind of action, a formula that names one, "turn" or "none".
func (s scope) spends(a *action) func(*Machine) *budget {
	n, budgets := a.keys["spends"], s.turns.budgets
	named := func(name string) *budget {
		i := slices.IndexFunc(budgets, func(b *budget) bool { return b.name == name })
		if i < 0 { // this is slow, and a formula names one at each use
			i = slices.IndexFunc(budgets, func(b *budget) bool { return keyOf(b.name) == keyOf(name) })
		}
		if i >= 0 {
			return budgets[i]
		}
		return nil
	}
	free := &budget{name: string(a.verb.Name), fixed: maxInTurn, refusal: literal("That can be done " + strconv.Itoa(maxInTurn) + " times in a turn.")}
	switch word := lower(s.text(n)); {
	case len(budgets) == 0 || n == nil && a.verb.When&rules.OnTurn == 0:
	case word == "none":
		a.budget = free
	case word == "turn":
		a.budget = &budget{name: budgets[0].name, main: true, whole: true}
	case n == nil:
		a.budget = cmp.Or(named(string(a.verb.Name)), budgets[0])
	case named(word) != nil:
		a.budget = named(word)
	default:
		if variableName.MatchString(keyOf(word)) && s.formulas[keyOf(word)] == nil && s.counters[keyOf(word)] == nil && s.fields[keyOf(word)] == nil {
			s.unknown(n, "kind of action", n.Text, append(lists.Each(budgets, func(b *budget) string { return b.name }), "turn", "none"))
			break
		} else if _, isNumber := parseInteger(word); isNumber {
			s.fault(n, "spends names a kind of action. To take several, write “cost: {%s: %s}” in its place.", budgets[0].name, word)
			break
		}
		kind := s.formula(n, Word).word
		return func(m *Machine) *budget {
			name := kind(m)
			if name == "none" {
				return free
			}
			return cmp.Or(named(name), budgets[0])
		}
	}
	return func(*Machine) *budget { return a.budget }
}

func (g *Game) spending(who state.ID, kind string) *Spending {
	for i := range g.Spent {
		if g.Spent[i].Who == who && g.Spent[i].Kind == kind {
			return &g.Spent[i]
		}
	}
	return nil
}

func (g *Game) allowed(f *rules.Fight, c *state.Combatant, b *budget) int {
	if b.whole {
		b = g.program.turns.budgets[0]
	}
	if b.fixed > 0 {
		return b.fixed
	}
	return min(g.number(f, c, b.count), maxInTurn)
}

func (g *Game) left(f *rules.Fight, c *state.Combatant, b *budget) int {
	if host := g.economyOf(b); host != nil {
		return host.Left(f, c, b.name)
	}
	left := g.allowed(f, c, b)
	if spent := g.spending(c.ID, b.name); spent != nil {
		left -= spent.N
	}
	return left
}

// checkBudget leaves the main kind alone: whoever has none left is not up.
func (g *Game) checkBudget(m *Machine, a *action) {
	if b := a.spends(m); b != nil && !b.main && g.economyOf(b) == nil && m.left(m.Me(), b) <= 0 {
		m.Fail(b.refusal.refusal(m))
	}
}

func (g *Game) spend(m *Machine, a *action) {
	b, c := a.spends(m), m.Me()
	g.MayYield = g.MayYield && b == nil
	n := 1
	if a.points != nil {
		n = max(a.points.due(m), 1)
	}
	switch {
	case b == nil || c == nil || g.economyOf(b) != nil:
	case b.main && (b.whole || g.left(m.Fight, c, b) <= n):
		if b.offTurn {
			g.spendKind(c, b, n)
		}
		g.host.Skip(m.Step, c)
	default:
		g.spendKind(c, b, n)
	}
}

// Cost says which kind of action a deed spends.
func (g *Game) Cost(f *rules.Fight, d rules.Deed) rules.Cost {
	b := g.budgetOf(f, d)
	if b == nil {
		return rules.Cost{Name: "action", PerRound: 1}
	}
	cost := rules.Cost{Name: b.name, PerRound: g.allowed(f, d.Actor, b), First: b.first, Minor: !b.main && !b.first}
	if m := g.machine; b.anyTime && m != nil && m.noting() {
		m.notePlainly(&b.anyTime, d.Actor, func(m *Machine, c *state.Combatant) reading { return readTruth(m.game.sideIsUp(c.Side)) })
	}
	cost.OffTurn = b.anyTime && g.sideIsUp(d.Actor.Side)
	if g.busy(f, d.Actor) {
		c := g.begin(f, nil)
		c.letCombatant(c.std.me, d.Actor)
		cost.OffTurn, cost.Held = false, g.program.turns.busyText.plain(c.Machine)
		_ = c.end() // it is only a hint
	}
	return cost
}

func (g *Game) budgetOf(f *rules.Fight, d rules.Deed) *budget {
	a := g.program.action(d.Verb)
	switch {
	case a == nil || d.Actor == nil:
		return nil
	case a.budget != nil:
		return a.budget
	}
	c := g.begin(f, nil)
	a.bindActor(c.Machine, d.Actor, d.Targets)
	if a.means == byPower && d.OnlyNamesEntry() {
		a.bindEntry(c.Machine, d.Actor, d.Arg(a.verb.Subject().Name))
	} else if a.means == byPower {
		e, _ := f.PowerOf(d) // one that is not found is refused by Check
		a.bindEntry(c.Machine, d.Actor, e.Name)
	}
	a.bindOptionsOf(c.Machine, &d)
	b := a.spends(c.Machine)
	_ = c.end() // likewise
	return b
}

func compileLeft(s scope, n *formula.Node) expr {
	var expected []string
	for _, b := range s.turns.budgets {
		expected = append(expected, b.name)
		if keyOf(b.name) != keyOf(n.Args[0].Source) {
			continue
		}
		me := s.self()
		return numberExpr(b.name, func(m *Machine) float64 {
			if c := me(m); c != nil {
				return float64(m.game.left(m.Fight, c, b))
			}
			return 0
		})
	}
	s.unknown(s.at, "kind of action", n.Args[0].Source, expected)
	return expr{}
}

// left is Game.left, noted on the trail.
func (m *Machine) left(c *state.Combatant, b *budget) int {
	if m.noting() {
		m.noteOf(b, c, func(m *Machine, c *state.Combatant) reading { return reading(m.game.left(m.Fight, c, b)) })
	}
	t := m.trail
	m.trail = nil
	left := m.game.left(m.Fight, c, b)
	m.trail = t
	return left
}
