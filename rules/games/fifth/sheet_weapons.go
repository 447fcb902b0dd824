package fifth

import (
	"regexp"
	"slices"
	"strconv"

	"riposte/rules/sheet"
)

// Fields that list words: an entry's and a sheet's.
const (
	properties sheet.Stat = "properties"
	proficient sheet.Stat = "proficient"
)

const versatile sheet.Stat = "versatile"

const loading = "loading"

var (
	weaponProperties = []string{"finesse", "simple", "martial", "ranged", "ammunition", "heavy", "light", loading, "monk", "reach",
		"special", "thrown", "two-handed", "versatile"}
	proficiencies = []string{"martial", "simple", "light-armor", "medium-armor", "heavy-armor", "shields"}
)

// unloaded reports whether a weapon that must be loaded has been fired in this action.
func unloaded(used []string, e sheet.Entry) bool {
	return slices.Contains(used, e.Name) && listed(e.Word(properties), loading)
}

var (
	grips          = []string{"one hand", "two hands"}
	finesseScores  = []string{"the better score", "Strength", "Dexterity"}
	gripsAndScores = []string{"one hand", "two hands", "Strength", "Dexterity", "two hands, Strength", "two hands, Dexterity"}

	loneDie = regexp.MustCompile(`^1?d(4|6|8|10)\b`)
)

// gripsOf lists the ways to hold a versatile weapon.
func gripsOf(e sheet.Entry) []string {
	if twoHandedDice(e) == "" {
		return nil
	}
	return grips
}

// weaponChoices lists the grips of a versatile weapon, and the scores of a finesse one.
func weaponChoices(e sheet.Entry) []string {
	switch held := gripsOf(e); {
	case !listed(e.Word(properties), "finesse"):
		return held
	case held == nil:
		return finesseScores
	default:
		return gripsAndScores
	}
}

// twoHandedDice are a weapon's own for that or, if it is versatile and has none, its damage with the next larger die.
func twoHandedDice(e sheet.Entry) string {
	if e.Has(versatile) || !listed(e.Word(properties), string(versatile)) {
		return e.Word(versatile)
	}
	damage := e.Word(sheet.Damage)
	die := loneDie.FindStringSubmatch(damage)
	if die == nil {
		return ""
	}
	return "1d" + strconv.Itoa(asNumber(die[1])+2) + damage[len(die[0]):]
}
