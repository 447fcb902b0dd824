package commands

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
)

var parentHelp = map[string]string{
	"sheet":   "Your characters",
	"party":   "The characters who play together here, from one fight to the next",
	"combat":  "Open, run and end this channel's fight",
	"scene":   "Fights that you have prepared, to open again and again",
	"gm":      "The GM's tools",
	"map":     "The battle map",
	"privacy": "Get or erase what this server holds about you",
	"setup":   "Choose the game, its rules and its timers",
}

const maxHelp = 100 // characters in a description, or in a suggestion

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
