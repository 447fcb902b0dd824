package dice

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	anyDice = `\d*d(?:\d+|%|f\b)[\w!]*`
	amount  = `\(? *(?:` + anyDice + `|\d+(?:\.\d+)?)`
	// otherModifiers are ours, and those of Avrae, Roll20, Dice Maiden and rpg-dice-roller.
	otherModifiers = `(?:[kdp][hlm]?|i?e|i?r[roag]?[hl]?|t(?:l|ds)?|ds|[fbc]|c[sf]|s[ad]?|u[ol]?|nr|min?|max?)`
)

// rollLike finds, in a folded comment, what its writer may have expected to change the total.
var rollLike = regexp.MustCompile(strings.Join([]string{
	`(?:[-+*/^%]|[<>≤≥]=?|=|\bx|\b(?:plus|and|minus|add|subtract|less|times|divided by|bonus|penalty|mod|modifier)\b:?) *[-+]?` + amount,
	`\b` + anyDice,
	`\b\d+x\b|[¼½¾]`,
	`\B-[a-z]{1,2} +` + amount, // Avrae's -b 2
	`^![!p]?(?: *$|p\b)`,
	`\b(?:` + otherModifiers + `[<>=≤≥]*\d+)+\b`,
	`^` + otherModifiers + `(?: +\d+)?(?: |$)`,
	`\b(?:[kd][hl]|min \d+|max \d+)\b`,
	`\+ *\pL+`, // a stat by its name
	`\b(?:keep|drop|take) +(?:the +)?(?:high(?:e(?:st|r))?|low(?:e(?:st|r))?|best|worst|\d+)\b`,
	`\b(?:re-?roll(?:ing)?(?: +\d+s?)?|explod(?:e|es|ing)|crit|doubled?|halved?|half|twice)\b`,
	`\b(?:e?adv|dis|disadv|(?:dis)?advantage)\b`,
}, "|"))

var (
	square = regexp.MustCompile(`\b(?:at|to|on|from) +[a-ce-z]\d+$`) // of the map, and no modifier
	tag    = regexp.MustCompile(`\[ *([^\]]*?) *\]`)
)

// notCounted lists, as they were typed, the tags and the parts of the words that look like more of the roll.
func notCounted(tags, words string) string {
	var found []string
	for _, m := range tag.FindAllStringSubmatch(tags, -1) {
		if folded := strings.Map(fold, m[1]); folded != "" && rollLike.FindString(folded) == folded {
			found = append(found, m[0])
		}
	}
	folded := strings.Map(fold, words)
	for _, at := range rollLike.FindAllStringIndex(folded, -1) {
		if !square.MatchString(folded[:at[1]]) {
			found = append(found, strings.TrimSpace(words[unfold(words, folded, at[0]):unfold(words, folded, at[1])]))
		}
	}
	return strings.Join(found, ", ")
}

// unfold finds in text a place in its folded form. Folding keeps the count of characters, but not of bytes.
func unfold(text, folded string, at int) (place int) {
	for range folded[:at] {
		_, size := utf8.DecodeRuneInString(text[place:])
		place += size
	}
	return place
}
