package fifth

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A trip is a move that an ability makes, in anyone's turn and apart from the turn's own movement.
type trip struct {
	Who    state.ID    `json:"who,omitempty"`
	Goal   grid.Square `json:"goal,omitzero"`
	Toward state.ID    `json:"toward,omitempty"` // into whose space it goes, until the goal is known
	Onto   bool        `json:"onto,omitempty"`
	Feet   int         `json:"feet,omitempty"`
	Safe   bool        `json:"safe,omitempty"` // it draws no opportunity attacks
}

// tripOf is for an ability that is aimed at a square, or else at someone.
func tripOf(d rules.Deed, feet int) trip {
	t := trip{Who: d.Actor.ID, Goal: d.Square, Feet: feet}
	if d.Toward != nil {
		t.Toward = d.Toward.ID
	} else if d.Square.IsZero() && len(d.Targets) > 0 && d.Targets[0] != d.Actor {
		t.Toward, t.Onto = d.Targets[0].ID, true
	}
	return t
}

// covering has a trip into someone's space end where it takes in the most of several who were named, if that is more than one.
func (t trip) covering(f *rules.Fight, named []*state.Combatant) trip {
	c := f.Combatant(t.Who)
	if !t.Onto || len(named) < 2 || c.At.IsZero() || named[0].At.IsZero() {
		return t
	}
	first, back, most := named[0].Space(), max(c.Span, 1)-1, 1
	around := grid.Space{At: grid.Square{Col: first.At.Col - back, Row: first.At.Row - back}, Size: max(first.Size, 1) + back}
	for square := range around.Squares() {
		n := len(lists.Only(named, func(other *state.Combatant) bool { return c.SpaceAt(square).Overlaps(other.Space()) }))
		there := trip{Who: t.Who, Goal: square, Onto: true, Feet: t.Feet}
		if n > most && f.State.Map.Contains(square) {
			if journey, err := there.check(f); err == nil && journey.End() == square {
				t, most = there, n
			}
		}
	}
	return t
}

// slips reports whether someone's move draws no opportunity attacks, for what it has done in this turn.
func (t *turn) slips(c *state.Combatant) bool {
	return t.Disengaged && t.Who == c.ID || t.Trip.Safe && t.Trip.Who == c.ID
}

func (t trip) deed(f *rules.Fight) rules.Deed {
	return rules.Deed{Verb: rules.Move, Actor: f.Combatant(t.Who), Square: t.Goal, Toward: f.Combatant(t.Toward)}
}

func (t trip) allowance(f *rules.Fight) rules.Allowance {
	c := f.Combatant(t.Who)
	squares := t.Feet / feetInSquare
	if c.Is(prone) {
		squares /= 2
	}
	if isBurdened(f, c) {
		squares /= 2
	}
	return rules.Flat(squares)
}

func (t trip) check(f *rules.Fight) (rules.Journey, error) {
	d := t.deed(f)
	if !d.Actor.Able() || speedOf(f, d.Actor) == 0 {
		return rules.Journey{}, rules.Refuse("%s cannot move.", d.Actor)
	}
	journey, err := f.CheckMove(d, t.allowance(f))
	if err != nil {
		return journey, err
	}
	return journey, checkFear(f, d, journey)
}

// finishTrip makes a move for which no Advance follows in time: a readied one between rounds, or a legendary one as a turn ends.
func (g *game) finishTrip(s *rules.Step) {
	for g.Turn.Trip.Who != 0 && (s.Declaring() || g.Turn.Who == 0) && len(g.Tasks) == 0 {
		g.continueTrip(s)
	}
}

// continueTrip goes as far as the next opportunity attack. Advance carries on from there.
func (g *game) continueTrip(s *rules.Step) {
	t := g.Turn.Trip
	c := s.Combatant(t.Who)
	if c == nil {
		g.Turn.Trip = trip{}
		return
	}
	s.SetActor(c)
	journey, err := t.check(s.Fight)
	if err != nil {
		g.Turn.Trip = trip{}
		s.Note("%s gets no farther.", c)
		return
	}
	d, moved := t.deed(s.Fight), g.Turn.Moved
	chance, provokes := g.firstOpportunity(s.Fight, c, journey.Path)
	if provokes {
		t.Goal, t.Toward, d.Square, d.Toward = journey.End(), 0, chance.at, nil
	}
	if !provokes || chance.at != c.At {
		err = g.travel(s, d, "moves", t.allowance(s.Fight))
	}
	t.Feet -= g.Turn.Moved - moved
	g.Turn.Trip, g.Turn.Moved = trip{}, moved
	if provokes && err == nil && c.At == chance.at {
		g.Turn.Trip = t
		g.opportunityAttack(s, chance, c)
	}
}
