package rest_test

import (
	"encoding/json"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
	"riposte/bot/rest"
)

var commands = []*discordgo.ApplicationCommand{{
	Name: "roll", Description: "Roll dice",
	Options: []*discordgo.ApplicationCommandOption{
		{Type: discordgo.ApplicationCommandOptionString, Name: "dice", Description: "Dice", Autocomplete: true},
		{Type: discordgo.ApplicationCommandOptionAttachment, Name: "file", Description: "A file"},
	},
}}

// table is a connected client, and a channel with a member in it.
type table struct {
	*rest.Client
	t        *testing.T
	d        *discordtest.Discord
	channel  *discordtest.Channel
	alice    discordtest.Member
	received chan *discordgo.Interaction
}

func newTable(t *testing.T) *table {
	t.Parallel()
	d := discordtest.New(t, discordtest.Options{})
	channel := d.Guild().Channel()
	b := &table{newClient(t, rest.Config{URL: d.URL}), t, d, channel, channel.Member("alice"), make(chan *discordgo.Interaction, 8)}
	check(t, b.RegisterCommands(t.Context(), discordtest.AppID, "", commands))
	g, err := gateway.New(t.Context(), gateway.Config{Client: b.Client, Logger: slog.New(slog.DiscardHandler)})
	check(t, err)
	var running sync.WaitGroup
	running.Go(func() {
		_ = g.Run(t.Context(), func(in *discordgo.Interaction, _ json.RawMessage) { b.received <- in })
	})
	t.Cleanup(running.Wait)
	d.AwaitReady()
	return b
}

func newClient(t testing.TB, config rest.Config) *rest.Client {
	t.Helper()
	config.Backoff = time.Millisecond
	if config.Token == "" {
		config.Token = discordtest.Token
	}
	c, err := rest.New(config)
	check(t, err)
	t.Cleanup(c.Close)
	return c
}

// roll returns an interaction as Discord and as the bot see it.
func (b *table) roll() (*discordtest.Interaction, *discordgo.Interaction) {
	return b.alice.Start("/roll"), <-b.received
}

func (b *table) post(m rest.Message) string {
	b.t.Helper()
	id, err := b.Post(b.t.Context(), rest.Answer, b.channel.ID, m)
	check(b.t, err)
	return id
}

func text(content string) rest.Message { return rest.Message{Content: content} }

// full has one of everything, and pings alice but not bob.
func full() rest.Message {
	alice := discordtest.ID("alice")
	return rest.Message{
		Content:  "<@" + alice + "> <@" + discordtest.ID("bob") + "> @everyone",
		Mentions: []string{alice, alice},
		Embeds: []*discordgo.MessageEmbed{{
			Title: "Aria attacks", Description: "1d20 (14) + 5 = 19", Image: &discordgo.MessageEmbedImage{URL: "attachment://map.png"},
		}},
		Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{
			discordgo.Button{Label: "Dodge", CustomID: "dodge"},
		}}},
		Files: []rest.File{{Name: "map.png", Data: []byte("picture")}},
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
