package bestiary

import (
	"regexp"
	"strings"
)

// A rewording replaces a pattern.
type rewording struct {
	pattern *regexp.Regexp
	with    string
}

func rewordings(pairs ...string) (all []rewording) {
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, rewording{regexp.MustCompile(pairs[i]), pairs[i+1]})
	}
	return all
}

func rewrite(text string, all []rewording) string {
	for _, r := range all {
		text = r.pattern.ReplaceAllString(text, r.with)
	}
	return text
}

const (
	attackKind = `(?i:(melee or ranged|melee|ranged))`
	ability    = `(Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma)`
	aimWords   = `((?:,? (?:or )?(?i:reach|range) [\d/]+(?: feet)?)+)`
)

var (
	gameTerms = regexp.MustCompile(`(?i)\b(?:` + DamageType + `(?: or \w+)? damage|` + condition + `|grappled|cone|cube|line|sphere|emanation|hit points|reach \d|range \d)`)
	shortSave = regexp.MustCompile(`(?i)DC ?(\d+) (str|dex|con|int|wis|cha)\w* (?:save|saving throw)\b`)
	bareDice  = regexp.MustCompile(`(\d+ ?)?\(?\b(\d+d\d+(?: ?[+-] ?\d+)?)\)? (` + DamageType + ` damage)`)

	wordings = rewordings(
		`(\d) ?(?:ft\b\.?|')`, `$1 feet`,
		`(\d) feet ?/ ?(\d)`, `$1/$2`,
		// Attacks, as the 2024 books and as people write them.
		`^[\w ]+\. (`+attackKind+`[\w ]* Attack:)`, `$1`,
		`^(?:(?:Weapon )?Attack(?: Roll)?: )?([+-]\d+ to hit, (?:reach|range))`, `Melee Attack: $1`,
		`^`+attackKind+`(?i:(?: ranged)?(?: weapon)? attack(?: roll)?)[:.,]? ?([+-] ?\d+)(?: to hit)?`, `$1 Weapon Attack: $2 to hit`,
		`^`+attackKind+`(?i: (?:spell|magical) attack(?: roll)?)[:.,]? ?([+-] ?\d+)(?: to hit)?`, `$1 Spell Attack: $2 to hit`,
		`to hit, (\d+ feet)`, `to hit, reach $1`,
		`(\d+/\d+)(?: feet)? range`, `range $1 feet`,
		`(Attack: [+-] ?\d+ to hit(?: \([^)]*\))?`+aimWords+`)[.,]? (?:Hit:? ?|(`+damage+`|The target))`, `$1, one target. Hit: $3`,
		`(one (?:target|creature))[,.]{0,2} ?(?:(?i:hit)[:.]? ?|(\d+ \(\d+d))`, `$1. Hit: $2`,
		`damage \+ (\d+ \([\dd +-]+\) `+DamageType+`)(?: damage)?`, `damage plus $1 damage`,
		`Hit: ?(?i:the target takes) (\d)`, `Hit: $1`,
		`(\(\d+d[\d +-]+)plus (\d+d\d+\))`, `$1+ $2`,
		`(to hit) (\([^)]*\))(.*?), one target\. Hit:`, `$1$3 $2. Hit:`,
		// Conditions.
		`(?:has|have) the (\w+) condition`, `is $1`,
		`(?:has|have) the (\w+) and (\w+) conditions`, `is $1 and $2`,
		`repeats the save at`, `can repeat the saving throw at`,
		// Areas.
		`(\d+)-foot-long,? \d+-foot-? ?wide[ -]line`, `$1-foot line`,
		`in an? (\d+)-foot emanation originating from`, `within $1 feet of`,
		// Saves.
		`or half damage`, `or half as much damage`,
		`^`+ability+` Saving Throw: DC (\d+), each creature in (an? \d+-foot (?:cone|line))\. `, `The monster exhales in $3. Each creature in that area must make a DC $2 $1 saving throw. `,
		ability+` Saving Throw: DC (\d+), each ([^.]*)\. `, `Each $3 must make a DC $2 $1 saving throw. `,
		ability+` Saving Throw: DC (\d+), ([^.]*)\. `, `It targets $3. The target must make a DC $2 $1 saving throw. `,
		ability+` Saving Throw: DC (\d+)\. `, `The target must make a DC $2 $1 saving throw. `,
		`saving throw\. Failure: (`+damage+`)\. Success: Half damage(?: only)?\.`, `saving throw, taking $1 on a failed save, or half as much damage on a successful one.`,
		`saving throw\. Failure: (`+damage+`)\.$`, `saving throw or take $1.`,
		`saving throw\. (?:First )?Failure: `, `saving throw. On a failed save, `,
		`Success: Half damage`, `On a success, half as much damage`,
	)
)

// reword puts a description in the words of the 2014 books, which are the ones that actions are read in.
func reword(desc string) string {
	desc = gameTerms.ReplaceAllStringFunc(tidy(desc), strings.ToLower)
	desc = bareDice.ReplaceAllStringFunc(desc, func(found string) string {
		m := bareDice.FindStringSubmatch(found)
		if m[1] != "" {
			return found
		}
		return Average(m[2]) + " (" + m[2] + ") " + m[3]
	})
	desc = shortSave.ReplaceAllStringFunc(desc, func(found string) string {
		m := shortSave.FindStringSubmatch(strings.ToLower(found))
		if m == nil { // a letter that only folds to one of these
			return found
		}
		return "DC " + m[1] + " " + AbilityName(m[2]) + " saving throw"
	})
	return rewrite(desc, wordings)
}

// asWritten gives the part of a description that is left to the GM in its author's words, or all of it if that part was reworded.
func asWritten(rest, desc string) string {
	desc = tidy(desc)
	from := len(desc) - len(rest)
	if rest == "" || from >= 0 && strings.EqualFold(desc[from:], rest) {
		return rest
	} else if _, hit, found := strings.Cut(desc, "Hit: "); found && !attackPattern.MatchString(rest) {
		return hit
	}
	return desc
}
