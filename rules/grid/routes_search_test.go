package grid

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// plainRoutes is the rule without the speed: it tries every step until none improves a path.
type plainRoutes struct {
	m        *Map
	from     Square
	diagonal Diagonal
	best     map[Square]effort
}

func findPlainly(m *Map, from Square, d Diagonal, blocked []Square) plainRoutes {
	r := plainRoutes{m, from, d, map[Square]effort{from: 0}}
	for queue := []Square{from}; len(queue) > 0; queue = queue[1:] {
		for _, direction := range directions {
			at := queue[0]
			to := Square{at.Col + direction.Col, at.Row + direction.Row}
			step, ok := r.step(at, to)
			if known, reached := r.best[to]; ok && m.At(to) != Wall && !slices.Contains(blocked, to) && (!reached || r.best[at]+step < known) {
				r.best[to], queue = r.best[at]+step, append(queue, to)
			}
		}
	}
	return r
}

func (r plainRoutes) step(from, to Square) (effort, bool) {
	length, extra := Squares(1), effort(0)
	if from.Col != to.Col && from.Row != to.Row {
		if r.m.At(Square{from.Col, to.Row}) == Wall || r.m.At(Square{to.Col, from.Row}) == Wall {
			return 0, false
		}
		length, extra = Length(r.diagonal), perDiagonal
	}
	if r.m.At(to) == Rough {
		length, extra = 2*length, extra+perRough
	}
	return effort(length)*perLength + extra, true
}

func (r plainRoutes) path(goal Square) []Square {
	path := []Square{goal}
	for at := goal; at != r.from; at = path[0] {
		pick, nearest := Square{}, math.MaxInt
		for _, direction := range directions {
			a := Square{at.Col + direction.Col, at.Row + direction.Row}
			sofar, reached := r.best[a]
			off := abs((a.Col-r.from.Col)*(goal.Row-r.from.Row) - (a.Row-r.from.Row)*(goal.Col-r.from.Col))
			if step, ok := r.step(a, at); reached && ok && sofar+step == r.best[at] && off < nearest {
				pick, nearest = a, off
			}
		}
		path = slices.Insert(path, 0, pick)
	}
	return path
}

func TestRoutesWithinALimitMatchThePlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, d := randomMap(t), rapid.SampledFrom([]Diagonal{Even, OneAndAHalf}).Draw(t, "diagonal")
		from, blocked := randomSquare(t, m), []Square{randomSquare(t, m), randomSquare(t, m), {}}
		plain, all := findPlainly(m, from, d, blocked), m.Routes(from, d, blocked)
		for _, limit := range []Length{-1, 0, 1, 2, 3, 4, 5, 7, 8, 12, 17, math.MaxInt} {
			routes := m.RoutesWithin(from, d, blocked, limit)
			var within []Square
			for a := range m.squares() {
				var want []Square
				e, reached := plain.best[a]
				reached = reached && Length(e/perLength) <= limit
				if reached {
					within, want = append(within, a), plain.path(a)
				}
				if got, ok := routes.effort(a); ok != reached || ok && got != e || !slices.Equal(routes.Path(a), want) {
					t.Fatalf("within %v: %v, want %v on\n%s", limit, routes.Path(a), want, Drawing{Map: m}.Text())
				}
			}
			if got := routes.Within(math.MaxInt); !slices.Equal(got, within) || !slices.Equal(all.Within(limit), within) {
				t.Fatalf("within %v: %v and %v, want %v", limit, got, all.Within(limit), within)
			}
		}
	})
}

func TestPathCacheFollowsTheMapAndTheDiagonal(t *testing.T) {
	var cache PathCache
	open, from := painted(t, 3, 3, "", ""), Square{1, 1}
	if first := cache.From(open, from, Even); cache.From(painted(t, 3, 3, "", ""), from, Even) != first {
		t.Error("the same routes were found twice")
	}
	for _, c := range []struct {
		m        *Map
		from     Square
		diagonal Diagonal
		cost     string
	}{
		{open, from, Even, "2"},
		{open, from, OneAndAHalf, "3"},
		{painted(t, 3, 3, "B2", ""), from, OneAndAHalf, "4"},
		{open, Square{2, 2}, OneAndAHalf, "1.5"},
		{open, Square{}, OneAndAHalf, "0"},
	} {
		if cost, _ := cache.From(c.m, c.from, c.diagonal).Cost(Square{3, 3}); cost.String() != c.cost {
			t.Errorf("from %v: %v, want %s", c.from, cost, c.cost)
		}
	}
}

func TestPathCacheIsBounded(t *testing.T) {
	var cache PathCache
	m := painted(t, maxSize, maxSize, "", "")
	for i := range 400 {
		cache.From(m, m.square(i), Even)
	}
	held := 0
	for _, r := range cache.routes {
		if r != nil {
			held += len(r.best)
		}
	}
	if held == 0 || held > mostCached {
		t.Errorf("it holds %d efforts", held)
	}
}

func BenchmarkFastPaths(b *testing.B) {
	m, from := painted(b, 20, 20, "H3:H9,N9:N12", "B9:E12,J15:M18"), Square{10, 10}
	routes := m.Routes(from, OneAndAHalf, nil)
	var cache PathCache
	for name, run := range map[string]func(){
		"Routes":       func() { m.Routes(from, OneAndAHalf, nil) },
		"RoutesWithin": func() { m.RoutesWithin(from, OneAndAHalf, nil, Squares(6)) },
		"PathCache":    func() { cache.From(m, from, OneAndAHalf) },
		"Within":       func() { routes.Within(Squares(6)) },
		"Path":         func() { routes.Path(Square{13, 4}) },
		"Sees":         func() { m.Sees(from, Square{18, 2}) },
		"ParseSquare":  func() { _, _ = ParseSquare(from.String()) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
		})
	}
}
