package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

// Find looks up one combatant by a typed name, among those that exist for the caller.
func (s *Step) Find(typed string) (*state.Combatant, error) {
	c, err := s.find(s.CallerView, typed)
	if err == nil {
		s.Mentioned = append(s.Mentioned, c.ID)
	}
	return c, err
}

func (f *Fight) find(v Viewer, typed string) (*state.Combatant, error) {
	known := v.Among(f.State.Combatants)
	switch found := names.Matches(typed, known, state.CombatantName); len(found) {
	case 0:
		if err := f.absent(v, typed); err != nil {
			return nil, err
		}
		if at, err := grid.ParseSquare(typed); err == nil && f.State.Map != nil && f.State.Map.Contains(at) {
			return nil, Refuse("That is a square, where a name is needed. %v", Hint("An area is aimed with at:. You can name: %s.", known))
		}
		// The name is not repeated, so that a lucky guess at a secret one shows nowhere.
		return nil, Refuse("Nobody here has that name. %v", Hint("You can name: %s.", known))
	case 1:
		return found[0], nil
	default:
		return nil, Refuse("%s fits several: %s. Type more of the name.", markdown.Quote(typed), found)
	}
}

// absent refuses the name of someone whom the viewer knows to have left, or to be waiting to come in.
func (f *Fight) absent(v Viewer, typed string) error {
	if asking := FindExact(f.Table.JoinRequests, typed); asking != nil {
		return Refuse("%s is not in the fight yet: the GM has still to press Admit.", asking)
	}
	for _, left := range f.State.Left {
		if (v.IsGM || !left.Secret) && strings.EqualFold(left.Name, names.Tidy(typed)) {
			return Refuse("%s has left the fight.", &state.Combatant{Name: left.Name, Secret: left.Secret})
		}
	}
	return nil
}

// Group looks up a name, or a comma list of names, patterns (Orc*), ranges (Orc 1-4) and sides.
// fromGroup reports that not every member was named one by one.
func (s *Step) Group(typed string) (members []*state.Combatant, fromGroup bool, err error) {
	if selector := s.SelectorOf(typed); selector == "" {
		members, fromGroup, err = s.findGroup(s.CallerView, typed)
	} else {
		members, err = s.selectForGM(selector)
	}
	for _, c := range members {
		s.Mentioned = append(s.Mentioned, c.ID)
	}
	return members, fromGroup, err
}

func (f *Fight) findGroup(v Viewer, typed string) (members []*state.Combatant, fromGroup bool, err error) {
	known := v.Among(f.State.Combatants)
	if commas := strings.Count(typed, ","); commas > 0 {
		if found := names.Matches(typed, known, state.CombatantName); len(found) == 1 {
			return found, false, nil // the comma is part of a name
		} else if commas > state.MaxCombatants {
			return nil, false, Refuse("A list holds at most %d names.", state.MaxCombatants)
		}
	}
	for _, part := range splitNames(known, typed) {
		part = names.Tidy(part)
		if part == "" {
			continue
		}
		found := matchGroup(known, part)
		fromGroup = fromGroup || found != nil
		if found == nil {
			c, err := f.find(v, part)
			if err != nil {
				return nil, false, err
			}
			found = []*state.Combatant{c}
		}
		members = append(members, lists.Without(found, func(c *state.Combatant) bool { return slices.Contains(members, c) })...)
	}
	if members == nil {
		return nil, false, Refuse("Name a combatant, a side, or a group such as Orc* or Orc 1-4.")
	}
	return members, fromGroup, nil
}

// splitNames parts a list at its commas, but for those inside someone's whole name.
func splitNames(known []*state.Combatant, typed string) (list []string) {
	for parts := strings.Split(typed, ","); len(parts) > 0; {
		longest := 1
		for _, c := range known {
			n := 1 + strings.Count(c.Name, ",")
			if n > longest && n <= len(parts) && strings.EqualFold(c.Name, names.Tidy(strings.Join(parts[:n], ","))) {
				longest = n
			}
		}
		list, parts = append(list, strings.Join(parts[:longest], ",")), parts[longest:]
	}
	return list
}

