package state

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/dice"
	"riposte/rules/grid"
	"riposte/rules/sheet"
)

// A Variable is a value that was fixed when an effect or an area was made, such as the number that a save needs.
type Variable struct {
	Name   string      `json:"name"`
	Type   string      `json:"type"`
	N      float64     `json:"n,omitempty"`
	Word   string      `json:"word,omitempty"`
	IDs    []ID        `json:"ids,omitempty"`
	Square grid.Square `json:"square,omitzero"`
}

// An EffectKey tells an effect from all others in a fight, as a source has one of a name on a bearer.
type EffectKey struct {
	Bearer ID     `json:"bearer"`
	Name   string `json:"name"`
	Source ID     `json:"source,omitempty"`
}

// KeyOn is the effect's key on its bearer.
func (e *Effect) KeyOn(c *Combatant) EffectKey { return EffectKey{c.ID, e.Name, e.Source} }

// A TurnLimit ends an effect as someone's next turn starts, or as it ends.
type TurnLimit struct {
	Who   ID   `json:"who"`
	AtEnd bool `json:"at_end,omitempty"`
	Begun bool `json:"begun,omitempty"` // that turn has come up
	Round int  `json:"round"`           // in which it was set; if that turn never comes up, it ends with the next
	Side  Side `json:"side,omitempty"`  // that Who was on, in case it leaves
}

// FallsAt reports whether a place in the order is that of the turn, even if Who has left.
func (limit TurnLimit) FallsAt(p Place) bool {
	return limit.Who != 0 && (p.Who == limit.Who || p.Side != "" && p.Side == limit.Side)
}

// Gives reports whether the effect imposes a condition.
func (e *Effect) Gives(condition Condition) bool {
	return e.Imposes == condition || slices.Contains(e.Also, condition)
}

// Conditions lists all that the effect imposes.
func (e *Effect) Conditions() []Condition {
	if e.Imposes == "" {
		return nil
	}
	return append([]Condition{e.Imposes}, e.Also...)
}

// Counts reports whether an effect's figures count: of several of one name only the strongest does, unless they add up.
// Of equals it is the latest.
func (c *Combatant) Counts(i int) bool {
	e := &c.Effects[i]
	for j := range c.Effects {
		rival := &c.Effects[j]
		if j == i || e.Stacks || !strings.EqualFold(rival.Name, e.Name) {
			continue
		}
		if cmp.Or(cmp.Compare(rival.Strength, e.Strength), cmp.Compare(rival.size(), e.size()), cmp.Compare(j, i)) > 0 {
			return false
		}
	}
	return true
}

// size is how much an effect's modifiers and dice do, for better or worse.
func (e *Effect) size() (size float64) {
	for _, by := range e.Mods {
		size += float64(max(by, -by))
	}
	for _, notation := range [...]string{e.Periodic.Tick, e.Periodic.Regen} {
		if notation == "" {
			continue
		}
		if expr, err := dice.Parse(notation); err == nil {
			size += expr.Mean()
		}
	}
	return size
}

// effectsModifier is what the effects that count add to a stat.
func (c *Combatant) effectsModifier(stat sheet.Stat) (sum int) {
	for i := range c.Effects {
		if by := c.Effects[i].Mods[stat]; by != 0 && c.Counts(i) {
			sum += by
		}
	}
	return sum
}
