package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// aimAtSelf aims a power that goes out from its user. With no map, its area takes those named.
func (f *Fight) aimAtSelf(d Deed, p *Power) (err error) {
	shape, _ := p.Area()
	others := slices.ContainsFunc(d.Targets, func(c *state.Combatant) bool { return c.ID != d.Actor.ID })
	switch {
	case shape != "" && d.Actor.At.IsZero() && others:
		p.Targets, err = f.namedTargets(d, p.Entry)
	case others || !d.Square.IsZero() && d.Square != d.Actor.At:
		err = Refuse("%s is for its user alone. Leave target: and at: out.", p.Name)
	case shape == "":
		p.Targets = []*state.Combatant{d.Actor}
	case !d.Actor.At.IsZero():
		p.Aim = d.Actor.At
		p.Targets = slices.DeleteFunc(f.Caught(*p), func(c *state.Combatant) bool { return c.ID == d.Actor.ID })
	case !p.Is(sheet.Stays):
		err = Refuse("With no map, an area takes the targets named. Say whom %s catches with target:, such as Orc* or a comma list.", p.Name)
	}
	return err
}

// aimAtSquare aims a power at a free square in range, which it does not need if there is no map. It lands on its user.
func (f *Fight) aimAtSquare(d Deed, p *Power) error {
	c, square := d.Actor, d.Square
	p.Targets = []*state.Combatant{c}
	switch {
	case slices.ContainsFunc(d.Targets, func(other *state.Combatant) bool { return other.ID != c.ID }):
		return Refuse("%s is aimed at a free square. Give at:, such as C2, and leave target: out.", p.Name)
	case c.At.IsZero() && !square.IsZero():
		return Refuse("%s is not on the map, so cannot aim at %s. Leave at: out.", c, square)
	case c.At.IsZero() || square.IsZero() && p.Is(sheet.OnSelf):
		return nil
	case square.IsZero():
		return Refuse("%s is aimed at a free square. Say which with at:, such as C2.", p.Name)
	}
	others := lists.Without(f.Public().Among(f.State.Combatants), func(other *state.Combatant) bool { return other.ID == c.ID && square != c.At })
	if err := f.Vacant(square, others); err != nil {
		return err
	}
	p.Aim = square
	return f.checkCenter(d, p.Entry, square)
}

// AnyReach leaves range and line of sight unchecked.
const AnyReach = -1

// CheckSquare refuses where an action that is no power is aimed. With no map it needs no square.
func (f *Fight) CheckSquare(d Deed, action string, square grid.Square, reach int) error {
	switch c := d.Actor; {
	case c.At.IsZero() && !square.IsZero():
		return Refuse("%s is not on the map, so cannot aim at %s. Leave at: out.", c, square)
	case c.At.IsZero():
		return nil
	case square.IsZero():
		return Refuse("%s is aimed at a square. Say which with at:, such as C2, or name one target.", action)
	}
	e := sheet.Entry{Name: action}
	if reach > 0 {
		e.Stats = sheet.Stats{sheet.Range: {N: reach}}
	}
	d.fromAfar = d.fromAfar || reach == AnyReach
	return f.checkCenter(d, e, square)
}

// aimFromSelf is the one aim of an area around its user, if that catches anyone.
func (f *Fight) aimFromSelf(c *state.Combatant, choice Choice, e sheet.Entry, clean bool) []Aim {
	caught := slices.DeleteFunc(f.Caught(Power{Entry: e, User: c, Aim: c.At}), func(other *state.Combatant) bool {
		return other.ID == c.ID || !f.Knows(c, other)
	})
	if clean {
		caught = f.withoutSafeFriends(c, e, caught)
	}
	aim := NewAim(c, choice, caught)
	if len(caught) == 0 || clean && aim.Friends > 0 {
		return nil
	}
	return []Aim{aim}
}
