package fifth_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/view"
)

func TestAClassOrARaceNeedsNoQuotes(t *testing.T) {
	for stats, want := range map[string]string{
		"class=fighter 2, wizard 3 con=14":         "level=5 hp=38",
		"con 14, class fighter2,wizard3, dex 14":   "level=5 hp=38 ac=12",
		"race=hill dwarf class=cleric level 3":     "level=3 hp=21 speed=25",
		"class=monk; subclass=open hand; level=3":  "level=3",
		"immune=fire, cold str3 casting=int wis 7": "str=3 wis=7",
	} {
		sys, built := character(t, stats)
		wantFigures(t, sys, built, want)
	}
}

func TestAWeaponMayBeNamedAsAPriceListHasIt(t *testing.T) {
	sys, built := character(t, "")
	for name, want := range map[string]string{"Crossbow, light": "Light Crossbow", "Dagger, Crossbow, hand, Club": "Dagger;Hand Crossbow;Club",
		"Shortsword, Shortsword": "Shortsword;Shortsword 2", "Dagger +1, Dagger +1": "Dagger +1;Dagger 2 +1"} {
		got, notes, err := sys.AddListed(built, "weapon", name, "")
		var all []string
		for _, e := range got.Entries {
			all = append(all, e.Name)
			if e.From == "" || strings.HasSuffix(e.Name, "+1") != (e.Int("plus") == 1) {
				t.Errorf("%s is %s", e.Name, sys.EntryStats(e))
			}
		}
		if strings.Join(all, ";") != want || len(notes) > 0 || err != nil {
			t.Errorf("%s gives %v, %v, %v", name, all, notes, err)
		}
	}
}

func TestAWeaponsDamageMayBeWrittenAsOnACharacterSheet(t *testing.T) {
	sys, _ := character(t, "")
	for stats, want := range map[string]string{
		"1d6+3 P": "damage=1d6+3 type=piercing", "d8": "damage=1d8", "attack=5 damage=2d6 + 1 s, reach=10": "attack=5 damage=2d6+1 type=slashing reach=10",
		"1d4 B + 1d6 fire": "damage=1d4 type=bludgeoning damage2=1d6 type2=fire", "1d6 poison": "damage=1d6 type=poison",
	} {
		e, err := sys.ParseEntry("weapon", "Pick", stats)
		if got := sys.EntryStats(e); err != nil || got != want {
			t.Errorf("%s gives %s, %v", stats, got, err)
		}
	}
}

func TestStatsThatWereMeantForALibraryEntryAreToldOfFrom(t *testing.T) {
	sys, built := character(t, "")
	for stats, want := range map[string]bool{"type=cold": true, "uses=1": true, "damage=8d6": false, "from=Fireball type=cold": false} {
		_, notes, err := sys.AddListed(built, "spell", "Fireball", stats)
		if err != nil {
			notes = []string{err.Error()}
		}
		if strings.Contains(strings.Join(notes, " "), `from="Fireball"`) != want {
			t.Errorf("%s gives %v", stats, notes)
		}
	}
}

func TestAGiftIsToldWithItsOwnersFigures(t *testing.T) {
	sys, was := character(t, "class=fighter level=5 str=18")
	now, err := sys.Give(was, "weapon", "Maul +1", "")
	if told := strings.Join(sys.Differences(was, now), ", "); err != nil || !strings.Contains(told, "attack=8 damage=2d6+5") {
		t.Errorf("got %s, %v", told, err)
	}
}

func TestTheGMsEffectIsReadAsABoonIs(t *testing.T) {
	duel(t, "", "weapon Pin: damage=1").GM(actions.AddEffect{Target: "Ilsa", Name: "Might", Stats: "damage=+2"}).
		Do("Ilsa", "attack target:Ogre", 19).Want("Ogre hp 47")
}

func TestAnEffectThatIsNearlyAConditionIsToldApart(t *testing.T) {
	for name, want := range map[string]string{"Exhausted": "says called exhaustion", "stun": "says called stunned", "stunned": "omits called", "Poison Cloud": "omits called"} {
		duel(t, "").GM(actions.AddEffect{Target: "Ogre", Name: name}).Want(want)
	}
}

func TestTheExportHasTheDyingAsUnconscious(t *testing.T) {
	for who, want := range map[string]bool{"Ilsa": true, "Ogre": false} {
		table := duel(t, "").GM(hurt(who, map[bool]string{true: "20", false: "50"}[want]))
		if file, err := view.Export(table.Fight); err != nil || strings.Contains(string(file), `"unconscious"`) != want {
			t.Errorf("with %s down: %s, %v", who, file, err)
		}
	}
}

func TestNamesThatTheLibraryNearlyHas(t *testing.T) {
	sys, built := character(t, "")
	for _, c := range []struct{ kind, name, note, unplayed string }{
		{"spell", "Odo's Acid Arrow, Hunter's Mark", "", ""},
		{"spell", "Zap, Zorch", "“Zorch”", "Zap;Zorch"},
		{"item", "Healing Potion", "The nearest is Potion of Healing.", "Healing Potion"},
		{"gear", "Chainmale", "The nearest is Chain Mail.", "Chainmale"},
	} {
		got, notes, err := sys.AddListed(built, c.kind, c.name, "")
		var unplayed []string
		for _, o := range sys.Omissions(got.Entries) {
			unplayed = append(unplayed, o.Name)
		}
		if err != nil || !strings.Contains(strings.Join(notes, " "), c.note) || strings.Join(unplayed, ";") != c.unplayed {
			t.Errorf("%s gives %v, %v, %v", c.name, notes, unplayed, err)
		}
	}
}
