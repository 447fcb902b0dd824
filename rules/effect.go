package rules

import (
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// AddEffect gives a combatant an effect, in place of any of the same name. The modifiers of a concealed one are told to the GM alone.
func (s *Step) AddEffect(c *state.Combatant, e state.Effect, rounds int, concealed bool) error {
	others, err := effectsBeside(c, e.Name)
	if err != nil {
		return err
	}
	if e.Imposes != "" && !c.Is(e.Imposes) {
		if err := s.Game.Impose(s, c, e.Imposes); err != nil {
			return err
		}
	}
	if s.actor != nil {
		e.Source = s.actor.ID
	}
	length := ""
	if rounds > 0 {
		length = " for " + markdown.Plural(rounds, "round")
	}
	if e.Periodic != (state.Periodic{}) {
		e.Periodic.Lasts = rounds
	} else if rounds > 0 {
		e.Until, e.Place = s.State.Round+rounds, s.State.Place
		if e.Source != 0 && (e.Source != c.ID || !e.Place.Holds(c)) { // one's own is owed a turn only if it is a reaction
			e.Grace = graceUnfelt
		}
	}
	c.Effects = lists.With(others, e)
	s.System.FillPools(c)
	has := "has"
	if adjective(e.Imposes) {
		has = "is"
	}
	if concealed {
		s.Note("%s %s %s%s.", c, has, e.Name, length)
		s.NoteForGM("%s: %s", c, e.Details())
	} else {
		s.Note("%s %s %s%s.", c, has, e.Text(), length)
	}
	if e.Periodic.Skip {
		s.Game.React(s, Change{Kind: Stunned, Who: c})
	}
	return nil
}

// effectsBeside lists the effects that a new one would leave in place, or refuses if there is no room for it.
func effectsBeside(c *state.Combatant, name string) ([]state.Effect, error) {
	others := lists.Without(c.Effects, func(other state.Effect) bool { return names.Fold(other.Name) == names.Fold(name) })
	if len(others) >= state.MaxEffects {
		return nil, Refuse("%s has %d effects, which is the limit. %v", c, state.MaxEffects, Hint("The GM can take one off with /gm clear."))
	}
	return others, nil
}

// RoomFor refuses an entry whose effect would be one too many.
func RoomFor(c *state.Combatant, e sheet.Entry) (err error) {
	if e.LeavesEffect() {
		_, err = effectsBeside(c, e.EffectName())
	}
	return err
}

// ApplyEffect gives a combatant the effect that an entry leaves, if any. It is too late to refuse one that cannot hold.
func (s *Step) ApplyEffect(c *state.Combatant, e sheet.Entry) {
	if !e.LeavesEffect() {
		return
	} else if RoomFor(c, e) != nil {
		s.Note("%s has too many effects for %s to take hold.", c, e.EffectName())
	} else if err := s.AddEffect(c, s.System.effectOf(e), e.Int(sheet.Rounds), false); err != nil {
		s.NoteNotDone(c, " is untouched by "+e.EffectName()+".", err)
	}
}

// EndEffects takes off a combatant the effects that match, and tells the game of each condition that ends with them.
func (s *Step) EndEffects(c *state.Combatant, match func(state.Effect) bool) {
	had := c.Effects
	c.Effects = lists.Without(had, match)
	for _, e := range had {
		if !match(e) {
			continue
		}
		noteEnd(s, c, e.Name, e.Imposes)
		if e.Imposes != "" && !c.Is(e.Imposes) {
			s.Game.React(s, Change{Kind: Cleared, Who: c, Condition: e.Imposes})
		}
	}
}

// noteEnd tells of an effect or a condition that has been taken off.
func noteEnd(s *Step, c *state.Combatant, name string, condition state.Condition) {
	if adjective(condition) && !c.Is(condition) {
		s.Note("%s is no longer %s.", c, name)
	} else {
		s.Note("%s ends on %s.", name, c)
	}
}

// adjective tells a condition that one is, such as prone, from one that one has, such as exhaustion.
func adjective(c state.Condition) bool { return c != "" && !strings.HasSuffix(string(c), "ion") }

// Condition finds the game's condition that a name means, if any.
func (sys *System) Condition(name string) (state.Condition, bool) {
	condition := state.Condition(strings.ReplaceAll(names.Fold(name), " ", "-"))
	return condition, slices.Contains(sys.Conditions, condition)
}

// HasEffect reports whether a combatant has an effect or a condition of a name.
func (f *Fight) HasEffect(c *state.Combatant, name string) bool {
	if len(c.Effects)+len(c.Conditions) == 0 {
		return false
	}
	condition, _ := f.System.Condition(name)
	return c.Is(condition) || slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return names.Fold(e.Name) == names.Fold(name) })
}

// ClearMark takes an effect or a condition off a combatant, and reports whether it had any of that name.
func ClearMark(s *Step, c *state.Combatant, name string) bool {
	condition, _ := s.System.Condition(name)
	same := func(mark string) bool { return names.Fold(mark) == names.Fold(name) || mark == string(condition) }
	marks := state.Marks(c)
	i := slices.IndexFunc(marks, same)
	if i < 0 {
		return false
	}
	had := c.Is(condition)
	c.Effects = lists.Without(c.Effects, func(e state.Effect) bool { return same(e.Name) })
	if had {
		c.Unmark(condition)
		noteEnd(s, c, marks[i], condition)
		s.Game.React(s, Change{Kind: Cleared, Who: c, Condition: condition})
	} else {
		noteEnd(s, c, marks[i], "")
	}
	return true
}
