package xel

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// game is Xel's state in one fight.
type game struct {
	rules.GameBase
	Order   rules.Order          `json:"order"`
	Conduct map[state.ID]conduct `json:"conduct,omitempty"` // this round's
	Runs    map[state.ID]int     `json:"runs,omitempty"`    // rounds in a row spent running
	Yielded map[state.ID]int     `json:"yielded,omitempty"` // the round in which each gave ground, while that still helps
	Dropped map[state.ID]string  `json:"dropped,omitempty"` // the weapons of the disarmed
	Blow    *blow                `json:"blow,omitempty"`    // the attack that waits for its defense; replaced, never written to

	Alert     []state.ID `json:"alert,omitempty"`      // made aware before the start, so no ambush catches them
	OneAction bool       `json:"one_action,omitempty"` // the parties surprised each other this round
	Ambush    bool       `json:"ambush,omitempty"`     // this round began with someone unaware
	Stirring  state.ID   `json:"stirring,omitempty"`   // who, newly aware, has the move at the round's end
	Stalled   bool       `json:"stalled,omitempty"`    // nobody standing is aware
}

// conduct is what a combatant has done so far this round.
type conduct struct {
	Choice      choice `json:"choice,omitempty"`
	MeleeDodges int    `json:"melee_dodges,omitempty"`
	BrokeRun    bool   `json:"broke_run,omitempty"`
	Noticed     bool   `json:"noticed,omitempty"` // it became aware
	Stirred     bool   `json:"stirred,omitempty"` // and has had its move for that
}

func newGame() rules.Game {
	return &game{Conduct: map[state.ID]conduct{}, Runs: map[state.ID]int{}, Yielded: map[state.ID]int{}, Dropped: map[state.ID]string{}}
}

func (g *game) record(c *state.Combatant, change func(*conduct)) {
	now := g.Conduct[c.ID]
	change(&now)
	g.Conduct[c.ID] = now
}

func (g *game) Clone() rules.Game {
	clone := *g
	clone.Order, clone.Conduct, clone.Alert = g.Order.Copy(), maps.Clone(g.Conduct), slices.Clone(g.Alert)
	clone.Runs, clone.Yielded, clone.Dropped = maps.Clone(g.Runs), maps.Clone(g.Yielded), maps.Clone(g.Dropped)
	return &clone
}

func (g *game) Check(f *rules.Fight, d rules.Deed) error {
	switch c := d.Actor; {
	case d.Verb == makeAware || d.Verb == rules.Wait:
		return nil
	case answersOnly(d):
		return nothingToAnswer(d.Verb)
	case d.Verb == rules.Move:
		return g.checkMove(f, d)
	case g.stirring(c):
		return justAware(c)
	case d.Verb == rules.Dodge || d.Verb == rules.Parry:
		return g.checkBrace(d)
	case c.Is(prone):
		return rules.Refuse("%s is prone, and must first stand up with /move, which takes one action.", c)
	case d.Verb == rules.Attack || d.Verb == trip:
		return g.checkAttack(f, d)
	case d.Verb == takeStance:
		return g.checkStance(c)
	}
	switch err := g.mayChoose(d.Actor, d.Verb, partial); {
	case err != nil:
		return err
	case d.Verb == yieldGround:
		return checkYield(f, d)
	case d.Verb == rules.Equip:
		return f.CheckEquip(d)
	case d.Verb == rules.Cast || d.Verb == rules.Use:
		return checkPower(f, d)
	}
	return nil
}

func (g *game) Do(s *rules.Step, d rules.Deed) (err error) {
	switch c := d.Actor; d.Verb {
	case makeAware:
		err = g.makeAware(s, d.Targets)
	case rules.Wait:
		s.Headline("%s waits", c)
		g.Skip(s, c)
	case rules.Move:
		err = g.move(s, d)
	case rules.Dodge, rules.Parry:
		g.brace(s, d)
	case rules.Attack:
		g.attack(s, d)
	case trip:
		g.trip(s, d)
	case takeStance:
		changeStance(s, d)
	case yieldGround:
		g.spend(c, partial)
		err = g.yieldGround(s, d)
	case rules.Equip:
		g.spend(c, partial)
		err = g.equip(s, d)
	case rules.Cast, rules.Use:
		g.spend(c, partial)
		g.invoke(s, d)
	default:
		g.spend(c, partial)
		s.Headline("%s acts", c)
	}
	return err
}

// Cost lets a round's actions be queued, and a stance besides. They are kept through the one move of the newly aware.
func (g *game) Cost(f *rules.Fight, d rules.Deed) rules.Cost {
	later := g.stirring(d.Actor) && d.Verb != rules.Wait && (d.Verb != rules.Move || saysFull(d))
	switch {
	case d.Verb == takeStance:
		return rules.Cost{Name: "stance", PerRound: 1, First: true, Later: later}
	case answersOnly(d):
		return rules.Cost{Barred: nothingToAnswer(d.Verb)}
	}
	return rules.Cost{Name: "actions", PerRound: f.Int(d.Actor, actions), Later: later}
}

func (g *game) React(s *rules.Step, change rules.Change) {
	switch c := change.Who; {
	case change.Kind == rules.Joined && change.From == "" || change.Kind == rules.Rose:
		g.enter(s, c)
	case change.Condition == unaware:
		g.notice(s, c)
	case change.Condition == disarmed:
		g.handBack(s, c)
	}
}

// Impose disarms for real, and takes the rest of the round from someone caught unaware.
func (g *game) Impose(s *rules.Step, c *state.Combatant, condition state.Condition) error {
	switch weapon := s.InHand(c); {
	case condition == unaware:
		g.catchUnaware(c)
	case condition != disarmed:
	case !droppable(weapon):
		return rules.Refuse("%s holds no weapon that can be dropped.", c)
	default:
		g.drop(s, c)
	}
	return nil
}
