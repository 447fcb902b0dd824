package rules

import (
	"cmp"
	"slices"

	"riposte/rules/internal/names"
)

// Alter is /gm change: it renames a combatant, moves a group to another side, or does both to one.
type Alter struct{ Target, Name, Side string }

// A Renaming lets the summary count what was dealt and taken under an earlier name.
type Renaming struct {
	From string `json:"from"`
	To   string `json:"to"`

	Swapped bool `json:"swapped,omitempty"` // with whoever had the new name
}

func (a Alter) apply(s *Step) (err error) {
	name, side := names.Tidy(a.Name), Side(names.Tidy(a.Side))
	if name == "" && side == "" {
		return Refuse("Say what changes, with name: or side:.")
	}
	targets, _, err := s.group(a.Target)
	switch {
	case err != nil:
		return err
	case name != "" && len(targets) > 1:
		return Refuse("A name goes to one combatant, and that names several: %s.", targets)
	case side != "":
		if side, err = readSide(s, a.Side); err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(targets, func(c *Combatant) bool { return cmp.Or(name, c.Name) != c.Name || cmp.Or(side, c.Side) != c.Side }) {
		return Refuse("That would change nothing for %s.", targets)
	}
	standing := len(s.sidesStanding())
	err = forEachTarget(s, a.Target, "The GM makes a change", func(c *Combatant) error {
		if name != "" && name != c.Name {
			if err := rename(s, c, name, cmp.Or(side, c.Side)); err != nil {
				return err
			}
		}
		if side == "" || side == c.Side {
			return nil
		}
		return changeSide(s, c, side)
	})
	if left := s.sidesStanding(); s.State.Started && standing > 1 && len(left) == 1 {
		s.Note("Only one side is left standing: %s. Turns go on until the GM uses /combat end.", left[0])
	}
	return err
}

func rename(s *Step, c *Combatant, typed string, side Side) error {
	name, err := CleanName(typed)
	if err != nil {
		return err
	} else if err := s.checkName(name, side); err != nil {
		return err
	}
	other := exactly(with(s.State.Combatants, s.State.Departed...), name)
	if other != nil && other != c || slices.ContainsFunc(s.State.Left, func(left Departure) bool { return left.covers(name) }) {
		return Refuse("%s is taken by someone who is in this fight, or was. Choose another name.", Quote(name))
	}
	old := c.Name
	useUpNumber(s, c)
	c.Name, c.Formerly = name, with(without(c.Formerly, func(former string) bool { return former == old || former == name }), old)
	renameInPlans(s, old, name)
	s.emit(Event{Kind: eventNote, Text: old + " is now called " + name + ".", Secret: c.Secret, Renamed: &Renaming{From: old, To: name}})
	return checkLabels(s, []*Combatant{{Name: name, Side: side}})
}

// renameInPlans follows a new name into what is queued or declared, where a destination is kept by name.
func renameInPlans(s *Step, old, name string) {
	one := func(in *Intent) *Intent {
		if in == nil || Fold(in.Args[To]) != Fold(old) {
			return in
		}
		renamed := *in
		renamed.Args = withKey(in.Args, To, name)
		return &renamed
	}
	all := func(intents []Intent) (renamed []Intent) {
		for _, in := range intents {
			renamed = append(renamed, *one(&in))
		}
		return renamed
	}
	for id, plan := range s.Table.Plans {
		plan.Queue, plan.Declared, plan.Repeat = all(plan.Queue), all(plan.Declared), one(plan.Repeat)
		s.setPlan(id, plan)
	}
	for id, d := range s.State.Pacing.Running {
		d.Steps, d.Standing = all(d.Steps), one(d.Standing)
		s.State.Pacing.Running = withKey(s.State.Pacing.Running, id, d)
	}
}

func changeSide(s *Step, c *Combatant, side Side) error {
	if err := s.checkSide(side); err != nil {
		return err
	}
	for _, other := range s.State.Combatants {
		if other.Side == side {
			makePeace(s, c, other)
			makePeace(s, other, c)
		}
	}
	from := c.Side
	c.Side = side
	s.Note("%s goes over to %s.", c, string(side))
	s.game.React(s, Change{Kind: Joined, Who: c, From: from})
	return nil
}

// makePeace drops what one combatant meant to do to another, who is about to be its ally.
func makePeace(s *Step, c, ally *Combatant) {
	if c.Attacker == ally.ID {
		c.Attacker = 0
	}
	aimed := func(in Intent) bool { return slices.Contains(in.Targets, ally.ID) }
	plan := s.Table.Plans[c.ID]
	if slices.ContainsFunc(slices.Concat(plan.Queue, plan.Declared), aimed) || plan.Repeat != nil && aimed(*plan.Repeat) {
		s.setPlan(c.ID, Plan{})
		s.pingOwner(c)
		s.Note("What %s had planned against %s is dropped.", c, ally)
	}
	if d := s.State.Pacing.Running[c.ID]; slices.ContainsFunc(d.Steps, aimed) || d.Standing != nil && aimed(*d.Standing) {
		s.State.Pacing.Running = withKey(s.State.Pacing.Running, c.ID, Declaration{Steps: without(d.Steps, aimed), Complete: true})
	}
}
