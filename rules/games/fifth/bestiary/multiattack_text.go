package bestiary

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/sheet"
)

const countWord = `(one|two|three|four|five|six|seven|eight|an?)`

var (
	alternativePattern = regexp.MustCompile(`\. or |alternatively,|,? or (uses|makes) |(?:--|—|,| )or (two|three) `)
	strokePattern      = regexp.MustCompile(`\b` + countWord + ` (?:(?:melee |ranged )?attacks?,? )?(?:either )?(?:with (?:its|her|his)|to) ([\w -]+?)(?: or (?:its )?([\w -]+?))?(?:,| and |\.|$)` +
		`|\b` + countWord + ` ([\w ]+?) attacks?\b|uses? (?:its )?([\w ]+?)( twice)?(?: if it can| once| and|,|\.|$)`)
	anyWeaponPattern = regexp.MustCompile(`\b` + countWord + ` (melee |ranged )?attacks`)
	// exchange marks wording that no list of counts can be read from.
	exchange = regexp.MustCompile(`in place of|instead of|replace|only one|different weapon| form\b|as many|\dd\d`)
)

// readMultiattackText writes a Multiattack's text as a sheet's field has it. It gives "" for wording that it cannot read.
func readMultiattackText(desc string, entries []sheet.Entry) string {
	desc = strings.ToLower(tidy(desc))
	if exchange.MatchString(desc) {
		return ""
	}
	var routines []string
	for text := range strings.SplitSeq(alternativePattern.ReplaceAllString(desc, "|$1$2 "), "|") {
		routine := readRoutine(strings.TrimSpace(text), entries)
		if routine == "" || len(routines) == maxRoutines {
			return ""
		}
		routines = append(routines, routine)
	}
	return strings.Join(routines, " or ")
}

func readRoutine(text string, entries []sheet.Entry) string {
	var parts []string
	for _, m := range strokePattern.FindAllStringSubmatch(text, -1) {
		with := lists.Without([]string{entryCalled(m[2]+m[5]+m[6], entries), entryCalled(m[3], entries)}, func(name string) bool { return name == "" })
		count := max(numbers[m[1]+m[4]], 1)
		if m[7] != "" {
			count = 2
		}
		if len(with) > 0 {
			parts = append(parts, strconv.Itoa(count)+" "+strings.Join(with, "/"))
		}
	}
	m := anyWeaponPattern.FindStringSubmatch(text)
	if parts != nil || m == nil {
		return strings.Join(parts, " + ")
	}
	var with []string
	for _, e := range entries {
		melee := e.Has("reach") || !e.Has(sheet.Range)
		if e.Kind == sheet.Weapon && (m[2] != "melee " || melee) && (m[2] != "ranged " || e.Has(sheet.Range)) {
			with = append(with, e.Name)
		}
	}
	if with == nil {
		return ""
	}
	return strconv.Itoa(max(numbers[m[1]], 1)) + " " + strings.Join(with, "/")
}

// entryCalled finds Claw by "claws", and Tail Stinger by "stinger".
func entryCalled(name string, entries []sheet.Entry) string {
	want := stem(strings.TrimSpace(name))
	acts := lists.Only(entries, func(e sheet.Entry) bool { return e.Kind == sheet.Weapon || e.Kind == sheet.Ability })
	i := slices.IndexFunc(acts, func(e sheet.Entry) bool { return stem(e.Name) == want })
	if i < 0 && want != "" {
		i = slices.IndexFunc(acts, func(e sheet.Entry) bool { return strings.HasSuffix(stem(e.Name), " "+want) })
	}
	if i < 0 {
		return ""
	}
	return acts[i].Name
}
