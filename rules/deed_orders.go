package rules

import (
	"cmp"
)

// Defense is a standing order: ask, auto, take, or the name of a defense.
type Defense string

// The orders that name no particular defense.
const (
	AskFirst Defense = "ask"
	Auto     Defense = "auto"
	Take     Defense = "take"
)

// Defenses lists every standing order.
var Defenses = []Defense{AskFirst, Auto, Defense(Dodge), Defense(Parry), Defense(Resist), Take}

// Orders are what a combatant does without being asked.
type Orders struct {
	Against map[AttackKind]StandingOrder `json:"against,omitempty"`
	Away    bool                         `json:"away,omitempty"`
	Auto    bool                         `json:"auto,omitempty"` // its tactics play its turns at once

	Tactics string `json:"tactics,omitempty"` // in place of its sheet's
	GMs     bool   `json:"gms,omitempty"`     // they were set while the GM played it
}

// A StandingOrder answers one kind of attack.
type StandingOrder struct {
	Defense Defense `json:"defense,omitempty"`
	Args    Args    `json:"args,omitempty"`
}

// order is the standing order in force for a kind of attack.
func (f *Fight) order(c *Combatant, kind AttackKind) Defense {
	orders := f.Table.Orders[c.ID]
	starting := f.System.PlayerOrder
	switch rule := Defense(f.Rule(ruleDefenses)); {
	case orders.Away:
		return Auto
	case c.GMs():
		starting = f.System.FoeOrder
	case rule == AskFirst || rule == Auto:
		starting = rule
	case orders.Auto || f.together():
		starting = Auto
	}
	return cmp.Or(orders.Against[kind].Defense, starting)
}

// choose picks the answer that an order stands for, unless the defender must be asked.
func (order Defense) choose(legal []Option) (answer Option, settled bool) {
	answer = Option{Verb: TakeHit, Chance: -1}
	for _, o := range legal {
		switch {
		case o.Manual:
		case order == Defense(o.Verb):
			return o, true
		case order != Auto || o.Cost != "" && o.Chance == 0:
		case o.Chance > answer.Chance || o.Chance == answer.Chance && o.Verb == Parry:
			answer = o
		}
	}
	return answer, len(legal) == 0 || order == Auto || order == Take
}
