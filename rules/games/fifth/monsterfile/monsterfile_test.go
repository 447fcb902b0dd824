package monsterfile_test

import (
	"strconv"
	"strings"
	"testing"

	"riposte/rules/games/fifth"
	"riposte/rules/games/fifth/monsterfile"
)

var system = fifth.Rulebook().System

// One monster of Riposte's own, in each format.
const (
	claw   = `"Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage."`
	breath = `"The stalker exhales mud in a 15-foot cone. Each creature in that area must make a DC 12 Dexterity saving throw, ` +
		`taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one."`
	scores = `"strength": 17, "dexterity": 8, "constitution": 14, "intelligence": 3, "wisdom": 10, "charisma": 5`
	guards = `"cold; bludgeoning, piercing, and slashing from nonmagical attacks"`

	fiveTools = `{"name": "Mire Stalker", "source": "Fen", "size": ["L"], "type": "plant", "ac": [{"ac": 13, "from": ["natural armor"]}], "hp": {"average": 52},
		"speed": {"walk": 20, "swim": {"number": 40}}, "str": 17, "dex": 8, "con": 14, "int": 3, "wis": 10, "cha": 5, "save": {"con": "+4"}, "skill": {"stealth": "+1"},
		"resist": ["cold", {"resist": ["bludgeoning", "piercing", "slashing"], "note": "from nonmagical attacks"}], "conditionImmune": ["prone"],
		"senses": ["{@sense darkvision|PHB} 60 ft."], "cr": {"cr": "2"}, "trait": [{"name": "Peat Memory", "entries": [{"type": "list", "items": ["It {@i recalls}."]}]}],
		"action": [{"name": "Claw", "entries": ["{@atk mw} {@hit 5} to hit, reach 10 ft., one target. {@h}7 ({@damage 1d8 + 3}) slashing damage."]},
		{"name": "Mud Breath {@recharge 5}", "entries": ["{@actSave dex} {@dc 12}, each creature in a 15-foot {@variantrule Cone [Area]|X|Cone}. {@actSaveFail} 14 ({@damage 4d6}) Acid damage. {@actSaveSuccess} Half damage."]}]}`
	open5eV1 = `{"slug": "mire", "name": "Mire Stalker", "size": "Large", "type": "Plant", "armor_class": 13, "armor_desc": null, "hit_points": 52, "hit_dice": "7d10+14",
		"speed": {"walk": 20, "swim": 40}, ` + scores + `, "constitution_save": 4, "wisdom_save": null, "skills": {"stealth": 1}, "damage_resistances": ` + guards + `,
		"condition_immunities": "prone", "senses": "darkvision 60 ft.", "challenge_rating": "2", "reactions": "", "special_abilities": [{"name": "Peat Memory", "desc": "It _recalls_."}],
		"actions": [{"name": "Claw", "desc": ` + claw + `}, {"name": "Mud Breath (Recharge 5-6)", "desc": ` + breath + `}]}`
	open5eV2 = `{"key": "mire", "name": "Mire Stalker", "size": {"name": "Large"}, "type": {"name": "Plant"}, "armor_class": 13, "hit_points": 52, "challenge_rating": 2.0,
		"speed": {"walk": 20.0, "swim": 40, "unit": "feet"}, "ability_scores": {` + scores + `}, "saving_throws": {"constitution": 4}, "skill_bonuses": {"stealth": 1},
		"resistances_and_immunities": {"damage_resistances_display": ` + guards + `, "condition_immunities": [{"name": "Prone"}]}, "darkvision_range": 60, "truesight_range": null,
		"traits": [{"name": "Peat Memory", "desc": "It recalls."}], "actions": [
		{"name": "Mud Breath", "action_type": "ACTION", "order_in_statblock": 1, "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}, "desc": ` + breath + `},
		{"name": "Claw", "action_type": "ACTION", "order_in_statblock": 0, "legendary_action_cost": 1, "desc": ` + claw + `}]}`
	initiative = `{"Name": "Mire Stalker", "Type": "Large plant, unaligned", "HP": {"Value": 52}, "AC": {"Value": 13, "Notes": "(natural armor)"}, "Speed": ["20 ft.", "swim 40 ft."],
		"Abilities": {"Str": 17, "Dex": 8, "Con": 14, "Int": 3, "Wis": 10, "Cha": 5}, "Saves": [{"Name": "Con", "Modifier": 4}], "Skills": [{"Name": "Stealth", "Modifier": 1}],
		"DamageResistances": ["cold", "bludgeoning", "piercing", "and slashing from nonmagical attacks"], "ConditionImmunities": ["prone"], "Senses": ["darkvision 60 ft."],
		"Challenge": "2", "Traits": [{"Name": "Peat Memory", "Content": "It recalls."}],
		"Actions": [{"Name": "Claw", "Content": ` + claw + `}, {"Name": "Mud Breath", "Usage": "Recharge 5-6", "Content": ` + breath + `}]}`
)

