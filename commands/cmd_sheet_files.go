package commands

import (
	"fmt"
	"strings"

	"riposte/commands/sheetfile"
	"riposte/rules"
	"riposte/store"
)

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
		var lines []string
		for _, sheet := range sheets {
			replaces := false
			r, err := c.slot(sys, own, sheet, func(store.SheetRecord) error { replaces = true; return nil })
			if err != nil {
				return nil, nil, rules.Refuse("Nothing was imported. %v", err)
			}
			if records = append(records, r); replaces {
				lines = append(lines, sheet.Name+" (in place of the one you had)")
			} else {
				lines, own = append(lines, sheet.Name), append(own, r)
			}
		}
		body := rules.Escape(strings.Join(append(lines, notes...), "\n"))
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
	return m.attach(name, data), err
}
