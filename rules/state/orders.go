package state

import "riposte/rules/lists"

// Defense is a standing order: ask, auto, take, or the name of a defense.
type Defense string

// The orders that name no particular defense.
const (
	AskFirst Defense = "ask"
	Auto     Defense = "auto"
	Take     Defense = "take"

	// For a question or an optional feature.
	Never  Defense = "never"
	Always Defense = "always"
)

// Orders are what a combatant does without being asked.
type Orders struct {
	Against map[AttackKind]StandingOrder `json:"against,omitempty"` // or by the name of a question or an optional feature
	Away    bool                         `json:"away,omitempty"`
	Auto    bool                         `json:"auto,omitempty"` // its tactics play its turns at once

	Tactics string `json:"tactics,omitempty"` // in place of its sheet's
	SetByGM bool   `json:"gms,omitempty"`     // they were set while the GM played it
}

// A StandingOrder answers one kind of attack.
type StandingOrder struct {
	Defense Defense `json:"defense,omitempty"`
	Args    Args    `json:"args,omitempty"`
	If      string  `json:"if,omitempty"` // a condition in the words of tactics
}

// For is the order that has been given for a question or an optional feature.
func (o Orders) For(topic VerbName) StandingOrder { return o.Against[AttackKind(topic)] }

// With returns the orders with another for a topic, or with none if that is empty.
func (o Orders) With(topic VerbName, order StandingOrder) Orders {
	o.Against = lists.WithKey(o.Against, AttackKind(topic), order)
	if order.Defense == "" {
		o.Against = lists.WithoutKey(o.Against, AttackKind(topic))
	}
	return o
}

// Unconditional returns the orders less those that have a condition.
func (o Orders) Unconditional() Orders {
	for topic, order := range o.Against {
		if order.If != "" {
			o.Against = lists.WithoutKey(o.Against, topic)
		}
	}
	return o
}
