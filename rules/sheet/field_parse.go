package sheet

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// parse reads a value. had is the field as it stands: a bare 0 keeps a pool's maximum, and dice that are not
// changed are not judged again.
func (f *Field) parse(text string, had Value) (Value, error) {
	switch {
	case f.ReadOnly:
		return Value{}, f.readOnly()
	case f.Kind == Dice && text == had.Word:
		return had, nil
	case f.Kind == Dice:
		expr, err := parseDice(dice.ParseStrict, string(f.Name), text)
		return Value{Word: expr.String()}, err
	case f.Check != nil:
		word, err := f.Check(text)
		return Value{Word: word}, err
	case f.Kind == Word:
		word, err := names.PickWord(string(f.Name), text, f.Choices...)
		return Value{Word: word}, err
	case f.IsPool():
		return f.parsePool(text, had)
	}
	if yes, ok := map[string]int{"yes": 1, "true": 1, "no": 0, "false": 0}[strings.ToLower(text)]; ok && f.Min == 0 && f.Max == 1 {
		return Value{N: yes}, nil
	}
	low, high := f.bounds()
	n, err := ParseNumber(string(f.Name), text, low, high)
	return Value{N: n}, err
}

func (f *Field) readOnly() error { return refusal.New("%s cannot be set: %s.", f.Name, f.DefaultText) }

var signedPool = regexp.MustCompile(`^(?:\d+ */ *)?([-+]) *(\d{1,7})(?: */ *[-+]? *\d+)?$`)

func (f *Field) parsePool(text string, had Value) (Value, error) {
	if m := signedPool.FindStringSubmatch(text); m != nil {
		return Value{}, refusal.New("%[1]s is a pool, and takes no sign. %[1]s%[2]s=%[3]s moves both it and its maximum by %[3]s, and %[1]s=%[3]s sets both.", f.Name, m[1], m[2])
	}
	current, most, split := strings.Cut(text, "/")
	if !split && text == "0" && had.Max > 0 {
		return Value{Max: had.Max}, nil
	} else if !split {
		most = current
	}
	low, high := f.bounds()
	limit, err := ParseNumber(string(f.Name), most, low, high)
	if err != nil {
		return Value{}, err
	}
	n, err := ParseNumber("the current "+string(f.Name), current, 0, limit)
	return Value{N: n, Max: limit}, err
}

// ParseNumber reads a whole number from low to high. what names it in the refusal.
func ParseNumber(what, text string, low, high int) (int, error) {
	digits := plainSigns(text)
	if len(digits) > 0 && (digits[0] == '+' || digits[0] == '-') {
		digits = digits[:1] + strings.TrimSpace(digits[1:])
	}
	n, err := strconv.Atoi(digits)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, refusal.New("%s must be a whole number, not %s.", what, markdown.Quote(text))
	} else if err != nil || n < low || n > high {
		return 0, refusal.New("%s must be from %s to %s, not %s.", what, bound(low), bound(high), markdown.Quote(text))
	}
	return n, nil
}

// bound writes the limit on all numbers as the manual does.
func bound(n int) string {
	if n == MaxNumber || n == -MaxNumber {
		return strconv.Itoa(n/MaxNumber) + ",000,000"
	}
	return strconv.Itoa(n)
}

// ParseDice reads a number or dice typed in a fight, where a comment may follow. what names it in the refusal.
func ParseDice(what, text string) (dice.Expr, error) { return parseDice(dice.Parse, what, text) }

func parseDice(parse func(string) (dice.Expr, error), what, text string) (dice.Expr, error) {
	expr, err := parse(text)
	if err != nil {
		return dice.Expr{}, refusal.New("%s must be a number or dice, not %s. %v", what, markdown.Quote(text), err)
	}
	return expr, nil
}
