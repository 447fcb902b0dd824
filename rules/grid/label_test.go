package grid

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestLabels(t *testing.T) {
	for names, want := range map[string]string{
		"Aria,Goblin 2,goblin #12,Goblin":    "Ar G2 G12 Go",
		"Aria,Arthur,Aria,X":                 "Ar At Ai X",
		"Orc Chief,Brom the Bold,Jean-Luc":   "OC BB JL",
		"Goblin 1,Ghoul 1,Ghoul 2,Goblin 2":  "G1 Gh1 Gh2 G2",
		"Élodie,E\u0301lodie,Đặng,Мирон,𝓩𝓮𝓭": "El Eo Đa Ми Ze",
		"勇者,🐉,,🔥Imp🔥,ゴブリン 7":                 "#1 #2 #3 Im #7",
		"Unit 90210": "Un",
	} {
		var tokens []Token
		for name := range strings.SplitSeq(names, ",") {
			tokens = append(tokens, Token{Name: name})
		}
		if got := strings.Join(labels(tokens), " "); got != want {
			t.Errorf("%s: %s, want %s", names, got, want)
		}
	}
}

func TestLabelsAreShortUniqueAndUnmovedBySecrets(t *testing.T) {
	token := rapid.Custom(func(t *rapid.T) Token {
		name := rapid.OneOf(rapid.StringMatching(`[aAb]{0,3} ?[012]{0,2}`), rapid.String())
		return Token{Name: name.Draw(t, "name"), Secret: rapid.Bool().Draw(t, "secret")}
	})
	rapid.Check(t, func(t *rapid.T) {
		tokens := rapid.SliceOfN(token, 30, 100).Draw(t, "tokens")
		seen, public := map[string]bool{}, []string{}
		for i, label := range labels(tokens) {
			if n := utf8.RuneCountInString(label); n < 1 || n > 5 || seen[strings.ToLower(label)] || legible(label) != label {
				t.Fatalf("%q is labeled %q", tokens[i].Name, label)
			}
			seen[strings.ToLower(label)] = true
			if !tokens[i].Secret {
				public = append(public, label)
			}
		}
		if alone := labels(slices.DeleteFunc(tokens, func(k Token) bool { return k.Secret })); !slices.Equal(alone, public) {
			t.Fatalf("players see %v, and the GM %v", alone, public)
		}
	})
}

func TestLegendJoinsRunsAndLocatesTheHardToFind(t *testing.T) {
	s := Drawing{Map: painted(t, 9, 1, "", "")}
	for i, name := range []string{"Rat 1", "Rat 2", "Rat 3", "Rat 5", "勇者", "Nguyễn"} {
		s.Tokens = append(s.Tokens, Token{At: Square{i + 1, 1}, Name: name})
	}
	s.Tokens = append(s.Tokens, Token{At: Square{1, 1}, Name: "Imp", Down: true})
	var got []string
	for _, e := range roster(s.pieces()) {
		got = append(got, fmt.Sprint(e.label, " ", e.text))
	}
	if want := []string{"R1–3 Rat", "R5 Rat 5", "#1 at E1", "Ng Nguyen", "Im Imp (at A1)"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
