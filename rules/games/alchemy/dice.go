package alchemy

import (
	"math"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// characterDice are what a character rolls for everything but damage: a lone d20, or two dice that explode (A).
type characterDice struct {
	notation      string
	first, second explodingDie // 0 for the d20
}

func diceOf(f *rules.Fight, c *state.Combatant) characterDice { return diceAt(f.Int(c, level)) }

func diceAt(level int) characterDice {
	switch {
	case level < 10:
		return characterDice{notation: "d20"}
	case level < 20:
		return characterDice{"2d10!", 10, 10}
	case level < 30:
		return characterDice{"d10!+d12!", 10, 12}
	}
	return characterDice{"2d12!", 12, 12}
}

func rollCharacterDice(s *rules.Step, c *state.Combatant) *state.Sum {
	return s.Dice(diceOf(s.Fight, c).notation)
}

// rollCheck is character dice + a field, which must beat the number, as an attack must (H).
func rollCheck(read sheet.Reader, src dice.Source, field sheet.Stat, against int) (*state.Sum, bool) {
	roll := rules.RollDice(src, diceAt(read(level).N).notation).Add(string(field), read(field).N)
	return roll, roll.Total > against
}

// beats is the chance of rolling more than n.
func (d characterDice) beats(n int) float64 {
	switch {
	case d.first == 0:
		return float64(min(max(20-n, 0), 20)) / 20
	case n < 2:
		return 1
	}
	chance := d.first.beats(n)
	for total := 1; total <= n && d.first.beats(total-1) > 0; total++ {
		chance += (d.first.beats(total-1) - d.first.beats(total)) * d.second.beats(n-total)
	}
	return chance
}

// An explodingDie, of so many sides, is rolled again and added whenever it shows its maximum.
type explodingDie int

// beats is the chance of rolling more than n, from 0 up: so many explosions, then a face above what is left.
func (die explodingDie) beats(n int) float64 {
	sides := int(die)
	return float64(sides-n%sides) / math.Pow(float64(sides), float64(n/sides+1))
}

// higher names the higher of two of a combatant's modifiers, the first on a tie.
func higher(f *rules.Fight, c *state.Combatant, first, second sheet.Stat) sheet.Stat {
	if f.Has(c, second) && f.Int(c, second) > f.Int(c, first) {
		return second
	}
	return first
}
