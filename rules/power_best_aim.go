package rules

import (
	"cmp"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// An Aim is one way to point a power, with whom it would catch of those that its user's player knows of.
type Aim struct {
	Choice
	Caught           []*state.Combatant
	Enemies, Friends int // the user is a friend
}

// Aims lists the ways to aim a power that the rules permit now, the best first: one for each group that an area could
// catch. With no map, or no area, there is at most one, which names as many as may be named.
func (f *Fight) Aims(c *state.Combatant, choice Choice) []Aim {
	return slices.DeleteFunc(f.listAims(c, choice, false), func(aim Aim) bool { return !f.PassesCheck(c, aim.Choice) })
}

// CleanAims is Aims without those that catch a friend. Asking PassesCheck costs more than finding an aim, so that is left
// to the caller, for the one that it picks.
func (f *Fight) CleanAims(c *state.Combatant, choice Choice) []Aim {
	return f.listAims(c, choice, true)
}

func (f *Fight) listAims(c *state.Combatant, choice Choice, clean bool) []Aim {
	choice = Choice{Verb: choice.Verb, Entry: choice.Entry, Args: choice.Args}
	e, ok := f.EntryAsUsed(c, choice)
	if !ok || e.OnlySummons() || UsedUp(&e) || f.checkCooldown(c, e) != nil {
		return nil
	}
	var aims []Aim
	switch {
	case e.IsArea() && !c.At.IsZero() && e.Is(sheet.OnSelf):
		aims = f.aimFromSelf(c, choice, e, clean)
	case e.IsArea() && !c.At.IsZero():
		aims = f.AimBySquare(c, choice, e, clean)
	case !clean || !Helps(e): // by name, one that helps is aimed only at friends
		aims = f.aimByName(c, choice, e)
	}
	return BestFirst(aims, Helps(e))
}

// BestFirst orders aims by how many more enemies than friends they catch, or the reverse for a power that helps, and then
// by how few they catch. It sorts their places, as aims are large and many.
func BestFirst(aims []Aim, helps bool) []Aim {
	if len(aims) < 2 {
		return aims
	}
	sign := -1
	if helps {
		sign = +1
	}
	places := make([]int, len(aims))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(i, j int) int {
		a, b := &aims[i], &aims[j]
		return cmp.Or(sign*cmp.Compare(a.Enemies-a.Friends, b.Enemies-b.Friends), cmp.Compare(len(a.Caught), len(b.Caught)), i-j)
	})
	sorted := make([]Aim, len(aims))
	for i, place := range places {
		sorted[i] = aims[place]
	}
	return sorted
}

// NewAim counts the enemies and friends among those whom an aim catches.
func NewAim(c *state.Combatant, choice Choice, caught []*state.Combatant) Aim {
	aim := Aim{Choice: choice, Caught: caught}
	for _, other := range caught {
		if other.Side == c.Side {
			aim.Friends++
		} else {
			aim.Enemies++
		}
	}
	return aim
}

func (f *Fight) aimByName(c *state.Combatant, choice Choice, e sheet.Entry) []Aim {
	helps, most := Helps(e), mostTargets(e)
	named := make([]*state.Combatant, 0, min(most, len(f.State.Combatants)))
	for _, other := range f.State.Combatants {
		choice.Target = other.ID
		if len(named) < most && (other.Side == c.Side) == helps && f.Knows(c, other) && !other.Object() && Reaches(e, other) && f.mayBeNamed(c, choice) {
			named = append(named, other)
		}
	}
	if len(named) == 0 {
		return nil
	}
	choice.Target, choice.Others = named[0].ID, state.IDs(named[1:])
	return []Aim{NewAim(c, choice, named)}
}

// mayBeNamed reports whether a choice's target could be one of several. An option may ask for more than one.
func (f *Fight) mayBeNamed(c *state.Combatant, choice Choice) bool {
	return f.PassesCheck(c, choice) || len(choice.Args) > 0 && f.PassesCheck(c, Choice{Verb: choice.Verb, Entry: choice.Entry, Target: choice.Target})
}

// powerAims is Fight.aims for a power: by each of Aims, and at everyone by name.
func (f *Fight) powerAims(c *state.Combatant, plain Choice) (choices []Choice) {
	e, _ := f.EntryAsUsed(c, plain)
	if TakesSquare(c, e) {
		return f.SquareAims(c, plain)
	} else if mostTargets(e) > 1 || !c.At.IsZero() && e.IsArea() {
		for _, aim := range f.Aims(c, plain) {
			if !aim.Square.IsZero() || len(aim.Others) > 0 {
				choices = append(choices, aim.Choice)
			}
		}
	}
	named := plain
	named.Target = c.ID
	if !f.legalInItsMoment(f.DeedOf(c, named)) { // or else naming nobody means oneself
		choices = append(choices, plain)
	}
	for _, other := range f.Known(c) {
		named.Target = other.ID
		choices = append(choices, named)
	}
	return choices
}

// TakesSquare reports whether a power must be aimed at a free square, as a teleport or a conjuring is.
func TakesSquare(c *state.Combatant, e sheet.Entry) bool {
	return !c.At.IsZero() && e.Is(sheet.AtSquare) && !e.Is(sheet.OnSelf)
}

// SquareAims is a power at each square near its user. It leaves out those farther off, as a range may cover the whole map.
func (f *Fight) SquareAims(c *state.Combatant, choice Choice) (choices []Choice) {
	const near = 6 // squares
	around := grid.Space{At: grid.Square{Col: c.At.Col - near, Row: c.At.Row - near}, Size: 2*near + max(c.Span, 1)}
	for choice.Square = range around.Squares() {
		if f.State.Map.Contains(choice.Square) {
			choices = append(choices, choice)
		}
	}
	return choices
}
