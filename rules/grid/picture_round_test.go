package grid

import "testing"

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
