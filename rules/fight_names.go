package rules

import (
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

// An exact name wins over a group when either is typed, so no name may enter that would put a group out of reach.

// KnownSides lists the sides that the fight has, that a hero may come back to, and that any fight may have.
func (s *Step) KnownSides() []state.Side {
	return append(state.SidesOf(lists.With(s.State.Combatants, s.State.Departed...)), state.PartySide, state.Foes)
}

func namesSide(name string, sides []state.Side) bool {
	return slices.ContainsFunc(sides, func(side state.Side) bool { return names.Alike(name, string(side)) })
}

// CheckName refuses a name for someone who enters on a side, if it reads as a group.
// A side that is secret from the caller is no bar, as the refusal would tell of it.
func (s *Step) CheckName(name string, side state.Side) error {
	seen := s.CallerView.Among(lists.With(s.State.Combatants, s.State.Departed...))
	if namesSide(name, append(state.SidesOf(seen), side, state.PartySide, state.Foes)) {
		return Refuse("%s is a side's name, so nobody in the fight can have it.", markdown.Quote(name))
	}
	return s.checkNotGroup(name)
}

// CheckStem is CheckName for several at once. They are all numbered, so Red 1 and Red 2 may make up a side called red.
func CheckStem(s *Step, name string, side state.Side, count int) error {
	if count > 1 && namesSide(name, []state.Side{side}) && side != state.PartySide && side != state.Foes {
		return s.checkNotGroup(name)
	}
	return s.CheckName(name, side)
}

// CheckSide refuses a new side that has a combatant's name, or that reads as another group.
func (s *Step) CheckSide(side state.Side) error {
	if slices.Contains(s.KnownSides(), side) {
		return nil
	}
	for _, c := range s.CallerView.Among(lists.With(s.State.Combatants, s.State.Departed...)) {
		if names.Alike(c.Name, string(side)) {
			return errSideIsName(side)
		}
	}
	return s.checkNotGroup(string(side))
}

func errSideIsName(side state.Side) error {
	return Refuse("%s is a combatant's name, so a side cannot have it. Choose another side.", markdown.Quote(string(side)))
}

// checkNotGroup refuses a pattern, and a range or a list that takes anyone in. Stars around a name are only ornament.
func (s *Step) checkNotGroup(name string) error {
	switch stem, starred := strings.CutSuffix(names.Loose(name), "*"); {
	case starred && !strings.Contains(stem, "*"):
		return Refuse("%s cannot be a name, as a closing * means everyone whose name begins that way.", markdown.Quote(name))
	case spans(name, s.CallerView.Among(s.State.Combatants)):
		return Refuse("%s cannot be a name, as it reads as a range of those in the fight.", markdown.Quote(name))
	case strings.Contains(name, ",") && len(s.Named(s.CallerView, name)) > 1:
		return Refuse("%s cannot be a name, as it reads as a list of those in the fight.", markdown.Quote(name))
	}
	return nil
}

// CheckLabels refuses numbered newcomers if one has its side's name, or a name in the fight reads as a range of them.
func CheckLabels(s *Step, added []*state.Combatant) error {
	for _, c := range added {
		if names.Alike(c.Name, string(c.Side)) {
			return errSideIsName(c.Side)
		}
	}
	for _, c := range s.State.Combatants {
		if spans(c.Name, added) {
			return Refuse("%s is someone's name, and would also read as a range of these. Give them another with name:.", markdown.Quote(c.Name))
		}
	}
	return nil
}

// spans reports whether a name, read as a range such as Orc 1-4, takes in any of some combatants.
func spans(name string, among []*state.Combatant) bool {
	return rangePattern.MatchString(name) && matchGroup(among, name) != nil
}
