package rules

import (
	"reflect"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// What a fight keeps of those who have left must not grow with each summons that comes and goes.

// recordDeparture notes for the summary that a combatant leaves. Summons of one kind share a record.
func recordDeparture(s *Step, c *state.Combatant) {
	left, all := state.Departure{Name: c.Name, Secret: c.Secret, Down: c.Down}, s.State.Left
	if c.Side == state.Foes || s.quarrel(state.PartySide, c.Side) {
		left.Enemy = c.Side
	}
	if c.Summoned.By != 0 && c.Formerly == nil {
		left.Count = 1
		alike := func(other state.Departure) bool {
			return other.Count > 0 && Kind(other) == Kind(left) && other.Secret == left.Secret
		}
		if i := slices.IndexFunc(all, alike); i >= 0 {
			left.Count += all[i].Count
			all = lists.Without(all, alike)
		}
	}
	s.State.Left = lists.With(all[max(0, len(all)+1-maxDepartures):], left)
}

// Kind is the name without its number.
func Kind(d state.Departure) string {
	stem, _ := SplitLabel(d.Name)
	return stem
}

// Covers reports whether a name may have been that of someone whom a record stands for.
func Covers(d state.Departure, name string) bool {
	stem, _ := SplitLabel(name)
	return names.Same(name, d.Name) || d.Count > 1 && names.Same(stem, Kind(d))
}

// GoneForGood reports whether someone has left and cannot come back, so that a game may forget them.
func (f *Fight) GoneForGood(id state.ID) bool {
	return f.Combatant(id) == nil && !slices.ContainsFunc(f.State.Departed, func(c *state.Combatant) bool { return c.ID == id })
}

// ordersFrom gives the orders that a summons takes over from its summoner.
func (f *Fight) ordersFrom(by *state.Combatant) state.Orders {
	return state.Orders{Auto: f.OnTactics(by), Away: f.Table.Orders[by.ID].Away}
}

func inheritOrders(s *Step, c, by *state.Combatant) {
	if orders := s.ordersFrom(by); orders.Auto || orders.Away {
		s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, orders)
	}
}

// dropSummonsOrders lets go of the orders of a summons that leaves, if they are only its summoner's.
// Undo does not bring orders back, so any others are kept.
func dropSummonsOrders(s *Step, c *state.Combatant) {
	by, orders := s.Combatant(c.Summoned.By), s.Table.Orders[c.ID]
	switch {
	case by == nil:
	case reflect.DeepEqual(orders, s.ordersFrom(by)):
		s.Table.Orders = lists.WithoutKey(s.Table.Orders, c.ID)
	default:
		s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, orders) // even none, so that it inherits none
	}
}

// RestoreSummonsOrders gives the summons whom an undo or a redo brings back their summoners' orders again.
func RestoreSummonsOrders(s *Step, coming []*state.Combatant) {
	for _, c := range coming {
		_, kept := s.Table.Orders[c.ID]
		by := slices.IndexFunc(coming, func(other *state.Combatant) bool { return other.ID == c.Summoned.By })
		if !kept && by >= 0 && s.Combatant(c.ID) == nil {
			inheritOrders(s, c, coming[by])
		}
	}
}
