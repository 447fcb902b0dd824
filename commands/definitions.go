package commands

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules/markdown"
)

var parentHelp = map[string]string{
	"sheet":   "Your characters",
	"party":   "The characters who play together here, from one fight to the next",
	"combat":  "Open, run and end this channel's fight",
	"scene":   "Fights that you have prepared, to open again and again",
	"game":    "Games of this server's own, each from one file",
	"gm":      "The GM's tools",
	"map":     "The battle map",
	"privacy": "Get or erase what this server holds about you",
	"setup":   "Choose the game, its rules and its timers",
}

// Definitions lists the slash commands, to be registered with Discord.
func (r *Referee) Definitions() []*discordgo.ApplicationCommand {
	var all []*discordgo.ApplicationCommand
	for _, cmd := range r.commands {
		parent, sub, nested := strings.Cut(cmd.Name, " ")
		help := markdown.Shorten(cmd.Help, slash.MaxHelp)
		if !nested {
			all = append(all, &discordgo.ApplicationCommand{Name: cmd.Name, Description: help, Options: cmd.DefinedOptions()})
			continue
		}
		i := slices.IndexFunc(all, func(d *discordgo.ApplicationCommand) bool { return d.Name == parent })
		if i < 0 {
			i, all = len(all), append(all, &discordgo.ApplicationCommand{Name: parent, Description: parentHelp[parent]})
		}
		if cmd.Who == pipeline.Admins {
			all[i].DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
		}
		all[i].Options = append(all[i].Options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub, Description: help, Options: cmd.DefinedOptions()})
	}
	return all
}
