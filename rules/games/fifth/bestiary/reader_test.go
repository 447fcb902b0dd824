package bestiary_test

import (
	"strings"
	"testing"

	"riposte/rules/games/fifth"
	"riposte/rules/games/fifth/bestiary"
)

func TestAMultiattackIsReadFromItsText(t *testing.T) {
	sys := fifth.Rulebook().System
	var actions []bestiary.Feature
	for _, weapon := range [][2]string{{"Bite", "reach 5"}, {"Claw", "reach 5"}, {"Bow", "range 30"}} {
		actions = append(actions, bestiary.Feature{Section: bestiary.Actions, Name: weapon[0], Text: "Melee Weapon Attack: +2 to hit, " + weapon[1] + " ft., one target. Hit: 1 acid damage."})
	}
	actions = append(actions, bestiary.Feature{Section: bestiary.Actions, Name: "Howl", Text: "Each creature within 10 feet must succeed on a DC 9 Wisdom saving throw or be stunned."})
	for text, want := range map[string]string{
		"It makes three attacks: one with its bite and two with its claws.":                                                          "1 Bite + 2 Claw",
		"The beast can use its Howl. It then makes two claw attacks.":                                                                "1 Howl + 2 Claw",
		"It makes two melee attacks or two ranged attacks.":                                                                          "2 Bite/Claw or 2 Bow",
		"It makes two attacks: one with its bite and one with its claws or bow.":                                                     "1 Bite + 1 Claw/Bow",
		"It makes one Bite attack, or they make two Bow attacks.":                                                                    "1 Bite or 2 Bow",
		"A bog beast makes two claw attacks.":                                                                                        "2 Claw",
		"The beast attacks once with its bite and twice with its claws.":                                                             "1 Bite + 2 Claw",
		"The beast attacks with its bite and its claws.":                                                                             "1 Bite + 1 Claw",
		"The beast attacks three times.":                                                                                             "3 Bite/Claw/Bow",
		"The beast makes one bite and two claw attacks.":                                                                             "1 Bite + 2 Claw",
		"Old Tom makes two Bite, Claw, or Bow attacks.":                                                                              "2 Bite/Claw/Bow",
		"The beast uses Howl three times.":                                                                                           "3 Howl",
		"The beast makes two attacks, only one of which can be a bite.":                                                              "1 Claw/Bow + 1 Claw/Bow/Bite",
		"The beast attacks with its bite and claws.":                                                                                 "1 Bite + 1 Claw",
		"The beast uses Howl if it can. It then makes two melee attacks.":                                                            "1 Howl + 2 Bite/Claw",
		"It makes three claw attacks, each of which it can replace with one use of Howl.":                                            "3 Claw/Howl",
		"In bear form, it makes two claw attacks. In elf form, it makes two bow attacks. In hybrid form, it can attack like either.": "2 Claw or 2 Bow",
		"It makes two attacks: two with its bow (elf form) or one with its bite and one with its claws (hybrid form).":               "2 Bow or 1 Bite + 1 Claw",
		"It makes three attacks: one with a bow and two with its claws.":                                                             "1 Bow + 2 Claw",
		"It makes three attacks using Bite, Bow, or both.":                                                                           "3 Bite/Bow",
		"It makes 1d4 bite attacks.":                                                                                                 "",
	} {
		read := bestiary.ReadFeatures(sys, append(actions, bestiary.Feature{Section: bestiary.Actions, Name: "Multiattack", Text: text}), 0)
		if got := read.Stats.Take("multiattack"); got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

func TestAnImportGetsTraitsAndLegendaryActionsByName(t *testing.T) {
	sys := fifth.Rulebook().System
	sheets, _, err := bestiary.Read(t.Context(), sys, []byte(`{"name": "Grub", "hit_points": 9, "hit_dice": "2d8", "type": "ooze", "challenge_rating": 0.25,
		"special_abilities": [{"name": "Regeneration", "desc": "It regains 3 hit points each turn. If the grub takes cold damage, it does not."},
			{"name": "Glitter", "desc": "It shines."}],
		"actions": [{"name": "Bite", "desc": "Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 2 (1d4) acid damage."}],
		"legendary_actions": [{"name": "Snap (Costs 2 Actions)", "desc": "It makes one bite attack."}, {"name": "Nip", "desc": "It uses its Bite."}]}`))
	if err != nil {
		t.Fatal(err)
	}
	got := sheets[0].Stats.Text(sys.Fields) + "\n" + sys.EntriesText(sheets[0].Entries)
	for _, want := range []string{"creature=ooze", "cr=1/4", "legendary=3", "except=cold", "amount=3", "ability Glitter", "with=Bite", "legendary=2", `Nip: from="Legendary attack"`} {
		if !strings.Contains(got, want) {
			t.Errorf("there is no %s in\n%s", want, got)
		}
	}
}
