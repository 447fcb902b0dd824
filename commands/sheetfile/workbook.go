package sheetfile

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"

	"github.com/xuri/excelize/v2"

	"riposte/rules"
	"riposte/rules/markdown"
)

// These bound a workbook's memory, and the time to read it.
const (
	maxUnpacked   = 16 << 20
	maxWorksheets = 50
)

// readWorkbook reads the visible worksheet with the surest header, or the first of those that are as sure.
func (b *batch) readWorkbook(data []byte) error {
	unreadable := rules.Refuse("That is not an .xlsx workbook, or it is damaged, or it unpacks to more than %d MiB. Save the characters' worksheet as CSV UTF-8, and import that.", maxUnpacked>>20)
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return unreadable
	}
	defer func() { _ = book.Close() }() // it is all in memory
	worksheets := book.GetSheetList()
	if len(worksheets) == 0 {
		return unreadable
	} else if len(worksheets) > maxWorksheets {
		return rules.Refuse("That workbook has more than %d worksheets. Save the characters' worksheet as CSV UTF-8, and import that.", maxWorksheets)
	}
	var best table
	var chosen string
	var filled []string
	var cutShort error
	for _, name := range worksheets {
		g, err := readWorksheet(b.ctx, book, name)
		if err != nil {
			return cmp.Or(context.Cause(b.ctx), unreadable)
		} else if g.rows != nil {
			filled = append(filled, name)
		}
		cutShort = cmp.Or(cutShort, g.cutShort)
		if visible, _ := book.GetSheetVisible(name); visible {
			if t := b.headings.findTable(g); t.surerThan(best) {
				best, chosen = t, name
			}
		}
	}
	if best.corner == noCorner {
		return cmp.Or(cutShort, rules.Refuse("No worksheet of that workbook has a column headed name."))
	} else if len(filled) > 1 {
		others := slices.DeleteFunc(filled, func(name string) bool { return name == chosen })
		b.notes = append(b.notes, "Read the worksheet "+markdown.Quote(chosen)+", and passed over "+quotedList(others)+".")
	}
	return b.readTable(best)
}

// dressed is a number as a format may show it: rounded, with separators or a sign, or as a dash for 0.
var dressed = regexp.MustCompile(`^[^\pL\d]*[\d,]*(?:\.0+)?[^\pL\d]*$`)

// readWorksheet takes a number as it is stored. A date is stored as a number too, so anything else is taken as it is shown.
func readWorksheet(ctx context.Context, book *excelize.File, name string) (g grid, _ error) {
	shown, err := book.Rows(name)
	if err != nil {
		return g, err
	}
	stored, err := book.Rows(name)
	if err != nil {
		return g, err
	}
	var read tally
	for number := 1; g.cutShort == nil && shown.Next() && stored.Next(); number++ {
		cells, badShown := shown.Columns()
		values, badStored := stored.Columns(excelize.Options{RawCellValue: true})
		if err := cmp.Or(badShown, badStored, ctx.Err()); err != nil {
			return g, err
		}
		for i, cell := range cells[:min(len(cells), len(values))] {
			if cell != values[i] && !dressed.MatchString(cell) {
				values[i] = cell
			}
		}
		read.count(values)
		g.cutShort = read.excess()
		if !g.add(line{number: number, cells: values}) {
			break
		}
	}
	return g, cmp.Or(shown.Close(), stored.Close())
}
