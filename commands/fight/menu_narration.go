package fight

import (
	"errors"
	"maps"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
)

// A player's declared /act holds the whole round until the GM comes, so its form asks whether there is anything to rule on.
const (
	rulingInput = "ruling"
	maxRuling   = 500
)

func narrationForm(c *pipeline.Call, f *rules.Fight, next menu.Result) msg.Response {
	boxes := []discordgo.TextInput{{CustomID: msg.SayOption, Label: "Shown with the result", Style: discordgo.TextInputParagraph, MaxLength: state.MaxNarration}}
	if next.Deed.Verb == rules.NarrateVerb.Name {
		boxes[0].Label = "What do you do?"
		boxes[0].Placeholder = "Something that the rules do not cover. It spends the action."
		boxes[0].Required = true
		if f.Declaring() && !f.Table.IsGM(c.Member.ID) {
			boxes = append(boxes, discordgo.TextInput{CustomID: rulingInput, Label: "What must the GM rule on?", Style: discordgo.TextInputShort,
				MaxLength: maxRuling, Placeholder: "The round then waits for the GM. Left empty, you /wait with that narration."})
		}
	}
	return msg.Response{Form: &msg.Form{ID: next.Narration, Title: "Narration", Inputs: boxes}}
}

// submitNarration does what a form was opened for. All that was written counts as say:, which a refusal hands back.
func submitNarration(c *pipeline.Call, id menu.ID) (msg.Response, error) {
	if ruling := strings.TrimSpace(c.Options[rulingInput]); ruling != "" {
		c.Options = maps.Clone(c.Options)
		c.Options[msg.SayOption] += "\n\n" + ruling
	}
	return followMenu(c, id)
}

// narrated gives an action what was written in its form, if it had one.
func narrated(c *pipeline.Call, deed play.PressedDeed) play.PressedDeed {
	if ruling, asked := c.Options[rulingInput]; asked && strings.TrimSpace(ruling) == "" {
		deed.Verb = rules.Wait
	}
	deed.Say = c.Options[msg.SayOption]
	return deed
}

func pressNarration(c *pipeline.Call, id menu.ID) (msg.Response, error) {
	if _, err := c.FightByID(id.Fight); errors.Is(err, pipeline.ErrErased) {
		return msg.Response{}, errOldFight
	} else if err != nil {
		return msg.Response{}, err
	}
	entry, err := c.Config.Store.LogEntry(c.Ctx, c.Place.Guild, id.Fight, int(id.Moment))
	if err != nil {
		return msg.Response{}, err
	}
	m := msg.ReturnNarration(view.Narration(entry.Resolution), c.Member.ID)
	if m == nil {
		return msg.Response{}, rules.Refuse("None of that narration is yours.")
	}
	return msg.Response{Reply: m}, nil
}
