package rules

import (
	"cmp"
	"strconv"
)

// Those in plain sight are numbered as though the secret were not there, or a gap would tell of them.
// So a secret one's number is only lent: it gives way to a newcomer, and closes up when it is revealed.

func numbered(stem string, n int) string { return stem + " " + strconv.Itoa(n) }

func nameTaken(s *Step, name string) bool {
	return exactly(s.State.Combatants, name) != nil || exactly(s.State.Departed, name) != nil || namesSide(name, s.knownSides())
}

// uniqueNames names some newcomers: plainly if one is the first of its name, else with numbers that the table has never seen.
func uniqueNames(s *Step, name string, count int, secret bool) (labels []string) {
	taken := func(label string) bool {
		holder := exactly(s.State.Combatants, label)
		return nameTaken(s, label) && (secret || holder == nil || !holder.Secret)
	}
	last := s.Table.Labels[Fold(name)]
	if last == 0 && taken(name) {
		last = 1
	} else if last == 0 && count == 1 {
		return []string{name}
	}
	for len(labels) < count {
		last++
		if label := numbered(name, last); !taken(label) {
			labels = append(labels, label)
		}
	}
	if !secret {
		s.Table.Labels = withKey(s.Table.Labels, Fold(name), last)
	}
	return labels
}

// useUpNumber keeps newcomers from a number that the table has seen.
func useUpNumber(s *Step, c *Combatant) {
	if stem, n := splitLabel(Fold(c.Name)); !c.Secret && n > s.Table.Labels[stem] {
		s.Table.Labels = withKey(s.Table.Labels, stem, n)
	}
}

// makeWay renumbers a secret combatant who has the name of a newcomer in plain sight, or of its side.
func makeWay(s *Step, newcomer *Combatant) {
	if newcomer.Secret {
		return
	}
	for _, c := range s.State.Combatants {
		if !c.Secret || exactly(c.alone(), newcomer.Name) == nil && !namesSide(c.Name, []Side{newcomer.Side}) {
			continue
		}
		stem, _ := splitLabel(c.Name)
		old := c.Name
		c.Name = uniqueNames(s, stem, 1, true)[0]
		followRenames(s, map[string]string{old: c.Name})
		s.emit(Event{Kind: eventNote, Text: "The secret " + old + " is now called " + c.Name + ".", Secret: true, Renamed: &Renaming{From: old, To: c.Name}})
	}
}

// closeUp gives one who is about to be revealed the lowest number of its name that has only ever been a secret one's.
func closeUp(s *Step, c *Combatant) {
	stem, n := splitLabel(c.Name)
	lowest, name := n, c.Name
	consider := func(label string, secret bool) {
		other, m := splitLabel(label)
		m = max(m, 1)
		holder := exactly(s.State.Combatants, label)
		if secret && Fold(other) == Fold(stem) && m < lowest && m > s.Table.Labels[Fold(stem)] && (holder == nil || holder.Secret) {
			lowest, name = m, label
		}
	}
	for _, other := range s.State.Combatants {
		consider(other.Name, other.Secret)
		for _, former := range other.Formerly {
			consider(former, other.Secret || other.Revealed)
		}
	}
	for _, left := range s.State.Left {
		consider(left.Name, left.Secret)
	}
	if name == c.Name || s.quiet {
		return
	}
	old, holder := c.Name, exactly(s.State.Combatants, name)
	renamed, text := map[string]string{old: name}, "The secret "+old+" comes out as "+name
	if holder != nil {
		holder.Name, renamed[name] = old, old
		text += ", and the two change names"
	}
	c.Name = name
	s.State.Left = without(s.State.Left, func(left Departure) bool { return left.Secret && left.Name == name })
	followRenames(s, renamed)
	s.emit(Event{Kind: eventNote, Text: text + ".", Secret: true, Renamed: &Renaming{From: old, To: name, Swapped: holder != nil}})
}

// followRenames has the GM's tactics and plans go on meaning whom they meant. renamed gives the new name for each old one.
func followRenames(s *Step, renamed map[string]string) {
	const interim = "*" // ends no name, so by way of it two may change places
	for old := range renamed {
		renameInPlans(s, old, old+interim)
	}
	for old, name := range renamed {
		renameInPlans(s, old+interim, name)
	}
	for _, c := range s.OfGM(s.State.Combatants) {
		orders := s.Table.Orders[c.ID]
		if s.System.Tactician != nil && orders.Tactics != "" && orders.Tactics != NoTactics {
			orders.Tactics = s.System.Tactician.Rename(orders.Tactics, func(name string) string { return cmp.Or(renamed[name], name) })
			s.Table.Orders = withKey(s.Table.Orders, c.ID, orders)
		}
	}
}

// followRewind is followRenames for the secret ones whom an undo or a redo gives other names.
func followRewind(s *Step, restored []*Combatant) {
	renamed := map[string]string{}
	for _, c := range restored {
		if now := s.Combatant(c.ID); now != nil && now.Name != c.Name && (now.Secret || c.Secret) {
			renamed[now.Name] = c.Name
		}
	}
	if len(renamed) > 0 {
		followRenames(s, renamed)
	}
}
