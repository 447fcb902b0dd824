package rules

import (
	"cmp"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// NewCombatant makes a combatant of a sheet, with its first weapon in hand.
func (sys *System) NewCombatant(character sheet.Sheet) *state.Combatant {
	c := &state.Combatant{Name: character.Name, Stats: character.Stats, Entries: sys.Outfit(character), Tactics: character.Tactics,
		Brought: character.Effects, Dormant: character.Effects}
	c.Unshare()
	if weapons := c.EntriesOf(sheet.Weapon); weapons != nil {
		c.Hold(weapons[0].Name)
	}
	sys.FillPools(c)
	c.Down = TakeDeath(c) || sys.OutOfHealth(c)
	return c
}

// FillPools gives a combatant the pools that its stats lack.
func (sys *System) FillPools(c *state.Combatant) {
	b := c.Build()
	if b != nil && b.Filled {
		return
	}
	if filled := sys.WithPools(c.Stats, c); len(filled) > len(c.Stats) {
		c.SetStats(filled)
	} else if b != nil {
		b.Filled = true
	}
}

// OutOfHealth reports whether a pool that the combatant cannot stand without is empty.
func (sys *System) OutOfHealth(c *state.Combatant) bool { return sys.health(c).Share == 0 }

func (sys *System) health(c *state.Combatant) state.Vitals { return c.Vitals(sys.Schema) }

// vitals is how much more someone can take, whether wounds come off a pool or count up.
func (f *Fight) vitals(c *state.Combatant) state.Vitals {
	if f.System.Harm == nil {
		return f.System.health(c)
	}
	taken, limit := f.System.Harm(f, c)
	left := max(limit-max(taken, 0), 0)
	return state.Vitals{Share: sheet.Value{N: left, Max: max(limit, 1)}.Share(), Left: left}
}

// EnterFight puts a combatant in the fight, and tells the game.
func EnterFight(s *Step, c *state.Combatant) {
	s.State.Combatants = append(s.State.Combatants, c)
	makeWay(s, c)
	slices.SortFunc(s.State.Combatants, func(a, b *state.Combatant) int { return cmp.Compare(a.ID, b.ID) })
	resumeEffects(s.Fight)
	s.noteTraitsLeftOut(c)
	s.Game.React(s, Change{Kind: Joined, Who: c})
}

// HasRoom refuses more combatants than a fight holds.
func HasRoom(s *Step, more int) error {
	if len(s.State.Combatants)+more > state.MaxCombatants {
		return Refuse("A fight holds at most %d combatants. %v", state.MaxCombatants, Hint("The GM can make room with /gm remove."))
	}
	return nil
}

// RemoveFromFight takes a combatant out. A hero is kept among the departed, for its sheet.
func RemoveFromFight(s *Step, c *state.Combatant) {
	if c.Secret { // once it has gone, nothing would say that its areas are secret too
		s.EndAreas(func(a state.Area) bool { return a.Follows == c.ID || a.Effect.Source == c.ID })
	}
	s.State.Combatants = lists.Without(s.State.Combatants, func(other *state.Combatant) bool { return other == c })
	if s.State.Trail.Who == c.ID {
		s.State.Trail = state.Trail{}
	}
	UseUpNumber(s, c) // one that the GM typed too
	if c.Hero {
		s.State.Departed = lists.With(s.State.Departed[max(0, len(s.State.Departed)+1-state.MaxCombatants):], c)
	}
	recordDeparture(s, c)
	dropSummonsOrders(s, c)
	TakeOutOfPlay(s, c, Removed)
	releaseLinked(s, c)
}

// maxDepartures bounds what a fight that is never ended keeps for its summary.
const maxDepartures = 1000

// ForgetDeparture strikes out a hero's leaving, if it is one who comes back.
func ForgetDeparture(s *Step, c *state.Combatant) {
	same := func(other *state.Combatant) bool { return other.ID == c.ID }
	if !slices.ContainsFunc(s.State.Departed, same) {
		return
	}
	s.State.Departed = lists.Without(s.State.Departed, same)
	for i, left := range slices.Backward(s.State.Left) { // nobody can have taken its name since
		if left.Name == c.Name {
			s.State.Left = slices.Concat(s.State.Left[:i], s.State.Left[i+1:])
			return
		}
	}
}
