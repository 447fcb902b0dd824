package rules

import "riposte/rules/dice"

// A CheckRoll is a game's own test: its check die + a field, against a number. It needs no fight, and serves saves too.
type CheckRoll func(read Reader, src dice.Source, field Stat, against int) (roll *Sum, passed bool)

// reachOnD20 is the default CheckRoll, in which a tie succeeds.
func reachOnD20(read Reader, src dice.Source, field Stat, against int) (*Sum, bool) {
	roll := RollDice(src, "d20").Add(string(field), read(field).N)
	return roll, roll.Total >= against
}

// RollDice rolls a game's own dice, in or out of a fight. Dice that users typed go by Step.Dice, which can refuse them.
func RollDice(src dice.Source, notation string) *Sum {
	if s, ok := src.(*Step); ok {
		return s.Dice(notation)
	}
	return (&Step{Fight: &Fight{Encounter: &Encounter{}}, dice: src}).Dice(notation)
}

// Reader gives a combatant's stats as they stand.
func (f *Fight) Reader(c *Combatant) Reader { return func(stat Stat) Value { return f.Stat(c, stat) } }
