package fifth

import (
	"regexp"
	"strings"
)

var (
	anyType = `(?:` + strings.Join(damageTypes, "|") + `)\b`
	// typedDice are dice, and their type as a word or a tag.
	typedDice = regexp.MustCompile(`(?i)^(?:[ +,]|plus )*(\d[\dd +-]*?|d\d[\dd +-]*?) *[\[(]?(` + anyType + `)[\])]?`)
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
)

// respell reads an entry's stats as stat blocks and other bots write them: recharge=5-6, damage=1d8+3 slashing + 1d6 fire,
// damage=1d8+3 (1d10+3) and damage=1d8[slashing]+3+1d6[fire].
func respell(stats string) string {
	if strings.Contains(strings.ToLower(stats), "recharge") { // the patterns are slow, and every built-in monster comes this way
		stats = rechargeSpan.ReplaceAllString(stats, "$1")
	}
	if strings.Contains(stats, "(") || strings.Contains(stats, "/1d") {
		stats = twoHanded.ReplaceAllString(average.ReplaceAllString(stats, "${1}${2}"), "versatile=${4}${5} ${1}${2}${3}")
	}
	at := damageKey.FindStringSubmatchIndex(stats)
	if at == nil || strings.Count(stats[:at[0]], `"`)%2 == 1 {
		return stats
	}
	fields, rest := "", stats[at[1]:]
	for _, part := range damageParts {
		m := typedDice.FindStringSubmatch(rest)
		if m == nil {
			break
		}
		dice := m[1]
		rest = damageWord.ReplaceAllString(rest[len(m[0]):], "$1")
		if more := addend.FindString(rest); more != "" && !leadingType.MatchString(rest[len(more):]) {
			dice, rest = dice+more, rest[len(more):]
		}
		fields += " " + string(part.dice) + "=" + strings.ReplaceAll(dice, " ", "") + " " + string(part.kind) + "=" + m[2]
	}
	rest, closed := strings.CutPrefix(rest, stats[at[2]:at[3]])
	if fields == "" || !closed {
		return stats
	}
	return stats[:at[0]] + fields + " " + rest
}
