package dice

import (
	"fmt"
	"strings"
	"unicode"
)

// AsWritten, after dice, says that they are meant as they roll, however they read.
const AsWritten = "as written"

// ParseStrict is Parse for dice that are kept, as on a sheet. Their comment is not kept and their working is not
// seen until a fight, so it also refuses what is legal and hardly ever meant.
func ParseStrict(text string) (Expr, error) {
	e, err := Parse(text)
	switch {
	case err != nil:
		return Expr{}, err
	case e.comment == AsWritten && e.ignored == "":
		return e, nil
	case strings.ContainsFunc(e.comment, unicode.IsNumber):
		return Expr{}, refusal("Words end the roll, so the number among them would not be counted. Give the dice alone, as in 1d8+2.")
	case e.ignored != "":
		return Expr{}, refusal(fmt.Sprintf("“%s” would not be counted. Give the dice alone, as in 1d8+2.", e.ignored))
	}
	for _, n := range parts(e.root) {
		o, ok := n.(*operation)
		if !ok {
			continue
		}
		low, isLow := o.left.(number)
		high, isHigh := o.right.(number)
		if o.operator == '-' && isLow && isHigh && low <= high {
			return Expr{}, refusal(fmt.Sprintf("%d-%d looks like a range, and would be a subtraction. Write %s.", low, high, spanning(low, high)))
		} else if o.operator == '/' && len(pools(o.right)) > 0 {
			return Expr{}, refusal("That would divide by dice. Give one roll: a weapon with two ways to strike is two entries.")
		}
	}
	return e, nil
}

// spanning writes the one die that gives low to high.
func spanning(low, high number) string {
	switch low {
	case high:
		return fmt.Sprint(low)
	case 1:
		return fmt.Sprintf("1d%d", high)
	}
	return fmt.Sprintf("1d%d%+d", high-low+1, low-1)
}
