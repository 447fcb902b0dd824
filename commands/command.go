package commands

import (
	"github.com/bwmarrin/discordgo"

	"riposte/rules"
)

// A command is one slash command or subcommand: its definition, who may use it, and one of three ways to carry it out.
type command struct {
	name    string // with its parent, as in "combat start"
	help    string
	options []option
	who     role

	act  actor                                       // changes the channel's fight
	look func(*call, *rules.Fight) (Response, error) // shows it
	run  func(*call) (Response, error)               // anything else

	between *betweenCommand // what it does to the party's sheets where no fight is open, if anything
}

// An actor turns a request into an action on a fight.
type actor func(*call, *rules.Encounter, *rules.System) (rules.Action, error)

// plainly is an actor that needs nothing but the options.
func plainly(action func(Options) rules.Action) actor {
	return func(c *call, _ *rules.Encounter, _ *rules.System) (rules.Action, error) {
		return action(c.Options), nil
	}
}

type role int

const (
	anyone role = iota
	theGM
	admins
)

type option struct {
	name, help string
	kind       discordgo.ApplicationCommandOptionType
	required   bool
	choices    []string
	suggest    suggester
}

func text(name, help string) option {
	return option{name: name, help: help, kind: discordgo.ApplicationCommandOptionString}
}

func (o option) of(kind discordgo.ApplicationCommandOptionType) option { o.kind = kind; return o }
func (o option) needed() option                                        { o.required = true; return o }
func (o option) from(choices ...string) option                         { o.choices = choices; return o }
func (o option) suggesting(s suggester) option                         { o.suggest = s; return o }

func flag(name, help string) option {
	return text(name, help).of(discordgo.ApplicationCommandOptionBoolean)
}
func integer(name, help string) option {
	return text(name, help).of(discordgo.ApplicationCommandOptionInteger)
}
func member(name, help string) option {
	return text(name, help).of(discordgo.ApplicationCommandOptionUser)
}

func (cmd *command) usage() string {
	usage := "/" + cmd.name
	for _, o := range cmd.options {
		if o.required {
			usage += " " + o.name
		} else {
			usage += " [" + o.name + "]"
		}
	}
	return usage
}
