package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// Those in plain sight are numbered as though the secret were not there, or a gap would tell of them.
// So a secret one's number is only lent: it gives way to a newcomer, and closes up when it is revealed.

func numbered(stem string, n int) string { return stem + " " + strconv.Itoa(n) }

// NameTaken reports whether a name is that of a combatant, of one who has left, or of a side in plain sight.
func NameTaken(s *Step, name string) bool {
	all := lists.With(s.State.Combatants, s.State.Departed...)
	return FindExact(all, name) != nil || namesSide(name, append(state.SidesOf(s.Public().Among(all)), state.PartySide, state.Foes))
}

// UniqueNames names some newcomers: plainly if one is the first of its name, else with numbers that the table has never seen.
func UniqueNames(s *Step, name string, count int, secret bool) (labels []string) {
	taken := func(label string) bool {
		holder := FindExact(s.State.Combatants, label)
		if secret {
			return NameTaken(s, label) || namesSide(label, s.KnownSides())
		}
		return NameTaken(s, label) && (holder == nil || !holder.Secret)
	}
	last := s.Table.Labels[names.Fold(name)]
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
		s.Table.Labels = lists.WithKey(s.Table.Labels, names.Fold(name), last)
	}
	return labels
}

// UseUpNumber keeps newcomers from a number that the table has seen.
func UseUpNumber(s *Step, c *state.Combatant) {
	if stem, n := SplitLabel(names.Fold(c.Name)); !c.Secret && n > s.Table.Labels[stem] {
		s.Table.Labels = lists.WithKey(s.Table.Labels, stem, n)
	}
}

// makeWay renumbers a secret combatant who has the name of a newcomer in plain sight, or of its side.
func makeWay(s *Step, newcomer *state.Combatant) {
	if newcomer.Secret {
		return
	}
	if namesSide(newcomer.Name, state.SidesOf(lists.Only(s.State.Combatants, IsSecret))) {
		s.NoteForGM("%s has the name of a secret side. Name that side's members one by one, or by a pattern such as Orc*.", newcomer)
	}
	for _, c := range s.State.Combatants {
		if !c.Secret || FindExact(c.AsList(), newcomer.Name) == nil && !namesSide(c.Name, []state.Side{newcomer.Side}) {
			continue
		}
		stem, _ := SplitLabel(c.Name)
		old := c.Name
		c.Name = UniqueNames(s, stem, 1, true)[0]
		followRenames(s, map[string]string{old: c.Name})
		s.Emit(state.Event{Kind: state.EventNote, Text: "The secret " + old + " is now called " + c.Name + ".", Secret: true, Renamed: &state.Renaming{From: old, To: c.Name}})
	}
}

