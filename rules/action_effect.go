package rules

import (
	"slices"
	"strconv"
)

// AddEffect is the GM's way to give an effect.
type AddEffect struct {
	Target, Name, Stats string
	Rounds              *int
	Say                 string
}

func (a AddEffect) apply(s *Step) (err error) {
	var e Effect
	if e.Name, err = CleanName(a.Name); err != nil {
		return err
	}
	if Fold(e.Name) == "down" {
		return Refuse("An effect cannot be called down. /gm damage brings someone down.")
	}
	does, err := s.System.ParseEffect(a.Stats)
	if err != nil {
		return err
	}
	e.Mods, e.Toll = does.Mods, tollOf(does)
	if condition, ok := s.System.condition(e.Name); ok {
		e.Name, e.Imposes = string(condition), condition
	}
	rounds := 0
	if a.Rounds != nil {
		if rounds, err = ParseNumber("rounds", strconv.Itoa(*a.Rounds), 1, MaxNumber); err != nil {
			return err
		}
	}
	if s.say, err = CleanProse(a.Say); err != nil {
		return err
	}
	s.private = a.Stats != ""
	return forEachTarget(s, a.Target, "The GM adds an effect", func(c *Combatant) error { return s.addEffect(c, e, rounds, c.GMs() && e.details() != "") })
}

// Clear takes off an effect or a condition.
type Clear struct{ Target, Name string }

func (a Clear) apply(s *Step) error {
	targets, _, err := s.group(a.Target)
	if err != nil {
		return err
	}
	name, err := PickWord("effect or condition", a.Name, Marks(targets...)...)
	if err != nil {
		return err
	}
	same := func(mark string) bool { return Fold(mark) == Fold(name) }
	targets = without(targets, func(c *Combatant) bool { return !slices.ContainsFunc(Marks(c), same) })
	s.SetActor(nil, targets...)
	s.Headline("The GM clears %s", name)
	for _, c := range targets {
		clearMark(s, c, name)
	}
	s.SetActor(nil)
	return nil
}
