package rules

import (
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// StepToAllow gives the shortest move to where a deed is legal that more than range forbids here:
// an area such as Silence, or what the power itself requires of its user's place.
func (f *Fight) StepToAllow(d Deed) (move Choice, found bool) {
	c := d.Actor
	if c.At.IsZero() || d.Args[To] != "" || f.System.Verb(Move) == nil {
		return move, false
	}
	squares := f.Destinations(c)
	slices.SortStableFunc(squares, func(a, b grid.Square) int {
		return int(f.System.Diagonal.Distance(c.At, a) - f.System.Diagonal.Distance(c.At, b))
	})
	square, legal := f.FirstLegal(d, squares)
	for _, a := range f.State.Areas {
		if legal || !IsInside(c, &a) || a.Follows == c.ID || f.AreaIsSecret(&a) {
			continue
		}
		outside, covered := *c, f.AreaSquares(&a)
		outside.SetEffects(lists.Without(c.Effects, func(e state.Effect) bool { return a.Gives(&e) }))
		d.Actor = &outside
		square, legal = f.FirstLegal(d, lists.Without(squares, func(at grid.Square) bool { return slices.ContainsFunc(covered, c.SpaceAt(at).Contains) }))
	}
	move = Choice{Verb: Move, Square: square}
	return move, legal && f.PassesCheck(c, move) && f.CostOf(c, move).LeavesAction()
}
