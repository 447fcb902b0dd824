package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Join brings the caller's character in. After the start it only asks the GM.
type Join struct {
	Sheet Sheet
	Own   bool // the caller's sheet, rather than a built-in one
	Side  string
}

func (a Join) apply(s *Step) error {
	c := s.System.embody(a.Sheet)
	c.Hero, c.Player, c.Sheet = true, s.by, SheetRef{Name: a.Sheet.Name}
	if a.Own {
		c.Sheet.Owner = s.by
	}
	same := func(other *Combatant) bool {
		return other.Hero && other.Sheet.Owner == c.Sheet.Owner && Fold(other.Sheet.Name) == Fold(c.Sheet.Name) && (a.Own || other.Player == s.by)
	}
	if slices.ContainsFunc(s.State.Combatants, same) {
		return Refuse("%s is in this fight already.", c)
	}
	if i := slices.IndexFunc(s.State.Departed, same); i >= 0 {
		*c = *s.State.Departed[i]
		c.Player = s.by
	} else {
		c.ID, c.Side = s.newID(), Party
	}
	var err error
	if c.Side, err = s.side(a.Side, c.Side); err != nil {
		return err
	}
	if !s.State.Started || s.viewer.gm {
		return s.welcome(c)
	}
	if s.Table.Knocks = with(without(s.Table.Knocks, same), c); len(s.Table.Knocks) > maxKnocks {
		return Refuse("%d are waiting to be admitted already, which is the limit.", maxKnocks)
	}
	s.quietly(Notice)
	s.resolution.Knock = c.ID
	s.ping(s.Table.GM)
	s.Headline("%s asks to join %s", c, string(c.Side))
	s.Note("The fight has started, so the GM decides.")
	return s.hasRoom(1)
}

// Admit is the GM's answer to someone who asked to join.
type Admit struct {
	Knock   ID
	Decline bool
}

func (a Admit) apply(s *Step) error {
	i := slices.IndexFunc(s.Table.Knocks, func(c *Combatant) bool { return c.ID == a.Knock })
	if i < 0 || s.Combatant(a.Knock) != nil {
		return Refuse("That request has been settled. The player can /join again.")
	}
	c := *s.Table.Knocks[i]
	s.Table.Knocks = without(s.Table.Knocks, func(other *Combatant) bool { return other.ID == c.ID })
	s.ping(c.Player)
	if a.Decline {
		s.quietly(Notice)
		s.Headline("%s is not admitted", &c)
		return nil
	}
	return s.welcome(&c)
}

func (s *Step) welcome(c *Combatant) error {
	s.State.Departed = without(s.State.Departed, func(other *Combatant) bool { return other.ID == c.ID })
	if s.taken(c.Name) {
		c.Name = s.label(c.Name, true)
	}
	if s.State.Map == nil || s.vacant(c.At, s.State.Combatants) != nil {
		c.At = nowhere
	}
	s.Headline("%s joins %s", c, string(c.Side))
	err := s.hasRoom(1)
	s.enter(c)
	return err
}

func (s *Step) enter(c *Combatant) {
	s.State.Combatants = append(s.State.Combatants, c)
	slices.SortFunc(s.State.Combatants, func(a, b *Combatant) int { return cmp.Compare(a.ID, b.ID) })
	s.game.React(s, Change{Kind: Joined, Who: c})
}

func (s *Step) hasRoom(more int) error {
	if len(s.State.Combatants)+more > maxCombatants {
		return Refuse("A fight holds at most %d combatants. The GM can make room with /gm remove.", maxCombatants)
	}
	return nil
}

// side reads a typed side, which is new unless the fight has one of that name.
func (s *Step) side(typed string, otherwise Side) (Side, error) {
	name, err := CleanName(cmp.Or(tidy(typed), string(otherwise)))
	for _, side := range append(s.Sides(), Party, Foes) {
		if Fold(string(side)) == Fold(name) {
			return side, nil
		}
	}
	return Side(name), err
}

