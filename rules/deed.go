package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Deed is a verb as a game receives it, with its names looked up.
type Deed struct {
	Verb      state.VerbName
	Actor     *state.Combatant
	Targets   []*state.Combatant
	FromGroup bool // the targets came from a pattern or a side, so those that do not suit may be passed over
	Args      state.Args
	Input     state.InputMode

	// What the option To or At names, if anything: a square, or a combatant to go near.
	Square grid.Square
	Toward *state.Combatant
	AsFar  bool // a move that cannot end on Square ends as near to it as it can

	fromAfar bool // it is checked as though the actor had closed in
	Checked  bool // tactics have just found it legal
	silent   bool // it is checked only to see whether it is legal, so nobody reads why not

	listed *listedArgs // what Args are, if they were made of a choice
	aimed  *aimedPower // while it is being done: where CheckPower keeps what it found
}

// Silent reports whether nobody will read why the deed is refused.
func (d *Deed) Silent() bool { return d.silent }

// Arg is an option as it was typed, and quicker than reading Args.
func (d *Deed) Arg(option state.ParamName) string {
	if d.Args == nil {
		return ""
	} else if !d.isListed() {
		return d.Args[option]
	}
	for i := range d.listed.list {
		if arg := &d.listed.list[i]; lists.Same(arg.name, option) {
			return arg.value
		}
	}
	return ""
}

func (d *Deed) isListed() bool { return d.listed != nil && lists.IdenticalMaps(d.listed.args, d.Args) }

// OnlyNamesEntry reports whether the deed is known to have no option but its verb's subject.
func (d *Deed) OnlyNamesEntry() bool {
	return d.isListed() && len(d.listed.more) == 0
}

// Entry finds the actor's entry that an option names.
func (d Deed) Entry(option state.ParamName, kinds ...sheet.EntryKind) (sheet.Entry, error) {
	if e, ok := d.Actor.Entry(d.Arg(option)); ok && slices.Contains(kinds, e.Kind) {
		return e, nil
	} else if ok && e.Kind == sheet.Spellbook && slices.Contains(kinds, sheet.Spell) {
		return e, Refuse("%s has not prepared %s. %v", d.Actor, e.Name, Hint("/sheet add with kind:spell prepares it, from the next fight."))
	}
	return names.Pick(string(kinds[0]), d.Args[option], d.Actor.EntriesOf(kinds...), state.EntryName)
}

// Deed looks up a stored deed's targets.
func (f *Fight) Deed(actor *state.Combatant, in state.StoredDeed) (Deed, error) {
	d := Deed{Verb: in.Verb, Actor: actor, Args: in.Args, FromGroup: in.FromGroup, Input: in.Input}
	for _, id := range in.Targets {
		if c := f.Combatant(id); c != nil {
			d.Targets = append(d.Targets, c)
		} else if !in.FromGroup {
			return d, Refuse("Its target has left the fight.")
		}
	}
	if d.Targets == nil && in.Targets != nil {
		return d, Refuse("Its targets have left the fight.")
	}
	return d, nil
}

// LookUp looks up all that a stored deed names, through the step's viewer.
func (s *Step) LookUp(actor *state.Combatant, in state.StoredDeed) (Deed, error) {
	d, err := s.Deed(actor, in)
	if TargetSelector(in) != "" {
		d.Targets, err = s.standIn(d, TargetSelector(in))
	}
	if err != nil {
		return d, err
	}
	return d, readDestination(s, &d)
}

// Cost is what a stored deed takes of its actor's round.
func (f *Fight) Cost(c *state.Combatant, in state.StoredDeed) Cost {
	d, _ := f.Deed(c, in) // a deed costs the same whether or not its targets are still there
	return f.DeedCost(d)
}

// DeedCost is the game's cost, except that someone who loses its turns has nothing off turn either.
func (f *Fight) DeedCost(d Deed) Cost {
	cost := f.Game.Cost(f, d)
	if stun := d.Actor.Stun(); stun != nil {
		cost.OffTurn, cost.Held = false, "It loses its turns while "+stun.Name+" lasts."
	}
	return cost
}

// OffTurn reports whether a deed may be done now although its doer is not up.
func (f *Fight) OffTurn(c *state.Combatant, in state.StoredDeed) bool {
	return f.turnsAreTaken() && f.Cost(c, in).OffTurn
}

func (f *Fight) turnsAreTaken() bool {
	return f.State.Started && f.State.Question == nil && !f.Declaring()
}

// Do is the one way in which a deed reaches its game, whether typed, pressed, queued, declared or chosen by tactics.
func (s *Step) Do(d Deed, say string) error {
	s.aimed.deed.Actor, d.aimed = nil, &s.aimed
	if err := s.Check(d); err != nil {
		return err
	}
	if d.Args.Flag(Force) && s.Check(d.unforced()) != nil {
		s.Remark(overruled)
	}
	return s.DoChecked(d, say)
}

// DoChecked plays a deed that has passed its check.
func (s *Step) DoChecked(d Deed, say string) error {
	for _, target := range d.Targets {
		if d.Actor != nil && target.Attacker != d.Actor.ID && target.Side != d.Actor.Side && !s.isAid(d) {
			target.Attacker = d.Actor.ID
		}
	}
	s.Resolution.Kind, s.Say = state.Play, say
	s.SetActor(d.Actor, d.Targets...)
	s.opening = d.Verb
	err := s.Game.Do(s, d)
	s.opening = ""
	s.narrate()
	s.placeRemarks()
	s.SetActor(nil)
	return err
}

func (d Deed) unforced() Deed {
	d.Args, d.aimed = lists.WithoutKey(d.Args, Force), nil
	return d
}

// DoStored is Do for a deed whose targets are still to be looked up.
func (s *Step) DoStored(actor *state.Combatant, in state.StoredDeed) error {
	in, err := s.Aim(actor, in)
	if err != nil {
		return err
	}
	d, err := s.LookUp(actor, in)
	if err != nil {
		return err
	}
	return s.Do(d, in.Say)
}

// CarryOut does one deed of several and lets standing orders answer it, or else leaves the fight as it was.
func (s *Step) CarryOut(do func() error) error {
	return s.attempt(func() error {
		if err := do(); err != nil {
			return err
		}
		return s.ObeyOrders()
	})
}

// Given reports whether an option has a value.
func (d Deed) Given(option state.ParamName, value string) bool { return d.Arg(option) == value }
