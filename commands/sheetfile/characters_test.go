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

func TestAnImportedSpellGoesByTheClassThatItIsOf(t *testing.T) {
	made, text := imported(t, `{"name": "Adept", "type": "character", "system": {`+foundryScores+`, "attributes": {"hp": {"value": 20}}}, "items": [
		{"name": "Cleric", "type": "class", "system": {"identifier": "cleric", "levels": 3, "spellcasting": {"progression": "full", "ability": "wis"}}},
		{"name": "Wizard", "type": "class", "system": {"identifier": "wizard", "levels": 1, "spellcasting": {"progression": "full", "ability": "int"}}},
		{"name": "Hold Person", "type": "spell", "system": {"level": 2, "sourceClass": "cleric", "prepared": 1}},
		{"name": "Acid Splash", "type": "spell", "system": {"level": 0}}, {"name": "Sacred Flame", "type": "spell", "system": {"level": 0}}]}`)
	sys := fifth.Rulebook().System
	for name, want := range map[string]string{"Hold Person": "/10", "Acid Splash": "/12", "Sacred Flame": "/10"} {
		if spell, _ := (sheet.Sheet{Entries: sys.Outfit(made)}).Entry(name); !strings.HasSuffix(spell.Word(sheet.Save), want) {
			t.Errorf("%s has the save %q, and should end in %s:\n%s", name, spell.Word(sheet.Save), want, text)
		}
	}
}

func TestAnOlderFoundryActorReadsTheSame(t *testing.T) {
	_, text := imported(t, `{"name": "Veteran", "type": "character", "data": {`+foundryScores+`, "details": {"race": "Hill Dwarf"},
		"attributes": {"ac": {"value": 17}, "hp": {"value": 30, "max": 31}, "movement": {"walk": 25}}},
	"items": [{"name": "Tinker", "type": "class", "data": {"levels": 5, "hitDice": "d8", "spellcasting": "artificer"}},
		{"name": "Warhammer +2", "type": "weapon", "data": {"actionType": "mwak", "weaponType": "martialM", "proficient": true, "attackBonus": 2,
			"damage": {"parts": [["1d8 + @mod + 2", "bludgeoning"]]}}}]}`)
	says(t, text, "HP 30/31, AC 17, speed 25", "Warhammer +2 +8, 1d8+5 bludgeoning", "slots1=4 slots2=2", "level=5", "the class Tinker")
}

func TestAFoundryActorHasTheACOfItsFormula(t *testing.T) {
	const effect = `{"changes": [{"key": "system.attributes.ac.bonus", "mode": 2, "value": "5"}], "disabled": true}`
	for change, want := range map[[2]string]string{
		{`"calc": "default"`, `"calc": "custom", "formula": "@attributes.ac.armor + @abilities.int.mod"`}: "AC 22",
		{`"calc": "default"`, `"calc": "unarmoredBarb"`}:                                                  "AC 16",
		{`"calc": "default"`, `"calc": "flat", "flat": 12`}:                                               "AC 12",
		{`"disabled": true`, `"origin": "Actor.a"`}:                                                       "AC 25",
		{`"disabled": true`, `"origin": "Actor.b.Item.aura"`}:                                             "AC 20",
		{`"disabled": true`, `"statuses": ["coverHalf"]`}:                                                 "AC 20",
		{effect, `{"changes": [{"key": "system.attributes.ac.min", "mode": 5, "value": "20 + @prof"}]}`}:  "AC 22",
	} {
		_, text := imported(t, strings.Replace(foundryKnight, change[0], change[1], 1))
		says(t, text, want)
	}
}

