package dice

import (
	"regexp"
	"strings"
	"unicode"
)

// slips are endings that read as more of the roll. Taking one for a comment would give a total
// the player did not ask for. Each is matched against folded text, and its group is the place.
var slips = []struct {
	pattern *regexp.Regexp
	cause   string
}{
	{regexp.MustCompile(`^(\))`), "This parenthesis was never opened"},
	{regexp.MustCompile(`^(\[)`), "This tag has no closing bracket"},
	{regexp.MustCompile(`^([.,])\d`), "Only whole numbers work, written in digits alone"},
	{regexp.MustCompile(`^(x) *[\d(]`), "Use * to multiply"},
	{regexp.MustCompile(`^(;) *[(+\-]*(?:\d|d[\d%f])`), "Only /roll takes several rolls. Give one here"},
	{regexp.MustCompile(`^([(,;&+\- ]*(?:\d|d *[\d%]|df\b))`), "Expected +, -, * or / before another number or dice"},
	{regexp.MustCompile(`^([<>=≤≥≠^%!&|\\]+) *(?:[\d(\-]|d\d|$)`), notNotation},
	{boundOrWords, "This could be a modifier or a comment. Join a modifier to its dice, as in 8d6min2, or put a comment in brackets"},
	{regexp.MustCompile(`^((?:[kdp][hl]|k|r[or]?|e|min?|max?) *[<>=≤≥]* *\d)`), "A modifier must come straight after dice and fit them, as in 4d6kh3"},
	{regexp.MustCompile(`^([kdp][hl]) *$`), "A modifier must come straight after dice, as in 2d20kh"},
	{regexp.MustCompile(`(\+ *\d*d[\d%]|\+ +\d)`), "Words end the roll, so this would not be added. Put them in brackets, as in 1d8[fire] + 2"},
}

var (
	ordinal      = regexp.MustCompile(`^\d+(?:st|nd|rd|th)\b`)
	boundOrWords = regexp.MustCompile(`^((?:min|max) +\d+) +\pL+(?: |$)`) // "max 3 targets"
	bothBounds   = regexp.MustCompile(`^min +\d+ +max +\d`)
)

const notNotation = "This is not dice notation. A comment is words after a space"

// comment reads what is left once the arithmetic has ended.
func (p *parser) comment() (string, error) {
	words := p.text[p.at:]
	if words == "" {
		return strings.TrimSpace(p.tags), nil
	}
	folded := strings.Map(fold, words)
	if p.spaced && ordinal.MatchString(folded) && !strings.Contains(folded, "+") {
		return p.tags + words, nil
	}
	for _, slip := range slips {
		if match := slip.pattern.FindStringSubmatchIndex(folded); match != nil {
			place := p.scanner
			place.at += unfold(words, folded, match[2])
			return "", place.refuse(slip.cause)
		}
	}
	if !p.spaced || unicode.IsNumber(p.next) {
		return "", p.refuse(notNotation)
	}
	return p.tags + words, nil
}
