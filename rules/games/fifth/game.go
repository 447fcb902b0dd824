package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/state"
)

// game is what Go keeps of one fight. Its slices are replaced, never written to.
type game struct {
	script.Game
	Turn     turn         `json:"this_turn,omitzero"`
	Reacted  []state.ID   `json:"reacted,omitempty"` // since their last turn began
	Drained  []ownEntry   `json:"drained,omitempty"` // waiting to recharge
	Resisted []resistance `json:"resisted,omitempty"`
}

// An ownEntry is one combatant's weapon, spell or the like.
type ownEntry struct {
	Who   state.ID `json:"who"`
	Entry string   `json:"entry"`
}

// Check refuses what the turn has no room for, and then what the file forbids.
func (g *game) Check(f *rules.Fight, d rules.Deed) error {
	if err := g.checkTurn(f, d); err != nil {
		return err
	}
	return g.Game.Check(f, d)
}

func (g *game) checkTurn(f *rules.Fight, d rules.Deed) error {
	switch d.Verb {
	case rules.Wait, rules.Attack: // an attack's part is known once the file has its weapon
		return nil
	case rules.Move:
		return g.checkMove(f, d, g.turnOf(d.Actor))
	case rules.Cast, rules.Use:
		return g.checkPower(f, d)
	case grapple, shove, familiarAttack:
		if isIdleShove(f, d) && !f.Declaring() && slices.Contains(f.Up(), d.Actor) { // until its turn, the target may yet get up
			return rules.Refuse("%s is prone already.", d.Targets[0])
		}
		return g.checkEntry(f, d.Actor, unarmedStrike(f, d.Actor))
	case ready:
		return g.checkReady(f, d)
	case react:
		if err := checkReact(d); err != nil {
			return err
		}
	case dash, disengage:
		return g.checkManeuver(f, d)
	}
	return g.checkPart(f, d.Actor, part(g.Spends(f, d)))
}

func (g *game) Do(s *rules.Step, d rules.Deed) error {
	if d.Actor != nil && d.Actor.ID == g.Turn.Who {
		g.Turn.Planned, g.Turn.Untold, g.Turn.Distance = d.Input == state.Planned, true, d.Arg(rules.Distance)
	}
	if d.Verb == rules.Wait && g.turnOf(d.Actor).hasSequel() {
		s.Headline("%s ends the turn", d.Actor)
		g.Turn.Forfeit = true
		return nil
	}
	err := g.Game.Do(s, d)
	if err == nil {
		g.finishTrip(s)
	}
	return err
}

// Defend goes on with a readied or legendary move that the question had stopped.
func (g *game) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	err := g.Game.Defend(s, q, d)
	if err == nil {
		g.finishTrip(s)
	}
	return err
}

// Admit keeps off the conditions that the rule may-impose refuses, however an effect is given. If that is its first, it is refused whole,
// unless it is tagged as holding regardless.
func (g *game) Admit(s *rules.Step, c *state.Combatant, e *state.Effect) error {
	if err := g.Game.Admit(s, c, e); err != nil || e.Imposes == "" {
		return err
	}
	refusal := func(condition state.Condition) error {
		return g.Run(s, "may-impose", c, bindWord("effect", string(condition)))
	}
	e.Also = lists.Without(e.Also, func(condition state.Condition) bool { return refusal(condition) != nil })
	err := refusal(e.Imposes)
	if err == nil || !slices.Contains(e.Tags, script.Regardless) {
		return err
	}
	e.Imposes = ""
	if len(e.Also) > 0 {
		e.Imposes, e.Also = e.Also[0], e.Also[1:]
	}
	return nil
}

// Impose leaves it to the rule of that name.
func (g *game) Impose(s *rules.Step, c *state.Combatant, condition state.Condition) error {
	if err := g.Game.Impose(s, c, condition); err != nil {
		return err
	}
	return g.Run(s, "impose", c, bindWord("effect", string(condition)))
}

func (g *game) React(s *rules.Step, change rules.Change) {
	c := change.Who
	if change.Kind == rules.Joined && (c.Down || c.Hero) {
		s.Fail(g.Run(s, "arrive", c))
	}
	if change.Kind == rules.Rose {
		s.Fail(g.Run(s, "rise", c))
	}
	if change.Kind == rules.Joined && c.Hero {
		g.resumeConcentration(s)
	}
	g.Game.React(s, change)
	if change.Kind == rules.Joined {
		g.reviewExhaustion(s, c)
	}
	if change.Kind == rules.Fell { // at once, as no turn follows the last to fall
		endLapsedGrapples(s)
	}
	if change.Kind == rules.Removed {
		s.KeepOrigins(c)
	}
	if change.Kind == rules.Removed && s.GoneForGood(c.ID) {
		g.forget(c)
	}
}

// forget drops what is kept of someone who will not come back.
func (g *game) forget(c *state.Combatant) {
	g.Reacted = lists.Without(g.Reacted, is(c))
	g.Drained = lists.Without(g.Drained, func(e ownEntry) bool { return e.Who == c.ID })
	g.Resisted = lists.Without(g.Resisted, func(r resistance) bool { return r.Who == c.ID || r.To.Who == c.ID })
}

func is(c *state.Combatant) func(state.ID) bool {
	return func(id state.ID) bool { return id == c.ID }
}
