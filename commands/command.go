package commands

import (
	"slices"
	"strings"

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

func words[S ~string](list []S) []string {
	return each(list, func(word S) string { return string(word) })
}

func each[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, item := range list {
		names[i] = name(item)
	}
	return names
}

var parentHelp = map[string]string{
	"sheet":  "Your characters",
	"combat": "Open, run and end this channel's fight",
	"gm":     "The GM's tools",
	"map":    "The battle map",
	"setup":  "Choose the game, its rules and its timers",
}

const maxHelp = 100

// Definitions lists the slash commands, to be registered with Discord.
func (r *Referee) Definitions() []*discordgo.ApplicationCommand {
	var all []*discordgo.ApplicationCommand
	for _, cmd := range r.commands {
		parent, sub, nested := strings.Cut(cmd.name, " ")
		help := rules.Shorten(cmd.help, maxHelp)
		if !nested {
			all = append(all, &discordgo.ApplicationCommand{Name: cmd.name, Description: help, Options: cmd.definedOptions()})
			continue
		}
		i := slices.IndexFunc(all, func(d *discordgo.ApplicationCommand) bool { return d.Name == parent })
		if i < 0 {
			i, all = len(all), append(all, &discordgo.ApplicationCommand{Name: parent, Description: parentHelp[parent]})
		}
		if cmd.who == admins {
			all[i].DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
		}
		all[i].Options = append(all[i].Options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub, Description: help, Options: cmd.definedOptions()})
	}
	return all
}

func (cmd *command) definedOptions() []*discordgo.ApplicationCommandOption {
	var all []*discordgo.ApplicationCommandOption
	for _, o := range cmd.options {
		defined := &discordgo.ApplicationCommandOption{
			Type: o.kind, Name: o.name, Description: rules.Shorten(o.help, maxHelp), Required: o.required, Autocomplete: o.suggest != nil}
		for _, choice := range o.choices {
			defined.Choices = append(defined.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
		all = append(all, defined)
	}
	return all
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
