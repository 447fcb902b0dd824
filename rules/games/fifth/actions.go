package fifth

import (
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// maneuverPart is what Dash or Disengage takes: the action, or with Cunning Action the bonus action.
func (g *game) maneuverPart(c *state.Combatant) part {
	if has(c, cunningAction) && !g.turnOf(c).Bonus {
		return bonusPart
	}
	return action
}

func (t *turn) take(maneuver state.VerbName) {
	if maneuver == dash {
		t.Dashes++
	} else {
		t.Disengaged = true
	}
}

func (g *game) checkManeuver(f *rules.Fight, d rules.Deed) error {
	if err := g.checkPart(f, d.Actor, g.maneuverPart(d.Actor)); err != nil || !saysWhere(d) {
		return err
	}
	after := *g.turnOf(d.Actor)
	after.take(d.Verb)
	return g.checkMove(f, d, &after)
}

// maneuver is Dash or Disengage, and the move that goes with it if the deed says where.
func (g *game) maneuver(s *rules.Step, d rules.Deed) error {
	g.Turn.spend(g.maneuverPart(d.Actor))
	g.Turn.take(d.Verb)
	doing := "disengages"
	if d.Verb == dash {
		doing = "dashes"
	}
	if saysWhere(d) {
		return g.move(s, d, doing)
	}
	s.Headline("%s %s", d.Actor, doing)
	return nil
}

func dodge(s *rules.Step, c *state.Combatant) {
	c.Mark(dodging)
	s.Headline("%s dodges", c)
	s.Note("Until %s's next turn, attacks on them have disadvantage, and their Dexterity saves advantage.", c)
}

// dodges reports whether Dodge holds. It is lost with the ability to act or to move.
func dodges(f *rules.Fight, c *state.Combatant) bool {
	return c.Is(dodging) && hindrance(c) == "" && speedOf(f, c) > 0
}

// A pairing is one combatant's attention on another.
type pairing struct {
	By state.ID `json:"by"`
	On state.ID `json:"on"`
}

func checkAssist(f *rules.Fight, d rules.Deed) error {
	target, err := d.Victim()
	if err != nil {
		return err
	} else if target.Side == d.Actor.Side {
		return rules.Refuse("/assist names the enemy to distract, and the next ally to attack it has advantage. %v",
			rules.Hint("For help with anything else, use /act."))
	}
	return f.CheckRange(d, target, 0)
}

// assist is the Help action. It serves whichever ally attacks first (H).
func (g *game) assist(s *rules.Step, d rules.Deed) {
	c, target := d.Actor, d.Targets[0]
	g.Helping = lists.With(g.Helping, pairing{By: c.ID, On: target.ID})
	s.Reveal(c)
	s.Headline("%s distracts %s", c, target)
	s.Note("Until %s's next turn, an ally's first attack on %s has advantage.", c, target)
}

// helps tells the Help that an attack would have, and use up.
func helps(f *rules.Fight, c, target *state.Combatant) func(pairing) bool {
	return func(help pairing) bool {
		helper := f.Combatant(help.By)
		return help.On == target.ID && helper != nil && helper.ID != c.ID && helper.Side == c.Side
	}
}
