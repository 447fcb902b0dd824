package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// sides is the order in which whole sides take turns, and their members go as they like.
type sides struct {
	roll   *expr // for who leads; without one, the players' side does
	reroll func(*Machine) bool
	ambush text
}

// SideOrder is where a game of sides stands.
type SideOrder struct {
	Sides    []state.Side `json:"sides,omitempty"` // in the order they entered, and from the start in the order they go
	Turn     int          `json:"turn,omitempty"`  // which of them is up
	Reached  bool         `json:"reached,omitempty"`
	Ready    bool         `json:"ready,omitempty"`     // its members' features have heard of that
	MayYield bool         `json:"may_yield,omitempty"` // the side that won the roll has done nothing yet
	Acted    []state.ID   `json:"acted,omitempty"`
}

func readSides(c *compiler, k keys) order {
	o := new(sides)
	if k["roll"] == nil && c.wrote(k["reroll"]) {
		c.fault(k["reroll"], "reroll needs a roll for the sides, as in “roll: d6”.")
	}
	if n := k["ambush"]; c.wrote(n) && (n.Kind != gamefile.Map || n.Get("both") != nil) {
		c.fault(n, "where sides take turns, an ambusher goes first and there is no round 0. Leave ambush out, or give it only a text.")
	}
	c.later(func() {
		s := c.scope(c.file)
		if k["roll"] != nil {
			o.roll = new(s.formula(k["roll"], Number))
		}
		o.reroll, o.ambush = s.rerolls(k["reroll"]), s.ambushText(k["ambush"].Get("text"), "Aware first: {ambusher}.")
	})
	return o
}

// start puts the side that was aware first in the lead, or else has the sides roll.
func (o *sides) start(g *Game, s *rules.Step, ambush rules.Ambush) error {
	if ambush.Both {
		return rules.Refuse("%s has no ambush:both. Leave ambush out, and %s.", s.System.Name, o.whoLeads())
	}
	s.BeginRound(1)
	o.lineUp(g, s, ambush.Side)
	return nil
}

func (o *sides) lineUp(g *Game, s *rules.Step, ambusher state.Side) {
	entered := g.Sides
	switch {
	case ambusher != "":
		g.Sides = []state.Side{ambusher}
		g.tellAmbush(s, o.ambush, ambusher)
	case o.roll != nil:
		g.Sides = o.rollOff(g, s, sidesWith(s.Fight, entered, (*state.Combatant).Able), 0)
		g.MayYield = len(g.Sides) > 1
	default:
		g.Sides = sidesWith(s.Fight, entered, func(c *state.Combatant) bool { return c.Hero })
	}
	for _, side := range entered {
		if !slices.Contains(g.Sides, side) {
			g.Sides = append(g.Sides, side)
		}
	}
}

func (o *sides) whoLeads() string {
	if o.roll == nil {
		return "the players' side goes first"
	}
	return "the sides roll for who goes first"
}

func sidesWith(f *rules.Fight, all []state.Side, member func(*state.Combatant) bool) []state.Side {
	return slices.DeleteFunc(slices.Clone(all), func(side state.Side) bool {
		return !slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool { return c.Side == side && member(c) })
	})
}

// maxRollOffs is how often sides that tie roll again, before they go as they entered.
const maxRollOffs = 20

// rollOff orders sides by a roll each, made with the stats of the first member. Those that tie roll again among themselves.
func (o *sides) rollOff(g *Game, s *rules.Step, tied []state.Side, again int) []state.Side {
	if len(tied) < 2 || again == maxRollOffs {
		return tied
	}
	type rolled struct {
		side  state.Side
		total int
	}
	rolls := make([]rolled, 0, 4)
	unseen := again > 0 && len(sidesWith(s.Fight, tied, s.Public().Sees)) < 2 // the players saw no tie
	for _, side := range tied {
		c := g.begin(s.Fight, s)
		c.letCombatant(c.std.me, rollerOf(s.Fight, side))
		roll := c.work(o.roll)
		s.Fail(c.end())
		if report := (state.Roll{Label: "initiative", Sum: roll.Working}); unseen {
			s.ReportSecretly(side, report)
		} else {
			s.Report(side, report)
		}
		rolls = append(rolls, rolled{side, whole(roll.N)})
	}
	slices.SortStableFunc(rolls, func(a, b rolled) int { return b.total - a.total })
	order, from := lists.Each(rolls, func(r rolled) state.Side { return r.side }), 0
	for i := range rolls {
		if i+1 == len(rolls) || rolls[i+1].total != rolls[i].total {
			copy(order[from:], o.rollOff(g, s, order[from:i+1], again+1))
			from = i + 1
		}
	}
	return order
}

