package fifth

import (
	"regexp"
	"strings"
)

var (
	boon    = regexp.MustCompile(`(?i)((?:^|[ ,;])damage)( *[=:] *[+−-][\dd]+(?:$|[ ,;]))`)
	typeKey = regexp.MustCompile(`(?i)(?:^|[ ,;])(?:type|save|attack|hit) *[=:]`)
)

// respellPower also reads damage=+2 as a boon to weapon damage, unless the power has a type, a save or a roll to hit.
func respellPower(stats string) string {
	if strings.ContainsAny(stats, "+−-") && !typeKey.MatchString(stats) {
		stats = boon.ReplaceAllString(stats, "$1-bonus$2")
	}
	return respellWeapon(stats)
}