func TestAFoundryEffectChangesAFigureByItsMode(t *testing.T) {
	for change, want := range map[string]string{
		`"system.abilities.dex.value", "mode": 5, "value": "@abilities.dex.value > 18 ? 20 : 14"`: "DEX 12",
		`"system.abilities.dex.value", "mode": 5, "value": "@abilities.dex.value + 2"`:            "DEX 14",
		`"system.abilities.dex.value", "mode": 3, "value": "19"`:                                  "DEX 12",
		`"system.abilities.dex.value", "mode": 1, "value": "2"`:                                   "DEX 24",
		`"system.attributes.movement.walk", "mode": 4, "value": "40"`:                             "speed 40",
		`"system.attributes.movement.walk", "mode": 4, "value": "30"`:                             "speed 35",
		`"system.bonuses.spell.attack", "mode": 0, "value": "+2"`:                                 "attack +6",
		`"system.bonuses.spell.dc", "mode": 2, "value": "1"`:                                      "range=60 save=dex/13",
		`"system.bonuses.weapon.attack", "mode": 2, "value": "1"`:                                 "Cinder +7",
		`"system.bonuses.abilities.check", "mode": 2, "value": "1"`:                               "skill Athletics: bonus=8",
	} {
		_, text := imported(t, strings.Replace(foundryKnight, `"effects": [`, `"effects": [{"changes": [{"key": `+change+`}]},`, 1))
		says(t, text, want)
	}
}

func TestAFoundryItemIsTheLibrarysOnlyWhereItIsTheSameThing(t *testing.T) {
	_, text := imported(t, strings.Replace(foundryKnight, `"items": [`, `"items": [
	{"name": "Lucky", "type": "feat", "system": {"type": {"value": "feat"}}}, {"name": "Maneuvers: Parry", "type": "feat", "system": {}},
	{"name": "Dash", "type": "feat", "system": {}},
	{"name": "Mithral Splint", "type": "equipment", "system": {"equipped": true, "rarity": "rare", "type": {"value": "heavy", "baseItem": "splint"}, "armor": {"value": 17}}},
	{"name": "Flame Tongue Greatsword", "type": "weapon", "system": {"rarity": "rare", "type": {"value": "martialM", "baseItem": "greatsword"},
		"damage": {"base": {"custom": {"enabled": true, "formula": "2d6min3"}, "types": ["slashing"]}}, "activities": {"a": {"type": "attack"}}}},
	{"name": "Sacred Flame", "type": "spell", "system": {"level": 0, "ability": "cha"}},
	{"name": "Bellow", "type": "feat", "system": {"activities": {"a": {"type": "save", "activation": {"type": "action"}, "save": {"ability": ["con"], "dc": {"calculation": "str"}},
		"target": {"template": {"type": "radius", "size": 10}}, "damage": {"parts": [{"custom": {"enabled": true, "formula": "2@scale.tribe.roar.die"}, "types": ["thunder"]}]}}}}},
	{"name": "Tribe", "type": "background", "system": {"advancement": [{"title": "Roar", "configuration": {"scale": {"1": {"faces": 4}, "3": {"faces": 6}, "5": {"faces": 8}}}}]}},`, 1))
	says(t, text, "trait Lucky feat", "trait Battle Master's Parry", "!Dash", "armor-strength=+0", "goods Plate Armor", `from="Flame Tongue" attack=5 damage=2d6+3`,
		`from="Sacred Flame" casting=cha`, "ability Bellow: damage=2d6 type=thunder range=10 targets=100 save=con/13")
}

