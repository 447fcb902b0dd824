package rules

import (
	"reflect"
	"slices"
)

// What a fight keeps of those who have left must not grow with each summons that comes and goes.

// maxDepartures bounds what a fight that is never ended keeps for its summary.
const maxDepartures = 1000

// recordDeparture notes for the summary that a combatant leaves. Summons of one kind share a record.
func recordDeparture(s *Step, c *Combatant) {
	left, all := Departure{Name: c.Name, Secret: c.Secret, Down: c.Down}, s.State.Left
	if c.Summoned.By != 0 && c.Formerly == nil {
		left.Count = 1
		alike := func(other Departure) bool {
			return other.Count > 0 && other.kind() == left.kind() && other.Secret == left.Secret
		}
		if i := slices.IndexFunc(all, alike); i >= 0 {
			left.Count += all[i].Count
			all = without(all, alike)
		}
	}
	s.State.Left = with(all[max(0, len(all)+1-maxDepartures):], left)
}

// kind is the name without its number.
func (d Departure) kind() string {
	stem, _ := splitLabel(d.Name)
	return stem
}

// covers reports whether a name may have been that of someone whom a record stands for.
func (d Departure) covers(name string) bool {
	stem, _ := splitLabel(name)
	return Fold(name) == Fold(d.Name) || d.Count > 1 && Fold(stem) == Fold(d.kind())
}

// GoneForGood reports whether someone has left and cannot come back, so that a game may forget them.
func (f *Fight) GoneForGood(id ID) bool {
	return f.Combatant(id) == nil && !slices.ContainsFunc(f.State.Departed, func(c *Combatant) bool { return c.ID == id })
}

// ordersFrom gives the orders that a summons takes over from its summoner.
func (f *Fight) ordersFrom(by *Combatant) Orders {
	return Orders{Auto: f.onTactics(by), Away: f.Table.Orders[by.ID].Away}
}

func inheritOrders(s *Step, c, by *Combatant) {
	if orders := s.ordersFrom(by); orders.Auto || orders.Away {
		s.Table.Orders = withKey(s.Table.Orders, c.ID, orders)
	}
}

// dropSummonsOrders lets go of the orders of a summons that leaves, if they are only its summoner's.
// Undo does not bring orders back, so any others are kept.
func dropSummonsOrders(s *Step, c *Combatant) {
	by, orders := s.Combatant(c.Summoned.By), s.Table.Orders[c.ID]
	switch {
	case by == nil:
	case reflect.DeepEqual(orders, s.ordersFrom(by)):
		s.Table.Orders = withoutKey(s.Table.Orders, c.ID)
	default:
		s.Table.Orders = withKey(s.Table.Orders, c.ID, orders) // even none, so that it inherits none
	}
}

// restoreSummonsOrders gives the summons whom an undo or a redo brings back their summoners' orders again.
func restoreSummonsOrders(s *Step, coming []*Combatant) {
	for _, c := range coming {
		_, kept := s.Table.Orders[c.ID]
		by := slices.IndexFunc(coming, func(other *Combatant) bool { return other.ID == c.Summoned.By })
		if !kept && by >= 0 && s.Combatant(c.ID) == nil {
			inheritOrders(s, c, coming[by])
		}
	}
}