// rollerOf is the first of a side who is not secret, or else its first.
func rollerOf(f *rules.Fight, side state.Side) *state.Combatant {
	members := f.Members(side)
	return members[max(slices.IndexFunc(members, f.Public().Sees), 0)]
}

func (g *Game) sideIsUp(side state.Side) bool {
	return g.Turn < len(g.Sides) && lists.Same(g.Sides[g.Turn], side)
}

// mayGo reports whether someone has a turn while a side is up, unless they are busy.
func (g *Game) mayGo(c *state.Combatant, up state.Side) bool {
	return lists.Same(c.Side, up) && !slices.Contains(g.Acted, c.ID) && c.Able()
}

func (o *sides) up(g *Game, f *rules.Fight) []*state.Combatant {
	if g.Turn >= len(g.Sides) {
		return nil
	}
	c, side, busy := g.begin(f, nil), g.Sides[g.Turn], g.program.turns.busy
	up := lists.Among(f.State.Combatants, func(who *state.Combatant) bool {
		if !g.mayGo(who, side) {
			return false
		}
		c.letCombatant(c.std.me, who)
		c.err = nil
		return busy == nil || !busy(c.Machine) || c.err != nil
	})
	_ = c.end() // a fault holds nobody up
	return up
}

// advance brings up each side in turn: its effects expire, then its features act, then its members do.
func (o *sides) advance(g *Game, s *rules.Step) bool {
	for g.Turn < len(g.Sides) {
		side := g.Sides[g.Turn]
		isOfSide := func(c *state.Combatant) bool { return c.Side == side }
		if !g.Reached && (slices.ContainsFunc(s.State.Combatants, isOfSide) || s.TimedBy(state.Place{Side: side})) {
			g.Reached = true
			s.BeginTurn(state.Place{Side: side})
		}
		if g.Reached && !g.Ready {
			g.Ready = true
			for _, c := range s.State.Combatants {
				if c.Side == side {
					g.inTurn(s, g.program.hooks.ready, c, call.playLast)
				}
			}
		}
		isUp := func(c *state.Combatant) bool { return g.mayGo(c, side) && !g.busy(s.Fight, c) }
		if len(g.Tasks) > 0 || slices.ContainsFunc(s.State.Combatants, isUp) {
			return true
		}
		g.SideOrder = SideOrder{Sides: g.Sides, Turn: g.Turn + 1, Acted: g.Acted}
	}
	return false
}

func (o *sides) newRound(g *Game, s *rules.Step, reroll bool) error {
	again := o.roll != nil && g.holds(s.Fight, nil, o.reroll)
	if reroll && !again {
		return rules.Refuse("In %s the order of sides holds for the whole fight. Leave reroll out.", s.System.Name)
	}
	g.SideOrder = SideOrder{Sides: g.Sides, Acted: g.Acted[:0]}
	if again {
		o.lineUp(g, s, "")
	}
	return nil
}

func (o *sides) finish(g *Game, s *rules.Step, c *state.Combatant) {
	g.Acted = append(slices.Grow(g.Acted, max(len(s.State.Combatants)-len(g.Acted), 0)), c.ID)
}

func (o *sides) setInitiative(_ *Game, s *rules.Step, _ *state.Combatant, _ int) error {
	return rules.Refuse("%s has no initiative totals: sides take turns, and their members go in any order.", s.System.Name)
}

func (o *sides) react(g *Game, s *rules.Step, change rules.Change) {
	switch left := change.Kind == rules.Fell || change.Kind == rules.Removed; {
	case change.Kind == rules.Joined && !slices.Contains(g.Sides, change.Who.Side):
		g.Sides = append(g.Sides, change.Who.Side)
	case left && !s.State.Started:
		g.Sides = slices.DeleteFunc(g.Sides, func(side state.Side) bool { return s.Members(side) == nil })
	}
}

func (o *sides) status(g *Game, _ *rules.Fight, c *state.Combatant) rules.TurnStatus {
	place := slices.Index(g.Sides, c.Side)
	return rules.TurnStatus{Done: place >= 0 && place < g.Turn || slices.Contains(g.Acted, c.ID)}
}

func (o *sides) rows(g *Game, f *rules.Fight) (rows []rules.Row) {
	for _, side := range g.Sides {
		for _, c := range f.Members(side) {
			rows = append(rows, rules.Row{Who: c, BySide: true})
		}
	}
	return rows
}

// goLast has the side that is up let all the others go first, from now on.
func (g *Game) goLast(c *state.Combatant) {
	if g.sideIsUp(c.Side) {
		g.SideOrder = SideOrder{Sides: append(slices.Delete(g.Sides, g.Turn, g.Turn+1), c.Side), Turn: g.Turn, Acted: g.Acted}
	}
}
