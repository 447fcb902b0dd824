package console

import (
	"context"
	"errors"
	"fmt"

	"riposte/commands/msg"
	"riposte/commands/sheetfile"
	"riposte/commands/uploads"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// importGame is /game import for --system FILE. A file that has a built-in game's name is played as our-NAME.
func (t *table) importGame(ctx context.Context, path string) (state.SystemID, error) {
	data, err := uploads.ReadFile(path)
	if err != nil {
		return "", err
	}
	c := t.call(ctx)
	shelf, err := uploads.ShelfOf(c)
	if err != nil {
		return "", err
	}
	game, err := c.Catalog.Read(data, "", shelf)
	if err != nil {
		t.screen.say(markdown.Escape(path + ":\n" + err.Error()))
		return "", uploads.ErrMistakes
	}
	id := game.System.ID
	if c.Catalog.BuiltIn(id) != nil {
		id = "our-" + id
	}
	return id, t.upload(ctx, adminName, "game import", msg.Options{"name": string(id)}, data)
}

// upload quietly does a command that takes a file.
func (t *table) upload(ctx context.Context, who, command string, options msg.Options, data []byte) error {
	r := t.request(t.members.named(who), msg.Slash, command, options)
	r.File = func(context.Context, int64) ([]byte, error) { return data, nil }
	response, err := t.referee.Handle(ctx, r)
	if err == nil && response.Refused {
		t.deliver(response.Reply, "")
		return fmt.Errorf("/%s was refused", command)
	}
	return err
}

// giveSheets gives everyone in the sample a sheet, in a game that has no characters of its own.
func (t *table) giveSheets(ctx context.Context, sys *rules.System, character sheet.Sheet) error {
	data, err := sheetfile.JSON(sys, []sheet.Sheet{character})
	for _, who := range []string{"alice", "bob", gmName} {
		err = errors.Join(err, t.upload(ctx, who, "sheet import", msg.Options{}, data))
	}
	return err
}

// foeName is the option that tells the sample's foes from heroes of the same sheet.
func foeName(hero, foe sheet.Sheet) string {
	if hero.Name == foe.Name {
		return " name:Rival"
	}
	return ""
}
