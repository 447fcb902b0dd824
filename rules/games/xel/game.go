package xel

import (
	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/state"
)

// game is Xel's state in one fight. What it keeps for each combatant is in the file's counters.
type game struct {
	script.Game
	Alert     []state.ID `json:"alert,omitempty"`      // made aware before the start, so no ambush catches them; never written to
	OneAction bool       `json:"one_action,omitempty"` // the parties surprised each other this round
	Ambush    bool       `json:"ambush,omitempty"`     // this round began with someone unaware
	Stirring  state.ID   `json:"stirring,omitempty"`   // who, newly aware, has the move at the round's end
	Stalled   bool       `json:"stalled,omitempty"`    // nobody standing is aware
}

func (g *game) word(c *state.Combatant, counter script.Counter) string {
	return g.CounterWord(c.ID, counter)
}

func (g *game) number(c *state.Combatant, counter script.Counter) int {
	return g.CounterNumber(c.ID, counter)
}

func (g *game) flag(c *state.Combatant, counter script.Counter) bool {
	return g.number(c, counter) != 0
}

func (g *game) setNumber(c *state.Combatant, counter script.Counter, n int) {
	g.SetCounter(c.ID, counter, script.Value{N: float64(n)})
}

func (g *game) setFlag(c *state.Combatant, counter script.Counter, on bool) {
	g.SetCounter(c.ID, counter, script.Yes(on))
}

// Check refuses what does not fit the round, and then what the file forbids.
func (g *game) Check(f *rules.Fight, d rules.Deed) error {
	if err := g.checkRound(f, d); err != nil {
		return err
	}
	return g.Game.Check(f, asInFile(d))
}

func (g *game) checkRound(f *rules.Fight, d rules.Deed) error {
	switch c := d.Actor; {
	case c == nil || d.Verb == rules.Wait:
		return nil
	case answersOnly(d):
		return nothingToAnswer(d.Verb)
	case d.Verb == rules.Move:
		return g.checkMove(f, d)
	case g.stirring(c) && takenOnTurn(f, d):
		return justAware(c)
	case isDefense(d.Verb):
		return g.checkBrace(d)
	case c.Is(prone): // the file says to stand up first
		return nil
	}
	if want := g.choiceOf(f, d); want != unsettled {
		return g.mayChoose(d.Actor, d.Verb, want)
	}
	return nil
}

// Do settles the round, and has the file play the deed.
func (g *game) Do(s *rules.Step, d rules.Deed) error {
	if want := g.choiceOf(s.Fight, d); want != unsettled && (want != g.chosen(d.Actor) || want.allAtOnce()) {
		g.choose(d.Actor, want)
	}
	return g.Game.Do(s, asInFile(d))
}

// asInFile gives a full defense on one's own turn the name of its action.
func asInFile(d rules.Deed) rules.Deed {
	if isDefense(d.Verb) {
		d.Verb = brace
	}
	return d
}

// Cost lets a round's actions be queued, and a stance besides. They are kept through the one move of the newly aware.
func (g *game) Cost(f *rules.Fight, d rules.Deed) rules.Cost {
	cost := g.Game.Cost(f, asInFile(d))
	switch {
	case d.Verb == takeStance && cost.Minor:
		cost = rules.Cost{Name: "stance", PerRound: 1, First: true}
	case answersOnly(d):
		return rules.Cost{Barred: nothingToAnswer(d.Verb)}
	case !cost.LeavesAction():
		cost.PerRound = f.Int(d.Actor, actions)
	}
	cost.Later = g.stirring(d.Actor) && d.Verb != rules.Wait && (d.Verb != rules.Move || saysFull(d))
	return cost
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
	g.Game.React(s, change)
}

// Impose disarms for real, and takes the rest of the round from someone caught unaware.
func (g *game) Impose(s *rules.Step, c *state.Combatant, condition state.Condition) error {
	if err := g.Game.Impose(s, c, condition); err != nil {
		return err
	}
	switch {
	case condition == unaware:
		g.catchUnaware(c)
	case condition != disarmed:
	case !canDrop(s.Fight, c):
		return rules.Refuse("%s holds no weapon that can be dropped.", c)
	default:
		g.drop(s, c)
	}
	return nil
}

// canDrop is false of fists, teeth and claws (H).
func canDrop(f *rules.Fight, c *state.Combatant) bool {
	weapon := f.InHand(c)
	return !weapon.Unarmed() && weapon.Int(natural) == 0
}

func (g *game) drop(s *rules.Step, c *state.Combatant) {
	s.Note("%s drops %s. /equip takes it up again.", c, c.Holding)
	g.SetCounter(c.ID, dropped, script.Value{Word: c.Holding})
	c.Hold("")
}

// handBack returns the dropped weapon when the GM clears disarmed.
func (g *game) handBack(s *rules.Step, c *state.Combatant) {
	c.Hold(g.word(c, dropped))
	g.SetCounter(c.ID, dropped, script.Value{})
	s.Note("%s has %s in hand again.", c, c.Holding)
}
