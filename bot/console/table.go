package console

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/commands"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
	"riposte/store"
)

// place is the terminal's one channel. No server on Discord has so low an id.
var place = store.Place{Guild: 1, Channel: 2}

// A table stands in for Discord: it turns lines into requests, and shows the responses.
type table struct {
	store   *store.Store
	systems []*rules.System
	referee *commands.Referee
	syntax  *command
	screen  *screen
	now     func() time.Time
	dir     string // where a file's path starts

	mu      sync.Mutex // completion runs beside deadlines
	members roster
	buttons buttons
	form    *filling
	lastID  store.ID
	coach   bool // a newcomer is playing the sample
	pause   time.Duration
	quit    bool
}

// ownWords are the table's own commands.
var ownWords = []string{"help", "tracker", "sample", "sleep", "quit"}

// acts reports whether a line is a command or a press.
func acts(line string) bool {
	_, rest := cutSpeaker(line)
	return strings.HasPrefix(rest, "/") || strings.HasPrefix(rest, "[")
}

// do carries out one line. Its error says why the line could not be parsed.
func (t *table) do(ctx context.Context, line string) error {
	switch {
	case strings.HasPrefix(line, "#") || line == "" && t.form == nil:
		return nil
	case t.form != nil && !acts(line):
		t.fill(ctx, line)
		return nil
	}
	t.leaveForm(ctx)
	name, rest := cutSpeaker(line)
	var speaker state.UserID
	if name != "" && acts(line) {
		speaker = t.members.named(name)
	}
	if label, ok := strings.CutPrefix(rest, "["); ok {
		t.press(ctx, speaker, strings.TrimSuffix(label, "]"))
		return nil
	}
	if text, ok := strings.CutPrefix(rest, "/"); ok && !slices.Contains(ownWords[1:], strings.ToLower(text)) {
		r, err := t.slash(cmp.Or(speaker, t.awaited(ctx)), text)
		if err == nil {
			t.send(ctx, r)
		}
		return err
	}
	return t.doOwn(ctx, strings.TrimPrefix(rest, "/"))
}

func (t *table) doOwn(ctx context.Context, text string) (err error) {
	switch word, span, _ := strings.Cut(strings.ToLower(text), " "); word {
	case "help", "?":
		t.screen.say(help)
		t.screen.gap()
	case "tracker":
		t.showTracker(ctx)
	case "sample":
		if err := t.openSample(ctx); err != nil {
			t.refuse(err.Error())
		}
	case "sleep":
		t.pause, err = time.ParseDuration(strings.TrimSpace(span))
		if err != nil {
			return rules.Refuse("Say how long to sleep, as in: sleep 3s")
		}
	case "quit", "exit":
		t.quit = true
	case "":
		return rules.Refuse("Put a command or a button after the name, as in: alice: /status")
	default:
		return rules.Refuse("%s is neither a command, such as /status, nor a button in brackets, such as [Wait]. Type help for more.", markdown.Quote(text))
	}
	return nil
}

// press presses a button. With no speaker, a private one is pressed by the member who sees it.
func (t *table) press(ctx context.Context, speaker state.UserID, label string) {
	if b, err := t.buttons.find(speaker, label); err != nil {
		t.refuse(err.Error())
	} else {
		t.send(ctx, t.request(cmp.Or(speaker, b.viewer, t.awaited(ctx)), msg.Press, b.id, b.options))
	}
}

// slash makes the request for what follows a slash.
func (t *table) slash(speaker state.UserID, text string) (msg.Request, error) {
	k, err := t.syntax.parse(text)
	if err != nil {
		return msg.Request{}, err
	}
	r := t.request(speaker, msg.Slash, k.name, k.values)
	for name, value := range k.values {
		switch k.option(name).Type {
		case discordgo.ApplicationCommandOptionUser, discordgo.ApplicationCommandOptionRole:
			r.Options[name] = string(t.members.named(value))
		case discordgo.ApplicationCommandOptionAttachment:
			r.Options[name], r.File = r.ID.String(), attachment(t.dir, value)
		}
	}
	return r, nil
}

func (t *table) request(speaker state.UserID, kind msg.Kind, name string, options msg.Options) msg.Request {
	t.lastID = max(t.lastID+1, store.NewID(t.now()))
	return msg.Request{ID: t.lastID, Kind: kind, Place: place, Member: memberOf(speaker), Name: name, Options: options}
}

func (t *table) send(ctx context.Context, r msg.Request) {
	r.Progress = func(text string) bool {
		t.screen.say(text)
		return ctx.Err() == nil
	}
	response, err := t.referee.Handle(ctx, r)
	t.show(ctx, r.Member.ID, response, err)
}

// show delivers a response. Its marks are left out: what has been printed cannot be edited, and an undo is announced anyway.
func (t *table) show(ctx context.Context, caller state.UserID, r msg.Response, fault error) {
	if r.Post != nil {
		for _, m := range r.Post.Lead {
			t.deliver(&m, "")
		}
		t.deliver(&r.Post.Message, "")
		t.store.Sent(r.Post.ID, 0)
	}
	for _, m := range r.Lead {
		t.deliver(&m, "")
	}
	if r.Reply != nil && r.Reply.Public {
		t.deliver(r.Reply, "")
	} else if r.Reply != nil {
		t.deliver(r.Reply, caller)
	}
	if r.Whisper != nil {
		t.deliver(r.Whisper, caller)
	}
	for _, news := range r.Elsewhere {
		t.show(ctx, caller, news, nil)
	}
	if r.Form != nil {
		t.openForm(caller, r.Form)
	}
	if fault != nil {
		t.screen.say("⚠️ " + markdown.Escape(fault.Error()))
		t.screen.gap()
	}
	if r.Post != nil && t.coach {
		t.advise(ctx)
	}
}

func (t *table) deliver(m *msg.Message, viewer state.UserID) {
	t.buttons.add(m, viewer)
	t.screen.message(m, viewer)
	t.screen.gap()
}

func (t *table) refuse(why string) { t.deliver(msg.Refusal(why).Reply, "") }

// fight is the latest one, which may have ended. It is nil if there is none that can be read; a command then says why.
func (t *table) fight(ctx context.Context) *rules.Fight {
	f, err := t.call(ctx).Fight(pipeline.Anyone)
	if err != nil {
		return nil
	}
	return f
}

// call reads the table's channel for nobody.
func (t *table) call(ctx context.Context) *pipeline.Call {
	return t.referee.NewCall(context.WithoutCancel(ctx), msg.Request{Place: place})
}

// awaited is who speaks a line that names nobody: the first member whom the fight waits for, or else its GM.
func (t *table) awaited(ctx context.Context) state.UserID {
	f := t.fight(ctx)
	if f == nil {
		return idOf(gmName)
	}
	if all := f.Awaited(); len(all) > 0 && !f.Table.Paused && !decided(f) {
		return f.Controller(all[0])
	}
	return f.Table.GM
}

// decided reports whether all but one of several sides are down, which leaves it to the GM to end the fight.
func decided(f *rules.Fight) bool {
	return f.State.Started && len(f.Sides()) > 1 && f.AllDecided()
}

func (t *table) showTracker(ctx context.Context) {
	f := t.fight(ctx)
	if f == nil {
		t.refuse("There is no fight yet. /combat open begins one, and sample opens a ready one.")
		return
	}
	tracker, err := t.referee.Tracker(ctx, store.FightRef{Place: place, ID: f.ID})
	if err != nil {
		t.show(ctx, "", msg.Response{}, err)
	} else {
		t.deliver(&tracker.Message, "")
	}
}
