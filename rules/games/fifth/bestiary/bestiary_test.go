package bestiary_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/rules/games/fifth"
	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/sheet"
)

var system = fifth.Rulebook().System

// record is a monster of Riposte's own, in the database's shape.
func record(more string) string {
	return `{"name": "Mire Stalker", "hit_points": 45, "hit_dice": "7d10", "strength": 17, "dexterity": 12, "constitution": 13,
		"intelligence": 3, "wisdom": 10, "charisma": 5` + more + `}`
}

func read(t *testing.T, file string) (sheet.Character, string) {
	t.Helper()
	sheets, notes, err := bestiary.Read(t.Context(), system, []byte(file))
	if err != nil || len(sheets) != 1 {
		t.Fatalf("got %d sheets, and %v", len(sheets), err)
	}
	form := system.Form(sheets[0])
	if _, _, err := system.Build(form, nil); err != nil {
		t.Errorf("its form does not read back: %v", err)
	}
	return form, strings.Join(notes, "\n")
}

// holds checks a text for each of some fields, or against those that start with !.
func holds(t *testing.T, text, fields string) {
	t.Helper()
	for field := range strings.FieldsSeq(fields) {
		if part, negated := strings.CutPrefix(field, "!"); negated && strings.Contains(text, part) || !negated && !strings.Contains(" "+text+" ", " "+part+" ") {
			t.Errorf("want %s in: %s", field, text)
		}
	}
}

func TestAStatBlockBecomesASheet(t *testing.T) {
	form, _ := read(t, "["+record(`, "proficiency_bonus": 3, "speed": {"walk": "20 ft.", "swim": "40 ft.", "hover": true},
		"armor_class": [{"type": "natural", "value": 13}, {"type": "armor", "value": 15}, {"type": "spell", "value": 18}],
		"proficiencies": [{"value": 4, "proficiency": {"index": "saving-throw-con", "name": "Saving Throw: CON"}}],
		"damage_resistances": ["cold", "bludgeoning, piercing, and slashing from nonmagical weapons", "damage from spells"],
		"damage_immunities": ["poison", "slashing from nonmagical weapons"], "damage_vulnerabilities": ["fire"],
		"condition_immunities": [{"index": "prone"}, {"index": "exhaustion"}], "special_abilities": [{"name": "Pack Tactics"}]`)+"]")
	holds(t, form.Stats, "hp=45 ac=15 str=17 cha=5 speed=20 swim=40 proficiency=3 con-save=4 resistant=cold,nonmagical vulnerable=fire traits=pack-tactics")
	holds(t, form.Stats, "immune=poison,nonmagical-slashing,prone,exhaustion")
	form, _ = read(t, record(`, "armor_class": 12, "speed": {"fly": "30 ft."}`))
	holds(t, form.Stats, "ac=12 speed=0 fly=30")
}

