package commands

import (
	"maps"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules"
)

// A player's declared /act holds the whole round until the GM comes, so its form asks whether there is anything to rule on.
const (
	rulingInput = "ruling"
	maxRuling   = 500
)

func (c *call) narrationForm(f *rules.Fight, next menu.Result) Response {
	boxes := []discordgo.TextInput{{CustomID: sayOption, Label: "Shown with the result", Style: discordgo.TextInputParagraph, MaxLength: rules.MaxNarration}}
	if next.Act.Verb == rules.NarrateVerb.Name {
		boxes[0].Label, boxes[0].Placeholder, boxes[0].Required = "What do you do?", "Something that the rules do not cover. It spends the action.", true
		if f.Declaring() && !f.Table.IsGM(c.Member.ID) {
			boxes = append(boxes, discordgo.TextInput{CustomID: rulingInput, Label: "What must the GM rule on?", Style: discordgo.TextInputShort,
				MaxLength: maxRuling, Placeholder: "The round then waits for the GM. Left empty, you /wait with that narration."})
		}
	}
	return Response{Form: &Form{ID: next.Narration, Title: "Narration", Inputs: boxes}}
}

// submitNarration does what a form was opened for. All that was written counts as say:, which a refusal hands back.
func (c *call) submitNarration(id menu.ID) (Response, error) {
	if ruling := strings.TrimSpace(c.Options[rulingInput]); ruling != "" {
		c.Options = maps.Clone(c.Options)
		c.Options[sayOption] += "\n\n" + ruling
	}
	return c.followMenu(id)
}

// narrated gives an action what was written in its form, if it had one.
func (c *call) narrated(act rules.Act) rules.Act {
	if ruling, asked := c.Options[rulingInput]; asked && strings.TrimSpace(ruling) == "" {
		act.Verb = rules.Wait
	}
	act.Say = c.Options[sayOption]
	return act
}
