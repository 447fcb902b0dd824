package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"riposte/commands/catalog"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
	"riposte/store"
)

const help = "`/attack target:Goblin 1`  a command, from the member in the prompt\n" +
	"`/attack Goblin 1`         the same: required options may go bare\n" +
	"`gm: /combat undo`         a command from another member; any name will do\n" +
	"`[Dodge]`                  the newest button or menu choice with that text\n" +
	"`/help`                    the bot's commands, and the game's rules\n" +
	"`tracker`                  the message that Discord would keep pinned\n" +
	"`sample`                   a ready fight\n" +
	"`sleep 3s`                 wait, while deadlines run\n" +
	"`quit`                     leave, as does Ctrl-D\n" +
	"Tab completes, and ↑ brings back a line. admin and gm have Manage Server."

// open sets the game, and greets whoever has no script with a fight: the saved one, or else the sample.
func (t *table) open(ctx context.Context, args arguments) error {
	if args.file != "" {
		id, err := t.importGame(ctx, args.file)
		if err != nil {
			return err
		}
		args.system = id
	}
	if err := t.setUp(ctx, args.system); err != nil || args.script != "" {
		return err
	}
	if e, err := t.store.Fight(ctx, place); err != nil {
		return err
	} else if e == nil {
		return t.openSample(ctx)
	}
	t.showTracker(ctx)
	if f := t.fight(ctx); f == nil || f.Ended {
		t.screen.say("`/combat open` begins another fight, and `sample` a ready one. `help` says how to type here.")
	} else {
		t.resume(ctx, f)
		t.screen.say("This fight of " + markdown.Escape(f.System.Name) + " carries on from where it was left. `help` says how to type here.")
	}
	t.screen.gap()
	return nil
}

// resume meets a saved fight's players, and offers its latest buttons again.
func (t *table) resume(ctx context.Context, f *rules.Fight) {
	for _, c := range f.State.Combatants {
		t.members[f.Controller(c)] = t.members.name(f.Controller(c))
	}
	post, err := t.referee.Redraw(ctx, store.Unsent{Place: place, Fight: f.ID, Number: f.Table.Number})
	if err == nil && len(post.Components) > 0 {
		t.deliver(&msg.Message{Components: post.Components}, "")
	}
}

// game is the one that is set, if any, and the scope at which to set another.
func (t *table) game(ctx context.Context) (id state.SystemID, scope string, err error) {
	channel, err := t.store.Settings(ctx, place)
	if err != nil || channel.System != "" {
		return channel.System, "channel", err
	}
	server, err := t.store.Settings(ctx, store.Place{Guild: place.Guild})
	return server.System, "server", err
}

// setUp sets the game that was asked for. Without one it keeps a saved choice, or takes the first.
func (t *table) setUp(ctx context.Context, asked state.SystemID) error {
	saved, scope, err := t.game(ctx)
	if wanted := cmp.Or(asked, saved, t.systems[0].ID); err == nil && wanted != saved {
		_, err = t.quietly(ctx, adminName, fmt.Sprintf("setup system system:%s scope:%s", wanted, scope))
	}
	return err
}

// quietly does a command without showing the response. A refusal is an error.
func (t *table) quietly(ctx context.Context, name, text string) (msg.Response, error) {
	r, err := t.slash(t.members.named(name), text)
	if err != nil {
		return msg.Response{}, err
	}
	response, err := t.referee.Handle(ctx, r)
	if response.Post != nil {
		t.store.Sent(response.Post.ID, 0)
	}
	if err == nil && response.Refused {
		err = fmt.Errorf("/%s was refused: %s", r.Name, response.Reply.Content)
	}
	return response, err
}

// openSample sets the game's first two heroes against two of its first foe.
func (t *table) openSample(ctx context.Context) error {
	id, _, err := t.game(ctx)
	sys, missing := t.call(ctx).System(id)
	if f := t.fight(ctx); f != nil && !f.Ended {
		return rules.Refuse("A fight is going on. End it first, with /combat end.")
	} else if err != nil || missing != nil {
		return errors.Join(fmt.Errorf("the game %q cannot be played", id), err, missing)
	}
	heroes, foes := catalog.Cast(sys)
	if heroes == nil {
		return rules.Refuse("%s has no ready characters for a sample. Give its file heroes: and foes:, or play a script.", sys.Name)
	}
	if len(sys.BuiltIns()) == 0 {
		if err := t.giveSheets(ctx, sys, heroes[0]); err != nil {
			return err
		}
	}
	var last msg.Response
	for _, line := range []string{
		"gm: /combat open name:Sample fight",
		"alice: /join character:" + heroes[0].Name,
		"bob: /join character:" + heroes[1%len(heroes)].Name,
		"gm: /gm add count:2 character:" + foes[0].Name + foeName(heroes[0], foes[0]),
		"gm: /tactics auto:True as:foes",
		"gm: /combat start",
	} {
		name, text, _ := strings.Cut(line, ": /")
		last, err = t.quietly(ctx, name, text)
		if err != nil {
			return err
		}
	}
	t.show(ctx, idOf(gmName), last, nil)
	t.showTracker(ctx)
	t.screen.say(fmt.Sprintf("**A sample fight of %s.** You play alice and bob, and the foes play themselves.\n"+
		"The prompt shows whose turn it is. Press a button by typing it, as in `[Attack]`,\n"+
		"or use a command, as in `/attack %s`. Tab completes both.\n"+
		"Start a line with `bob:` or `gm:` to speak out of turn. `gm: /combat end` ends it.\n"+
		"Also: `/tactics`, `tracker`, `help`, `/help`, `quit`.", markdown.Escape(sys.Name), firstTarget(t.fight(ctx))))
	t.screen.gap()
	t.coach = true
	return nil
}

// firstTarget names someone whom the first to act could attack.
func firstTarget(f *rules.Fight) string {
	for _, c := range f.State.Combatants {
		if up := f.Awaited(); len(up) > 0 && c.Side != up[0].Side {
			return c.Name
		}
	}
	return "NAME"
}

// advise tells a newcomer how to finish, and what is left to try.
func (t *table) advise(ctx context.Context) {
	switch f := t.fight(ctx); {
	case f == nil:
	case f.Ended:
		t.coach = false
		t.screen.say("`/combat log` tells the story, `sample` plays again and `quit` leaves.\nThe games for `--system` are " +
			markdown.List(systemIDs(t.systems)) + ".")
		t.screen.gap()
	case decided(f):
		t.screen.say("The fight is decided. Type `/combat end` to finish it.")
		t.screen.gap()
	}
}
