package script

import (
	"cmp"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file is for a Host that lays out its own rounds.

// hostedOrder leaves it to the Host to seat whoever comes or gets up.
type hostedOrder struct{ *initiative }

func (hostedOrder) react(*Game, *rules.Step, rules.Change) {}

// checkNative refuses a file that takes away what the game's Go relies on. It comes before the faults that would follow from that.
func (c *compiler) checkNative() {
	if c.native == nil {
		return
	}
	c.checkFixed()
	c.finally(c.hostOrder)
	for _, stat := range c.native.Stats {
		if f := c.fields[string(stat)]; f == nil || typeOfField(f) != Number {
			c.fault(cmp.Or(c.file.Get("stats"), c.file), "the game that this extends needs the number %s. It can be changed, but not removed.", stat)
		}
	}
	for _, name := range c.native.Counters {
		c.nativeCounters = append(c.nativeCounters, c.counters[name])
		if c.counters[name] == nil {
			c.fault(cmp.Or(c.file.Get("counters"), c.file), "the game that this extends needs the counter %s.", name)
		}
	}
}

func (c *compiler) hostOrder() {
	o, ok := c.turns.order.(*initiative)
	switch {
	case c.native.Host == nil:
	case !ok || c.native.OwnOrder && o.fixed != nil:
		c.fault(cmp.Or(c.file.Get("turns"), c.file), "the game that this extends has its own order of turns. Leave order out; roll, ties and reroll can be changed.")
	case c.native.OwnOrder:
		c.turns.order = hostedOrder{o}
	}
}

// checkFixed refuses a change to what the game's Go decides, as that would do nothing.
func (c *compiler) checkFixed() {
	builtIn := c.book
	for builtIn.Base != nil {
		builtIn = builtIn.Base
	}
	for path, instead := range c.native.Fixed {
		section, key, _ := strings.Cut(path, ".")
		if n := c.file.Get(section).Get(key); flat(n) != flat(builtIn.merged.Get(section).Get(key)) || n != nil && n.Kind == gamefile.Map {
			c.fault(cmp.Or(n, c.file), "%s cannot be changed in a file that extends %s. %s", key, builtIn.System.ID, instead)
		}
	}
	spend := c.file.Get("turns").Get("spend")
	written := c.named(spend)
	for i, kind := range c.native.Kinds {
		at := find(written, keyOf(kind))
		if at < 0 || i == 0 && at > 0 || !absent(written[at].Value) && written[at].Value.Text != "1" {
			c.fault(cmp.Or(spend, c.file), "the game that this extends counts these itself: %s. Begin spend with them, with no settings, and add your own after.", strings.Join(c.native.Kinds, ", "))
			return
		}
	}
}

// initiative is the order of a game that has a Host.
func (g *Game) initiative() *initiative {
	if hosted, ok := g.program.turns.order.(hostedOrder); ok {
		return hosted.initiative
	}
	return g.program.turns.order.(*initiative)
}

// TieOf is what settles a combatant's ties, as things stand.
func (g *Game) TieOf(f *rules.Fight, c *state.Combatant) int {
	if ties := g.initiative().ties; ties != nil {
		return g.number(f, c, ties)
	}
	return 0
}

// Rerolls reports whether the file has initiative rolled again each round.
func (g *Game) Rerolls(f *rules.Fight) bool { return g.holds(f, nil, g.initiative().reroll) }

// RenewActions gives everyone back the kinds of action that return with the round.
func (g *Game) RenewActions() { g.giveBack(nil) }

// InitiativeOf has someone roll by the rule initiative.
func (g *Game) InitiativeOf(s *rules.Step, who *state.Combatant) int {
	total, _ := seating{&plainInitiative, g}.RollInitiative(s, who)
	return total
}

var plainInitiative initiative

// Weapon is that of the attack, if there is one.
func (m *Machine) Weapon() *sheet.Entry { return m.get(m.std.weapon).Entry }
