package commands

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
)

// A form's id is what it does, its game, and the sheet's name.
const (
	newSheetForm = "new"
	setSheetForm = "set"
	statsInput   = "stats"
	entriesInput = "entries"
	maxInput     = 4000
)

func sheetForm(sys *rules.System, sheet rules.Sheet, exists bool) (Response, error) {
	typed, does := sys.Form(sheet), newSheetForm
	if exists {
		does = setSheetForm
	}
	if typed.Entries != rules.Shorten(typed.Entries, maxInput) || typed.Stats != rules.Shorten(typed.Stats, maxInput) {
		return Response{}, rules.Refuse("%s is too long for a form, which holds 4,000 characters. Use /sheet set with stats:, /sheet add and /sheet drop.", sheet.Name)
	}
	form := &Form{ID: does + " " + string(sys.ID) + " " + sheet.Name, Title: sheet.Name, Inputs: []discordgo.TextInput{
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
	sys, err := c.system(rules.SystemID(id[1]))
	if err != nil {
		return Response{}, err
	}
	typed := rules.Character{Name: id[2], Stats: c.Options[statsInput], Entries: c.Options[entriesInput]}
	resp, err := c.saveSheet(sys, id[0] == setSheetForm, func() (rules.Sheet, []string, error) { return sys.Build(typed, c.config.Dice) })
	if err != nil { // the form has closed, so the refusal hands its text back
		resp.Reply = cardMessage(rules.NewCard("What you typed, to copy", rules.Escape(typed.Stats+"\n\n"+typed.Entries)))
	}
	return resp, err
}
