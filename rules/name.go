package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// tidy gives text one spelling however a keyboard composed it: single spaces, composed accents, nothing invisible.
func tidy(text string) string {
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
func Fold(name string) string { return strings.ToLower(tidy(name)) }

// loose also drops accents and straightens apostrophes, which phones make hard to type.
func loose(name string) string {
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

// CleanName tidies a name that a user gives to something new.
func CleanName(typed string) (string, error) {
	name := tidy(typed)
	switch n := utf8.RuneCountInString(name); {
	case n == 0:
		return "", Refuse("A name cannot be empty.")
	case n > maxName:
		return "", Refuse("%s has %d characters; a name may have %d.", Quote(name), n, maxName)
	}
	return name, nil
}

// Fits reports whether a name is worth suggesting for what has been typed so far.
func Fits(name, typed string) bool { return strings.Contains(loose(name), loose(tidy(typed))) }

// matches returns what a typed name could mean: the exact name if there is one, else all that it begins.
func matches[T any](typed string, from []T, name func(T) string) []T {
	typed = tidy(typed)
	for _, item := range from {
		if strings.EqualFold(name(item), typed) {
			return []T{item}
		}
	}
	var same, begun []T
	want := loose(typed)
	for _, item := range from {
		if have := loose(name(item)); have == want {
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
	switch found := matches(typed, from, name); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return none, Refuse("%s fits several: %s. Type more of the name.", Quote(typed), List(namesOf(found, name)))
	case len(from) == 0:
		return none, Refuse("There is no %s %s, nor any other to choose.", what, Quote(typed))
	}
	return none, Refuse("There is no %s %s. Choose from: %s.", what, Quote(typed), List(namesOf(from, name)))
}

// PickWord is Pick for a list of plain words.
func PickWord[S ~string](what, typed string, from ...S) (S, error) {
	return Pick(what, typed, from, func(word S) string { return string(word) })
}

func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}
