package rules

import (
	"strconv"

	"riposte/rules/dice"
	"riposte/rules/sheet"
)

// Roll makes a Step a dice.Source: the GM's entered dice come first. One that does not fit refuses the whole action.
func (s *Step) Roll(sides int) dice.Die {
	if len(s.Table.Dice) == 0 {
		return s.dice.Roll(sides)
	}
	face := s.Table.Dice[0]
	s.Table.Dice = s.Table.Dice[1:]
	if face <= sides {
		return dice.Die{Face: face, Entered: true}
	}
	if s.wrongDie == nil {
		s.wrongDie = Refuse("The GM's entered die, %d, does not fit a d%d. The GM can replace the dice with /gm dice, or clear them with faces:none.", face, sides)
	}
	return s.dice.Roll(sides)
}

// Die rolls one die.
func (s *Step) Die(sides int) *Sum {
	die := s.Roll(sides)
	if s.quiet {
		return s.Base("", die.Face)
	}
	return Rolled("d"+strconv.Itoa(sides)+" ("+die.String()+")", die.Face)
}

// Dice rolls a number or dice. If they cannot be rolled the deed is refused when it returns.
func (s *Step) Dice(notation string) *Sum {
	sum, err := rollDice(s, notation)
	if err != nil && s.unrollable == nil {
		s.unrollable = Refuse("%s cannot be rolled. %v", Quote(notation), err)
	}
	return sum
}

func rollDice(s *Step, notation string) (_ *Sum, err error) {
	expr, known := s.parsed[notation]
	if !known {
		if expr, err = sheet.ParseDice("That", notation); err != nil {
			return s.Base("", 0), err
		} else if s.quiet {
			s.parsed = withKey(s.parsed, notation, expr)
		}
	}
	if s.quiet {
		n, err := expr.Total(s)
		return s.Base("", n), err
	}
	if ignored := expr.NotCounted(); ignored != "" {
		s.Note("%s is not counted.", Quote(ignored))
	}
	if n, ok := expr.Constant(); ok {
		return s.Base("", n), nil
	}
	result, err := expr.Roll(s)
	return Rolled(result.Working, result.Total), err
}

// AddBonus rolls a deed's bonus option, if it has one, into an attack roll.
func (s *Step) AddBonus(roll *Sum, d Deed) *Sum {
	if notation := d.Args[Bonus]; notation != "" {
		t := s.Dice(notation).Terms[0]
		t.Name, t.Declared = string(Bonus), true
		roll.add(t)
	}
	return roll
}
