package rules

import "riposte/rules/grid"

// surveyMemory spares a survey what earlier ones have found.
type surveyMemory struct {
	near  map[vicinity][]grid.Square
	tried []catch
}

// A vicinity is the squares within a margin of a space. With round, it is those from which a burst of that radius covers it.
type vicinity struct {
	m              *grid.Map
	space          grid.Space
	margin         grid.Length
	round, spreads bool
}

// mostVicinities is how many are remembered before starting afresh.
const mostVicinities = 1024

func (f *Fight) aimsNear(v vicinity) []grid.Square {
	squares, known := f.surveys.near[v]
	if known {
		return squares
	}
	around := blockAround(v.space, v.margin).clip(blockOf(v.m))
	for row := around.first.Row; row <= around.last.Row; row++ {
		for col := around.first.Col; col <= around.last.Col; col++ {
			square := grid.Square{Col: col, Row: row}
			burst := v.m.Burst(square, v.margin, f.System.Diagonal)
			if v.spreads {
				burst = burst.AroundCorners()
			}
			if f.System.Diagonal.Distance(square, v.space.Nearest(square)) <= v.margin && (!v.round || v.space.Any(burst.Covers)) {
				squares = append(squares, square)
			}
		}
	}
	if f.surveys.near == nil || len(f.surveys.near) == mostVicinities {
		f.surveys.near = map[vicinity][]grid.Square{}
	}
	f.surveys.near[v] = squares
	return squares
}
