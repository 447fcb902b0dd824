package sheetfile

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// Headings that are not fields.
const (
	nameKey    = "name"
	weaponKey  = "weapon"
	entriesKey = "entries"
)

// A role is what a column holds.
type role int

const (
	unheaded role = iota
	notOurs
	sheetName
	sheetField
	poolNow  // Current HP
	poolMost // Max HP
	weaponName
	weaponField
	entryLines
	tacticsLines
)

type column struct {
	role   role
	field  *sheet.Field
	weapon int // which of several, from 0
}

// weaponFields is nil in a game without weapons. A rider has no columns, as a table's own may be headed Save or Effect.
func weaponFields(sys *rules.System) []sheet.Field {
	spec, _ := sys.EntrySpec(weaponKey)
	return lists.Without(spec.Fields, func(f sheet.Field) bool { return f.Shared })
}

func findField(fields []sheet.Field, key string) *sheet.Field {
	f, _ := sheet.FindField(fields, key)
	return f
}

// read says what each column holds, and lists the headings that are not ours.
func (h headings) read(cells []string) (columns []column, passed []string, err error) {
	columns = make([]column, len(cells))
	surest := noCorner
	for _, cell := range cells {
		surest = max(surest, cornerOf(cell))
	}
	numbered := h.numberWeapons(cells)
	for i, cell := range cells {
		col, ours := h.find(cell)
		switch {
		case cell == "":
		case numbered[i].role != unheaded:
			columns[i] = numbered[i]
		case cornerOf(cell) == surest:
			columns[i].role = sheetName
		case ours:
			columns[i] = col
		case i > 0 && poolWords[keyOf(cell)] == poolMost && columns[i-1].field != nil && columns[i-1].field.IsPool():
			columns[i] = column{role: poolMost, field: columns[i-1].field}
		default:
			if field, near := h.nearMiss(cell); near {
				return nil, nil, rules.Refuse("There is no field %s here. Did you mean %s? If it is something else, give it a heading less like that.", markdown.Quote(cell), field)
			}
			columns[i].role, passed = notOurs, append(passed, cell)
		}
	}
	h.giveToWeapon(columns)
	for i, col := range columns {
		first := slices.Index(columns, col)
		if first < i && col.role == sheetName {
			return nil, nil, rules.Refuse("Both %s and %s could hold the characters' names. Give one another heading, such as Player.", markdown.Quote(cells[first]), markdown.Quote(cells[i]))
		} else if first < i && col.role != unheaded && col.role != notOurs {
			return nil, nil, rules.Refuse("The column %s is there twice. A row has one of each; number the columns of several weapons, as Weapon 2 and Damage 2.", markdown.Quote(cells[i]))
		}
	}
	return columns, passed, nil
}

// allColumns lays out an export, with a column for every field so that the file serves as a template too.
func allColumns(sys *rules.System) (columns []column, header []string) {
	add := func(col column, heading string) { columns, header = append(columns, col), append(header, heading) }
	add(column{role: sheetName}, nameKey)
	for i, f := range sys.Fields {
		if !f.ReadOnly {
			add(column{role: sheetField, field: &sys.Fields[i]}, string(f.Name))
		}
	}
	for i, f := range weaponFields(sys) {
		if i == 0 {
			add(column{role: weaponName}, weaponKey)
		}
		heading := string(f.Name)
		if findField(sys.Fields, heading) != nil {
			heading = weaponKey + " " + heading
		}
		add(column{role: weaponField, field: &f}, heading)
	}
	add(column{role: entryLines}, entriesKey)
	add(column{role: tacticsLines}, tacticsKey)
	return columns, header
}