func TestAFoundryNPCIsReadAsAStatBlockWithTheFiguresThatItRolls(t *testing.T) {
	const bite = `"type": {"value": "natural"}, "damage": {"base": {"number": 2, "denomination": 6, "types": ["piercing"]}}`
	_, text := imported(t, `{"name": "Fen Hound", "type": "npc", "system": {`+foundryScores+`, "details": {"cr": 5}, "resources": {"legact": {"max": 2}},
		"attributes": {"ac": {"calc": "natural", "flat": 14}, "hp": {"value": 30, "max": 30}}},
	"items": [
		{"name": "Pack Tactics", "type": "feat", "system": {}},
		{"name": "Multiattack", "type": "feat", "system": {"description": {"value": "<p>The [[lookup @name lowercase]] makes two [[/item .b]] attacks.</p>"}}},
		{"_id": "b", "name": "Bite", "type": "weapon", "system": {`+bite+`, "description": {"value":
			"<p>[[/attack extended]]. [[/damage extended]].</p><p>The target must succeed on a [[/save]] saving throw or be knocked &amp;Reference[prone].</p>"},
			"activities": {"a": {"type": "attack"}, "s": {"type": "save", "save": {"ability": ["str"], "dc": {"calculation": "con"}}}}}},
		{"name": "Gore", "type": "weapon", "system": {`+bite+`, "activities": {"a": {"type": "attack"}},
			"description": {"value": "<p><em>Melee Weapon Attack:</em> +4 to hit, reach 10 ft., one target. Hit: 5 (1d6 + 2) piercing damage.</p>"}}},
		{"name": "Spit", "type": "feat", "system": {"uses": {"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]}, "range": {"value": 30, "units": "ft"},
			"activities": {"s": {"type": "save", "activation": {"type": "action"}, "save": {"ability": ["dex"], "dc": {"formula": "12"}},
				"damage": {"parts": [{"number": 3, "denomination": 6, "types": ["acid"]}]}}}}},
		{"name": "Snap", "type": "feat", "system": {"description": {"value": "It makes one Bite attack."}, "activation": {"type": "legendary", "cost": 2}}}]}`)
	says(t, text, "HP 30, AC 14", `multiattack="2 Bite"`, "traits=pack-tactics", "weapon Bite: attack=6 damage=2d6+3 type=piercing reach=5 save=str/13 effect=prone",
		"weapon Gore: attack=6 damage=2d6+3 type=piercing reach=10", "Gore, whose text has other figures", "ability Spit: damage=3d6 type=acid recharge=5 range=30 save=dex/12\n",
		"with=Bite legendary=2", "!Not played")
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
	for _, saved := range []string{`{"id": 1, "success": true, "data": ` + beyondMage + `}`, "```json\n" + beyondMage + "\n```\n", "\ufeff" + strings.ReplaceAll(beyondMage, "\n", "\r\n")} {
		if _, again := imported(t, saved); again != text {
			t.Errorf("saved another way, it reads:\n%s", again)
		}
	}
}

func TestABeyondCastersSpellsGoEachByItsOwnClass(t *testing.T) {
	const hex = `"level": 1, "activation": {"activationType": 1}, "requiresSavingThrow": true, "saveDcAbilityId": 2, "range": {"rangeValue": 30},
		"modifiers": [{"type": "damage", "subType": "fire", "die": {"diceString": "2d6"}}]`
	made, text := imported(t, `{"name": "Adept", "baseHitPoints": 20, "race": {"fullName": "Human"}, "modifiers": {}, "inventory": [],
	"stats": [{"id": 1, "value": 10}, {"id": 2, "value": 10}, {"id": 3, "value": 10}, {"id": 4, "value": 18}, {"id": 5, "value": 12}, {"id": 6, "value": 14}],
	"classes": [{"id": 1, "level": 3, "isStartingClass": true, "definition": {"name": "Cleric", "spellCastingAbilityId": 5}},
		{"id": 2, "level": 1, "definition": {"name": "Wizard", "spellCastingAbilityId": 4}}],
	"classSpells": [{"characterClassId": 1, "spells": [{"definition": {"name": "Hold Person", "level": 2}}, {"definition": {"name": "Holy Cinder", `+hex+`}}]},
		{"characterClassId": 2, "spells": [{"definition": {"name": "Burning Hands", "level": 1}}, {"definition": {"name": "Arcane Cinder", `+hex+`}}]}],
	"spells": {"feat": [{"spellCastingAbilityId": 6, "definition": {"name": "Acid Splash", "level": 0}}]}}`)
	sys := fifth.Rulebook().System
	for name, want := range map[string]string{"Hold Person": "wis/11", "Holy Cinder": "dex/11", "Burning Hands": "dex/14", "Arcane Cinder": "dex/14", "Acid Splash": "dex/12"} {
		if spell, _ := (sheet.Sheet{Entries: sys.Outfit(made)}).Entry(name); spell.Word(sheet.Save) != want {
			t.Errorf("%s has the save %q, want %s:\n%s", name, spell.Word(sheet.Save), want, text)
		}
	}
}

