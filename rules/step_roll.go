package rules

import (
	"strconv"

	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Roll makes a Step a dice.Source: the GM's entered dice come first. One that does not fit refuses the whole action.
func (s *Step) Roll(sides int) dice.Die {
	if len(s.Table.Dice) == 0 {
		return s.Source.Roll(sides)
	}
	face := s.Table.Dice[0]
	s.Table.Dice = s.Table.Dice[1:]
	if face <= sides {
		return dice.Die{Face: face, Entered: true}
	}
	if s.WrongDie == nil {
		s.WrongDie = Refuse("The GM's entered die, %d, does not fit a d%d. %v", face, sides,
			Hint("The GM can replace the dice with /gm dice, or clear them with faces:none."))
	}
	return s.Source.Roll(sides)
}

// Die rolls one die.
func (s *Step) Die(sides int) *state.Sum {
	die := s.Roll(sides)
	if s.Quiet {
		return s.Base("", die.Face)
	}
	return state.Rolled("d"+strconv.Itoa(sides)+" ("+die.String()+")", die.Face)
}

// Dice rolls a number or dice. If they cannot be rolled the deed is refused when it returns.
func (s *Step) Dice(notation string) *state.Sum {
	sum, err := rollDice(s, notation)
	if err != nil {
		s.Fail(Refuse("%s cannot be rolled. %v", markdown.Quote(notation), err))
	}
	return sum
}

func rollDice(s *Step, notation string) (_ *state.Sum, err error) {
	expr, known := s.Parsed[notation]
	if !known {
		expr, err = sheet.ParseDice("That", notation)
		if err != nil {
			return s.Base("", 0), err
		} else if s.Quiet {
			s.Parsed = lists.WithKey(s.Parsed, notation, expr)
		}
	}
	if s.Quiet {
		n, err := expr.Total(s)
		return s.Base("", n), err
	}
	return s.RollExpr(expr), nil
}

// RollExpr rolls dice with their working.
func (s *Step) RollExpr(expr dice.Expr) *state.Sum {
	if ignored := expr.NotCounted(); ignored != "" {
		s.Note("%s is not counted.", markdown.Quote(ignored))
	}
	if n, ok := expr.Constant(); ok {
		return s.Base("", n)
	}
	result, err := expr.Roll(s)
	if err != nil {
		s.Fail(Refuse("%s cannot be rolled. %v", markdown.Quote(expr.String()), err))
	}
	return state.Rolled(result.Working, result.Total)
}
