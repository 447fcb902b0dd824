package commands_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"riposte/commands"
	"riposte/rules"
)

// TestNoSheetCommandChangesAFieldThatItIsNotAbout takes a random sheet through every command in a random order.
func TestNoSheetCommandChangesAFieldThatItIsNotAbout(t *testing.T) {
	skipIfShort(t)
	for _, sys := range systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			t.Parallel()
			for seed := range 12 {
				rapid.Custom(func(r *rapid.T) bool { trySheetCommands(r, memoryTable(t, sys), sys); return true }).Example(seed)
			}
		})
	}
}

// A sheetTrial is some commands, and what they are about.
type sheetTrial struct {
	name  string
	run   func()
	field rules.Stat // which may change in any way
	rests bool       // pools fill
	entry string     // which may come or go
}

func trySheetCommands(r *rapid.T, x *table, sys *rules.System) {
	numbers := slices.DeleteFunc(slices.Clone(sys.Fields), func(f rules.Field) bool { return f.Kind > rules.Score || f.ReadOnly })
	try := func(format string, args ...any) { x.handle(x.request(fmt.Sprintf(format, args...))) } // a refusal changes nothing
	x.do(fmt.Sprintf("alice: /sheet create name:Aria template:%q", rapid.SampledFrom(sys.BuiltIns()).Draw(r, "template").Name))
	for _, f := range numbers {
		if rapid.Bool().Draw(r, "given") {
			try("alice: /sheet set character:Aria stats:%s=%s", f.Name, randomValue(r, f))
		}
	}
	f := rapid.SampledFrom(numbers).Draw(r, "field")
	lines := func(lines ...string) func() { return func() { x.do(lines...) } }
	set := func(value string) func() {
		return func() { try("alice: /sheet set character:Aria stats:%s%s", f.Name, value) }
	}
	restore := func(line string) func() {
		return func() { x.file = x.do(line).last.Reply.Files[0].Data; x.do("alice: /sheet import file:1") }
	}
	trials := []sheetTrial{
		{name: "=", run: set("=" + randomValue(r, f)), field: f.Name},
		{name: "+=", run: set("+=1"), field: f.Name},
		{name: "-=", run: set("-=1"), field: f.Name},
		{name: "default", run: set("=default"), field: f.Name},
		{name: "form", run: func() { x.form("alice: /sheet set character:Aria")(nil).omits("🚫") }},
		{name: "form +=", field: f.Name, run: func() {
			x.form("alice: /sheet set character:Aria")(commands.Options{"stats": fmt.Sprintf("%s %s+=1", sys.Form(x.stored(sys, "Aria")).Stats, f.Name)})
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
	for _, trial := range rapid.Permutation(trials).Draw(r, "order") {
		want := x.stored(sys, "Aria")
		trial.run()
		got := x.stored(sys, "Aria")
		if diff := cmp.Diff(trial.others(sys, want, trial.rests), trial.others(sys, got, false)); diff != "" {
			x.t.Fatalf("%s on %s: %s", trial.name, want.Stats.Text(sys.Fields), diff)
		}
	}
}

func randomValue(r *rapid.T, f rules.Field) string {
	n := f.Clamp(rapid.IntRange(-9, 9).Draw(r, "n"))
	if f.IsPool() {
		return fmt.Sprint(rapid.IntRange(0, n).Draw(r, "left"), "/", n)
	}
	return fmt.Sprint(n)
}

// others is a sheet less what the trial is about, with a default and its value written alike.
func (trial sheetTrial) others(sys *rules.System, sheet rules.Sheet, fill bool) rules.Sheet {
	stats := rules.Stats{}
	for _, f := range sys.Fields {
		v, given := sheet.Stats[f.Name]
		if fill && f.IsPool() {
			v = rules.Full(v.Max)
		}
		if given && f.Name != trial.field {
			stats[f.Name] = v
		}
	}
	maps.DeleteFunc(stats, func(stat rules.Stat, v rules.Value) bool {
		f := sys.Field(stat)
		if f.Derive != nil { // a rest lets a pool follow its default again
			return trial.rests && f.IsPool() && v == sys.Base(rules.Sheet{Stats: sheet.Stats.Without(stat), Entries: sheet.Entries}, stat)
		}
		return !f.Optional && v == f.DefaultValue()
	})
	entries := slices.DeleteFunc(slices.Clone(sheet.Entries), func(e rules.Entry) bool { return e.Name == trial.entry })
	return rules.Sheet{Name: sheet.Name, Stats: stats, Entries: append([]rules.Entry{}, entries...)}
}
