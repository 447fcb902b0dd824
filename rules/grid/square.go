// Package grid is the battle map: squares, terrain, paths, sight and the picture.
// Errors from reading squares, sizes and terrain are plain-text sentences for players.
package grid

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

// maxSize is the most columns or rows a map can have.
const maxSize = 52

// A Square is a place on a map, counted from 1 at the top left. The zero Square is not on any map.
type Square struct{ Col, Row int }

// IsZero reports whether a is no place at all.
func (a Square) IsZero() bool { return a == Square{} }

// String returns a name such as "C2", or "" for the zero Square.
func (a Square) String() string {
	if a.IsZero() {
		return ""
	}
	if 1 <= min(a.Col, a.Row) && max(a.Col, a.Row) <= maxSize {
		return squareNames()[a.Col-1][a.Row-1]
	}
	return a.name()
}

func (a Square) name() string { return columnName(a.Col) + strconv.Itoa(a.Row) }

// squareNames spares String an allocation.
var squareNames = sync.OnceValue(func() *[maxSize][maxSize]string {
	var names [maxSize][maxSize]string
	for col := range names {
		for row := range names[col] {
			names[col][row] = Square{col + 1, row + 1}.name()
		}
	}
	return &names
})

// MarshalText writes the square's name.
func (a Square) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (a *Square) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*a = Square{}
		return nil
	}
	*a, err = ParseSquare(string(text))
	return err
}

// Adjacent reports whether b is one of a's eight neighbors. Nothing is next to the zero Square.
func (a Square) Adjacent(b Square) bool {
	return !a.IsZero() && !b.IsZero() && max(abs(a.Col-b.Col), abs(a.Row-b.Row)) == 1
}

// ParseSquare reads a square such as "C2", in any case and spacing.
func ParseSquare(text string) (Square, error) {
	name := tidy(text)
	if name == "" {
		return Square{}, refusal("A square is missing. Give a column's letter and a row's number, such as C2.")
	}
	digits := strings.TrimLeftFunc(name, func(r rune) bool { return 'A' <= r && r <= 'Z' || r == ' ' })
	letters := strings.ReplaceAll(name[:len(name)-len(digits)], " ", "")
	if letters == "" || len(letters) > 2 || digits == "" || strings.ContainsFunc(digits, func(r rune) bool { return r < '0' || r > '9' }) {
		return Square{}, refusef("“%s” is not a square. Give a column's letter and a row's number, such as C2.", excerpt(text))
	}
	var a Square
	for _, letter := range letters {
		a.Col = a.Col*26 + int(letter-'A') + 1
	}
	a.Row, _ = strconv.Atoi(digits) // too many digits give the largest int
	if a.Col > maxSize || a.Row < 1 || a.Row > maxSize {
		return Square{}, refusef("%s is off every map: the limit is %d × %d, from A1 to %v.",
			excerpt(name), maxSize, maxSize, Square{maxSize, maxSize})
	}
	return a, nil
}

// ParseSquares reads a comma list of squares and rectangles, such as "A1, C2:D7".
// It returns each square once, in the order given, and those of a rectangle in reading order.
func ParseSquares(text string) ([]Square, error) {
	var chosen [maxSize + 1][maxSize + 1]bool
	var squares []Square
	for part := range strings.SplitSeq(strings.Trim(width.Fold.String(text), ", "), ",") {
		first, last, isRectangle := strings.Cut(part, ":")
		if !isRectangle {
			last = first
		}
		a, err := ParseSquare(first)
		if err != nil {
			return nil, err
		}
		b, err := ParseSquare(last)
		if err != nil {
			return nil, err
		}
		for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
			for col := min(a.Col, b.Col); col <= max(a.Col, b.Col); col++ {
				if !chosen[row][col] {
					chosen[row][col], squares = true, append(squares, Square{col, row})
				}
			}
		}
	}
	return squares, nil
}

func columnName(col int) string {
	if col < 1 {
		return ""
	}
	return columnName((col-1)/26) + string(rune('A'+(col-1)%26))
}

// tidy returns typed text in plain capitals, trimmed, and without invisible characters.
func tidy(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > 'Z' }) {
		return text
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return unicode.ToUpper(r)
	}, width.Fold.String(text)))
}

// excerpt returns enough of a player's text to recognize it, on one line.
func excerpt(text string) string {
	return shorten(strings.Join(strings.Fields(text), " "), 24)
}

func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// A refusal is a plain-text sentence for a player.
type refusal string

func (r refusal) Error() string { return string(r) }

func refusef(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
