package monsterfile

import (
	"cmp"
	"regexp"
	"strings"

	"riposte/rules/games/fifth/bestiary"
)

var (
	innermostTag = regexp.MustCompile(`\{@(\w+) ?([^{}]*)\}`)
	fixedTags    = map[string]string{"h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "actSaveSuccess": "Success:", "actSaveSuccessOrFail": "Failure or Success:",
		"actTrigger": "Trigger:", "actResponse": "Response:", "hitYourSpellAttack": "your spell attack modifier", "dcYourSpellSave": "your spell save DC"}
)

// untag writes out 5etools' tags, such as {@hit 4}, as its pages show them.
func untag(text string) string {
	for range maxDepth {
		text = innermostTag.ReplaceAllStringFunc(text, func(tag string) string {
			m := innermostTag.FindStringSubmatch(tag)
			return cmp.Or(fixedTags[m[1]], tagText(m[1], append(strings.Split(m[2], "|"), "", "")))
		})
	}
	return text
}

// tagText takes the parts of a tag, of which there are at least three.
func tagText(tag string, parts []string) string {
	text := parts[0]
	switch tag {
	case "atk":
		if strings.Contains(text, "s") {
			return reaches(text) + " Spell Attack:"
		}
		return reaches(text) + " Weapon Attack:"
	case "atkr":
		return reaches(text) + " Attack Roll:"
	case "hit", "d20":
		return strings.NewReplacer("+-", "-", "++", "+").Replace("+" + text)
	case "dc":
		return "DC " + text
	case "recharge":
		return "(Recharge " + cmp.Or(text, "6") + ")"
	case "actSave":
		return bestiary.AbilityName(text) + " Saving Throw:"
	case "actSaveFail":
		return map[string]string{"1": "First ", "2": "Second ", "3": "Third "}[text] + "Failure:"
	case "actSaveFailBy":
		return "Failure by " + text + " or More:"
	case "chance":
		return cmp.Or(parts[1], text+" percent")
	case "damage", "dice", "filter", "book", "adventure", "link", "footnote":
		return text
	}
	return cmp.Or(parts[2], text) // a name, its source, and the words to show
}

func reaches(kinds string) string {
	switch melee, ranged := strings.Contains(kinds, "m"), strings.Contains(kinds, "r"); {
	case melee && ranged:
		return "Melee or Ranged"
	case ranged:
		return "Ranged"
	}
	return "Melee"
}
