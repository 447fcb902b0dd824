package fifth

import (
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// listOf reads a field that is a list of known words, parted by commas or the like.
func listOf[S ~string](what string, known []S) func(string) (string, error) {
	return func(typed string) (string, error) {
		var list []string
		for part := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(",;+/ ", r) }) {
			word, err := names.PickWord(what, part, known...)
			if err != nil {
				return "", err
			} else if !slices.Contains(list, string(word)) {
				list = append(list, string(word))
			}
		}
		if list == nil {
			return "", rules.Refuse("Name at least one %s, such as %s.", what, known[0])
		}
		return strings.Join(list, ","), nil
	}
}

// listsWord reports whether such a field of a combatant's has a word.
func listsWord[S ~string](c *state.Combatant, field sheet.Stat, word S) bool {
	return listed(c.Stats[field].Word, string(word))
}

func listed(list, word string) bool {
	for item := range strings.SplitSeq(list, ",") {
		if item != "" && item == word {
			return true
		}
	}
	return false
}

const maxNote = 600

// straightQuotes keeps a note from ending the quotes that it is typed in.
var straightQuotes = strings.NewReplacer(`"`, "'", "“", "'", "”", "'", "„", "'")

func checkCharge(typed string) (string, error) { return names.Clean(straightQuotes.Replace(typed)) }

func checkNote(typed string) (string, error) {
	if n := utf8.RuneCountInString(typed); n > maxNote {
		return "", rules.Refuse("That note has %d characters; the limit is %d.", n, maxNote)
	}
	return straightQuotes.Replace(strings.Join(strings.Fields(typed), " ")), nil
}

const expertise sheet.Stat = "expertise"

// checkExpertise parts its list only at commas, as a skill's name may have spaces.
func checkExpertise(typed string) (string, error) {
	var list []string
	for part := range strings.SplitSeq(typed, ",") {
		skill, err := names.PickWord("skill", strings.TrimSpace(part), skillNames()...)
		if err != nil {
			return "", err
		}
		list = append(list, strings.ToLower(skill))
	}
	return strings.Join(list, ","), nil
}
