package sheet

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
	"riposte/rules/internal/refusal"
)

// Stats holds the fields that were given. Copies of a fight share it, so it is replaced and never written to.
type Stats map[Stat]Value

// With returns a copy that has one stat changed.
func (stats Stats) With(stat Stat, v Value) Stats {
	changed := make(Stats, len(stats)+1)
	maps.Copy(changed, stats)
	changed[stat] = v
	return changed
}

// Without returns a copy that leaves one stat to its default.
func (stats Stats) Without(stat Stat) Stats {
	stats = maps.Clone(stats)
	delete(stats, stat)
	return stats
}

// Mods are modifiers to sheet fields.
type Mods map[Stat]int

// A Pair is one field and its value, as typed.
type Pair struct{ Key, Text string }

var (
	signs = strings.NewReplacer("−", "-", "–", "-", "—", "-", "×", "*")
	// A value runs over spaces only beside an operator, so "2d6 + 1 str 3" is two pairs.
	pairPattern = regexp.MustCompile(`^(\pL+(?:[-_]\pL+)*) *[=:]? *((?:[-+(] *)*[^\s,;:+*/-]+(?: *(?:[-+*/] *)+[^\s,;:+*/-]+)*)?`)
)

func plainSigns(text string) string {
	return strings.TrimSpace(signs.Replace(norm.NFKC.String(text)))
}

// SplitPairs reads "str=3 dex=4", and equally "STR 3, Dex: +4".
func SplitPairs(text string) ([]Pair, error) {
	var pairs []Pair
	text = names.Tidy(plainSigns(text))
	for {
		if text = strings.TrimLeft(text, " ,;"); text == "" {
			return pairs, nil
		}
		m := pairPattern.FindStringSubmatch(text)
		if m == nil {
			return nil, refusal.New("Expected a field's name at %s. Write stats like this: hp=30 sp=12/20.", markdown.Quote(text))
		}
		pairs = append(pairs, Pair{m[1], m[2]})
		text = text[len(m[0]):]
	}
}

// FindField finds a field by its name or an alias, or refuses with the nearest one.
func FindField(fields []Field, key string) (*Field, error) {
	want := strings.NewReplacer("_", "-", " ", "-").Replace(names.Fold(markdown.Shorten(key, 60)))
	var nearest Stat
	var known []Stat
	least := 0
	for i, f := range fields {
		known = append(known, f.Name)
		for _, name := range append([]string{string(f.Name)}, f.Aliases...) {
			if name == want {
				return &fields[i], nil
			}
			distance := levenshtein.ComputeDistance(name, want)
			if strings.HasPrefix(want, name) || strings.HasPrefix(name, want) {
				distance = 1 // "strength" is nearer to str than its length suggests
			}
			if nearest == "" || distance < least {
				nearest, least = f.Name, distance
			}
		}
	}
	return nil, refusal.New("There is no field %s here. Did you mean %s? The fields are: %s.", markdown.Quote(key), nearest, markdown.List(known))
}

// eachPair hands each pair to set with its field, refusing unknown, repeated and empty ones.
func eachPair(fields []Field, pairs []Pair, set func(*Field, string) error) error {
	var seen []Stat
	for _, p := range pairs {
		f, err := FindField(fields, p.Key)
		switch {
		case err != nil:
			return err
		case slices.Contains(seen, f.Name):
			return refusal.New("%s is given twice. Give it once.", f.Name)
		case p.Text == "":
			return refusal.New("%s has no value. Write it as %s=VALUE.", f.Name, f.Name)
		}
		seen = append(seen, f.Name)
		if err := set(f, plainSigns(p.Text)); err != nil {
			return err
		}
	}
	return nil
}

// change returns stats with the pairs applied. The word "default" takes a field off the sheet again.
func (schema *Schema) change(stats Stats, pairs []Pair, inFight bool) (Stats, error) {
	changed := Stats{}
	maps.Copy(changed, stats)
	return changed, eachPair(schema.fields, pairs, func(f *Field, text string) (err error) {
		if strings.EqualFold(text, "default") {
			delete(changed, f.Name)
			return nil
		}
		var had Value
		if inFight {
			had = stats[f.Name]
		}
		changed[f.Name], err = f.parse(text, had)
		return err
	})
}

func (mods *Mods) set(f *Field, text string) error {
	if f.Kind == Pool {
		return refusal.New("%s cannot take a modifier: a pool moves by damage and healing.", f.Name)
	} else if !f.modifiable() {
		return refusal.New("%s cannot take a modifier: only the plain numbers that a sheet sets can.", f.Name)
	}
	if *mods == nil {
		*mods = Mods{}
	}
	n, err := ParseNumber(string(f.Name), text, -MaxNumber, MaxNumber)
	(*mods)[f.Name] = n
	return err
}

// ParseMods reads a line of modifiers.
func (schema *Schema) ParseMods(text string) (mods Mods, err error) {
	pairs, err := SplitPairs(text)
	if err == nil {
		err = eachPair(schema.fields, pairs, mods.set)
	}
	return mods, err
}

// Text writes stats as they are typed, in the order of fields.
func (stats Stats) Text(fields []Field) string {
	var words []string
	for _, f := range fields {
		if v, ok := stats[f.Name]; ok {
			words = append(words, string(f.Name)+"="+v.String())
		}
	}
	return strings.Join(words, " ")
}

// Text writes modifiers as they are typed.
func (mods Mods) Text() string {
	var words []string
	for _, stat := range slices.Sorted(maps.Keys(mods)) {
		words = append(words, string(stat)+"="+markdown.Signed(mods[stat]))
	}
	return strings.Join(words, " ")
}
