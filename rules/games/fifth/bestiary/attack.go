package bestiary

import (
	"cmp"
	"regexp"
	"strings"

	"riposte/rules/games/fifth/typed"
	"riposte/rules/sheet"
)

const (
	// DamageType is the pattern of any type of damage.
	DamageType = `(` + typed.DamageTypes + `)`
	// damage gives an average or a flat amount, the dice if there are any, and the type: the first, of a choice.
	damage = `(\d+)(?: ?\(([\dd +-]+)\))? ` + DamageType + `(?: or \w+)? damage`
)

var (
	oneDamageType = regexp.MustCompile(`^` + DamageType + `$`)
	anyDamage     = regexp.MustCompile(damage)
	firstDamage   = regexp.MustCompile(`^` + damage)
	moreDamage    = regexp.MustCompile(`^,? plus ` + damage)
	inTwoHands    = regexp.MustCompile(`(?:with|in) two hands(?: to make a melee attack| in melee)?$|two-handed$`)
	atHalf        = regexp.MustCompile(`half (?:of )?its (?:hit points|[hH][pP]) or (?:fewer|less)$|is [bB]loodied$`)
	onlyIf        = regexp.MustCompile(`^ (?:if|when|while|against|to|on a critical)\b`)
	untypedDamage = regexp.MustCompile(`^(\d*) ?\(?(\d+d\d+(?: ?[+-] ?\d+)?)`)
	// otherDamage is what a weapon deals in two hands, at range, enlarged or the like.
	otherDamage = regexp.MustCompile(`^(?: in melee)?,?(?: or)? ` + damage + `[^,.]*`)

	attackPattern = regexp.MustCompile(`^(?i:(?:melee|ranged|melee or ranged) (weapon|spell) attack): ?([+-] ?\d+) to hit(.*?)Hit: ?(.*)$`)
	reachPattern  = regexp.MustCompile(`reach (\d+)`)
	rangePattern  = regexp.MustCompile(`ranged? (\d+)(?: feet)?(/\d+)?`)
	// anyTarget is the targets that ask nothing of the victim's state.
	anyTarget = regexp.MustCompile(`\bone (?:\w+ or smaller )?(?:target|creature)(?: in the \w+'s space)?\.`)
)

// readAttack reads an action with a roll to hit. rest is what the bot does not play, if anything.
func readAttack(desc string, magical bool) (s typed.Stats, rest string, ok bool) {
	m := attackPattern.FindStringSubmatch(desc)
	if m == nil {
		return nil, "", false
	}
	aim, hit := m[3], m[4]
	s.Set("attack", strings.ReplaceAll(m[2], " ", ""))
	if reach := reachPattern.FindStringSubmatch(aim); reach != nil && reach[1] != "0" {
		s.Set("reach", reach[1])
	}
	if far := rangePattern.FindStringSubmatch(aim); far != nil && far[1] != "0" {
		s.Set("range", far[1]+far[2])
	}
	if magical || strings.EqualFold(m[1], "spell") {
		s.Set("magic", "1")
	}
	rider, varies := readDamage(&s, hit)
	if m := untypedDamage.FindStringSubmatch(hit); m != nil && !s.Has("damage") {
		s.Set("damage", diceOf(m))
	}
	rider = strings.TrimPrefix(strings.TrimLeft(rider, ",. "), "and ")
	switch played := readRider(&s, rider); {
	case !anyTarget.MatchString(aim):
		return s, desc, true
	case varies:
		return s, hit, true
	case !played:
		return s, strings.ToUpper(rider[:1]) + rider[1:], true
	}
	return s, "", true
}

// readDamage reads the amounts that a text opens with, each of its own type. Of alternatives that the bot cannot choose between, it takes the first and says so.
func readDamage(s *typed.Stats, text string) (rest string, varies bool) {
	pattern := firstDamage
	for part := range typed.MostDamageTypes {
		m := pattern.FindStringSubmatch(text)
		if m == nil || pattern == moreDamage && onlyIf.MatchString(text[len(m[0]):]) {
			break
		}
		dice, kind := typed.DamageFields(part)
		setDamage(s, dice, kind, m)
		text, pattern, varies = text[len(m[0]):], moreDamage, varies || strings.Contains(m[0], " or ")
		for other := otherDamage.FindStringSubmatch(text); other != nil; other = otherDamage.FindStringSubmatch(text) {
			text = text[len(other[0]):]
			switch {
			case strings.HasSuffix(other[0], "at range") && s.Has("range"):
				s.Set("thrown", diceOf(other))
			case inTwoHands.MatchString(other[0]) && !s.Has("damage2") && s.Has("reach"):
				s.Set("versatile", diceOf(other))
			case atHalf.MatchString(other[0]):
				s.Set("bloodied", diceOf(other))
			default:
				varies = true
			}
		}
	}
	return text, varies
}

// diceOf takes a match of the pattern damage, as setDamage does.
func diceOf(m []string) string { return cmp.Or(strings.ReplaceAll(m[2], " ", ""), m[1]) }

func setDamage(s *typed.Stats, dice, kind sheet.Stat, m []string) {
	s.Set(dice, diceOf(m))
	s.Set(kind, m[3])
}
