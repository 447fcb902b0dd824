package grid

import (
	"iter"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// labels returns a short label for each token, no two alike in any case: "Ar" for Aria, "OC" for
// Orc Chief, "G2" for Goblin 2, and "#1" for a name with no letters to draw.
func labels(tokens []Token) []string {
	l := labeler{taken: map[string]bool{}, prefixes: map[string]string{}}
	result := make([]string, len(tokens))
	// Secret tokens choose last, so that the GM and the players see the same labels.
	for _, secret := range []bool{false, true} {
		for i, t := range tokens {
			if t.Secret == secret {
				result[i] = l.label(t.Name)
			}
		}
	}
	return result
}

type labeler struct {
	taken    map[string]bool
	prefixes map[string]string // by the name that a numbered group shares
}

func (l labeler) label(name string) string {
	stem, number := splitNumber(name)
	if number != "" {
		if label := l.prefix(stem) + number; l.claim(label) {
			return label
		}
	}
	words := plainWords(stem)
	for label := range abbreviations(words) {
		if l.claim(label) {
			return label
		}
	}
	for n := 1; ; n++ {
		if label := "#" + strconv.Itoa(n); l.claim(label) {
			return label
		}
	}
}

// prefix gives each numbered group its own letters: "G" for goblins, then "Gh" for ghouls.
func (l labeler) prefix(stem string) string {
	key := strings.ToLower(stem)
	if prefix, ok := l.prefixes[key]; ok {
		return prefix
	}
	prefix := "#"
	if words := plainWords(stem); len(words) > 0 {
		prefix = string(unicode.ToUpper(words[0][0]))
		for longer := range abbreviations(words) {
			if l.claim(prefix + "*") {
				break
			}
			prefix = longer
		}
	}
	l.prefixes[key] = prefix
	return prefix
}

func (l labeler) claim(label string) bool {
	key := strings.ToLower(label)
	free := !l.taken[key]
	l.taken[key] = true
	return free
}

// abbreviations yields the first letter with each possible second, the most natural first.
func abbreviations(words [][]rune) iter.Seq[string] {
	return func(yield func(string) bool) {
		if len(words) == 0 {
			return
		}
		first := string(unicode.ToUpper(words[0][0]))
		var initials, others []rune
		for i, word := range words {
			if i > 0 {
				initials = append([]rune{unicode.ToUpper(word[0])}, initials...)
			}
			others = append(others, word[1:]...)
		}
		seconds := string(initials) + strings.ToLower(string(others))
		if seconds == "" && !yield(first) {
			return
		}
		for _, second := range seconds + "bcdefghjkmnpqrstuvwxyz" {
			if !yield(first + string(second)) {
				return
			}
		}
	}
}

// splitNumber parts "Goblin 2" into "Goblin" and "2". Only a number short enough for a token counts.
func splitNumber(name string) (stem, number string) {
	name = strings.TrimSpace(name)
	stem = strings.TrimRight(name, "0123456789")
	number = name[len(stem):]
	if len(number) > 3 {
		return name, ""
	}
	return strings.TrimRight(stem, " #-"), number
}

// plainWords returns a name's words without accents, and without letters that the font lacks.
func plainWords(name string) [][]rune {
	var words [][]rune
	for field := range strings.FieldsFuncSeq(norm.NFKD.String(name), func(r rune) bool { return unicode.IsSpace(r) || r == '-' || r == '_' }) {
		var word []rune
		for _, r := range field {
			if unicode.IsLetter(r) && drawable(unicode.ToUpper(r)) && drawable(unicode.ToLower(r)) {
				word = append(word, r)
			}
		}
		if len(word) > 0 {
			words = append(words, word)
		}
	}
	return words
}
