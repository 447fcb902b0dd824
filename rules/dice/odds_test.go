package dice

import (
	"errors"
	"math"
	"slices"
	"testing"
)

// An odometer plays every way that a roll's dice can fall, one after another.
type odometer struct {
	faces, sides []int
	at           int
}

func (o *odometer) Roll(sides int) Die {
	if o.at == len(o.faces) {
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.at++
	return Die{Face: o.faces[o.at-1]}
}

func (o *odometer) turn() bool {
	last := len(o.faces) - 1
	for last >= 0 && o.faces[last] == o.sides[last] {
		last--
	}
	if last < 0 {
		return false
	}
	o.faces[last]++
	o.faces, o.sides, o.at = o.faces[:last+1], o.sides[:last+1], 0
	return true
}

func everyWay(e Expr) []Chance {
	totals := tally{}
	for o, more := new(odometer), true; more; more = o.turn() {
		result, err := e.Roll(o)
		if err != nil {
			continue
		}
		p := 1.0
		for _, sides := range o.sides {
			p /= float64(sides)
		}
		totals[result.Total] += p
	}
	return totals.odds()
}

func sameOdds(a, b []Chance) bool {
	return slices.EqualFunc(a, b, func(x, y Chance) bool { return x.Total == y.Total && math.Abs(x.P-y.P) < 1e-12 })
}

func TestOddsAndMaximumAgreeWithEveryWayTheDiceFall(t *testing.T) {
	for _, text := range []string{
		"7", "0d6", "2d6+3", "1d8-2d4", "-(1d8+2)*3/2", "1d6*1d4*1000+1d4", "4dF", "3dFkh2", "2d6ro<3mi2", "3d6mi2ma4", "2d20kh", "2d20kl",
		"4d6kh3", "5d4dhdl", "3d4ro1kl2", "2d6dl5", "2d6kh9", "4d4mi3kh2dl", "6/(1d3-2)", "1d2*1000000", "d%",
	} {
		plain := mustParse(t, text)
		for _, e := range []Expr{plain, plain.Counting(">=", 3), plain.Counting("=", 1), plain.Counting("<", 3)} {
			want := everyWay(e)
			if got := e.Odds(); !sameOdds(got, want) {
				t.Errorf("%s: %v, want %v", e, got, want)
			}
			if got := e.Maximum(); got != want[len(want)-1].Total {
				t.Errorf("%s: at most %d, want %d", e, got, want[len(want)-1].Total)
			}
		}
	}
}

func TestOddsFollowRerollsAndExplosions(t *testing.T) {
	if got := mustParse(t, "1d4r1ro2").Odds(); !sameOdds(got, []Chance{{2, 1.0 / 9}, {3, 4.0 / 9}, {4, 4.0 / 9}}) {
		t.Errorf("1d4r1ro2: %v", got)
	}
	if got := mustParse(t, "1d3!").Odds()[:4]; !sameOdds(got, []Chance{{1, 1.0 / 3}, {2, 1.0 / 3}, {4, 1.0 / 9}, {5, 1.0 / 9}}) {
		t.Errorf("1d3!: %v", got)
	}
	for _, text := range []string{"1d6!", "d10!+d12!", "12d6!", "2d6r1e5", "3d10!>=9", "2dF!", "1d20-1d4!", "100d6"} {
		plain := mustParse(t, text)
		for _, e := range []Expr{plain, plain.Counting(">", 4)} {
			odds := e.Odds()
			if math.Abs(1-sumOf(odds)) > 1e-12 || math.Abs(meanOf(odds)-e.Mean()) > 1e-8 {
				t.Errorf("%s: the chances come to %v and their mean to %v, want %v", e, sumOf(odds), meanOf(odds), e.Mean())
			}
		}
	}
}

func TestOddsOfKeptExplodingDice(t *testing.T) {
	for text, want := range map[string][]Chance{
		"2d3!kh":  {{1, 1.0 / 9}, {2, 3.0 / 9}, {3, 5.0 / 9}},
		"1d2!kh2": {{1, 0.5}, {3, 0.25}, {4, 0.25}},
		"2d3!kl":  {{1, 0.75}, {2, 0.25}},
	} {
		if got := mustParse(t, text).Odds(); !sameOdds(got, want) {
			t.Errorf("%s: %v", text, got)
		}
	}
	kept, all := mustParse(t, "3d6!kh99").Counting(">", 4), mustParse(t, "3d6!").Counting(">", 4)
	if !sameOdds(kept.Odds()[:10], all.Odds()[:10]) {
		t.Errorf("keeping every die gives %v, and not %v", kept.Odds(), all.Odds())
	}
}

func TestOddsOfHugeRollsAreEstimated(t *testing.T) {
	for text, mean := range map[string]float64{
		"1d1000000": 500000, "1000d6": 3500, "1d1000*1d1000": 250500, "200d20kh100": 1548, "2d2e1kl": 1.25, "1d100!>1": 5050,
	} {
		e := mustParse(t, text)
		odds := e.Odds()
		if len(odds) > maxTotals || math.Abs(1-sumOf(odds)) > 1e-9 || math.Abs(meanOf(odds)/mean-1) > 0.1 || !slices.Equal(odds, e.Odds()) {
			t.Errorf("%s: %d totals, whose chances come to %v and their mean to %v", text, len(odds), sumOf(odds), meanOf(odds))
		}
	}
}

func TestWithCount(t *testing.T) {
	one := mustParse(t, "1d6!")
	if got := one.WithCount(4).String(); got != "4d6!" || one.String() != "1d6!" {
		t.Errorf("made %s, and left %s", got, one)
	}
	for _, n := range []int{0, -3} {
		if total, ok := one.Counting(">=", 5).WithCount(n).Constant(); total != 0 || !ok {
			t.Errorf("%d dice: %d, %v", n, total, ok)
		}
	}
	for _, n := range []int{1001, math.MaxInt} {
		for _, e := range []Expr{one.WithCount(n), mustParse(t, "2d6kh").WithCount(n).Doubled()} {
			if _, err := e.Total(Seeded(1)); !errors.Is(err, errDice) || e.Odds() != nil {
				t.Errorf("%s: %v", e, err)
			}
		}
	}
}

func TestCounting(t *testing.T) {
	for _, c := range []struct {
		e       Expr
		faces   script
		total   int
		working string
	}{
		{mustParse(t, "5d6").Counting(">=", 5), script{6, 2, 5, 1, 3}, 2, "5d6≥5 (**6**, 2, **5**, 1, 3)"},
		{mustParse(t, "1d6!").Counting(">", 4).WithCount(2), script{6, -5, 1}, 2, "2d6! counting >4 (**6!**, **5✎**, 1)"},
		{mustParse(t, "3d6kl2+1").Counting("<=", 4), script{4, 2, 3}, 3, "3d6kl2 counting ≤4 (~~4~~, **2**, **3**) + 1"},
		{mustParse(t, "1d6").Counting("=", 6).Doubled(), script{6, 5}, 1, "2d6=6 (**6**, 5)"},
	} {
		again := slices.Clone(c.faces)
		if got, err := c.e.Roll(&c.faces); err != nil || got != (Result{c.total, c.working}) {
			t.Errorf("%s: %v, %v", c.working, got, err)
		}
		if got, err := c.e.Total(&again); err != nil || got != c.total {
			t.Errorf("%s: a total of %v, %v", c.working, got, err)
		}
	}
	if got := mustParse(t, "2d20kh").Counting(">=", 11).Mean(); math.Abs(got-0.75) > 1e-9 {
		t.Errorf("the mean of the better of two even chances is %v", got)
	}
	if _, err := Parse("5d6>=5"); err == nil {
		t.Error("counting has become notation")
	}
}

func TestMaximum(t *testing.T) {
	for text, want := range map[string]int{"2d6!+1": 13, "2d6r>4": 8, "1d1000000r>7": 7, "1000d1000000": maxNumber, "1d8-1d4!": 7} {
		if got := mustParse(t, text).Maximum(); got != want {
			t.Errorf("%s: %d, want %d", text, got, want)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"1d20+5", "2d20kh", "4d6kh3", "d10!+d12!", "12d6!", "100d6", "1000d6", "1d1000*1d1000", "200d20kh100"} {
		b.Run(text, func(b *testing.B) {
			e := mustParse(b, text)
			for b.Loop() {
				e.Odds()
			}
		})
	}
}