func read(t *testing.T, file string) (typed, notes string) {
	t.Helper()
	sheets, said, err := monsterfile.Read(t.Context(), system, []byte(file))
	if err != nil || len(sheets) != 1 {
		t.Fatalf("got %d sheets, and %v, of %s", len(sheets), err, file)
	}
	form := system.Form(sheets[0])
	return form.Stats + "\n" + form.Entries, strings.Join(said, "\n")
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %s in:\n%s", part, text)
		}
	}
}

func TestEveryFormatAndWrapperGivesTheSameSheet(t *testing.T) {
	want, notes := read(t, fiveTools)
	holds(t, want, strings.Fields("hp=52 ac=13 str=17 speed=20 swim=40 con-save=4 resistant=cold,nonmagical immune=prone darkvision=60 cr=2 size=large "+
		"attack=5 damage=1d8+3 reach=10 cone=15 save=dex/12 recharge=5 half=1 Stealth: recalls")...)
	holds(t, notes, "kept as text: Peat Memory.")
	for _, file := range []string{
		`{"_meta": {}, "monster": [` + fiveTools + `]}`, open5eV1, `{"count": 1, "results": [` + open5eV1 + `]}`, open5eV2, `[` + open5eV2 + `]`, initiative,
		`{"ImprovedInitiative.Creatures": "[\"a\"]", "ImprovedInitiative.Creatures.a": ` + strconv.Quote(initiative) + `}`, `{"Creatures.a": ` + initiative + `}`,
		`{"Name": "Fen", "Combatants": [{"StatBlock": ` + initiative + `}, {"StatBlock": ` + initiative + `}]}`,
	} {
		if got, _ := read(t, file); got != want {
			t.Errorf("%s\ngives\n%s\nwant\n%s", file, got, want)
		}
	}
}

func TestFiveToolsSpellsAndInitiative(t *testing.T) {
	got, _ := read(t, strings.Replace(fiveTools, `"source"`, `"initiative": {"proficiency": 2}, "spellcasting": [{"name": "Spellcasting",
		"headerEntries": ["Its spellcasting ability is Wisdom (spell save {@dc 12})."], "daily": {"2e": ["{@spell sleep}"]},
		"spells": {"0": {"spells": ["{@spell fire bolt}"]}, "1": {"slots": 3, "spells": ["{@spell cure wounds|PHB}"]}}}], "source"`, 1))
	holds(t, got, "initiative=3", "spell-dc=12", "slots1=3", "spell Fire Bolt, Cure Wounds", "spell Sleep", "uses=2", "innate=1")
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	const copied = `{"name": "Elder Stalker", "_copy": {"name": "Bog Stalker"}}`
	_, notes := read(t, `{"next": "page 2", "monster": [`+fiveTools+`, `+copied+`, {"name": "Sketch"}]}`)
	holds(t, notes, "“Elder Stalker”, “Sketch”", "one page")
	if _, _, err := monsterfile.Read(t.Context(), system, []byte(copied)); err == nil || !strings.Contains(err.Error(), "Elder Stalker") {
		t.Errorf("got %v", err)
	}
}