func (s *Step) taken(name string) bool {
	return exactly(s.State.Combatants, name) != nil || exactly(s.State.Departed, name) != nil
}

// label names a newcomer: plainly if it is the first of its name, else with a number never yet used in this fight.
func (s *Step) label(name string, numbered bool) string {
	key := Fold(name)
	last := s.Table.Labels[key]
	if last == 0 && s.taken(name) {
		last = 1
	} else if last == 0 && !numbered {
		return name
	}
	for {
		last++
		if label := name + " " + strconv.Itoa(last); !s.taken(label) {
			s.Table.Labels = withKey(s.Table.Labels, key, last)
			return label
		}
	}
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
	name, err1 := CleanName(cmp.Or(tidy(a.Name), a.Sheet.Name))
	side, err2 := s.side(a.Side, Foes)
	pairs, err3 := splitPairs(a.Stats)
	if err := cmp.Or(s.hasRoom(min(count, MaxNumber)), err1, err2, err3); err != nil {
		return err
	}
	sheet, notes, err := s.System.edit(Draft{Sheet: a.Sheet, ByGM: true, Dice: s}, pairs)
	if err != nil {
		return err
	}
	added := make([]*Combatant, count)
	for i := range added {
		c := s.System.embody(sheet)
		c.ID, c.Name, c.Side, c.Secret = s.newID(), s.label(name, count > 1), side, a.Secret
		if a.Own {
			c.Sheet = SheetRef{Owner: s.by, Name: sheet.Name}
		}
		added[i] = c
	}
	s.discreet = a.Secret
	s.Spotlight(nil, added...)
	defer s.Spotlight(nil)
	s.Headline("The GM adds %s to %s", span(added), string(side))
	for _, note := range notes {
		s.Note("%s", note)
	}
	if pairs != nil {
		s.Whisper("With %s.", s.changed(added[0], pairs))
	}
	if s.System.FoeOrder == Take && added[0].Able() {
		s.Note("A defense costs an action, so the GM's combatants take every hit until /orders says otherwise.")
	}
	for _, c := range added {
		s.enter(c)
	}
	if a.At != "" {
		return s.place(added, a.At)
	}
	return nil
}

func span(all []*Combatant) string {
	if len(all) <= 2 {
		return strings.Join(namesOf(all, combatantName), " and ")
	}
	_, last := splitLabel(all[len(all)-1].Name)
	return all[0].Name + "–" + strconv.Itoa(last)
}

// Leave takes the caller's own character out.
type Leave struct{ As string }

func (a Leave) apply(s *Step) error {
	leaving, _, err := s.actors(s.by, a.As, false)
	if own := without(s.Of(s.by, s.State.Combatants), (*Combatant).GMs); a.As == "" && len(own) > 0 {
		if leaving, err = own, nil; len(own) > 1 {
			err = Refuse("You play several: %s. Say which leaves with as:.", names(own))
		}
	}
	for _, c := range leaving {
		if c.GMs() {
			return Refuse("/leave is for players' characters. Take %s out with /gm remove.", c)
		}
		s.Headline("%s leaves the fight", c)
		s.remove(c)
	}
	return err
}

// Remove is the GM's way to take combatants out.
type Remove struct{ Target string }

func (a Remove) apply(s *Step) error {
	return s.forEach(a.Target, "The GM removes", func(c *Combatant) error {
		s.discreet = s.discreet || c.Secret
		s.Note("%s leaves the fight.", c)
		s.remove(c)
		return nil
	})
}

func (s *Step) remove(c *Combatant) {
	s.State.Combatants = without(s.State.Combatants, func(other *Combatant) bool { return other == c })
	if s.State.Trail.Who == c.ID {
		s.State.Trail = Trail{}
	}
	if c.Hero {
		s.State.Departed = with(s.State.Departed[max(0, len(s.State.Departed)+1-maxCombatants):], c)
	}
	s.withdraw(c, Removed)
}
