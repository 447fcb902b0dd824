package script

import (
	"math"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Type is what a formula gives.
type Type string

// The types, by the names that a file and its faults use.
const (
	faulty Type = "" // of a formula with a mistake, which fits anywhere so that the mistake is told once

	Number    Type = "number"
	Truth     Type = "yes or no"
	Word      Type = "word"
	Combatant Type = "combatant"
	Group     Type = "group"
	Entry     Type = "entry"
	Dice      Type = "dice"
	Roll      Type = "roll"
	Square    Type = "square"

	compound    Type = "compound" // of the machine's own variables that use several fields of a Value
	damageParts Type = "parts"
)

// A Value is of any Type. Its slices and pointers are shared, and never written to.
type Value struct {
	N         float64 // a whole number, except in an appraisal; 1 for yes; a roll's total
	Word      string  // also a roll's outcome, and the notation of dice
	Combatant *state.Combatant
	Group     []*state.Combatant
	Entry     *sheet.Entry
	Square    grid.Square
	Working   *state.Sum // of a number, where the table is told
	Concealed bool       // and whether that gives away a pool of one of the GM's combatants
	Parts     []Part     // of damage of several types

	Natural, Against float64 // of a roll
}

// none is what a variable holds before it is set. It is never written to.
var none Value

// Yes is a truth as a Value.
func Yes(holds bool) Value { return Value{N: truthValue(holds)} }

// SetTruth is Yes in place.
func (v *Value) SetTruth(holds bool) { v.N = truthValue(holds) }

func truthValue(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func (v *Value) setNumber(n float64) { v.N, v.Working, v.Concealed = n, nil, false }

func (v *Value) setWorked(to *Value) { v.N, v.Working, v.Concealed = to.N, to.Working, to.Concealed }

func (v *Value) setRoll(to *Value) {
	v.N, v.Word, v.Working, v.Concealed, v.Natural, v.Against = to.N, to.Word, to.Working, to.Concealed, to.Natural, to.Against
}

// only is the part of a Value that a type has.
func (v *Value) only(typ Type) Value {
	switch typ {
	case Number:
		return Value{N: v.N, Working: v.Working, Concealed: v.Concealed}
	case Truth:
		return Value{N: v.N}
	case Word, Dice:
		return Value{Word: v.Word}
	case Combatant:
		return Value{Combatant: v.Combatant}
	case Group:
		return Value{Group: v.Group}
	case Entry:
		return Value{Entry: v.Entry}
	case Square:
		return Value{Square: v.Square}
	case damageParts:
		return Value{Parts: v.Parts}
	case Roll:
		return Value{N: v.N, Word: v.Word, Working: v.Working, Concealed: v.Concealed, Natural: v.Natural, Against: v.Against}
	default:
		return *v
	}
}

// whole rounds down, within the bounds of every figure in a fight.
func whole(n float64) int {
	switch {
	case n >= 0 && n <= sheet.MaxNumber:
		return int(n)
	case n > 0:
		return sheet.MaxNumber
	case n < 0:
		return int(math.Floor(max(n, -sheet.MaxNumber)))
	}
	return 0 // not a number
}

// A Saved is a Value as it is stored.
type Saved struct {
	Name      string       `json:"name"`
	Type      Type         `json:"type"`
	N         float64      `json:"n,omitempty"`
	Word      string       `json:"word,omitempty"`
	IDs       []state.ID   `json:"ids,omitempty"`
	Entry     *sheet.Entry `json:"entry,omitempty"`
	Square    grid.Square  `json:"square,omitzero"`
	Working   *state.Sum   `json:"working,omitempty"`
	Parts     []Part       `json:"parts,omitempty"`
	Concealed bool         `json:"concealed,omitempty"`
	Natural   float64      `json:"natural,omitempty"`
	Against   float64      `json:"against,omitempty"`
	Public    *Saved       `json:"public,omitempty"` // what it would be with nobody secret, if that differs
	Counts    bool         `json:"counts,omitempty"` // of that
}

func save(name string, typ Type, value *Value) Saved {
	v := value.only(typ)
	saved := Saved{Name: name, Type: typ, N: v.N, Word: v.Word, Entry: v.Entry, Square: v.Square, Working: v.Working, Parts: v.Parts, Concealed: v.Concealed, Natural: v.Natural, Against: v.Against}
	if v.Combatant != nil {
		saved.IDs = []state.ID{v.Combatant.ID}
	}
	for _, c := range v.Group {
		var id state.ID
		if c != nil {
			id = c.ID
		}
		saved.IDs = append(saved.IDs, id)
	}
	return saved
}

// load looks its combatants up again, and leaves out those who have left.
func (s *Saved) load(f *rules.Fight) Value {
	v := Value{N: s.N, Word: s.Word, Entry: s.Entry, Square: s.Square, Working: s.Working, Parts: s.Parts, Concealed: s.Concealed, Natural: s.Natural, Against: s.Against}
	switch {
	case len(s.IDs) == 0:
	case s.Type == Combatant || s.Type == compound:
		v.Combatant = f.Combatant(s.IDs[0])
	case s.Name == loopVariable: // it keeps their places, as the loop counts along it
		for _, id := range s.IDs {
			v.Group = append(v.Group, f.Combatant(id))
		}
	default:
		v.Group = f.Present(s.IDs)
	}
	return v
}
