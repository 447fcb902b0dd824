// Package character makes a fifth edition sheet of a character that another tool has saved.
// The readers of each format fill in a Character. Whatever the library has by name is taken from there, and the file gives the rest.
package character

import (
	"slices"

	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/sheet"
)

// A Character is what a file says, in no tool's terms.
type Character struct {
	Name    string
	Revised bool // it was made for the rules of 2024

	Classes []Class // the one that it began in first
	Race    string
	Scores  map[sheet.Stat]int // as they finally stand

	HP, Wounds, Temp, Exhaustion, HitDiceSpent int

	Saves     map[sheet.Stat]Roll // by score
	Skills    map[string]Roll
	Casting   sheet.Stat
	mixed     bool      // its classes cast with different scores
	Slots     [10]Slots // by level
	PactSlots Slots
	Walk      int // of its race, before classes and armor

	Stats     typed.Stats        // any others, as they would be typed
	Overrides map[sheet.Stat]int // whole figures, to which nothing adds
	Guards    Guards

	// Of a monster, which has no class.
	Proficiency, CasterLevel, Legendary int
	Features                            []bestiary.Feature

	Things []Thing
	Unread []string // what of the file could not be worked out
}

// A Class is one of a character's, with its levels.
type Class struct {
	Name, Subclass string
	Level          int
	Casts          Progression
}

// A Progression is how quickly a class gains slots.
type Progression string

// The progressions.
const (
	Full      Progression = "full"
	Half      Progression = "half"
	Third     Progression = "third"
	Artificer Progression = "artificer" // half, rounded up
	Pact      Progression = "pact"
)

// A Roll is a save or a skill.
type Roll struct {
	Score    sheet.Stat
	Training float64 // 1 for proficiency, and 2 for expertise
	ByHand   bool    // its training was set, and stands over the class's
	Bonus    int
	Override *int
}

// Slots are those of one level. A file says either how many are spent, or how many are left.
type Slots struct {
	Spent      int
	Left, Most *int
}

// Guards are damage types and conditions, under resistant, immune or vulnerable.
type Guards map[sheet.Stat][]string

// Scores lists the six, in their usual order.
var Scores = []sheet.Stat{"str", "dex", "con", "int", "wis", "cha"}

// New is a character with its maps made.
func New(name string) *Character {
	return &Character{Name: name, Scores: map[sheet.Stat]int{}, Saves: map[sheet.Stat]Roll{}, Skills: map[string]Roll{},
		Overrides: map[sheet.Stat]int{}, Guards: Guards{}}
}

// Level is that of all its classes.
func (c *Character) Level() (level int) {
	for _, class := range c.Classes {
		level += class.Level
	}
	return level
}

// ProficiencyBonus follows from the level, if it has one.
func (c *Character) ProficiencyBonus() int {
	if c.Classes == nil {
		return max(c.Proficiency, 2)
	}
	return 2 + (c.Level()-1)/4
}

// Modifier is that of a score, or 0 for anything else.
func (c *Character) Modifier(score sheet.Stat) int {
	if !slices.Contains(Scores, score) {
		return 0
	}
	return bestiary.Modifier(c.Scores[score])
}

// CantripDice is how many times a cantrip's dice are rolled.
func (c *Character) CantripDice() int { return 1 + min((c.Level()+1)/6, 3) }

// Total is a roll's whole bonus.
func (c *Character) Total(r Roll) int {
	if r.Override != nil {
		return *r.Override
	}
	return c.Modifier(r.Score) + int(r.Training*float64(c.ProficiencyBonus())) + r.Bonus
}

// CastsWith notes the casting score of one more class, if it has any.
func (c *Character) CastsWith(score sheet.Stat) {
	if c.Casting == "" {
		c.Casting = score
	}
	c.mixed = c.mixed || score != "" && score != c.Casting
}
