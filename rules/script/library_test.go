package script_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/script"
	"riposte/rules/sheet"
)

func spellsText(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/spells.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func spells(t testing.TB) *rulestest.Table {
	return rulestest.New(t, mustLoad(t, spellsText(t)).System)
}

func TestASheetKeepsOnlyWhatWasTyped(t *testing.T) {
	sys := mustLoad(t, spellsText(t)).System
	typed := "bless, hunters mark\nweapon Oath: from=Longsword range=2\nweapon Longsword: damage=1d6\nRegeneration: amount=3\nitem Potion (greater): count=2"
	want := "spell Bless:\nspell Hunter's Mark:\nweapon Oath: from=\"Longsword\" range=2\nweapon Longsword: damage=1d6\n" +
		"trait Regeneration: from=\"Regeneration\" amount=3\nitem Potion (greater): from=\"Potion (greater)\" count=2"
	for _, text := range []string{typed, want} {
		entries, err := sys.ParseEntries(text)
		if got := sys.EntriesText(entries); err != nil || got != want {
			t.Fatalf("got %v and\n%s", err, got)
		}
	}
	entries, _ := sys.ParseEntries(want)
	newer := mustLoad(t, strings.NewReplacer("Longsword: damage=1d8", "Longsword: damage=1d10 range=1", "  item Potion (greater): heal=4d4\n", "").Replace(spellsText(t))).System
	now := newer.NewCombatant(sheet.Sheet{Entries: entries}).Entries
	for i, want := range map[int]string{2: "damage=1d10 range=2", 3: "damage=1d6", 5: "heal=4d4 count=2"} {
		if got := newer.EntryStats(now[i]); got != want {
			t.Errorf("in a new version, %s has %q, want %q", now[i].Name, got, want)
		}
	}
}

func TestAListNamesWhatTheLibraryLacks(t *testing.T) {
	sys := mustLoad(t, spellsText(t)).System
	got, notes, err := sys.AddListed(sheet.Sheet{}, "spell", "Shield, Blless, Longsword", "")
	if text := sys.EntriesText(got.Entries); err != nil || text != "spell Shield:\nspell Blless:\nweapon Longsword:" {
		t.Errorf("got %v and %q", err, text)
	}
	if len(notes) != 1 || !strings.Contains(notes[0], "The nearest is Bless. It is kept as text.") {
		t.Errorf("the notes are %q", notes)
	}
	if _, notes, _ = sys.AddListed(sheet.Sheet{}, "weapon", "Longsword, Blless", ""); len(notes) != 1 || !strings.Contains(notes[0], "The nearest is Bless.") {
		t.Errorf("for a slip of another kind, the notes are %q", notes)
	}
}

func TestEntriesAreClassedByTheirSteps(t *testing.T) {
	sys := mustLoad(t, spellsText(t)).System
	for want, list := range map[string]string{
		"harmful": "Bane, Acid, Hold Person, Hunter's Mark, Guiding Bolt, Orb, Sleep, Trip",
		"helpful": "Bless, Might, Rage, Remove Curse",
		"healing": "Mend",
	} {
		entries, _ := sys.ParseEntries(list)
		for _, e := range entries {
			got := "neutral"
			switch {
			case e.Harmful():
				got = "harmful"
			case e.Healing():
				got = "healing"
			case e.Helpful() && rules.Helps(e):
				got = "helpful"
			}
			if got != want {
				t.Errorf("%s is %s, want %s", e.Name, got, want)
			}
		}
	}
	spells(t).Hero("Aria", "", "Orb, Rage, Mend").Foe("Orc", "").Hero("Bram", "health=0/30").Start("").
		Refuse("Aria", "cast spell:Orb", "needs a target").Refuse("Aria", "use what:Rage target:Orc", "for its user alone").
		Do("Aria", "cast spell:Mend target:Bram", 4).Want("Bram health 4")
}

func TestAChoiceHasADefaultAndIsKeptByTheEffect(t *testing.T) {
	table := spells(t).Hero("Aria", "", "Ward, Mend").Foe("Orc", "", "Orb").Start("").
		Refuse("Aria", "cast spell:Ward choice:acid", "fire").Refuse("Aria", "cast spell:Mend choice:fire", "nothing to choose")
	table.Fork().Do("Aria", "cast spell:Ward").Do("Orc", "cast spell:Orb target:Aria").Want("Aria health 30")
	table.Do("Aria", "cast spell:Ward choice:co").Do("Orc", "cast spell:Orb target:Aria").Want("Aria health 24")
}

func TestTraitsGearAndOwnKindsWork(t *testing.T) {
	table := spells(t).Hero("Aria", "", "gear Shield", "Tough, Trip, Net")
	table.GM(actions.Add{Sheet: *rules.SheetCalled(table.System.BuiltIns(), "Troll")}).GM(actions.SetStats{Target: "Troll", Stats: "health=20/40"}).Start("").
		Want("Aria armor 3").Do("Aria", "perform what:Trip target:Troll").Want("Troll is prone").Want("Troll health 23").
		Do("Troll", "attack target:Aria", 15, 5).Want("Aria health 26").
		Do("Aria", "attack target:Troll", 15).Want("Troll is restrained").Do("Troll", "wait").Want("Troll is not restrained")
}

func TestExtendsReplacesOneEntry(t *testing.T) {
	base := mustLoad(t, spellsText(t))
	book, err := script.Load(script.Source{Data: []byte("name: Ours\nextends: spells\nlibrary:\n  item Potion (greater): heal=9\n  spell Orb: none\n")},
		func(string) (*script.Rulebook, error) { return base, nil })
	if err != nil {
		t.Fatal(err)
	}
	sys := book.System
	if sys.InLibrary("", "Orb") != nil || sys.InLibrary("", "Potion (superior)").Word(sheet.Healing) != "8d4" || sys.InLibrary("", "Potion (greater)").Word(sheet.Healing) != "9" {
		t.Errorf("the library is %v", sys.LibraryNames(""))
	}
}

func TestSeveralFilesAreOneGame(t *testing.T) {
	for more, want := range map[string]string{
		"library:\n  spell Spark: damage=1d4\n":        "",
		"library:\n  spell Spark: {do: {dael: 2}}\n":   "In more/b.yaml:\nLine 2: There is no step or key “dael”", //nolint:misspell // the slip under test
		"library:\n\n  weapon Longsword: damage=1d4\n": "Line 3: “weapon Longsword” is in a.yaml already",
	} {
		book, err := script.Load(script.Source{Name: "spells", Files: fstest.MapFS{"a.yaml": {Data: []byte(spellsText(t))}, "more/b.yaml": {Data: []byte(more)}}}, nil)
		if want == "" && (err != nil || book.System.InLibrary("", "Spark") == nil) || want != "" && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("with %q, got %v", more, err)
		}
	}
}

