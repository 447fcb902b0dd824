package gateway_test

import (
	"encoding/json"
	"log/slog"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
	"riposte/bot/rest"
)

// BenchmarkInteraction goes from the loopback Discord's dispatch to the Handler.
func BenchmarkInteraction(b *testing.B) {
	d := discordtest.New(b, discordtest.Options{})
	client, err := rest.New(rest.Config{Token: discordtest.Token, URL: d.URL})
	check(b, err)
	g, err := gateway.New(b.Context(), gateway.Config{Client: client, Logger: slog.New(slog.DiscardHandler)})
	check(b, err)
	heard := make(chan struct{})
	go func() { _ = g.Run(b.Context(), func(*discordgo.Interaction, json.RawMessage) { heard <- struct{}{} }) }()
	d.Await("the shard", g.Connected)
	guild := d.Guild()
	event := `{"id":"1","type":2,"token":"` + strings.Repeat("t", 210) + `","guild_id":"2","channel_id":"3",
		"member":{"user":{"id":"4","username":"alice"},"roles":["5"],"permissions":"8"},
		"data":{"id":"6","name":"say","type":1,"options":[{"name":"text","type":3,"value":"hello"}]}}`
	b.ReportAllocs()
	for b.Loop() {
		guild.Dispatch("INTERACTION_CREATE", event)
		<-heard
	}
}
