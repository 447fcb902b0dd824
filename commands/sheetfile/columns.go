package sheetfile

import (
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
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
	sheetName
	sheetField
	weaponName
	weaponField
	entryLines
)

type column struct {
	role  role
	field *rules.Field
}

// weaponFields is nil in a game without weapons.
func weaponFields(sys *rules.System) []rules.Field {
	spec, _ := sys.EntrySpec(weaponKey)
	return spec.Fields
}

func findField(fields []rules.Field, key string) *rules.Field {
	f, _ := rules.FindField(fields, key)
	return f
}

var weaponHeading = regexp.MustCompile(`^weapon[ _.:-]+(.+)$`)

// readHeader says what each column holds. A field that both a sheet and a weapon have is the weapon's if it
// stands after the weapon column, unless another column is headed "weapon FIELD".
func readHeader(sys *rules.System, cells []string) ([]column, error) {
	columns, ofWeapon := make([]column, len(cells)), weaponFields(sys)
	var taken []column
	var either []int
	seen := map[string]int{}
	for i, cell := range cells {
		key := rules.Fold(cell)
		if key == "" {
			continue
		} else if seen[key]++; seen[key] > 2 { // once for the sheet and once for the weapon is the most
			return nil, repeatedColumn(cell)
		}
		col, err := readHeading(sys, key)
		if err != nil {
			return nil, err
		}
		switch {
		case col.role == sheetField && slices.Contains(taken, column{role: weaponName}) && findField(ofWeapon, key) != nil:
			either = append(either, i)
		case slices.Contains(taken, col):
			return nil, repeatedColumn(cell)
		default:
			taken = append(taken, col)
		}
		columns[i] = col
	}
	settled := slices.Clone(taken)
	for _, i := range either {
		if col := (column{weaponField, findField(ofWeapon, cells[i])}); !slices.Contains(settled, col) {
			columns[i] = col
		}
		if slices.Contains(taken, columns[i]) {
			return nil, repeatedColumn(cells[i])
		}
		taken = append(taken, columns[i])
	}
	return columns, nil
}

func repeatedColumn(cell string) error {
	return rules.Refuse("The column %s is there twice. A row has one of each; a second weapon goes in the column entries.", rules.Quote(strings.TrimSpace(cell)))
}

func readHeading(sys *rules.System, key string) (column, error) {
	ofWeapon := weaponFields(sys)
	m := weaponHeading.FindStringSubmatch(key)
	switch {
	case key == nameKey:
		return column{role: sheetName}, nil
	case key == entriesKey:
		return column{role: entryLines}, nil
	case ofWeapon == nil:
	case key == weaponKey || m != nil && m[1] == nameKey:
		return column{role: weaponName}, nil
	case m != nil:
		f, err := rules.FindField(ofWeapon, m[1])
		return column{weaponField, f}, err
	}
	if f := findField(sys.Fields, key); f != nil {
		return column{sheetField, f}, nil
	} else if f := findField(ofWeapon, key); f != nil {
		return column{weaponField, f}, nil
	}
	others := []rules.Field{{Name: entriesKey}}
	if ofWeapon != nil {
		others = append(others, rules.Field{Name: weaponKey})
	}
	_, err := rules.FindField(slices.Concat(sys.Fields, ofWeapon, others), key)
	return column{}, err
}

// allColumns lays out an export, with a column for every field so that the file serves as a template too.
func allColumns(sys *rules.System) (columns []column, header []string) {
	add := func(col column, heading string) { columns, header = append(columns, col), append(header, heading) }
	add(column{role: sheetName}, nameKey)
	for i, f := range sys.Fields {
		if !f.ReadOnly {
			add(column{sheetField, &sys.Fields[i]}, string(f.Name))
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
		add(column{weaponField, &f}, heading)
	}
	add(column{role: entryLines}, entriesKey)
	return columns, header
}
