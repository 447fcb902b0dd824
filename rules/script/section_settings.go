package script

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// readSwitches reads the rules that a table can set with /setup rule. The first value of each is its default.
func (c *compiler) readSwitches(n *gamefile.Node) {
	for _, p := range c.named(n) {
		k := keys{"values": p.Value}
		if p.Value.Kind == gamefile.Map {
			k = c.keys(p.Value, "values", "default", "help")
		}
		r := rules.Rule{Name: state.RuleName(c.checkName(p.Key)), Help: c.text(k["help"]), Values: c.texts(cmp.Or(k["values"], k["default"]))}
		if len(r.Values) == 0 {
			r.Values = []string{"off"}
		}
		if len(r.Values) == 1 {
			c.completeSwitch(&r, p.Key)
		}
		for i, value := range r.Values {
			r.Values[i] = lower(value)
			c.addWord(r.Values[i])
		}
		c.system.Rules, c.known[string(r.Name)] = append(c.system.Rules, r), true
	}
}

// completeSwitch gives a switch with only a default the values that go with that.
func (c *compiler) completeSwitch(r *rules.Rule, at *gamefile.Node) {
	switch value := lower(r.Values[0]); {
	case value == "on" || value == "yes" || value == "true":
		r.Values = []string{"on", "off"}
	case value == "off" || value == "no" || value == "false":
		r.Values = []string{"off", "on"}
	case keyType(value) == Number:
		r.Free = true
	case isDiceNotation(value):
		r.Free, r.Kind = true, sheet.Dice
	default:
		c.fault(at, "a switch is on, off, a number, dice, or a list of words with the default first.")
	}
}

func (s scope) switchValue(name string) expr {
	var expected []string
	for _, r := range s.system.Rules {
		expected = append(expected, string(r.Name))
		if string(r.Name) != name || !s.needsFight("rule."+name) {
			continue
		}
		value := func(m *Machine) string { return m.Fight.Rule(r.Name) }
		switch {
		case r.Free && r.Kind == sheet.Dice:
			return diceExpr(func(m *Machine) *DiceRoll { return m.dice(value(m)) })
		case r.Free:
			return numberExpr(name, func(m *Machine) float64 {
				n, _ := strconv.Atoi(value(m)) // checked when it was set
				return float64(n)
			})
		case len(r.Values) == 2 && slices.Contains(r.Values, "on") && slices.Contains(r.Values, "off"):
			return truthExpr(func(m *Machine) bool { return value(m) == "on" })
		}
		e := wordExpr(value)
		e.choices = r.Values
		return e
	}
	if !s.sheet {
		s.unknown(s.at, "switch", name, expected)
	}
	return expr{}
}

func (c *compiler) readMap(n *gamefile.Node) {
	k := c.keys(n, "unit", "square", "diagonal")
	c.system.Unit, c.system.SquareSize = c.text(k["unit"]), c.integer(k["square"])
	if c.system.SquareSize < 0 {
		c.fault(k["square"], "a square is 1 or more of the unit.")
	}
	if c.choice(k["diagonal"], "value of diagonal", "1", "1.5") == "1.5" {
		c.system.Diagonal = grid.OneAndAHalf
	}
}

// readOrders reads the standing orders that combatants start with, and the kinds of attack that they tell apart.
func (c *compiler) readOrders(n *gamefile.Node) {
	k := c.keys(n, "players", "foes", "against")
	c.system.PlayerOrder = state.Defense(c.choice(k["players"], "order", "ask", "auto", "take"))
	c.system.FoeOrder = state.Defense(c.choice(k["foes"], "order", "auto", "ask", "take"))
	for _, kind := range c.texts(k["against"]) {
		c.system.Attacks = append(c.system.Attacks, state.AttackKind(c.choice(scalar(kind, n), "kind of attack", "melee", "ranged", "magic")))
	}
	for _, kind := range state.AttackKinds {
		c.addWord(string(kind))
	}
}

// readLacks reads why a command of other games is not in this one.
func (c *compiler) readLacks(n *gamefile.Node) {
	c.system.Lacks = map[state.VerbName]string{}
	for _, p := range c.pairs(n) {
		c.system.Lacks[state.VerbName(keyOf(strings.TrimPrefix(p.Key.Text, "/")))] = c.text(p.Value)
	}
}