// largeLibrary has many entries like Hold Person.
func largeLibrary(t testing.TB, entries int) script.Source {
	var text strings.Builder
	text.WriteString("library:\n")
	for i := range entries {
		fmt.Fprintf(&text, `  spell Hold %[1]d:
    stats: range=12 targets=2
    do:
      - do: concentrate
      - {each: targets, if: target is standing, apply: Hold %[1]d, while: Concentration, keep: {dc: dc}}
    effect:
      - {on: turn-end, roll: 1d20 + will, against: this.dc, success: {remove: this}}
      - {modify: {armor: -%[1]d}}
      - {of: enemy, on: damaged, heal: 1}
`, i)
	}
	return script.Source{Name: "large", Files: fstest.MapFS{"a.yaml": {Data: []byte(spellsText(t))}, "b.yaml": {Data: []byte(text.String())}}}
}

func TestAFeatureIsFoundAmongMany(t *testing.T) {
	rulestest.New(t, script.MustLoad(largeLibrary(t, 100)).System).Hero("Aria", "", "Hold 70").Foe("Orc", "health=9/30", "Longsword").Start("").
		Do("Aria", `cast spell:"Hold 70" target:Orc`).Want("Orc armor -70").
		Do("Orc", "attack target:Aria", 15, 2).Do("Aria", "hold", 20, 12).Want("Orc health 10", "Orc armor 0")
}

func BenchmarkLoadALibraryOf1500(b *testing.B) {
	source := largeLibrary(b, 1500)
	for b.Loop() {
		script.MustLoad(source)
	}
}
