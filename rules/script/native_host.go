package script

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file is for a Host that lays out its own rounds.

// hostedOrder leaves it to the Host to seat whoever comes or gets up.
type hostedOrder struct{ order }

func (hostedOrder) react(*Game, *rules.Step, rules.Change) {}

// checkNative refuses a file that takes away what the game's Go relies on.
func (c *compiler) checkNative() {
	for _, stat := range c.native.Stats {
		if f := c.fields[string(stat)]; f == nil || typeOfField(f) != Number {
			c.fault(cmp.Or(c.file.Get("stats"), c.file), "the game that this extends needs the number %s. It can be changed, but not removed.", stat)
		}
	}
	for _, name := range c.native.Counters {
		if c.counters[name] == nil {
			c.fault(cmp.Or(c.file.Get("counters"), c.file), "the game that this extends needs the counter %s.", name)
		}
	}
	if !c.native.OwnOrder {
		return
	}
	if o, ok := c.turns.order.(*initiative); !ok || o.fixed != nil {
		c.fault(cmp.Or(c.file.Get("turns"), c.file), "the game that this extends has its own order of turns. Leave order out; the roll initiative can be changed.")
	}
	c.turns.order = hostedOrder{c.turns.order}
}

// InitiativeOf has someone roll by the rule initiative.
func (g *Game) InitiativeOf(s *rules.Step, who *state.Combatant) int {
	total, _ := seating{&plainInitiative, g}.RollInitiative(s, who)
	return total
}

var plainInitiative initiative

// TurnIsReady announces the moment ready.
func (g *Game) TurnIsReady(s *rules.Step, c *state.Combatant) { g.inTurn(s, g.program.hooks.ready, c) }

// Weapon is that of the attack, if there is one.
func (m *Machine) Weapon() *sheet.Entry { return m.get(m.std.weapon).Entry }
