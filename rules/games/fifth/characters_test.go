package fifth_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/games/fifth"
	"riposte/rules/sheet"
	"riposte/rules/view"
)

func character(t *testing.T, stats string, entries ...string) (*rules.System, sheet.Sheet) {
	t.Helper()
	sys := fifth.Rulebook().System
	built, _, err := sys.Build(sheet.Character{Name: "Ada", Stats: stats, Entries: strings.Join(entries, "\n")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return sys, built
}

// wantFigures checks stats such as "hp=12/20 ac=15", as the character would enter a fight.
func wantFigures(t *testing.T, sys *rules.System, built sheet.Sheet, want string) {
	t.Helper()
	c := sys.NewCombatant(built)
	for claim := range strings.FieldsSeq(want) {
		stat, figure, _ := strings.Cut(claim, "=")
		if got := sys.Value(c.Stats, c, sheet.Stat(stat)).String(); got != figure {
			t.Errorf("%s has %s=%s, want %s", built.Stats.Text(sys.Fields), stat, got, figure)
		}
	}
}

func TestAClassAndALevelMakeTheSheet(t *testing.T) {
	for _, c := range []struct{ stats, entries, want string }{
		{"class=barbarian level=5 str=16 dex=14 con=16", "", "hp=55 ac=15 speed=40 attacks=2 proficiency=3 str-save=6 dex-save=2 hit-dice=5 slots1=0"},
		{"class=wizard", "", "level=1 hp=6 slots1=2 spell-dc=10"},
		{`class="fighter 2, wizard 3" con=14 int=16`, "", "level=5 hp=38 con-save=5 int-save=3 slots1=4 slots2=2 slots3=0 spell-attack=6 attacks=1"},
		{`class="wizard 3/fighter 2" con=14`, "", "hp=36 con-save=2 wis-save=3"},
		{"class=paladin level=1", "", "slots1=0"},
		{"class=paladin level=5 cha=14 wis=18", "", "slots1=4 slots2=2 spell-dc=13"},
		{`class="paladin 5, sorcerer 1"`, "", "slots1=4 slots2=2"},
		{`class="paladin 5, ranger 5"`, "", "slots3=2 attacks=2"},
		{`class="warlock 3, bard 3"`, "", "slots1=4 slots2=4"},
		{"class=warlock level=17", "", "slots1=0 slots5=4 proficiency=6"},
		{"class=druid level=20", "", "slots5=3 slots7=2 slots9=1"},
		{"class=fighter level=20", "", "attacks=4 hp=124"},
		{"class=rogue level=15", "", "sneak=8d6 wis-save=5"},
		{"class=monk level=6 dex=16 wis=14 race=halfling", "", "ac=15 speed=40"},
		{"class=monk level=6 dex=16 wis=14", "gear Shield", "ac=15 speed=30"},
		{`class=sorcerer subclass="Draconic Bloodline" race="hill dwarf" level=3 dex=12`, "", "hp=20 ac=14 speed=25"},
		{"class=barbarian level=5 hp=70 ac=11 speed=5 attacks=3", "gear Plate", "hp=70 ac=11 speed=5 attacks=3"},
		{"class=fighter str=13 dex=18", "gear Plate +1, Shield +2", "ac=23 speed=20"},
		{"class=fighter dex=18 race=dwarf", "gear Plate", "ac=18 speed=25"},
		{"class=fighter dex=18", "gear Plate, Half Plate", "ac=17 speed=30"},
		{"class=fighter dex=18", "gear Studded Leather", "ac=16"},
		{"", "", "hp=10 ac=10 speed=30 proficiency=2 hit-dice=0"},
	} {
		sys, built := character(t, c.stats, c.entries)
		wantFigures(t, sys, built, c.want)
	}
}

func TestLevellingUpKeepsWounds(t *testing.T) {
	sys, built := character(t, `class="fighter 2, wizard 2" con=14`)
	built = sys.WithPoolAt(sys.WithPoolAt(built, "hp", 10), "slots1", 1)
	built, notes, err := sys.Edit(built, "level+=1", nil)
	if err != nil || len(notes) != 1 || built.Stats["class"].Word != "fighter 2, wizard 3" {
		t.Fatalf("got %v, %q and %v", built.Stats, notes, err)
	}
	wantFigures(t, sys, built, "hp=16/38 slots1=2/4 slots2=2 hit-dice=5")
	built, _, _ = sys.Edit(built, `class="fighter 3, wizard 3"`, nil)
	wantFigures(t, sys, built, "level=6 hp=24/46")
}

func TestAClassThatMakesNoSenseIsRefused(t *testing.T) {
	for stats, want := range map[string]string{
		"class=wizzard": "wizard", `class="fighter, wizard"`: "its levels", `class="fighter 15, wizard 6"`: "the most is 20",
		`class="fighter 2, wizard 3" level=7`: "come to 5", "class=wizard subclass=champion": "needs class=fighter",
		`race="elf, dwarf"`: "both", `race="elf 3"`: "no levels", `class="bard 0"`: "at least 1", `class="bard 1, bard 2"`: "both",
	} {
		_, _, err := fifth.Rulebook().System.Build(sheet.Character{Name: "Ada", Stats: stats}, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", stats, err, want)
		}
	}
}

func TestAWeaponsFiguresFollowTheSheet(t *testing.T) {
	const fighter = "class=fighter level=5 str=16 dex=8"
	for _, c := range []struct{ stats, entry, want string }{
		{fighter, "Greatsword", "attack=6 damage=2d6+3 "},
		{fighter, "Longbow", "attack=2 damage=1d8-1 "},
		{fighter, "+2 Longsword", "attack=8 damage=1d8+5 "},
		{fighter, "Longsword +1", "magic=1"},
		{fighter, "weapon Oath: from=Longsword attack=9", "attack=9 damage=1d8+3 "},
		{fighter, "weapon Glaive: attack=1 damage=1d4", "reach=10"},
		{"class=wizard dex=14", "Rapier", "attack=2 damage=1d8+2 "},
		{"class=wizard dex=14 proficient=martial", "Rapier", "attack=4 "},
		{"class=wizard", "Light Crossbow", "attack=2 damage=1d8 "},
		{"class=monk level=11 dex=18", "Club", "attack=8 damage=1d8+4 "},
		{"str=14", "Maul", "attack=4 "},
	} {
		sys, built := character(t, c.stats, c.entry)
		if got := sys.EntryStats(sys.NewCombatant(built).Entries[0]); !strings.Contains(got, c.want) {
			t.Errorf("%s with %s has %q, want %q", c.stats, c.entry, got, c.want)
		}
	}
}

func TestEveryClassHasAReadyHeroOfEveryLevel(t *testing.T) {
	sys := fifth.Rulebook().System
	if len(sys.Templates) != 12 {
		t.Errorf("there are %d templates", len(sys.Templates))
	}
	for _, template := range sys.Templates {
		for level := 1; level <= 20; level++ {
			hero, found, err := sys.FromTemplate(fmt.Sprint(strings.ToLower(template.Name), " ", level))
			if !found || err != nil || hero.Stats["level"].N != level {
				t.Fatalf("%s %d: %v", template.Name, level, err)
			}
			for _, e := range sys.NewCombatant(hero).Entries {
				if e.Unplayed && e.From != "" {
					t.Errorf("%s: the figures of %s cannot be worked out", hero.Name, e.Name)
				}
			}
			again, _, err := sys.Rebuild(hero, sys.Form(hero), nil)
			if err != nil || sys.EntriesText(again.Entries) != sys.EntriesText(hero.Entries) {
				t.Errorf("%s is changed by its form: %v", hero.Name, err)
			}
		}
	}
	if _, found, err := sys.FromTemplate("Wizard 21"); !found || err == nil {
		t.Error("level 21 was not refused")
	}
}

func TestAWholeSpellbookFitsTheCardAndTheForm(t *testing.T) {
	var book []string
	for i := range 200 {
		book = append(book, fmt.Sprint("spellbook Hex ", i))
	}
	sys, built := character(t, "class=wizard level=20", book...)
	built, _, err := sys.AddListed(built, "spell", "Hex 7", "damage=1d6")
	if _, whole := view.SheetCard(sys, built).Page(); err != nil || whole != "" || len(built.Entries) != 200 || len(sys.Form(built).Entries) > 4000 {
		t.Errorf("got %v, %d entries, and %d characters in the form", err, len(built.Entries), len(sys.Form(built).Entries))
	}
}
