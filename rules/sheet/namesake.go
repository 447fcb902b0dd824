package sheet

import (
	"slices"
	"strings"

	"riposte/rules/lists"
)

// A spell may share its name with another thing of the library, as Shield does. A sheet holds both, and the other takes its kind as well.

// besideSpells gives an entry under a name that none of some spells has.
func (e Entry) besideSpells(spells []Entry) Entry {
	clashes := func(spell Entry) bool {
		return (e.From != "" || e.Kind == Gear && spell.From != "") && strings.EqualFold(spell.Name, e.Name)
	}
	if !e.isSpell() && slices.ContainsFunc(spells, clashes) {
		e.Name += " (" + string(e.Kind) + ")"
	}
	return e
}

func (e Entry) isSpell() bool { return e.Kind == Spell || e.Kind == Spellbook }

// besideSpells is a copy of some entries, with none under the name of a spell among them or among others.
func besideSpells(entries, others []Entry) []Entry {
	spells := lists.Only(slices.Concat(entries, others), Entry.isSpell)
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i] = entries[i].besideSpells(spells)
	}
	return entries
}
