package rest_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/rest"
)

func TestEditReplacesEverything(t *testing.T) {
	b := newTable(t)
	m := full()
	id := b.post(m)
	m.Files[0].Data = []byte("newer")
	check(t, b.Edit(t.Context(), rest.Tracker, b.channel.ID, id, m))
	if files := b.channel.Messages()[0].Files; len(files) != 1 || string(files[0].Data) != "newer" {
		t.Errorf("files: %+v", files)
	}
	check(t, b.Edit(t.Context(), rest.Tracker, b.channel.ID, id, text("bare")))
	if got := b.channel.Messages()[0]; got.Text() != "bare" || len(got.Files) > 0 || got.Edits != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestEditTextKeepsEmbedsAndFiles(t *testing.T) {
	b := newTable(t)
	id := b.post(full())
	check(t, b.EditText(t.Context(), rest.Tracker, b.channel.ID, id, "Undone"))
	if m := b.channel.Messages()[0]; m.Content != "Undone" || len(m.Embeds) != len(full().Embeds) || len(m.Files) != 1 || len(m.Components) != 0 {
		t.Errorf("got %+v", m)
	}
}

func TestPins(t *testing.T) {
	b := newTable(t)
	id := b.post(text("tracker"))
	check(t, b.Pin(t.Context(), rest.Tracker, b.channel.ID, id))
	equal(t, "pinned", len(b.channel.Pins()), 1)
	check(t, b.Unpin(t.Context(), rest.Tracker, b.channel.ID, id))
	equal(t, "unpinned", len(b.channel.Pins()), 0)
	b.channel.DenyPins()
	if err := b.Pin(t.Context(), rest.Tracker, b.channel.ID, id); !errors.Is(err, rest.MissingPermissions) {
		t.Errorf("denied: %v", err)
	}
}

func TestChannelTellsThreadsFromChannels(t *testing.T) {
	b := newTable(t)
	thread, err := b.Channel(t.Context(), rest.Answer, b.channel.Thread().ID)
	check(t, err)
	channel, err := b.Channel(t.Context(), rest.Answer, b.channel.ID)
	check(t, err)
	if !thread.IsThread() || thread.ParentID != b.channel.ID || channel.IsThread() {
		t.Errorf("thread %+v, channel %+v", thread, channel)
	}
}

func TestArchivedThreadsAndDeletedMessagesRefuseEdits(t *testing.T) {
	b := newTable(t)
	id := b.post(text("tracker"))
	edit := func() error { return b.Edit(t.Context(), rest.Tracker, b.channel.ID, id, text("newer")) }
	b.channel.Archive()
	equal(t, "archived", errors.Is(edit(), rest.ThreadArchived), true)
	b.post(text("reopens it"))
	check(t, edit())
	b.channel.Delete(id)
	equal(t, "deleted", errors.Is(edit(), rest.UnknownMessage), true)
}

func TestPostShowsOnce(t *testing.T) {
	b := newTable(t)
	b.d.Fail(discordtest.Post, 2, discordtest.LostAnswer)
	retried := b.post(text("retried"))
	first, again := b.post(rest.Message{Content: "a", Nonce: "7"}), b.post(rest.Message{Content: "a", Nonce: "7"})
	all := b.channel.Messages()
	equal(t, "messages", len(all), 2)
	equal(t, "ids", []string{retried, first, again}, []string{all[0].ID, all[1].ID, all[1].ID})
}

func TestFailuresAreRetriedWithinBounds(t *testing.T) {
	for name, c := range map[string]struct {
		fault    discordtest.Fault
		code     rest.Code
		attempts int
	}{
		"502":          {discordtest.ServerError, 0, 5},
		"cut":          {discordtest.Fault{}, 0, 5},
		"429":          {discordtest.RateLimited(time.Millisecond), 0, 5},
		"bare 429":     {discordtest.Fault{Status: http.StatusTooManyRequests, Body: "slow down"}, 0, 5},
		"long 429":     {discordtest.RateLimited(time.Hour), 0, 1},
		"429 in HTML":  {discordtest.Fault{Status: http.StatusTooManyRequests, Body: "<html>", RetryAfter: time.Hour}, 0, 1},
		"old message":  {discordtest.Fault{Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: time.Second}, rest.TooManyEdits, 1},
		"no channel":   {discordtest.NoChannel, rest.UnknownChannel, 1},
		"no access":    {discordtest.NoAccess, rest.MissingAccess, 1},
		"locked":       {discordtest.Locked, rest.ThreadLocked, 1},
		"pins at most": {discordtest.Fault{Status: http.StatusBadRequest, Code: 30003}, rest.TooManyPins, 1},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTable(t)
			b.d.Fail(discordtest.Post, 99, c.fault)
			_, err := b.Post(t.Context(), rest.Answer, b.channel.ID, text("x"))
			e, ok := errors.AsType[*rest.Error](err)
			if !ok || e.Status != c.fault.Status || e.Code != c.code || e.RetryAfter != c.fault.RetryAfter || c.code != 0 && !errors.Is(err, c.code) {
				t.Errorf("got %#v", err)
			}
			equal(t, "attempts", b.d.Requests(discordtest.Post), c.attempts)
		})
	}
}

func TestRetryWaitsAsLongAsDiscordAsks(t *testing.T) {
	b := newTable(t)
	b.d.Fail(discordtest.Post, 1, discordtest.RateLimited(80*time.Millisecond))
	start := time.Now()
	b.post(text("x"))
	if took := time.Since(start); took < 80*time.Millisecond {
		t.Errorf("retried after %v", took)
	}
}

func TestGlobalLimitPausesChannelsButNotInteractions(t *testing.T) {
	b := newTable(t)
	b.d.Fail(discordtest.Post, 1, discordtest.Fault{Status: http.StatusTooManyRequests, RetryAfter: 20 * time.Second, Global: true})
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	if _, err := b.Post(ctx, rest.Tracker, b.channel.ID, text("x")); err == nil || ctx.Err() != nil {
		t.Errorf("a wait past the deadline must fail at once; got %v", err)
	}
	time.AfterFunc(50*time.Millisecond, cancel)
	if _, err := b.Channel(ctx, rest.Answer, b.channel.ID); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	equal(t, "requests while paused", b.d.Requests(discordtest.GetChannel), 0)
	_, in := b.roll()
	check(t, b.Defer(t.Context(), in))
}

func TestHungAttemptIsGivenUpAndObserved(t *testing.T) {
	b := newTable(t)
	release := b.d.Hold(discordtest.Post)
	var seen []string
	c := newClient(t, rest.Config{URL: b.d.URL, Timeout: 200 * time.Millisecond, Observe: func(route string, status int) {
		seen = append(seen, fmt.Sprint(route, " ", status))
		release()
	}})
	_, err := c.Post(t.Context(), rest.Answer, b.channel.ID, text("x"))
	check(t, err)
	equal(t, "observed", []string{seen[0], seen[len(seen)-1]}, []string{"POST /channels/{channel}/messages 0", "POST /channels/{channel}/messages 200"})
	equal(t, "messages", len(b.channel.Messages()), 1)
}

func TestBurstStaysUnderTheGlobalLimit(t *testing.T) {
	b := newTable(t)
	var posting sync.WaitGroup
	for i := range 55 {
		posting.Go(func() { _, _ = b.Post(t.Context(), rest.Priority(i%3), b.channel.ID, text("x")) })
	}
	posting.Wait()
	equal(t, "messages", len(b.channel.Messages()), 55)
}
