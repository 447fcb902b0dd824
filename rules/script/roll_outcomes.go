package script

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/gamefile"
	"riposte/rules/lists"
)

var usualOutcomes = []string{"success", "failure", "hit", "miss"}

// band is a range of numbers as rulebooks print it: 10+, 7-9 or 6-.
var band = regexp.MustCompile(`^(\d+) ?(?:(\+)|[-–] ?(\d+)?)$`)

// withBands turns the outcomes that are written as bands, or as one number, into conditions.
func withBands(outcomes []gamefile.Pair) []gamefile.Pair {
	return lists.Each(outcomes, func(p gamefile.Pair) gamefile.Pair {
		switch found := band.FindStringSubmatch(p.Value.Text); {
		case keyType(p.Value.Text) == Number:
			p.Value = scalar("total = "+p.Value.Text, p.Value)
		case found == nil:
		case found[2] != "":
			p.Value = scalar("total >= "+found[1], p.Value)
		case found[3] == "":
			p.Value = scalar("total <= "+found[1], p.Value)
		default:
			p.Value = scalar("total >= "+found[1]+" and total <= "+found[3], p.Value)
		}
		return p
	})
}

// namesFirst refuses outcomes that are written as a table is, and turns them round so that no further fault follows.
func (c *compiler) namesFirst(outcomes []gamefile.Pair) []gamefile.Pair {
	return lists.Each(outcomes, func(p gamefile.Pair) gamefile.Pair {
		if band.MatchString(p.Key.Text) && variableName.MatchString(keyOf(p.Value.Text)) && !strings.Contains(p.Value.Text, " is ") && !c.isKnown(p.Value.Text) {
			c.fault(p.Key, "an outcome's name comes first, as in “%s: %s”.", p.Value.Text, p.Key.Text)
			return gamefile.Pair{Key: p.Value, Value: p.Key}
		}
		return p
	})
}

var bound = regexp.MustCompile(`^(\pL+) ?([<>]=?) ?(-?\d+)$`)

// covers reports whether a plain condition holds whenever another does.
func covers(wide, narrow string) bool {
	a, b := bound.FindStringSubmatch(wide), bound.FindStringSubmatch(narrow)
	if a == nil || b == nil || a[1] != b[1] || a[2] != b[2] {
		return wide == "otherwise"
	}
	x, _ := strconv.Atoi(a[3]) // one that is too long is refused as a formula
	y, _ := strconv.Atoi(b[3])
	return x == y || x < y == (a[2][0] == '>')
}

// checkOutcomes refuses an outcome that an earlier one always takes.
func (c *compiler) checkOutcomes(outcomes []gamefile.Pair) {
	const mostCompared = 30
	for i, p := range outcomes[:min(len(outcomes), mostCompared)] {
		first := slices.IndexFunc(outcomes[:i], func(earlier gamefile.Pair) bool { return covers(lower(earlier.Value.Text), lower(p.Value.Text)) })
		if first >= 0 {
			c.fault(p.Key, "“%s” can never come, as the first outcome that holds counts. Put it before “%s”.", p.Key.Text, outcomes[first].Key.Text)
		}
	}
}

func (c *compiler) checkComparisons(k keys) {
	given := lists.Only([]string{"against", "over", "under"}, func(key string) bool { return k[key] != nil })
	if len(given) > 1 {
		c.fault(k[given[1]], "a roll takes one of against, over and under. For more verdicts than two, write outcomes.")
	}
}
