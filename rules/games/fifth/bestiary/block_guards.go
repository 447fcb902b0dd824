package bestiary

import (
	"regexp"
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/sheet"
)

var (
	physicalType = regexp.MustCompile(`bludgeoning|piercing|slashing`)
	oneCondition = regexp.MustCompile(`^(?:` + condition + `|exhaustion|grappled|invisible)$`)
	nonmagical   = regexp.MustCompile(`non-? ?magic|(?:aren't|are not|isn't) magic`)
	// proviso marks a guard against nonmagical weapons that the monster has only at times.
	proviso = regexp.MustCompile(`\(from |\bwhile\b|\bwhen\b|\bform\b`)
	// bane names the one metal that gets past it, and exception marks any other way past.
	bane      = regexp.MustCompile(`^slashing (?:damage )?from non-? ?magical (?:attacks|weapons) (?:that (?:aren't|are not)|not made with) (silvered|adamantine)(?: weapons)?$`)
	exception = regexp.MustCompile(`silver|adamant|not made|except|cold iron`)
	guardItem = strings.NewReplacer(", and ", ",", " and ", ",", "exhausted", "exhaustion")
)

// readGuards reads a line of resistances or the like. A clause that hangs on anything but a weapon being nonmagical is kept as text.
func (d *draft) readGuards(key sheet.Stat, text string) {
	var all []string
	for clause := range strings.SplitSeq(strings.ToLower(tidy(text)), ";") {
		clause = strings.Trim(clause, " .,-—")
		if clause == "" || clause == "none" {
			continue
		}
		words, whole := guardsIn(clause, key == "immune")
		if m := bane.FindStringSubmatch(clause[max(strings.LastIndex(clause, "slashing"), 0):]); m != nil && words != nil && !d.own.Has("bane") {
			d.own.Set("bane", m[1])
		} else if !whole && words != nil {
			d.inexact = append(d.inexact, string(key)+" to "+clause)
		} else if !whole {
			d.details = append(d.details, string(key)+" to "+clause)
		}
		for _, word := range words {
			if !slices.Contains(all, word) {
				all = append(all, word)
			}
		}
	}
	d.own.Set(key, strings.Join(all, ","))
}

func guardsIn(clause string, conditions bool) (words []string, whole bool) {
	var others []string
	for _, item := range splitList(guardItem.Replace(clause)) {
		item = strings.TrimSuffix(item, " damage")
		if oneDamageType.MatchString(item) || conditions && oneCondition.MatchString(item) {
			words = append(words, item)
		} else {
			others = append(others, item)
		}
	}
	rest := strings.Join(others, ",")
	switch {
	case others == nil:
		return words, true
	case proviso.MatchString(rest) && !nonmagical.MatchString(rest) && !slices.ContainsFunc(words, oneCondition.MatchString):
		return nil, false
	case !physicalType.MatchString(rest) && !nonmagical.MatchString(rest):
		return words, false
	}
	words = lists.Without(words, physicalType.MatchString)
	if !nonmagical.MatchString(rest) || proviso.MatchString(rest) {
		return words, false
	}
	physical := physicalType.FindAllString(clause, -1)
	if len(physical)%3 == 0 {
		words = append(words, "nonmagical")
	} else {
		words = append(words, lists.Each(physical, func(kind string) string { return "nonmagical-" + kind })...)
	}
	return words, len(others) == 1 && !exception.MatchString(rest)
}
