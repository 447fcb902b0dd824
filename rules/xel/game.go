package xel

import "riposte/rules"

// game is Xel's state in one fight.
type game struct {
	Order   rules.Order          `json:"order"`
	Conduct map[rules.ID]conduct `json:"conduct,omitempty"` // this round's
	Runs    map[rules.ID]int     `json:"runs,omitempty"`    // rounds in a row spent running
	Yielded map[rules.ID]int     `json:"yielded,omitempty"` // the round in which each gave ground, while that still helps
	Dropped map[rules.ID]string  `json:"dropped,omitempty"` // the weapons of the disarmed
	Blow    *blow                `json:"blow,omitempty"`    // the attack that waits for its defense

	OneAction bool     `json:"one_action,omitempty"` // the parties surprised each other this round
	Ambush    bool     `json:"ambush,omitempty"`     // this round began with someone unaware
	Stirring  rules.ID `json:"stirring,omitempty"`   // who, newly aware, has the move at the round's end
	Stalled   bool     `json:"stalled,omitempty"`    // nobody standing is aware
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
	return &game{Conduct: map[rules.ID]conduct{}, Runs: map[rules.ID]int{}, Yielded: map[rules.ID]int{}, Dropped: map[rules.ID]string{}}
}

func (g *game) record(c *rules.Combatant, change func(*conduct)) {
	now := g.Conduct[c.ID]
	change(&now)
	g.Conduct[c.ID] = now
}

func (g *game) Do(s *rules.Step, d rules.Deed) error {
	c := d.Actor
	switch {
	case d.Verb == makeAware:
		return g.makeAware(s, d.Targets)
	case answersOnly(d):
		return nothingToAnswer(d.Verb)
	case d.Verb == rules.Wait:
		s.Headline("%s waits", c)
		g.Skip(s, c)
		return nil
	case d.Verb == rules.Move:
		return g.move(s, d)
	case g.stirring(c):
		return justAware(c)
	case d.Verb == rules.Dodge || d.Verb == rules.Parry:
		return g.brace(s, d)
	case c.Is(prone):
		return rules.Refuse("%s is prone, and must first stand up with /move, which takes one action.", c)
	}
	switch d.Verb {
	case rules.Attack:
		return g.attack(s, d)
	case trip:
		return g.trip(s, d)
	case takeStance:
		return g.takeStance(s, d)
	}
	if err := g.spend(d, partial); err != nil {
		return err
	}
	switch d.Verb {
	case yieldGround:
		return g.yieldGround(s, d)
	case rules.Equip:
		return g.equip(s, d)
	case rules.Use:
		return s.UseItem(d)
	}
	s.Headline("%s acts", c)
	return nil
}

// Cost lets a round's actions be queued, and a stance besides. They are kept through the one move of the newly aware.
func (g *game) Cost(f *rules.Fight, d rules.Deed) rules.Cost {
	later := g.stirring(d.Actor) && d.Verb != rules.Wait && (d.Verb != rules.Move || d.Args[modeOption] == fullMode)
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
	case change.Kind == rules.Joined || change.Kind == rules.Rose:
		g.enter(s, c)
	case change.Condition == unaware:
		g.notice(s, c)
	case change.Condition == disarmed:
		g.handBack(s, c)
	}
}
