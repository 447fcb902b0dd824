package grid

import "strconv"

// A Length is a distance in half squares, which keeps a diagonal of 1.5 exact.
type Length int

// Squares returns the length of n whole squares.
func Squares(n int) Length { return Length(2 * n) }

// String returns the length in squares: "7.5", "6".
func (l Length) String() string { return strconv.FormatFloat(float64(l)/2, 'f', -1, 64) }

// A Diagonal is the length of one diagonal step.
type Diagonal Length

// The ways to count a diagonal step.
const (
	Even        Diagonal = 2
	OneAndAHalf Diagonal = 3
)

// Distance measures from a to b as the crow flies, ignoring terrain.
func (d Diagonal) Distance(a, b Square) Length {
	cols, rows := abs(a.Col-b.Col), abs(a.Row-b.Row)
	return Length(min(cols, rows))*Length(d) + Squares(abs(cols-rows))
}
