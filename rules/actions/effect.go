package actions

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// AddEffect is the GM's way to give an effect.
type AddEffect struct {
	Target, Name, Stats string
	Rounds              *int
	Say                 string
}

func (a AddEffect) Apply(s *rules.Step) (err error) {
	var e state.Effect
	e.Name, err = names.Clean(a.Name)
	if err != nil {
		return err
	}
	if names.Fold(e.Name) == "down" {
		return rules.Refuse("An effect cannot be called down. /gm damage brings someone down.")
	}
	does, err := s.System.ParseEffect(a.Stats)
	if err != nil {
		return err
	}
	e.Mods, e.Periodic = does.Mods, state.PeriodicOf(does)
	if condition, ok := s.System.Condition(e.Name); ok {
		e.Name, e.Imposes = string(condition), condition
	}
	rounds := 0
	if a.Rounds != nil {
		rounds, err = sheet.ParseNumber("rounds", strconv.Itoa(*a.Rounds), 1, sheet.MaxNumber)
		if err != nil {
			return err
		}
	}
	s.Say, err = rules.CleanNarration(a.Say)
	if err != nil {
		return err
	}
	s.Private = a.Stats != ""
	if area := s.AreaCalled(e.Name); area != nil && a.Stats == "" && rounds == 0 {
		return rules.ForEachTarget(s, a.Target, "The GM says who is inside", func(c *state.Combatant) error { return s.PutInside(c, area) })
	}
	err = rules.ForEachTarget(s, a.Target, "The GM adds an effect", func(c *state.Combatant) error { return s.AddEffect(c, e, rounds, c.OwnedByGM() && e.Details() != "") })
	if like := conditionLike(s.System, e.Name); like != "" && e.Imposes == "" && a.Stats == "" {
		s.Note("That is only a name. The game's condition is called %s.", like)
	}
	return err
}

// conditionLike finds the condition that a word is another form of, as stun is of stunned and exhausted of exhaustion.
func conditionLike(sys *rules.System, word string) state.Condition {
	const shortest, stem = 4, 6
	word = names.Fold(word)
	for _, condition := range sys.Conditions {
		if len(word) >= shortest && !strings.Contains(word, " ") && strings.HasPrefix(string(condition), word[:min(len(word), stem)]) {
			return condition
		}
	}
	return ""
}

// Clear takes off an effect or a condition.
type Clear struct{ Target, Name string }

func (a Clear) Apply(s *rules.Step) error {
	targets, _, err := s.Group(a.Target)
	if err != nil {
		return err
	}
	name, err := names.PickWord("effect or condition", a.Name, s.Clearable(targets...)...)
	if err != nil {
		return err
	}
	same := func(mark string) bool { return names.Same(mark, name) }
	targets = lists.Without(targets, func(c *state.Combatant) bool { return !slices.ContainsFunc(s.Clearable(c), same) })
	s.SetActor(nil, targets...)
	s.Headline("The GM clears %s", name)
	for _, c := range targets {
		s.ClearArea(c, name)
		s.Remove(c, name, false)
	}
	s.SetActor(nil)
	return nil
}
