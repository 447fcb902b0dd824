package rest

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// PermissionPinMessages is newer than discordgo. Manage Messages does not cover it.
const PermissionPinMessages int64 = 1 << 51

const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles |
	discordgo.PermissionReadMessageHistory | PermissionPinMessages

// Application is who the token belongs to.
type Application struct {
	ID   string         `json:"id"`
	Name string         `json:"name"`
	Bot  discordgo.User `json:"bot"`
}

// InviteLink adds the bot to a server, with the permissions that it uses and no others.
func (a Application) InviteLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", a.ID, permissions)
}

// Application asks who the bot is. A wrong token gives ErrToken.
func (c *Client) Application(ctx context.Context) (Application, error) {
	var app Application
	err := c.do(ctx, &request{route: "GET /applications/@me", path: "/applications/@me", into: &app})
	return app, err
}

// GatewayBot asks where to connect, with how many shards, and how many identifies are left.
func (c *Client) GatewayBot(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	var advice discordgo.GatewayBotResponse
	err := c.do(ctx, &request{route: "GET /gateway/bot", path: "/gateway/bot", into: &advice})
	return advice, err
}
