package fifth

import (
	"slices"
	"strings"

	"riposte/rules/script"
)

// This file reads a choice that divides something among a spell's targets, such as "200, 500".

// portions are the numbers of a list with commas or spaces. There are none unless all are above 0.
func portions(list string) (all []int) {
	for item := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		n := asNumber(item)
		if n == 0 {
			return nil
		}
		all = append(all, n)
	}
	return all
}

// listedFor is the name that a list with commas has for one of a group, or "" unless it has one for each or one for all.
func listedFor(a asked) string {
	all, group := strings.Split(a.args[0].Word, ","), a.args[1].Group
	if len(all) == 1 {
		return all[0]
	}
	if i := slices.Index(group, a.args[2].Combatant); i >= 0 && len(all) == len(group) {
		return strings.TrimSpace(all[i])
	}
	return ""
}

// numberListed is how many of a name a list such as "2 Large, Tiny" has, or with no name of all.
func numberListed(list, name string) (sum int) {
	for item := range strings.SplitSeq(list, ",") {
		first, rest, _ := strings.Cut(strings.TrimSpace(item), " ")
		n := asNumber(first)
		if n == 0 {
			n, rest = 1, item
		}
		if name == "" || strings.EqualFold(strings.TrimSpace(rest), name) {
			sum += n
		}
	}
	return sum
}

func portionWords() []script.NativeWord {
	return []script.NativeWord{
		textWord("listed-for", "what a list with commas, of one name for all of a group or one for each, has for a member", listedFor, script.Word, script.Group, script.Combatant),
		numberWord("number-listed", "how many of a name a list such as `2 Large, Tiny` has, or with no name of all", func(a asked) int {
			return numberListed(a.args[0].Word, a.args[1].Word)
		}, script.Word, script.Word),
		numberWord("portion", "the number at some place, from 1, of a list of numbers; or 0", func(a asked) int {
			all, place := portions(a.args[0].Word), int(a.args[1].N)
			if place < 1 || place > len(all) {
				return 0
			}
			return all[place-1]
		}, script.Word, script.Number),
		numberWord("sum-of", "the sum of such a list, or 0 unless all in it are above 0", func(a asked) (sum int) {
			for _, n := range portions(a.args[0].Word) {
				sum += n
			}
			return sum
		}, script.Word),
	}
}
