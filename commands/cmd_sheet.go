package commands

import (
	"cmp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/store"
)

var kindOption = text("kind", "What sort of thing").needed().from(words(rules.EntryKinds)...)

func sheetCommands() []*command {
	character := text("character", "Which of your sheets").needed().suggesting(ownSheets)
	sheet := func(name, help string, run func(*call, *rules.System) (Response, error), options ...option) *command {
		return &command{name: "sheet " + name, help: help, options: options, run: func(c *call) (Response, error) {
			sys, err := c.game()
			if err != nil {
				return Response{}, err
			}
			return run(c, sys)
		}}
	}
	return []*command{
		sheet("create", "Make a character; with only a name, in a form", createSheet, text("name", "The character's name").needed(),
			text("template", "A built-in character, or a sheet of yours, to start from").suggesting(heroesFirst),
			text("stats", "Such as hp=30; /help topic:sheet lists the fields")),
		sheet("set", "Change a character's stats or tactics; with neither, in a form", setSheet, character, text("stats", "Such as hp=12/30, or hp+=5"),
			text(TacticsBox, "Rules that it plays itself by, as for /tactics; or none")),
		sheet("add", "Give a character a weapon, spell, ability, item, gear, goods or a skill", addEntry, character,
			kindOption, text("name", "What it is called").needed(),
			text("stats", "Such as damage=1d8; /help topic:entries lists the fields")),
		sheet("drop", "Take something off a character's sheet", dropEntry, character, text("name", "Which weapon, spell or other entry").needed().suggesting(entryNames)),
		sheet("spend", "Spend goods, such as gold", spend, character, text("name", "Which goods, or item with a count").needed().suggesting(ownStocks),
			integer("count", "How many; 1 if left out")),
		sheet("show", "Show a character, yours or built-in", showSheet,
			text("character", "One of your sheets, or a built-in character").needed().suggesting(heroesFirst)),
		sheet("portrait", "Give a character a picture, for its posts and its token", setPortrait, append([]option{character}, portraitOptions...)...),
		sheet("list", "List your characters", listSheets),
		sheet("rest", "Refill a character's pools", restSheet, character),
		sheet("delete", "Delete a character", deleteSheet, character),
		sheet("import", "Read characters from a spreadsheet or an export", importSheets,
			text("file", "A spreadsheet (.xlsx or CSV), or JSON").needed().of(discordgo.ApplicationCommandOptionAttachment)),
		sheet("export", "Get your characters as a file", exportSheets,
			text("character", "Just this one; all if left out").suggesting(ownSheets), text("format", "JSON if left out").from("json", "csv")),
	}
}

func createSheet(c *call, sys *rules.System) (Response, error) {
	name, err := rules.CleanName(c.Options["name"])
	if err != nil {
		return Response{}, err
	}
	var base rules.Sheet
	template, stats := c.Options["template"], c.Options["stats"]
	if template != "" {
		if base, _, err = c.character(sys, template); err != nil {
			return Response{}, err
		}
	}
	if base.Name = name; template != "" || stats != "" {
		sheet, notes, err := sys.Edit(sys.Rested(base.Raised()), stats, c.config.Dice)
		if err != nil {
			return Response{}, err
		}
		return c.saveNewSheet(sys, sheet, notes)
	}
	own, err := c.sheets(sys)
	if err == nil {
		_, err = c.slot(sys, own, base, nameTaken)
	}
	if err != nil {
		return Response{}, err
	}
	return sheetForm(sys, base, newSheet)
}

func nameTaken(old store.SheetRecord) error {
	return rules.Refuse("You have a sheet called %s already. /sheet set changes it.", old.Name)
}

// saveNewSheet saves a sheet under a name that is free, and shows it.
func (c *call) saveNewSheet(sys *rules.System, sheet rules.Sheet, notes []string) (Response, error) {
	return c.saveSheets(sys, func(own []store.SheetRecord) ([]store.SheetRecord, *Message, error) {
		r, err := c.slot(sys, own, sheet, nameTaken)
		return []store.SheetRecord{r}, cardMessage(sys.SheetCard(sheet, notes...)), err
	})
}

