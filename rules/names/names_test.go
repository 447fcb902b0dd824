package names_test

import (
	"slices"
	"testing"

	"riposte/rules/names"
)

func itself(name string) string { return name }

func TestPlainLettersFindAndSuggestAnyName(t *testing.T) {
	for name, typed := range map[string]string{
		"Bjørn": "bjorn", "Łucja": "lucja", "Đorđe": "dorde", "Weiß": "weiss", "Ælfric": "aelfric", "Œdipe": "oedipe", "Þóra": "thora",
		"Guðrún": "gudrun", "Işık": "isik", "İpek": "ipek", "Əli": "eli", "Ħabib": "habib", "Kaʻimi": "ka'imi", "Ｒｅｘ": "rex", "Алёна": "алена",
	} {
		for _, typed := range []string{typed, string([]rune(typed)[:3])} {
			if got := names.Matches(typed, []string{"Orc", name}, itself); !slices.Equal(got, []string{name}) || !names.Fits(name, typed) {
				t.Errorf("%q finds %q, want %q", typed, got, name)
			}
		}
	}
}

func TestTheClosestSpellingWins(t *testing.T) {
	known := []string{"Bjørn", "Bjorn", "Bjørnar", "Zoë", "Zoey", "李", "Lina", "🐉"}
	for typed, want := range map[string][]string{
		"BJORN": {"Bjorn"}, "bjørn": {"Bjørn"}, "björn": {"Bjørn", "Bjorn"}, "bj": {"Bjørn", "Bjorn", "Bjørnar"},
		"zoe": {"Zoë"}, "li": {"Lina"}, "里": nil, "🐍": nil, "": nil,
	} {
		if got := names.Matches(typed, known, itself); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}

func TestTidyGivesOneSpelling(t *testing.T) {
	for _, typed := range []string{"Orc 2", " Orc 2", "Orc 2 ", "Orc  2", "Orc\t2", "Orc\u00a02", "Or\x7fc 2\u200b"} {
		if got := names.Tidy(typed); got != "Orc 2" {
			t.Errorf("%q tidies to %q", typed, got)
		}
	}
}

func TestPlainNamesAreMatchedWithoutAllocating(t *testing.T) {
	known := []string{"Aria", "Orc 1", "Orc 2"}
	if n := testing.AllocsPerRun(10, func() {
		names.Matches("orc 2", known, itself)
		names.Matches("AR", known, itself)
		names.Tidy("Orc 2")
		names.Fold("orc 2")
		names.Alike("Orc", "foes")
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestNearest(t *testing.T) {
	for typed, want := range map[string]string{"DXE": "dex", "strength": "str", "armour": "Armor", "str": "str", "hti": "hit",
		"dnd": "", "a": "", "wisdom": "", "": ""} {
		if got := names.Nearest(typed, []string{"stride", "str", "dex", "Armor", "hp", "hit"}); got != want {
			t.Errorf("%q is nearest to %q, want %q", typed, got, want)
		}
	}
}
