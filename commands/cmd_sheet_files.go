package commands

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"riposte/commands/sheetfile"
	"riposte/rules"
	"riposte/store"
)

// mostOnLines is how many imported names get a line each. More go that many to a line, or a bestiary would be many screens of a phone.
const mostOnLines = 20

func importSheets(c *call, sys *rules.System) (Response, error) {
	data, err := c.File(c.ctx, sheetfile.MaxSize)
	if err != nil {
		return Response{}, err
	}
	ctx, cancel := c.importDeadline()
	defer cancel()
	read := func(own []store.SheetRecord) ([]rules.Sheet, []string, error) {
		return sheetfile.Read(ctx, sys, data, readable(own), c.config.Dice)
	}
	// The file is read before the lock is taken, and under it only if a sheet that it names has changed meanwhile.
	before, err := c.sheets(sys)
	if err != nil {
		return Response{}, err
	}
	sheets, notes, err := read(before)
	if err != nil {
		return Response{}, err
	}
	return c.saveSheets(sys, func(own []store.SheetRecord) (_ []store.SheetRecord, _ *Message, err error) {
		if !reflect.DeepEqual(namesakes(own, sheets), namesakes(before, sheets)) {
			if sheets, notes, err = read(own); err != nil {
				return nil, nil, err
			}
			before = own
		}
		return c.putSheets(sys, own, sheets, notes)
	})
}

// namesakes gives for each sheet the record of its name, or the zero one.
func namesakes(own []store.SheetRecord, sheets []rules.Sheet) []store.SheetRecord {
	byName := make(map[string]store.SheetRecord, len(own))
	for _, r := range own {
		byName[rules.Fold(r.Name)] = r
	}
	records := make([]store.SheetRecord, len(sheets))
	for i, sheet := range sheets {
		records[i] = byName[rules.Fold(sheet.Name)]
	}
	return records
}

// putSheets makes the records and the answer of an import, which hands back as a file the sheets that it replaces.
func (c *call) putSheets(sys *rules.System, own []store.SheetRecord, sheets []rules.Sheet, notes []string) ([]store.SheetRecord, *Message, error) {
	records := namesakes(own, sheets)
	var replaced []store.SheetRecord
	var names []string
	for i, sheet := range sheets {
		r, name := &records[i], sheet.Name
		if r.Name != "" {
			replaced, name = append(replaced, *r), name+" (in place of the one you had)"
		}
		r.Shelf, r.Sheet, r.Damaged = c.shelf(sys), sheet, false
		names = append(names, name)
	}
	if total := len(own) + len(sheets) - len(replaced); total > rules.MaxSheets {
		return nil, nil, rules.Refuse("Nothing was imported. You would have %d sheets, and a member may keep %d in a game. Make room with /sheet delete.", total, rules.MaxSheets)
	}
	// The notes come first, as a long answer loses its end to a file.
	lines, perLine := slices.Clone(notes), 1
	if len(sheets) > mostOnLines {
		perLine = mostOnLines
	}
	for row := range slices.Chunk(names, perLine) {
		lines = append(lines, strings.Join(row, " · "))
	}
	m := cardMessage(rules.NewCard(fmt.Sprintf("Imported into %s: %d", sys.Name, len(sheets)), rules.Escape(strings.Join(lines, "\n"))))
	old := readable(replaced)
	if old == nil {
		return records, m, nil
	}
	m.Content = "`/sheet import` with this file brings back what was replaced."
	return records, m, m.attachSheets(sys, "replaced.json", sheetfile.JSON, old)
}

func exportSheets(c *call, sys *rules.System) (Response, error) {
	own, err := c.sheets(sys)
	if typed := c.Options["character"]; err == nil && (typed != "" || len(own) == 0) {
		var r store.SheetRecord
		r, err = whole(pickSheet(own, typed))
		own = []store.SheetRecord{r}
	}
	if err != nil {
		return Response{}, err
	}
	m, err := sheetsFile(sys, c.Options["format"], own...)
	return Response{Reply: m}, err
}

func sheetsFile(sys *rules.System, format string, records ...store.SheetRecord) (*Message, error) {
	m := new(Message)
	var sheets []rules.Sheet
	var damaged []string
	for _, r := range records {
		if r.Damaged {
			damaged = append(damaged, r.Name)
		} else {
			sheets = append(sheets, r.Sheet)
		}
	}
	if damaged != nil {
		m = private("Left out, as their records are damaged: " + rules.List(damaged) + ".").Reply
	}
	name, write := "sheets.json", sheetfile.JSON
	if format == "csv" {
		name, write = "sheets.csv", sheetfile.CSV
	}
	return m, m.attachSheets(sys, name, write, sheets)
}

func (m *Message) attachSheets(sys *rules.System, name string, write func(*rules.System, []rules.Sheet) ([]byte, error), sheets []rules.Sheet) error {
	data, err := write(sys, sheets)
	if len(data) > sheetfile.MaxSize {
		m.Content += fmt.Sprintf("\nAn import takes %d MiB, and this file is larger. To import it, split it first; CSV is the smaller format.", sheetfile.MaxSize>>20)
	}
	m.attach(name, data)
	return err
}
