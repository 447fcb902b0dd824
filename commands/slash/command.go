package slash

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/markdown"
)

// A Command is one slash command or subcommand: its definition, who may use it, and one of three ways to carry it out.
type Command struct {
	Name    string // with its parent, as in "combat start"
	Help    string
	Options []Option
	Who     pipeline.Role

	Act  pipeline.Actor                                           // changes the channel's fight
	Look func(*pipeline.Call, *rules.Fight) (msg.Response, error) // shows it
	Run  func(*pipeline.Call) (msg.Response, error)               // anything else

	Between *BetweenCommand // what it does to the party's sheets where no fight is open, if anything
}

// An Option is one option of a command. Text, Flag, Integer and Member make one, and its methods refine it.
type Option struct {
	Name, Help string
	kind       discordgo.ApplicationCommandOptionType
	Required   bool
	choices    []string
	Suggest    Suggester
}

// Text declares an option that takes text, and may be left out.
func Text(name, help string) Option {
	return Option{Name: name, Help: help, kind: discordgo.ApplicationCommandOptionString}
}

// Of gives the option another of Discord's types.
func (o Option) Of(kind discordgo.ApplicationCommandOptionType) Option { o.kind = kind; return o }

// Needed makes the option required.
func (o Option) Needed() Option { o.Required = true; return o }

// From limits the option to fixed choices.
func (o Option) From(choices ...string) Option { o.choices = choices; return o }

// Suggesting has values suggested as the option is typed.
func (o Option) Suggesting(s Suggester) Option { o.Suggest = s; return o }

// Flag declares an option that is true or false.
func Flag(name, help string) Option {
	return Text(name, help).Of(discordgo.ApplicationCommandOptionBoolean)
}

// Integer declares an option that takes a whole number.
func Integer(name, help string) Option {
	return Text(name, help).Of(discordgo.ApplicationCommandOptionInteger)
}

// Member declares an option that takes a member of the server.
func Member(name, help string) Option {
	return Text(name, help).Of(discordgo.ApplicationCommandOptionUser)
}

// Usage is the command on one line, with optional options in brackets.
func (cmd *Command) Usage() string {
	usage := "/" + cmd.Name
	for _, o := range cmd.Options {
		if o.Required {
			usage += " " + o.Name
		} else {
			usage += " [" + o.Name + "]"
		}
	}
	return usage
}

// MaxHelp is the most characters in a description, or in a suggestion.
const MaxHelp = 100

// A Suggester lists an option's values, the likeliest first. suggest.Answer keeps those that fit what has been typed.
type Suggester func(*pipeline.Call) ([]string, error)

// DefinedOptions is the options as they are registered with Discord.
func (cmd *Command) DefinedOptions() []*discordgo.ApplicationCommandOption {
	var all []*discordgo.ApplicationCommandOption
	for _, o := range cmd.Options {
		defined := &discordgo.ApplicationCommandOption{
			Type: o.kind, Name: o.Name, Description: markdown.Shorten(o.Help, MaxHelp), Required: o.Required, Autocomplete: o.Suggest != nil}
		for _, choice := range o.choices {
			defined.Choices = append(defined.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
		all = append(all, defined)
	}
	return all
}

// Rank puts a verb's common options before its rare ones, as a phone shows only the first few.
func (o Option) Rank() int {
	switch i := slices.Index(commonOptions, o.Name); {
	case o.Required:
		return -1
	case i >= 0:
		return i
	case o.Name == string(rules.Force):
		return len(commonOptions) + 1
	}
	return len(commonOptions)
}

var commonOptions = []string{string(rules.Target), string(rules.To), msg.SayOption, string(rules.With), msg.AsOption, msg.QueueOption, msg.RepeatOption}
