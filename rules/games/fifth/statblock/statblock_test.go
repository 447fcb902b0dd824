package statblock_test

import (
	"errors"
	"strings"
	"testing"

	"riposte/rules/games/fifth"
	"riposte/rules/games/fifth/statblock"
	"riposte/rules/refusal"
	"riposte/rules/sheet"
)

var system = fifth.Rulebook().System

const (
	scores = "STR\tDEX\tCON\tINT\tWIS\tCHA\n17 (+3)\t8 (−1)\t14 (+2)\t3 (−4)\t10 (+0)\t5 (–3)\n"
	claw   = "Claw. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage.\n"
	plain  = "Mire Stalker\nLarge plant, unaligned\nArmor Class 13 (natural armor)\nHit Points 52 (7d10 + 14)\nSpeed 20 ft., swim 40 ft.\n" + scores +
		"Saving Throws Str +5, Con +4\nSkills Stealth +1\nDamage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks\n" +
		"Damage Immunities poison\nCondition Immunities prone\nSenses darkvision 60 ft., passive Perception 10\nLanguages —\nChallenge 2 (450 XP)\n" +
		"Peat Memory. It recalls all who have sunk.\nActions\nMultiattack. The stalker makes two claw attacks.\n" + claw +
		"Mud Breath (Recharge 5–6). The stalker exhales mud in a 15-foot cone. Each creature in that area must make a DC 12 Dexterity saving throw, " +
		"taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one.\n"

	revised = `MIRE STALKER
Large Plant, Unaligned
AC 13 Initiative −1 (9)
HP 52 (7d10 + 14)
Speed 20 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
S tr 17 +3 +5 D ex 8 −1 −1 C on 14 +2 +4
I nt 3 −4 −4 WIS 10 +0 +0 C ha 5 −3 −3
Skills Stealth +1
Resistances Cold; Bludgeoning, Piercing, and Slashing from nonmagical attacks
Immunities Poison; Prone
Senses Darkvision 60 ft.; Passive Perception 10
Languages None
CR 2 (XP 450; PB +2)
Traits
Peat Memory. It recalls all who have sunk.
Actions
Multiattack. The stalker makes two Claw attacks.
Claw. Melee Attack Roll: +5, reach 10 ft.
Hit: 7 (1d8 + 3) Slashing damage.
Mud Breath (Recharge 5–6). Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone.
Failure: 14 (4d6) Acid damage. Success:
Half damage.
`
)

func typed(s sheet.Sheet) string {
	form := system.Form(s)
	return form.Name + "\n" + form.Stats + "\n" + form.Entries
}

func read(t *testing.T, text string) (sheets, notes string) {
	t.Helper()
	made, said, err := statblock.Read(t.Context(), system, []byte(text))
	if err != nil || made == nil {
		t.Fatalf("got no sheets, and %v, of\n%s", err, text)
	}
	for _, s := range made {
		sheets += typed(s) + "\n"
	}
	return sheets, strings.Join(said, "\n")
}

// holds checks a text for each part, or against those that start with !.
func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if bare, negated := strings.CutPrefix(part, "!"); strings.Contains(text, bare) == negated {
			t.Errorf("want %s in:\n%s", part, text)
		}
	}
}

func TestABlockGivesItsFiguresAndNamesWhatIsNotPlayed(t *testing.T) {
	got, notes := read(t, plain)
	holds(t, got, strings.Fields("hp=52 ac=13 str=17 dex=8 cha=5 speed=20 swim=40 str-save=5 con-save=4 resistant=cold,nonmagical immune=poison,prone "+
		"darkvision=60 cr=2 size=large attack=5 damage=1d8+3 reach=10 cone=15 save=dex/12 recharge=5 half=1")...)
	holds(t, got, `multiattack="2 Claw"`, "skill Stealth: bonus=1", `Peat Memory: note="It recalls all who have sunk."`)
	holds(t, notes, "hp 52, ac 13", "Claw: +5 to hit, damage 1d8+3 slashing", "Not played, kept as text: Peat Memory.", "!in part")
}

func marked(before string) string {
	bold := strings.NewReplacer("Mire Stalker", "## Mire Stalker", "Large plant, unaligned", "*Large plant, unaligned*\n___", "Armor Class", "- **Armor Class**",
		"Hit Points", "**Hit Points** ::", "Speed", "**Speed:**", "Challenge", "__Challenge__", "(450 XP)", "(450 XP) {{bonus **Proficiency Bonus** +2}}",
		"Actions", "### Actions", "Claw.", "***Claw.***", "Peat Memory.", "**Peat Memory**.", "Melee Weapon Attack:", "_Melee Weapon Attack:_", "Hit:", "*Hit:*",
		"CHA\n", "CHA|\n|:-:|:-:|\n|", "\t", "|", "darkvision", "[darkvision](senses.md)")
	return before + strings.ReplaceAll(bold.Replace(plain), "\n", "\n"+before)
}

