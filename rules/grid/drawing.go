package grid

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riposte/rules/lists"
)

// A Token is a combatant as the map shows it.
type Token struct {
	At     Square
	Name   string
	Side   int
	Health float64 // from 0 to 1; negative to show none
	Up     bool    // it is this combatant's turn
	Down   bool
	Secret bool // marked as such: leave secret tokens out of a player's Drawing

	Size   int      // squares along each side, from At at its top left; 0 counts as 1
	Marks  []string // its conditions and effects
	Change int      // the health that it has just gained or lost

	Portrait string // a small JPEG, as portrait.Shrink makes; anything else gives a plain token
}

// Under reports whether a token is of one who is down, where another now stands.
func (t Token) Under(other Token) bool {
	return t.Down && !other.Down && Space{other.At, other.Size}.Contains(t.At)
}

// A Drawing is all that one picture shows. It needs a Map; whatever lies off it is left out.
type Drawing struct {
	Map    *Map
	Tokens []Token

	Backdrop string // a JPEG to lie under the squares, as portrait.Fit makes
	Walks    []Walk
	Strikes  []Strike

	Sides []string // names, indexed by Token.Side
	Path  []Square // the last move
	Reach []Square // shaded
	Area  []Square // what a power covers, shaded over Reach
	Zones []Zone
}

// A Zone is an area that stays.
type Zone struct {
	Name    string
	Squares []Square
}

// A piece is a token with its place in the picture worked out.
type piece struct {
	Token
	label   string
	covered bool // another piece takes its square
	hidden  bool // it is covered, or lies under a large one, so any mark on it would seem to be that one's
	inArea  bool
}

// A team is the pieces of one side.
type team struct {
	side   int
	name   string
	pieces []piece
}

// pieces returns the tokens that are on the map, in the order given.
func (s Drawing) pieces() []piece {
	var pieces []piece
	for i, label := range labels(s.Tokens) {
		if t := s.Tokens[i]; s.Map.Contains(t.At) {
			t.Name, t.Side = oneLine(t.Name), max(t.Side, 0)
			pieces = append(pieces, piece{Token: t, label: label, covered: true, inArea: slices.Contains(s.Area, t.At)})
		}
	}
	top := map[Square]int{}
	for i, p := range pieces {
		if j, taken := top[p.At]; !taken || pieces[j].Down && !p.Down {
			top[p.At] = i
		}
	}
	for _, i := range top {
		pieces[i].covered = false
	}
	for i, p := range pieces { // there is room for one who stands in a larger one's space, and for that one
		if over := pieces[top[p.At]]; !p.Down && max(p.Size, 1) != max(over.Size, 1) {
			pieces[i].covered = false
		}
		pieces[i].hidden = pieces[i].covered || slices.ContainsFunc(s.Tokens, p.Under)
	}
	return pieces
}

// layer orders pieces as they are drawn: the large who stand lie under whoever is in their space.
func (p piece) layer() int {
	if p.Down {
		return -maxSize
	}
	return -max(p.Size, 1)
}

func (s Drawing) teams(pieces []piece) []team {
	bySide := map[int][]piece{}
	for _, p := range pieces {
		bySide[p.Side] = append(bySide[p.Side], p)
	}
	var teams []team
	for _, side := range slices.Sorted(maps.Keys(bySide)) {
		var name string
		if side < len(s.Sides) {
			name = oneLine(s.Sides[side])
		}
		teams = append(teams, team{side, cmp.Or(name, "Side "+strconv.Itoa(side+1)), bySide[side]})
	}
	return teams
}

// A region is a set of squares.
type region map[Square]bool

func (m *Map) region(squares []Square) region {
	r := make(region, len(squares))
	for _, a := range squares {
		if m.Contains(a) {
			r[a] = true
		}
	}
	return r
}

// move returns the last move's squares, or nil if it went nowhere.
func (s Drawing) move() []Square {
	path := lists.Without(s.Path, func(a Square) bool { return !s.Map.Contains(a) })
	path = slices.Compact(path)
	if len(path) < 2 {
		return nil
	}
	return path
}

func (m *Map) has(t Terrain) bool { return strings.IndexByte(m.terrain, byte(t)) >= 0 }

// showsHealth is false for NaN too, as when a pool's maximum is 0.
func (t Token) showsHealth() bool { return t.Health >= 0 && !t.Down }

// filled returns how much of a bar to fill: never all of it for the hurt, nor none for the living.
func (t Token) filled(length int) int {
	switch {
	case t.Health >= 1:
		return length
	case t.Health > 0:
		return min(max(int(t.Health*float64(length)+0.5), 1), length-1)
	}
	return 0
}

// oneLine keeps a name from breaking a legend, or steering a terminal.
func oneLine(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	})
	return shorten(strings.Join(words, " "), 32)
}
