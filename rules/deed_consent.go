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
	return f.IsQuiet() || f.Table.Orders[c.ID].Auto && !f.decidedFor(c, nil) || !f.price(Deed{Actor: c}, e).Limited
}

// Spares reports whether tactics leave another side alone, unless a line names one of it: any but those that a
// combatant declared against in this round, or else for a player, bystanders. A Run spares nobody, as it must end.
func (f *Fight) Spares(c *Combatant, side Side) bool {
	if f.IsQuiet() {
		return false
	} else if against := f.State.Pacing.Running[c.ID].Against; against != nil {
		return !slices.Contains(against, side)
	}
	return !c.GMs() && f.standsBy(c, side)
}

// decidedFor reports whether none stands against a combatant but bystanders, other than the sides that it has named.
func (f *Fight) decidedFor(c *Combatant, named []Side) bool {
	return !slices.ContainsFunc(f.State.Combatants, func(other *Combatant) bool {
		return f.Opposes(c, other) && (slices.Contains(named, other.Side) || !f.standsBy(c, other.Side))
	})
}

// standsBy reports whether a side is a third one: a combatant's own has an enemy, fallen or not, and has no quarrel with this.
func (f *Fight) standsBy(c *Combatant, side Side) bool {
	if side == Foes || side == Party {
		return false
	}
	others := without(sidesOf(f.Known(c)), func(other Side) bool { return other == c.Side || other == side })
	enemy := func(other Side) bool { return other == Foes || other == Party || f.quarrel(c.Side, other) }
	return slices.ContainsFunc(others, enemy) && !f.quarrel(c.Side, side)
}

// quarrel reports whether anyone of two sides was last attacked by the other.
func (f *Fight) quarrel(a, b Side) bool {
	return slices.ContainsFunc(f.State.Combatants, func(c *Combatant) bool {
		if c.Attacker == 0 || c.Side != a && c.Side != b {
			return false
		}
		by := f.Combatant(c.Attacker)
		return by != nil && by.Side != c.Side && (by.Side == a || by.Side == b)
	})
}

// Terms are how things stood when a deed was planned, and so what its player agreed to.
type Terms struct {
	Hostile   bool   `json:"hostile,omitempty"`   // it is against enemies, so it finds another if they fall
	Against   []Side `json:"against,omitempty"`   // the sides of those that it named
	Slot      int    `json:"slot,omitempty"`      // the level of the slot that it would have taken
	Aftermath bool   `json:"aftermath,omitempty"` // the fight was decided already

	Area *Catchment `json:"area,omitempty"`
}

func (f *Fight) termsOf(in Intent, d Deed) Terms {
	terms := Terms{Slot: f.priceOf(d).Slot, Aftermath: f.State.Started && f.decidedFor(d.Actor, nil)}
	terms.Area = f.catchmentOf(in, d)
	friend := func(target *Combatant) bool { return target.Side == d.Actor.Side }
	terms.Hostile = d.Targets != nil && !slices.ContainsFunc(d.Targets, friend) && !d.aids()
	switch {
	case terms.Hostile && in.selector() == "":
		terms.Against = sidesOf(d.Targets)
	case terms.Hostile && terms.Aftermath: // its selector can only mean bystanders
		terms.Against = sidesOf(f.candidates(d))
	}
	return terms
}

// aids reports whether an entry heals or betters its targets, which is no attack whatever their side.
func aids(e Entry) bool { return e.Helpful() && Helps(e) }

func (d Deed) aids() bool {
	if d.Verb != Cast && d.Verb != Use {
		return false
	}
	e, err := d.Power()
	return err == nil && aids(e)
}

var errDecided = Refuse("The fight is decided, so nothing more is spent.")

// checkTerms refuses a planned deed that would now cost what its player did not agree to.
func (f *Fight) checkTerms(c *Combatant, in Intent) error {
	switch price := f.priceOf(Deed{Verb: in.Verb, Actor: c, Args: in.Args}); {
	case price != (Price{}) && !in.Aftermath && f.decidedFor(c, in.Against):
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
	return other.Side != c.Side && (c.GMs() || !f.standsBy(c, other.Side))
}
