package dice

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A script is loaded dice. A negative face is an entered one.
type script []int

func (s *script) Roll(int) Die {
	face := (*s)[0]
	*s = (*s)[1:]
	return Die{Face: max(face, -face), Entered: face < 0}
}

func mustParse(t testing.TB, text string) Expr {
	t.Helper()
	e, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return e
}

func TestRoll(t *testing.T) {
	for _, c := range []struct {
		text    string
		faces   script
		total   int
		working string
	}{
		{"2d6+1", script{3, 4}, 8, "2d6 (3, 4) + 1"},
		{"d20-d4", script{-9, 2}, 7, "1d20 (9✎) − 1d4 (2)"},
		{"-1d4", script{3}, -3, "−1d4 (3)"},
		{"d%", script{100}, 100, "1d% (100)"},
		{"0d6+1", nil, 1, "0d6 () + 1"},
		{"4dF", script{1, 2, 3, -3}, 1, "4dF (−1, 0, +1, +1✎)"},
		{"2d1 + 3 * 2 for **luck**", script{1, 1}, 8, "2d1 (1, 1) + 3 × 2"},
		{"(1d8[fire]+2)*2", script{5}, 14, "(1d8 (5) + 2) × 2"},
		{"10-3-2", nil, 5, "10 − 3 − 2"},
		{"7/2*2", nil, 6, "7 ÷ 2 × 2"},
		{"-7/2", nil, -4, "−7 ÷ 2"},
		{"7/-2", nil, -4, "7 ÷ −2"},
		{"-7/-2", nil, 3, "−7 ÷ −2"},
		{"-8/2", nil, -4, "−8 ÷ 2"},
		{"1000000*4/8", nil, 500000, "1000000 × 4 ÷ 8"},
		{"4d6kh3", script{6, 5, 3, 1}, 14, "4d6kh3 (6, 5, 3, ~~1~~)"},
		{"2d20kl", script{7, 7}, 7, "2d20kl1 (7, ~~7~~)"},
		{"3d6ph", script{2, 6, 4}, 6, "3d6dh1 (2, ~~6~~, 4)"},
		{"4d6dl2", script{2, 6, 4, 1}, 10, "4d6dl2 (~~2~~, 6, 4, ~~1~~)"},
		{"3d20dhdl", script{20, 1, 9}, 9, "3d20dh1dl1 (~~20~~, ~~1~~, 9)"},
		{"2d6k5", script{2, 3}, 5, "2d6kh5 (2, 3)"},
		{"2d6!", script{6, -6, 2, 3}, 17, "2d6! (6!, 6✎!, 2, 3)"},
		{"1d6e5", script{5, 6}, 11, "1d6e5 (5!, 6)"},
		{"1d6!>4", script{5, 6, 4}, 15, "1d6!>4 (5!, 6!, 4)"},
		{"1d6e>=4", script{4, 3}, 7, "1d6!>=4 (4!, 3)"},
		{"1dF!", script{3, 1}, 0, "1dF! (+1!, −1)"},
		{"2d6ro1", script{1, 1, 1, 4}, 5, "2d6ro1 (~~1~~, 1, ~~1~~, 4)"},
		{"1d6rr1", script{1, 1, 2}, 2, "1d6r1 (~~1~~, ~~1~~, 2)"},
		{"1d6r<3", script{2, 3}, 3, "1d6r<3 (~~2~~, 3)"},
		{"1d6ro<=3", script{3, 2}, 2, "1d6ro<=3 (~~3~~, 2)"},
		{"1d6r1r2", script{1, 2, 3}, 3, "1d6r1r2 (~~1~~, ~~2~~, 3)"},
		{"3d6mi2ma5", script{1, 6, 3}, 10, "3d6mi2ma5 (1→2, 6→5, 3)"},
		{"1d6ma5!", script{6, 1}, 6, "1d6ma5! (6!→5, 1)"},
		{"2d6kl1r1", script{1, 4, 3}, 3, "2d6kl1r1 (~~1~~, ~~4~~, 3)"},
		{"2d6!kh2", script{6, 1, 3}, 9, "2d6!kh2 (6!, ~~1~~, 3)"},
		{"1d6!ro1", script{6, 1, 2}, 8, "1d6!ro1 (6!, ~~1~~, 2)"},
	} {
		got, err := mustParse(t, c.text).Roll(&c.faces)
		if want := (Result{c.total, c.working}); got != want || err != nil || len(c.faces) > 0 {
			t.Errorf("%s: %v, %v, with %v unused; want %v", c.text, got, err, c.faces, want)
		}
	}
}

func TestLimitsMetWhileRolling(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces script
		want  error
	}{
		{"6/(1d2-1)", script{1}, errDivision},
		{"1d2*1000000", script{1}, nil},
		{"1d2*1000000", script{2}, errTotal},
		{"-1d2*1000000", script{2}, errTotal},
		{"1d2" + strings.Repeat("*65536", 4), script{1}, errTotal}, // 2⁶⁴ would wrap to 0
		{"1d2!", append(slices.Repeat(script{2}, 999), 1), nil},
		{"1d2!", slices.Repeat(script{2}, 1000), errDice},
		{"999d2+1d2ro1", slices.Repeat(script{1}, 1000), errDice},
	} {
		if _, err := mustParse(t, c.text).Roll(&c.faces); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", c.text, err, c.want)
		}
	}
}

func TestConstant(t *testing.T) {
	for text, want := range map[string]int{"5": 5, "-2": -2, "+3": 3, "2*(1+2) damage": 6} {
		if got, ok := mustParse(t, text).Constant(); got != want || !ok {
			t.Errorf("%s: %d, %v", text, got, ok)
		}
	}
	if _, ok := mustParse(t, "1+1d1").Constant(); ok {
		t.Error("dice are not constant")
	}
	if got, ok := (Expr{}).Constant(); got != 0 || !ok {
		t.Error("the zero Expr is not 0")
	}
}

func TestSeededDiceRepeatAndAreEven(t *testing.T) {
	a, b := Seeded(1), Seeded(1)
	var counts [6]int
	for range 60_000 {
		d := a.Roll(6)
		if d != b.Roll(6) {
			t.Fatal("one seed gave two sequences")
		}
		counts[d.Face-1]++
	}
	if slices.Min(counts[:]) < 9600 || slices.Max(counts[:]) > 10400 {
		t.Errorf("faces fell %v times", counts)
	}
}

func TestFairDiceDifferAndCanBeShared(t *testing.T) {
	e, shared := mustParse(t, "50d20"), Fair()
	sources := []Source{shared, shared, shared, Fair(), Fair()}
	workings := make([]string, len(sources))
	var group sync.WaitGroup
	for i, src := range sources {
		group.Go(func() {
			result, _ := e.Roll(src)
			workings[i] = result.Working
		})
	}
	group.Wait()
	slices.Sort(workings)
	if len(slices.Compact(workings)) != len(sources) {
		t.Error("fifty dice fell the same way twice")
	}
}

func TestDieString(t *testing.T) {
	if got := (Die{9, false}).String() + " " + (Die{9, true}).String(); got != "9 9✎" {
		t.Error(got)
	}
}

func BenchmarkParseAndRoll(b *testing.B) {
	for _, text := range []string{"1d20+5", "4d6kh3", "1d20+5 to hit"} {
		b.Run(text, func(b *testing.B) {
			src := Fair()
			b.ReportAllocs()
			for b.Loop() {
				e, _ := Parse(text)
				if _, err := e.Roll(src); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
