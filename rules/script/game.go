package script

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// version numbers the stored form of a Game. Version 1 is each built-in game's own, from before they were files.
const version = 2

// A Game is the state of one fight of any game that a file defines. A built-in game that needs Go embeds it: see Native.
type Game struct {
	rules.Order
	SideOrder
	Begun    bool       `json:"begun,omitempty"`    // the features have heard that the fight has started
	Surprise state.Side `json:"surprise,omitempty"` // the side that has round 0
	Spent    []Spending `json:"spent,omitempty"`
	Counts   counts     `json:"counts,omitzero"`
	Tasks    []Task     `json:"tasks,omitempty"`   // replaced, never written to
	Delayed  []Delayed  `json:"delayed,omitempty"` // likewise
	LastTag  int        `json:"last_tag,omitempty"`

	program   *program
	host      rules.Game // this game, or the one that embeds it
	machine   *Machine   // while a task runs
	modifying []partSum
}

func (p *program) newGame() rules.Game {
	g := new(Game)
	g.host = g
	if p.native != nil && p.native.Host != nil {
		g = p.native.Host.new()
	}
	g.program, g.Counts.program = p, p
	return g.host
}

// Clone shares nothing that is written to.
func (g *Game) Clone() rules.Game {
	var clone *Game
	if g.hosted() {
		clone = g.program.native.Host.copy(g)
	} else {
		clone = new(*g)
		clone.host = clone
	}
	clone.Order, clone.Spent, clone.Counts = g.Copy(), slices.Clone(g.Spent), g.Counts.clone()
	clone.Sides, clone.Acted = slices.Clone(g.Sides), slices.Clone(g.Acted)
	clone.machine, clone.modifying = nil, nil
	return clone.host
}

// hold keeps a deed for the length of a call, with no memory of its own.
func (c call) hold(d rules.Deed) *rules.Deed {
	if c.calls > 1 {
		return new(d)
	}
	c.held = d
	return &c.held
}

// Do spends what the action takes of the turn, and plays it.
func (g *Game) Do(s *rules.Step, d rules.Deed) error {
	a := g.program.action(d.Verb)
	if a == nil {
		return nil
	}
	c := g.begin(s.Fight, s)
	c.Fail(a.bind(c.Machine, c.hold(d)))
	if c.err == nil {
		g.spend(c.Machine, a)
		c.run(&a.routine)
	}
	return c.end()
}

// hooks are the steps and moments that the engine's own events lead to.
type hooks struct {
	mayTarget                                step
	fightStart, roundStart, roundEnd         *moment
	turnStart, ready, turnEnd                *moment
	down, up, leave, stunned, conditionEnded *moment
	takeEffect, effectStart, effectEnd       *moment
	initiative                               *routine
	prepare                                  *moment
}

func (c *compiler) linkHooks() {
	s := c.scope(c.file)
	c.hooks = hooks{fightStart: c.moment("fight-start"), roundStart: c.moment("round-start"), roundEnd: c.moment("round-end"),
		turnStart: c.moment("turn-start"), ready: c.moment("ready"), turnEnd: c.moment("turn-end"), down: c.moment("down"), up: c.moment("up"),
		leave: c.moment("leave"), stunned: c.moment("stunned"), conditionEnded: c.moment("condition-end"),
		takeEffect: c.moment("take-effect"), effectStart: c.moment("effect-start"), effectEnd: c.moment("effect-end"), prepare: c.moment(prepareMoment), initiative: c.rules["initiative"]}
	c.later(c.linkRestore) // once "down" is compiled
	own := new(step(nothing))
	if r := c.rules["may-target"]; r != nil {
		own = &r.body
	}
	c.hooks.mayTarget = sequence(framed(nil, own), s.announce("attempt-against", (*Machine).Target))
	c.damage = map[bool]*routine{false: {name: "damage", body: *s.damageSteps(false, false)}, true: {name: "shown damage", body: *s.damageSteps(true, true)}}
	for _, r := range c.damage {
		c.routines[r.name] = r
	}
}

// forEveryone announces a moment of the whole table for each combatant in turn.
func (g *Game) forEveryone(s *rules.Step, mo *moment) {
	if len(mo.handlers) == 0 {
		return
	}
	for _, c := range s.State.Combatants {
		g.inTurn(s, mo, c, call.playInTurn)
	}
}

// inTurn announces a moment that time brings, of which the combatant is the actor.
func (g *Game) inTurn(s *rules.Step, mo *moment, c *state.Combatant, how func(call, *routine)) {
	if len(mo.handlers) > 0 {
		s.SetActor(c)
		g.trigger(s, mo, c, how)
		s.SetActor(nil)
	}
}

// RoundStarts tells the features.
func (g *Game) RoundStarts(s *rules.Step) {
	if !g.Begun {
		g.Begun = true
		g.forEveryone(s, g.program.hooks.fightStart)
	}
	g.Counts.drop(func(_ state.ID, ct *counter) bool { return ct.reset == withRound })
	g.forEveryone(s, g.program.hooks.roundStart)
}

// RoundEnds tells the features.
func (g *Game) RoundEnds(s *rules.Step) { g.forEveryone(s, g.program.hooks.roundEnd) }

