package grid

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestParseSquares(t *testing.T) {
	for text, want := range map[string]string{
		"C2":                 "[C2]",
		" c\u00a02\u200b ":   "[C2]",
		"ｃ２，ａ０１":             "[C2 A1]",
		"z1, aa1, a z 52":    "[Z1 AA1 AZ52]",
		"C2:D3":              "[C2 D2 C3 D3]",
		"d2 : c3":            "[C2 D2 C3 D3]",
		"B2, A1:B2, A1, C1,": "[B2 A1 B1 A2 C1]",
	} {
		if got, err := ParseSquares(text); fmt.Sprint(got) != want || err != nil {
			t.Errorf("%q: %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestBadSquaresAreRefusedWithTheirCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"missing":      {"", " ", "C2:", "A1,,B2"},
		"not a square": {"C", "2", "2C", "C-2", "C2 D3", "C1 2", "C2-C7", "A1:B2:C3", "Goblin 2", "É2"},
		"52 × 52":      {"A0", "A53", "BA1", "A1:ZZ99", "A99999999999999999999999"},
	} {
		for _, text := range texts {
			if _, err := ParseSquares(text); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q: %v; want %q", text, err, cause)
			}
		}
	}
}

func TestEverySquareSurvivesSaving(t *testing.T) {
	all, _ := ParseSquares("A1:AZ52")
	if len(all) != maxSize*maxSize {
		t.Fatalf("%d squares", len(all))
	}
	for _, a := range append(all, Square{}) {
		data, _ := json.Marshal(a)
		got := Square{9, 9}
		if err := json.Unmarshal(data, &got); got != a || err != nil {
			t.Fatalf("%s: %v, %v", data, got, err)
		}
	}
}

func TestAdjacentIsTheEightNeighbors(t *testing.T) {
	m, marks := drawn(t, `
		.nnn.
		.nan.
		.nnn.
		.....`)
	var got []Square
	for b := range m.squares() {
		if marks['a'][0].Adjacent(b) {
			got = append(got, b)
		}
	}
	if fmt.Sprint(got) != fmt.Sprint(marks['n']) || (Square{1, 1}).Adjacent(Square{}) {
		t.Errorf("neighbors are %v", got)
	}
}

func TestDistance(t *testing.T) {
	for _, c := range []struct {
		to                Square
		even, oneAndAHalf string
	}{{Square{1, 1}, "0", "0"}, {Square{7, 1}, "6", "6"}, {Square{6, 6}, "5", "7.5"}, {Square{3, 6}, "5", "6"}} {
		if even, half := Even.Distance(Square{1, 1}, c.to), OneAndAHalf.Distance(c.to, Square{1, 1}); even.String() != c.even || half.String() != c.oneAndAHalf {
			t.Errorf("A1 to %v: %v and %v", c.to, even, half)
		}
	}
}
