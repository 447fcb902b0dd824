package xceptional

import (
	"slices"
	"strings"

	"riposte/rules/sheet"
)

// The Ability Scores, which are also the pools.
const (
	rage         sheet.Stat = "rage"
	precognition sheet.Stat = "precognition"
	grace        sheet.Stat = "grace"
)

// scores are in the order that settles ties (H).
var scores = []sheet.Stat{rage, precognition, grace}

const (
	combatClass sheet.Stat = "class"
	advances    sheet.Stat = "advances"
)

// Other words for precognition and aim.
const (
	precog = "precog"
	shoot  = "shoot"
)

var fields = slices.Concat([]sheet.Field{
	scoreField(rage, "Strike and Parry"),
	scoreField(precognition, "Focus and Resist", precog),
	scoreField(grace, "Aim and Dodge"),
	{Name: combatClass, Kind: sheet.Word, Choices: []string{string(brawler), string(shooter), string(mentalist)},
		DefaultText: "rolled", Help: "Combat Class: `brawler`, `shooter` or `mentalist`"},
	{Name: advances, Max: maxedOut, Help: "0 to 20, which is Maxed Out"},
}, rankFields())

func scoreField(score sheet.Stat, uses string, aliases ...string) sheet.Field {
	return sheet.Field{Name: score, Aliases: aliases, Label: title(score), Kind: sheet.Score, Min: 1, Max: 4, Default: 3,
		Vital: true, House: true, Help: "Ability Score, 1 to 4 (A), for " + uses}
}

func rankFields() []sheet.Field {
	var fields []sheet.Field
	for _, name := range combatRanks {
		field := sheet.Field{Name: name, ReadOnly: true, Help: "Combat Rank", DefaultText: "it follows from class and advances",
			Derive: func(read sheet.Reader) sheet.Value { return tableRank(read, name).value() }}
		if name == aim {
			field.Aliases = []string{shoot}
		}
		fields = append(fields, field)
	}
	return fields
}

// title writes one of the game's words as the rulebook does.
func title[S ~string](word S) string { return strings.ToUpper(string(word[:1])) + string(word[1:]) }
