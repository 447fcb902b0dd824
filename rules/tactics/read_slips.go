package tactics

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// joiners are the words that a line is cut at. Mistyped, one is taken for part of a name.
var joiners = []string{"if", "and", "with", "on", "is", "not", "away"}

// slip finds the one mistyped joiner that keeps a line from being read, if that is its only fault.
func (r reader) slip(ws words) error {
	const longest = 60 // words, as the line is read again for each
	if len(ws) > longest {
		return nil
	}
	for i, w := range ws {
		for _, joiner := range joiners {
			if w.literal || w.is(keywords...) || !nearly(strings.ToLower(w.text), joiner) {
				continue
			}
			mended := slices.Clone(ws)
			mended[i] = word{text: joiner}
			if _, err := r.line(mended); err == nil {
				return unknown("word", w.text, []string{joiner})
			}
		}
	}
	return nil
}

// nearly reports whether a word is another but for one letter, or for the order of its letters.
func nearly(typed, known string) bool {
	sorted := func(text string) []rune { return slices.Sorted(slices.Values([]rune(text))) }
	return levenshtein.ComputeDistance(typed, known) == 1 || slices.Equal(sorted(typed), sorted(known))
}