// editSheet changes the sheet that the option character names, and shows it.
func (c *call) editSheet(sys *rules.System, edit func(rules.Sheet) (rules.Sheet, []string, error)) (Response, error) {
	return c.saveSheets(sys, func(own []store.SheetRecord) ([]store.SheetRecord, *Message, error) {
		r, err := whole(pickSheet(own, c.Options["character"]))
		var notes []string
		if err == nil {
			r.Sheet, notes, err = edit(r.Sheet)
		}
		if err != nil {
			return nil, nil, err
		}
		return []store.SheetRecord{r}, cardMessage(sys.SheetCard(r.Sheet, notes...)), nil
	})
}

func setSheet(c *call, sys *rules.System) (Response, error) {
	if stats, tactics := c.Options["stats"], c.Options[TacticsBox]; stats != "" || rules.Fold(tactics) != "" {
		c.encloseTactics(tactics)
		return c.editSheet(sys, func(sheet rules.Sheet) (_ rules.Sheet, notes []string, err error) {
			if sheet, notes, err = sys.Edit(sheet, stats, c.config.Dice); err == nil && rules.Fold(tactics) != "" {
				sheet, err = sys.WithTactics(sheet, tactics)
			}
			return sheet, notes, err
		})
	}
	r, err := c.ownSheet(sys)
	if err != nil {
		return Response{}, err
	}
	return sheetForm(sys, r.Sheet, digest(sys.Form(r.Sheet)))
}

func addEntry(c *call, sys *rules.System) (Response, error) {
	return c.editSheet(sys, func(sheet rules.Sheet) (rules.Sheet, []string, error) {
		now, err := sys.Add(sheet, c.Options["kind"], c.Options["name"], c.Options["stats"])
		old, _ := sheet.Entry(c.Options["name"])
		added, _ := now.Entry(c.Options["name"])
		if old.Name != "" && old.Kind != added.Kind { // not an edit, but a clash of names
			return now, []string{"In place of " + sys.EntriesText([]rules.Entry{old})}, err
		}
		return now, nil, err
	})
}

func dropEntry(c *call, sys *rules.System) (Response, error) {
	return c.editSheet(sys, func(sheet rules.Sheet) (rules.Sheet, []string, error) {
		sheet, err := sheet.Without(c.Options["name"])
		sheet, notes := sys.PruneTactics(sheet)
		return sheet, notes, err
	})
}

func restSheet(c *call, sys *rules.System) (Response, error) {
	return c.editSheet(sys, func(sheet rules.Sheet) (rules.Sheet, []string, error) {
		rested, notes := sys.Rest(sheet)
		return rested, []string{cmp.Or(strings.Join(notes, " "), "Rested.")}, nil
	})
}

func showSheet(c *call, sys *rules.System) (Response, error) {
	sheet, own, err := c.character(sys, c.Options["character"])
	if err != nil {
		return Response{}, err
	}
	m := cardMessage(sys.SheetCard(sheet))
	if own {
		c.addPortrait(m, sys.ID, rules.SheetRef{Owner: c.Member.ID, Name: sheet.Name})
	}
	return Response{Reply: m}, nil
}

func listSheets(c *call, sys *rules.System) (Response, error) {
	own, err := c.sheets(sys)
	body := strings.Join(each(own, func(r store.SheetRecord) string {
		if r.Damaged {
			return rules.Escape(r.Name) + " *(damaged)*"
		}
		return rules.Escape(r.Name)
	}), "\n")
	if len(own) == 0 {
		body = "None yet. /sheet create makes one, and /join offers the built-in characters."
	}
	return Response{Reply: cardMessage(rules.NewCard("Your sheets in "+sys.Name, body))}, err
}

// deleteSheet hands the sheet back as a file, as a prefix may have named another than the one meant.
func deleteSheet(c *call, sys *rules.System) (Response, error) {
	return c.saveSheets(sys, func(own []store.SheetRecord) ([]store.SheetRecord, *Message, error) {
		r, err := pickSheet(own, c.Options["character"])
		if err != nil {
			return nil, nil, err
		}
		if r.Delete = true; r.Damaged {
			return []store.SheetRecord{r}, private("The damaged sheet " + r.Name + " is deleted.").Reply, nil
		}
		m, err := sheetsFile(sys, "json", r)
		m.Content = rules.Escape(r.Name) + " is deleted. /sheet import with this file brings it back."
		return []store.SheetRecord{r}, m, err
	})
}