// TurnStarts gives back what returns with the turn, and tells the features.
func (g *Game) TurnStarts(s *rules.Step, c *state.Combatant) {
	g.giveBack(c)
	if g.Counts.seen&g.program.resetByTurns != 0 {
		g.Counts.drop(func(owner state.ID, ct *counter) bool {
			return ct.reset == withAnyTurn || ct.reset == withOwnTurn && owner == c.ID
		})
	}
	g.inTurn(s, g.program.hooks.turnStart, c, call.playInTurn)
}

// TurnEnds tells the features.
func (g *Game) TurnEnds(s *rules.Step, c *state.Combatant) {
	g.inTurn(s, g.program.hooks.turnEnd, c, call.playInTurn)
}

// React seats whoever comes or gets up, and tells the features.
func (g *Game) React(s *rules.Step, change rules.Change) {
	g.program.turns.order.react(g, s, change)
	hooks, c := &g.program.hooks, change.Who
	switch change.Kind {
	case rules.Joined:
		if g.program.down != nil && s.CannotStand(c) {
			c.Down = true
		}
		if s.State.Started && change.From == "" {
			g.trigger(s, hooks.fightStart, c, call.play)
		}
	case rules.Fell:
		g.spare(c)
		g.trigger(s, hooks.down, c, call.play)
	case rules.Rose:
		clearFates(c)
		g.trigger(s, hooks.up, c, call.play)
	case rules.Removed:
		g.trigger(s, hooks.leave, c, call.play)
		if s.GoneForGood(c.ID) {
			g.Counts.drop(func(owner state.ID, _ *counter) bool { return owner == c.ID })
		}
	case rules.Stunned:
		g.trigger(s, hooks.stunned, c, call.play)
	case rules.Cleared:
		g.trigger(s, hooks.conditionEnded, c, call.play, Binding{"effect", Word, Value{Word: string(change.Condition)}})
	}
}

// Price says whether an entry draws on a pool, so that nobody's is spent unasked. A weapon's cost is part of attacking.
func (g *Game) Price(f *rules.Fight, d rules.Deed, e sheet.Entry) (price rules.Price) {
	if ready := g.program.ready(&e); ready != nil {
		price.Limited = ready.scarce
	}
	for _, a := range g.program.actions {
		if a.means != byPower || a.prices == nil || !slices.Contains(a.kinds, e.Kind) {
			continue
		}
		c := g.begin(f, nil)
		a.bindActor(c.Machine, d.Actor, d.Targets)
		c.letEntry(c.std.power, new(e))
		price.Stamina = price.Stamina || slices.ContainsFunc(a.prices, func(p cost) bool { return p.scarce(c.Machine) })
		_ = c.end() // Check tells of a fault
	}
	return price
}

// Offers lists the actions whose "button" holds for someone who is awaited.
func (g *Game) Offers(f *rules.Fight) (offers []rules.Button) {
	for _, a := range g.program.actions {
		if a.button != nil && slices.ContainsFunc(f.Awaited(), func(c *state.Combatant) bool { return g.holds(f, c, a.button) }) {
			offers = append(offers, rules.Button{Verb: a.verb.Name, Label: a.label})
		}
	}
	return offers
}

// Advise gives the first action, or else power, that is "urgent" for a combatant.
func (g *Game) Advise(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	for _, a := range g.program.urgent {
		if g.holds(f, c, a.urgent) {
			return rules.Choice{Verb: a.verb.Name}, true
		}
	}
	return g.urgentPower(f, c)
}

// Hasten gives no further move.
func (g *Game) Hasten(*state.Combatant) (rules.Choice, bool) { return rules.Choice{}, false }

// Impose refuses a condition that only the game's own steps can give.
func (g *Game) Impose(_ *rules.Step, _ *state.Combatant, condition state.Condition) error {
	if f := g.program.features[string(condition)]; f != nil && f.notImposed != "" {
		return rules.Refuse("%s", f.notImposed)
	}
	return nil
}

// check is /check: the rule of that name, with what is tested and any number to meet.
func (p *program) check(s *rules.Step, who *state.Combatant, trial rules.CheckSubject) error {
	c := gameOf(s.Fight).begin(s.Fight, s)
	c.hurried = true
	c.letCombatant(c.std.me, who)
	c.letWord(c.std.tested, trial.Name)
	stat, name := trial.Bonus, cmp.Or(string(trial.Field), "skill")
	if trial.Field != "" {
		stat = s.Int(who, trial.Field)
		c.letWord(c.std.field, name)
	}
	c.let(c.std.stat, Value{N: float64(stat), Working: state.Base(name, stat), Concealed: trial.Field != "" && s.System.Field(trial.Field).IsPool() && who.OwnedByGM()})
	if trial.Against != nil {
		c.letNumber(c.std.difficulty, float64(*trial.Against))
	}
	c.run(p.rules["check"])
	return c.end()
}

func (g *Game) game() *Game { return g }

// gameOf finds a fight's Game, in whatever embeds it.
func gameOf(f *rules.Fight) *Game { return f.Game.(interface{ game() *Game }).game() }
