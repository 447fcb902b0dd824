package gamefile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// show writes a tree on one line.
func show(n *Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, show(item))
	}
	for _, pair := range n.Pairs {
		parts = append(parts, show(pair.Key)+"="+show(pair.Value))
	}
	inner := strings.Join(parts, " ")
	return [...]string{Empty: "∅", Scalar: "<" + n.Text + ">", List: "[" + inner + "]", Map: "{" + inner + "}"}[n.Kind]
}

func mustRead(t *testing.T, text string) *Node {
	t.Helper()
	root, err := Read("game.yaml", []byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return root
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"a: [1.0, yes, 0x10, 007, 2001-01-01, +2, 1d6!]":           "{<a>=[<1.0> <yes> <0x10> <007> <2001-01-01> <+2> <1d6!>]}",
		"a:\nb: ~\nc: null\nd: 'null'\ne: ''\nnull: 1\nf: # later": "{<a>=∅ <b>=∅ <c>=∅ <d>=<null> <e>=<> <null>=<1> <f>=∅}",
		"a: &x [1]\nb: *x": "{<a>=[<1>] <b>=[<1>]}",
		"a: &x {p: 1, q: 2}\nb: {<<: [*x, {p: 3, r: 4}], Q: 5}": "{<a>={<p>=<1> <q>=<2>} <b>={<p>=<1> <r>=<4> <Q>=<5>}}",
		"---\na: 1\n---\n":     "{<a>=<1>}",
		"```yaml\na: 1\n```\n": "{<a>=<1>}",
		"```a: 1\nb: 2```":     "{<a>=<1> <b>=<2>}",
		"a: [“x, y”, ‘z’]\n“b: c”: „d“ # e\nf: ‘it’s: so’":              "{<a>=[<x, y> <z>] <b: c>=<d> <f>=<it’s: so>}",
		"a: say, “go”\nb: \"say, “go”, now\"\nc: “x” or “y”\nd: “x”, y": "{<a>=<say, “go”> <b>=<say, “go”, now> <c>=<“x” or “y”> <d>=<“x”, y>}",
		"a:\n- b: |\n    “Go”\n    ```\n  c: “d”":                       "{<a>=[{<b>=<“Go”\n```\n> <c>=<d>}]}",
		"a:\n    b: 1\n\tc: 2":     "{<a>={<b>=<1> <c>=<2>}}",
		"a:\n\t-\tb: 1\n\t\tc:\t2": "{<a>=[{<b>=<1> <c>=<2>}]}",
	} {
		if got := show(mustRead(t, text)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

const sample = `name: Épée
# A comment.
actions:
  - name: Lunge
    text: "Hit: 5"
    roll:
      dice: 2d6

  - name: Parry
    cost:
`

func TestLinesAndGet(t *testing.T) {
	root := mustRead(t, sample)
	actions := root.Get("Actions").Items
	dice, cost := actions[0].Get("roll").Get("dice"), actions[1].Get("cost")
	if dice.Text != "2d6" || dice.Line != 7 || dice.File != "game.yaml" || cost.Kind != Empty || cost.Line != 10 {
		t.Errorf("%+v, %+v", dice, cost)
	}
	if root.Get("none").Get("more") != nil || dice.Get("dice") != nil {
		t.Error("found what is not there")
	}
}

func TestSavedOrPastedReadsTheSame(t *testing.T) {
	encode := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(strings.ReplaceAll(sample, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := show(mustRead(t, sample))
	for name, text := range map[string]string{
		"BOM":             encode(unicode.UTF8BOM),
		"UTF-16":          encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":        encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"Windows-1252":    encode(charmap.Windows1252),
		"CR":              strings.ReplaceAll(sample, "\n", "\r"),
		"no-break spaces": strings.ReplaceAll(sample, " ", "\u00a0"),
		"tabs for two":    strings.ReplaceAll(sample, "  ", "\t"),
		"tabs for four":   strings.ReplaceAll(sample, "    ", "\t"),
		"curly quotes":    strings.ReplaceAll(sample, `"Hit: 5"`, "“Hit: 5”"),
		"half curly":      strings.ReplaceAll(sample, `"Hit: 5"`, `"Hit: 5”`),
	} {
		root := mustRead(t, text)
		if got := show(root); got != want || root.Get("actions").Items[1].Line != 9 {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		text += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	return text
}

var mistakes = []struct{ text, want string }{
	{"", "That file is empty"},
	{"# nothing\n", "That file is empty"},
	{"PK\x03\x04\x00\x00", "That file is not plain text"},
	{"- a\n- b", "Line 1: A game is made of"},
	{"a: 1\n---\nb: 2", "Line 2: A line of ---"},
	{"a: 1\nb: \x07", "Line 2: This has an invisible character (U+0007)"},
	{"hit: 1\nb: 2\nHit: 3", "Line 3: “Hit” is given twice, here and on line 1. Keep one, or use a list"},
	{"a: 1\nb: Hit: 5", "Line 2: A value with a colon"},
	{"a: 1\nb: Choose:\nc: 1", "Line 2: A value with a colon"},
	{"a: 1\nb: {name} hits", "Line 2: A value that starts with { needs"},
	{"a: 1\nb: {name}: hits", "Line 2: A value with a colon"},
	{"a: 1\nb: {{name}}", "Line 2: Text that starts with {"},
	{"a:\n  - [fire] 2d6", "Line 2: A value that starts with [ needs"},
	{"a: 1\nb: *bold* text", "Line 2: A value that starts with * needs"},
	{"a: 1\nb: **bold**", "Line 2: A value that starts with * needs"},
	{"a: 1\nb: @here", "Line 2: A value that starts with @ needs"},
	{"a: 1\nb: - 2", "Line 2: A value that starts with - needs"},
	{"a: 1\nb: !prone", "Line 2: A value that starts with ! needs"},
	{"a: 1\nb: ! prone", "Line 2: A value that starts with ! needs"},
	{"a: 1\nb: != 3", "Line 2: A value that starts with ! needs"},
	{"a: 1\nb: >5\nc: 1", "Line 2: A value that starts with > needs"},
	{"a: 1\nb: >= 5", "Line 2: A value that starts with > needs"},
	{"a: 1\nb: #ff0000\nc: 1", "Line 2: A # starts a comment"},
	{"a: 1\nb: [x #1, y]\nc: 1", "Line 2: A # starts a comment"},
	{"a: 1\nb: \"Go\" he said", "Line 2: There is more after the closing quote"},
	{"a: 1\nb: 'it's'", "Line 2: There is more after the closing quote"},
	{"a: 1\nb: \"open\nc: 1", "Line 2: A quote opens here"},
	{"a: 1\nb: \"open\nc: 1\nd: \"shut\"", "Line 2: A quote opens here"},
	{"a: 1\nb: \"\\q\"", "Line 2: Inside \"double quotes\""},
	{"a: 1\nb: [x, y\nc: 1\nd: 2", "Line 2: The [ here has no ]"},
	{"a: 1\nb: {c: max[1], d: 2}", "Line 2: Inside { }"},
	{"a: 1\nb:2\nc: 3", "Line 2: Put a space after the colon"},
	{"a:1\nb: 2", "Line 1: Put a space after the colon"},
	{"a: 1\nb: {hp:2}", "Line 2: Put a space after the colon"},
	{"a:\n  - x\n  -y\nb: 1", "Line 3: Put a space after the dash"},
	{"a: 1\nstats\n  b: 2", "Line 2: “stats” needs a colon"},
	{"My Game\n\na: 1", "Line 1: “My Game” needs a colon"},
	{"a: 1\n  b: 2", "Line 2: This is indented under"},
	{"a:\n    b: 1\n    c: 1\n  d: 2", "Line 4: This does not line up"},
	{"a:\n  - b\n  c: 2", "Line 3: This does not line up"},
	{"a:\n  b:\n    x: 1\n\tc: 2", "Line 4: What this belongs under"},
	{"a:\n\t- b: 1\n\t\tc: 2\nd: x: y", "Line 4: A value with a colon"},
	{"a: 1\n<<: 2", "Line 2: << copies"},
	{"a: 1\nb: &x [*x]", "Line 2: This is nested more"},
	{"a: &x {<<: *x}", "Line 1: This is nested more"},
	{"a: " + strings.Repeat("[", 40) + strings.Repeat("]", 40), "Line 1: This is nested more"},
	{aliasBomb(), "Line 6: The game is too large"},
}

func TestMistakes(t *testing.T) {
	large := []struct{ text, want string }{
		{strings.Repeat("#", MaxSize+1), "That file is too large"},
		{"a: " + strings.Repeat("[", MaxSize-3), "Line 1: This is nested more"},
		{"a: &x " + strings.Repeat("x", MaxSize/2) + "\nb: [" + strings.Repeat("*x, ", 9) + "]", "Line 2: The game is too large"},
	}
	for _, c := range append(large, mistakes...) {
		root, err := Read("game.yaml", []byte(c.text))
		var faults Faults
		if root != nil || !errors.As(err, &faults) || len(faults) != 1 || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%.60q: %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestFaults(t *testing.T) {
	faults := Faults{{"a", 12, "Late."}, {"a", 3, "Early."}, {"a", 12, "Late."}, {"a", 0, "Whole."}}
	if got := faults.Error(); got != "Whole.\nLine 3: Early.\nLine 12: Late." {
		t.Error(got)
	}
	if got := append(faults[:1:1], Fault{"b", 1, "Other."}).Error(); got != "a, line 12: Late.\nb, line 1: Other." {
		t.Error(got)
	}
	_, err := Read("a", []byte(strings.Repeat("a: 1\n", 14)))
	if got := err.Error(); strings.Count(got, "\n") != 10 || !strings.HasSuffix(got, "\nAnd 3 more.") {
		t.Error(got)
	}
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"sample":      sample,
		"aliases":     aliasBomb(),
		"open quotes": "a: [“" + strings.Repeat(`"\`, 50_000),
		"low quotes":  "a: [" + strings.Repeat("„‘a’", 10_000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read("game.yaml", []byte(text))
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample))
	for _, c := range mistakes[:len(mistakes)-1] {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		root, err := Read("game.yaml", data)
		var faults Faults
		if errors.As(err, &faults) && len(faults) > 0 && root == nil {
			return
		} else if err != nil || root.Kind != Map {
			t.Fatalf("%v, %v", root, err)
		}
		checkTree(t, root, 1)
	})
}

func checkTree(t *testing.T, n *Node, depth int) {
	if depth > maxDepth || n.Line < 1 {
		t.Fatalf("%+v at depth %d", n, depth)
	}
	for _, pair := range n.Pairs {
		if pair.Key.Kind != Scalar || n.Get(pair.Key.Text) != pair.Value {
			t.Fatalf("the key %+v does not find its value", pair.Key)
		}
	}
	for _, child := range n.children() {
		checkTree(t, child, depth+1)
	}
}
