// Package uploads is /game: a server's own games, each from one file.
package uploads

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/catalog"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/script"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// Commands declares /game.
func Commands() []*slash.Command {
	game := func(name, help string, run func(*pipeline.Call) (msg.Response, error), options ...slash.Option) *slash.Command {
		return &slash.Command{Name: "game " + name, Help: help, Options: options, Run: func(c *pipeline.Call) (msg.Response, error) {
			if err := mayManage(c); err != nil {
				return msg.Response{}, err
			}
			return run(c)
		}}
	}
	imports := new(importer)
	return []*slash.Command{
		game("import", "Add a game of your own from its file, or a new version of one", imports.run,
			slash.Text("file", "The game, in YAML").Needed().Of(discordgo.ApplicationCommandOptionAttachment),
			slash.Text("name", "What /setup system calls it; the file's name: if left out").Suggesting(uploadedNames)),
		game("export", "Get a game's file, to read or change", export, slash.Text("name", "Which game").Needed().Suggesting((*pipeline.Call).GameIDs),
			slash.Text("chapter", "Which of its files, if it has several, such as classes/fighter").Suggesting(chapterNames)),
		game("list", "List the games that this server can play", list),
		game("delete", "Delete one of this server's games, and get its file back", remove, slash.Text("name", "Which game").Needed().Suggesting(uploadedNames)),
	}
}

func mayManage(c *pipeline.Call) error {
	if c.Member.Admin {
		return nil
	}
	server, err := c.Config.Store.Settings(c.Ctx, store.Place{Guild: c.Place.Guild})
	if err == nil && !c.Member.Holds(server.GMRole) {
		return rules.Refuse("/%s is for admins, and for the role that /setup gm names.", c.Name)
	}
	return err
}

func uploadedNames(c *pipeline.Call) ([]string, error) {
	games, err := c.Config.Store.Games(c.Ctx, c.Place.Guild)
	return lists.Each(games, func(g store.Game) string { return string(g.Name) }), err
}

func changeBy(c *pipeline.Call) store.GameChange {
	return store.GameChange{Interaction: c.ID, Guild: c.Place.Guild, By: c.Member.ID, At: c.Config.Now()}
}

// attach adds a stored game's own file to a message.
func attach(c *pipeline.Call, m *msg.Message, g store.Game, suffix string) error {
	version, err := c.Config.Store.GameVersion(c.Ctx, c.Place.Guild, g.Version)
	if err == nil {
		m.Attach(string(g.Name)+suffix+".yaml", version.Files[0].Data)
	}
	return err
}

func export(c *pipeline.Call) (msg.Response, error) {
	id, err := c.PickGame(c.Options["name"])
	if err != nil {
		return msg.Response{}, err
	}
	g, err := c.Config.Store.Game(c.Ctx, c.Place.Guild, id)
	switch {
	case err != nil:
		return msg.Response{}, err
	case g != nil && c.Options["chapter"] != "":
		return msg.Response{}, rules.Refuse("%s is all in one file. Leave the chapter out.", id)
	case g != nil:
		resp := msg.Private(fmt.Sprintf("The file that %s plays by. To change the game, edit it and use /game import name:%[1]s.", id))
		return resp, attach(c, resp.Reply, *g, "")
	}
	book, err := c.Catalog.Rulebook(id)
	if err != nil {
		return msg.Response{}, err
	}
	if c.Options["chapter"] != "" {
		return exportChapter(book, c.Options["chapter"])
	}
	text := fmt.Sprintf("The file that %s plays by. Edit it, and /game import it with a name: of your own.\n"+
		"For a house rule, a file with a name:, “extends: %s” and just what changes is enough, and it keeps everyone's sheets.", book.System.Name, id)
	if chapters := book.Chapters(); chapters != nil {
		text += fmt.Sprintf("\nThe rest is in %d more files, which chapter: suggests and gives.", len(chapters))
	}
	resp := msg.Private(text)
	resp.Reply.Attach(string(id)+".yaml", book.Export())
	return resp, nil
}

