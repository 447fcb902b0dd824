package xceptional

import (
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The Combat Ranks.
const (
	strike sheet.Stat = "strike"
	parry  sheet.Stat = "parry"
	aim    sheet.Stat = "aim" // the tables call it Shoot (H)
	dodge  sheet.Stat = "dodge"
	focus  sheet.Stat = "focus"
	resist sheet.Stat = "resist"
)

// combatRanks are the columns of the advancement tables.
var combatRanks = [...]sheet.Stat{strike, parry, aim, dodge, focus, resist}

// A rank is a step on the ladder Weak, Unskilled, 1 to 5 (A), or is barred.
type rank int

const (
	barred    rank = -2
	weak      rank = -1
	unskilled rank = 0
	topRank   rank = 5
)

// maxedOut is the most Advances that a character can have.
const maxedOut = 20

func (r rank) value() sheet.Value {
	switch r {
	case barred:
		return sheet.Value{Word: "-"}
	case unskilled:
		return sheet.Value{Word: "U"}
	}
	return sheet.Value{N: int(r)}
}

func (r rank) String() string {
	switch r {
	case weak:
		return "Weak"
	case unskilled:
		return "Unskilled"
	}
	return "rank " + strconv.Itoa(int(r))
}

// shifted moves a rank along the ladder, and stops at its ends (H).
func (r rank) shifted(by int) rank { return min(max(r+rank(by), weak), topRank) }

func tableRank(read sheet.Reader, name sheet.Stat) rank {
	return advancement[class(read(combatClass).Word)][read(advances).N][slices.Index(combatRanks[:], name)]
}

func rankOf(f *rules.Fight, c *state.Combatant, name sheet.Stat) rank {
	return tableRank(func(stat sheet.Stat) sheet.Value { return f.Stat(c, stat) }, name)
}

const u, x = unskilled, barred

// advancement gives Strike, Parry, Aim, Dodge, Focus and Resist for each class and number of Advances.
var advancement = map[class][maxedOut + 1][len(combatRanks)]rank{
	brawler: {
		0:  {1, 1, u, u, x, u},
		1:  {1, 1, u, u, x, u},
		2:  {1, 1, u, u, x, u},
		3:  {1, 2, u, u, x, u},
		4:  {1, 2, u, 1, x, u},
		5:  {1, 2, u, 1, x, u},
		6:  {2, 2, u, 1, x, u},
		7:  {2, 2, 1, 1, x, u},
		8:  {2, 2, 1, 1, x, 1},
		9:  {2, 3, 1, 1, x, 1},
		10: {2, 3, 1, 1, x, 1},
		11: {2, 3, 1, 1, x, 1},
		12: {3, 3, 1, 2, x, 1},
		13: {3, 3, 1, 2, x, 1},
		14: {3, 3, 2, 2, x, 1},
		15: {3, 4, 2, 2, x, 1},
		16: {3, 4, 2, 2, x, 2},
		17: {3, 4, 2, 2, x, 2},
		18: {4, 4, 2, 2, x, 2},
		19: {4, 4, 2, 2, x, 2},
		20: {4, 4, 2, 3, x, 2},
	},
	shooter: {
		0:  {u, u, 1, 1, x, u},
		1:  {u, u, 1, 1, x, u},
		2:  {u, u, 1, 1, x, u},
		3:  {u, u, 2, 1, x, u},
		4:  {u, u, 2, 1, x, 1},
		5:  {u, u, 2, 1, x, 1},
		6:  {u, u, 2, 2, x, 1},
		7:  {1, u, 2, 2, x, 1},
		8:  {1, 1, 2, 2, x, 1},
		9:  {1, 1, 3, 2, x, 1},
		10: {1, 1, 3, 2, x, 1},
		11: {1, 1, 3, 2, x, 1},
		12: {1, 1, 3, 3, x, 2},
		13: {1, 1, 3, 3, x, 2},
		14: {2, 1, 3, 3, x, 2},
		15: {2, 1, 4, 3, x, 2},
		16: {2, 2, 4, 3, x, 2},
		17: {2, 2, 4, 3, x, 2},
		18: {2, 2, 4, 4, x, 2},
		19: {2, 2, 4, 4, x, 2},
		20: {2, 2, 4, 4, x, 3},
	},
	mentalist: {
		0:  {u, u, u, u, 1, u},
		1:  {u, u, u, u, 1, u},
		2:  {u, u, u, u, 1, 1},
		3:  {u, u, u, u, 1, 1},
		4:  {u, 1, u, 1, 1, 1},
		5:  {u, 1, u, 1, 2, 1},
		6:  {u, 1, u, 1, 2, 1},
		7:  {u, 1, u, 1, 2, 1},
		8:  {u, 1, u, 1, 2, 2},
		9:  {u, 1, u, 1, 2, 2},
		10: {u, 1, u, 1, 2, 2},
		11: {u, 1, u, 1, 3, 2},
		12: {u, 2, u, 2, 3, 2},
		13: {u, 2, u, 2, 3, 2},
		14: {u, 2, u, 2, 3, 3},
		15: {u, 2, u, 2, 3, 3},
		16: {u, 2, u, 2, 3, 3},
		17: {u, 2, u, 2, 4, 3},
		18: {u, 2, u, 2, 4, 3},
		19: {u, 2, u, 2, 4, 3},
		20: {u, 3, u, 3, 4, 4},
	},
}
