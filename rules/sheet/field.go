package sheet

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"riposte/rules/dice"
	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
	"riposte/rules/internal/refusal"
)

// Stat is the name of a field.
type Stat string

// Stats that the shared rules read.
const (
	HP      Stat = "hp"
	SP      Stat = "sp"
	Stamina Stat = "stamina"
	Object  Stat = "object"
)

// A Value is a number, a pool (N out of Max), or a word such as dice.
type Value struct {
	N    int    `json:"n,omitempty"`
	Max  int    `json:"max,omitempty"`
	Word string `json:"word,omitempty"`
}

// Full is a pool with nothing spent.
func Full(n int) Value { return Value{N: n, Max: n} }

// String writes a value as it is typed.
func (v Value) String() string {
	switch {
	case v.Word != "":
		return v.Word
	case v.N < v.Max && v.Max > 0:
		return strconv.Itoa(v.N) + "/" + strconv.Itoa(v.Max)
	}
	return strconv.Itoa(v.N)
}

// FieldKind says what a field holds.
type FieldKind int

// The kinds of field.
const (
	Number FieldKind = iota
	Pool
	Score // a pool that is also read as a number, and so takes modifiers
	Dice
	Word
)

// A Reader gives a character's other stats as they stand now.
type Reader func(Stat) Value

// A Field is one line of a sheet, or of a weapon, spell or the like.
type Field struct {
	Name    Stat
	Aliases []string
	Label   string // in embeds; the name if empty
	Help    string
	Kind    FieldKind

	Min, Max int                          // of a number or of a pool's maximum; both 0 allows any
	Choices  []string                     // of a Word
	Check    func(string) (string, error) // instead of Choices: a Word's proper spelling, or a Refusal

	Default     int
	DefaultText string             // says in words what Derive or System.Vet gives
	Derive      func(Reader) Value // a default that follows other stats; a pool's is fixed on entering a fight
	Adjust      func(Reader, Value) Value

	Optional bool // absent unless given
	Required bool
	ReadOnly bool
	Fixed    bool // takes no modifiers
	Innate   bool // Derive reads the sheet's own numbers, without effects or gear
	Vital    bool // a pool: at 0 the character is down
	House    bool // its default is a house ruling
}

var commonFields = []Field{
	{Name: SP, Label: "SP", Kind: Pool, Optional: true, Help: "a pool that no rule of this game spends"},
	{Name: Stamina, Kind: Pool, Optional: true, Help: "a pool that no rule of this game spends"},
	{Name: Object, Max: 1, Fixed: true, Help: "1 for a door or a statue: it has no turns and never defends"},
}

// IsPool reports whether the field has a current value and a maximum.
func (f *Field) IsPool() bool { return f.Kind == Pool || f.Kind == Score }

// Title is what embeds call the field.
func (f *Field) Title() string { return cmp.Or(f.Label, string(f.Name)) }

func (f *Field) bounds() (low, high int) {
	switch {
	case f.Max != 0:
		return f.Min, f.Max
	case f.Min != 0 || f.IsPool():
		return f.Min, MaxNumber
	}
	return -MaxNumber, MaxNumber
}

// DefaultValue is what the field holds unless it is given or derived.
func (f *Field) DefaultValue() Value {
	if f.IsPool() {
		return Full(f.Default)
	}
	return Value{N: f.Default}
}

func (f *Field) modifiable() bool {
	return (f.Kind == Number || f.Kind == Score) && !f.Fixed && !f.ReadOnly
}

// parse reads a value. had is the pool as it stands, whose maximum a bare 0 keeps.
func (f *Field) parse(text string, had Value) (Value, error) {
	switch {
	case f.ReadOnly:
		return Value{}, refusal.New("%s cannot be set: %s.", f.Name, f.DefaultText)
	case f.Kind == Dice:
		expr, err := ParseDice(string(f.Name), text)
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

func (f *Field) parsePool(text string, had Value) (Value, error) {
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

// ParseDice reads a number or dice. what names it in the refusal.
func ParseDice(what, text string) (dice.Expr, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return dice.Expr{}, refusal.New("%s must be a number or dice, not %s. %v", what, markdown.Quote(text), err)
	}
	return expr, nil
}
