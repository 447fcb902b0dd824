package sheet_test

import (
	"slices"
	"testing"

	"riposte/rules/sheet"
)

func TestNumberedKeysListsAndQuotedText(t *testing.T) {
	for typed, want := range map[string][]sheet.Pair{
		"slots1=2 str3":                {{Key: "slots1", Text: "2"}, {Key: "str", Text: "3"}},
		"slots2 += 1":                  {{Key: "slots2", Text: "1", Op: sheet.Increase}},
		"immune=fire, cold,acid hp=9":  {{Key: "immune", Text: "fire, cold,acid"}, {Key: "hp", Text: "9"}},
		"immune=fire, hp 9":            {{Key: "immune", Text: "fire"}, {Key: "hp", Text: "9"}},
		"immune=fire, size large":      {{Key: "immune", Text: "fire"}, {Key: "size", Text: "large"}},
		`note="DC 12: or else" hp=9`:   {{Key: "note", Text: "DC 12: or else"}, {Key: "hp", Text: "9"}},
		"note=“from a phone”; hp: 9/9": {{Key: "note", Text: "from a phone"}, {Key: "hp", Text: "9/9"}},
	} {
		if got, err := sheet.SplitPairs(typed); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, %v", typed, got, err)
		}
	}
}

func TestTextQuotesWhatWouldNotReadBack(t *testing.T) {
	stats := sheet.Stats{"note": {Word: "one, then two"}, "immune": {Word: "fire,cold"}}
	if got := stats.Text([]sheet.Field{{Name: "immune"}, {Name: "note"}}); got != `immune=fire,cold note="one, then two"` {
		t.Error(got)
	}
}
