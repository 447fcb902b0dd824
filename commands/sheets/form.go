package sheets

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// A form's id is what it started from (newSheet, or the digest of a sheet), its game, and the key of a stored sheet's name.
// A new sheet's name is in a box. The first release's ids had the name in place of the key.
const (
	newSheet     = "new"
	nameInput    = "name"
	statsInput   = "stats"
	entriesInput = "entries"
	maxInput     = 4000
)

// digest tells whether a sheet has changed while its form lay open.
func digest(typed sheet.Character) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(typed.Stats+"\n"+typed.Entries+typed.Tactics))), 16)
}

// releasedForm is a form as the first release filled it in.
func releasedForm(sys *rules.System, typed sheet.Character) sheet.Character {
	for _, f := range sys.Fields {
		if f.Later {
			typed.Stats = strings.Replace(typed.Stats, " "+string(f.Name)+"="+f.DefaultValue().String(), "", 1)
		}
	}
	return typed
}

func sheetForm(sys *rules.System, sheet sheet.Sheet, from string) (msg.Response, error) {
	typed := sys.Form(sheet)
	if typed.Entries != markdown.Shorten(typed.Entries, maxInput) || typed.Stats != markdown.Shorten(typed.Stats, maxInput) {
		return msg.Response{}, rules.Refuse("%s is too long for a form, which holds 4,000 characters. Use /sheet set with stats:, /sheet add and /sheet drop.", sheet.Name)
	}
	form := &msg.Form{ID: from + " " + string(sys.ID) + " " + sheetKey(sheet.Name), Title: sheet.Name, Inputs: []discordgo.TextInput{
		{CustomID: statsInput, Label: "Stats", Style: discordgo.TextInputParagraph, Value: typed.Stats, MaxLength: maxInput}}}
	if len(sys.Entries) > 0 {
		form.Inputs = append(form.Inputs, discordgo.TextInput{CustomID: entriesInput, Label: "Weapons, spells and the like, one a line",
			Style: discordgo.TextInputParagraph, Value: typed.Entries, MaxLength: maxInput, Placeholder: "weapon Sword: damage=1d8"})
	}
	form.Inputs = append(form.Inputs, TacticsInput(TacticsBox, typed.Tactics))
	if from == newSheet {
		form.Inputs = append(form.Inputs, discordgo.TextInput{CustomID: nameInput, Label: "Name", Style: discordgo.TextInputShort, Value: sheet.Name, Required: true})
	}
	return msg.Response{Form: form}, nil
}

// sheetKey has two spaces in a row, which no name has.
func sheetKey(name string) string { return "key  " + menu.Key(names.Fold(name)) }

// formName is the name of the sheet that a form was opened for.
func formName(c *pipeline.Call, own []store.SheetRecord, from, key string) (string, error) {
	if name, typed := c.Options[nameInput]; typed && from == newSheet {
		return names.Clean(name)
	} else if !strings.Contains(key, "  ") {
		return key, nil
	}
	if i := slices.IndexFunc(own, func(r store.SheetRecord) bool { return sheetKey(r.Name) == key }); i >= 0 {
		return own[i].Name, nil
	}
	return "", rules.Refuse("That sheet was deleted while its form lay open. /sheet create makes it again.")
}

// SubmitForm saves the sheet that was typed in the form.
func SubmitForm(c *pipeline.Call) (msg.Response, error) {
	if game, pasted := strings.CutPrefix(c.Name, pasteForm); pasted {
		return submitPaste(c, state.SystemID(game))
	}
	id := strings.SplitN(c.Name, " ", 3)
	if len(id) != 3 {
		return msg.Response{}, rules.Refuse("That form is not one of this bot's.")
	}
	from := id[0]
	typed := sheet.Character{Stats: c.Options[statsInput], Entries: c.Options[entriesInput], Tactics: c.Options[TacticsBox]}
	// The form has closed, so any failure hands its text back.
	c.Enclose("What you typed, to copy", strings.TrimSpace(typed.Stats+"\n\n"+typed.Entries+"\n\n"+typed.Tactics))
	sys, err := c.System(state.SystemID(id[1]))
	if err != nil {
		return msg.Response{}, err
	}
	cleaned, _ := names.Clean(c.Options[nameInput]) // formName refuses a bad one
	wanted := func(name string) bool {
		return sheetKey(name) == id[2] || names.Same(name, id[2]) || names.Same(name, cleaned)
	}
	return c.SaveSheets(sys, wanted, func(own []store.SheetRecord) ([]store.SheetRecord, *msg.Message, error) {
		typed.Name, err = formName(c, own, from, id[2])
		if err != nil {
			return nil, nil, err
		}
		var opened sheet.Sheet
		r, err := c.Slot(sys, own, sheet.Sheet{Name: typed.Name}, func(old store.SheetRecord) error {
			opened = old.Sheet
			if from == newSheet {
				return NameTaken(old)
			} else if now := sys.Form(opened); from != digest(now) && from != digest(releasedForm(sys, now)) {
				return rules.Refuse("%s has changed since this form was opened. /sheet set opens it as it is now.", old.Name)
			}
			return nil
		})
		if _, asked := c.Options[TacticsBox]; !asked { // a form posted by format 1's release has no such box
			typed.Tactics = sys.Form(opened).Tactics
		}
		var notes []string
		if err == nil {
			r.Sheet, notes, err = sys.Rebuild(opened, typed, c.Config.Dice)
		}
		if err != nil {
			return nil, nil, err
		}
		return []store.SheetRecord{r}, msg.CardMessage(view.SheetCard(sys, r.Sheet, notes...)), nil
	})
}
