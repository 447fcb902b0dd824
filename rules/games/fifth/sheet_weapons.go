package fifth

import (
	"slices"

	"riposte/rules/sheet"
)

// Fields that list words: an entry's and a sheet's.
const (
	properties sheet.Stat = "properties"
	proficient sheet.Stat = "proficient"
)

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
