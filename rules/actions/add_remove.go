package actions

import (
	"cmp"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// readSide reads a typed side, which is new unless the fight has one of that name.
func readSide(s *rules.Step, typed string) (state.Side, error) {
	name, err := names.Clean(typed)
	sides := s.KnownSides()
	if found := names.Matches(name, sides, state.Side.String); found != nil && names.Alike(string(found[0]), name) {
		return found[0], nil
	}
	return state.Side(name), err
}

// Add brings in the GM's combatants.
type Add struct {
	Squeezed bool // each needs only one square, as in a scene that was drawn for that

	Sheet                 sheet.Sheet
	Own                   bool
	Name, Side, Stats, At string
	Count                 *int
	Secret                bool
}

func (a Add) Apply(s *rules.Step) error {
	count := 1
	if a.Count != nil {
		count = *a.Count
	}
	if count < 1 {
		return rules.Refuse("count must be at least 1.")
	}
	name, err1 := names.Clean(cmp.Or(names.Tidy(a.Name), a.Sheet.Name))
	side, err2 := readSide(s, cmp.Or(names.Tidy(a.Side), string(state.Foes)))
	pairs, err3 := s.System.SheetPairs(a.Stats)
	if err := cmp.Or(rules.HasRoom(s, min(count, sheet.MaxNumber)), err1, err2, err3); err != nil {
		return err
	} else if err := rules.CheckStem(s, name, side, count); err != nil {
		return rules.Refuse("%v Give it another with name:.", err)
	} else if err := s.CheckSide(side); err != nil {
		return err
	}
	sheet, notes, err := s.System.Revise(sheet.Draft{Sheet: a.Sheet, ByGM: true, Dice: s}, pairs)
	if err != nil {
		return err
	}
	added, labels := make([]*state.Combatant, count), rules.UniqueNames(s, name, count, a.Secret)
	for i := range added {
		c := s.System.NewCombatant(sheet)
		c.ID = s.NewID()
		c.Name = labels[i]
		c.Side = side
		c.Secret = a.Secret
		if a.Own {
			c.Sheet = state.SheetRef{Owner: s.By, Name: sheet.Name}
		}
		added[i] = c
	}
	if err := rules.CheckLabels(s, added); err != nil {
		return err
	}
	s.Private = a.Secret
	s.SetActor(nil, added...)
	defer s.SetActor(nil)
	s.Headline("The GM adds %s to %s", spanText(added), string(side))
	for _, note := range notes {
		s.Note("%s", note)
	}
	if pairs != nil {
		s.NoteForGM("With %s.", changedStats(s, added[0], pairs))
	}
	if s.System.FoeOrder == state.Take && added[0].Able() {
		s.Note("A defense costs an action, so the GM's combatants take every hit until /orders says otherwise.")
	}
	for _, c := range added {
		rules.EnterFight(s, c)
	}
	if a.At != "" {
		return placeOnMap(s, added, a.At, a.Squeezed)
	}
	return nil
}

func spanText(all []*state.Combatant) string {
	if len(all) <= 2 {
		return strings.Join(lists.Each(all, state.CombatantName), " and ")
	}
	_, last := rules.SplitLabel(all[len(all)-1].Name)
	return all[0].Name + "–" + strconv.Itoa(last)
}

// Remove is the GM's way to take combatants out.
type Remove struct{ Target string }

func (a Remove) Apply(s *rules.Step) error {
	return rules.ForEachTarget(s, a.Target, "The GM removes", func(c *state.Combatant) error {
		s.Private = s.Private || c.Secret
		s.Note("%s leaves the fight.", c)
		rules.RemoveFromFight(s, c)
		return nil
	})
}
