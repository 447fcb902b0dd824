package rest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// RegisterCommands replaces the bot's commands in one server or, with an empty
// guildID, in all. They are never offered outside a server.
func (c *Client) RegisterCommands(ctx context.Context, appID, guildID string, commands []*discordgo.ApplicationCommand) error {
	route, path := commandsRoute(appID, guildID)
	return c.do(ctx, &request{route: "PUT " + route, path: path, body: scoped(guildID, commands)})
}

// HasCommands asks Discord whether RegisterCommands would change nothing. It does not draw on that call's rate limit.
func (c *Client) HasCommands(ctx context.Context, appID, guildID string, commands []*discordgo.ApplicationCommand) (bool, error) {
	route, path := commandsRoute(appID, guildID)
	var registered json.RawMessage
	if err := c.do(ctx, &request{route: "GET " + route, path: path, query: "with_localizations=true", into: &registered}); err != nil {
		return false, err
	}
	wanted, err := json.Marshal(scoped(guildID, commands))
	if err != nil {
		return false, err
	}
	has := canonical(guildID, registered)
	return has != nil && bytes.Equal(has, canonical(guildID, wanted)), nil
}

func commandsRoute(appID, guildID string) (route, path string) {
	if guildID != "" {
		return "/applications/{app}/guilds/{guild}/commands", "/applications/" + appID + "/guilds/" + guildID + "/commands"
	}
	return "/applications/{app}/commands", "/applications/" + appID + "/commands"
}

// scope says where a global command is offered.
type scope struct {
	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

type scopedCommand struct {
	*discordgo.ApplicationCommand
	scope
}

func scoped(guildID string, commands []*discordgo.ApplicationCommand) []scopedCommand {
	list := make([]scopedCommand, len(commands))
	for i, command := range commands {
		list[i].ApplicationCommand = command
		if guildID == "" {
			list[i].scope = scope{Contexts: []int{0}, IntegrationTypes: []int{0}} // used, and installed, in servers
		}
	}
	return list
}

// definition is whatever a bot can say of a command, an option or a choice, without what Discord adds.
type definition struct {
	scope
	Type                     int               `json:"type"`
	Name                     string            `json:"name"`
	Description              string            `json:"description"`
	NameLocalizations        map[string]string `json:"name_localizations,omitempty"`
	DescriptionLocalizations map[string]string `json:"description_localizations,omitempty"`
	Permissions              *string           `json:"default_member_permissions"`
	NSFW                     bool              `json:"nsfw"`
	Required                 bool              `json:"required"`
	Autocomplete             bool              `json:"autocomplete"`
	MinValue                 *float64          `json:"min_value"`
	MaxValue                 *float64          `json:"max_value"`
	MinLength                int               `json:"min_length"`
	MaxLength                int               `json:"max_length"`
	ChannelTypes             []int             `json:"channel_types,omitempty"`
	Options                  []definition      `json:"options,omitempty"`
	Choices                  []definition      `json:"choices,omitempty"`
	Value                    any               `json:"value"` // a choice's string or number
}

// canonical writes a list of commands in one way, whatever its order and whichever defaults it spells out.
// It gives nil for a list that cannot be read.
func canonical(guildID string, list []byte) []byte {
	var commands []definition
	if json.Unmarshal(list, &commands) != nil {
		return nil
	}
	for i := range commands {
		commands[i].Type = cmp.Or(commands[i].Type, int(discordgo.ChatApplicationCommand))
		if guildID != "" {
			commands[i].scope = scope{}
		}
	}
	slices.SortFunc(commands, func(a, b definition) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Type-b.Type) })
	text, _ := json.Marshal(commands) // What was just read can be written.
	return text
}