func TestAnActionIsReadFromItsDescription(t *testing.T) {
	const (
		melee = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) slashing damage"
		half  = " saving throw, taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one."
	)
	for desc, want := range map[string]string{
		melee + ".":                          "weapon attack=5 damage=1d8+3 type=slashing reach=5 !note",
		melee + " plus 3 (1d6) cold damage.": "damage=1d8+3 damage2=1d6 type2=cold !note",
		melee + ", or 8 (1d10 + 3) slashing damage with both fists, plus 2 (1d4) fire or cold damage.":                                                        "damage=1d8+3 damage2=1d4 type2=fire !damage3",
		"Melee Weapon Attack: +0 to hit, reach 0 ft., one creature. Hit: 1 piercing damage.":                                                                  "damage=1 !reach !note",
		"Melee Weapon Attack: -1 to hit, reach 10 ft., one creature. Hit: 1 (1d4 − 1) poison damage.":                                                         "attack=-1 damage=1d4-1 reach=10",
		"Ranged Spell Attack: +6 to hit, range 90 ft., one target. Hit: 9 (2d8) force damage.":                                                                "range=90 magic=1 !reach",
		"Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 15/45 ft., one target. Hit: 5 (1d6 + 2) cold damage.":                                 "reach=5 range=15/45",
		"Ranged Weapon Attack: +4 to hit, range 15/45 ft., one target. Hit: It is restrained by webbing, until a DC 9 Strength check.":                        "effect=restrained escape=9 !damage",
		melee + ", and the target must make a DC 12 Constitution" + half:                                                                                      "save=con/12 save-damage=4d6 save-type=acid half=1 !note",
		melee + ", and the target must succeed on a DC 12 Constitution saving throw or take 2 (1d4) cold damage.":                                             "save-damage=1d4 !half !note",
		melee + ". If the target is a creature, it must succeed on a DC 13 Strength saving throw or be knocked prone.":                                        "save=str/13 effect=prone !rounds !note",
		melee + ". It must succeed on a DC 9 Wisdom saving throw or be stunned for 1 minute. It can repeat the saving throw at the end of each of its turns.": "effect=stunned rounds=10 repeat=1",
		melee + ", and the target is grappled (escape DC 14).":                                                                                                "effect=grappled escape=14 !note",
		melee + ", and the target is grappled (escape DC 14). In the mud it is restrained, and takes 3 (1d6) acid damage at the start of each turn.":          "effect=restrained escape=14 tick=1d6",
		melee + ". The target must succeed on a DC 11 Wisdom saving throw or smell of the bog for a week.":                                                    `note="The !save= !effect`,
		melee + ". If the target has 20 hit points or fewer, it must succeed on a DC 11 Wisdom saving throw or be paralyzed.":                                 `note="If !save= !effect`,

		"Melee Weapon Attack:+ 5 to hit, reach 5 ft., one prone creature. Hit: 2 (1d4) cold damage.":                                                               `attack=5 damage=1d4 note="Melee`,
		melee + ", or 2 (1d4) slashing damage if the flock has half of its hit points or fewer.":                                                                   "bloodied=1d4 !note",
		"Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 15/45 ft., one target. Hit: 7 (2d6) cold damage in melee or 3 (1d6) cold damage at range.": "damage=2d6 thrown=1d6 !note",

		"The stalker exhales mud in a 20- foot cone. Each creature in that area must make a DC 13 Dexterity" + half:                                                                        "cone=20",
		"A 10-foot-radius bog opens at a point within 50 feet. Whoever is there must make a DC 13 Dexterity" + half:                                                                        "range=50 burst=10 !targets",
		"Each creature in the stalker's space must make a DC 13 Strength saving throw. On a failure, it takes 2 (1d4) acid damage. It is also grappled (escape DC 12), and so restrained.": "targets=100 damage=1d4 effect=restrained escape=12",
		"Each creature within 20 feet must make a DC 12 Wisdom saving throw. On a failed save, it dawdles. The effect lasts for 2 minutes.":                                                "effect=Deed rounds=20",
		"Each creature within 20 feet must succeed on a DC 12 Wisdom saving throw or be charmed. If it does, it is immune to the tune for the next 24 hours.":                              "once=1",
		"The stalker exhales mud in a 20-foot cone. Each creature in that area must make a DC 13 Dexterity" + half:                                                                         "ability cone=20 save=dex/13 damage=4d6 type=acid half=1 !note",
		"The stalker spits mud in a line that is 30 ft. long. Each creature in that line must make a DC 13 Dexterity" + half:                                                               "line=30 !note",
		"It lobs mud at a point within 60 feet. Each creature within 10 ft. of the splash must make a DC 13 Dexterity" + half:                                                              "range=60 burst=10",
		"Each creature within 30 feet of it must succeed on a DC 12 Wisdom saving throw or be frightened until its next turn is over.":                                                     "targets=100 range=30 effect=frightened rounds=1",
		"It stares at one creature within 40 ft. of it, who must succeed on a DC 12 Wisdom saving throw or be magically charmed.":                                                          "range=40 effect=charmed !targets",
		"It belches in a 15-foot cone. Each creature there must succeed on a DC 12 Strength saving throw or lose a boot.":                                                                  "cone=15 save=str/12 effect=Deed rounds=1",
		"The stalker touches another creature. The target magically regains 9 (2d8) hit points.":                                                                                           "heal=2d8",
		melee + ", or 8 (1d10 + 3) slashing damage if used with two hands.":                                                                                                                "damage=1d8+3 versatile=1d10+3 !note",
		melee + ", or 2 (1d4) slashing damage if the flock is Bloodied.":                                                                                                                   "bloodied=1d4 !note",
		"Each creature in a 15-foot cube originating from it must make a DC 13 Dexterity" + half:                                                                                           "cube=15 !range",
		"Up to three creatures within 60 feet must make a DC 13 Dexterity" + half:                                                                                                          "targets=3 range=60",
		"Creatures of its choice within 20 feet must make a DC 13 Dexterity" + half:                                                                                                        "targets=100 range=20",

		"The stalker sinks out of sight.": `ability note="The`,
		"It eyes one creature within 40 ft. of it, who must succeed on a DC 12 Wisdom saving throw or tell it the time.": `ability note="It !save=`,
		"Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 9 (99999d9) cold damage.":                         `ability note="Melee`,
		strings.Repeat("It drones on. ", 100): `ability note="It`,
	} {
		form, _ := read(t, record(fmt.Sprintf(`, "actions": [{"name": "Deed", "desc": %q}]`, desc)))
		holds(t, form.Entries, want)
	}
}