// closeUp gives one who is about to be revealed the lowest number of its name that has only ever been a secret one's.
func closeUp(s *Step, c *state.Combatant) {
	stem, n := SplitLabel(c.Name)
	lowest, name := n, c.Name
	consider := func(label string, secret bool) {
		other, m := SplitLabel(label)
		m = max(m, 1)
		holder := FindExact(s.State.Combatants, label)
		if secret && names.Same(other, stem) && m < lowest && m > s.Table.Labels[names.Fold(stem)] && (holder == nil || holder.Secret) {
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
	if name == c.Name || s.Quiet {
		return
	}
	old, holder := c.Name, FindExact(s.State.Combatants, name)
	renamed, text := map[string]string{old: name}, "The secret "+old+" comes out as "+name
	if holder != nil {
		holder.Name, renamed[name] = old, old
		text += ", and the two change names"
	}
	c.Name = name
	s.State.Left = lists.Without(s.State.Left, func(left state.Departure) bool { return left.Secret && left.Name == name })
	followRenames(s, renamed)
	s.Emit(state.Event{Kind: state.EventNote, Text: text + ".", Secret: true, Renamed: &state.Renaming{From: old, To: name, Swapped: holder != nil}})
}

// followRenames has the GM's tactics and plans go on meaning whom they meant. renamed gives the new name for each old one.
func followRenames(s *Step, renamed map[string]string) {
	const interim = "*" // ends no name, so by way of it two may change places
	for old := range renamed {
		RenameInPlans(s, old, old+interim)
	}
	for old, name := range renamed {
		RenameInPlans(s, old+interim, name)
	}
	renameInTactics(s, s.OfGM(s.State.Combatants), renamed)
}

// renameInTactics follows new names into some combatants' tactics, and the conditions of their orders.
func renameInTactics(s *Step, whose []*state.Combatant, renamed map[string]string) {
	follow := func(name string) string { return cmp.Or(renamed[name], name) }
	followFromSheet := func(name string) string { // there, a name with no number means any that it begins
		for old := range renamed {
			if _, n := SplitLabel(name); n > 0 && names.Same(old, name) {
				return renamed[old]
			}
		}
		return name
	}
	for _, c := range whose {
		if c.Tactics != "" {
			c.Tactics = s.System.Tactician.Rename(c.Tactics, followFromSheet)
		}
		orders, given := s.Table.Orders[c.ID]
		if orders.Tactics != "" && orders.Tactics != NoTactics {
			orders.Tactics = s.System.Tactician.Rename(orders.Tactics, follow)
		}
		for topic, order := range orders.Against {
			if order.If != "" {
				order.If = s.System.Tactician.RenameInCondition(order.If, follow)
				orders.Against = lists.WithKey(orders.Against, topic, order)
			}
		}
		if given {
			s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, orders)
		}
	}
}

// FollowRewind is followRenames for those whom an undo or a redo gives other names. Players' tactics follow those who stay in sight.
func FollowRewind(s *Step, restored []*state.Combatant) {
	renamed, inSight := map[string]string{}, map[string]string{}
	for _, c := range restored {
		now := s.Combatant(c.ID)
		if now == nil || now.Name == c.Name {
			continue
		}
		forgotten := lists.Without(now.Formerly, func(former string) bool {
			return former == c.Name || slices.Contains(c.Formerly, former) || FindExact(s.State.Combatants, former) != nil
		})
		for _, name := range lists.With(forgotten, now.Name) {
			renamed[name] = c.Name
			if !now.Secret && !c.Secret {
				inSight[name] = c.Name
			}
		}
	}
	if len(renamed) > 0 {
		followRenames(s, renamed)
		renameInTactics(s, lists.Without(s.State.Combatants, s.GMPlays), inSight)
	}
}

// RenameInPlans follows a new name into what is queued or declared, where all but the targets are kept by name.
func RenameInPlans(s *Step, old, name string) {
	one := func(in *state.StoredDeed) *state.StoredDeed {
		if in == nil || s.System.Verb(in.Verb) == nil {
			return in
		}
		renamed := *in
		for _, p := range s.System.Verb(in.Verb).Params {
			if !p.Who || p.Name == Target || p.Name == At {
				continue
			}
			named := splitNames([]*state.Combatant{{Name: old}}, in.Args[p.Name])
			if i := slices.IndexFunc(named, func(typed string) bool { return names.Same(typed, old) }); i >= 0 {
				named[i] = name
				renamed.Args = lists.WithKey(renamed.Args, p.Name, strings.Join(lists.Each(named, strings.TrimSpace), ", "))
			}
		}
		return &renamed
	}
	all := func(deeds []state.StoredDeed) (renamed []state.StoredDeed) {
		for _, in := range deeds {
			renamed = append(renamed, *one(&in))
		}
		return renamed
	}
	for id, plan := range s.Table.Plans {
		plan.Queue, plan.Declared, plan.Repeat = all(plan.Queue), all(plan.Declared), one(plan.Repeat)
		s.SetPlan(id, plan)
	}
	s.Table.Postponed = slices.Clone(s.Table.Postponed)
	for i := range s.Table.Postponed {
		p := &s.Table.Postponed[i]
		p.Queue, p.Declared, p.Repeat = all(p.Queue), all(p.Declared), one(p.Repeat)
	}
	for id, d := range s.State.Pacing.Running {
		d.Steps, d.Standing = all(d.Steps), one(d.Standing)
		s.State.Pacing.Running = lists.WithKey(s.State.Pacing.Running, id, d)
	}
}
