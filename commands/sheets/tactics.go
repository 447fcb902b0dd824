package sheets

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/pipeline"
	"riposte/rules"
)

// TacticsBox is the last box of a sheet's form.
const TacticsBox = "tactics"

const (
	RulesOption = "rules"
	AutoOption  = "auto"

	tacticsExample = "if me below 30%: flee\nattack weakest"
)

// TacticsInput is a form's box for tactics.
func TacticsInput(id, value string) discordgo.TextInput {
	return discordgo.TextInput{CustomID: id, Label: "Tactics, one a line; see /help topic:tactics", Style: discordgo.TextInputParagraph,
		Value: value, MaxLength: rules.MaxTactics, Placeholder: tacticsExample}
}

// EncloseTactics hands back rules that are too long to type again, should they be refused.
func EncloseTactics(c *pipeline.Call, typed string) {
	if strings.ContainsAny(strings.TrimSpace(typed), ";\n") {
		c.Enclose("What you typed, to copy", typed)
	}
}
