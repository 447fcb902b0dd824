package discordtest_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
	"riposte/bot/rest"
)

// witness collects the failures that the Discord would cause.
type witness struct {
	testing.TB
	failures chan string
}

func (w witness) Errorf(format string, args ...any) { w.failures <- fmt.Sprintf(format, args...) }

func (w witness) Fatalf(format string, args ...any) {
	w.Errorf(format, args...)
	runtime.Goexit()
}

func (w witness) expect(part string) {
	w.Helper()
	select {
	case failure := <-w.failures:
		if !strings.Contains(failure, part) {
			w.TB.Errorf("failed with %q, want %q", failure, part)
		}
	case <-time.After(5 * time.Second):
		w.TB.Errorf("no failure with %q", part)
	}
}

const definitions = `[{"name":"gm","description":"d","options":[{"type":1,"name":"add","description":"d","options":[
	{"type":3,"name":"name","description":"d","required":true,"max_length":12,"autocomplete":true},
	{"type":4,"name":"count","description":"d","min_value":1,"autocomplete":true},
	{"type":5,"name":"secret","description":"d"},
	{"type":3,"name":"side","description":"d","choices":[{"name":"The Party","value":"party"}]},
	{"type":6,"name":"user","description":"d"},
	{"type":8,"name":"role","description":"d"},
	{"type":11,"name":"file","description":"d"}]}]}]`

type table struct {
	witness
	d        *discordtest.Discord
	client   *rest.Client
	channel  *discordtest.Channel
	alice    discordtest.Member
	received chan *discordgo.Interaction
}

