package script

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/state"
)

// initiative is the order in which each has a total, and takes a turn from the highest down.
type initiative struct {
	fixed  func(*Machine) float64 // gives the total, where none is rolled
	ties   func(*Machine) float64
	reroll func(*Machine) bool
	ambush *text  // tells of round 0, in a game that has one
	both   string // refuses ambush:both
}

func readInitiative(c *compiler, k keys) order {
	if own := c.file.Get("rolls").Get("initiative"); k["roll"] != nil && c.wrote(own) {
		c.fault(own, "turns has a roll, which counts in place of this. Put the dice there, as in “turns: {roll: d20}”.")
	} else if k["roll"] != nil {
		c.namedRolls["initiative"] = keys{"dice": k["roll"]}
	}
	o := new(initiative)
	c.later(func() { o.compile(c.scope(c.file), k) })
	return o
}

// readFixed orders by a formula, and otherwise as they entered the fight.
func readFixed(c *compiler, k keys) order {
	o := new(initiative)
	c.later(func() {
		s := c.scope(c.file)
		o.compile(s, k)
		o.fixed = s.optional(k["by"], Number, "0").number
	})
	return o
}

func (o *initiative) compile(s scope, k keys) {
	o.reroll = s.rerolls(k["reroll"])
	if k["ties"] != nil {
		o.ties = s.formula(k["ties"], Number).number
	}
	if n := k["ambush"]; !absent(n) {
		var ambush keys
		if n.Kind == gamefile.Map {
			ambush = s.keys(n, "text", "both")
		} else if !s.flag(n) {
			return
		}
		o.ambush, o.both = new(s.ambushText(ambush["text"], "An ambush by {ambusher}: only that side has turns in round 0.")), s.text(ambush["both"])
	}
}

// seating is a game's initiative as rules.Order asks for it.
type seating struct {
	*initiative
	game *Game
}

func (o seating) RollInitiative(s *rules.Step, who *state.Combatant) (total int, rolled bool) {
	g := o.game
	if o.fixed != nil {
		total = g.number(s.Fight, who, o.fixed)
	} else {
		c := g.begin(s.Fight, s)
		c.hurried = true
		c.letCombatant(c.std.me, who)
		c.run(g.program.hooks.initiative)
		total = whole(c.get(c.std.roll).N)
		s.Fail(c.end())
	}
	o.keepTie(s, who)
	return total, true
}

func (o seating) keepTie(s *rules.Step, who *state.Combatant) {
	if o.ties != nil {
		o.game.SetTie(who.ID, o.game.number(s.Fight, who, o.ties))
	}
}

// SetTie keeps what settles a combatant's ties.
func (g *Game) SetTie(who state.ID, tie int) {
	g.Counts.put(who, count{of: g.program.tie, n: float64(tie)})
}

func (o seating) AppendSlots(slots []rules.Slot, f *rules.Fight, c *state.Combatant, total int) []rules.Slot {
	if o.game.surprised(f, c) {
		return slots
	}
	return append(slots, rules.Slot{Count: total, Tie: int(o.game.Counts.find(c.ID, o.game.program.tie).n)})
}

func (g *Game) surprised(f *rules.Fight, c *state.Combatant) bool {
	return f.State.Started && f.State.Round == 0 && c.Side != g.Surprise
}

// start has everyone roll. An ambush adds round 0, in which only that side has turns.
func (o *initiative) start(g *Game, s *rules.Step, ambush rules.Ambush) error {
	switch {
	case ambush == rules.Ambush{}:
		s.BeginRound(1)
	case o.ambush == nil:
		return rules.Refuse("%s has no ambush. Leave ambush out; afterwards /gm initiative can put anyone first.", s.System.Name)
	case ambush.Both:
		return rules.Refuse("%s", cmp.Or(o.both, s.System.Name+" has no ambush:both. Name the side that is aware first, or leave ambush out."))
	default:
		g.Surprise = ambush.Side
		s.BeginRound(0)
		g.tellAmbush(s, *o.ambush, ambush.Side)
	}
	g.Begin(s, seating{o, g}, true)
	return nil
}

func (o *initiative) advance(g *Game, s *rules.Step) bool {
	return g.Order.Advance(s, func(c *state.Combatant, _ rules.Slot) { g.TurnIsReady(s, c) })
}

// TurnIsReady announces the moment ready, and passes the slot of someone who is busy.
func (g *Game) TurnIsReady(s *rules.Step, c *state.Combatant) {
	g.inTurn(s, g.program.hooks.ready, c, call.playInTurn)
	if g.busy(s.Fight, c) {
		g.Order.Skip(s, c)
	}
}

// newRound never parts round 1 from round 0, unless the GM asks.
func (o *initiative) newRound(g *Game, s *rules.Step, reroll bool) error {
	g.Begin(s, seating{o, g}, reroll || s.State.Round > 1 && g.holds(s.Fight, nil, o.reroll))
	return nil
}

func (o *initiative) up(g *Game, f *rules.Fight) []*state.Combatant { return g.Order.Up(f) }

func (o *initiative) finish(g *Game, s *rules.Step, c *state.Combatant) { g.Order.Skip(s, c) }

func (o *initiative) setInitiative(g *Game, s *rules.Step, c *state.Combatant, total int) error {
	if _, rolled := g.Totals[c.ID]; !rolled {
		seating{o, g}.keepTie(s, c)
	}
	g.Set(s, seating{o, g}, c, total)
	return nil
}

func (o *initiative) react(g *Game, s *rules.Step, change rules.Change) {
	if change.Kind == rules.Joined || change.Kind == rules.Rose {
		g.Enter(s, seating{o, g}, change.Who)
	}
	if change.From != "" && g.surprised(s.Fight, change.Who) { // it has left the side that has round 0
		g.Order.Skip(s, change.Who)
	}
}

func (o *initiative) status(g *Game, f *rules.Fight, c *state.Combatant) rules.TurnStatus {
	status := g.Order.TurnStatus(f, c)
	status.Busy = c.Able() && g.surprised(f, c)
	return status
}

func (o *initiative) rows(g *Game, f *rules.Fight) []rules.Row {
	rows := g.Rows(f)
	for i := range rows {
		if o.fixed != nil {
			rows[i].Initiative = nil
		}
	}
	return rows
}
