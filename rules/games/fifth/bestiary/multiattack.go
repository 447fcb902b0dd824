package bestiary

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/dice"
	"riposte/rules/sheet"
)

// maxRoutines is how many alternatives a sheet's multiattack may have.
const maxRoutines = 12

var (
	numbers      = map[string]int{"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
	rolledCount  = regexp.MustCompile(`\dd\d`)
	headsPattern = regexp.MustCompile(`has (\w+) heads`)
)

// routines writes a Multiattack as the sheet's field has it: "Bite + 2 Claw or 2 Longbow".
// If that is only near it, for a spell left out or a number of attacks that is rolled, it counts as text.
func (a action) routines(entries []sheet.Entry, traits []action) (string, outcome) {
	options := gjson.GetBytes(a.Options, "from.options").Array()
	if len(options) == 0 {
		options = []gjson.Result{gjson.ParseBytes(a.Attacks)}
	}
	var routines []string
	played := whole
	for _, option := range options {
		if items := option.Get("items"); items.Exists() {
			option = items
		}
		var parts []string
		for _, item := range option.Array() {
			with := alternatives(item, entries)
			if with != "" {
				parts = append(parts, strconv.Itoa(countOf(item, traits))+" "+with)
			}
			if with == "" || rolledCount.MatchString(item.Get("count").String()) {
				played = asText
			}
		}
		if routine := strings.Join(parts, " + "); routine != "" && !slices.Contains(routines, routine) && len(routines) < maxRoutines {
			routines = append(routines, routine)
		}
	}
	if routines == nil {
		return "", asText
	}
	return strings.Join(routines, " or "), played
}

// alternatives names the entries that one item of a Multiattack may be made with. One that the sheet lacks, such as a spell, is left out.
func alternatives(item gjson.Result, entries []sheet.Entry) string {
	var names []string
	for _, option := range append(item.Get("choice.from.options").Array(), item) {
		want := stem(option.Get("action_name").String())
		i := slices.IndexFunc(entries, func(e sheet.Entry) bool { return stem(e.Name) == want })
		if i < 0 && want != "" { // Stinger, for Tail Stinger
			i = slices.IndexFunc(entries, func(e sheet.Entry) bool { return strings.Contains(stem(e.Name), want) })
		}
		if i >= 0 {
			names = append(names, entries[i].Name)
		}
	}
	return strings.Join(names, "/")
}

// stem makes Claw, Claws and Claw (Oni Form Only) the same.
func stem(name string) string {
	name, _, _ = strings.Cut(name, " (")
	return strings.TrimSuffix(strings.ToLower(name), "s")
}

// countOf reads a number, dice, of which it takes the average, or a hydra's heads.
func countOf(item gjson.Result, traits []action) int {
	if expr, err := dice.Parse(item.Get("count").String()); err == nil {
		return max(int(expr.Mean()), 1)
	}
	for _, trait := range traits {
		if m := headsPattern.FindStringSubmatch(trait.Desc); m != nil {
			return max(numbers[m[1]], 1)
		}
	}
	return 1
}
