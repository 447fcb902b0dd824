package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules/dice"
	"riposte/rules/internal/enginetest"
	"riposte/rules/refusal"
	"riposte/rules/sheet"
)

func TestStatsAsPeopleTypeThem(t *testing.T) {
	want := sheet.Stats{"str": {N: 3}, "dex": {N: -4}, "hp": {N: 12, Max: 30}}
	for _, typed := range []string{
		"str=3 dex=-4 hp=12/30", "STR 3, Dex: -4; HP 12 / 30", "Strength = +3\r\ndexterity −4\thp:12/30,", "str3 dex-4 hp12/30",
		"\ufeffstr\u00a03\u200b dex – 4 ｈｐ＝１２／３０",
	} {
		sheet, _, err := enginetest.InTAR.Edit(sheet.Sheet{}, typed, nil)
		if diff := cmp.Diff(want, sheet.Stats); err != nil || diff != "" {
			t.Errorf("%q: %v %s", typed, err, diff)
		}
	}
}

func TestBadSheetsAreRefusedWithTheirCause(t *testing.T) {
	var many strings.Builder
	for i := range 251 {
		fmt.Fprintf(&many, "gear Ring %d\n", i)
	}
	for c, want := range map[sheet.Character]string{
		{Stats: "strngth=4"}: "Did you mean str?", {Stats: "dex=lots"}: "whole number", {Stats: "dex=1.5"}: "whole number",
		{Stats: "dex"}: "no value", {Stats: "dex=1 DEX=2"}: "twice", {Stats: "12"}: "field's name", {Stats: "hp=31/30"}: "from 0 to 30",
		{Stats: "hp=0"}: "from 1 to", {Stats: "dex=1000001"}: "from -1,000,000 to 1,000,000", {Stats: "dex=-99999999999999999999"}: "1,000,000",
		{Entries: "weapon Axe"}: "needs damage", {Entries: "weapon Axe damage=1d8"}: "colon", {Entries: "weapon Axe: damage=big"}: "dice",
		{Entries: "weapon Unarmed: damage=1"}: "another name", {Entries: "gear Hat\ngear hat"}: "twice", {Entries: "pet Rex"}: "weapon, spell",
		{Entries: "gear Hat: hp=+3"}: "modifier", {Entries: many.String()}: "250", {Name: strings.Repeat("é", 32)}: "may have 32",
	} {
		c.Name += "X"
		if _, _, err := enginetest.InTAR.Build(c, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", c, err, want)
		}
	}
}

// FuzzSheet checks that whatever is typed into the form is refused, or makes a sheet that the form gives back unchanged.
func FuzzSheet(f *testing.F) {
	for _, g := range enginetest.AllGames {
		for _, c := range append(g.Heroes[:2:2], g.Foes[0]) {
			f.Add(c.Stats, c.Entries)
		}
	}
	f.Add("STR 3, Dex: +4; HP 12/30 sp=0", `weapon "A: \"B\"": damage = (2d6 + 1) * 2 range 4`)
	f.Fuzz(func(t *testing.T, stats, entries string) {
		for _, g := range enginetest.AllGames {
			sheet, _, err := g.Build(sheet.Character{Name: "X", Stats: stats, Entries: entries}, dice.Seeded(1))
			if refusal := (*refusal.Refusal)(nil); errors.As(err, &refusal) {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			form := g.Form(sheet)
			again, _, err := g.Build(form, nil)
			if diff := cmp.Diff(form, g.Form(again)); err != nil || diff != "" {
				t.Fatalf("%s: %+v: %v %s", g.ID, form, err, diff)
			}
		}
	})
}
