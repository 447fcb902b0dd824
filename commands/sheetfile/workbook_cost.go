package sheetfile

import "riposte/rules"

// The library gives each row padded up to its last cell, and a copy of a shared text for each cell that shows it.
// These keep both in proportion to the cells that a worksheet really has.
const (
	freeGaps    = 200_000
	gapsPerCell = 200
)

// A tally is what has been read of one worksheet.
type tally struct{ cells, gaps, text int }

func (t *tally) count(row []string) {
	for _, cell := range row {
		if cell == "" {
			t.gaps++
		} else {
			t.cells++
			t.text += len(cell)
		}
	}
}

// excess refuses a worksheet that should be read no further.
func (t *tally) excess() error {
	switch {
	case t.gaps > freeGaps+gapsPerCell*t.cells:
		return rules.Refuse("That worksheet has cells far out to the right, with little between. Delete those columns, or move the table to the left.")
	case t.text > maxUnpacked:
		return rules.Refuse("That worksheet's cells hold more than %d MiB of text.", maxUnpacked>>20)
	}
	return nil
}
