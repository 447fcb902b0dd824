package pipeline

import (
	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

// RollPrefix begins the id of a Roll button, which goes on with that of a store.AskedCheck.
const RollPrefix = "check "

func rollButtonFor(check uint64) discordgo.MessageComponent {
	return discordgo.Button{Label: "Roll", Style: discordgo.SuccessButton, CustomID: RollPrefix + store.ID(check).String()}
}

// Kinds of button, besides those of package menu.
const (
	AdmitButton menu.Kind = "admit" // detail: yes or no
	EndButton   menu.Kind = "end"   // detail: what becomes of wounds
)

func admitButtons(f *rules.Fight, request state.ID) []discordgo.MessageComponent {
	id := func(detail string) menu.ID {
		return menu.ID{Kind: AdmitButton, Fight: f.ID, Moment: request, Detail: detail}
	}
	return menu.Beside(f, id("yes").Button("Admit", discordgo.SuccessButton), id("no").Button("Decline", discordgo.SecondaryButton))
}

// nextSteps gives the buttons for the private answer to a declaration: while the caller has more to declare, or could
// still withdraw what holds the round up.
func (c *Call) nextSteps(f *rules.Fight) []discordgo.MessageComponent {
	if f.Declaring() && (f.Of(c.Member.ID, f.Awaited()) != nil || play.WaitsForGM(f)) {
		return menu.Own(f, c.Member.ID)
	}
	return nil
}
