package sheets

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/sheetfile"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// mostOnLines is how many imported names get a line each. More go that many to a line, or a bestiary would be many screens of a phone.
const mostOnLines = 20

func importSheets(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	data, err := c.File(c.Ctx, sheetfile.MaxSize)
	if err != nil {
		return msg.Response{}, err
	}
	return importData(c, sys, data, nil)
}

// importData saves the sheets of a file or of pasted text. Its answer opens with the warnings.
func importData(c *pipeline.Call, sys *rules.System, data []byte, warnings []string) (msg.Response, error) {
	ctx, cancel := c.ImportDeadline()
	defer cancel()
	read := func(own []store.SheetRecord) ([]sheet.Sheet, []string, error) {
		return sheetfile.Read(ctx, sys, data, pipeline.Readable(own), c.Config.Dice)
	}
	// The file is read before the lock is taken, and under it only if a sheet that it names has changed meanwhile.
	before, err := c.Sheets(sys)
	if err != nil {
		return msg.Response{}, err
	}
	sheets, notes, err := read(before)
	if err != nil {
		return msg.Response{}, err
	}
	inFile := make(map[string]bool, len(sheets))
	for _, sheet := range sheets {
		inFile[names.Fold(sheet.Name)] = true
	}
	wanted := func(name string) bool { return inFile[names.Fold(name)] }
	return c.SaveSheets(sys, wanted, func(own []store.SheetRecord) (_ []store.SheetRecord, _ *msg.Message, err error) {
		if !reflect.DeepEqual(namesakes(own, sheets), namesakes(before, sheets)) {
			sheets, notes, err = read(own)
			if err != nil {
				return nil, nil, err
			}
			before = own
		}
		return putSheets(c, sys, own, sheets, slices.Concat(warnings, notes))
	})
}

// namesakes gives for each sheet the record of its name, or the zero one.
func namesakes(own []store.SheetRecord, sheets []sheet.Sheet) []store.SheetRecord {
	byName := make(map[string]store.SheetRecord, len(own))
	for _, r := range own {
		byName[names.Fold(r.Name)] = r
	}
	records := make([]store.SheetRecord, len(sheets))
	for i, sheet := range sheets {
		records[i] = byName[names.Fold(sheet.Name)]
	}
	return records
}

// putSheets makes the records and the answer of an import, which hands back as a file the sheets that it replaces.
func putSheets(c *pipeline.Call, sys *rules.System, own []store.SheetRecord, sheets []sheet.Sheet, notes []string) ([]store.SheetRecord, *msg.Message, error) {
	records := namesakes(own, sheets)
	var replaced []store.SheetRecord
	var names []string
	for i, sheet := range sheets {
		r, name := &records[i], sheet.Name
		if r.Name != "" {
			replaced, name = append(replaced, *r), name+" (in place of the one you had)"
		}
		r.Collection = c.Collection(sys)
		r.Sheet = sheet
		r.Damaged = false
		names = append(names, name)
	}
	if total := len(own) + len(sheets) - len(replaced); total > state.MaxSheets {
		return nil, nil, rules.Refuse("Nothing was imported. You would have %d sheets, and a member may keep %d in a game. Make room with /sheet delete.", total, state.MaxSheets)
	}
	// The notes come first, as a long answer loses its end to a file.
	lines, perLine := slices.Clone(notes), 1
	if len(sheets) > mostOnLines {
		perLine = mostOnLines
	}
	for row := range slices.Chunk(names, perLine) {
		lines = append(lines, strings.Join(row, " · "))
	}
	m := msg.CardMessage(view.NewCard(fmt.Sprintf("Imported into %s: %d", sys.Name, len(sheets)), markdown.Escape(strings.Join(lines, "\n"))))
	old := pipeline.Readable(replaced)
	if old == nil {
		return records, m, nil
	}
	m.Content = "`/sheet import` with this file brings back what was replaced."
	return records, m, attachSheets(m, sys, "replaced.json", sheetfile.JSON, old)
}

func exportSheets(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	own, err := c.Sheets(sys)
	if typed := c.Options["character"]; err == nil && (typed != "" || len(own) == 0) {
		var r store.SheetRecord
		r, err = pipeline.Whole(pipeline.PickSheet(own, typed))
		own = []store.SheetRecord{r}
	}
	if err != nil {
		return msg.Response{}, err
	}
	m, err := sheetsFile(sys, c.Options["format"], own...)
	return msg.Response{Reply: m}, err
}

func sheetsFile(sys *rules.System, format string, records ...store.SheetRecord) (*msg.Message, error) {
	m := new(msg.Message)
	var sheets []sheet.Sheet
	var damaged []string
	for _, r := range records {
		if r.Damaged {
			damaged = append(damaged, r.Name)
		} else {
			sheets = append(sheets, r.Sheet)
		}
	}
	if damaged != nil {
		m = msg.Private("Left out, as their records are damaged: " + markdown.List(damaged) + ".").Reply
	}
	name, write := "sheets.json", sheetfile.JSON
	if format == "csv" {
		name, write = "sheets.csv", sheetfile.CSV
		m.Content += notInCSV(sys, sheets)
	}
	return m, attachSheets(m, sys, name, write, sheets)
}

// notInCSV is a line that names what some sheets have set aside, which only JSON holds. It is "" if they have nothing.
func notInCSV(sys *rules.System, sheets []sheet.Sheet) string {
	const most = 200 // characters
	var aside []string
	for _, s := range sheets {
		if s.Aside != nil {
			aside = append(aside, s.Aside.Names()...)
		}
	}
	if aside == nil {
		return ""
	}
	slices.Sort(aside)
	return "\nIn JSON only, as " + markdown.Escape(sys.Name+" has no place for it: "+markdown.Shorten(markdown.List(slices.Compact(aside)), most)) + "."
}

func attachSheets(m *msg.Message, sys *rules.System, name string, write func(*rules.System, []sheet.Sheet) ([]byte, error), sheets []sheet.Sheet) error {
	data, err := write(sys, sheets)
	if len(data) > sheetfile.MaxSize {
		m.Content += fmt.Sprintf("\nAn import takes %d MiB, and this file is larger. To import it, split it first; CSV is the smaller format.", sheetfile.MaxSize>>20)
	}
	m.Attach(name, data)
	return err
}
