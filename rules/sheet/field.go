package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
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
	Index   int // its place among a sheet's fields, which WithCommonFields gives it

	Min, Max int                          // of a number or of a pool's maximum; both 0 allows any
	Choices  []string                     // of a Word
	Check    func(string) (string, error) // instead of Choices: a Word's proper spelling, or a Refusal

	Default     int
	DefaultWord string             // of an entry's dice or word
	DefaultText string             // says in words what Derive or System.Vet gives
	Derive      func(Reader) Value // a default that follows other stats; a pool's is fixed on entering a fight
	Adjust      func(Reader, Value) Value
	Held        func(Stats) bool // whether a sheet has an optional field without its being given
	RestoredBy  RestKind         // the rest that refills a pool, if not a long one

	Lasts      bool // a number that a fight writes back, as it does a pool
	Quiet      bool // the game's own bookkeeping, which no card or announcement shows
	ByName     bool // a player's own entry takes it from the library's of the same name
	Optional   bool // absent unless given
	Required   bool
	ReadOnly   bool
	Fixed      bool // takes no modifiers
	Innate     bool // Derive reads the sheet's own numbers, without effects or gear
	Vital      bool // a pool that is health: at 0 the character is down
	Survivable bool // a vital pool that can be empty without that
	Refills    bool // a pool that is full again after each fight
	House      bool // its default is a house ruling
	Later      bool // the game gained it after the first release, whose forms lack it
	Shared     bool // one of PowerFields, which the manual explains once for all games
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
	return Value{N: f.Default, Word: f.DefaultWord}
}

func (f *Field) hasDefault() bool { return f.Default != 0 || f.DefaultWord != "" }

// SetDefaultWord gives an entry's dice or word a default, or refuses one that could not be typed.
func (f *Field) SetDefaultWord(text string) error {
	v, err := f.parse(text, Value{})
	f.DefaultWord, f.DefaultText = v.Word, cmp.Or(f.DefaultText, "`"+v.Word+"`")
	return err
}

func (f *Field) modifiable() bool {
	return (f.Kind == Number || f.Kind == Score) && !f.Fixed && !f.ReadOnly
}

// FindField finds a field by its name or an alias, or refuses with the nearest one.
func FindField(fields []Field, key string) (*Field, error) {
	if f := fieldTyped(fields, key); f != nil {
		return f, nil
	}
	var known, spellings []string
	for _, f := range fields {
		known = append(known, string(f.Name))
		spellings = append(append(spellings, string(f.Name)), f.Aliases...)
	}
	var nearest Stat
	if f := fieldCalled(fields, names.Nearest(fieldKey(key), spellings)); f != nil {
		nearest = f.Name
	}
	return nil, refusal.New("There is no field %s here.%s The fields are: %s.", markdown.Quote(key), names.DidYouMean(nearest), markdown.List(known))
}

var hyphens = strings.NewReplacer("_", "-", " ", "-")

func fieldKey(typed string) string { return hyphens.Replace(names.Loose(names.Tidy(typed))) }

// fieldTyped is fieldCalled for a name as someone typed it, with or without its accents.
func fieldTyped(fields []Field, typed string) *Field {
	if len(fields) == 0 {
		return nil
	}
	if f := fieldCalled(fields, hyphens.Replace(names.Fold(typed))); f != nil {
		return f
	}
	key := fieldKey(typed)
	alike := func(name string) bool { return names.Alike(name, key) }
	for i := range fields {
		if f := &fields[i]; alike(string(f.Name)) || slices.ContainsFunc(f.Aliases, alike) {
			return f
		}
	}
	return nil
}

func fieldCalled(fields []Field, name string) *Field {
	for i := range fields {
		if f := &fields[i]; string(f.Name) == name || slices.Contains(f.Aliases, name) {
			return f
		}
	}
	return nil
}
