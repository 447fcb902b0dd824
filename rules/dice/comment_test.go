package dice

import (
	"strings"
	"testing"
)

func TestWhatLooksLikePartOfARollIsNotCounted(t *testing.T) {
	for text, want := range map[string]string{
		"1d20 to hit +5":           "+5",
		"1d20 to hit −2":           "−2",
		"1d20 火 ＋５":                "＋５",
		"1d20 2nd attack -5":       "-5",
		"1d20+6 with my +1 sword":  "+1",
		"1d20 stealth +dex":        "+dex",
		"1d20 plus 4":              "plus 4",
		"2d6 fire x2":              "x2",
		"2d6 fire *2, cold /2":     "*2, /2",
		"1d8 slashing and 2d6":     "and 2d6",
		"1d20 hit; damage 1d8":     "1d8",
		"1d20 climb >= 15":         ">= 15",
		"7d10 t8 f1":               "t8, f1",
		"7d10 t 8":                 "t 8",
		"5d6 ie6":                  "ie6",
		"5d6 ir2":                  "ir2",
		"5d6 km3":                  "km3",
		"5d6 e":                    "e",
		"5d6 sd":                   "sd",
		"5d6 cs>4":                 "cs>4",
		"2d20 attack kh1":          "kh1",
		"4d6 drop lowest":          "drop lowest",
		"2d6 reroll 1s":            "reroll 1s",
		"2d6+3 crit":               "crit",
		"2d6 adv":                  "adv",
		"1d20 dis-arm":             "dis",
		"2d20 adv":                 "adv",
		"1d20+1d20 dis":            "dis",
		"1d20 no adv":              "adv",
		"1d20 to gain advantage":   "advantage",
		"1d20 adv to hit +5":       "+5",
		"1d20[+5] [adv] [fire]":    "[+5], [adv]",
		"1d20 hit -b 2":            "-b 2",
		"8d6 fire at B4":           "",
		"1d20 to hit":              "",
		"1d20 vs DC 15":            "",
		"1d20 round 2, goblin 3":   "",
		"1d20 d'Artagnan's e-mail": "",
		"1d20 <@123> disarm":       "",
		"1d8[+1 sword]+1":          "",
	} {
		if got := mustParse(t, text).NotCounted(); got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

func TestAdvantageAndDisadvantage(t *testing.T) {
	for text, want := range map[string]string{
		"1d20+5 adv":                   "2d20kh1+5",
		"d20 DIS":                      "2d20kl1",
		"1d20 adv +5":                  "2d20kh1+5",
		"1d20dis-1 stealth":            "2d20kl1-1",
		"1d20+1d4+5 Advantage":         "2d20kh1+1d4+5",
		"1d20+5 to hit adv":            "2d20kh1+5",
		"1d20+5 (adv)":                 "2d20kh1+5",
		"1d20 sneak with disadvantage": "2d20kl1",
		"1d20ro1 adv":                  "2d20ro1kh1",
		"1d20 adv adv":                 "2d20kh1",
		"1d20 adv dis":                 "1d20",
		"1d20 adv +2 dis":              "1d20+2",
		"1d20 advance":                 "1d20",
	} {
		if e := mustParse(t, text); e.String() != want || e.NotCounted() != "" {
			t.Errorf("%q: %s without %q, want %s", text, e, e.NotCounted(), want)
		}
	}
}

func TestParseSeveral(t *testing.T) {
	for text, want := range map[string]string{
		"1d20+5; 1d8":             "1d20+5| 1d8|",
		"d20 hit；(d8+1)*2 cut ;":  "1d20|hit (1d8+1)*2|cut",
		"1d20 duck; then run":     "1d20|duck; then run",
		"1d20[a; 2]; [b] d4":      "1d20|[a; 2] 1d4|[b]",
		"1d20; 1d0":               "In roll 2: A die needs",
		"+d20":                    "A sign before the first die",
		";":                       "There is nothing to roll",
		strings.Repeat("d6;", 11): "That is more than the limit of 10 rolls",
		strings.Repeat("d6;", 99): "The roll is longer",
	} {
		rolls, err := ParseSeveral(text)
		var got []string
		for _, e := range rolls {
			got = append(got, e.String()+"|"+e.Comment())
		}
		if strings.Join(got, " ") != want && (err == nil || !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
}

func TestParseStrict(t *testing.T) {
	for text, cause := range map[string]string{
		"1d8 slashing +2": "number among them", "1d8 or 1d10": "number among them", "1d8[+2]": "number among them", "2 to 7": "number among them",
		"1d8 crit": "“crit” would not be counted",
		"1d8/1d10": "divide by dice", "1d8+2/1d10+2": "divide by dice",
		"2-7": "Write 1d6+1.", "1 – 8": "Write 1d8.", "0-3": "Write 1d4-1.", "(2-7)+1": "looks like a range",
		"1d": "sides",
	} {
		if _, err := ParseStrict(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", text, err, cause)
		}
	}
	for _, text := range []string{"1d4-9", "1d8+2 slashing", "1d8[fire]+2", "3d6/2", "1d8+2-7", "7-2", "5"} {
		if e, err := ParseStrict(text); err != nil || e.String() != mustParse(t, text).String() {
			t.Errorf("%q: %s, %v", text, e, err)
		}
	}
}