func TestABeyondCharacterFollowsItsModifiersAndCustomizations(t *testing.T) {
	const feat, custom = `"feat": [`, `"characterValues": [`
	for change, want := range map[[2]string]string{
		{feat, `{"type": "set", "subType": "unarmored-armor-class", "statId": 6}, {"type": "set", "subType": "unarmored-armor-class", "value": 1},`}: "AC 16",
		{feat, `{"type": "set", "subType": "minimum-base-armor", "value": 17},`}:                                                                     "AC 18",
		{feat, `{"type": "bonus", "subType": "initiative", "bonusTypes": [1]},`}:                                                                     "initiative +4",
		{feat, `{"type": "set", "subType": "strength-score", "value": 19, "restriction": "if not already higher"},`}:                                 "STR 19",
		{feat, `{"type": "sense", "subType": "darkvision", "value": 120},`}:                                                                          "darkvision=120",
		{custom, `{"typeId": 4, "value": 15}, {"typeId": 3, "value": 2},`}:                                                                           "AC 18",
		{feat, `{"type": "bonus", "subType": "speed-walking", "value": 5, "componentId": 77, "componentTypeId": 12168134},`}:                         "speed 30",
		{feat, `{"type": "bonus", "subType": "ability-checks", "value": 1},`}:                                                                        "skill Stealth: bonus=3",
		{custom, `{"typeId": 1, "value": 9},`}:                                                                                                       "AC 9",
		{custom, `{"typeId": 41, "valueId": "4", "value": 1},`}:                                                                                      "INT 15 (+2)",
		{custom, `{"typeId": 26, "valueId": "17", "value": 3}, {"typeId": 27, "valueId": "17", "value": 1},`}:                                        "skill Intimidation: bonus=1",
		{custom, `{"typeId": 56, "valueId": "3", "value": true},`}:                                                                                   "1d4+3 piercing",
		{custom, `{"typeId": 15, "valueId": "3", "value": 20},`}:                                                                                     "check: its customized save DCs",
		{`"removedHitPoints": 3,`, `"customDefenseAdjustments": [{"type": 2, "adjustmentId": 25}, {"type": 1, "adjustmentId": 5}],`}:                 "immune=fire,frightened",
		{`"removedHitPoints": 3,`, `"background": {"definition": {"grantedFeats": [{"name": "Ability Scores"}]}},`}:                                  "CON 13",
	} {
		_, text := imported(t, strings.Replace(beyondMage, change[0], change[0]+change[1], 1))
		says(t, text, want)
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
	says(t, text, "level=4", "hp=23/33", "is at HP 23/33", "weapon Longbow", "goods Rope: count=1", "spent=1", "trait Short Tales", "!Tall Tales")
	if fresh.Tactics != old.Tactics {
		t.Errorf("its tactics are %q", fresh.Tactics)
	}
}

func TestAFirstImportOverATypedSheetKeepsItsThingsAndWearsTheFilesArmor(t *testing.T) {
	sys := fifth.Rulebook().System
	entries, err := sys.ParseEntries("gear Leather Armor\nweapon Longbow\nability Horn: damage=1d6 uses=2 rest=long spent=1")
	must(t, err)
	fresh, text := imported(t, foundryKnight, sheet.Sheet{Name: "Knight", Entries: entries})
	says(t, text, "weapon Longbow", "ability Horn")
	if leather, _ := (sheet.Sheet{Entries: sys.Outfit(fresh)}).Entry("Leather Armor"); !leather.Off {
		t.Errorf("the old armor is on, or is lost:\n%s", text)
	}
}

func TestAFormatThatIsNotReadIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		`{"success": true, "build": {"name": "Mage", "class": "Wizard"}}`:   "Pathbuilder",
		`{"success": false, "message": "", "data": {"serverMessage": ""}}`:  "Make the character public",
		`{"schema_version": 3, "character": {"attribs": []}}`:               "Roll20",
		`{"name": "Mage", "items": [], "system": {}, "prototypeToken": {}}`: "other than dnd5e",
		`{"type": "character", "items": [], "system": {"attributes": {}}}`:  "other than dnd5e",
		`{"name": "Mage", "hp": {"value": 3}}`:                              "not a group of fields",
		"%PDF-1.7\n\xff\xfe":                                                "PDF",
		`<?xml version="1.0"?><pc/>`:                                        "XML",
		strings.Replace(beyondMage, `"value": 8`, `"value": "strong"`, 1):   "str must be from 1",
		strings.Replace(beyondMage, `18`, `"n/a"`, 1):                       "baseHitPoints is not a number",
		strings.Replace(foundryKnight, `"character"`, `"vehicle"`, 1):       "vehicle",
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
	for cell, want := range map[string]string{
		"7 (1d8 + 3) piercing damage plus 1d6 fire damage": "damage=1d8+3 type=piercing damage2=1d6 type2=fire",
		"1d8+3 (slashing)":                   "damage=1d8+3 type=slashing",
		"1d8+3/1d10+3 slashing":              "damage=1d8+3 type=slashing versatile=1d10+3",
		"1d8+3 slashing (1d10+3 two-handed)": "damage=1d8+3 type=slashing versatile=1d10+3",
	} {
		_, text := imported(t, "Name,Weapon,To Hit,Damage\nScout,Pole,+4 to hit,"+cell)
		says(t, text, "weapon Pole: attack=4 "+want)
	}
	for _, header := range []string{"Weapon 1,To Hit,Damage,Weapon 2,To Hit,Damage", "Attack 1,To Hit 1,Damage 1,Attack 2,Attack Bonus 2,Damage 2",
		"Attack 1,Attack 1 Bonus,Attack 1 Damage,Attack 2,Attack 2 Bonus,Attack 2 Damage"} {
		_, text := imported(t, "Name,"+header+"\nScout,Pole,+4,1d6,Hook,+2,1d4")
		says(t, text, "weapon Pole: attack=4 damage=1d6", "weapon Hook: attack=2 damage=1d4")
	}
	_, text = imported(t, "Name,Race,Class,Level\nScout,Sand Elf,Tinker,3")
	says(t, text, "race=elf", "level=3", "counts as “Elf”", "no class “Tinker”")
	for _, class := range []string{"Cleric (War)", "War Cleric"} {
		_, text = imported(t, "Name,Race,Class\nScout,Elf (Sand),"+class)
		says(t, text, "class=cleric race=elf", "counts as “Cleric”")
	}
	for file, want := range map[string]string{"Name,STR\nScout,+3 (16)": "either figure", "Name,Speed\nScout,9 m": "whole number",
		"Name,Weapon,Damage\nScout,Pole,1d6 bludgening": "type of damage"} {
		if _, _, err := readNew(fifth.Rulebook().System, []byte(file), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %q in %v", file, want, err)
		}
	}
}

