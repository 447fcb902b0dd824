package dice

import (
	"errors"
	"math"
	"testing"
)

var everyday = []string{"2d6+3", "2d10!", "d10!+d12!", "4d6kh3", "-(1d8+2)*3/2", "4dF", "2dF!", "3d6ro<3mi2", "2d6r1e5", "2d20kl", "7"}

func TestTotalDrawsTheSameDiceAsRoll(t *testing.T) {
	for _, text := range append([]string{"6/(1d2-1)", "600d2!", "1d2*1000000"}, everyday...) {
		e, a, b := mustParse(t, text), Seeded(1), Seeded(1)
		for range 200 {
			want, wantErr := e.Roll(a)
			if got, err := e.Total(b); got != want.Total || !errors.Is(err, wantErr) || a.Roll(1000) != b.Roll(1000) {
				t.Fatalf("%s: %d, %v; want %v, %v", text, got, err, want, wantErr)
			}
		}
	}
}

func TestTotalAllocatesNothing(t *testing.T) {
	for _, text := range everyday {
		e, src := mustParse(t, text), Seeded(1)
		if n := testing.AllocsPerRun(100, func() { _, _ = e.Total(src) }); n != 0 {
			t.Errorf("%s: %v allocations", text, n)
		}
	}
}

func TestMean(t *testing.T) {
	for text, want := range map[string]float64{
		"2d6+3": 10, "-(1d8+2)*2": -13, "4dF": 0, "d%-1": 49.5, "1d6!": 4.2, "1d6r1": 4, "1d6ro<3": 25.0 / 6, "1d4mi3": 3.25, "2d6dl5": 0, "8/2": 4,
	} {
		if got := mustParse(t, text).Mean(); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: %v, want %v", text, got, want)
		}
	}
	for text, want := range map[string]float64{"2d20kh": 13.825, "2d20kl": 7.175, "4d6dl": 12.245, "3d20dhdl": 10.5} {
		if got := mustParse(t, text).Mean(); math.Abs(got-want) > 0.1 {
			t.Errorf("%s: %v, want about %v", text, got, want)
		}
	}
}

func TestDoubled(t *testing.T) {
	for text, want := range map[string]string{"2d6+3": "4d6+3", "(1d8+2)*2-1d4": "(2d8+2)*2-2d4", "-1d6ro1": "-2d6ro1", "3d6kh2": "6d6kh4", "5": "5"} {
		if e := mustParse(t, text); e.Doubled().String() != want || e.String() != text {
			t.Errorf("%s: doubled to %s, and left as %s", text, e.Doubled(), e)
		}
	}
}

func BenchmarkTotal(b *testing.B) {
	for _, text := range []string{"2d6+3", "d10!+d12!", "4d6kh3", "100d6"} {
		b.Run(text, func(b *testing.B) {
			e, src := mustParse(b, text), Seeded(1)
			b.ReportAllocs()
			for b.Loop() {
				_, _ = e.Total(src)
			}
		})
	}
}
