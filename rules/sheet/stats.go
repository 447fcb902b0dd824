package sheet

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/refusal"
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

// set takes dex-=2 as dex=-2, since a modifier is a difference already.
func (mods *Mods) set(f *Field, p Pair) error {
	if f.Kind == Pool {
		return refusal.New("%s cannot take a modifier: a pool moves by damage and healing.", f.Name)
	} else if !f.modifiable() {
		return refusal.New("%s cannot take a modifier: only the plain numbers that a sheet sets can.", f.Name)
	}
	if *mods == nil {
		*mods = Mods{}
	}
	n, err := p.number(f)
	(*mods)[f.Name] = min(max((*mods)[f.Name]+n, -MaxNumber), MaxNumber)
	return err
}

// Text writes stats as they are typed, in the order of fields.
func (stats Stats) Text(fields []Field) string {
	var words []string
	for _, f := range fields {
		if v, ok := stats[f.Name]; ok {
			words = append(words, string(f.Name)+"="+quoted(v.String()))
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
