package sheetfile_test

import (
	"strings"
	"testing"

	"riposte/commands/sheetfile"
	"riposte/rules/games/fifth"
	"riposte/rules/sheet"
)

// imported reads a fifth edition file, and gives its first sheet, and in one text the answer and the sheet as it would be typed.
func imported(t *testing.T, file string, own ...sheet.Sheet) (sheet.Sheet, string) {
	t.Helper()
	sys := fifth.Rulebook().System
	sheets, notes, err := sheetfile.Read(t.Context(), sys, []byte(file), own, nil)
	must(t, err)
	return sheets[0], strings.Join(notes, "\n") + "\n" + sheets[0].Stats.Text(sys.Fields) + "\n" + sys.EntriesText(sheets[0].Entries) + "\n"
}

func says(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if unwanted, not := strings.CutPrefix(want, "!"); strings.Contains(text, unwanted) == not {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

const foundryScores = `"abilities": {"str": {"value": 16, "proficient": 1}, "dex": {"value": 12}, "con": {"value": 14, "proficient": 1},
	"int": {"value": 15}, "wis": {"value": 10, "proficient": 1}, "cha": {"value": 8}}`

const foundryKnight = `{"name": "Knight", "type": "character", "effects": [{"changes": [{"key": "system.attributes.ac.bonus", "mode": 2, "value": "5"}], "disabled": true}],
"system": {` + foundryScores + `, "attributes": {"ac": {"calc": "default"}, "hp": {"value": 20, "max": null}}, "skills": {"ath": {"value": 2, "ability": "str"}},
	"traits": {"weaponProf": {"value": ["sim", "mar"]}}, "spells": {"spell1": {"value": 1}}},
"items": [
	{"name": "Fighter", "type": "class", "system": {"identifier": "fighter", "levels": 3, "hd": {"denomination": "d10", "spent": 1},
		"advancement": [{"type": "HitPoints", "value": {"1": "max", "2": 3, "3": "avg"}}]}},
	{"name": "Spellblade", "type": "subclass", "system": {"classIdentifier": "fighter", "spellcasting": {"progression": "third", "ability": "int"}}},
	{"name": "Wood Elf", "type": "race", "system": {"movement": {"walk": 35}}},
	{"name": "Second Wind", "type": "feat", "system": {"uses": {"max": "1", "spent": 1}}},
	{"name": "Stone Skin", "type": "feat", "system": {}, "effects": [{"transfer": true, "changes": [{"key": "system.attributes.ac.bonus", "mode": 2, "value": "+1"}]}]},
	{"name": "Tall Tales", "type": "feat", "system": {}},
	{"name": "Old Mail", "type": "equipment", "system": {"equipped": true, "type": {"value": "heavy", "baseItem": "chainmail"}, "armor": {"value": 16, "magicalBonus": 1}}},
	{"name": "Plate Armor", "type": "equipment", "system": {"quantity": 1, "type": {"value": "heavy", "baseItem": "plate"}, "armor": {"value": 18}}},
	{"name": "Shield", "type": "equipment", "system": {"equipped": true, "type": {"value": "shield", "baseItem": "shield"}, "armor": {"value": 2}}},
	{"name": "Shield", "type": "spell", "system": {"level": 1}},
	{"name": "Cinder", "type": "weapon", "system": {"type": {"value": "martialM", "baseItem": "flail"}, "magicalBonus": 1,
		"damage": {"base": {"number": 1, "denomination": 8, "types": ["bludgeoning"]}},
		"activities": {"a": {"type": "attack", "damage": {"parts": [{"number": 1, "denomination": 4, "types": ["fire"]}]}}}}},
	{"name": "Hail Dart", "type": "spell", "system": {"level": 1, "activation": {"type": "action"}, "range": {"value": 60, "units": "ft"},
		"activities": {"a": {"type": "save", "save": {"ability": ["dex"], "dc": {"calculation": "spellcasting"}},
			"damage": {"onSave": "half", "parts": [{"number": 2, "denomination": 8, "types": ["cold"], "scaling": {"mode": "whole", "number": 1}}]}}}}},
	{"name": "Rope", "type": "loot", "system": {"quantity": 2}}]}`

func TestAFoundryActorHasItsFiguresDerived(t *testing.T) {
	_, text := imported(t, foundryKnight)
	says(t, text, "HP 20/25, AC 20, speed 35", "WIS 10 (+2)", "Cinder +6, 1d8+4 bludgeoning", "damage2=1d4 type2=fire", "slots1=1/2", "hit-dice=2/3",
		"race=elf", "skill Athletics: bonus=7", "spent=1", "goods Plate Armor", "goods Rope: count=2", "gear Shield", "spell Shield (spell)",
		"spell Hail Dart: level=1 upcast=1d8 damage=2d8 type=cold range=60 save=dex/12 half=1", "Tall Tales; ", "the subclass Spellblade", "!2024")
}

func TestAnOlderFoundryActorReadsTheSame(t *testing.T) {
	_, text := imported(t, `{"name": "Veteran", "type": "character", "data": {`+foundryScores+`, "details": {"race": "Hill Dwarf"},
		"attributes": {"ac": {"value": 17}, "hp": {"value": 30, "max": 31}, "movement": {"walk": 25}}},
	"items": [{"name": "Tinker", "type": "class", "data": {"levels": 5, "hitDice": "d8", "spellcasting": "artificer"}},
		{"name": "Warhammer +2", "type": "weapon", "data": {"actionType": "mwak", "weaponType": "martialM", "proficient": true, "attackBonus": 2,
			"damage": {"parts": [["1d8 + @mod + 2", "bludgeoning"]]}}}]}`)
	says(t, text, "HP 30/31, AC 17, speed 25", "Warhammer +2 +8, 1d8+5 bludgeoning", "slots1=4 slots2=2", "level=5", "the class Tinker")
}

const beyondMage = `{"name": "Mage", "baseHitPoints": 18, "bonusHitPoints": null, "overrideHitPoints": null, "removedHitPoints": 3,
"stats": [{"id": 1, "value": 8}, {"id": 2, "value": 14}, {"id": 3, "value": 13}, {"id": 4, "value": 15}, {"id": 5, "value": 12}, {"id": 6, "value": 10}],
"overrideStats": [{"id": 6, "value": 17}], "race": {"fullName": "Human", "weightSpeeds": {"normal": {"walk": 30}}},
"classes": [{"id": 2, "level": 1, "definition": {"name": "Rogue", "sources": [{"sourceId": 145}]}, "classFeatures": [{"definition": {"id": 7, "name": "Proficiencies"}}]},
	{"id": 1, "level": 3, "isStartingClass": true, "definition": {"name": "Wizard", "spellCastingAbilityId": 4, "spellPrepareType": 1},
		"classFeatures": [{"definition": {"id": 9, "name": "Far Off", "requiredLevel": 18}}]}],
"feats": [{"definition": {"id": 5, "name": "Hardy"}}],
"modifiers": {"race": [{"type": "bonus", "subType": "constitution-score", "value": 1}],
	"class": [{"type": "proficiency", "subType": "dexterity-saving-throws", "componentId": 7, "availableToMulticlass": false},
		{"type": "bonus", "subType": "armor-class", "value": 4, "componentId": 9}],
	"feat": [{"type": "bonus", "subType": "hit-points-per-level", "value": 2, "componentId": 5}]},
"inventory": [{"id": 1, "quantity": 1, "equipped": true, "isAttuned": true, "definition": {"name": "Warding Pin", "magic": true, "canAttune": true,
		"grantedModifiers": [{"type": "bonus", "subType": "armor-class", "value": 1}]}},
	{"id": 2, "quantity": 1, "equipped": true, "definition": {"name": "Thinking Cap", "magic": true, "canAttune": true,
		"grantedModifiers": [{"type": "set", "subType": "intelligence-score", "value": 19}]}},
	{"id": 3, "quantity": 1, "definition": {"name": "Dagger", "type": "Dagger", "filterType": "Weapon", "attackType": 1, "categoryId": 1,
		"damage": {"diceString": "1d4"}, "damageType": "Piercing", "properties": [{"name": "Finesse"}]}}],
"characterValues": [{"typeId": 13, "valueId": 3, "value": 9}], "spellSlots": [{"level": 2, "used": 2}],
"classSpells": [{"characterClassId": 1, "spells": [{"prepared": true, "definition": {"name": "Melf's Acid Arrow", "level": 2}},
	{"definition": {"name": "Sleep", "level": 1}}, {"definition": {"name": "Fire Bolt", "level": 0}}, {"prepared": true, "definition": {"name": "Soothing Hum", "level": 1}}]}]}`

func TestABeyondCharacterHasItsFiguresDerived(t *testing.T) {
	_, text := imported(t, beyondMage)
	says(t, text, "HP 31/34, AC 13", "DEX 14 (+2), CON 14 (+2), INT 15 (+4)", "CHA 17", `class="wizard 3, rogue 1"`, "Dagger +9, 1d4+2 piercing", "slots2=0/2",
		"spell Acid Arrow", "spell Fire Bolt", "spellbook Sleep", "Soothing Hum", "2024 rules", "goods Thinking Cap", "!Far Off")
	for _, saved := range []string{`{"id": 1, "success": true, "data": ` + beyondMage + `}`, "\ufeff" + strings.ReplaceAll(beyondMage, "\n", "\r\n")} {
		if _, again := imported(t, saved); again != text {
			t.Errorf("saved another way, it reads:\n%s", again)
		}
	}
}

func TestImportingAgainKeepsWhatHappenedInPlay(t *testing.T) {
	sys := fifth.Rulebook().System
	old, _ := imported(t, foundryKnight)
	old, err1 := sys.Give(sys.WithPoolAt(old, sheet.HP, 15), "weapon", "Longbow", "")
	old, err2 := old.Restock("Rope", -1)
	old, err3 := sys.WithTactics(old, "attack weakest with Longbow")
	must(t, err1, err2, err3)
	levelled := strings.NewReplacer(`"levels": 3`, `"levels": 4`, "Tall Tales", "Short Tales").Replace(foundryKnight)
	fresh, text := imported(t, levelled, old)
	says(t, text, "level=4", "hp=23/33", "weapon Longbow", "goods Rope: count=1", "spent=1", "trait Short Tales", "!Tall Tales")
	if fresh.Tactics != old.Tactics {
		t.Errorf("its tactics are %q", fresh.Tactics)
	}
}

func TestAFormatThatIsNotReadIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		`{"success": true, "build": {"name": "Mage", "class": "Wizard"}}`:   "Pathbuilder",
		`{"schema_version": 3, "character": {"attribs": []}}`:               "Roll20",
		`{"name": "Mage", "items": [], "system": {}, "prototypeToken": {}}`: "other than dnd5e",
		"%PDF-1.7\n\xff\xfe":         "PDF",
		`<?xml version="1.0"?><pc/>`: "XML",
		strings.Replace(beyondMage, `"value": 8`, `"value": "strong"`, 1): "str must be from 1",
		strings.Replace(foundryKnight, `"character"`, `"vehicle"`, 1):     "vehicle",
	} {
		_, _, err := readNew(fifth.Rulebook().System, []byte(file), nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: want %q in %v", file, want, err)
		}
	}
	if _, _, err := readNew(tarSystem, []byte(beyondMage), nil); err == nil || !strings.Contains(err.Error(), "this channel plays TAR") {
		t.Errorf("in another game: %v", err)
	}
}

