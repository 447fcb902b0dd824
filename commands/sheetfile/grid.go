package sheetfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"riposte/rules/state"
)

// A grid has at most maxLines filled rows, and as many columns. Its header is among the first maxMargin.
const (
	maxMargin = 200
	maxLines  = state.MaxSheets + maxMargin
)

// A grid is the rows of a CSV file or a worksheet, less the empty ones.
type grid struct {
	rows     []line
	overflow bool  // there was more than it holds
	cutShort error // why the rest was not read
}

// A line is a row or a column.
type line struct {
	number int // as a spreadsheet counts them, from 1
	cells  []string
	broken bool // its quotes do not pair
}

func (l line) cell(i int) string {
	if i < 0 || i >= len(l.cells) {
		return ""
	}
	return l.cells[i]
}

// first is the index of the first filled cell, or -1.
func (l line) first() int {
	return slices.IndexFunc(l.cells, func(cell string) bool { return cell != "" })
}

// blank is what people write in a cell that has nothing to say.
const blank = `(?:[\p{Pd}−]+|(?i:n/a))`

var dash = regexp.MustCompile(`^` + blank + `$`)

// add copies a row, with its cells trimmed and a dash as a blank. It reports whether there is room for more.
func (g *grid) add(row line) bool {
	var cells []string
	for i, cell := range row.cells {
		cell = strings.TrimSpace(cell)
		if cell == "" || dash.MatchString(cell) {
			continue
		} else if i >= maxLines {
			g.overflow = true
			break
		}
		cells = append(append(cells, make([]string, i-len(cells))...), cell)
	}
	row.cells = cells
	if cells != nil || row.broken {
		g.rows = append(g.rows, row)
	}
	g.overflow = g.overflow || len(g.rows) > maxLines
	return len(g.rows) <= maxLines
}

// transposed gives the columns of some rows, from the one at index from.
func transposed(rows []line, from int) (columns []line) {
	for i, row := range rows {
		for j := from; j < len(row.cells); j++ {
			if j-from == len(columns) {
				columns = append(columns, line{number: j + 1, cells: make([]string, len(rows))})
			}
			columns[j-from].cells[i] = row.cells[j]
		}
	}
	return columns
}

func rowName(number int) string { return "row " + strconv.Itoa(number) }

// columnName letters a column as a spreadsheet does.
func columnName(number int) string {
	letters, _ := excelize.ColumnNumberToName(number) // a grid is narrower than a worksheet
	return "column " + letters
}
