package bestiary

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

var (
	feetPattern   = regexp.MustCompile(`(?:at least|within) (\d+) feet`)
	amountPattern = regexp.MustCompile(`(?:regains|takes|with|adds) (\d+) (?:hit points|damage or less|to its AC)`)
	extraPattern  = regexp.MustCompile(`extra \d+ \((\w+)\)`)
	withPattern   = regexp.MustCompile(`hits it with (?:an?|its) (\w+)`)
	thenPattern   = regexp.MustCompile(`(?:can make one|and make an?) (\w+) attack|attack with its (\w+) against`)
	stopsPattern  = regexp.MustCompile(`If the [\w ]+ takes ` + DamageType + `(?: or ` + DamageType + `)? damage`)
	costPattern   = regexp.MustCompile(`(?i)costs (\d)|\((\d) actions\)`)
	onlyStrikes   = regexp.MustCompile(`^[\w' -]+ makes (?:one|an?) [\w ]*attack(?: with its [\w ]+)?\.$`)
	onlyUses      = regexp.MustCompile(`^[\w' -]+ uses (?:its )?([\w ]+)\.$`)
	strikePattern = regexp.MustCompile(`makes (?:one|an?) (?:attack with its ([\w ]+?)|([\w ]+?) attack)(?:\.| or )`)
)

// traitEntries takes a trait or a reaction from the library by its name, with the figures of its text. It gives none if the library
// lacks it. actions are the monster's own, which a trait may name.
func traitEntries(sys *rules.System, name, desc string, actions []sheet.Entry) (entries []sheet.Entry) {
	limits := Feature{Name: name}.action().limits()
	name, _, _ = strings.Cut(name, " (")
	desc = tidy(desc)
	ready := cmp.Or(sys.InLibrary(sheet.Trait, name), sys.InLibrary(sheet.Ability, name))
	if ready == nil {
		return nil
	}
	s := typed.Stats{{Key: sheet.FromKey, Text: ready.Name}}
	if m := amountPattern.FindStringSubmatch(desc); m != nil && ready.Has("reaction") {
		s.Set("ac", "+"+m[1])
	} else if ready.Kind == sheet.Trait {
		readFigures(&s, desc, actions)
	}
	if ready.Has("uses") && limits.Has("uses") {
		s = append(s, limits...)
	}
	e, err := sys.NewEntry(string(ready.Kind), ready.Name, s)
	if err != nil {
		return nil
	}
	if m := thenPattern.FindStringSubmatch(desc); m != nil {
		entries = bonusAttack(sys, entryCalled(m[1]+m[2], actions), actions)
	}
	return append(entries, e)
}

func readFigures(s *typed.Stats, desc string, actions []sheet.Entry) {
	if savePattern.MatchString(desc) {
		var all typed.Stats
		readSave(&all, desc)
		*s = append(*s, slices.DeleteFunc(all, func(p sheet.Pair) bool { return p.Key != "save" && p.Key != "half" })...)
	}
	if m := anyDamage.FindStringSubmatch(desc); m != nil {
		setDamage(s, sheet.Damage, "type", m)
	} else if m := extraPattern.FindStringSubmatch(desc); m != nil {
		s.Set("damage", m[1])
	}
	if m := feetPattern.FindStringSubmatch(desc); m != nil {
		s.Set("feet", m[1])
	}
	if m := amountPattern.FindStringSubmatch(desc); m != nil {
		s.Set("amount", m[1])
	}
	if m := withPattern.FindStringSubmatch(desc); m != nil {
		s.Set("with", entryCalled(m[1], actions))
	}
	if m := stopsPattern.FindStringSubmatch(desc); m != nil && s.Has("amount") {
		s.Set("except", strings.Trim(m[1]+","+m[2], ","))
	}
	if strings.Contains(desc, "dies only if") {
		s.Set("once", "1")
	}
}

// bonusAttack copies a weapon as the bonus action that a pounce or the like opens.
func bonusAttack(sys *rules.System, weapon string, actions []sheet.Entry) []sheet.Entry {
	i := slices.IndexFunc(actions, func(e sheet.Entry) bool { return e.Name == weapon })
	if i < 0 {
		return nil
	}
	e, err := sys.ParseEntry(string(sheet.Weapon), markdown.Shorten("Bonus "+weapon, maxName), sys.EntryStats(actions[i])+" bonus=1 victim=opening")
	if err != nil {
		return nil
	}
	return []sheet.Entry{e}
}

// legendaryEntries reads a legendary action, whose name may say what it costs. One that cannot be played is kept as text.
func legendaryEntries(sys *rules.System, name, desc string, actions []sheet.Entry) (entries []sheet.Entry, played bool) {
	cost := "1"
	if m := costPattern.FindStringSubmatch(name); m != nil {
		cost = m[1] + m[2]
	}
	name, _, _ = strings.Cut(name, " (")
	if slices.ContainsFunc(actions, func(e sheet.Entry) bool { return strings.EqualFold(e.Name, name) }) {
		name = "Legendary " + name
	}
	written := desc
	if m := onlyUses.FindStringSubmatch(tidy(desc)); m != nil && slices.ContainsFunc(actions, func(e sheet.Entry) bool { return e.Kind == sheet.Weapon && e.Name == m[1] }) {
		desc = "It makes one " + m[1] + " attack."
	}
	name, desc = action{Name: name}.entryName(), reword(desc)
	s, rest, _ := readAbility(name, desc)
	if m := strikePattern.FindStringSubmatch(desc); m != nil && entryCalled(m[1]+m[2], actions) != "" {
		s, rest = typed.Stats{{Key: sheet.FromKey, Text: "Legendary attack"}, {Key: "with", Text: entryCalled(m[1]+m[2], actions)}, {Key: "range", Text: "120"}}, ""
		if !onlyStrikes.MatchString(desc) {
			rest = desc
		}
	} else if strings.HasSuffix(desc, " makes a Wisdom (Perception) check.") && len(sentences(desc)) == 1 {
		s = typed.Stats{{Key: sheet.FromKey, Text: "Detect"}}
	} else if s == nil {
		rest = desc
	}
	s.Set("note", markdown.Shorten(asWritten(rest, written), maxNote))
	s.Set("legendary", cost)
	e, err := sys.NewEntry(string(sheet.Ability), name, s)
	if err != nil {
		return action{Name: name, Desc: desc}.text(sys), false
	}
	return []sheet.Entry{e}, rest == ""
}
