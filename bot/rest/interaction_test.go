package rest_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/discordtest"
	"riposte/bot/rest"
)

func TestPublicReplyPingsOnlyItsMentionsAndReturnsItsID(t *testing.T) {
	b := newTable(t)
	sent, in := b.roll()
	id, err := b.Reply(t.Context(), in, full())
	check(t, err)
	m := sent.Answer()
	equal(t, "id", id, m.ID)
	equal(t, "private", m.Private, false)
	equal(t, "pinged", m.Pinged, []string{"alice"})
	equal(t, "text", m.Text(), full().Content+"\nAria attacks\n1d20 (14) + 5 = 19\n[Dodge]")
	equal(t, "file", string(m.Files[0].Data), "picture")
}

func TestPrivateReplyAndFollowUps(t *testing.T) {
	b := newTable(t)
	_, in := b.roll()
	secret := rest.Message{Content: "psst", Private: true}
	_, err := b.Reply(t.Context(), in, secret)
	check(t, err)
	_, err = b.FollowUp(t.Context(), in, secret)
	check(t, err)
	id, err := b.FollowUp(t.Context(), in, text("aloud"))
	check(t, err)
	all := b.channel.Messages()
	equal(t, "privacy", []bool{all[0].Private, all[1].Private, all[2].Private}, []bool{true, true, false})
	equal(t, "id", id, all[2].ID)
}

func TestPlaceholderIsPrivateAndCanBeFilled(t *testing.T) {
	b := newTable(t)
	sent, in := b.roll()
	check(t, b.Defer(t.Context(), in))
	check(t, b.EditOriginal(t.Context(), in, full()))
	if m := sent.Answer(); !sent.Deferred() || !m.Private || len(m.Files) != 1 || m.Pinged != nil {
		t.Errorf("got %+v", m)
	}
}

func TestPlaceholderGivesWayToAPostEvenIfTheDeletionsAnswerIsLost(t *testing.T) {
	b := newTable(t)
	sent, in := b.roll()
	check(t, b.Defer(t.Context(), in))
	id := b.post(text("resolved"))
	b.d.Fail(discordtest.DeleteOriginal, 1, discordtest.LostAnswer)
	check(t, b.DeleteOriginal(t.Context(), in))
	equal(t, "answer", sent.Answer().ID, id)
	equal(t, "placeholder deleted", b.channel.Messages()[0].Deleted, true)
}

func TestForm(t *testing.T) {
	b := newTable(t)
	sent, in := b.roll()
	check(t, b.Form(t.Context(), in, "sheet", "New sheet",
		discordgo.TextInput{CustomID: "name", Label: "Name"},
		discordgo.TextInput{CustomID: "stats", Label: "Stats", Style: discordgo.TextInputParagraph}))
	form := sent.Answer()
	equal(t, "text", form.Text(), "New sheet\n[Name]\n[Stats]")
	equal(t, "styles", []int{form.Controls()[0].Style, form.Controls()[1].Style}, []int{1, 2})
}

func TestSuggestSendsAListEvenIfEmpty(t *testing.T) {
	b := newTable(t)
	go func() {
		_ = b.Suggest(t.Context(), <-b.received, nil)
		_ = b.Suggest(t.Context(), <-b.received, []*discordgo.ApplicationCommandOptionChoice{{Name: "D20", Value: "d20"}})
	}()
	equal(t, "none", b.alice.Suggest("/roll dice:x"), []discordtest.Choice{})
	equal(t, "one", b.alice.Suggest("/roll dice:d"), []discordtest.Choice{{Name: "D20", Value: "d20"}})
}

