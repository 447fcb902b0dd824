package dice

import (
	"errors"
	"strings"
	"testing"
)

var accepted = []struct{ text, canonical, comment string }{
	{"2 d 6 + 1", "2d6+1", ""},
	{"1D20 +5 to hit", "1d20+5", "to hit"},
	{"+1d4", "1d4", ""},
	{"- d4", "-1d4", ""},
	{"1d20 + -2", "1d20+-2", ""},
	{"D% + 4 D F", "1d%+4df", ""},
	{"\ufeff1d20\u00a0−\u202f1 – 2 × 3 ÷ 4 ✖️ 5\n", "1d20-1-2*3/4*5", ""},
	{"（１ｄ６＋２）", "(1d6+2)", ""},
	{"4d6 KH 3", "4d6kh3", ""},
	{"4d6k3", "4d6kh3", ""},
	{"2d20 kh + 5", "2d20kh1+5", ""},
	{"3d20 phpl median", "3d20dh1dl1", "median"},
	{"4dFkh", "4dfkh1", ""},
	{"4d6d1", "4d6dl1", ""},
	{"4d6 d1 + 2 strength", "4d6dl1+2", "strength"},
	{"5d6d2r1", "5d6dl2r1", ""},
	{"2d6! flaming oil", "2d6!", "flaming oil"},
	{"2d6+1 ! flaming oil", "2d6+1", "! flaming oil"},
	{"1d6 ! > = 5", "1d6!>=5", ""},
	{"1d6 rr ≤ 2", "1d6r<=2", ""},
	{"1d6 min 2 max5", "1d6mi2ma5", ""},
	{"1d1ro1", "1d1ro1", ""},
	{"1d6r<3!>3", "1d6r<3!>3", ""},
	{"1d8[fire] + 2", "1d8+2", "[fire]"},
	{"1d8 [Fire +1] + 1d6[cold] ouch", "1d8+1d6", "[Fire +1] [cold] ouch"},
	{"1d20 damage", "1d20", "damage"},
	{"5 damage", "5", "damage"},
	{"5 dflt", "5", "dflt"},
	{"1d6 rolled", "1d6", "rolled"},
	{"1d20 kill", "1d20", "kill"},
	{"2d6 fire", "2d6", "fire"},
	{"1d20 Khan's plea", "1d20", "Khan's plea"},
	{"1d20 please", "1d20", "please"},
	{"1d20 Max", "1d20", "Max"},
	{"1d8 max damage", "1d8", "max damage"},
	{"1d20 e-mail", "1d20", "e-mail"},
	{"1d20 d'Artagnan", "1d20", "d'Artagnan"},
	{"1d20+5 d'Artagnan", "1d20+5", "d'Artagnan"},
	{"1d20+5 D&D", "1d20+5", "D&D"},
	{"1d20 2nd attack", "1d20", "2nd attack"},
	{"1d6 min 2 max 5", "1d6mi2ma5", ""},
	{"1d20 round 2", "1d20", "round 2"},
	{"1d20 vs DC 15", "1d20", "vs DC 15"},
	{"1d20+6 with my +1 sword", "1d20+6", "with my +1 sword"},
	{"1d20 (to hit)", "1d20", "(to hit)"},
	{"1d20 <@123> @everyone **now**", "1d20", "<@123> @everyone **now**"},
	{"1d20 🔥", "1d20", "🔥"},
	{"1d20 攻撃", "1d20", "攻撃"},
	{"1000d1000000", "1000d1000000", ""},
}

func TestParse(t *testing.T) {
	for _, c := range accepted {
		if e, err := Parse(c.text); err != nil || e.String() != c.canonical || e.Comment() != c.comment {
			t.Errorf("%q: %q with comment %q, %v", c.text, e, e.Comment(), err)
		}
	}
}