func newTable(t *testing.T, o discordtest.Options) *table {
	b := &table{witness: witness{t, make(chan string, 100)}, received: make(chan *discordgo.Interaction, 1)}
	b.d = discordtest.New(b.witness, o)
	b.channel = b.d.Guild().Channel()
	b.alice = b.channel.Member("alice")
	b.client, _ = rest.New(rest.Config{Token: discordtest.Token, URL: b.d.URL})
	var commands []*discordgo.ApplicationCommand
	_ = json.Unmarshal([]byte(definitions), &commands)
	_ = b.client.RegisterCommands(t.Context(), discordtest.AppID, "", commands)
	g, err := gateway.New(t.Context(), gateway.Config{Client: b.client, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	var running sync.WaitGroup
	running.Go(func() {
		_ = g.Run(t.Context(), func(in *discordgo.Interaction, _ json.RawMessage) { b.received <- in })
	})
	t.Cleanup(func() {
		running.Wait()
		if len(b.failures) > 0 {
			t.Errorf("unexpected: %s", <-b.failures)
		}
	})
	b.d.AwaitReady()
	return b
}

// answer replies to whatever act does, and returns that as the bot saw it.
func (b *table) answer(m rest.Message, act func()) *discordgo.Interaction {
	b.Helper()
	var acting sync.WaitGroup
	acting.Go(act)
	defer acting.Wait()
	select {
	case in := <-b.received:
		_, _ = b.client.Reply(b.Context(), in, m)
		return in
	case failure := <-b.failures:
		b.Fatal(failure)
		return nil
	}
}

var ok = rest.Message{Content: "ok"}

func row(controls ...discordgo.MessageComponent) discordgo.MessageComponent {
	return discordgo.ActionsRow{Components: controls}
}

func TestLinesBecomeTypedOptions(t *testing.T) {
	b := newTable(t, discordtest.Options{})
	in := b.answer(ok, func() {
		b.alice.Admin().WithRoles("GM").Aged(time.Hour).Type(`/gm add name:"A \"b\": 2" count:3 secret:True side:"the party" user:bob role:Bards`)
	})
	data := in.ApplicationCommandData()
	var got []any
	for _, o := range data.Options[0].Options {
		got = append(got, o.Value)
	}
	bob, bards := discordtest.ID("bob"), discordtest.ID("Bards")
	if want := []any{`A "b": 2`, 3.0, true, "party", bob, bards}; fmt.Sprintf("%#v", got) != fmt.Sprintf("%#v", want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
	if data.Resolved.Users[bob].Username != "bob" || data.Resolved.Members[bob].User != nil || data.Resolved.Roles[bards].Name != "Bards" {
		t.Errorf("resolved: %+v", data.Resolved)
	}
	if in.Member.Permissions&discordgo.PermissionManageServer == 0 || in.Member.Roles[0] != discordtest.ID("GM") {
		t.Errorf("member: %+v", in.Member)
	}
	if made, _ := discordgo.SnowflakeTimestamp(in.ID); time.Since(made).Round(time.Hour) != time.Hour {
		t.Errorf("made at %v", made)
	}
}

func TestFocusedNumberIsAString(t *testing.T) {
	b := newTable(t, discordtest.Options{})
	var typing sync.WaitGroup
	defer typing.Wait()
	typing.Go(func() { b.alice.Suggest("/gm add count:") })
	in := <-b.received
	_ = b.client.Suggest(t.Context(), in, nil)
	if o := in.ApplicationCommandData().Options[0].Options[0]; !o.Focused || o.Value != "" {
		t.Errorf("got %+v", o)
	}
}

func TestClientRefusesWhatDiscordsWould(t *testing.T) {
	b := newTable(t, discordtest.Options{})
	for line, cause := range map[string]string{
		"": "no such command", "/nope": "no such command", "/gm": "incomplete", "/gm add": "name", "[Dodge]": "in sight",
		"/gm add name:a name:b": "name:b", "/gm add name:a hp:1": "hp:1", "/gm add name:Goblin 2": `"2"`,
		"/gm add name:abcdefghijklm": "length", "/gm add name:a count:0": "number", "/gm add name:a count:1.5": "number",
		"/gm add name:a side:foes": "choices", "/gm add name:a file:x.csv": "not attached",
	} {
		go b.alice.Start(line)
		b.expect(cause)
	}
}

func TestButtonsAndMenusAreThoseInSight(t *testing.T) {
	b := newTable(t, discordtest.Options{})
	open := func() { b.alice.Type("/gm add name:a") }
	b.answer(rest.Message{Components: []discordgo.MessageComponent{
		row(discordgo.Button{Label: "Dodge partly", CustomID: "partly"}, discordgo.Button{Label: "Dodge", CustomID: "public"}),
		row(discordgo.SelectMenu{CustomID: "menu", Options: []discordgo.SelectMenuOption{{Label: "Goblin 2 (55%)", Value: "g2"}}}),
	}}, open)
	b.answer(rest.Message{Private: true, Components: []discordgo.MessageComponent{row(discordgo.Button{Label: "Dodge", CustomID: "private"})}}, open)
	bob, first := b.channel.Member("bob"), b.channel.Messages()[0]
	for want, act := range map[string]func(){
		"private[]": func() { b.alice.Press("Dodge") },
		"public[]":  func() { bob.Press("dodge") },
		"partly[]":  func() { bob.PressOn(first, "partly") },
		"menu[g2]":  func() { bob.Pick("Goblin 2") },
	} {
		in := b.answer(ok, act)
		if data := in.MessageComponentData(); data.CustomID+fmt.Sprint(data.Values) != want || len(in.Message.Components) == 0 {
			t.Errorf("got %+v, want %s", data, want)
		}
	}
}

func TestFormsComeBackFilled(t *testing.T) {
	b := newTable(t, discordtest.Options{})
	sent := b.alice.Start("/gm add name:a")
	_ = b.client.Form(t.Context(), <-b.received, "sheet", "Sheet",
		discordgo.TextInput{CustomID: "s", Label: "Stats", Value: "hp=1"}, discordgo.TextInput{CustomID: "w", Label: "Weapons"})
	data := b.answer(ok, func() { b.alice.Submit(sent.Answer(), map[string]string{"Weapons": "axe"}) }).ModalSubmitData()
	got := data.CustomID
	for _, r := range data.Components {
		got += " " + r.(*discordgo.TextInput).Value
	}
	if got != "sheet hp=1 axe" {
		t.Errorf("got %q", got)
	}
}

func TestBrokenRulesFailTheTest(t *testing.T) {
	b := newTable(t, discordtest.Options{})
	open := func() *discordgo.Interaction {
		b.alice.Start("/gm add name:a")
		return <-b.received
	}
	in := open()
	_, _ = b.client.Reply(t.Context(), in, rest.Message{})
	b.expect("empty")
	_ = b.client.Suggest(t.Context(), in, nil)
	b.expect("does not fit")
	_ = b.client.Form(t.Context(), in, "id", strings.Repeat("x", 46))
	b.expect("form title")
	_ = b.client.Defer(t.Context(), in)
	_ = b.client.Defer(t.Context(), in)
	b.expect("twice")
	_ = b.client.RegisterCommands(t.Context(), discordtest.AppID, "", []*discordgo.ApplicationCommand{{Name: "Roll", Description: "d"}})
	b.expect("valid name")

	b = newTable(t, discordtest.Options{Deadline: time.Nanosecond})
	_ = b.client.Defer(t.Context(), open())
	b.expect("deadline")
}

func TestTooManyRequestsFailTheTest(t *testing.T) {
	b := newTable(t, discordtest.Options{})
	b.client.Share(1000, 1)
	for range 60 {
		_, _ = b.client.Channel(t.Context(), rest.Answer, b.channel.ID)
	}
	b.expect("50 requests")
}

func TestDelayedPostIsAwaited(t *testing.T) {
	b := newTable(t, discordtest.Options{})
	const delay = 30 * time.Millisecond
	b.d.Delay(discordtest.Post, delay)
	start := time.Now()
	go func() { _, _ = b.client.Post(t.Context(), rest.Answer, b.channel.ID, ok) }()
	m := b.channel.Await("the post", func(m discordtest.Message) bool { return m.Content == "ok" })
	if m.Nonce == "" || time.Since(start) < delay {
		t.Errorf("got %+v after %v", m, time.Since(start))
	}
}
