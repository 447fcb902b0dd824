package names

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/refusal"
)

// Fits reports whether a name is worth suggesting for what has been typed so far.
func Fits(name, typed string) bool { return strings.Contains(Loose(name), Loose(Tidy(typed))) }

// Matches returns what a typed name could mean: the exact name if there is one, else all that it begins.
// A single match shares the memory of from.
func Matches[T any](typed string, from []T, name func(T) string) []T {
	typed = Tidy(typed)
	for i, item := range from {
		if strings.EqualFold(name(item), typed) {
			return from[i : i+1 : i+1]
		}
	}
	want := caseless(typed)
	if want == "" {
		return nil
	}
	var same, begun []T
	for i, item := range from {
		switch have := caseless(name(item)); {
		case len(have) < len(want) || !strings.EqualFold(have[:len(want)], want):
		case len(have) == len(want):
			same = add(same, from, i)
		default:
			begun = add(begun, from, i)
		}
	}
	if same != nil {
		return same
	}
	return begun
}

// add appends from[i], and allocates nothing for the first.
func add[T any](found, from []T, i int) []T {
	if found == nil {
		return from[i : i+1 : i+1]
	}
	return append(found, from[i])
}

// Nearest is the known name that a typed one is most likely a slip for, or "" if none is near.
func Nearest[S ~string](typed string, known []S) S {
	nearest, slips := Closest(typed, known)
	if length := max(utf8.RuneCountInString(typed), utf8.RuneCountInString(string(nearest))); slips >= length || slips > max(length/3, 1) {
		return ""
	}
	return nearest
}

// Closest is the known name that is fewest slips of the hand from a typed one, however many those are.
func Closest[S ~string](typed string, known []S) (closest S, slips int) {
	want, least := Loose(Tidy(markdown.Shorten(typed, 2*MaxLength))), math.MaxInt
	for _, name := range known {
		have := Loose(string(name))
		distance := levenshtein.ComputeDistance(have, want)
		if min(len(have), len(want)) > 1 && (strings.HasPrefix(want, have) || strings.HasPrefix(have, want)) {
			distance = min(distance, 1) // "strength" is nearer to str than its length suggests
		}
		if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(have))), slices.Sorted(slices.Values([]rune(want)))) {
			distance = 1 // two letters swapped are one slip
		}
		if distance < least {
			closest, least = name, distance
		}
	}
	return closest, least
}

// DidYouMean is the question that follows a sentence about an unknown name. With no name to offer, it is empty.
func DidYouMean[S ~string](name S) string {
	if name == "" {
		return ""
	}
	return " Did you mean " + string(name) + "?"
}

// Pick finds the one item that a typed name means, in any letter case or as a prefix. what names the kind, for the refusal.
func Pick[T any](what, typed string, from []T, name func(T) string) (T, error) {
	var none T
	switch found := Matches(typed, from, name); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return none, refusal.New("%s fits several: %s. Type more of the name.", markdown.Quote(typed), markdown.List(lists.Each(found, name)))
	case len(from) == 0:
		return none, refusal.New("There is no %s %s, nor any other to choose.", what, markdown.Quote(typed))
	}
	all, meant := lists.Each(from, name), ""
	if len(all) > markdown.MostListed { // it may be among those left off
		meant = DidYouMean(Nearest(typed, all))
	}
	return none, refusal.New("There is no %s %s.%s %v", what, markdown.Quote(typed), meant, refusal.Hint("Choose from: %s.", markdown.List(all)))
}

// PickWord is Pick for a list of plain words.
func PickWord[S ~string](what, typed string, from ...S) (S, error) {
	return Pick(what, typed, from, func(word S) string { return string(word) })
}
