package dice

import (
	"strings"
)

// An effect is what a modifier does, by its canonical name.
type effect string

const (
	keepHighest effect = "kh"
	keepLowest  effect = "kl"
	dropHighest effect = "dh"
	dropLowest  effect = "dl"
	explode     effect = "e"
	reroll      effect = "r"
	rerollOnce  effect = "ro"
	minimum     effect = "mi"
	maximum     effect = "ma"
)

func (e effect) selects() bool {
	return e == keepHighest || e == keepLowest || e == dropHighest || e == dropLowest
}

func (e effect) compares() bool { return e == explode || e == reroll || e == rerollOnce }

type modifierName struct {
	name     string
	effect   effect
	optional bool // its number may be left out
}

// modifierNames has longer names before their prefixes.
var modifierNames = []modifierName{
	{"kh", keepHighest, true}, {"kl", keepLowest, true}, {"k", keepHighest, false},
	{"dh", dropHighest, true}, {"dl", dropLowest, true}, {"d", dropLowest, false},
	{"ph", dropHighest, true}, {"pl", dropLowest, true},
	{"!", explode, true}, {"e", explode, false},
	{"ro", rerollOnce, false}, {"rr", reroll, false}, {"r", reroll, false},
	{"min", minimum, false}, {"mi", minimum, false},
	{"max", maximum, false}, {"ma", maximum, false},
}

// A comparison says which faces a modifier's number stands for.
type comparison string

const (
	exactly comparison = ""
	below   comparison = "<"
	atMost  comparison = "<="
	above   comparison = ">"
	atLeast comparison = ">="
)

type modifier struct {
	effect     effect
	comparison comparison
	number     int
	bare       bool // a lone "!", for the highest face
}

func (m modifier) matches(value int) bool {
	switch m.comparison {
	case below:
		return value < m.number
	case atMost:
		return value <= m.number
	case above:
		return value > m.number
	case atLeast:
		return value >= m.number
	default:
		return value == m.number
	}
}

var shortComparisons = strings.NewReplacer("<=", "≤", ">=", "≥")

func (m modifier) spell(text []byte, s spelling) []byte {
	name, compare := string(m.effect), string(m.comparison)
	if m.bare {
		return append(text, '!')
	}
	if m.effect == explode && m.comparison != exactly {
		name = "!"
	}
	if s == shortest {
		if m.effect.selects() && m.number == 1 {
			return append(text, name...)
		}
		if m.effect == keepHighest {
			name = "k"
		}
		compare = shortComparisons.Replace(compare)
	}
	return number(m.number).spell(append(append(text, name...), compare...), s)
}
