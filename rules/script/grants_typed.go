package script

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// This file reads a class or a race as it is typed, and keeps it in step with the level.

var withLevels = regexp.MustCompile(`^(.*?) *(\d{1,3})?$`)

// spelling reads a stat that has grants.
func (gs *grants) spelling(stat *sheet.Field) func(string) (string, error) {
	return func(typed string) (string, error) {
		var all []holding
		for part := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == '/' }) {
			m := withLevels.FindStringSubmatch(names.Tidy(part))
			g, err := gs.pick(stat, m[1])
			if err != nil {
				return "", err
			}
			levels, _ := strconv.Atoi(m[2]) // 0 if there are none
			rival := func(h holding) bool { return h.grant == g || stat != gs.shares && h.of == g.of }
			switch {
			case m[2] != "" && stat != gs.shares:
				return "", rules.Refuse("A %s has no levels of its own. Write it as %s=%q.", stat.Name, stat.Name, g.name)
			case m[2] != "" && levels == 0:
				return "", rules.Refuse("%s needs at least 1 level.", title(g.name))
			case slices.ContainsFunc(all, rival):
				return "", rules.Refuse("%s cannot have both %s and %s.", stat.Name, all[slices.IndexFunc(all, rival)].name, g.name)
			}
			all = append(all, holding{grant: g, levels: levels})
		}
		if all == nil {
			return "", rules.Refuse("%s needs a name.", stat.Name)
		}
		return textOfHoldings(all), nil
	}
}

func (gs *grants) pick(stat *sheet.Field, typed string) (*grant, error) {
	own := lists.Only(gs.all, func(g *grant) bool { return g.stat == stat })
	for _, g := range own {
		if slices.ContainsFunc(lists.With(g.aliases, g.name), func(name string) bool { return keyOf(name) == keyOf(typed) }) {
			return g, nil
		}
	}
	return names.Pick(string(stat.Name), typed, own, func(g *grant) string { return g.name })
}

func textOfHoldings(all []holding) string {
	return strings.Join(lists.Each(all, func(h holding) string {
		if h.levels == 0 {
			return h.name
		}
		return h.name + " " + strconv.Itoa(h.levels)
	}), ", ")
}

// settle has a changed sheet's levels add up, and refuses a grant without the one that it is of.
func (gs *grants) settle(d *sheet.Draft) error {
	if err := gs.shareLevel(d); err != nil {
		return err
	}
	for h := range gs.held(func(f *sheet.Field) sheet.Value { return d.Stats[f.Name] }) {
		if h.levels == 0 && h.of != nil {
			return rules.Refuse("The %s %s needs %s=%s. %s=default takes it off.", h.stat.Name, h.name, h.of.stat.Name, h.of.name, h.stat.Name)
		}
	}
	return nil
}

// shareLevel gives the last class whatever the level has over the others. Classes that were typed with their levels set it instead.
func (gs *grants) shareLevel(d *sheet.Draft) error {
	if gs.shares == nil {
		return nil
	}
	stat := gs.shares.Name
	all := slices.Collect(gs.values(d.Stats[stat].Word))
	if all == nil {
		return nil
	}
	last, others := &all[len(all)-1], 0
	for _, h := range all[:len(all)-1] {
		if h.levels == 0 {
			return rules.Refuse("Give each %s its levels, as in %s=\"%s 2, %s 3\".", stat, stat, h.name, last.name)
		}
		others += h.levels
	}
	level := d.Stats[levelStat].N
	levelTyped, classTyped := level != 0 && level != d.Before[levelStat].N, d.Stats[stat] != d.Before[stat]
	switch sum := others + last.levels; {
	case last.levels == 0:
		level = cmp.Or(level, others+1)
	case !levelTyped:
		level = sum
	case classTyped && level != sum:
		return rules.Refuse("The levels in %s come to %d, and level is %d. Leave level out.", stat, sum, level)
	case level != sum && level > others:
		d.Notes = append(d.Notes, fmt.Sprintf("That makes %s %d. To share the levels otherwise, type %s with them.", last.name, level-others, stat))
	}
	if level <= others {
		return rules.Refuse("level=%d leaves none for %s. Type %s with the levels of each.", level, last.name, stat)
	}
	if gs.level.Clamp(level) != level {
		return rules.Refuse("The levels in %s come to %d, and the most is %d.", stat, level, gs.level.Clamp(level))
	}
	last.levels = level - others
	if len(all) == 1 {
		last.levels = 0
	}
	d.Stats = d.Stats.With(stat, sheet.Value{Word: textOfHoldings(all)}).With(levelStat, sheet.Value{N: level})
	return nil
}
