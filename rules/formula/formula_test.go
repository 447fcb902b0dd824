package formula

import (
	"slices"
	"strings"
	"testing"
)

func known(name string) bool { return slices.Contains([]string{"dex", "str", "dex-die"}, name) }

// spell writes a tree with every operation in parentheses.
func spell(n *Node) string {
	var args []string
	for _, arg := range n.Args {
		args = append(args, spell(arg))
	}
	switch n.Kind {
	case Template:
		return "<" + strings.Join(args, "|") + ">"
	case Member:
		return args[0] + "." + n.Text
	case Tagged:
		return args[0] + args[1]
	}
	if args == nil {
		return n.Text
	}
	return "(" + n.Text + " " + strings.Join(args, " ") + ")"
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"2d6 + str * 2":                      "(+ 2d6 (* str 2))",
		"str-dex-die":                        "(- str dex-die)",
		"dex-1":                              "(- dex 1)",
		"−dex × 2 ≥ 3":                       "(>= (* (- dex) 2) 3)",
		"4d6kh3+d6!>4":                       "(+ 4d6kh3 d6!>4)",
		"count((dex + 1)d6! >= 5)":           "(count (>= (d6! (+ dex 1)) 5))",
		"dex d6":                             "(d6 dex)",
		"4dF + defense":                      "(+ 4dF defense)",
		"target.hp.max / 2[half of {dex}]":   "(/ target.hp.max 2<half of |dex>)",
		"roll is critical hit and not a":     "(and (is roll critical hit) (not a))",
		"me is not dex-like or me has no sp": "(or (not (is me dex-like)) (not (has me sp)))",
		"me not in targets":                  "(not (in me targets))",
		"if(a, 'b {{c}}', “d”)":              "(if a <b {|c}> <d>)",
	} {
		node, err := Parse(text, known)
		if err != nil || spell(node) != want {
			t.Errorf("%s: got %s, %v; want %s", text, spell(node), err, want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "ends where a number, dice or a name was expected",
		"2 +":                     "ends where a number",
		"(2":                      "a closing parenthesis",
		"2 dex":                   "found “dex”",
		"a ? b":                   "cannot hold “?”",
		"'a":                      "no ' to close it",
		"'{a'":                    "no } to close it",
		"me is":                   "a word, such as a condition",
		"me.":                     "a name after the dot",
		strings.Repeat("(", 100):  "nested at most 30 deep",
		strings.Repeat("1", 3000): "at most 2000 characters",
	} {
		if _, err := Parse(text, known); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v; want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("max(dex, 2d6[a {b}]) is not 'x'")
	f.Fuzz(func(t *testing.T, text string) {
		if node, err := Parse(text, known); err == nil && !strings.Contains(text, node.Source) {
			t.Errorf("%q has the source %q", text, node.Source)
		}
	})
}
