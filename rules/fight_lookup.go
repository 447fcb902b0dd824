package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/internal/names"
)

// Find looks up one combatant by a typed name, among those that exist for the caller.
func (s *Step) Find(typed string) (*Combatant, error) {
	c, err := s.find(s.viewer, typed)
	if err == nil {
		s.named = append(s.named, c.ID)
	}
	return c, err
}

func (f *Fight) find(v Viewer, typed string) (*Combatant, error) {
	known := v.Among(f.State.Combatants)
	switch found := names.Matches(typed, known, combatantName); len(found) {
	case 0:
		if err := f.absent(v, typed); err != nil {
			return nil, err
		}
		// The name is not repeated, so that a lucky guess at a secret one shows nowhere.
		return nil, Refuse("Nobody here has that name. You can name: %s.", known)
	case 1:
		return found[0], nil
	default:
		return nil, Refuse("%s fits several: %s. Type more of the name.", Quote(typed), found)
	}
}

// absent refuses the name of someone whom the viewer knows to have left, or to be waiting to come in.
func (f *Fight) absent(v Viewer, typed string) error {
	if asking := exactly(f.Table.Knocks, typed); asking != nil {
		return Refuse("%s is not in the fight yet: the GM has still to press Admit.", asking)
	}
	for _, left := range f.State.Left {
		if (v.gm || !left.Secret) && strings.EqualFold(left.Name, names.Tidy(typed)) {
			return Refuse("%s has left the fight.", &Combatant{Name: left.Name, Secret: left.Secret})
		}
	}
	return nil
}

// group looks up a name, or a comma list of names, patterns (Orc*), ranges (Orc 1-4) and sides.
// swept reports that not every member was named one by one.
func (s *Step) group(typed string) (members []*Combatant, swept bool, err error) {
	if selector := s.selectorOf(typed); selector == "" {
		members, swept, err = s.findGroup(s.viewer, typed)
	} else {
		members, err = s.selectForGM(selector)
	}
	for _, c := range members {
		s.named = append(s.named, c.ID)
	}
	return members, swept, err
}

func (f *Fight) findGroup(v Viewer, typed string) (members []*Combatant, swept bool, err error) {
	known := v.Among(f.State.Combatants)
	if commas := strings.Count(typed, ","); commas > 0 {
		if found := names.Matches(typed, known, combatantName); len(found) == 1 {
			return found, false, nil // the comma is part of a name
		} else if commas > maxCombatants {
			return nil, false, Refuse("A list holds at most %d names.", maxCombatants)
		}
	}
	for part := range strings.SplitSeq(typed, ",") {
		if part = names.Tidy(part); part == "" {
			continue
		}
		found := sweep(known, part)
		if swept = swept || found != nil; found == nil {
			c, err := f.find(v, part)
			if err != nil {
				return nil, false, err
			}
			found = []*Combatant{c}
		}
		members = append(members, without(found, func(c *Combatant) bool { return slices.Contains(members, c) })...)
	}
	if members == nil {
		return nil, false, Refuse("Name a combatant, a side, or a group such as Orc* or Orc 1-4.")
	}
	return members, swept, nil
}

func exactly(known []*Combatant, typed string) *Combatant {
	typed = names.Tidy(typed)
	for _, c := range known {
		if strings.EqualFold(c.Name, typed) {
			return c
		}
	}
	return nil
}

var rangePattern = regexp.MustCompile(`^(.*?) ?(\d+) ?[-–] ?(\d+)$`)

// sweep returns everyone whom a pattern, a range or a side's name takes in, or nil if the text is none of these.
func sweep(known []*Combatant, text string) []*Combatant {
	if exactly(known, text) != nil {
		return nil
	}
	keep := func(fits func(*Combatant) bool) []*Combatant {
		return without(known, func(c *Combatant) bool { return !fits(c) })
	}
	if stem, ok := strings.CutSuffix(names.Loose(text), "*"); ok {
		return keep(func(c *Combatant) bool { return strings.HasPrefix(names.Loose(c.Name), stem) })
	}
	if m := rangePattern.FindStringSubmatch(text); m != nil {
		first, _ := strconv.Atoi(m[2])
		last, _ := strconv.Atoi(m[3])
		stems := names.Matches(m[1], numberedStems(known), func(stem string) string { return stem })
		return keep(func(c *Combatant) bool {
			stem, n := splitLabel(c.Name)
			return len(stems) == 1 && stem == stems[0] && n > 0 && n >= min(first, last) && n <= max(first, last)
		})
	}
	sides := names.Matches(text, sidesOf(known), func(side Side) string { return string(side) })
	if len(sides) == 1 && (strings.EqualFold(string(sides[0]), text) || names.Matches(text, known, combatantName) == nil) {
		return keep(func(c *Combatant) bool { return c.Side == sides[0] })
	}
	return nil
}

// splitLabel parts "Orc 3" into Orc and 3. A name without a number gives 0.
func splitLabel(name string) (stem string, n int) {
	if i := strings.LastIndexByte(name, ' '); i > 0 {
		if n, err := strconv.Atoi(name[i+1:]); err == nil && n > 0 {
			return name[:i], n
		}
	}
	return name, 0
}

func numberedStems(all []*Combatant) []string {
	var stems []string
	for _, c := range all {
		if stem, n := splitLabel(c.Name); n > 0 && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	return stems
}

// Named lists whom a typed name or group means to a viewer: nobody if it is not understood.
func (f *Fight) Named(v Viewer, typed string) []*Combatant {
	members, _, _ := f.findGroup(v, typed)
	return members
}

// Groups lists the patterns and sides that take in several of some combatants.
func Groups(all []*Combatant) []string {
	groups := names.Of(numberedStems(all), func(stem string) string { return stem + "*" })
	groups = append(groups, names.Of(sidesOf(all), Side.String)...)
	return without(groups, func(group string) bool { return len(sweep(all, group)) < 2 })
}

func nameList(all []*Combatant) string {
	if len(all) == 0 {
		return "nobody"
	}
	return List(names.Of(all, combatantName))
}

// IDs is how stored state refers to some combatants.
func IDs(all []*Combatant) []ID {
	ids := make([]ID, len(all))
	for i, c := range all {
		ids[i] = c.ID
	}
	return ids
}