func TestAWeaponWithARemarkInItsNameKeepsItsRange(t *testing.T) {
	scout, _ := imported(t, "Name,Weapon,To Hit,Damage\nScout,Longbow (150/600),+4,1d8+1")
	sys := fifth.Rulebook().System
	says(t, sys.EntryStats(sys.Refit(scout)[0]), "attack=4", "range=150/600")
}

func TestACellOfSeveralSpeeds(t *testing.T) {
	for cell, want := range map[string][]string{
		"30 ft., fly 30 ft.":                       {"fly=30"},
		"25 ft., fly 60 ft. (hover), swim 20 feet": {"speed=25", "fly=60", "swim=20"},
		"Walking: 35; 40 ft. flying":               {"speed=35", "fly=40"},
		"20/50 swim":                               {"speed=20", "swim=50"},
		"40 ft., climb 30 ft.":                     {"speed=40", "no such speed as “climb 30 ft.”"},
		"40 ft. (cannot swim)":                     {"speed=40", "!swim="},
	} {
		_, text := imported(t, "Name,Speed\nScout,\""+cell+`"`)
		says(t, text, want...)
	}
	for _, cell := range []string{"30 ft., fly fast", "30 ft., fly 9 m", "30, 40, fly 50"} {
		if _, _, err := readNew(fifth.Rulebook().System, []byte("Name,Speed\nScout,\""+cell+`"`), nil); err == nil {
			t.Errorf("%q was read", cell)
		}
	}
}
