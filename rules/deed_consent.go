package rules

import (
	"slices"

	"riposte/rules/sheet"
)

// This file says what may be spent, and who attacked, for a player who is not there to ask.

// A Price is what an entry costs besides the action.
type Price struct {
	Limited bool // it cannot be had at will: it takes a slot, a use or one of a stock, or must recharge
	Slot    int  // the level of that slot
	Stamina bool // it draws on a pool that comes back within the fight
}

// A Pricer is a game in which an entry can cost more than its uses, its count and its cooldown.
type Pricer interface {
	// Price is what a deed's entry would cost now. The deed may have only an actor.
	Price(f *Fight, d Deed, e Entry) Price
}

func (f *Fight) price(d Deed, e Entry) (price Price) {
	if pricer, ok := f.game.(Pricer); ok {
		price = pricer.Price(f, d, e)
	}
	price.Limited = price.Limited || e.Has(Uses) || e.Counted() || e.Int(sheet.Cooldown) > 0
	return price
}

// priceOf is the price of the weapon or power that a deed names.
func (f *Fight) priceOf(d Deed) Price {
	subject := f.System.Verb(d.Verb).Subject()
	if subject == nil || subject.Entries == nil || d.Args[subject.Name] == "" || d.Verb == Equip {
		return Price{}
	}
	e, err := d.Entry(subject.Name, subject.Entries...)
	if err != nil {
		return Price{}
	}
	return f.price(d, e)
}

// MaySpend reports whether an entry may be put to use for a combatant although nobody named it.
// A player allows what is limited by auto, and even then no counted item but a healing one. A Run plays everyone as on auto.
func (f *Fight) MaySpend(c *Combatant, e Entry) bool {
	switch {
	case c.GMs():
		return true
	case e.Counted() && (e.Harmful() || !e.Has(Healing) && !e.Has(sheet.Regen)):
		return false
	}
	return f.onAuto(c) || !f.price(Deed{Actor: c}, e).Limited
}

func (f *Fight) onAuto(c *Combatant) bool { return f.IsQuiet() || f.Table.Orders[c.ID].Auto }

// Spares reports whether default tactics leave another side alone: any but those that a combatant declared against
// in this round, or for a player who is not on auto, bystanders.
func (f *Fight) Spares(c *Combatant, side Side) bool {
	if f.onAuto(c) {
		return false
	} else if against := f.State.Pacing.Running[c.ID].Against; against != nil {
		return !slices.Contains(against, side)
	}
	return !c.GMs() && f.standsBy(c, side)
}

// standsBy reports whether a side is a third one, which has had no quarrel with a combatant's own.
func (f *Fight) standsBy(c *Combatant, side Side) bool {
	if side == Foes || side == Party {
		return false
	}
	third := false
	for _, other := range f.Known(c) {
		third = third || other.Side != c.Side && other.Side != side && !other.Object()
		attacker := f.Combatant(other.Attacker)
		if attacker != nil && (attacker.Side == side && other.Side == c.Side || attacker.Side == c.Side && other.Side == side) {
			return false
		}
	}
	return third
}

// Terms are how things stood when a deed was planned, and so what its player agreed to.
type Terms struct {
	Hostile   bool   `json:"hostile,omitempty"`   // it is against enemies, so it finds another if they fall
	Against   []Side `json:"against,omitempty"`   // the sides of those that it named
	Slot      int    `json:"slot,omitempty"`      // the level of the slot that it would have taken
	Aftermath bool   `json:"aftermath,omitempty"` // the fight was decided already
}

func (f *Fight) termsOf(in Intent, d Deed) Terms {
	terms := Terms{Slot: f.priceOf(d).Slot, Aftermath: f.State.Started && f.Decided()}
	terms.Hostile = d.Targets != nil && !slices.ContainsFunc(d.Targets, func(target *Combatant) bool { return target.Side == d.Actor.Side })
	if terms.Hostile && in.selector() == "" {
		terms.Against = sidesOf(d.Targets)
	}
	return terms
}

var errDecided = Refuse("The fight is decided, so nothing more is spent.")

// checkTerms refuses a planned deed that would now cost what its player did not agree to.
func (f *Fight) checkTerms(c *Combatant, in Intent) error {
	switch price := f.priceOf(Deed{Verb: in.Verb, Actor: c, Args: in.Args}); {
	case price != (Price{}) && !in.Aftermath && f.Decided():
		return errDecided
	case in.Slot > 0 && price.Slot > in.Slot:
		return Refuse("%s has no slot of level %d left, and did not offer a higher one.", c, in.Slot)
	}
	return nil
}

// aimsAt reports whether a hostile intent is meant for the side that a combatant is on now.
func (f *Fight) aimsAt(c *Combatant, in Intent, other *Combatant) bool {
	if in.Against != nil {
		return other.Side != c.Side && slices.Contains(in.Against, other.Side)
	}
	return other.Side != c.Side && !f.standsBy(c, other.Side)
}
