package rules

import (
	"slices"

	"riposte/rules/grid"
)

// A Deed is a verb as a game receives it, with its names looked up.
type Deed struct {
	Verb    VerbName
	Actor   *Combatant
	Targets []*Combatant
	Swept   bool // the targets came from a pattern or a side, so those that do not suit may be passed over
	Args    Args
	Manner  Manner

	// What the option To or At names, if anything: a square, or a combatant to go near.
	Square grid.Square
	Toward *Combatant

	fromAfar bool // it is checked as though the actor had closed in
	sifted   bool // it is checked only to see whether it is legal, so nobody reads why not
}

// Manner is how a deed was asked for, which matters in a game whose turn has several parts.
type Manner string

// The manners of asking.
const (
	Singly  Manner = ""        // typed, or chosen by tactics: the rest of the action is still to be chosen
	Pressed Manner = "pressed" // by a button: it stands for the whole action, such as each of several attacks
	Planned Manner = "planned" // queued, declared or given to a group: the same, and nobody is there to end the turn
)

// Entry finds the actor's entry that an option names.
func (d Deed) Entry(option ParamName, kinds ...EntryKind) (Entry, error) {
	if e, ok := d.Actor.Entry(d.Args[option]); ok && slices.Contains(kinds, e.Kind) {
		return e, nil
	}
	return Pick(string(kinds[0]), d.Args[option], d.Actor.EntriesOf(kinds...), entryName)
}

// An Intent is a deed that has been checked as far as it can be before its moment comes.
type Intent struct {
	Verb    VerbName `json:"verb"`
	Args    Args     `json:"args,omitempty"`
	Targets []ID     `json:"targets,omitempty"`
	Swept   bool     `json:"swept,omitempty"`
	Manner  Manner   `json:"manner,omitempty"`
	Say     string   `json:"say,omitempty"`
	Writer  UserID   `json:"writer,omitempty"` // of Say
	Terms
}

// deed looks up an intent's targets.
func (f *Fight) deed(actor *Combatant, in Intent) (Deed, error) {
	d := Deed{Verb: in.Verb, Actor: actor, Args: in.Args, Swept: in.Swept, Manner: in.Manner}
	for _, id := range in.Targets {
		if c := f.Combatant(id); c != nil {
			d.Targets = append(d.Targets, c)
		} else if !in.Swept {
			return d, Refuse("Its target has left the fight.")
		}
	}
	if d.Targets == nil && in.Targets != nil {
		return d, Refuse("Its targets have left the fight.")
	}
	return d, nil
}

// resolveIntent looks up all that an intent names, through the step's viewer.
func (s *Step) resolveIntent(actor *Combatant, in Intent) (Deed, error) {
	d, err := s.deed(actor, in)
	if in.selector() != "" {
		d.Targets, err = s.standIn(d, in.selector())
	}
	if err != nil {
		return d, err
	}
	return d, readDestination(s, &d)
}

func (f *Fight) cost(c *Combatant, in Intent) Cost {
	d, _ := f.deed(c, in) // a deed costs the same whether or not its targets are still there
	return f.costOf(d)
}

// costOf is the game's cost, except that someone who loses its turns has nothing off turn either.
func (f *Fight) costOf(d Deed) Cost {
	cost := f.game.Cost(f, d)
	if stun := d.Actor.stun(); stun != nil {
		cost.OffTurn, cost.Held = false, "It loses its turns while "+stun.Name+" lasts."
	}
	return cost
}

// offTurn reports whether a deed may be done now although its doer is not up.
func (f *Fight) offTurn(c *Combatant, in Intent) bool {
	return f.turnsAreTaken() && f.cost(c, in).OffTurn
}

func (f *Fight) turnsAreTaken() bool {
	return f.State.Started && f.State.Question == nil && !f.Declaring()
}

// do is the one way in which a deed reaches its game, whether typed, pressed, queued, declared or chosen by tactics.
func (s *Step) do(d Deed, say string) error {
	if checker, ok := s.game.(Checker); ok {
		if err := checker.Check(s.Fight, d); err != nil {
			return err
		} else if d.Args.Flag(Force) && checker.Check(s.Fight, d.unforced()) != nil {
			s.remark(overruled)
		}
	}
	return s.doChecked(d, say)
}

func (s *Step) doChecked(d Deed, say string) error {
	for _, target := range d.Targets {
		if d.Actor != nil && target.Side != d.Actor.Side && !d.aids() {
			target.Attacker = d.Actor.ID
		}
	}
	s.resolution.Kind, s.say = Play, say
	s.SetActor(d.Actor, d.Targets...)
	err := s.game.Do(s, d)
	s.narrate()
	s.placeRemarks()
	s.SetActor(nil)
	return err
}

func (d Deed) unforced() Deed {
	d.Args = withoutKey(d.Args, Force)
	return d
}

// doIntent is do for a deed whose names are still to be looked up.
func (s *Step) doIntent(actor *Combatant, in Intent) error {
	in, err := s.aim(actor, in)
	if err != nil {
		return err
	}
	d, err := s.resolveIntent(actor, in)
	if err != nil {
		return err
	}
	return s.do(d, in.Say)
}

// carryOut does one deed of several and lets standing orders answer it, or else leaves the fight as it was.
func (s *Step) carryOut(do func() error) error {
	return s.attempt(func() error {
		if err := do(); err != nil {
			return err
		}
		return s.obeyOrders()
	})
}

// Given reports whether an option has a value.
func (d Deed) Given(option ParamName, value string) bool {
	given := d.Args[option] // compared with a constant in place, Go 1.26 looks it up again for each letter
	return given == value
}
