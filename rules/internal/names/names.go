// Package names folds and matches the names that people type.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"riposte/rules/internal/markdown"
	"riposte/rules/internal/refusal"
)

// MaxLength is how many characters a name may have.
const MaxLength = 32

// Tidy gives text one spelling however a keyboard composed it: single spaces, composed accents, nothing invisible.
func Tidy(text string) string {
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

// Loose also drops accents and straightens apostrophes, which phones make hard to type.
func Loose(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '’' || r == '‘':
			return '\''
		case r > unicode.MaxASCII && unicode.Is(unicode.Mn, r):
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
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

// Fits reports whether a name is worth suggesting for what has been typed so far.
func Fits(name, typed string) bool { return strings.Contains(Loose(name), Loose(Tidy(typed))) }

// Matches returns what a typed name could mean: the exact name if there is one, else all that it begins.
func Matches[T any](typed string, from []T, name func(T) string) []T {
	typed = Tidy(typed)
	for _, item := range from {
		if strings.EqualFold(name(item), typed) {
			return []T{item}
		}
	}
	var same, begun []T
	want := Loose(typed)
	for _, item := range from {
		if have := Loose(name(item)); have == want {
			same = append(same, item)
		} else if want != "" && strings.HasPrefix(have, want) {
			begun = append(begun, item)
		}
	}
	if same != nil {
		return same
	}
	return begun
}

// Pick finds the one item that a typed name means, in any letter case or as a prefix. what names the kind, for the refusal.
func Pick[T any](what, typed string, from []T, name func(T) string) (T, error) {
	var none T
	switch found := Matches(typed, from, name); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return none, refusal.New("%s fits several: %s. Type more of the name.", markdown.Quote(typed), markdown.List(Of(found, name)))
	case len(from) == 0:
		return none, refusal.New("There is no %s %s, nor any other to choose.", what, markdown.Quote(typed))
	}
	return none, refusal.New("There is no %s %s. Choose from: %s.", what, markdown.Quote(typed), markdown.List(Of(from, name)))
}

// PickWord is Pick for a list of plain words.
func PickWord[S ~string](what, typed string, from ...S) (S, error) {
	return Pick(what, typed, from, func(word S) string { return string(word) })
}

// Of lists the names of some items.
func Of[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}
