package grid

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// drawn reads a board: # is a wall and ~ is rough; any other mark is open. It lists each mark's squares.
func drawn(t testing.TB, picture string) (*Map, map[rune][]Square) {
	t.Helper()
	rows := strings.Fields(picture)
	marks := map[rune][]Square{}
	for row, line := range rows {
		for col, mark := range line {
			marks[mark] = append(marks[mark], Square{col + 1, row + 1})
		}
	}
	return painted(t, len(rows[0]), len(rows), "", "").Paint(marks['#'], Wall).Paint(marks['~'], Rough), marks
}

func randomMap(t *rapid.T) *Map {
	m, _ := New(rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "height"))
	for a := range m.squares() {
		m = m.Paint([]Square{a}, rapid.SampledFrom([]Terrain{Open, Open, Start, Rough, Wall}).Draw(t, "terrain"))
	}
	return m
}

func randomSquare(t *rapid.T, m *Map) Square {
	return Square{rapid.IntRange(1, m.Width).Draw(t, "col"), rapid.IntRange(1, m.Height).Draw(t, "row")}
}

func TestSight(t *testing.T) {
	for name, c := range map[string]struct {
		board string
		sees  bool
	}{
		"rough ground hides nothing": {`a~~b`, true},
		"a wall hides":               {`a.#b`, false},
		"down a corridor": {`
			####
			a..b
			####`, true},
		"grazing one corner": {`
			a#.
			...
			..b`, true},
		"grazing a corner on each side": {`
			a#.
			...
			.#b`, true},
		"between walls that meet at a corner": {`
			a#
			#b`, false},
		"between such walls, at a slant": {`
			a.#.
			.#.b`, false},
		"a knight's move clips both middle squares": {`
			a..
			.#b`, false},
		"but neither far corner": {`
			a.#
			#.b`, true},
	} {
		m, marks := drawn(t, c.board)
		if a, b := marks['a'][0], marks['b'][0]; m.Sees(a, b) != c.sees || m.Sees(b, a) != c.sees {
			t.Errorf("%s: want %v from both ends", name, c.sees)
		}
	}
}

// The reference works from geometry alone: the line crosses a square whose corners lie on both sides of it.
func TestSightMatchesGeometry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := randomMap(t)
		a := randomSquare(t, m)
		for b := range m.squares() {
			want := true
			between := func(w Square) bool {
				return (w.Col-a.Col)*(w.Col-b.Col) <= 0 && (w.Row-a.Row)*(w.Row-b.Row) <= 0 && m.At(w) == Wall
			}
			side := func(w Square, dx, dy int) int {
				return (2*(w.Col-a.Col)+dx)*(b.Row-a.Row) - (2*(w.Row-a.Row)+dy)*(b.Col-a.Col)
			}
			for w := range m.squares() {
				if !between(w) || w == a || w == b {
					continue
				}
				if side(w, 1, 1)*side(w, -1, -1) < 0 || side(w, 1, -1)*side(w, -1, 1) < 0 {
					want = false
				}
				for _, d := range directions[4:] {
					if other := (Square{w.Col + d.Col, w.Row + d.Row}); side(w, d.Col, d.Row) == 0 && between(other) {
						want = false
					}
				}
			}
			if m.Sees(a, b) != want || m.Sees(b, a) != want {
				t.Fatalf("%v to %v: want %v on\n%s", a, b, want, Drawing{Map: m}.Text())
			}
		}
	})
}

func TestMapSizeIsLimited(t *testing.T) {
	for _, size := range [][2]int{{0, 5}, {5, -1}, {53, 5}, {5, 53}} {
		if _, err := New(size[0], size[1]); err == nil || !strings.Contains(err.Error(), "52 × 52") {
			t.Errorf("New%v: %v, want the limit named", size, err)
		}
	}
}

func TestPaintLeavesTheOriginalAlone(t *testing.T) {
	m := painted(t, 2, 2, "", "")
	walled := m.Paint([]Square{{2, 1}, {3, 1}, {}}, Wall)
	if want, _ := drawn(t, ".# .."); !walled.Equal(want) || m.At(Square{2, 1}) != Open {
		t.Errorf("got\n%s from\n%s", Drawing{Map: walled}.Text(), Drawing{Map: m}.Text())
	}
}

func TestABoardInTextIsAMapWithItsStarts(t *testing.T) {
	m, err := ParseMap("\n\t. S # ~\r\n\n\tSS..\n")
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := json.Marshal(m); string(got) != `{"width":4,"height":2,"walls":"C1","rough":"D1","starts":"B1:B2,A2"}` {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(m.Starts()); got != "[B1 A2 B2]" {
		t.Errorf("the starts are %s", got)
	}
	for board, cause := range map[string]string{"": "0 × 0", "..\n.": "Row 2", "..\n.é": "“é” at B2", strings.Repeat(".", 53): "52 × 52"} {
		if _, err := ParseMap(board); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", board, err, cause)
		}
	}
}

func TestSavedForm(t *testing.T) {
	m, _ := drawn(t, `
		.##.~
		.##..
		.#..#`)
	got, err := json.Marshal(m)
	if want := `{"width":5,"height":3,"walls":"B1:C2,B3,E3","rough":"E1"}`; string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	for _, bad := range []string{`{}`, `[]`, `{"width":99,"height":1}`, `{"width":1,"height":1,"walls":"?"}`} {
		if json.Unmarshal([]byte(bad), new(Map)) == nil {
			t.Errorf("%s was loaded", bad)
		}
	}
}

func TestMapsSurviveSaving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := randomMap(t)
		data, _ := json.Marshal(m)
		var loaded *Map
		if err := json.Unmarshal(data, &loaded); err != nil || !loaded.Equal(m) {
			t.Fatalf("%s: %v", data, err)
		}
	})
}
