package bestiary

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/sheet"
)

const countWord = `(one|two|three|four|five|six|seven|eight|an?)`

var (
	alternativePattern = regexp.MustCompile(`\. or |alternatively,?|\([\w ]+ form\) or|\. in [\w ]+ form,|,? or (uses|makes) |(?:--|—|,| )or (two|three) `)
	strokePattern      = regexp.MustCompile(`\b` + countWord + ` (?:(?:melee |ranged )?attacks?,? )?(?:either )?(?:with (?:its|her|his|their|an?)|to) ([\w' -]+?)(?:,| and | \(|\.|$)` +
		`|\b` + countWord + ` ([\w' -]+?) attacks?\b|uses? (?:its )?([\w' -]+?)( twice| three times)?(?: if it can| once| and|,|\.|$)`)
	anyWeaponPattern = regexp.MustCompile(`\b` + countWord + ` (melee |ranged )?attacks`)
	usesThenAttacks  = regexp.MustCompile(`^it (?:can use|uses) [^.]*\. it then makes \w+ (?:melee |ranged )?attacks\.$`)
	times            = map[string]int{" twice": 2, " three times": 3}
	// onlyOne is a weapon that a routine may have once.
	onlyOne = regexp.MustCompile(`makes (two|three) attacks, only one of which can be (?:an?|with its) ([\w' -]+?)(?: attack)?\.$`)
	// exchange marks wording that no list of counts can be read from.
	exchange = regexp.MustCompile(`in place of|instead of|replace|only one|different weapon|as many|\dd\d`)
)

// readMultiattackText writes a Multiattack's text as a sheet's field has it. It gives "" for wording that it cannot read.
func readMultiattackText(desc string, entries []sheet.Entry) string {
	desc = strings.ToLower(tidy(desc))
	if m := onlyOne.FindStringSubmatch(desc); m != nil {
		return withOnlyOne(numbers[m[1]], entryCalled(m[2], entries), entries)
	} else if exchange.MatchString(desc) {
		return ""
	}
	var routines []string
	for text := range strings.SplitSeq(alternativePattern.ReplaceAllString(desc, "|$1$2 "), "|") {
		routine := readRoutine(strings.TrimSpace(text), entries)
		if routine == "" && strings.Contains(text, "attack like") { // in one form as in another
			continue
		} else if routine == "" || len(routines) == maxRoutines {
			return ""
		}
		routines = append(routines, routine)
	}
	return strings.Join(routines, " or ")
}

func withOnlyOne(attacks int, limited string, entries []sheet.Entry) string {
	others := lists.Only(entries, func(e sheet.Entry) bool { return e.Kind == sheet.Weapon && e.Name != limited })
	if limited == "" || len(others) == 0 {
		return ""
	}
	with := strings.Join(lists.Each(others, func(e sheet.Entry) string { return e.Name }), "/")
	return fmt.Sprintf("%d %s + 1 %s/%s", attacks-1, with, with, limited)
}

func readRoutine(text string, entries []sheet.Entry) string {
	var parts []string
	for _, m := range strokePattern.FindAllStringSubmatch(text, -1) {
		var with []string
		for name := range strings.SplitSeq(m[2]+m[4]+m[5], " or ") {
			if called := entryCalled(strings.TrimPrefix(name, "its "), entries); called != "" {
				with = append(with, called)
			}
		}
		count := max(numbers[m[1]+m[3]], times[m[6]], 1)
		if len(with) > 0 {
			parts = append(parts, strconv.Itoa(count)+" "+strings.Join(with, "/"))
		}
	}
	m := anyWeaponPattern.FindStringSubmatch(text)
	if m == nil || parts != nil && !usesThenAttacks.MatchString(text) {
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
	return strings.Join(append(parts, strconv.Itoa(max(numbers[m[1]], 1))+" "+strings.Join(with, "/")), " + ")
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
