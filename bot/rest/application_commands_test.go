package rest_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/discordtest"
	"riposte/bot/rest"
)

type commandList = []*discordgo.ApplicationCommand

func sampleCommands() commandList {
	return commandList{
		{Name: "attack", Description: "Attack", Options: []*discordgo.ApplicationCommandOption{
			{Type: discordgo.ApplicationCommandOptionString, Name: "target", Description: "Whom", MaxLength: 50},
			{Type: discordgo.ApplicationCommandOptionInteger, Name: "bonus", Description: "How much", MaxValue: 9},
			{Type: discordgo.ApplicationCommandOptionInteger, Name: "hands", Description: "How many", Choices: []*discordgo.ApplicationCommandOptionChoice{{Name: "one", Value: 1}}},
		}},
		{Name: "setup", Description: "Set up", DefaultMemberPermissions: new(int64(32)), Options: []*discordgo.ApplicationCommandOption{}},
	}
}

func TestHasCommandsSeesEveryChangeAndNoOther(t *testing.T) {
	for _, guildID := range []string{"", "42"} {
		d := discordtest.New(t, discordtest.Options{})
		c := newClient(t, rest.Config{URL: d.URL})
		has := func(list commandList) bool {
			has, err := c.HasCommands(t.Context(), discordtest.AppID, guildID, list)
			check(t, err)
			return has
		}
		equal(t, "at first", has(sampleCommands()), false)
		check(t, c.RegisterCommands(t.Context(), discordtest.AppID, guildID, sampleCommands()))
		equal(t, "unchanged", has(sampleCommands()), true)
		equal(t, "one fewer", has(sampleCommands()[:1]), false)
		for name, change := range map[string]func(commandList){
			"name":        func(l commandList) { l[0].Name = "strike" },
			"description": func(l commandList) { l[0].Options[0].Description = "At whom" },
			"translation": func(l commandList) {
				l[0].NameLocalizations = &map[discordgo.Locale]string{discordgo.French: "attaque"}
			},
			"permissions":  func(l commandList) { l[1].DefaultMemberPermissions = nil },
			"required":     func(l commandList) { l[0].Options[0].Required = true },
			"autocomplete": func(l commandList) { l[0].Options[0].Autocomplete = true },
			"length":       func(l commandList) { l[0].Options[0].MaxLength++ },
			"minimum of 0": func(l commandList) { l[0].Options[1].MinValue = new(0.0) },
			"choice":       func(l commandList) { l[0].Options[2].Choices[0].Value = 2 },
			"option order": func(l commandList) { l[0].Options[0], l[0].Options[1] = l[0].Options[1], l[0].Options[0] },
		} {
			changed := sampleCommands()
			change(changed)
			equal(t, name, has(changed), false)
		}
	}
}
