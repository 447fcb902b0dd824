package view

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/recap"
	"riposte/rules/state"
)

// MapAfter is the map with what a resolution did on it, as far as the viewer may read of that.
func MapAfter(f *rules.Fight, r *state.Resolution, v rules.Viewer) (grid.Drawing, error) {
	drawing, err := Map(f, v, nil)
	marks := recap.MarksOf(v.Events(r))
	token := func(name string) *grid.Token {
		if i := slices.IndexFunc(drawing.Tokens, func(t grid.Token) bool { return t.Name == name }); i >= 0 {
			return &drawing.Tokens[i]
		}
		return nil
	}
	if marks.Areas == nil {
		marks.Areas = [][]grid.Square{r.Area} // all that an earlier release logged
	}
	stays := func(area []grid.Square) bool {
		return slices.ContainsFunc(drawing.Zones, func(z grid.Zone) bool { return slices.Equal(z.Squares, area) })
	}
	drawing.Area = slices.Concat(lists.Without(marks.Areas, stays)...) // shaded too, a zone would run into the round's blasts
	if IsBrief(f, r, v) || len(marks.Walks) > 1 {
		drawing.Path = nil
		for _, w := range marks.Walks {
			if t := token(w.Who); t != nil {
				drawing.Walks = append(drawing.Walks, grid.Walk{Side: t.Side, Path: w.Path})
			}
		}
	}
	const crowded = 16 // strikes, past which those that did no harm are left out
	// An arrow at one of the fallen would seem to be at whoever stands there now.
	covered := func(t *grid.Token) bool { return slices.ContainsFunc(drawing.Tokens, t.Under) }
	for _, s := range marks.Strikes {
		by, on := token(s.By), token(s.On)
		if by != nil && on != nil && !covered(by) && !covered(on) && (s.Landed || len(marks.Strikes) <= crowded) {
			drawing.Strikes = append(drawing.Strikes, grid.Strike{Side: by.Side, From: by.At, To: on.At, Landed: s.Landed})
		}
	}
	for i, t := range drawing.Tokens {
		drawing.Tokens[i].Change = marks.Health[t.Name]
		drawing.Tokens[i].Up = t.Up && !f.Declaring() // when all are up, the gold only hides the marks
	}
	return drawing, err
}
