package rules

import (
	"cmp"
	"maps"
	"slices"

	"riposte/rules/state"
)

// An Order counts initiative down through slots. Games that take turns one combatant at a time keep one in their state.
type Order struct {
	Totals map[state.ID]int `json:"totals,omitempty"`
	Slots  []Slot           `json:"slots,omitempty"` // this round's; those passed come first

	passed int // at least so many have been
}

// A Slot is one turn.
type Slot struct {
	Who     state.ID `json:"who"`
	Nth     int      `json:"nth,omitempty"` // among its owner's slots, from 0
	Count   int      `json:"count"`
	Tie     int      `json:"tie,omitempty"` // the higher goes first at the same count; then whoever entered first
	Spent   bool     `json:"spent,omitempty"`
	Reached bool     `json:"reached,omitempty"`
	Passed  bool     `json:"passed,omitempty"`
}

func (slot Slot) place() state.Place { return state.Place{Who: slot.Who, Slot: slot.Nth} }

// Initiative is how a game fills an Order.
type Initiative interface {
	// RollInitiative rolls and reports a combatant's total, unless it gets none for now.
	RollInitiative(*Step, *state.Combatant) (total int, rolled bool)
	// AppendSlots adds to a list the Count and Tie of each of a combatant's slots this round.
	AppendSlots(slots []Slot, f *Fight, c *state.Combatant, total int) []Slot
}

func bySlot(a, b Slot) int {
	if a.Count != b.Count {
		return b.Count - a.Count
	}
	return cmp.Or(b.Tie-a.Tie, int(a.Who-b.Who), a.Nth-b.Nth)
}

// Begin lays out a round. With reroll everyone able rolls; without, only those who have no total.
func (o *Order) Begin(s *Step, in Initiative, reroll bool) {
	o.Slots, o.passed = slices.Grow(o.vacantSlots(s.Fight), 3*len(s.State.Combatants)), 0
	if reroll {
		clear(o.Totals)
		orderChanges(s)
	} else if len(o.Totals) > len(s.State.Combatants) {
		maps.DeleteFunc(o.Totals, func(id state.ID, _ int) bool { return s.GoneForGood(id) })
	}
	for _, c := range s.State.Combatants {
		o.Slots = o.appendSlots(o.Slots, s, in, c)
	}
	slices.SortFunc(o.Slots, bySlot)
}

// vacantSlots keeps for another round the slots of those who have left, while anything is to end there.
func (o *Order) vacantSlots(f *Fight) []Slot {
	kept := o.Slots[:0]
	for _, slot := range o.Slots {
		if f.Combatant(slot.Who) == nil && f.TimedBy(slot.place()) {
			kept = append(kept, Slot{Who: slot.Who, Nth: slot.Nth, Count: slot.Count, Tie: slot.Tie})
		}
	}
	return kept
}

func (o *Order) appendSlots(slots []Slot, s *Step, in Initiative, c *state.Combatant) []Slot {
	total, ok := o.Totals[c.ID]
	if !ok && c.HasTurns() {
		total, ok = o.Totals[c.Summoned.With]
		if !ok {
			total, ok = in.RollInitiative(s, c)
		}
		if ok && !c.Object() {
			o.setTotal(c, total)
		}
	}
	if !ok || c.Object() {
		return slots
	}
	from := len(slots)
	slots = in.AppendSlots(slots, s.Fight, c, total)
	for i := range slots[from:] {
		slots[from+i].Who, slots[from+i].Nth = c.ID, i
	}
	if with := c.Summoned.With; with != 0 && len(slots) > from { // nobody comes between the two
		if leader := s.Combatant(with); leader != nil {
			if theirs := in.AppendSlots(nil, s.Fight, leader, total); theirs != nil {
				slots[from].Tie = theirs[0].Tie
			}
		}
	}
	return slots
}

// Enter seats someone who joins or gets up after the start, unless it has slots already. Those that have gone by count as spent.
func (o *Order) Enter(s *Step, in Initiative, c *state.Combatant) {
	if !s.State.Started || o.Of(c) != nil {
		return
	}
	slots, now := o.appendSlots(nil, s, in, c), o.Current()
	if now != nil && s.Declaring() { // for the table, the round that is about to be played begins with the first in sight
		first := slices.IndexFunc(o.Slots, func(slot Slot) bool {
			who := s.Combatant(slot.Who)
			return !slot.Spent && who != nil && who.Able() && !s.Lurks(who)
		})
		if first >= 0 {
			now = &o.Slots[first]
		}
	}
	for i, slot := range slots {
		// The GM may have put the current slot above some that have gone by.
		missed := now == nil || slices.ContainsFunc(o.Slots, func(other Slot) bool { return (other.Passed || other == *now) && bySlot(slot, other) < 0 })
		slots[i].Spent, slots[i].Passed = missed, missed
	}
	o.Slots = append(o.Slots, slots...)
	o.sort()
}

// Set changes a total, and moves those of its owner's slots that have not gone by.
func (o *Order) Set(s *Step, in Initiative, c *state.Combatant, total int) {
	extendUnfelt(s)
	o.setTotal(c, total)
	moved := o.appendSlots(nil, s, in, c)
	if o.Of(c) == nil {
		o.Slots = append(o.Slots, moved...)
	}
	for _, slot := range o.Of(c) {
		if !slot.Passed && slot.Nth < len(moved) {
			slot.Count = moved[slot.Nth].Count
		}
	}
	o.sort()
	for i := range o.Slots {
		if slot := &o.Slots[i]; !slot.Passed && slot != o.Current() {
			slot.Reached = false // the turn will come to it afresh
		}
	}
}

