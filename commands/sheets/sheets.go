package sheets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// KindOption asks what kind an entry is.
var KindOption = slash.Text("kind", "What sort of thing").Needed().Suggesting(entryKinds)

// entryKinds suggests the kinds that the channel's game has, which may be its own.
func entryKinds(c *pipeline.Call) ([]string, error) {
	sys, err := c.Game()
	if err != nil {
		return nil, err
	}
	return lists.Each(sys.Entries, func(spec sheet.EntrySpec) string { return string(spec.Kind) }), nil
}

// libraryNames suggests the library's entries of the kind that was chosen.
func libraryNames(c *pipeline.Call) ([]string, error) {
	sys, err := c.Game()
	if err != nil {
		return nil, err
	}
	spec, _ := sys.EntrySpec(c.Options["kind"]) // with none yet, all
	return sys.LibraryNames(spec.Kind), nil
}

// Commands declares /sheet.
func Commands() []*slash.Command {
	character := slash.Text("character", "Which of your sheets").Needed().Suggesting(suggest.OwnSheets)
	sheet := func(name, help string, run func(*pipeline.Call, *rules.System) (msg.Response, error), options ...slash.Option) *slash.Command {
		return &slash.Command{Name: "sheet " + name, Help: help, Options: options, Run: func(c *pipeline.Call) (msg.Response, error) {
			sys, err := c.Game()
			if err != nil {
				return msg.Response{}, err
			}
			return run(c, sys)
		}}
	}
	return []*slash.Command{
		sheet("create", "Make a character; with only a name, in a form", createSheet, slash.Text("name", "The character's name").Needed(),
			slash.Text("template", "A built-in character, or a sheet of yours, to start from").Suggesting(suggest.HeroesFirst),
			slash.Text("stats", "Such as hp=30; /help topic:sheet lists the fields")),
		sheet("set", "Change a character's stats or tactics; with neither, in a form", setSheet, character, slash.Text("stats", "Such as hp=12/30, or hp+=5"),
			slash.Text(TacticsBox, "Rules that it plays itself by, as for /tactics; or none")),
		sheet("add", "Give a character a weapon, spell, ability, item, gear, goods or a skill", addEntry, character,
			KindOption, slash.Text("name", "What it is called; or a comma list from the game's library").Needed().Suggesting(libraryNames),
			slash.Text("stats", "Such as damage=1d8; /help topic:entries lists the fields")),
		sheet("drop", "Take something off a character's sheet", dropEntry, character, slash.Text("name", "Which weapon, spell or other entry").Needed().Suggesting(suggest.EntryNames)),
		sheet("spend", "Spend goods, such as gold", spend, character, slash.Text("name", "Which goods, or item with a count").Needed().Suggesting(ownStocks),
			slash.Integer("count", "How many; 1 if left out")),
		sheet("show", "Show a character, yours or built-in", showSheet,
			slash.Text("character", "One of your sheets, or a built-in character").Needed().Suggesting(suggest.HeroesFirst)),
		sheet("portrait", "Give a character a picture, for its posts and its token", setPortrait, append([]slash.Option{character}, portraitOptions...)...),
		sheet("list", "List your characters", listSheets),
		sheet("rest", "Have a character rest, which restores pools and uses", restSheet, append([]slash.Option{character}, RestOptions...)...),
		sheet("delete", "Delete a character", deleteSheet, character),
		sheet("import", "Read characters from a spreadsheet or an export", importSheets,
			slash.Text("file", "A spreadsheet (.xlsx or CSV), JSON, or a stat block as text").Needed().Of(discordgo.ApplicationCommandOptionAttachment)),
		sheet("paste", "Read a monster from a stat block that you paste", pasteSheet),
		sheet("export", "Get your characters as a file", exportSheets,
			slash.Text("character", "Just this one; all if left out").Suggesting(suggest.OwnSheets), slash.Text("format", "JSON if left out").From("json", "csv")),
	}
}

func createSheet(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	name, err := names.Clean(c.Options["name"])
	if err != nil {
		return msg.Response{}, err
	}
	var base sheet.Sheet
	template, stats := c.Options["template"], c.Options["stats"]
	if template != "" {
		base, _, err = c.Character(sys, template)
		if err != nil {
			return msg.Response{}, err
		}
	}
	base.Name = name
	if template != "" || stats != "" {
		sheet, notes, err := sys.Edit(sys.Rested(base.Raised()), stats, c.Config.Dice)
		if err != nil {
			return msg.Response{}, err
		}
		return saveNewSheet(c, sys, sheet, notes)
	}
	own, err := c.SheetNames(sys)
	if err == nil {
		_, err = c.Slot(sys, own, base, NameTaken)
	}
	if err != nil {
		return msg.Response{}, err
	}
	return sheetForm(sys, base, newSheet)
}

// NameTaken refuses a new sheet that has an old one's name.
func NameTaken(old store.SheetRecord) error {
	return rules.Refuse("You have a sheet called %s already. /sheet set changes it.", old.Name)
}

// saveNewSheet saves a sheet under a name that is free, and shows it.
func saveNewSheet(c *pipeline.Call, sys *rules.System, sheet sheet.Sheet, notes []string) (msg.Response, error) {
	return c.SaveSheets(sys, pipeline.CouldBe(sheet.Name), func(own []store.SheetRecord) ([]store.SheetRecord, *msg.Message, error) {
		r, err := c.Slot(sys, own, sheet, NameTaken)
		return []store.SheetRecord{r}, msg.CardMessage(view.SheetCard(sys, sheet, notes...)), err
	})
}

