package commands

import (
	"fmt"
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
	sheets, notes, err := sheetfile.Read(sys, data, c.config.Dice)
	if err != nil {
		return Response{}, err
	}
	return c.saveSheets(sys, func(own []store.SheetRecord) (records []store.SheetRecord, _ *Message, _ error) {
		byName := make(map[string]store.SheetRecord, len(own))
		for _, r := range own {
			byName[rules.Fold(r.Name)] = r
		}
		// The notes come first, as a long answer loses its end to a file.
		lines, total := slices.Clone(notes), len(own)
		for _, sheet := range sheets {
			r, replaces := byName[rules.Fold(sheet.Name)]
			r.Shelf, r.Sheet, r.Damaged = c.shelf(sys), sheet, false
			if records = append(records, r); replaces {
				lines = append(lines, sheet.Name+" (in place of the one you had)")
			} else {
				lines, total = append(lines, sheet.Name), total+1
			}
		}
		if total > rules.MaxSheets {
			return nil, nil, rules.Refuse("Nothing was imported. You would have %d sheets, and a member may keep %d in a game. Make room with /sheet delete.", total, rules.MaxSheets)
		}
		if len(sheets) > mostOnLines {
			names := lines[len(notes):]
			lines = slices.Clone(notes)
			for row := range slices.Chunk(names, mostOnLines) {
				lines = append(lines, strings.Join(row, " · "))
			}
		}
		body := rules.Escape(strings.Join(lines, "\n"))
		return records, cardMessage(rules.NewCard(fmt.Sprintf("Imported into %s: %d", sys.Name, len(sheets)), body)), nil
	})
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
	data, err := write(sys, sheets)
	if len(data) > sheetfile.MaxSize {
		m.Content += fmt.Sprintf("\nAn import takes %d MiB, and this file is larger. To import it, split it first; CSV is the smaller format.", sheetfile.MaxSize>>20)
	}
	return m.attach(name, data), err
}
