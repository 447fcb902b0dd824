package respell

import (
	"regexp"
	"strings"

	"riposte/rules/games/fifth/typed"
)

var (
	taggedDamage = regexp.MustCompile(`(?i)(^|[ ,;])damage *[=:] *([^ "]*\[` + anyType + `\][^ ",;]*)($|[,;]| +[^ +-])`)
	taggedOther  = regexp.MustCompile(`(?i)((?:^|[ ,;])(?:(save-)damage|damage([23])) *[=:] *[^ \[]+)\[(` + anyType + `)\]`)
	taggedSum    = regexp.MustCompile(`(?i)([^\[]+)(?:\[(` + anyType + `)\]|$)`)
	// lastDice parts a sum before its last dice, which are all that a tag is on.
	lastDice     = regexp.MustCompile(`(?i)^([^()]*d[^()]*)\+(\d*d\d[^()d]*)$`)
	firstAddends = regexp.MustCompile(`^(?:[+-]\d+\b)+`)
)

// typeTags gives each type that is a tag its own fields, as dice would take it for a comment: damage=2d6ro<3+3+1d6[fire].
func typeTags(stats string) string {
	if !strings.Contains(stats, "[") {
		return stats
	}
	stats = taggedOther.ReplaceAllString(stats, "$1 ${2}type$3=$4")
	at := taggedDamage.FindStringSubmatchIndex(stats)
	if at == nil || endsInQuotes(stats[:at[0]]) {
		return stats
	}
	var parts []typed.Damage
	for _, m := range taggedSum.FindAllStringSubmatch(stats[at[4]:at[5]], -1) {
		sum, kind := m[1], m[2]
		if addends := firstAddends.FindString(sum); parts != nil && (addends != sum || kind == "") {
			parts[len(parts)-1].Dice += addends
			sum = sum[len(addends):]
		}
		sum = strings.TrimPrefix(sum, "+")
		if split := lastDice.FindStringSubmatch(sum); split != nil && kind != "" {
			parts, sum = append(parts, typed.Damage{Dice: split[1]}), split[2]
		}
		if sum != "" {
			parts = append(parts, typed.Damage{Dice: sum, Type: kind})
		}
	}
	return stats[:at[3]] + fields(parts) + stats[at[5]:]
}