func TestRetriedReplyShowsOnce(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{
		"502":               discordtest.ServerError,
		"cut":               {},
		"lost answer":       discordtest.LostAnswer,
		"500 after serving": {Status: http.StatusInternalServerError, Served: true},
		"garbled success":   {Status: http.StatusOK, Body: "{", Served: true},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTable(t)
			b.d.Fail(discordtest.Callback, 1, fault)
			sent, in := b.roll()
			id, err := b.Reply(t.Context(), in, text("hit"))
			check(t, err)
			equal(t, "id", id, sent.Answer().ID)
			equal(t, "messages", len(b.channel.Messages()), 1)
		})
	}
}

func TestRetryRefusedAsUnknownCountsOnlyIfTheReplyIsThere(t *testing.T) {
	b := newTable(t)
	for _, served := range []bool{true, false} {
		b.d.Fail(discordtest.Callback, 1, discordtest.Fault{Served: served})
		b.d.Fail(discordtest.Callback, 1, discordtest.Fault{Status: http.StatusNotFound, Code: 10062})
		_, in := b.roll()
		_, err := b.Reply(t.Context(), in, text("hit"))
		equal(t, "delivered", err == nil, served)
	}
}

func TestRefusedAcknowledgementsAreReported(t *testing.T) {
	b := newTable(t)
	sent, in := b.roll()
	check(t, b.Defer(t.Context(), in))
	sent.Redeliver()
	if err := b.Defer(t.Context(), <-b.received); !errors.Is(err, rest.AlreadyAcknowledged) {
		t.Errorf("second: %v", err)
	}
	b.alice.Expired().Start("/roll")
	if err := b.Defer(t.Context(), <-b.received); !errors.Is(err, rest.UnknownInteraction) {
		t.Errorf("late: %v", err)
	}
}

func TestFollowUpIsRepeatedOnlyIfItCannotHaveArrived(t *testing.T) {
	b := newTable(t)
	_, in := b.roll()
	_, err := b.Reply(t.Context(), in, text("first"))
	check(t, err)
	b.d.Fail(discordtest.FollowUp, 1, discordtest.RateLimited(1))
	b.d.Fail(discordtest.FollowUp, 1, discordtest.LostAnswer)
	if _, err := b.FollowUp(t.Context(), in, text("second")); err == nil {
		t.Error("a lost answer was not reported")
	}
	equal(t, "attempts", b.d.Requests(discordtest.FollowUp), 2)
	equal(t, "messages", len(b.channel.Messages()), 2)
}

func TestErrorsHoldNoToken(t *testing.T) {
	b := newTable(t)
	_, in := b.roll()
	for _, fault := range []discordtest.Fault{
		{},
		{Status: http.StatusBadGateway, Body: "cannot reach /" + in.Token},
		{Status: http.StatusBadRequest, Body: `{"message":"` + in.Token + `","errors":{"header":"` + discordtest.Token + `"}}`},
		{Status: http.StatusUnauthorized, Code: 50027},
	} {
		b.d.Mend(discordtest.EditOriginal)
		b.d.Fail(discordtest.EditOriginal, 5, fault)
		err := b.EditOriginal(t.Context(), in, text("x"))
		if err == nil || strings.Contains(err.Error(), in.Token) || strings.Contains(err.Error(), discordtest.Token) {
			t.Errorf("%v: got %v", fault, err)
		}
		if errors.Is(err, rest.ErrToken) {
			t.Errorf("%v is taken for a wrong bot token", err)
		}
	}
}

// BenchmarkReply includes the loopback server's side of the request.
func BenchmarkReply(b *testing.B) {
	m := full()
	m.Files, m.Embeds[0].Description = nil, strings.Repeat("1d20 (14) + 5 = 19 ", 30)
	answer := []byte(`{"resource":{"message":{"embeds":[{"description":"` + m.Embeds[0].Description + `"}],"id":"1"}}}`)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(answer) }))
	defer server.Close()
	c := newClient(b, rest.Config{URL: server.URL})
	in := &discordgo.Interaction{ID: "1", Token: strings.Repeat("t", 210)}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := c.Reply(b.Context(), in, m); err != nil {
			b.Fatal(err)
		}
	}
}
