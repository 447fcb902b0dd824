package grid

import (
	"image"
	"testing"
)

func TestALargeTokenFillsItsSquares(t *testing.T) {
	m, _ := New(8, 8)
	const inB2 = 36 + 91 + 70 // past the label, and above where a health bar would be
	at := func(size int) any {
		return decode(t, Drawing{Map: m, Tokens: []Token{{At: Square{1, 1}, Name: "I", Side: 1, Health: -1, Size: size}}}.PNG()).At(inB2, inB2)
	}
	if at(1) != at(0) || at(2) == at(1) || at(99) == at(1) {
		t.Errorf("B2 is %v, %v and %v for the sizes 1, 2 and 99", at(1), at(2), at(99))
	}
}

func TestAZoneIsNamedClearOfTokensAndInTheKey(t *testing.T) {
	m, _ := New(8, 8)
	fog := Zone{"Fog", []Square{{1, 1}, {2, 1}, {3, 1}, {1, 2}, {2, 2}, {3, 2}}}
	s := Drawing{Map: m, Zones: []Zone{fog, fog}}
	b := board{m: m, size: 10}
	taken := []image.Rectangle{b.cell(Square{2, 1}), b.cell(Square{1, 2})}
	if got, want := b.widestFreeRow(m.region(fog.Squares), taken), b.cell(Square{2, 2}).Union(b.cell(Square{3, 2})); got != want {
		t.Errorf("the name goes in %v, want %v", got, want)
	}
	if key := s.key(nil); len(key) != 1 || key[0].text != "Fog" {
		t.Errorf("the key is %v", key)
	}
}

func TestTheFallenUnderALargeTokenPutNoMarksOnIt(t *testing.T) {
	m, _ := New(8, 8)
	dragon := Token{At: Square{2, 2}, Name: "Dragon", Size: 3}
	draw := func(at Square, change int) string {
		return string(Drawing{Map: m, Tokens: []Token{dragon, {At: at, Name: "Rat", Down: true, Change: change}}}.PNG())
	}
	if under, beside := (Square{3, 3}), (Square{6, 3}); draw(under, -9) != draw(under, 0) || draw(beside, -9) == draw(beside, 0) {
		t.Error("want the Rat's damage only where it lies clear of the Dragon")
	}
}
