package sheets_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/sheet"
)

// TestNoSheetCommandChangesAFieldThatItIsNotAbout takes a random sheet through every command in a random order.
func TestNoSheetCommandChangesAFieldThatItIsNotAbout(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			t.Parallel()
			for seed := range 12 {
				rapid.Custom(func(r *rapid.T) bool { trySheetCommands(r, commandstest.MemoryTable(t, sys), sys); return true }).Example(seed)
			}
		})
	}
}

// A sheetTrial is some commands, and what they are about.
type sheetTrial struct {
	name  string
	run   func()
	field sheet.Stat // which may change in any way
	rests bool       // pools fill
	entry string     // which may come or go
}

func trySheetCommands(r *rapid.T, x *commandstest.Table, sys *rules.System) {
	// Death is left out, as it holds health at 0 too, and so is exhaustion, which can kill.
	numbers := slices.DeleteFunc(slices.Clone(sys.Fields), func(f sheet.Field) bool {
		return f.Kind > sheet.Score || f.ReadOnly || f.Name == sheet.Dead || f.Name == "exhaustion"
	})
	try := func(format string, args ...any) { x.Handle(x.Request(fmt.Sprintf(format, args...))) } // a refusal changes nothing
	x.Do(fmt.Sprintf("alice: /sheet create name:Aria template:%q", rapid.SampledFrom(sys.BuiltIns()).Draw(r, "template").Name))
	for _, f := range numbers {
		if rapid.Bool().Draw(r, "given") {
			try("alice: /sheet set character:Aria stats:%s=%s", f.Name, randomValue(r, f))
		}
	}
	f := rapid.SampledFrom(numbers).Draw(r, "field")
	lines := func(lines ...string) func() { return func() { x.Do(lines...) } }
	set := func(value string) func() {
		return func() { try("alice: /sheet set character:Aria stats:%s%s", f.Name, value) }
	}
	restore := func(line string) func() {
		return func() { x.File = x.Do(line).Last.Reply.Files[0].Data; x.Do("alice: /sheet import file:1") }
	}
	subjects := []sheetTrial{
		{name: "=", run: set("=" + randomValue(r, f)), field: f.Name},
		{name: "+=", run: set("+=1"), field: f.Name},
		{name: "-=", run: set("-=1"), field: f.Name},
		{name: "default", run: set("=default"), field: f.Name},
		{name: "form", run: func() { x.Form("alice: /sheet set character:Aria")(nil).Omits("🚫") }},
		{name: "form +=", field: f.Name, run: func() {
			x.Form("alice: /sheet set character:Aria")(msg.Options{"stats": fmt.Sprintf("%s %s+=1", sys.Form(x.Stored(sys, "Aria")).Stats, f.Name)})
		}},
		{name: "add", run: func() { try("alice: /sheet add character:Aria kind:weapon name:Zax stats:damage=1d6") }, entry: "Zax"},
		{name: "drop", run: func() { try("alice: /sheet drop character:Aria name:Zax") }, entry: "Zax"},
		{name: "show and list", run: lines("alice: /sheet show character:Aria", "alice: /sheet list")},
		{name: "rest", run: lines("alice: /sheet rest character:Aria"), rests: true},
		{name: "template", rests: true, run: lines("alice: /sheet create name:Twin template:Aria", "alice: /sheet delete character:Aria",
			"alice: /sheet create name:Aria template:Twin")},
		{name: "json", run: restore("alice: /sheet export character:Aria")},
		{name: "csv", run: restore("alice: /sheet export character:Aria format:csv")},
		{name: "delete", run: restore("alice: /sheet delete character:Aria")},
		{name: "keep", run: lines("gm: /combat open", "alice: /join character:Aria", "gm: /combat end wounds:keep")},
		{name: "heal", run: lines("gm: /combat open", "alice: /join character:Aria", "gm: /combat end wounds:heal"), rests: true},
	}
	for _, subject := range rapid.Permutation(subjects).Draw(r, "order") {
		want := x.Stored(sys, "Aria")
		subject.run()
		got := x.Stored(sys, "Aria")
		if diff := cmp.Diff(subject.others(sys, want, subject.rests), subject.others(sys, got, false)); diff != "" {
			x.T.Fatalf("%s on %s: %s", subject.name, want.Stats.Text(sys.Fields), diff)
		}
	}
}

func randomValue(r *rapid.T, f sheet.Field) string {
	n := f.Clamp(rapid.IntRange(-9, 9).Draw(r, "n"))
	if f.IsPool() {
		return fmt.Sprint(rapid.IntRange(0, n).Draw(r, "left"), "/", n)
	}
	return fmt.Sprint(n)
}

// others is a sheet less what the trial is about, with a default and its value written alike.
func (subject sheetTrial) others(sys *rules.System, character sheet.Sheet, fill bool) sheet.Sheet {
	stats := sheet.Stats{}
	for _, f := range sys.Fields {
		v, given := character.Stats[f.Name]
		if fill && f.IsPool() || given && f.Refills && subject.name == "keep" {
			v = sheet.Full(v.Max)
		}
		if given && f.Name != subject.field && (!subject.rests || !f.Lasts && f.RestoredBy != sheet.NoRest) { // the game says what a rest does to those
			stats[f.Name] = v
		}
	}
	maps.DeleteFunc(stats, func(stat sheet.Stat, v sheet.Value) bool {
		f := sys.Field(stat)
		if f.Derive != nil { // a rest lets a pool follow its default again
			return subject.rests && f.IsPool() && v == sys.Base(sheet.Sheet{Stats: character.Stats.Without(stat), Entries: character.Entries}, stat)
		}
		return !f.Optional && v == f.DefaultValue()
	})
	entries := slices.DeleteFunc(slices.Clone(character.Entries), func(e sheet.Entry) bool { return e.Name == subject.entry })
	return sheet.Sheet{Name: character.Name, Stats: stats, Entries: append([]sheet.Entry{}, entries...)}
}