// editSheet changes the sheet that the option character names, and shows it.
func editSheet(c *pipeline.Call, sys *rules.System, edit func(sheet.Sheet) (sheet.Sheet, []string, error)) (msg.Response, error) {
	return c.SaveSheets(sys, pipeline.CouldBe(c.Options["character"]), func(own []store.SheetRecord) ([]store.SheetRecord, *msg.Message, error) {
		r, err := pipeline.Whole(pipeline.PickSheet(own, c.Options["character"]))
		var notes []string
		if err == nil {
			r.Sheet, notes, err = edit(r.Sheet)
		}
		if err != nil {
			return nil, nil, err
		}
		return []store.SheetRecord{r}, msg.CardMessage(view.SheetCard(sys, r.Sheet, notes...)), nil
	})
}

func setSheet(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	if stats, tactics := c.Options["stats"], c.Options[TacticsBox]; stats != "" || names.Fold(tactics) != "" {
		EncloseTactics(c, tactics)
		return editSheet(c, sys, func(sheet sheet.Sheet) (_ sheet.Sheet, notes []string, err error) {
			sheet, notes, err = sys.Edit(sheet, stats, c.Config.Dice)
			if err == nil && names.Fold(tactics) != "" {
				sheet, err = sys.WithTactics(sheet, tactics)
			}
			return sheet, notes, err
		})
	}
	r, err := c.OwnSheet(sys)
	if err != nil {
		return msg.Response{}, err
	}
	return sheetForm(sys, r.Sheet, digest(sys.Form(r.Sheet)))
}

func addEntry(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	return editSheet(c, sys, func(character sheet.Sheet) (sheet.Sheet, []string, error) {
		return sys.AddListed(character, c.Options["kind"], c.Options["name"], c.Options["stats"])
	})
}

func dropEntry(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	return editSheet(c, sys, func(sheet sheet.Sheet) (sheet.Sheet, []string, error) {
		own, _ := sheet.Entry(c.Options["name"])
		if slices.ContainsFunc(sys.Outfit(sheet), grantedAs(c.Options["name"])) && own.Name == "" {
			return sheet, nil, rules.Refuse("%s comes with %s's stats or another entry, and goes when that does.", markdown.Quote(c.Options["name"]), sheet.Name)
		}
		sheet, err := sheet.Without(c.Options["name"])
		sheet, notes := sys.PruneTactics(sheet)
		return sheet, notes, err
	})
}

func grantedAs(name string) func(sheet.Entry) bool {
	return func(e sheet.Entry) bool { return e.Granted && names.Same(e.Name, name) }
}

func showSheet(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	sheet, own, err := c.Character(sys, c.Options["character"])
	if err != nil {
		return msg.Response{}, err
	}
	m := msg.CardMessage(view.SheetCard(sys, sheet))
	if own {
		c.AddPortrait(m, sys.Family(), state.SheetRef{Owner: c.Member.ID, Name: sheet.Name})
	}
	return msg.Response{Reply: m}, nil
}

func listSheets(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	own, err := c.Sheets(sys)
	body := strings.Join(lists.Each(own, func(r store.SheetRecord) string {
		if r.Damaged {
			return markdown.Escape(r.Name) + " *(damaged)*"
		}
		return markdown.Escape(r.Name)
	}), "\n")
	if len(own) == 0 {
		body = "None yet. /sheet create makes one, and /join offers the built-in characters."
	}
	return msg.Response{Reply: msg.CardMessage(view.NewCard("Your sheets in "+sys.Name, body))}, err
}

// deleteSheet hands the sheet back as a file, as a prefix may have named another than the one meant.
func deleteSheet(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	return c.SaveSheets(sys, pipeline.CouldBe(c.Options["character"]), func(own []store.SheetRecord) ([]store.SheetRecord, *msg.Message, error) {
		r, err := pipeline.PickSheet(own, c.Options["character"])
		if err != nil {
			return nil, nil, err
		}
		r.Delete = true
		if r.Damaged {
			return []store.SheetRecord{r}, msg.Private("The damaged sheet " + r.Name + " is deleted.").Reply, nil
		}
		m, err := sheetsFile(sys, "json", r)
		m.Content = markdown.Escape(r.Name) + " is deleted. /sheet import with this file brings it back." + m.Content
		return []store.SheetRecord{r}, m, err
	})
}

var ownStocks = suggest.InSheets(func(c *pipeline.Call, _ *rules.System, own []store.SheetRecord) []string {
	r, _ := c.ReadSheet(pipeline.PickSheet(own, c.Options["character"]))
	return lists.Each(lists.Only(r.Entries, sheet.IsCounted), suggest.EntryName)
})

func spend(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	n, err := sheet.ParseNumber("count", cmp.Or(c.Options["count"], "1"), 1, sheet.MaxNumber)
	if err != nil {
		return msg.Response{}, err
	}
	return editSheet(c, sys, func(character sheet.Sheet) (sheet.Sheet, []string, error) {
		stocks := lists.Only(character.Entries, sheet.IsCounted)
		if stocks == nil {
			return character, nil, rules.Refuse("%s has no goods, and no item with a count.", character.Name)
		}
		e, err := names.Pick("stock called", c.Options["name"], stocks, suggest.EntryName)
		if err == nil {
			character, err = character.Restock(e.Name, -n)
		}
		return character, nil, err
	})
}