func (o *Order) setTotal(c *state.Combatant, total int) {
	if o.Totals == nil {
		o.Totals = map[state.ID]int{}
	}
	o.Totals[c.ID] = total
}

func (o *Order) sort() {
	slices.SortStableFunc(o.Slots, func(a, b Slot) int {
		switch {
		case a.Passed == b.Passed:
			return bySlot(a, b)
		case a.Passed:
			return -1
		}
		return 1
	})
}

// Current is the slot where the turn stands, or nil when the round is over.
func (o *Order) Current() *Slot {
	for i := o.passed; i < len(o.Slots); i++ {
		if !o.Slots[i].Passed {
			return &o.Slots[i]
		}
	}
	return nil
}

// Of lists a combatant's slots this round, in order.
func (o *Order) Of(c *state.Combatant) []*Slot {
	var slots []*Slot
	for i := range o.Slots {
		if o.Slots[i].Who == c.ID {
			slots = append(slots, &o.Slots[i])
		}
	}
	return slots
}

// Count says how many slots a combatant has this round, and how many of those are unspent.
func (o *Order) Count(c *state.Combatant) (all, left int) {
	for i := range o.Slots {
		if slot := &o.Slots[i]; slot.Who == c.ID {
			all++
			if !slot.Spent {
				left++
			}
		}
	}
	return all, left
}

// LastUnspent is the last slot that a combatant has left this round, or nil.
func (o *Order) LastUnspent(c *state.Combatant) *Slot {
	for i := len(o.Slots) - 1; i >= 0; i-- {
		if slot := &o.Slots[i]; slot.Who == c.ID && !slot.Spent {
			return slot
		}
	}
	return nil
}

// Advance passes the slots that are spent or whose owners cannot act, and reports false at the round's end.
// reached, if not nil, hears of each slot that the turn comes to.
func (o *Order) Advance(s *Step, reached func(*state.Combatant, Slot)) bool {
	for slot := o.Current(); slot != nil; slot = o.Current() {
		if slot.Reached && slot.Spent {
			o.pass(slot)
			continue
		}
		c := s.Combatant(slot.Who)
		if c == nil && !slot.Reached && s.TimedBy(slot.place()) {
			slot.Reached = true
			s.BeginTurn(slot.place())
			continue
		}
		if c != nil && !slot.Reached {
			slot.Reached = true
			now := *slot
			s.BeginTurn(now.place())
			if !now.Spent && underEffects(c) {
				feelEffects(c)
			}
			if reached != nil {
				reached(c, now)
			}
			continue // a hook may have changed the order
		}
		if c != nil && c.Able() && !slot.Spent {
			return true
		}
		o.pass(slot)
	}
	return false
}

func (o *Order) pass(slot *Slot) {
	slot.Spent, slot.Passed = true, true
	if slot == &o.Slots[o.passed] {
		o.passed++
	}
}

// Up is the owner of the current slot, if it can still use it.
func (o *Order) Up(f *Fight) []*state.Combatant {
	if slot := o.Current(); slot != nil && !slot.Spent {
		if c := f.Combatant(slot.Who); c != nil && c.Able() {
			return c.AsList()
		}
	}
	return nil
}

// TurnStatus has a combatant done once it has spent all its slots.
func (o *Order) TurnStatus(_ *Fight, c *state.Combatant) TurnStatus {
	all, left := o.Count(c)
	return TurnStatus{Done: all > 0 && left == 0}
}

// Skip spends a combatant's next slot, if it has one left.
func (o *Order) Skip(_ *Step, c *state.Combatant) {
	for i := o.passed; i < len(o.Slots); i++ {
		if slot := &o.Slots[i]; slot.Who == c.ID && !slot.Spent {
			slot.Spent = true
			return
		}
	}
}

// Copy is an Order that shares nothing with this one, for a game's Clone.
func (o *Order) Copy() Order {
	return Order{Totals: maps.Clone(o.Totals), Slots: slices.Clone(o.Slots)}
}

// Rows lists the combatants for the tracker, in the order of their first slots, with those who have none last.
func (o *Order) Rows(f *Fight) []Row {
	var rows []Row
	seated := map[state.ID]bool{}
	for _, slot := range o.Slots {
		if c := f.Combatant(slot.Who); c != nil && !seated[c.ID] {
			seated[c.ID] = true
			rows = append(rows, Row{Who: c})
		}
	}
	for _, c := range f.State.Combatants {
		if !seated[c.ID] {
			rows = append(rows, Row{Who: c})
		}
	}
	for i, row := range rows {
		if total, ok := o.Totals[row.Who.ID]; ok {
			rows[i].Initiative = &total
		}
	}
	return rows
}

// AddSlot gives a combatant one more turn in this round, at so much less than its total.
func (o *Order) AddSlot(c *state.Combatant, less int) {
	own := o.Of(c)
	if own == nil {
		return
	}
	o.Slots = append(o.Slots, Slot{Who: c.ID, Nth: len(own), Count: o.Totals[c.ID] - max(less, 0), Tie: own[0].Tie})
	o.sort()
}