// NamedBy reads a list of names as whoever plays a combatant sees the fight. It may be the word "nobody".
func (f *Fight) NamedBy(c *state.Combatant, typed string) ([]*state.Combatant, error) {
	if names.Same(typed, "nobody") {
		return nil, nil
	}
	members, _, err := f.findGroup(Viewer{IsGM: c == nil || f.GMPlays(c)}, typed)
	return members, err
}

// FindExact finds the combatant with just that name, whatever its case, or gives nil.
func FindExact(known []*state.Combatant, typed string) *state.Combatant {
	typed = names.Tidy(typed)
	for _, c := range known {
		if strings.EqualFold(c.Name, typed) {
			return c
		}
	}
	return nil
}

var rangePattern = regexp.MustCompile(`^(.*?) ?(\d+) ?[-–] ?(\d+)$`)

// matchGroup returns everyone whom a pattern, a range or a side's name takes in, or nil if the text is none of these.
func matchGroup(known []*state.Combatant, text string) []*state.Combatant {
	if FindExact(known, text) != nil {
		return nil
	}
	if stem, ok := strings.CutSuffix(names.Loose(text), "*"); ok {
		return lists.Only(known, func(c *state.Combatant) bool { return strings.HasPrefix(names.Loose(c.Name), stem) })
	}
	if m := rangePattern.FindStringSubmatch(text); m != nil {
		first, _ := strconv.Atoi(m[2])
		last, _ := strconv.Atoi(m[3])
		stems := names.Matches(m[1], numberedStems(known), func(stem string) string { return stem })
		return lists.Only(known, func(c *state.Combatant) bool {
			stem, n := SplitLabel(c.Name)
			return len(stems) == 1 && stem == stems[0] && n > 0 && n >= min(first, last) && n <= max(first, last)
		})
	}
	sides := names.Matches(text, state.SidesOf(known), func(side state.Side) string { return string(side) })
	if len(sides) == 1 && (strings.EqualFold(string(sides[0]), text) || names.Matches(text, known, state.CombatantName) == nil) {
		return lists.Only(known, func(c *state.Combatant) bool { return c.Side == sides[0] })
	}
	return nil
}

// SplitLabel parts "Orc 3" into Orc and 3. A name without a number gives 0.
func SplitLabel(name string) (stem string, n int) {
	if i := strings.LastIndexByte(name, ' '); i > 0 {
		if n, err := strconv.Atoi(name[i+1:]); err == nil && n > 0 {
			return name[:i], n
		}
	}
	return name, 0
}

func numberedStems(all []*state.Combatant) []string {
	var stems []string
	for _, c := range all {
		if stem, n := SplitLabel(c.Name); n > 0 && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	return stems
}

// Named lists whom a typed name or group means to a viewer: nobody if it is not understood.
func (f *Fight) Named(v Viewer, typed string) []*state.Combatant {
	members, _, _ := f.findGroup(v, typed)
	return members
}

// Groups lists the patterns and sides that take in several of some combatants.
func Groups(all []*state.Combatant) []string {
	groups := lists.Each(numberedStems(all), func(stem string) string { return stem + "*" })
	groups = append(groups, lists.Each(state.SidesOf(all), state.Side.String)...)
	return lists.Without(groups, func(group string) bool { return len(matchGroup(all, group)) < 2 })
}

// ForEachTarget is the frame of the GM's tools: one headline, then something done to each of a group.
func ForEachTarget(s *Step, target, headline string, do func(*state.Combatant) error) error {
	targets, _, err := s.Group(target)
	if err != nil {
		return err
	}
	s.SetActor(nil, targets...)
	defer s.SetActor(nil)
	if seen := s.Public().Among(targets); len(seen) == 1 {
		headline += ": " + seen[0].Name
	} else if len(targets) == 1 {
		headline += ": " + targets[0].Name
	}
	s.Headline("%s", headline)
	for _, c := range targets {
		if err := do(c); err != nil {
			return err
		}
	}
	return nil
}
