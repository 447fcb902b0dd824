package rest_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"riposte/bot/discordtest"
	"riposte/bot/rest"
)

func TestApplicationChecksTheToken(t *testing.T) {
	d := discordtest.New(t, discordtest.Options{})
	for _, pasted := range []string{discordtest.Token, " " + discordtest.Token + "\r\n", "Bot " + discordtest.Token} {
		app, err := newClient(t, rest.Config{URL: d.URL + "/", Token: pasted}).Application(t.Context())
		check(t, err)
		equal(t, "identity", []string{app.ID, app.Bot.Username}, []string{discordtest.AppID, "Riposte"})
	}
	if _, err := newClient(t, rest.Config{URL: d.URL, Token: "wrong"}).Application(t.Context()); !errors.Is(err, rest.ErrToken) {
		t.Errorf("got %v", err)
	}
}

func TestNewRefusesBadSettings(t *testing.T) {
	for _, config := range []rest.Config{{}, {Token: "sec ret"}, {Token: "“sec”"}, {Token: "sec", URL: "discord.com"}, {Token: "sec", URL: "ftp://x"}} {
		if _, err := rest.New(config); err == nil || strings.Contains(err.Error(), "sec") {
			t.Errorf("%+v: got %v", config, err)
		}
	}
}

func TestInviteLink(t *testing.T) {
	// 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<16 | 1<<38 | 1<<51
	equal(t, "link", rest.Application{ID: "42"}.InviteLink(),
		"https://discord.com/oauth2/authorize?client_id=42&scope=bot+applications.commands&permissions=2252074691709952")
}

func TestCommandsAreForServersOnly(t *testing.T) {
	b := newTable(t)
	equal(t, "global contexts", b.d.Commands("")[0].Contexts, []int{0})
	check(t, b.RegisterCommands(t.Context(), discordtest.AppID, b.channel.Guild.ID, commands))
	if got := b.d.Commands(b.channel.Guild.ID); len(got) != 1 || got[0].Contexts != nil {
		t.Errorf("in one server: %+v", got)
	}
}

func TestDownloadIsBounded(t *testing.T) {
	b := newTable(t)
	b.alice.Attach("party.csv", []byte("name,hp")).Start("/roll file:party.csv")
	data := (<-b.received).ApplicationCommandData()
	address := data.Resolved.Attachments[data.Options[0].Value.(string)].URL

	got, err := b.Download(t.Context(), address, 7)
	check(t, err)
	equal(t, "file", string(got), "name,hp")
	if _, err := b.Download(t.Context(), address, 6); !errors.Is(err, rest.ErrTooLarge) {
		t.Errorf("over the limit: %v", err)
	}
	for _, fault := range []discordtest.Fault{discordtest.NoAccess, {}} {
		b.d.Fail(discordtest.Download, 9, fault)
		if _, err := b.Download(t.Context(), address, 7); err == nil || strings.Contains(err.Error(), "hm=") {
			t.Errorf("%v: got %v", fault, err)
		}
		b.d.Mend(discordtest.Download)
	}
}

func TestDownloadReachesNoOtherHost(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the other host was called") }))
	defer other.Close()
	api := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusFound))
	defer api.Close()
	c := newClient(t, rest.Config{URL: api.URL})
	for _, address := range []string{other.URL, api.URL, "", "::"} {
		if _, err := c.Download(t.Context(), address, 10); !errors.Is(err, rest.ErrForeignHost) {
			t.Errorf("%q: got %v", address, err)
		}
	}
}
