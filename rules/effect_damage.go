package rules

import (
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Hit is damage on its way to one target.
type Hit struct {
	Source *state.Combatant // nil for the GM's
	Target *state.Combatant
	Pool   sheet.Stat // the game's first vital pool if empty

	Direct bool // nothing lessens it: the GM's word, or poison in the blood
	Shown  bool // its dice have been reported, as when one roll serves several targets
}

// DamageType is a word such as fire, in a game that tells kinds of damage apart.
type DamageType string

// An Amount is the damage of one type in a hit.
type Amount struct {
	*state.Sum
	Type DamageType
}

// Deal hands the game damage that comes from outside its own steps.
func (s *Step) Deal(hit Hit, amount Amount) { s.Game.Deal(s, hit, amount) }
