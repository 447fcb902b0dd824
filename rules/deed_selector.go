package rules

import (
	"math"
	"slices"

	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Selector is a word that stands for a target, who is found when the deed is done.
type Selector string

// The selectors.
const (
	Nearest   Selector = "nearest"
	Weakest   Selector = "weakest"
	Strongest Selector = "strongest"
	Attacker  Selector = "attacker"
	Random    Selector = "random"
)

// Selectors lists them all.
var Selectors = []Selector{Nearest, Weakest, Strongest, Attacker, Random}

// Opposes reports whether another is an enemy that stands, and that this one's player knows of.
func (f *Fight) Opposes(c, other *state.Combatant) bool {
	return !lists.Same(other.Side, c.Side) && other.Able() && f.Knows(c, other)
}

// Select finds whom a selector means to c among some candidates, or nil. Ties go to the first.
// src is rolled only to pick at random among several.
func (f *Fight) Select(c *state.Combatant, selector Selector, among []*state.Combatant, src dice.Source) (best *state.Combatant) {
	switch {
	case selector == Attacker:
		if i := slices.IndexFunc(among, func(other *state.Combatant) bool { return other.ID == c.Attacker }); i >= 0 {
			best = among[i]
		}
		return best
	case len(among) == 1 || len(among) > 1 && selector == Nearest && c.At.IsZero() && among[0] != c:
		return among[0]
	case selector == Random && len(among) > 1:
		return among[src.Roll(len(among)).Face-1]
	}
	var v Viewer
	least, concealed := math.Inf(1), selector != Nearest && slices.ContainsFunc(among, (*state.Combatant).OwnedByGM)
	if concealed {
		v = f.Viewer(f.Controller(c))
		concealed = !v.SeesFigures(true)
	}
	nearest, strongest := selector == Nearest, selector == Strongest
	for _, other := range among {
		var rank float64
		switch {
		case nearest:
			rank = f.remoteness(c, other)
		case concealed: // then only shares can be compared
			rank = v.healthAtMost(f, other)
		default:
			rank = float64(f.vitals(other).Left)
		}
		if strongest {
			rank = -rank
		}
		if rank < least {
			best, least = other, rank
		}
	}
	return best
}

// remoteness puts those who are off the map last, and oneself after them.
func (f *Fight) remoteness(c, other *state.Combatant) float64 {
	switch gap := f.Gap(c, other); {
	case other == c:
		return float64(anyLength + 1)
	case gap.Known:
		return float64(gap.Length)
	}
	return float64(anyLength)
}

// healthAtMost is the greatest share of its health that a combatant can have, by all that the viewer is shown.
func (v Viewer) healthAtMost(f *Fight, c *state.Combatant) float64 {
	switch health := v.Health(f, c); {
	case c.Down:
		return 0
	case health < 0:
		return 1
	case !v.SeesFigures(c.OwnedByGM()) && health > 0.5 && health < 1: // hurt is anything short of whole
		return math.Nextafter(1, 0)
	default:
		return health
	}
}

// Below reports whether c's player knows another's health to be under a percentage. To one who reads words, bloodied is below 50.
func (f *Fight) Below(c, other *state.Combatant, percent int) bool {
	limit := float64(percent) / 100
	if !other.Down && f.vitals(other).Share > limit { // what anyone knows is at least that
		return false
	}
	v := f.Viewer(f.Controller(c))
	health := v.healthAtMost(f, other)
	return health < limit || health == limit && health < 1 && !v.SeesFigures(other.OwnedByGM())
}

// Helps reports whether an entry is for allies: it heals, or does no harm.
func Helps(e sheet.Entry) bool {
	if e.Kind == sheet.Weapon || e.Harmful() || e.Has(sheet.Effect) && !e.Helpful() {
		return false
	}
	if e.Is(sheet.Aids) {
		return true
	}
	sum := 0
	for _, n := range e.Mods {
		sum += n
	}
	return e.Healing() || sum >= 0
}

// AppendHelped lists whom a selector may mean for an entry that helps: its user's side, and for healing the wounded, if any are.
func (f *Fight) AppendHelped(list []*state.Combatant, user *state.Combatant, e sheet.Entry) []*state.Combatant {
	heals := e.Healing()
	for _, c := range f.State.Combatants {
		if c.Side == user.Side && f.Knows(user, c) && !c.Object() && (!c.Down || heals && !c.Is(state.Dead)) {
			list = append(list, c)
		}
	}
	wounded := func(c *state.Combatant) bool { return f.Below(user, c, 100) }
	if heals && slices.ContainsFunc(list, wounded) {
		return slices.DeleteFunc(list, func(c *state.Combatant) bool { return !wounded(c) })
	}
	return list
}
