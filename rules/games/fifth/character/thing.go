package character

import (
	"strconv"
	"strings"

	"riposte/rules/games/fifth/typed"
	"riposte/rules/sheet"
)

// A Thing is a weapon, a spell, a feature or something carried. All but its names and its stock count only if the library lacks it.
type Thing struct {
	Kind sheet.EntryKind // a feature is a trait, or an ability if it is used
	Name string
	Base string // what it is a kind of: "Longsword" for a Flame Tongue

	Count      int // of goods and items
	Uses       int
	Rest       sheet.RestKind
	Spent      int
	Plus       int
	Unprepared bool
	Magic      bool
	Feat       bool
	Innate     bool       // a spell that takes no slot
	Casting    sheet.Stat // a spell's, if the file says

	Arms    *Arms       // of a weapon
	Own     typed.Stats // its fields, as they would be typed
	Bonuses map[sheet.Stat]int
	Guards  Guards
	Unread  []string // what of it could not be worked out
}

// Bonuses that go to weapons, and not to a stat.
const (
	MeleeAttack  sheet.Stat = "melee attack"
	MeleeDamage  sheet.Stat = "melee damage"
	RangedAttack sheet.Stat = "ranged attack"
	RangedDamage sheet.Stat = "ranged damage"
)

// Add raises one of the thing's bonuses.
func (t *Thing) Add(stat sheet.Stat, n int) {
	if t.Bonuses == nil {
		t.Bonuses = map[sheet.Stat]int{}
	}
	t.Bonuses[stat] += n
}

// Guard gives the thing's owner a resistance or the like.
func (t *Thing) Guard(stat sheet.Stat, word string) {
	if t.Guards == nil {
		t.Guards = Guards{}
	}
	t.Guards[stat] = append(t.Guards[stat], word)
}

// Arms say how a weapon hits.
type Arms struct {
	Damage     []typed.Damage // the first without the modifier
	Versatile  string
	Properties []string
	Score      sheet.Stat // if it is not the usual one
	Untrained  bool
	NoModifier bool // on its damage

	ToHit, ExtraDamage int // besides its Plus
	Override           *int

	Reach, Range, LongRange int
}

// Plus writes dice with a number added.
func Plus(dice string, n int) string {
	switch {
	case dice == "":
		return strconv.Itoa(n)
	case n > 0:
		return dice + "+" + strconv.Itoa(n)
	case n < 0:
		return dice + strconv.Itoa(n)
	}
	return dice
}

// Times writes so many times as many of one kind of dice. Any other stays as it is.
func Times(dice string, n int) string {
	count, sides, _ := strings.Cut(dice, "d")
	many, err := strconv.Atoi(count)
	if err != nil || sides == "" {
		return dice
	}
	return strconv.Itoa(many*n) + "d" + sides
}
