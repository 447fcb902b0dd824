package sheetfile

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"riposte/rules"
)

// findCSV splits text by the separator that gives the surest header.
func (b *batch) findCSV(text string) (best table, err error) {
	err = rules.Refuse("That file is neither JSON nor CSV with a column headed name. Separate columns by commas, semicolons or tabs.")
	for _, separator := range ",;\t" {
		g := splitCSV(text, separator)
		if t := b.headings.findTable(g); t.surerThan(best) {
			best = t
		} else if separator == ',' && len(g.rows) > 0 && g.rows[0].broken {
			err = strayQuote(g.rows[0])
		}
	}
	if best.corner == noCorner {
		return best, err
	}
	return best, nil
}

func splitCSV(text string, separator rune) (g grid) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.TrimLeadingSpace = separator != '\t'
	r.ReuseRecord = true
	// Rows are numbered as a spreadsheet shows them, so a cell's own line breaks do not count.
	for breaks := 0; ; {
		cells, err := r.Read()
		row := line{cells: cells}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			row.number, row.broken = bad.StartLine, true
		} else if errors.Is(err, io.EOF) {
			return g
		} else {
			row.number, _ = r.FieldPos(0)
		}
		if len(cells) == 1 && strings.HasPrefix(cells[0], "```") { // the fence of a table copied from a chat
			continue
		}
		row.number -= breaks
		if !g.add(row) {
			return g
		}
		for _, cell := range cells {
			breaks += strings.Count(cell, "\n")
		}
	}
}
