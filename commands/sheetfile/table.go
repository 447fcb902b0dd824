package sheetfile

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// A table is a grid and the place of the heading over its names. Its characters run down the rows, or across the columns.
type table struct {
	grid
	row, column int // of that corner, as indexes
	byColumn    bool
	fields      int // how many of its other headings are ours
	corner      corner
}

// A corner is what heads the names. The later ones are surer signs of a header.
type corner int

const (
	noCorner corner = iota
	blankCorner
	vagueCorner // such as NPC, which may as well head a column of yes and no
	namedCorner
)

// surerThan prefers a header with fields to a title that happens to be "Character".
func (t table) surerThan(other table) bool {
	if (t.fields > 0) != (other.fields > 0) {
		return t.fields > 0
	}
	return t.corner > other.corner
}

// findTable finds the surest header, or else gives a table with noCorner.
func (h headings) findTable(g grid) (best table) {
	for r, row := range g.rows[:min(len(g.rows), maxMargin)] {
		t := table{grid: g, row: r}
		for c, cell := range row.cells {
			if found := cornerOf(cell); found > t.corner {
				t.column, t.corner = c, found
			}
		}
		if t.corner == noCorner && r+1 < len(g.rows) {
			t.column = g.rows[r+1].first()
			if t.column >= 0 && t.column < row.first() {
				t.corner = blankCorner
			}
		}
		if t.corner == noCorner {
			continue
		}
		across, down := h.count(row.cells), 0
		if t.column < len(row.cells)-1 {
			down = h.count(t.headingsDown())
		}
		t.byColumn, t.fields = down > across, max(down, across)
		if (t.fields > 0 || t.corner != blankCorner) && t.surerThan(best) {
			best = t
		}
	}
	return best
}

func (t table) headingsDown() []string {
	cells := make([]string, len(t.rows))
	for i, row := range t.rows {
		cells[i] = row.cell(t.column)
	}
	return cells
}

// lines gives the headings and then the characters, with the names for a line and for a place along one.
func (t table) lines() (lines []line, name func(number int) string, along func(index int) string) {
	if !t.byColumn {
		lines = slices.Clone(t.rows[t.row:])
		if t.corner == blankCorner {
			lines[0].cells[t.column] = nameKey
		}
		return lines, rowName, func(i int) string { return columnName(i + 1) }
	}
	// A row above the names is a title, unless it has both a heading and a value.
	above := lists.Without(t.rows[:t.row], func(row line) bool {
		return row.broken || row.cell(t.column) == "" || len(row.cells) == t.column+1
	})
	rows := slices.Concat(above, t.rows[t.row:])
	lines = transposed(rows, t.column)
	if t.corner == blankCorner {
		lines[0].cells[len(above)] = nameKey
	}
	return lines, columnName, func(i int) string { return rowName(rows[i].number) }
}

func (b *batch) readTable(t table) error {
	if t.overflow {
		return rules.Refuse("That table runs past %d filled rows, or past %s. A file may hold %d characters, which is all that a member may keep.", maxLines, columnName(maxLines), state.MaxSheets)
	} else if t.cutShort != nil {
		return t.cutShort
	} else if i := slices.IndexFunc(t.rows[t.row:], func(row line) bool { return row.broken }); i >= 0 {
		return strayQuote(t.rows[t.row+i])
	}
	lines, name, along := t.lines()
	columns, passed, err := b.headings.read(lines[0].cells)
	if err != nil {
		return rules.Refuse("Nothing was imported. In the header, %s: %v", name(lines[0].number), err)
	} else if passed != nil {
		b.notes = append(b.notes, "Passed over, as "+b.sys.Name+" has no such field: "+quotedList(passed)+".")
	}
	for _, l := range lines[1:] {
		if !holdsAnything(columns, l.cells) {
			continue
		}
		if aside := asideOf(columns, l); aside != "" {
			b.notes = append(b.notes, "Passed over "+name(l.number)+", "+markdown.Quote(aside)+", as no character's.")
			continue
		}
		if err := b.add(name(l.number), func() (character, error) { return b.readLine(columns, l, along) }); err != nil {
			return err
		}
	}
	if b.updated {
		b.notes = append(b.notes, "Sheets that you had keep whatever the table has no column for.")
	}
	return nil
}

func strayQuote(row line) error {
	return rules.Refuse(`Nothing was imported. Row %d has a stray or unclosed ". Put such a cell in double quotes, and double those inside it.`, row.number)
}

func holdsAnything(columns []column, cells []string) bool {
	for i, cell := range cells {
		if cell != "" && (i >= len(columns) || columns[i].role != notOurs) {
			return true
		}
	}
	return false
}

func quotedList(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = markdown.Quote(text)
	}
	return strings.Join(quoted, ", ")
}
