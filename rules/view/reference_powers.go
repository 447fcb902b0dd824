package view

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/sheet"
)

// PowerReference is the table of the fields that every game's powers share.
func PowerReference() Reference {
	ref := Reference{Topic: "powers", Header: []string{"field", "meaning"}}
	for _, f := range sheet.PowerFields {
		row := fieldReference(f)
		if f.DefaultText != "" {
			row[1] += "; by default " + f.DefaultText
		}
		ref.Rows = append(ref.Rows, row[:2])
	}
	return ref
}

// entryRows lists the fields of a game's entries, each once for all the kinds that have it. The shared ones take one row.
func entryRows(sys *rules.System) (rows [][]string) {
	var kinds [][]string
	add := func(kind sheet.EntryKind, row ...string) {
		i := slices.IndexFunc(rows, func(other []string) bool { return slices.Equal(other, row) })
		if i < 0 {
			i, rows, kinds = len(rows), append(rows, row), append(kinds, nil)
		}
		kinds[i] = append(kinds[i], string(kind))
	}
	for _, spec := range sys.Entries {
		for _, f := range spec.Fields {
			if !f.Shared {
				add(spec.Kind, fieldReference(f)...)
			}
		}
		switch {
		case spec.Powered() && spec.Kind == sheet.Weapon:
			add(spec.Kind, "rider", "`effect`, `tick`, `skip`, `save`, `rounds` and modifiers, which land on a hit: see `/help topic:powers`", "none (H)")
		case spec.Powered():
			add(spec.Kind, "powers", "`damage`, `heal`, areas, saves, effects, summons and more: see `/help topic:powers`", "none (H)")
		case spec.Mods:
			add(spec.Kind, "modifiers", "added to any number on the sheet, and written like it", "none")
		}
	}
	for i, row := range rows {
		row[0] = strings.Join(kinds[i], ", ") + " " + row[0]
	}
	return rows
}