const actions = `
	{"name": "Bite", "desc": "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (2d4) piercing damage. It tastes of peat."},
	{"name": "Claw (Wet or Dry)", "desc": "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 3 (1d6) slashing damage."},
	{"name": "Sink", "desc": "The stalker sinks out of sight.", "usage": {"type": "per day", "times": 2}},
	{"name": "Breath Weapons", "usage": {"type": "recharge on roll", "min_value": 5}, "desc": "One of two.\nMud Breath. The stalker exhales mud in a 20-foot line. Each creature in that line must succeed on a DC 13 Dexterity saving throw or be knocked prone.\nFog Breath. The stalker exhales fog in a 15-foot cone. Each creature in that area must succeed on a DC 13 Constitution saving throw or be blinded for 1 minute."}`

func TestMultiattackNamesTheSheetsEntries(t *testing.T) {
	for attacks, want := range map[string]string{
		`"actions": [{"action_name": "Bite", "count": 1}, {"action_name": "Claws", "count": "2"}, {"action_name": "Spellcasting", "count": 1}]`: "Bite + 2 Claw",
		`"actions": [{"action_name": "Bite", "count": "1d6"}]`:             "3 Bite",
		`"actions": [{"action_name": "Mud", "count": 1}]`:                  "Mud Breath",
		`"actions": [{"action_name": "Bite", "count": "Number of Heads"}]`: "4 Bite",
		`"action_options": {"from": {"options": [{"action_name": "Claw", "count": 3}, {"items": [{"action_name": "Bite", "count": 1},
			{"count": 1, "choice": {"from": {"options": [{"action_name": "Claw"}, {"action_name": "Sink"}]}}}]}]}}`: "3 Claw or Bite + Claw/Sink",
	} {
		form, _ := read(t, record(`, "special_abilities": [{"name": "Heads", "desc": "It has four heads."}], "actions": [{"name": "Multiattack", `+attacks+`},`+actions+`]`))
		if !strings.Contains(form.Stats, `multiattack="`+want+`"`) {
			t.Errorf("want %s in: %s", want, form.Stats)
		}
	}
}

func TestTheAnswerCountsRidersAndText(t *testing.T) {
	file := record(`, "actions": [` + actions + `]`)
	form, notes := read(t, file)
	if !strings.Contains(notes, "kept as text: Sink.") || !strings.Contains(notes, "for the GM: Bite.") {
		t.Error(notes)
	}
	_, many, err := bestiary.Read(t.Context(), system, []byte("["+strings.Repeat(file+",", 10)+file+"]"))
	if err != nil || !strings.HasPrefix(many[0], "Of 44 actions, 33 roll as written; 11 of those") {
		t.Errorf("got %q, and %v", many, err)
	}
	lines := strings.Split(form.Entries, "\n")
	holds(t, lines[2], "Sink: uses=2")
	holds(t, lines[3], `Mud line=20 effect=prone recharge=5 charge="Breath`)
	holds(t, lines[4], `Fog cone=15 effect=blinded recharge=5 charge="Breath`)
}

func TestAMultiattackThatIsOnlyNearItsTextKeepsIt(t *testing.T) {
	for _, item := range []string{`{"action_name": "Bite", "count": "1d6"}`, `{"action_name": "Bite", "count": 1}, {"action_name": "Spellcasting", "count": 1}`} {
		form, notes := read(t, record(`, "actions": [{"name": "Multiattack", "desc": "It flails.", "actions": [`+item+`]},`+actions+`]`))
		if !strings.Contains(notes, "Bite; Multiattack.") || !strings.Contains(form.Entries, "It flails.") || !strings.Contains(form.Stats, "multiattack=") {
			t.Errorf("%s: %s\n%+v", item, notes, form)
		}
	}
}

func TestOtherFilesAreLeftAloneAndABrokenMonsterIsNamed(t *testing.T) {
	for _, other := range []string{`[]`, `{"characters": []}`, `[{"name": "Ilsa", "hit_points": 9}]`} {
		if sheets, _, err := bestiary.Read(t.Context(), system, []byte(other)); sheets != nil || err != nil {
			t.Errorf("%s gives %v, and %v", other, sheets, err)
		}
	}
	_, _, err := bestiary.Read(t.Context(), system, []byte("["+record("")+","+strings.Replace(record(""), "17", "170", 1)+"]"))
	if err == nil || !strings.Contains(err.Error(), "Monster 2, “Mire Stalker”: str") {
		t.Errorf("got %v", err)
	}
}
