package rules

import (
	"slices"
	"strings"

	"riposte/rules/internal/names"
)

// An exact name wins over a group when either is typed, so no name may enter that would put a group out of reach.

// knownSides lists the sides that the fight has, that a hero may come back to, and that any fight may have.
func (s *Step) knownSides() []Side {
	return append(sidesOf(with(s.State.Combatants, s.State.Departed...)), Party, Foes)
}

func namesSide(name string, sides []Side) bool {
	return slices.ContainsFunc(sides, func(side Side) bool { return names.Alike(name, string(side)) })
}

// checkName refuses a name for someone who enters on a side, if it reads as a group.
func (s *Step) checkName(name string, side Side) error {
	seen := s.viewer.Among(with(s.State.Combatants, s.State.Departed...))
	switch {
	case namesSide(name, append(sidesOf(seen), side, Party, Foes)):
		return Refuse("%s is a side's name, so nobody in the fight can have it.", Quote(name))
	case namesSide(name, s.knownSides()): // a secret side
		return Refuse("%s cannot be used as a name in this fight.", Quote(name))
	}
	return s.checkNotGroup(name)
}

// checkStem is checkName for several at once. They are all numbered, so Red 1 and Red 2 may make up a side called red.
func checkStem(s *Step, name string, side Side, count int) error {
	if count > 1 && namesSide(name, []Side{side}) && side != Party && side != Foes {
		return s.checkNotGroup(name)
	}
	return s.checkName(name, side)
}

// checkSide refuses a new side that has a combatant's name, or that reads as another group.
func (s *Step) checkSide(side Side) error {
	if slices.Contains(s.knownSides(), side) {
		return nil
	}
	for _, c := range s.viewer.Among(with(s.State.Combatants, s.State.Departed...)) {
		if names.Alike(c.Name, string(side)) {
			return errSideIsName(side)
		}
	}
	return s.checkNotGroup(string(side))
}

func errSideIsName(side Side) error {
	return Refuse("%s is a combatant's name, so a side cannot have it. Choose another side.", Quote(string(side)))
}

// checkNotGroup refuses a pattern, and a range or a list that takes anyone in. Stars around a name are only ornament.
func (s *Step) checkNotGroup(name string) error {
	switch stem, starred := strings.CutSuffix(names.Loose(name), "*"); {
	case starred && !strings.Contains(stem, "*"):
		return Refuse("%s cannot be a name, as a closing * means everyone whose name begins that way.", Quote(name))
	case spans(name, s.viewer.Among(s.State.Combatants)):
		return Refuse("%s cannot be a name, as it reads as a range of those in the fight.", Quote(name))
	case strings.Contains(name, ",") && len(s.Named(s.viewer, name)) > 1:
		return Refuse("%s cannot be a name, as it reads as a list of those in the fight.", Quote(name))
	}
	return nil
}

// checkLabels refuses numbered newcomers if one has its side's name, or a name in the fight reads as a range of them.
func checkLabels(s *Step, added []*Combatant) error {
	for _, c := range added {
		if names.Alike(c.Name, string(c.Side)) {
			return errSideIsName(c.Side)
		}
	}
	for _, c := range s.State.Combatants {
		if spans(c.Name, added) {
			return Refuse("%s is someone's name, and would also read as a range of these. Give them another with name:.", Quote(c.Name))
		}
	}
	return nil
}

// spans reports whether a name, read as a range such as Orc 1-4, takes in any of some combatants.
func spans(name string, among []*Combatant) bool {
	return rangePattern.MatchString(name) && sweep(among, name) != nil
}
