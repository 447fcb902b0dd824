package rules

import (
	"cmp"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file says what may be spent, and who attacked, for a player who is not there to ask.

// A Price is what an entry costs besides the action.
type Price struct {
	Limited bool // it cannot be had at will: it takes a slot, a use or one of a stock, or must recharge
	Slot    int  // the level of that slot
	Stamina bool // it draws on a pool that comes back within the fight
	Cancels bool // it ends another power that its user is keeping up
}

func (f *Fight) price(d Deed, e sheet.Entry) Price {
	price := f.Game.Price(f, d, e)
	price.Limited = price.Limited || e.Has(sheet.Uses) || e.Counted() || e.Int(sheet.Cooldown) > 0
	return price
}

// PriceOf is the price of the weapon or power that a deed names.
func (f *Fight) PriceOf(d Deed) Price {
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
func (f *Fight) MaySpend(c *state.Combatant, e sheet.Entry) bool {
	switch {
	case c.OwnedByGM():
		return true
	case e.Counted() && (e.Harmful() || !e.Healing() && !e.Has(sheet.Regen)):
		return false
	}
	return f.IsQuiet() || f.Table.Orders[c.ID].Auto && !f.decidedFor(c, nil) || !f.price(Deed{Actor: c}, e).Limited
}

// Spares reports whether tactics leave another side alone, unless a line names one of it: any but those that a
// combatant declared against in this round, or else for a player, bystanders. A Run spares nobody, as it must end.
func (f *Fight) Spares(c *state.Combatant, side state.Side) bool {
	if f.IsQuiet() {
		return false
	} else if against := f.State.Pacing.Running[c.ID].Against; against != nil {
		return !slices.Contains(against, side)
	}
	return !c.OwnedByGM() && f.StandsBy(c, side)
}

// IsFairGame reports whether tactics may attack another unasked: an enemy who stands, and is no bystander.
func (f *Fight) IsFairGame(c, other *state.Combatant) bool {
	return other.Side != c.Side && other.Able() && !f.Spares(c, other.Side)
}

// decidedFor reports whether none stands against a combatant but bystanders, other than the sides that it has named.
func (f *Fight) decidedFor(c *state.Combatant, named []state.Side) bool {
	return !slices.ContainsFunc(f.State.Combatants, func(other *state.Combatant) bool {
		return f.Opposes(c, other) && (slices.Contains(named, other.Side) || !f.StandsBy(c, other.Side))
	})
}

// StandsBy reports whether a side is a third one: a combatant's own has an enemy, even fallen, gone or secret, and has no quarrel with this.
func (f *Fight) StandsBy(c *state.Combatant, side state.Side) bool {
	if side == state.Foes || side == state.PartySide {
		return false
	}
	others := lists.Without(state.SidesOf(f.State.Combatants), func(other state.Side) bool { return other == c.Side || other == side })
	enemy := func(other state.Side) bool {
		return other == state.Foes || other == state.PartySide || f.quarrel(c.Side, other)
	}
	gone := func(left state.Departure) bool {
		return c.Side == state.PartySide && left.Enemy != "" && left.Enemy != side && left.Enemy != c.Side
	}
	return (slices.ContainsFunc(others, enemy) || slices.ContainsFunc(f.State.Left, gone)) && !f.quarrel(c.Side, side)
}

// quarrel reports whether anyone of two sides was last attacked by the other.
func (f *Fight) quarrel(a, b state.Side) bool {
	return slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool {
		if c.Attacker == 0 || c.Side != a && c.Side != b {
			return false
		}
		by := f.Combatant(c.Attacker)
		return by != nil && by.Side != c.Side && (by.Side == a || by.Side == b)
	})
}

// TermsOf records what a deed would spend and catch now, which binds it when it is played later.
func (f *Fight) TermsOf(in state.StoredDeed, d Deed) state.Terms {
	price := f.PriceOf(d)
	terms := state.Terms{Slot: price.Slot, Aftermath: f.State.Started && f.decidedFor(d.Actor, nil)}
	terms.Area, terms.Minor = f.catchmentOf(in, d), f.DeedCost(d).LeavesAction()
	terms.Slotless = f.System.UsesPower(d.Verb) && !price.Limited
	friend := func(target *state.Combatant) bool { return target.Side == d.Actor.Side }
	terms.Hostile = d.Targets != nil && !slices.ContainsFunc(d.Targets, friend) && !f.isAid(d)
	switch {
	case terms.Hostile && TargetSelector(in) == "":
		terms.Against = state.SidesOf(d.Targets)
		if fallen := lists.Only(d.Targets, func(target *state.Combatant) bool { return target.Down }); len(fallen) > 0 {
			terms.Fallen = state.IDs(fallen)
		}
	case terms.Hostile && terms.Aftermath: // its selector can only mean bystanders
		terms.Against = state.SidesOf(f.Candidates(d))
	}
	return terms
}

// aids reports whether an entry heals or betters its targets, which is no attack whatever their side.
func aids(e sheet.Entry) bool { return e.Helpful() && Helps(e) }

func (f *Fight) isAid(d Deed) bool {
	if d.Args == nil || len(d.Actor.Entries) == 0 || !f.System.UsesPower(d.Verb) {
		return false
	}
	e, err := f.PowerOf(d)
	return err == nil && aids(e)
}

// ErrDecided refuses a planned deed that would spend something after the fight is decided.
var ErrDecided = Refuse("The fight is decided, so nothing more is spent.")

// CheckTerms refuses a planned deed that would now cost what its player did not agree to.
func (f *Fight) CheckTerms(c *state.Combatant, in state.StoredDeed) error {
	switch price := f.PriceOf(Deed{Verb: in.Verb, Actor: c, Args: in.Args}); {
	case price != (Price{}) && !in.Aftermath && f.decidedFor(c, in.Against):
		return ErrDecided
	case in.Slot > 0 && price.Slot > in.Slot:
		return Refuse("%s has no slot of level %d left, and did not offer a higher one.", c, in.Slot)
	case in.Slotless && price.Slot > 0:
		return Refuse("The spell has ended, and %s did not offer a slot to cast it afresh.", c)
	case price.Limited:
		return f.checkHealingIsNeeded(c, in)
	}
	return nil
}

// checkHealingIsNeeded refuses a planned power that only heals, if all whom it names are heroes at full health.
func (f *Fight) checkHealingIsNeeded(c *state.Combatant, in state.StoredDeed) error {
	if !f.System.UsesPower(in.Verb) || TargetSelector(in) != "" {
		return nil
	}
	e, err := f.PowerOf(Deed{Verb: in.Verb, Actor: c, Args: in.Args})
	targets := f.Present(in.Targets)
	if in.Targets == nil {
		targets = c.AsList()
	}
	needy := func(target *state.Combatant) bool {
		return target.OwnedByGM() || target.Down || f.vitals(target).Share < 1
	}
	if err == nil && f.System.onlyHeals(&e) && !e.IsArea() && len(targets) > 0 && !slices.ContainsFunc(targets, needy) {
		return Refuse("%s would be wasted on %s, at full health.", e.Name, targets)
	}
	return nil
}

// onlyHeals is false wherever an entry may do more: a field of the game's own that was typed may restore some other pool.
func (sys *System) onlyHeals(e *sheet.Entry) bool {
	spec, _ := sys.EntrySpec(string(e.Kind))
	typed := func(f sheet.Field) bool {
		return !f.Shared && e.Has(f.Name) && (e.From == "" || e.Typed != nil)
	}
	return e.Has(sheet.Healing) && !e.Is(sheet.Scripted) && !e.Lasting() && !e.Damaging() && !e.Has(sheet.Clears) && !e.Has(sheet.Summon) &&
		!slices.ContainsFunc(spec.Fields, typed)
}

// AimsAt reports whether a hostile deed is meant for the side that a combatant is on now.
func (f *Fight) AimsAt(c *state.Combatant, in state.StoredDeed, other *state.Combatant) bool {
	if in.Against != nil {
		return other.Side != c.Side && slices.Contains(in.Against, other.Side)
	}
	return other.Side != c.Side && (c.OwnedByGM() || !f.StandsBy(c, other.Side))
}

// catchmentOf is whom a deed's area would catch now, were range no matter. It is nil for a deed that is no such area.
func (f *Fight) catchmentOf(in state.StoredDeed, d Deed) *state.Catchment {
	if in.Area == nil && f.System.Verb(d.Verb).Sweeps {
		if TargetSelector(in) != "" {
			return &state.Catchment{}
		}
		d.Square, _ = grid.ParseSquare(in.Args[At])
		return f.Catchment(f.Sweep(d))
	} else if in.Area != nil || !f.System.UsesPower(d.Verb) { // a repeat keeps the one that it began with
		return in.Area
	}
	e, err := f.PowerOf(d)
	if err != nil || !e.IsArea() || Helps(e) {
		return nil
	} else if TargetSelector(in) != "" { // whom that means is not known yet
		return &state.Catchment{}
	}
	p := Power{Entry: e, User: d.Actor, Targets: d.Targets}
	p.Aim, _ = grid.ParseSquare(in.Args[At])
	if e.Is(sheet.OnSelf) {
		p.Aim = d.Actor.At
	} else if len(d.Targets) == 1 {
		p.Aim = AimedAt(d.Actor, d.Targets[0])
	}
	if !p.Aim.IsZero() && !d.Actor.At.IsZero() {
		p.Targets = lists.With(p.Targets, lists.Without(f.Caught(p), func(c *state.Combatant) bool {
			return slices.Contains(d.Targets, c) || c == d.Actor && e.Is(sheet.OnSelf)
		})...)
	}
	return f.Catchment(p)
}

// Catchment is whom a power's targets are, of those that its user's player knows of.
func (f *Fight) Catchment(p Power) *state.Catchment {
	return &state.Catchment{Caught: state.IDs(lists.Without(p.Targets, func(c *state.Combatant) bool { return !f.Knows(p.User, c) }))}
}

// A Sweeper is a game with verbs that are marked Sweeps.
type Sweeper interface {
	// Swept lists whom the area of such a deed would catch now.
	Swept(f *Fight, d Deed) []*state.Combatant
}

// Sweep is a deed whose verb Sweeps, as though it were a power. With no map it catches nobody unnamed, and so lists none.
func (f *Fight) Sweep(d Deed) Power {
	verb := f.System.Verb(d.Verb)
	p := Power{Entry: sheet.Entry{Name: cmp.Or(verb.Label, "It")}, User: d.Actor}
	game, ok := f.Game.(Sweeper)
	if !ok || d.Actor.At.IsZero() {
		return p
	}
	p.Targets = game.Swept(f, d)
	if verb.AtSquare {
		p.Aim = d.Square
		if p.Aim.IsZero() && len(d.Targets) == 1 {
			p.Aim = AimedAt(d.Actor, d.Targets[0])
		}
	}
	return p
}