var refused = map[string][]string{
	"nothing to roll":         {"", " \u200b", "[fire]"},
	"Expected a number":       {"1d20+", "1d20 + str", "fireball", "*2", "()", "--2", "2**3", "1d20 - attack", "\xff"},
	"before another number":   {"1d20 5", "1d20 2d6", "1d20 d6", "1d20 D%", "1d2 0", "1d20, 1d6", "2(1d6)", "4d6 d4", "1d6!5", "1d8[a]2", "1d20 dF"},
	"not dice notation":       {"1d6x", "1d20damage", "1d20 >= 15", "1d20 ^2", "1d20 =", "1d6 ½", "1d6]", "2d6f"},
	"Use * to multiply":       {"1d6x2", "1d6 X 2"},
	"whole numbers":           {"1d6*1.5", "1,000", "1d6 .5"},
	"die's sides":             {"d", "2d", "2 d", "2dx", "1d-6", "1d(6)"},
	"at least 1 side":         {"1d0", "d00"},
	"A number must follow":    {"1d6r", "1d6e", "2d6k", "1d6mi", "1d6!>", "1d6 r<", "1d20kill", "1d6r=1"},
	"A modifier must":         {"2d20+5 kh", "(2d20)kh1", "4d6+1 r1", "4d6 k>3", "1d6 mi<2"},
	"modifier or a comment":   {"1d20 max 3 targets", "1d20 MIN 5 to pass"},
	"comment in some dice":    {"2d6 ! flaming oil", "2d6 !", "2d6 !fire", "4d6kh3 ! strength", "1d6 ! + 2"},
	"drop every die":          {"1d20d6", "2d6d2", "1d20 d1"},
	"several rolls":           {"1d20; 1d6", "1d20;d6"},
	"One ! is enough":         {"1d6!!"},
	"never end":               {"1d1!", "1d1r1", "1d6r<7", "1d6!>0", "1d6r<=3!>3", "1d2r1r2", "1d2e1!", "1dFr<2", "1d1000000r>=1"},
	"closing parenthesis":     {"(1d6", "(1d6 fire)"},
	"never opened":            {"1d6)", "1d6 )"},
	"closing bracket":         {"1d6[fire", "1d6 [fire"},
	"would not be added":      {"1d8 fire + 2", "1d8 fire +1d6 cold"},
	"divides by zero":         {"1/0", "1d6/0", "1d6/(2-2)", "1d6/(1/0)"},
	"limit of 1,000 dice":     {"1001d6", "600d6+401d6"},
	"limit of 1,000,000":      {"1000001", "1d1000001", "99999999999999999999d6", "2d6kh9999999"},
	"limit of ±1,000,000":     {"1000000+1", "-1000*1001"},
	"limit of 20 levels":      {nested(21)},
	"limit of 200 characters": {"1d6 " + strings.Repeat("é", 197), strings.Repeat("1+", 5000)},
}

func nested(depth int) string {
	return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth)
}

func TestRefusalsNameTheCause(t *testing.T) {
	for cause, texts := range refused {
		for _, text := range texts {
			if e, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q: %q, %v; want %q", text, e, err, cause)
			}
		}
	}
}

func TestRefusalsPointAtThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"1d20+":           "Expected a number, or dice such as 2d6 (at the end: 1d20+▸).",
		"2 × 1d0":         "A die needs at least 1 side (at character 7: 2 × 1d▸0).",
		"1d8 火\u00a0+ 2":  "(at character 7: 1d8 火 ▸+ 2).",
		nested(30) + " x": "(at character 21: ((((((((((((((((((((▸((((((((((1)))))))))…).",
	} {
		if _, err := Parse(text); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range accepted {
		f.Add(c.text)
	}
	for _, texts := range refused {
		for _, text := range texts {
			f.Add(text)
		}
	}
	// These are within the limits as typed, but not when spelled out.
	f.Add(strings.Repeat("d6+", 66) + "d6")
	f.Add(strings.Repeat("d6k2dlr≤1+", 19) + "dFkh")
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text)
		if err != nil {
			if !strings.HasSuffix(err.Error(), ".") || strings.Contains(err.Error(), "\n") {
				t.Fatalf("%q is not a sentence", err)
			}
			return
		}
		again := mustParse(t, e.String())
		if again.String() != e.String() || again.Comment() != "" {
			t.Fatalf("%q came back as %q with comment %q", e, again, again.Comment())
		}
		result, err := e.Roll(Seeded(1))
		if other, otherErr := again.Roll(Seeded(1)); other != result || !errors.Is(otherErr, err) {
			t.Fatalf("%q gave %v, but %q gave %v", text, result, e, other)
		}
		if max(result.Total, -result.Total) > maxNumber || strings.Trim(result.Working, "0123456789dF%khlerom!ia<=>(),~ +−×÷→") != "" {
			t.Fatalf("%q gave %v", text, result)
		}
	})
}

func TestRollsAtTheLimitsAreAccepted(t *testing.T) {
	for _, text := range []string{nested(20), "1d6 " + strings.Repeat("é", 196), "600d6+400d6", "-1000000", strings.Repeat("d6+", 66) + "d6"} {
		mustParse(t, mustParse(t, text).String())
	}
}
