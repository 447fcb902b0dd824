package commands

import (
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/store"
)

// A form's id is what it started from (newSheet, or the digest of a sheet), its game, and the sheet's name.
const (
	newSheet     = "new"
	statsInput   = "stats"
	entriesInput = "entries"
	maxInput     = 4000
)

// digest tells whether a sheet has changed while its form lay open.
func digest(sys *rules.System, sheet rules.Sheet) string {
	typed := sys.Form(sheet)
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(typed.Stats+"\n"+typed.Entries))), 16)
}

func sheetForm(sys *rules.System, sheet rules.Sheet, from string) (Response, error) {
	typed := sys.Form(sheet)
	if typed.Entries != rules.Shorten(typed.Entries, maxInput) || typed.Stats != rules.Shorten(typed.Stats, maxInput) {
		return Response{}, rules.Refuse("%s is too long for a form, which holds 4,000 characters. Use /sheet set with stats:, /sheet add and /sheet drop.", sheet.Name)
	}
	form := &Form{ID: from + " " + string(sys.ID) + " " + sheet.Name, Title: sheet.Name, Inputs: []discordgo.TextInput{
		{CustomID: statsInput, Label: "Stats", Style: discordgo.TextInputParagraph, Value: typed.Stats, MaxLength: maxInput}}}
	if len(sys.Entries) > 0 {
		form.Inputs = append(form.Inputs, discordgo.TextInput{CustomID: entriesInput, Label: "Weapons, spells and the like, one a line",
			Style: discordgo.TextInputParagraph, Value: typed.Entries, MaxLength: maxInput, Placeholder: "weapon Sword: damage=1d8"})
	}
	return Response{Form: form}, nil
}

func (c *call) submitSheet() (Response, error) {
	id := strings.SplitN(c.Name, " ", 3)
	if len(id) != 3 {
		return Response{}, rules.Refuse("That form is not one of this bot's.")
	}
	from, typed := id[0], rules.Character{Name: id[2], Stats: c.Options[statsInput], Entries: c.Options[entriesInput]}
	// The form has closed, so any failure hands its text back.
	c.enclose("What you typed, to copy", typed.Stats+"\n\n"+typed.Entries)
	sys, err := c.system(rules.SystemID(id[1]))
	if err != nil {
		return Response{}, err
	}
	return c.saveSheets(sys, func(own []store.SheetRecord) ([]store.SheetRecord, *Message, error) {
		var opened rules.Sheet
		r, err := c.slot(sys, own, rules.Sheet{Name: typed.Name}, func(old store.SheetRecord) error {
			if opened = old.Sheet; from == newSheet {
				return nameTaken(old)
			} else if from != digest(sys, opened) {
				return rules.Refuse("%s has changed since this form was opened. /sheet set opens it as it is now.", old.Name)
			}
			return nil
		})
		var notes []string
		if err == nil {
			r.Sheet, notes, err = sys.Rebuild(opened, typed, c.config.Dice)
		}
		if err != nil {
			return nil, nil, err
		}
		return []store.SheetRecord{r}, cardMessage(sys.SheetCard(r.Sheet, notes...)), nil
	})
}
