package monsterfile

import (
	"cmp"
	"regexp"
	"strconv"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/bestiary"
)

// libraryKey is that of a creature in the file of Improved Initiative's Export.
var libraryKey = regexp.MustCompile(`^(?:ImprovedInitiative\.)?(?:Creatures|PersistentCharacters|PlayerCharacters)\.`)

func isInitiative(r gjson.Result) bool {
	return r.Get("HP.Value").Exists() && r.Get("AC.Value").Exists()
}

func initiativeBlock(r gjson.Result) bestiary.Block {
	list := func(key string) string { return listed(r.Get(key), ", ", words) }
	bonuses := func(key string) string {
		return listed(r.Get(key), ", ", func(v gjson.Result) string { return first(v, "Name") + " " + first(v, "Modifier") })
	}
	b := bestiary.Block{
		Name: first(r, "Name"), Kind: first(r, "Type"), HP: first(r, "HP.Value"),
		AC:    withAside(first(r, "AC.Value"), first(r, "AC.Notes")),
		Speed: list("Speed"), Saves: bonuses("Saves"), Skills: bonuses("Skills"), Senses: list("Senses"), Challenge: first(r, "Challenge"),
		Vulnerable: list("DamageVulnerabilities"), Resistant: list("DamageResistances"), Immune: list("DamageImmunities") + ";" + list("ConditionImmunities"),
	}
	if b.Name == "" { // the JSON of its editor has none
		b.Name = "Unnamed monster"
		b.Doubts = []string{"The file gives it no name. To give it one, add Name to the file."}
	}
	for i, key := range []string{"Str", "Dex", "Con", "Int", "Wis", "Cha"} {
		b.Scores[i] = int(r.Get("Abilities." + key).Int())
	}
	b.Initiative = strconv.Itoa(bestiary.Modifier(cmp.Or(b.Scores[1], 10)) + int(r.Get("InitiativeModifier").Int()))
	for section, key := range []string{"Traits", "Actions", "BonusActions", "Reactions", "LegendaryActions", "MythicActions"} {
		for _, f := range r.Get(key).Array() {
			name := withAside(prose(f.Get("Name")), first(f, "Usage"))
			b.Features = append(b.Features, bestiary.Feature{Section: bestiary.Section(section), Name: name, Text: prose(f.Get("Content"))})
		}
	}
	return b
}