func TestCellsAreReadAsPeopleFillThemIn(t *testing.T) {
	_, text := imported(t, `Name,DEX,HP,AC,Speed,Weapon 1,To Hit 1,Damage 1,Weapon 2,Weapon 2 To Hit,Damage 2,Weapon 3
Scout,16 (+3),22 (4d8+4),15 (hide)*,35 ft.,Torchblade,+5,1d8+3 slashing + 2d6 fire,Pole,+4,1d6+2 (1d8+2) bludgeoning,Shortbow
Average,16,22,15
* Worn only at night.`)
	says(t, text, "dex=16 hp=22 ac=15 speed=35", "weapon Torchblade: attack=5 damage=1d8+3 type=slashing damage2=2d6 type2=fire",
		"weapon Pole: attack=4 damage=1d6+2 type=bludgeoning versatile=1d8+2", "weapon Shortbow", "row 3, “Average”", "row 4")
	for _, file := range []string{"Name,Weapon,To Hit,Damage\nScout,Pole,+4,1d6", "Name,To Hit,Weapon,Damage\nScout,+4,Pole,1d6"} {
		_, text := imported(t, file)
		says(t, text, "weapon Pole: attack=4", "!to-hit")
	}
	for file, want := range map[string]string{"Name,STR\nScout,+3 (16)": "either figure", "Name,Speed\nScout,9 m": "whole number",
		"Name,Weapon,Damage\nScout,Pole,1d6 bludgening": "type of damage"} {
		if _, _, err := readNew(fifth.Rulebook().System, []byte(file), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %q in %v", file, want, err)
		}
	}
}
