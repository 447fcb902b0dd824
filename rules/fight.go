package rules

import (
	"cmp"
	"slices"
)

// A Fight is an Encounter opened under its game's rules, for reading. It serves one goroutine.
type Fight struct {
	*Encounter
	System *System
	game   Game

	paths   pathMemory
	args    []entryArgs
	unarmed Entry    // as fists last made it
	sums    *sumPool // in a Run
}

// Read opens an encounter of this game.
func (sys *System) Read(e *Encounter) (*Fight, error) {
	f := &Fight{Encounter: e, System: sys}
	return f, f.loadGame()
}

// Combatant finds a combatant, or returns nil if it has left.
func (f *Fight) Combatant(id ID) *Combatant {
	for _, c := range f.State.Combatants {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Stat is a combatant's stat as it stands now, with defaults, effects and gear applied.
func (f *Fight) Stat(c *Combatant, stat Stat) Value {
	if c.cached() {
		return *c.Cache.stat(f.System, stat)
	}
	return f.System.Value(c.Stats, c, stat)
}

// Int is Stat for a number, or for the current value of a pool.
func (f *Fight) Int(c *Combatant, stat Stat) int { return f.Stat(c, stat).N }

// Has reports whether a combatant has an optional field.
func (f *Fight) Has(c *Combatant, stat Stat) bool { return f.System.Field(stat).Holds(c.Stats, c) }

// Sides lists the sides in the order they entered.
func (f *Fight) Sides() []Side { return sidesOf(f.State.Combatants) }

func sidesOf(all []*Combatant) []Side {
	var sides []Side
	for _, c := range all {
		if !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// Members lists a side's combatants in the order they entered.
func (f *Fight) Members(side Side) []*Combatant {
	return without(f.State.Combatants, func(c *Combatant) bool { return c.Side != side })
}

// Up lists who may act now: nobody before the start, while a defense is asked, or while a round is being declared.
func (f *Fight) Up() []*Combatant {
	if !f.State.Started || f.Ended || f.State.Question != nil || f.Declaring() {
		return nil
	}
	up := f.game.Up(f)
	if slices.ContainsFunc(up, cannotAct) {
		return without(up, cannotAct)
	}
	return up
}

func cannotAct(c *Combatant) bool { return c == nil || !c.Able() || c.LosesTurns() }

// Awaited lists whom the table is waiting for: whoever is asked, else those yet to declare, else whoever is up and does not lurk.
func (f *Fight) Awaited() []*Combatant {
	if q := f.State.Question; q != nil && !f.Ended {
		return []*Combatant{f.answerer(*q)}
	} else if f.Declaring() {
		return f.undeclared()
	}
	return f.inSight(f.Up())
}

// Moment identifies what the table is waiting for, a question or a turn. Buttons carry it.
func (f *Fight) Moment() ID {
	if q := f.State.Question; q != nil {
		return q.ID
	}
	return f.State.Turn
}

// Controller is the member who plays a combatant.
func (f *Fight) Controller(c *Combatant) UserID { return cmp.Or(c.Player, f.Table.GM) }

// Of keeps those of some combatants that a member plays.
func (f *Fight) Of(user UserID, among []*Combatant) []*Combatant {
	return without(among, func(c *Combatant) bool { return !f.plays(user, c) })
}

// sidesStanding counts as the players would, so that its announcement gives no secret away.
func (f *Fight) sidesStanding() []Side {
	var sides []Side
	for _, c := range f.State.Combatants {
		if c.Able() && !c.Secret && !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// Decided reports whether fewer than two sides stand. A secret combatant counts only in its own turn,
// or the way in which the others play on would tell of it.
func (f *Fight) Decided() bool { return f.oneSideStands(false) }

// AllDecided reports whether fewer than two sides stand, counting the secret too.
func (f *Fight) AllDecided() bool { return f.oneSideStands(true) }

func (f *Fight) oneSideStands(countSecret bool) bool {
	var first *Combatant
	for _, c := range f.State.Combatants {
		switch {
		case !c.Able() || c.Secret && !countSecret && !f.State.Place.holds(c):
		case first == nil:
			first = c
		case c.Side != first.Side:
			return false
		}
	}
	return true
}
