package bestiary

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/sheet"
)

var (
	routineWordings = rewordings(
		`\b2 `, `two `, `\b3 `, `three `, `\b4 `, `four `,
		` if (?:available|it can)\b`, ``,
		`(^|\. )(?:The|An?) [\w' -]+? (makes|attacks|uses|can) `, `${1}It $2 `,
		`\bonce with`, `one with`, `\btwice with`, `two with`, `\b(three|four|five|six) times with`, `$1 with`,
		`\battacks twice\b`, `makes two attacks`, `\battacks (three|four|five|six) times\b`, `makes $1 attacks`,
		`\bIt attacks with `, `It makes one attack with `, `\bIt attacks `, `It makes `,
		`(makes one attack with its [\w -]+?) and (?:(?:with )?its )?([a-z]+\.)`, `$1 and one with its $2`,
		`(makes one attack with its [\w -]+?) and (?:with )?its `, `$1 and one with its `,
		`(\w+) ([\w-]+) attacks, each of which it can replace with one use of `, `$1 attacks with its $2 or `,
		`attacks,? using ([\w' -]+), ([\w' -]+), or both`, `attacks with its $1 or $2`,
		`unarmed strikes`, `unarmed strike attacks`,
		`\b(one|two|three) ([\w-]+) and (one|two|three) ([\w-]+) attack`, `$1 $2 attacks and $3 $4 attack`,
		`\b(two|three|four) (?:melee|ranged) ([A-Z])`, `$1 $2`,
		`\b(two|three|four|five|six) ([A-Z][\w' -]*), ([A-Z][\w' -]*), or ([A-Z][\w' -]*?) attacks`, `$1 attacks with its $2 or $3 or $4`,
		`attacks?, using ([\w' -]+?),? or ([\w' -]+?) in any combination`, `attacks with its $1 or $2`,
		`\b(one|two|three|four|five|six) ([A-Z][\w' -]*?) or ([A-Z][\w' -]*?) attacks?`, `$1 attacks with its $2 or $3`,
		`uses (?:either )?([A-Z][\w' -]*?) or ([A-Z][\w' -]*)`, `makes one attack with its $1 or $2`,
		`,? or (?:it|he|she|they) (?:can )?(make|use)s?\b`, ` or ${1}s`,
	)
	// hedge marks a sentence that says more than a list of counts can.
	hedge       = regexp.MustCompile(`(?i)\b(?:if|while|when|unless|cast|casts|spellcasting|replaces?|instead|in place|only|same|different|against|form|then moves?)\b`)
	statedTotal = regexp.MustCompile(`makes (\w+) (?:melee |ranged |weapon )*attacks`)
)

// readRoutines reads as much of a Multiattack as a list of counts can hold. It is whole only if that is all that it says.
func readRoutines(desc string, actions []sheet.Entry) (string, outcome) {
	desc = rewrite(tidy(desc), routineWordings)
	text, played := readMultiattackText(desc, actions), whole
	if plain := slices.DeleteFunc(sentences(desc), hedge.MatchString); len(plain) > 0 && len(plain) < len(sentences(desc)) {
		if without := readMultiattackText(strings.Join(plain, ""), actions); without != "" {
			text = without
		}
	}
	if hedge.MatchString(desc) {
		played = withRider
	}
	for _, e := range actions {
		if strings.Contains(strings.ToLower(desc), stem(e.Name)) && !strings.Contains(strings.ToLower(text), stem(e.Name)) {
			played = withRider
		}
	}
	if m := statedTotal.FindStringSubmatch(desc); m != nil && attacksIn(text) < numbers[m[1]] {
		played = withRider
	}
	return text, played
}

// attacksIn counts the attacks of a multiattack's first routine.
func attacksIn(text string) (total int) {
	routine, _, _ := strings.Cut(text, " or ")
	for part := range strings.SplitSeq(routine, " + ") {
		count, _, _ := strings.Cut(part, " ")
		n, _ := strconv.Atoi(count)
		total += n
	}
	return total
}
