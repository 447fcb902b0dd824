package sheetfile

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// keyOf is the form in which two headings are the same, as are "Max. HP:" and "max_hp".
func keyOf(heading string) string {
	const longest = 60
	if len(heading) > longest {
		return "…"
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '%' {
			return r
		}
		return -1
	}, names.Fold(heading))
}

func cornerOf(heading string) corner {
	switch keyOf(heading) {
	case nameKey, "character", "charactername", "charactersname", "charname", "pcname", "npcname", "heroname", "monstername":
		return namedCorner
	case "names", "characters", "char", "pc", "npc", "hero", "monster", "creature", "combatant":
		return vagueCorner
	}
	return noCorner
}

// usualHeadings are what tables write for a field, in any game that has it.
var usualHeadings = map[sheet.Stat][]string{
	sheet.HP:     {"hitpoints", "hitpts", "health", "healthpoints", "life", "lifepoints"},
	sheet.SP:     {"staminapoints"},
	sheet.Damage: {"dmg", "damagedice", "damagedie"},
	"type":       {"damagetype", "dmgtype"},
	"str":        {"strength"},
	"strength":   {"str"},
	"ac":         {"armorclass", "armourclass"},
	"dc":         {"dodgeclass"},
	"attack":     {"attackbonus"},
	"level":      {"lvl"},
	"move":       {"movement"},
	"speed":      {"movement"},
}

// ordinaryHeadings are a letter away from some field, and no slips.
var ordinaryHeadings = []string{"age", "sex", "init", "game", "fame", "rage", "race", "rank", "coin", "icon", "spells", "skills", "attacks", "actions", "weaponskills", "notes", "side", "kind", "king", "kit", "sire"}

// headings says what each heading means in one game.
type headings struct {
	sys     *rules.System
	columns map[string]column
	proper  map[string]string // the field to suggest for each key that a slip may be near
}

func newHeadings(sys *rules.System) headings {
	h := headings{sys, map[string]column{entriesKey: {role: entryLines}}, map[string]string{entriesKey: entriesKey}}
	h.learn(tacticsKey, column{role: tacticsLines}, tacticsKey)
	ofWeapon := weaponFields(sys)
	if ofWeapon != nil {
		h.learn(weaponKey, column{role: weaponName}, weaponKey, "weapons", "weaponname", "mainweapon")
	}
	for i, f := range ofWeapon {
		keys := keysOf(f)
		if slices.Contains(f.Aliases, "hit") {
			keys = append(keys, toHitKey, "atk", "hitbonus")
		}
		for _, key := range keys {
			h.learn(string(f.Name), column{role: weaponField, field: &ofWeapon[i]}, key, weaponKey+key)
		}
	}
	for i := range sys.Fields {
		f := &sys.Fields[i]
		h.learn(string(f.Name), column{role: sheetField, field: f}, keysOf(*f)...)
		if !f.IsPool() {
			continue
		}
		for _, key := range keysOf(*f) {
			for word, r := range poolWords {
				h.columns[word+key], h.columns[key+word] = column{role: r, field: f}, column{role: r, field: f}
			}
		}
	}
	return h
}

var poolWords = map[string]role{"max": poolMost, "maximum": poolMost, "total": poolMost, "current": poolNow, "curr": poolNow, "cur": poolNow}

func (h headings) learn(name string, col column, keys ...string) {
	for _, key := range keys {
		h.columns[key], h.proper[key] = col, name
	}
}

func keysOf(f sheet.Field) []string {
	keys := slices.Concat([]string{string(f.Name)}, f.Aliases, usualHeadings[f.Name])
	for i, key := range keys {
		keys[i] = keyOf(key)
	}
	return keys
}

// find also takes a heading that says one thing twice, as in "Strength (STR)".
func (h headings) find(heading string) (column, bool) {
	if col, ours := h.columns[keyOf(heading)]; ours {
		return col, true
	}
	before, within, _ := strings.Cut(heading, "(")
	col, ours := h.columns[keyOf(within)]
	return col, ours && col == h.columns[keyOf(before)]
}

// count is how many different headings among some cells are ours.
func (h headings) count(cells []string) int {
	found := map[column]bool{}
	for _, col := range h.numberWeapons(cells) {
		found[col] = true
	}
	for _, cell := range cells {
		if col, ours := h.find(cell); ours {
			found[col] = true
		}
	}
	return len(found)
}

// nearMiss finds the field that an unknown heading was probably meant for.
func (h headings) nearMiss(heading string) (field string, near bool) {
	key := keyOf(heading)
	if slices.Contains(ordinaryHeadings, key) || strings.ContainsAny(key, "0123456789%") {
		return "", false
	}
	for _, known := range slices.Sorted(maps.Keys(h.proper)) {
		name := h.proper[known]
		if slipOf(known, key) || strings.HasPrefix(known, key) && strings.HasPrefix(key, name) {
			return name, true
		}
	}
	return "", false
}

// slipOf allows more to a longer word. Any two letters are one away from a dozen other headings, as XP is from HP.
func slipOf(known, typed string) bool {
	distance := levenshtein.ComputeDistance(known, typed)
	switch {
	case distance > 2:
		return false
	case letters(known) == letters(typed): // swapped, or struck twice
		return true
	case len(known) >= 8:
		return true
	}
	return distance == 1 && len(known) > 2 && (len(typed) > 2 || strings.HasPrefix(known, typed))
}

func letters(word string) string {
	return string(slices.Compact(slices.Sorted(slices.Values([]rune(word)))))
}