func wrapped(text string, width int, between string) string {
	var all []string
	for l := range strings.Lines(text) {
		row := ""
		for word := range strings.FieldsSeq(l) {
			if len(row)+len(word) > width {
				all, row = append(all, row), ""
			}
			row += word + " "
		}
		all = append(all, row)
	}
	return strings.Join(all, between)
}

func TestEveryWayOfCopyingGivesTheSameSheet(t *testing.T) {
	want, _ := read(t, plain)
	withScores := func(table string) string { return strings.Replace(plain, scores, table, 1) }
	copies := []string{
		revised, marked("> "), "{{monster,frame\n" + marked("") + "}}\n\nStalkers are found in fens.",
		strings.ReplaceAll(plain, "\n", "\r\n\r\n"), strings.ReplaceAll(plain, " ", "\u00a0"), strings.ReplaceAll(plain, "\n", "<br>"),
		strings.Replace(plain, "cold; ", "cold\nDamage Resistances ", 1),
		strings.NewReplacer("Multiattack. ", "Multiattack.", "Breath (", "Breath(", "). The", ").The", "cone. ", "cone.").Replace(plain),
		strings.NewReplacer("Challenge 2 (450 XP)\n", "", scores, "CR 2 Brute\n450 XP\n"+scores).Replace(plain),
		strings.NewReplacer("\nSkills", " Skills", "\nDamage", " Damage", "\nCond", " Cond", "\nSenses", " Senses", "\nLanguages —\n", " Languages Sylvan ").Replace(plain),
		strings.Replace(revised, "−4 −4", "−4 4", 1),
		withScores("STR\n17 (+3)\nDEX\n8 (-1)\nCON\n14 (+2)\nINT\n3 (-4)\nWIS\n10 (0)\nCHA\n5 (—3)\n"),
		withScores("STR\nDEX\nCON\nINT\nWIS\nCHA\n17\n(+3)\n8\n(-1)\n14\n(+2)\n3\n(-4)\n10\n(+0)\n5\n(-3)\n"),
		withScores("STR DEX CON INT WIS CHA\n17 8 14 3 10 5\n+3 -1 +2 -4 +0 -3\n"),
		withScores("Strength: 17, Intelligence: 3, Dexterity: 8, Wisdom: 10, Constitution: 14, Charisma: 5\n"),
		strings.NewReplacer("Class ", "Class\n", "Points ", "Points\n", "Throws ", "Throws\n", ", Con", ",\nCon", "slashing d", "slash-\ning d").Replace(plain),
		strings.NewReplacer("attacks.\nClaw", "attacks. Claw", "7 (1d8 + 3)", "1d8+3", "DC 12 Dexterity saving throw", "DC 12 DEX save").Replace(plain),
	}
	for width := 28; width < 70; width += 3 {
		copies = append(copies, wrapped(plain, width, "\n"), wrapped(plain, width, "\n\n"), wrapped(revised, width, "\n"))
	}
	for _, text := range copies {
		if got, _ := read(t, text); got != want {
			t.Errorf("%s\ngives\n%s\nwant\n%s", text, got, want)
		}
	}
}

func TestEachSectionIsPlayedAsWhatItIs(t *testing.T) {
	got, notes := read(t, strings.Replace(plain, "Actions\n", `Spellcasting. It is a 3rd-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 12, +4 to hit with spell attacks).
Cantrips (at will): fire bolt
1st level (4 slots): cure wounds, bog
whisper
Legendary Resistance (2/Day). If it fails a saving throw, it can choose to succeed instead.
Actions
Breath Weapons (Recharge 6). It uses one of the following breath weapons.
Fog Breath. The stalker exhales fog in a 20-foot cone. Each creature in that area must succeed on a DC 13 Constitution saving throw or be blinded for 1 minute.
Trip. Melee Attack Roll: +5, reach 5 ft. Hit: 1 Cold damage. If the target is a Medium or smaller creature, it has the Prone condition.
`, 1)+`Bonus Actions
Nip. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 2 (1d4) piercing damage.
Reactions
Parry. The stalker adds 3 to its AC against one melee attack that would hit it.
Legendary Actions
The stalker can take 2 legendary actions, choosing from the options below.
Swipe (Costs 2 Actions). The stalker makes one claw attack.
Lair Actions
On initiative count 20, the fen bubbles.`)
	holds(t, got, "slots1=4", "spell-dc=12", "casting=wis", "spell Fire Bolt, Cure Wounds", "uses=2", `charge="Breath Weapons"`, "largest=medium",
		"bonus=1", "ac=+3", "legendary=2", "with=Claw", "the fen bubbles", "!legendary=3")
	holds(t, notes, "Peat Memory; Bog whisper; Lair Actions.", "!Trip;", "!Swipe")
}

func TestSeveralBlocksAndTheProseBetweenThem(t *testing.T) {
	got, notes := read(t, "# Beasts of the fen\n\n"+marked("> ")+"\n\nThey hunt at dusk.\n\n"+revised+strings.Replace(plain, "Mire Stalker\nLarge plant, unaligned", "Sedge", 1))
	holds(t, got, "Mire Stalker\n", "Mire Stalker (2)\n", "Sedge\n", "!dusk")
	holds(t, notes, "2 lines, from “Beasts of the fen”", "is called Mire Stalker (2)")
}

