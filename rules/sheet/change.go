package sheet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"riposte/rules/refusal"
)

// A move is a += or a -= that waits for the fields that are set outright.
type move struct {
	field *Field
	by    int
}

// change applies pairs to a draft's stats. The word "default" takes a field off the sheet again.
// Their order does not matter: first come =, then += and -=, and last those on a field that follows others.
func (schema *Schema) change(d *Draft, pairs []Pair) error {
	d.Stats = make(Stats, len(d.Before)+len(pairs))
	maps.Copy(d.Stats, d.Before)
	var plain, derived []move
	err := eachPair(schema.fields, pairs, func(f *Field, p Pair) error {
		if p.Op == Assign {
			return d.assign(f, p.Text)
		}
		m, err := newMove(f, p)
		if f.Derive == nil {
			plain = append(plain, m)
		} else {
			derived = append(derived, m)
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, m := range slices.Concat(plain, derived) {
		if err := schema.move(d, m); err != nil {
			return err
		}
	}
	return nil
}

func (d *Draft) assign(f *Field, text string) (err error) {
	if strings.EqualFold(text, "default") {
		delete(d.Stats, f.Name)
		return nil
	}
	had := d.Stats[f.Name]
	if !d.ByGM {
		had.Max = 0 // only in a fight does a bare 0 mean empty
	}
	d.Stats[f.Name], err = f.parse(text, had)
	return err
}

func newMove(f *Field, p Pair) (move, error) {
	if f.ReadOnly {
		return move{}, f.readOnly()
	} else if f.Kind != Number && !f.IsPool() {
		return move{}, refusal.New("%[1]s is not a number, so %[2]s= cannot move it. Give the new value, as %[1]s=VALUE.", f.Name, p.Op)
	}
	by, err := p.number(f)
	return move{f, by}, err
}

// move adds to a number, or to both the figure and the maximum of a pool.
func (schema *Schema) move(d *Draft, m move) error {
	f := m.field
	was := schema.base(d.Stats, d.Sheet, f)
	now, bounded := Value{N: was.N + m.by}, was.N+m.by
	if f.IsPool() {
		now, bounded = Value{N: max(was.N+m.by, 0), Max: was.Max + m.by}, was.Max+m.by
	}
	if low, high := f.bounds(); bounded < low || bounded > high {
		return refusal.New("%s must be from %s to %s, and that would make it %d.", f.Name, bound(low), bound(high), bounded)
	}
	if _, given := d.Stats[f.Name]; !given && f.Derive != nil && !d.ByGM {
		d.Notes = append(d.Notes, fmt.Sprintf("%[1]s no longer follows the other stats. %[1]s=default brings that back.", f.Name))
	}
	d.Stats[f.Name] = now
	return nil
}
