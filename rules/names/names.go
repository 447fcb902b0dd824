// Package names folds and matches the names that people type.
package names

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gosimple/unidecode"
	"golang.org/x/text/unicode/norm"

	"riposte/rules/markdown"
	"riposte/rules/refusal"
)

// MaxLength is how many characters a name may have.
const MaxLength = 32

// plain reports whether text is printable ASCII with single spaces between its words, as most names are.
func plain(text string) bool {
	last := byte(' ')
	for i := range len(text) {
		c := text[i]
		if c < ' ' || c > '~' || c == ' ' && last == ' ' {
			return false
		}
		last = c
	}
	return last != ' ' || text == ""
}

// Tidy gives text one spelling however a keyboard composed it: single spaces, composed accents, nothing invisible.
func Tidy(text string) string {
	if plain(text) {
		return text
	}
	text = strings.Map(func(r rune) rune {
		const joiner = '\u200d' // holds emoji together
		if r != joiner && !unicode.IsSpace(r) && (unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)) {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// Fold is the form in which two names are the same name.
func Fold(name string) string { return strings.ToLower(Tidy(name)) }

// Same reports whether two names fold alike.
func Same(a, b string) bool {
	if plain(a) && plain(b) {
		return strings.EqualFold(a, b)
	}
	return Fold(a) == Fold(b)
}

// Loose spells a name in the plain letters that any phone can type: Bjørn is bjorn, and Weiß is weiss.
// Other scripts lose only their accents, as names that merely sound alike are not the same.
func Loose(name string) string {
	if plain(name) {
		return strings.ToLower(name)
	}
	var loose strings.Builder
	for _, r := range strings.ToLower(norm.NFKD.String(name)) {
		switch {
		case strings.ContainsRune("’‘ʼʻ", r):
			loose.WriteByte('\'')
		case r == 'ə' || r == 'ǝ': // unidecode gives the phonetic @
			loose.WriteByte('e')
		case r > unicode.MaxASCII && unicode.Is(unicode.Latin, r):
			loose.WriteString(strings.ToLower(cmp.Or(unidecode.Unidecode(string(r)), string(r))))
		case !unicode.Is(unicode.Mn, r):
			loose.WriteRune(r)
		}
	}
	return loose.String()
}

// Alike reports whether two names are the same in plain letters.
func Alike(a, b string) bool { return strings.EqualFold(caseless(a), caseless(b)) }

// caseless is Loose for a comparison that ignores letter case, so that a plain name need not be copied.
func caseless(name string) string {
	if plain(name) {
		return name
	}
	return Loose(name)
}

// Clean tidies a name that a user gives to something new.
func Clean(typed string) (string, error) {
	name := Tidy(typed)
	switch n := utf8.RuneCountInString(name); {
	case n == 0:
		return "", refusal.New("A name cannot be empty.")
	case n > MaxLength:
		return "", refusal.New("%s has %d characters; a name may have %d.", markdown.Quote(name), n, MaxLength)
	}
	return name, nil
}
