package sheet_test

import (
	"strings"
	"testing"

	"riposte/rules/sheet"
)

var (
	fields = sheet.WithCommonFields([]sheet.Field{
		{Name: "dc", Derive: func(read sheet.Reader) sheet.Value { return sheet.Value{N: 10 + read("dex").N} }},
		{Name: "dex", Default: 2},
		{Name: sheet.HP, Kind: sheet.Pool, Min: 1, Default: 20, Vital: true},
		{Name: "luck", Kind: sheet.Score, Min: 1, Max: 4, Default: 3},
		{Name: "shell", Kind: sheet.Pool, Derive: func(read sheet.Reader) sheet.Value { return sheet.Full(max(10*read("dex").N, 0)) }},
		{Name: "fist", Kind: sheet.Dice, Optional: true},
		{Name: "rank", ReadOnly: true},
	})
	weapon = sheet.EntrySpec{Kind: sheet.Weapon, Fields: []sheet.Field{sheet.DamageField, sheet.RangeField}}
	schema = sheet.NewSchema("Test", fields, []sheet.EntrySpec{weapon, {Kind: sheet.Gear, Mods: true}}, nil)
)

func build(t testing.TB, stats, entries string) sheet.Sheet {
	t.Helper()
	s, _, err := schema.Build(sheet.Character{Name: "X", Stats: stats, Entries: entries}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPlusAndMinusMoveANumber(t *testing.T) {
	for _, c := range []struct{ from, typed, want string }{
		{"hp=9/20", "hp+=5", "hp=14/25"}, {"hp=9/20", "HP += 5", "hp=14/25"}, {"hp=9/20", "hp +=5", "hp=14/25"}, {"hp=9/20", "hp + = 5", "hp=14/25"},
		{"hp=9/20", "hp−=5", "hp=4/15"}, {"hp=9/20", "hp –= 5", "hp=4/15"}, {"hp=9/20", "hp‐=5", "hp=4/15"}, {"hp=9/20", "hp+=-5", "hp=4/15"},
		{"hp=3/20", "hp-=5", "hp=0/15"}, {"luck=1/3", "luck+=1", "luck=2/4"}, {"dex=1", "dex-=3, hp+=1", "dex=-2 hp=21"},
		{"", "dex+=1", "dex=3"}, {"", "sp+=4", "sp=4"}, {"", "shell-=5", "shell=15"}, {"", "dc+=1 dex+=3", "dc=16 dex=5"},
		{"hp=9", "hp=30 hp+=5", "hp=35"}, {"dex=9", "dex+=1 dex=default", "dex=3"}, {"", "fist=1d4 + 1 dex -= 1", "dex=1 fist=1d4+1"},
	} {
		got, _, err := schema.Edit(build(t, c.from, ""), c.typed, nil)
		if text := got.Stats.Text(fields); err != nil || text != c.want {
			t.Errorf("%q on %q gives %q, %v; want %q", c.typed, c.from, text, err, c.want)
		}
	}
}

func TestPlusMovesWhatASheetShowsByJustThatMuch(t *testing.T) {
	got, notes, err := schema.Edit(build(t, "", "gear Boots: dex+=1 dc-=3"), "dc+=1 dex+=0 shell+=1", nil)
	if dc, shell := schema.Value(got.Stats, got, "dc").N, got.Stats["shell"].Max; err != nil || dc != 11 || shell != 31 {
		t.Errorf("dc %d, shell %d, %v", dc, shell, err)
	}
	if len(notes) != 2 || !strings.Contains(notes[0], "dc=default") {
		t.Errorf("notes: %q", notes)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for c, want := range map[sheet.Character]string{
		{Stats: "hp=+5"}: "hp+=5", {Stats: "hp + 5"}: "hp+=5", {Stats: "hp=−5"}: "hp-=5", {Stats: "hp=+5/30"}: "hp+=5", {Stats: "hp=5/+30"}: "+=",
		{Stats: "luck=+1"}: "luck+=1", {Stats: "luck+=2"}: "make it 5", {Stats: "hp-=20"}: "make it 0", {Stats: "dex+=1000000"}: "1,000,000",
		{Stats: "hp+="}: "hp+=VALUE", {Stats: "hp+=1d8"}: "whole number", {Stats: "hp+=1 hp-=2"}: "twice",
		{Stats: "fist+=1"}: "not a number", {Stats: "rank+=1"}: "cannot be set", {Entries: "weapon Bow: damage=1 range+=2"}: "range=VALUE",
		{Stats: "fist=2-7"}: "2-7", {Entries: "weapon Bow: damage=1d8/1d10"}: "1d8/1d10",
	} {
		c.Name = "X"
		if _, _, err := schema.Build(c, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", c, err, want)
		}
	}
}

func TestAFormStartsFromItsSheet(t *testing.T) {
	got, _, err := schema.Rebuild(build(t, "hp=9/30 dex=7", ""), sheet.Character{Name: "X", Stats: "hp+=5"}, nil)
	if text := got.Stats.Text(fields); err != nil || text != "hp=14/35" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestStoredDiceStayLegalUntilTheyAreChanged(t *testing.T) {
	old := sheet.Sheet{Name: "X", Stats: sheet.Stats{"fist": {Word: "2-7"}},
		Entries: []sheet.Entry{{Kind: sheet.Weapon, Name: "Bow", Stats: sheet.Stats{sheet.Damage: {Word: "1d8/1d10"}}}}}
	form := schema.Form(old)
	form.Stats, form.Entries = form.Stats+" dex+=1", form.Entries+" range=4"
	got, _, err := schema.Rebuild(old, form, nil)
	if err != nil || got.Stats["fist"].Word != "2-7" || schema.EntryStats(got.Entries[0]) != "damage=1d8/1d10 range=4" {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, _, err := schema.Edit(old, "fist=2-8", nil); err == nil {
		t.Error("a new range was accepted")
	}
}

func TestRestFillsPoolsAndTouchesNothingElse(t *testing.T) {
	for from, want := range map[string]string{"dex=-2 hp=0/9 luck=1/2": "dex=-2 hp=9 luck=2", "shell=3/20": "", "shell=3/25": "shell=25"} {
		if got := schema.Rested(build(t, from, "")).Stats.Text(fields); got != want {
			t.Errorf("%q rests to %q, want %q", from, got, want)
		}
	}
}

func TestAPlainValueIsReadWithoutAllocating(t *testing.T) {
	s := build(t, "hp=9", "gear Boots: dex=+1")
	if n := testing.AllocsPerRun(10, func() { schema.Value(s.Stats, &s, "dex"); schema.Value(s.Stats, &s, sheet.HP) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkValue(b *testing.B) {
	s := build(b, "hp=9 dex=3 luck=2", "weapon Bow: damage=1d8\ngear Boots: dex=+1")
	for _, stat := range []sheet.Stat{"dex", "dc"} {
		b.Run(string(stat), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				schema.Value(s.Stats, &s, stat)
			}
		})
	}
}
