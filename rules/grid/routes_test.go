package grid

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Boards run from a to b by way of each *. An x is blocked.
func TestPaths(t *testing.T) {
	for name, c := range map[string]struct {
		board    string
		diagonal Diagonal
		cost     string // "" for no way
		rough    int    // rough squares entered, which the board cannot star
	}{
		"straight, though a zigzag costs the same": {`
			.....
			a***b
			.....`, Even, "4", 0},
		"diagonals are spread along the line": {`
			a*.....
			..***..
			.....*b`, OneAndAHalf, "7", 0},
		"no cutting a wall's corner": {`
			a#b
			***`, OneAndAHalf, "4", 0},
		"no slipping between walls": {`
			a#
			#b`, Even, "", 0},
		"round an enemy, cutting its corner": {`
			axb
			.*.`, OneAndAHalf, "3", 0},
		"between two enemies": {`
			ax
			xb`, Even, "1", 0},
		"an enemy holds a corridor": {`axb`, Even, "", 0},
		"rough ground costs double": {`a~~b`, Even, "5", 2},
		"so does a diagonal into it": {`
			axx
			x~x
			xxb`, OneAndAHalf, "4.5", 1},
		"round rough ground when that costs the same": {`
			a~b
			.*.`, OneAndAHalf, "3", 0},
		"through it when that is cheaper": {`
			a~b
			.#.
			...`, Even, "3", 1},
	} {
		m, marks := drawn(t, c.board)
		a, b := marks['a'][0], marks['b'][0]
		routes := m.Routes(a, c.diagonal, marks['x'])
		path := routes.Path(b)
		cost, ok := routes.Cost(b)
		if c.cost == "" {
			if ok || path != nil {
				t.Errorf("%s: found %v", name, path)
			}
			continue
		}
		open := slices.DeleteFunc(slices.Clone(path), func(s Square) bool { return m.At(s) == Rough })
		if cost.String() != c.cost || routes.Rough(b) != (c.rough > 0) || len(path)-len(open) != c.rough ||
			!slices.Equal(open, slices.Concat(marks['a'], marks['*'], marks['b'])) {
			t.Errorf("%s: cost %v by\n%s", name, cost, Drawing{Map: m, Path: path}.Text())
		}
	}
}

func TestWithin(t *testing.T) {
	m, marks := drawn(t, `
		..+..
		.++#.
		++a~.
		.+++.
		..+..`)
	got := m.Routes(marks['a'][0], OneAndAHalf, nil).Within(Squares(2))
	want := slices.Concat(marks['+'][:5], marks['a'], marks['~'], marks['+'][5:])
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheStartIsFreeWhateverIsOnIt(t *testing.T) {
	for _, board := range []string{"~.", "#."} {
		m, _ := drawn(t, board)
		routes := m.Routes(Square{1, 1}, Even, []Square{{1, 1}, {}})
		if cost, _ := routes.Cost(Square{2, 1}); cost != Squares(1) || routes.Rough(Square{2, 1}) ||
			len(routes.Path(Square{2, 1})) != 2 || len(routes.Path(Square{1, 1})) != 1 {
			t.Errorf("%s: cost %v", board, cost)
		}
	}
}

func TestNoRouteLeadsFromOrToOffTheMap(t *testing.T) {
	m, _ := drawn(t, "..")
	if m.Routes(Square{}, Even, nil).Within(Squares(9)) != nil || m.Routes(Square{1, 1}, Even, nil).Path(Square{3, 1}) != nil {
		t.Error("found a route")
	}
}

// Costs are cheapest when each is that of a legal path, and no legal step improves on any.
func TestPathsAreLegalAndCheapest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, d := randomMap(t), rapid.SampledFrom([]Diagonal{Even, OneAndAHalf}).Draw(t, "diagonal")
		from, blocked := randomSquare(t, m), []Square{randomSquare(t, m), randomSquare(t, m)}
		routes := m.Routes(from, d, blocked)
		step := func(a, b Square) (Length, bool) {
			cuts := a.Col != b.Col && a.Row != b.Row && (m.At(Square{a.Col, b.Row}) == Wall || m.At(Square{b.Col, a.Row}) == Wall)
			length := d.Distance(a, b)
			if m.At(b) == Rough {
				length *= 2
			}
			return length, a.Adjacent(b) && !cuts && m.At(b) != Wall && !slices.Contains(blocked, b)
		}
		for _, a := range routes.Within(Squares(1000)) {
			path, walked, rough := routes.Path(a), Length(0), false
			for i, b := range path[1:] {
				length, legal := step(path[i], b)
				if !legal {
					t.Fatalf("illegal path %v", path)
				}
				walked, rough = walked+length, rough || m.At(b) == Rough
			}
			if cost, _ := routes.Cost(a); path[0] != from || path[len(path)-1] != a || cost != walked || rough != routes.Rough(a) {
				t.Fatalf("%v costs %v, but is given as %v", path, walked, cost)
			}
			for b := range m.squares() {
				length, legal := step(a, b)
				if cost, ok := routes.Cost(b); legal && (!ok || cost > walked+length) {
					t.Fatalf("%v is cheaper by way of %v", b, a)
				}
			}
		}
	})
}

func BenchmarkPathAcross52x52(b *testing.B) {
	m := painted(b, maxSize, maxSize, "J1:J48,U5:U52,AF1:AF48", "A20:AZ24,AK30:AT45")
	b.ReportAllocs()
	for b.Loop() {
		if m.Routes(Square{1, 1}, OneAndAHalf, nil).Path(Square{maxSize, maxSize}) == nil {
			b.Fatal("no path")
		}
	}
}
