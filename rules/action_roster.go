package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/internal/names"
	"riposte/rules/sheet"
)

func enterFight(s *Step, c *Combatant) {
	s.State.Combatants = append(s.State.Combatants, c)
	makeWay(s, c)
	slices.SortFunc(s.State.Combatants, func(a, b *Combatant) int { return cmp.Compare(a.ID, b.ID) })
	s.game.React(s, Change{Kind: Joined, Who: c})
}

func hasRoom(s *Step, more int) error {
	if len(s.State.Combatants)+more > maxCombatants {
		return Refuse("A fight holds at most %d combatants. The GM can make room with /gm remove.", maxCombatants)
	}
	return nil
}

// readSide reads a typed side, which is new unless the fight has one of that name.
func readSide(s *Step, typed string) (Side, error) {
	name, err := CleanName(typed)
	sides := s.knownSides()
	if found := names.Matches(name, sides, Side.String); found != nil && names.Alike(string(found[0]), name) {
		return found[0], nil
	}
	return Side(name), err
}

// Add brings in the GM's combatants.
type Add struct {
	Sheet                 Sheet
	Own                   bool
	Name, Side, Stats, At string
	Count                 *int
	Secret                bool
}

func (a Add) apply(s *Step) error {
	count := 1
	if a.Count != nil {
		count = *a.Count
	}
	if count < 1 {
		return Refuse("count must be at least 1.")
	}
	name, err1 := CleanName(cmp.Or(names.Tidy(a.Name), a.Sheet.Name))
	side, err2 := readSide(s, cmp.Or(names.Tidy(a.Side), string(Foes)))
	pairs, err3 := sheet.SplitPairs(a.Stats)
	if err := cmp.Or(hasRoom(s, min(count, MaxNumber)), err1, err2, err3); err != nil {
		return err
	} else if err := checkStem(s, name, side, count); err != nil {
		return Refuse("%v Give it another with name:.", err)
	} else if err := s.checkSide(side); err != nil {
		return err
	}
	sheet, notes, err := s.System.Revise(Draft{Sheet: a.Sheet, ByGM: true, Dice: s}, pairs)
	if err != nil {
		return err
	}
	added, labels := make([]*Combatant, count), uniqueNames(s, name, count, a.Secret)
	for i := range added {
		c := s.System.newCombatant(sheet)
		c.ID, c.Name, c.Side, c.Secret = s.newID(), labels[i], side, a.Secret
		if a.Own {
			c.Sheet = SheetRef{Owner: s.by, Name: sheet.Name}
		}
		added[i] = c
	}
	if err := checkLabels(s, added); err != nil {
		return err
	}
	s.private = a.Secret
	s.SetActor(nil, added...)
	defer s.SetActor(nil)
	s.Headline("The GM adds %s to %s", span(added), string(side))
	for _, note := range notes {
		s.Note("%s", note)
	}
	if pairs != nil {
		s.noteForGM("With %s.", changedStats(s, added[0], pairs))
	}
	if s.System.FoeOrder == Take && added[0].Able() {
		s.Note("A defense costs an action, so the GM's combatants take every hit until /orders says otherwise.")
	}
	for _, c := range added {
		enterFight(s, c)
	}
	if a.At != "" {
		return placeOnMap(s, added, a.At)
	}
	return nil
}

func span(all []*Combatant) string {
	if len(all) <= 2 {
		return strings.Join(names.Of(all, combatantName), " and ")
	}
	_, last := splitLabel(all[len(all)-1].Name)
	return all[0].Name + "–" + strconv.Itoa(last)
}

// Remove is the GM's way to take combatants out.
type Remove struct{ Target string }

func (a Remove) apply(s *Step) error {
	return forEachTarget(s, a.Target, "The GM removes", func(c *Combatant) error {
		s.private = s.private || c.Secret
		s.Note("%s leaves the fight.", c)
		removeFromFight(s, c)
		return nil
	})
}

func removeFromFight(s *Step, c *Combatant) {
	s.State.Combatants = without(s.State.Combatants, func(other *Combatant) bool { return other == c })
	if s.State.Trail.Who == c.ID {
		s.State.Trail = Trail{}
	}
	useUpNumber(s, c) // one that the GM typed too
	if c.Hero {
		s.State.Departed = with(s.State.Departed[max(0, len(s.State.Departed)+1-maxCombatants):], c)
	}
	recordDeparture(s, c)
	dropSummonsOrders(s, c)
	takeOutOfPlay(s, c, Removed)
}

// forgetDeparture strikes out a hero's leaving, if it is one who comes back.
func forgetDeparture(s *Step, c *Combatant) {
	same := func(other *Combatant) bool { return other.ID == c.ID }
	if !slices.ContainsFunc(s.State.Departed, same) {
		return
	}
	s.State.Departed = without(s.State.Departed, same)
	for i, left := range slices.Backward(s.State.Left) { // nobody can have taken its name since
		if left.Name == c.Name {
			s.State.Left = slices.Concat(s.State.Left[:i], s.State.Left[i+1:])
			return
		}
	}
}