func exportChapter(book *script.Rulebook, typed string) (msg.Response, error) {
	chapter, data, err := book.ExportChapter(typed)
	if err != nil {
		return msg.Response{}, err
	}
	resp := msg.Private(fmt.Sprintf("The chapter %s of %s. Keep what you change, and /game import it, or copy that into a game of yours that extends %s.", chapter, book.System.Name, book.System.ID))
	resp.Reply.Attach(string(book.System.ID)+"-"+strings.ReplaceAll(chapter, "/", "-")+".yaml", data)
	return resp, nil
}

func chapterNames(c *pipeline.Call) ([]string, error) {
	id, err := c.PickGame(c.Options["name"])
	if err != nil || c.Catalog.BuiltIn(id) == nil {
		return nil, err
	}
	book, err := c.Catalog.Rulebook(id)
	if err != nil {
		return nil, err
	}
	return book.Chapters(), nil
}

func list(c *pipeline.Call) (msg.Response, error) {
	games, err := c.Config.Store.Games(c.Ctx, c.Place.Guild)
	if err != nil {
		return msg.Response{}, err
	}
	lines := []string{fmt.Sprintf("**This server's own** (%d of %d)", len(games), store.MaxGames)}
	for _, g := range games {
		lines = append(lines, "• "+markdown.Bold(string(g.Name))+describe(c, g))
	}
	if games == nil {
		lines = append(lines, "None yet. `/game import` adds one, and `/game export` gives a file to start from.")
	}
	lines = append(lines, "", "**Built in**")
	for _, sys := range c.Config.Systems {
		lines = append(lines, "• "+markdown.Bold(string(sys.ID))+": "+markdown.Escape(sys.Name))
	}
	return msg.Response{Reply: msg.CardMessage(view.NewCard("Games", strings.Join(lines, "\n")))}, nil
}

func describe(c *pipeline.Call, g store.Game) string {
	sys, err := c.System(g.Name)
	if err != nil {
		return " *(damaged)*"
	}
	text := ": " + markdown.Escape(sys.Name)
	if base := script.RulebookOf(sys).Base; base != nil {
		text += ", extends " + markdown.Escape(string(base.System.ID))
	}
	text += " · " + state.InstantOf(g.Uploaded).Relative()
	if g.Uploader != "" {
		text += " by " + g.Uploader.Mention()
	}
	return text
}

// remove takes only a whole name, as a prefix may mean another game than the one intended.
func remove(c *pipeline.Call) (msg.Response, error) {
	id := script.IDOf(names.Tidy(c.Options["name"]))
	if c.Catalog.BuiltIn(id) != nil {
		return msg.Response{}, rules.Refuse("%s is built in, and cannot be deleted.", id)
	}
	deleted, err := c.Config.Store.DeleteGame(c.Ctx, changeBy(c), id)
	switch {
	case errors.Is(err, store.ErrConflict):
		return msg.Response{}, nil
	case err != nil:
		return msg.Response{}, err
	case deleted == nil:
		return msg.Response{}, rules.Refuse("This server has no game %s. /game list shows those that it has.", markdown.Quote(c.Options["name"]))
	}
	lines := []string{
		fmt.Sprintf("%s is deleted. Its sheets, scenes and parties are kept, and /game import name:%[1]s with its file brings it all back.", id),
		"Open fights play on. A channel that is set to it needs /setup system before its next fight.",
	}
	shelf, err := ShelfOf(c)
	if heirs := heirsOf(shelf, id); err == nil && heirs != nil {
		lines = append(lines, "These extend it, and keep their copy of its rules: "+markdown.List(heirs)+".")
	}
	resp := msg.Private(strings.Join(lines, "\n"))
	_ = attach(c, resp.Reply, *deleted, "") // a damaged one has no file to give
	return resp, nil
}

// heirsOf lists the games that extend one, each after its own bases.
func heirsOf(shelf catalog.Shelf, id state.SystemID) (heirs []state.SystemID) {
	distance := map[state.SystemID]int{}
	for name, read := range shelf {
		version, _ := read() // a damaged one has no files
		distance[name] = slices.IndexFunc(version.Files, func(f store.GameFile) bool { return f.Name == id })
		if distance[name] > 0 {
			heirs = append(heirs, name)
		}
	}
	slices.SortFunc(heirs, func(a, b state.SystemID) int { return cmp.Or(distance[a]-distance[b], cmp.Compare(a, b)) })
	return heirs
}
