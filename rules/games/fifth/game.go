package fifth

import (
	"cmp"
	"maps"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// game is fifth edition's state in one fight. Its slices are replaced, never written to.
type game struct {
	rules.InitiativeBase
	Turn     turn                    `json:"turn,omitzero"`
	Blow     blow                    `json:"blow,omitzero"`     // a hit that waits for its reaction
	Reacted  []state.ID              `json:"reacted,omitempty"` // since their last turn began
	Sneaked  []state.ID              `json:"sneaked,omitempty"` // in this turn, whoever's it is
	Roused   []state.ID              `json:"roused,omitempty"`  // healed from 0 since their last turn
	Drained  []ownEntry              `json:"drained,omitempty"` // waiting to recharge
	Focus    []ownEntry              `json:"focus,omitempty"`   // being concentrated on
	Resisted []resistance            `json:"resisted,omitempty"`
	Helping  []pairing               `json:"helping,omitempty"` // who distracts whom
	Engaged  map[state.ID]state.ID   `json:"engaged,omitempty"` // off the map, whom each last attacked in melee
	Lifeline map[state.ID]deathSaves `json:"death_saves,omitempty"`
}

// An ownEntry is one combatant's weapon, spell or the like.
type ownEntry struct {
	Who   state.ID `json:"who"`
	Entry string   `json:"entry"`
}

func (g *game) Clone() rules.Game {
	clone := *g
	clone.Order, clone.Engaged, clone.Lifeline = g.Copy(), maps.Clone(g.Engaged), maps.Clone(g.Lifeline)
	return &clone
}

func (g *game) Check(f *rules.Fight, d rules.Deed) error {
	switch c := d.Actor; d.Verb {
	case rules.Wait:
		return nil
	case rules.Move:
		return g.checkMove(f, d, g.turnOf(c))
	case rules.Attack:
		return g.checkAttack(f, d)
	case rules.Cast, rules.Use:
		return g.checkPower(f, d)
	case dash, disengage:
		return g.checkManeuver(f, d)
	case assist:
		return cmp.Or(g.checkPart(f, c, action), checkAssist(f, d))
	case stabilize:
		return cmp.Or(g.checkPart(f, c, action), checkStabilize(f, d))
	case escape:
		return cmp.Or(g.checkPart(f, c, action), checkEscape(f, c))
	}
	return g.checkPart(f, d.Actor, action)
}

func (g *game) Do(s *rules.Step, d rules.Deed) error {
	c := d.Actor
	g.Turn.Planned, g.Turn.Untold = d.Input == state.Planned, true
	switch d.Verb {
	case rules.Wait:
		g.wait(s, c)
		return nil
	case rules.Move:
		return g.move(s, d, "moves")
	case rules.Attack:
		return g.attack(s, d)
	case rules.Cast, rules.Use:
		return g.invoke(s, d)
	case dash, disengage:
		return g.maneuver(s, d)
	case rules.Dodge:
		dodge(s, c)
	case assist:
		g.assist(s, d)
	case stabilize:
		g.firstAid(s, d)
	case escape:
		tryEscape(s, d)
	default:
		s.Headline("%s acts", c)
	}
	g.Turn.spend(action)
	return nil
}

func (g *game) React(s *rules.Step, change rules.Change) {
	switch c := change.Who; change.Kind {
	case rules.Joined:
		if c.Down && !c.Is(state.Dead) && !c.Is(state.Dying) {
			g.arriveDown(c)
		}
	case rules.Fell:
		g.endConcentration(s, c)
		if c.Down {
			g.fall(s, c)
		}
	case rules.Removed:
		g.endConcentration(s, c)
		if s.GoneForGood(c.ID) {
			g.forget(c)
		}
	case rules.Rose:
		g.rise(c)
	case rules.Cleared:
		g.cleared(s, c, change.Condition)
	}
	g.InitiativeBase.React(s, change)
}

// forget drops what is kept of someone who will not come back.
func (g *game) forget(c *state.Combatant) {
	delete(g.Engaged, c.ID)
	g.Reacted = lists.Without(g.Reacted, is(c))
	g.Drained = lists.Without(g.Drained, func(e ownEntry) bool { return e.Who == c.ID })
	g.Resisted = lists.Without(g.Resisted, func(r resistance) bool { return r.Who == c.ID || r.To.Who == c.ID })
}

func is(c *state.Combatant) func(state.ID) bool {
	return func(id state.ID) bool { return id == c.ID }
}
