package script

import (
	"cmp"
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/state"
)

// turns is how a game's rounds go.
type turns struct {
	order   order
	budgets []*budget
	stride  func(*Machine) float64

	busy      func(*Machine) bool // it has no turn, though it can still defend
	busyText  text
	stillBusy func(*Machine) bool // nor will it have one later in this round
}

// An order is a kind of turn order. Its state is in the Game.
type order interface {
	start(*Game, *rules.Step, rules.Ambush) error
	advance(*Game, *rules.Step) (goesOn bool)
	newRound(g *Game, s *rules.Step, reroll bool) error
	up(*Game, *rules.Fight) []*state.Combatant
	finish(*Game, *rules.Step, *state.Combatant) // its turn is over
	setInitiative(g *Game, s *rules.Step, c *state.Combatant, total int) error
	react(*Game, *rules.Step, rules.Change)
	status(*Game, *rules.Fight, *state.Combatant) rules.TurnStatus
	rows(*Game, *rules.Fight) []rules.Row
}

// An orderKind makes an order from the keys of "turns".
type orderKind struct {
	read  func(*compiler, keys) order
	lacks []string // the keys that it has no use for
}

func orders() map[string]orderKind {
	return map[string]orderKind{
		"initiative": {readInitiative, []string{"by"}},
		"fixed":      {readFixed, []string{"roll"}},
		"sides":      {readSides, []string{"by", "ties"}},
		"handed-on":  {readHandedOn, []string{"roll", "by", "ties", "reroll", "ambush"}},
	}
}

var turnKeys = []string{"order", "roll", "by", "ties", "reroll", "ambush", "spend", "stride", "busy"}

func (c *compiler) readTurns(n *gamefile.Node) {
	k, kinds := c.keys(n, turnKeys...), orders()
	maps.DeleteFunc(k, func(key string, n *gamefile.Node) bool { return key != "order" && key != "spend" && isNone(n) })
	name := c.choice(k["order"], "order of turns", append([]string{"initiative"}, slices.Sorted(maps.Keys(kinds))...)...)
	for _, key := range kinds[name].lacks {
		if c.wrote(k[key]) {
			c.fault(k[key], "“%s” does nothing where the order is %s. Leave it out.", key, name)
		}
		delete(k, key)
	}
	c.turns.order = kinds[name].read(c, k)
	c.readBudgets(k["spend"])
	c.strideFormula = k["stride"]
	busy := c.keys(k["busy"], "if", "text", "this-round")
	if len(busy) > 0 && busy["if"] == nil {
		c.fault(k["busy"], "busy needs a condition, as in “if: me is dazed”.")
	}
	c.later(func() {
		s := c.scope(c.file)
		c.turns.stride = s.stride(nil)
		if busy["if"] != nil {
			c.turns.busy, c.turns.busyText = s.formula(busy["if"], Truth).truth, s.message(busy["text"])
			c.turns.stillBusy = s.optional(busy["this-round"], Truth, "yes").truth
		}
	})
}

// stride is how many squares a move covers: its own range, or else the game's stride, or a stat called speed or move, or 6.
func (s scope) stride(own *gamefile.Node) func(*Machine) float64 {
	usual := "6"
	for _, name := range []string{"move", "speed"} {
		if f := s.fields[name]; f != nil && typeOfField(f) == Number {
			usual = name
		}
	}
	if absent(own) {
		own = s.strideFormula
	}
	length := s.optional(own, Number, usual).number
	return func(m *Machine) float64 { return length(m) / float64(m.Fight.System.SquareSize) }
}

// number works out one of the game's formulas for a combatant, with nothing rolled. A fault makes it 0.
func (g *Game) number(f *rules.Fight, me *state.Combatant, formula func(*Machine) float64) int {
	c := g.begin(f, nil)
	c.letCombatant(c.std.me, me)
	n := whole(formula(c.Machine))
	if c.end() != nil {
		return 0
	}
	return n
}

// holds is number for a condition.
func (g *Game) holds(f *rules.Fight, me *state.Combatant, condition func(*Machine) bool) bool {
	c := g.begin(f, nil)
	c.letCombatant(c.std.me, me)
	holds := condition(c.Machine)
	return c.end() == nil && holds
}

func (g *Game) busy(f *rules.Fight, c *state.Combatant) bool {
	return g.program.turns.busy != nil && g.holds(f, c, g.program.turns.busy)
}

// rerolls compiles whether the order is rolled again each round.
func (s scope) rerolls(n *gamefile.Node) func(*Machine) bool {
	usual := "no"
	if slices.ContainsFunc(s.system.Rules, func(r rules.Rule) bool { return r.Name == rules.Reroll }) {
		usual = "rule.reroll"
	}
	return s.optional(n, Truth, usual).truth
}

func (s scope) ambushText(n *gamefile.Node, usual string) text {
	return s.message(cmp.Or(n, scalar(usual, s.at)))
}

func (g *Game) tellAmbush(s *rules.Step, words text, side state.Side) {
	c := g.begin(s.Fight, s)
	c.bind([]Binding{{"ambusher", Word, Value{Word: string(side)}}})
	c.letGroup(c.std.about, s.Members(side))
	words.tell(c.Machine, (*rules.Step).Note)
	s.Fail(c.end())
}

// Start begins the first round.
func (g *Game) Start(s *rules.Step, ambush rules.Ambush) error {
	return g.program.turns.order.start(g, s, ambush)
}

// Advance first goes on with whatever waited behind a question.
func (g *Game) Advance(s *rules.Step) bool {
	return g.Resume(s) || g.program.turns.order.advance(g, s) || len(g.Tasks) > 0
}

// NewRound gives everyone their actions back.
func (g *Game) NewRound(s *rules.Step, reroll bool) error {
	g.giveBack(nil)
	return g.program.turns.order.newRound(g, s, reroll)
}

// Up lists who may act.
func (g *Game) Up(f *rules.Fight) []*state.Combatant { return g.program.turns.order.up(g, f) }

// TurnStatus is the order's, unless the file has the combatant busy.
func (g *Game) TurnStatus(f *rules.Fight, c *state.Combatant) rules.TurnStatus {
	return g.WithBusy(f, c, g.program.turns.order.status(g, f, c))
}

// WithBusy adds to a status whether the file has the combatant busy.
func (g *Game) WithBusy(f *rules.Fight, c *state.Combatant, status rules.TurnStatus) rules.TurnStatus {
	if g.busy(f, c) {
		status.Busy = g.holds(f, c, g.program.turns.stillBusy)
		status.Idle = status.Busy && g.delayedBy(c) == nil
	}
	return status
}

// Skip ends a turn.
func (g *Game) Skip(s *rules.Step, c *state.Combatant) { g.program.turns.order.finish(g, s, c) }

// SetInitiative is the GM's word on someone's place in the order.
func (g *Game) SetInitiative(s *rules.Step, c *state.Combatant, total int) error {
	return g.program.turns.order.setInitiative(g, s, c, total)
}

// Stride is how far a move would go, if the turn has one left.
func (g *Game) Stride(f *rules.Fight, c *state.Combatant) int {
	if move := g.program.action(rules.Move); move != nil && move.budget != nil && !move.budget.main && g.left(f, c, move.budget) <= 0 {
		return 0
	}
	return max(g.number(f, c, g.program.turns.stride), 0)
}
