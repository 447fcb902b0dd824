// Package respell puts into fields a fifth edition entry's stats, as stat blocks and other bots write them.
package respell

import (
	"cmp"
	"regexp"
	"strings"

	"riposte/rules/games/fifth/typed"
)

const anyType = `(?:` + typed.DamageTypes + `)\b`

var (
	// typedDice are dice, and their type as a word or a tag.
	typedDice = regexp.MustCompile(`(?i)^(?:[ +,]|plus )*(d?\d(?:[\dd +-]|(?:r[oa]?|k[hl]?|mi)[<>]?\d)*?) *[\[(]?(` + anyType + `|[bps]\b)[\])]?`)
	// typeLetters are how a character sheet shortens a weapon's type.
	typeLetters = map[string]string{"b": "bludgeoning", "p": "piercing", "s": "slashing"}
	bareDice    = regexp.MustCompile(`(?i)^ *\d*d\d`)
	// damageWord follows a type, and is no key.
	damageWord = regexp.MustCompile(`(?i)^ +damage( *[^ =:\d]| *$)`)
	addend     = regexp.MustCompile(`^ *[+-] *\d+\b`)
	// leadingType tells "+ 2 fire", which is damage of its own, from an addend.
	leadingType = regexp.MustCompile(`(?i)^ *\[?` + anyType)

	damageKey = regexp.MustCompile(`(?i)(?:^|[ ,;])damage *[=:] *("?)`)
	// average is damage as a stat block prints it, and twoHanded has a versatile weapon's other dice in brackets or after a slash.
	average   = regexp.MustCompile(`(?i)\b(damage *[=:] *)\d+ *\( *(\d*d\d[\dd +-]*?) *\)`)
	twoHanded = regexp.MustCompile(`(?i)\b(damage *[=:] *)(\d*d\d[\dd +-]*?)( *` + anyType + `)?` +
		` *(?:\( *(\d*d\d[\dd +-]*?) *(?:two[- ]handed|versatile)? *\)|/ *(\dd\d+(?: *[+-] *\d+\b)?))`)
	rechargeSpan = regexp.MustCompile(`(?i)\b(recharge *[=:] *[2-5]) *[-–] *6\b`)

	boon    = regexp.MustCompile(`(?i)((?:^|[ ,;])damage)( *[=:] *[+−-][\dd]+(?:$|[ ,;]))`)
	typeKey = regexp.MustCompile(`(?i)(?:^|[ ,;])(?:type|save|attack|hit) *[=:]`)
)

// Power reads damage as Weapon does, and also reads damage=+2 as a boon to weapon damage, unless the power has a type, a save or a roll to hit.
func Power(stats string) string {
	if strings.ContainsAny(stats, "+−-") && !typeKey.MatchString(stats) {
		stats = boon.ReplaceAllString(stats, "$1-bonus$2")
	}
	return asPrinted(stats)
}

// Weapon takes dice that come first, with no field's name, for its damage.
func Weapon(stats string) string {
	if bareDice.MatchString(stats) {
		stats = "damage=" + strings.TrimSpace(stats)
	}
	return asPrinted(stats)
}

// asPrinted reads recharge=5-6, damage=1d8+3 (1d10+3), and types beside their dice.
func asPrinted(stats string) string {
	stats = typeTags(stats)
	if strings.Contains(strings.ToLower(stats), "recharge") { // the patterns are slow, and every built-in monster comes this way
		stats = rechargeSpan.ReplaceAllString(stats, "$1")
	}
	if strings.Contains(stats, "(") || strings.Contains(stats, "/1d") {
		stats = twoHanded.ReplaceAllString(average.ReplaceAllString(stats, "${1}${2}"), "versatile=${4}${5} ${1}${2}${3}")
	}
	return typeWords(stats)
}

// typeWords gives its own fields to each type that follows its dice: damage=1d8+3 slashing + 1d6 fire.
func typeWords(stats string) string {
	at := damageKey.FindStringSubmatchIndex(stats)
	if at == nil || endsInQuotes(stats[:at[0]]) {
		return stats
	}
	var parts []typed.Damage
	rest := stats[at[1]:]
	for range typed.MostDamageTypes {
		m := typedDice.FindStringSubmatch(rest)
		if m == nil || strings.IndexAny(rest[len(m[0]):], "=:") == 0 { // or it is a key
			break
		}
		dice := m[1]
		rest = damageWord.ReplaceAllString(rest[len(m[0]):], "$1")
		if more := addend.FindString(rest); more != "" && !leadingType.MatchString(rest[len(more):]) {
			dice, rest = dice+more, rest[len(more):]
		}
		parts = append(parts, typed.Damage{Dice: strings.ReplaceAll(dice, " ", ""), Type: cmp.Or(typeLetters[strings.ToLower(m[2])], m[2])})
	}
	rest, closed := strings.CutPrefix(rest, stats[at[2]:at[3]])
	if parts == nil || !closed {
		return stats
	}
	return stats[:at[0]] + fields(parts) + " " + rest
}

func endsInQuotes(text string) bool { return strings.Count(text, `"`)%2 == 1 }

// fields writes each part after a space. The sheet refuses one too many by its name.
func fields(parts []typed.Damage) (text string) {
	for i, part := range parts {
		dice, kind := typed.DamageFields(i)
		text += " " + string(dice) + "=" + part.Dice
		if part.Type != "" {
			text += " " + string(kind) + "=" + part.Type
		}
	}
	return text
}