func TestWhatIsDoubtfulIsSaid(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"8 (−1)", "18 (−1)"}:                       "dexterity of 18 does not give the -1",
		{"(1d8 + 3)", "(1d83)"}:                     "Claw has 7 (1d83)",
		{"(natural armor)", "(16 in water)"}:        "Armor Class 13 (16 in water)",
		{"17 (+3)", "32 (+11)"}:                     "strength of 32 is 30 here",
		{"swim 40", "climb 40"}:                     "climb 40 feet",
		{"cold;", "fire while wet;"}:                "resistant to fire while wet",
		{"two claw attacks", "1d4 attacks"}:         "Multiattack",
		{"Actions\n", ""}:                           "No actions were found",
		{"slashing damage.", "sorrow."}:             "for the GM: Claw",
		{"Speed 20 ft., swim 40 ft.\n", ""}:         "no speed",
		{"attacks.\nClaw", "attacks if wet.\nClaw"}: "Multiattack",
	} {
		_, notes := read(t, strings.Replace(plain, change[0], change[1], 1))
		holds(t, notes, want)
	}
}

func TestOnlyWhatAlwaysFollowsAHitIsPlayed(t *testing.T) {
	for ending, want := range map[string][]string{
		", plus 2 (1d4) Slashing damage if the attack roll had Advantage.": {"!damage2", "if the attack roll had"},
		" + 2 (1d4) cold.": {"damage2=1d4 type2=cold"},
		", and the target has the Poisoned condition until the end of its next turn.": {"effect=poisoned rounds=1"},
	} {
		got, _ := read(t, strings.Replace(plain, "slashing damage.", "slashing damage"+ending, 1))
		holds(t, got, want...)
	}
}

func TestALongTraitIsKeptWhole(t *testing.T) {
	got, _ := read(t, strings.Replace(plain, "sunk.", "sunk. "+strings.Repeat("It broods. ", 150)+"It sleeps.", 1))
	if n := strings.Count(got, "broods"); n != 150 || !strings.Contains(got, "sleeps") {
		t.Errorf("%d of 150 in %s", n, got)
	}
}

func TestABrokenBlockIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(plain, "Mire Stalker\n", "", 1):                   "no name",
		strings.Replace(plain, "Hit Points 52 (7d10 + 14)\n", "", 1):      "no Hit Points",
		strings.Replace(plain, "Armor Class 13 (natural armor)\n", "", 1): "no Armor Class",
		strings.Replace(plain, "\t5 (–3)", "", 1):                         "six ability scores",
		strings.Replace(plain, scores, "", 1):                             "no ability scores",
		strings.Replace(plain, "20 ft.", "6 m", 1):                        "metres",
		strings.ReplaceAll(plain, "\n", " "):                              "line breaks",
	} {
		sheets, _, err := statblock.Read(t.Context(), system, []byte(text))
		if sheets != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestOtherTextIsLeftAlone(t *testing.T) {
	for _, text := range []string{"", "Name,Armor Class,Hit Points,STR\nIlsa,15,30,12", "Name\tIlsa\nAC\t15\nHP\t30\nSTR\t12\nActions\t1", `{"name": "x"}`, "A letter home."} {
		if sheets, _, err := statblock.Read(t.Context(), system, []byte(text)); sheets != nil || err != nil {
			t.Errorf("%q gives %v, and %v", text, sheets, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{plain, revised, marked("> "), plain + "Spellcasting. At will: light\n2/day each: sleep (self), x's\nLegendary Actions\nGo. It makes a claw attack."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		sheets, _, err := statblock.Read(t.Context(), system, []byte(strings.ToValidUTF8(text, "")))
		if _, refused := errors.AsType[*refusal.Refusal](err); err != nil && (sheets != nil || !refused) {
			t.Fatalf("got %d sheets, and %v", len(sheets), err)
		}
		for _, s := range sheets {
			if _, _, err := system.Build(system.Form(s), nil); err != nil {
				t.Errorf("%s\ndoes not read back: %v", typed(s), err)
			}
		}
	})
}

func TestTheMetalThatGetsPastAGuardIsPlayed(t *testing.T) {
	for ending, want := range map[string]string{" that aren’t silvered": "bane=silvered", " not made with adamantine weapons": "bane=adamantine", " that aren't oaken": "!bane="} {
		got, _ := read(t, strings.Replace(plain, "nonmagical attacks", "nonmagical attacks"+ending, 1))
		holds(t, got, want)
	}
}

func TestHitPointsThatDisagreeWithTheirDiceAreNoted(t *testing.T) {
	sheets, notes := read(t, strings.Replace(plain, "52 (", "25 (", 1))
	holds(t, sheets, "hp=25")
	holds(t, notes, "It gets the 25 hit points that are written, though 7d10 + 14 averages 52.")
	_, notes = read(t, plain)
	holds(t, notes, "!averages")
}
