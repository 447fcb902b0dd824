package sheet

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// A Pair is one field and its value, as typed.
type Pair struct {
	Key, Text string
	Op        Op
}

// Op is what a pair does to its field: the sign before its =.
type Op string

// The operators =, += and -=.
const (
	Assign   Op = ""
	Increase Op = "+"
	Decrease Op = "-"
)

// number reads a pair's whole number, negated after -=.
func (p Pair) number(f *Field) (int, error) {
	n, err := ParseNumber(string(f.Name), p.Text, -MaxNumber, MaxNumber)
	if p.Op == Decrease {
		n = -n
	}
	return n, err
}

var (
	signs = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "‒", "-", "×", "*")
	// A value runs over spaces only beside an operator, so "2d6 + 1 str 3" is two pairs.
	valuePattern = regexp.MustCompile(`^(?:[-+(] *)*[^\s,;:+*/-]+(?: *(?:[-+*/] *)+[^\s,;:+*/-]+)*`)
	// Digits belong to a key only before its sign, so "slots1=2" is not read as "str3" is.
	keyPattern    = regexp.MustCompile(`^(?:(\pL[\pL\pM\d]*(?:[-_][\pL\pM\d]+)*) *(?:([-+]) *=|[=:])|(\pL[\pL\pM]*(?:[-_]\pL[\pL\pM]*)*)) *`)
	quotedPattern = regexp.MustCompile(`^(?:"([^"]*)"|[“„]([^“”"]*)[“”"]|['‘]([^'‘’=]* [^'‘’=]*)['’])`)
	// A word after a comma goes on a list if no value of its own follows, as in "immune=fire, cold hp=9".
	listPattern = regexp.MustCompile(`^( *, *\pL+(?:-\pL+)*)(?: *$| *[,;]| +\pL[\pL\d_-]* *[-+]? *[=:])`)
)

func plainSigns(text string) string {
	return strings.TrimSpace(signs.Replace(norm.NFKC.String(text)))
}

// SplitPairs reads "str=3 dex=4 hp+=5", and equally "STR 3, Dex: +4; HP += 5".
func SplitPairs(text string) ([]Pair, error) { return splitPairs(text, nil) }

// SheetPairs is SplitPairs for a sheet's stats, where a word needs no quotes: race=hill dwarf con=14.
func (schema *Schema) SheetPairs(text string) ([]Pair, error) { return splitPairs(text, schema.fields) }

func splitPairs(text string, fields []Field) ([]Pair, error) {
	var pairs []Pair
	text = names.Tidy(plainSigns(text))
	for {
		text = strings.TrimLeft(text, " ,;")
		if text == "" {
			return pairs, nil
		}
		m := keyPattern.FindStringSubmatch(text)
		if m == nil {
			return nil, refusal.New("Expected a field's name at %s. Write stats like this: hp=30 sp=12/20. A value with spaces goes in double quotes.", markdown.Quote(text))
		}
		p := Pair{Key: m[1] + m[3], Op: Op(m[2])}
		value := text[len(m[0]):]
		p.Text, text = cutValue(value)
		if f := fieldTyped(fields, p.Key); f != nil && f.Kind == Word && f.Choices == nil && p.Text+text == value {
			text = fromNextPair(text, fields)
			p.Text = value[:len(value)-len(text)]
		}
		pairs = append(pairs, p)
	}
}

// fromNextPair passes over words until a semicolon, a key with its sign, or the name of a field.
func fromNextPair(text string, fields []Field) string {
	for {
		next := strings.TrimLeft(text, " ,")
		m := keyPattern.FindStringSubmatch(next)
		if next == "" || next[0] == ';' || m != nil && (m[1] != "" || fieldTyped(fields, m[3]) != nil) {
			return text
		}
		text = strings.TrimLeftFunc(next, func(r rune) bool { return !strings.ContainsRune(" ,;", r) })
	}
}

// cutValue reads the value that some text begins with: a number, dice, a list of words, or anything in quotes.
func cutValue(text string) (value, rest string) {
	if m := quotedPattern.FindStringSubmatch(text); m != nil {
		return m[1] + m[2] + m[3], text[len(m[0]):]
	}
	end := len(valuePattern.FindString(text))
	for words := end > 0 && !strings.ContainsAny(text[:end], "0123456789"); words; {
		m := listPattern.FindStringSubmatch(text[end:])
		words = m != nil
		if words {
			end += len(m[1])
		}
	}
	return text[:end], text[end:]
}

// quoted writes a value so that cutValue reads it back whole.
func quoted(value string) string {
	if _, rest := cutValue(value); rest == "" {
		return value
	}
	return `"` + value + `"`
}

// eachPair hands each pair to set with its field, refusing unknown, repeated and empty ones.
// A field may be both set and moved, as when hp+=5 is typed after what a form came with.
func eachPair(fields []Field, pairs []Pair, set func(*Field, Pair) error) error {
	type use struct {
		stat     Stat
		relative bool
	}
	seen := map[use]bool{}
	for _, p := range pairs {
		f, err := FindField(fields, p.Key)
		if err != nil {
			return err
		}
		this := use{f.Name, p.Op != Assign}
		if seen[this] {
			return refusal.New("%s is given twice. Give it once.", f.Name)
		}
		p.Text = plainSigns(p.Text)
		if p.Text == "" {
			return refusal.New("%s has no value. Write it as %s%s=VALUE.", f.Name, f.Name, p.Op)
		}
		seen[this] = true
		if err := set(f, p); err != nil {
			return err
		}
	}
	return nil
}
