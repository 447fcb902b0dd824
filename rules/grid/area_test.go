package grid

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type aiming func(m *Map, from, toward Square, length Length, d Diagonal) Area

func burstAt(m *Map, _, center Square, radius Length, d Diagonal) Area {
	return m.Burst(center, radius, d)
}

// The user is at a. The aim is X if it is covered and x if not, and each * is covered.
func TestAreas(t *testing.T) {
	for name, c := range map[string]struct {
		aim      aiming
		length   int
		diagonal Diagonal
		board    string
	}{
		"a burst is a square where diagonals are even": {burstAt, 1, Even, `
			a....
			.***.
			.*X*.
			.***.`},
		"and round where they are not": {burstAt, 3, OneAndAHalf, `
			a..*....
			.*****..
			.*****..
			***X***.
			.*****..
			.*****..
			...*....`},
		"a burst of 0 is one square": {burstAt, 0, Even, `a.X.`},
		"a wall shelters from a burst": {burstAt, 3, Even, `
			****#..
			**X*#a.
			****#..`},
		"a cone is as wide as it is long": {(*Map).Cone, 5, Even, `
			.......
			....**.
			..****.
			a***X*.
			..****.
			....**.
			.......`},
		"and as large on a diagonal": {(*Map).Cone, 5, Even, `
			a......
			.X*....
			.****..
			..****.
			..****.
			...***.
			.......`},
		"its end is round where diagonals are longer": {(*Map).Cone, 5, OneAndAHalf, `
			....*..
			..***..
			a*****x
			..***..
			....*..`},
		"on a diagonal too": {(*Map).Cone, 5, OneAndAHalf, `
			a.....
			.****.
			.*X**.
			.***..
			.**...`},
		"a cone at a slant": {(*Map).Cone, 4, Even, `
			a****.
			.*X**.
			..***.
			...**.
			....*.`},
		"the shortest cone reaches a diagonal neighbor": {(*Map).Cone, 1, OneAndAHalf, `
			a..
			.X.
			...`},
		"a pillar casts a shadow in a cone": {(*Map).Cone, 4, Even, `
			....*
			..**.
			a*#x.
			..**.
			....*`},
		"a line runs on past its aim": {(*Map).Line, 4, Even, `
			......
			a*X**.
			......`},
		"and falls short of a far one": {(*Map).Line, 2, Even, `a**.x`},
		"a diagonal line is measured as a move": {(*Map).Line, 3, OneAndAHalf, `
			a...
			.X..
			..*.
			....`},
		"a slanted line is one wide": {(*Map).Line, 6, Even, `
			a*......
			..*X*...
			.....**.`},
		"a wall ends a line": {(*Map).Line, 5, Even, `a**#x.`},
		"a slanted one too": {(*Map).Line, 6, Even, `
			a*.....
			..#x...
			.......`},
		"a line grazes one corner, but does not slip between two": {(*Map).Line, 5, Even, `
			a#..
			.X#.
			.#..
			....`},
	} {
		m, marks := drawn(t, c.board)
		got := c.aim(m, marks['a'][0], slices.Concat(marks['X'], marks['x'])[0], Squares(c.length), c.diagonal).Squares()
		want := slices.Concat(marks['*'], marks['X'])
		slices.SortFunc(want, func(a, b Square) int { return m.index(a) - m.index(b) })
		if !slices.Equal(got, want) {
			t.Errorf("%s: got\n%s", name, Drawing{Map: m, Area: got}.Text())
		}
	}
}

func TestAreasWithNoPlaceOrDirectionAreEmpty(t *testing.T) {
	m, _ := drawn(t, ".#.")
	a, far := Square{1, 1}, Squares(9)
	for i, area := range []Area{
		{}, m.Burst(Square{2, 1}, far, Even), m.Burst(Square{}, far, Even), m.Burst(a, -1, Even),
		m.Cone(a, a, far, Even), m.Cone(Square{}, a, far, Even), m.Line(a, a, far, Even), m.Line(a, Square{}, far, Even),
	} {
		if area.Squares() != nil || area.Covers(a) {
			t.Errorf("area %d covers %v", i, area.Squares())
		}
	}
}

func TestConesAreAsLargeInAllEightDirections(t *testing.T) {
	m, from := painted(t, 25, 25, "", ""), Square{13, 13}
	for length := 1; length <= 12; length++ {
		for _, d := range directions {
			// Each distance adds its own width, rounded up to be the same on both sides.
			want := length*(length+1)/2 + length/2
			if got := len(m.Cone(from, from.minus(d), Squares(length), Even).Squares()); got != want {
				t.Errorf("a cone of %d toward %v covers %d, want %d", length, from.minus(d), got, want)
			}
		}
	}
}

func TestAreasKeepTheirPromisesOnAnyMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, d := randomMap(t), rapid.SampledFrom([]Diagonal{Even, OneAndAHalf}).Draw(t, "diagonal")
		from, length := randomSquare(t, m), Squares(rapid.IntRange(1, 9).Draw(t, "length"))
		// A quarter turn and a mirror make all eight symmetries between them.
		move := rapid.SampledFrom([]func(Square) Square{
			func(a Square) Square { return Square{m.Height + 1 - a.Row, a.Col} },
			func(a Square) Square { return Square{a.Row, a.Col} },
		}).Draw(t, "symmetry")
		moved, _ := New(m.Height, m.Width)
		for a := range m.squares() {
			moved = moved.Paint([]Square{move(a)}, m.At(a))
		}
		for toward := range m.squares() {
			for name, aim := range map[string]aiming{"burst": burstAt, "cone": (*Map).Cone, "line": (*Map).Line} {
				area, twin := aim(m, from, toward, length, d), aim(moved, move(from), move(toward), length, d)
				squares := area.Squares()
				fail := func(why string) {
					t.Fatalf("a %s from %v toward %v %s:\n%s", name, from, toward, why, Drawing{Map: m, Area: squares}.Text())
				}
				if toward != from && m.At(toward) != Wall && m.Sees(from, toward) && d.Distance(from, toward) <= length && !area.Covers(toward) {
					fail("misses its aim")
				}
				for a := range m.squares() {
					switch covered := area.Covers(a); {
					case covered != slices.Contains(squares, a):
						fail("lists other squares than it covers")
					case covered != twin.Covers(move(a)):
						fail("is not symmetrical")
					case covered && (m.At(a) == Wall || a == from && name != "burst"):
						fail("covers a wall or its user")
					case covered && name == "line" && !a.Adjacent(from) && !slices.ContainsFunc(squares, func(b Square) bool {
						return b.Adjacent(a) && d.Distance(from, b) < d.Distance(from, a)
					}):
						fail("has a gap")
					}
				}
			}
		}
	})
}

func BenchmarkAimingAConeAtEight(b *testing.B) {
	m := painted(b, 20, 20, "H3:H9,N9:N12", "")
	b.ReportAllocs()
	for b.Loop() {
		area := m.Cone(Square{10, 10}, Square{13, 8}, Squares(6), Even)
		for i := range 8 {
			area.Covers(Square{8 + i, 8})
		}
	}
}