func TestACopyTakesTheRestFromItsOriginal(t *testing.T) {
	const elder = `{"name": "Elder", "source": "Fen", "hp": {"average": 90}, "_copy": {"name": "Mire Stalker", "source": "Fen", "_mod": {
		"*": {"mode": "replaceTxt", "replace": "SLASH(ing)|claw", "with": "pierc$1", "flags": "i"}, "trait": "remove",
		"action": [{"mode": "removeArr", "names": "Mud Breath {@recharge 5}"},
			{"mode": "appendArr", "items": {"name": "Root", "entries": ["{@atk mw} {@hit 7} to hit, reach 5 ft., one target. {@h}5 ({@damage 2d4}) fire damage."]}}]}}}`
	const eldest = `{"name": "Eldest", "ac": [19], "_copy": {"name": "Elder", "_mod": {"_": {"mode": "addSpells"}}}}`
	sheets, notes, err := monsterfile.Read(t.Context(), system, []byte(`{"monster": [`+eldest+`, `+elder+`, `+fiveTools+`]}`))
	if err != nil || len(sheets) != 3 {
		t.Fatalf("got %d sheets, and %v", len(sheets), err)
	}
	got := sheets[0]
	claw, _ := got.Entry("Claw")
	_, breathes := got.Entry("Mud Breath")
	root, _ := got.Entry("Root")
	if got.Stats["hp"].N != 90 || got.Stats["ac"].N != 19 || got.Stats["str"].N != 17 || breathes || claw.Word("type") != "piercing" || root.Int("attack") != 7 {
		t.Errorf("got %+v", got)
	}
	if n := strings.Count(strings.Join(notes, "\n"), "could not be made"); n != 1 {
		t.Errorf("%d are said to lack changes in %q", n, notes)
	}
}

func TestACopyMayBearItsOriginalsName(t *testing.T) {
	for _, sources := range [][2]string{{"", ""}, {"", "Fen"}, {"Home", ""}, {"Home", "Fen"}, {"Fen", "Fen"}} {
		twin := `{"name": "Mire Stalker", "source": "` + sources[0] + `", "hp": {"average": 90}, "_copy": {"name": "Mire Stalker", "source": "` + sources[1] + `"}}`
		original := strings.Replace(fiveTools, "{", `{"source": "Fen", `, 1)
		sheets, notes, err := monsterfile.Read(t.Context(), system, []byte(`{"monster": [`+twin+`, `+original+`]}`))
		if err != nil || sheets[0].Stats["hp"].N != 90 || sheets[0].Stats["str"].N != 17 {
			t.Errorf("with the sources %q: got %v and %q", sources, err, notes)
		}
	}
}

func TestACopyThatWouldGrowWithoutEndIsCutShort(t *testing.T) {
	for name, change := range map[string]string{
		"rewording": `{"mode": "replaceTxt", "replace": "", "with": "` + strings.Repeat("x", 99) + `"}`,
		"appending": `{"mode": "appendArr", "items": {"name": "Glare", "entries": ["It glares."]}}`,
	} {
		elder := `{"name": "Elder", "_copy": {"name": "Mire Stalker", "_mod": {"trait": [` + strings.Repeat(change+",", 500) + change + `]}}}`
		_, notes, err := monsterfile.Read(t.Context(), system, []byte(`{"monster": [`+elder+`, `+fiveTools+`]}`))
		if told := strings.Join(notes, "\n"); err != nil || !strings.Contains(told, "could not be made") {
			t.Errorf("%s gives %v, and %.300s", name, err, told)
		}
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	for _, other := range []string{`[]`, `{"characters": [{"name": "Ilsa", "hp": 9}]}`, `Name,HP`, `[{"name": "Grub", "hit_points": 9, "strength": 9, "senses": {}}]`} {
		if sheets, _, err := monsterfile.Read(t.Context(), system, []byte(other)); sheets != nil || err != nil {
			t.Errorf("%s gives %v, and %v", other, sheets, err)
		}
	}
}
