package actions

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

// Change is /gm change: it renames a combatant, moves a group to another side, or does both to one.
type Change struct{ Target, Name, Side string }

func (a Change) Apply(s *rules.Step) (err error) {
	name, side := names.Tidy(a.Name), state.Side(names.Tidy(a.Side))
	if name == "" && side == "" {
		return rules.Refuse("Say what changes, with name: or side:.")
	}
	targets, _, err := s.Group(a.Target)
	switch {
	case err != nil:
		return err
	case name != "" && len(targets) > 1:
		return rules.Refuse("A name goes to one combatant, and that names several: %s.", targets)
	case side != "":
		side, err = readSide(s, a.Side)
		if err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(targets, func(c *state.Combatant) bool { return cmp.Or(name, c.Name) != c.Name || cmp.Or(side, c.Side) != c.Side }) {
		return rules.Refuse("That would change nothing for %s.", targets)
	}
	standing := len(s.SidesStanding())
	err = rules.ForEachTarget(s, a.Target, "The GM makes a change", func(c *state.Combatant) error {
		if name != "" && name != c.Name {
			if err := rename(s, c, name, cmp.Or(side, c.Side)); err != nil {
				return err
			}
		}
		if side == "" || side == c.Side {
			return nil
		}
		if err := s.CheckSide(side); err != nil {
			return err
		}
		s.ChangeSide(c, side)
		return nil
	})
	if left := s.SidesStanding(); s.State.Started && standing > 1 && len(left) == 1 {
		rules.NoteDecided(s, left[0])
	}
	return err
}

func rename(s *rules.Step, c *state.Combatant, typed string, side state.Side) error {
	name, err := names.Clean(typed)
	if err != nil {
		return err
	} else if err := s.CheckName(name, side); err != nil {
		return err
	}
	other := rules.FindExact(lists.With(s.State.Combatants, s.State.Departed...), name)
	if other != nil && other != c || slices.ContainsFunc(s.State.Left, func(left state.Departure) bool { return rules.Covers(left, name) }) {
		return rules.Refuse("%s is taken by someone who is in this fight, or was. Choose another name.", markdown.Quote(name))
	}
	old := c.Name
	rules.UseUpNumber(s, c)
	c.Name, c.Formerly = name, lists.With(lists.Without(c.Formerly, func(former string) bool { return former == old || former == name }), old)
	rules.RenameInPlans(s, old, name)
	s.Emit(state.Event{Kind: state.EventNote, Text: old + " is now called " + name + ".", Secret: c.Secret, Renamed: &state.Renaming{From: old, To: name}})
	return rules.CheckLabels(s, []*state.Combatant{{Name: name, Side: side}})
}
