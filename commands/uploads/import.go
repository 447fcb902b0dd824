package uploads

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"riposte/commands/catalog"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/script"
	"riposte/rules/state"
	"riposte/store"
)

// maxImports is how many servers may be importing at once.
const maxImports = 4

// An importer lets each server import one game at a time. It holds no channel's lock while it reads and tries one.
type importer struct {
	mu   sync.Mutex
	busy []store.ID
}

func (im *importer) begin(guild store.ID) error {
	im.mu.Lock()
	defer im.mu.Unlock()
	if slices.Contains(im.busy, guild) {
		return rules.Refuse("A game is being imported on this server already. Try again in a few seconds.")
	} else if len(im.busy) >= maxImports {
		return rules.Refuse("The bot is busy with other servers' games. Try again in a few seconds.")
	}
	im.busy = append(im.busy, guild)
	return nil
}

func (im *importer) end(guild store.ID) {
	im.mu.Lock()
	defer im.mu.Unlock()
	im.busy = slices.DeleteFunc(im.busy, func(other store.ID) bool { return other == guild })
}

func (im *importer) run(c *pipeline.Call) (msg.Response, error) {
	id, err := typedID(c.Options["name"])
	if err != nil {
		return msg.Response{}, err
	}
	data, err := c.File(c.Ctx, catalog.MaxFileSize)
	if err != nil {
		return msg.Response{}, err
	} else if err := im.begin(c.Place.Guild); err != nil {
		return msg.Response{}, err
	}
	defer im.end(c.Place.Guild)
	shelf, err := ShelfOf(c)
	if err != nil {
		return msg.Response{}, err
	}
	ctx, cancel := c.ImportDeadline()
	defer cancel()
	game, verdict, err := check(ctx, c, data, id, shelf)
	if err != nil {
		return msg.Response{}, refuseFile(c, err)
	}
	replaced, err := put(c, changeBy(c), game, shelf)
	if errors.Is(err, store.ErrConflict) {
		return msg.Response{}, nil
	} else if err != nil {
		return msg.Response{}, err
	}
	lines := append(announce(game.System, replaced != nil), verdict)
	resp := msg.Private(strings.Join(append(lines, rebuildHeirs(ctx, c, game.System.ID, shelf)...), "\n"))
	if replaced != nil {
		_ = attach(c, resp.Reply, *replaced, "-old") // a damaged one has no file to give
	}
	return resp, nil
}

func typedID(typed string) (state.SystemID, error) {
	if names.Tidy(typed) == "" {
		return "", nil
	}
	name, err := names.Clean(typed)
	if err == nil && script.IDOf(name) == "" {
		err = rules.Refuse("A game's name needs a letter or a digit.")
	}
	return script.IDOf(name), err
}

// ShelfOf lists the server's games, and reads no file until it is asked for.
func ShelfOf(c *pipeline.Call) (catalog.Shelf, error) {
	games, err := c.Config.Store.Games(c.Ctx, c.Place.Guild)
	shelf := catalog.Shelf{}
	for _, g := range games {
		shelf[g.Name] = func() (store.GameVersion, error) { return c.Config.Store.GameVersion(c.Ctx, c.Place.Guild, g.Version) }
	}
	return shelf, err
}

func check(ctx context.Context, c *pipeline.Call, data []byte, id state.SystemID, shelf catalog.Shelf) (_ *catalog.Game, verdict string, _ error) {
	game, err := c.Catalog.Read(data, id, shelf)
	if err != nil {
		return nil, "", err
	} else if id := game.System.ID; c.Catalog.BuiltIn(id) != nil {
		return nil, "", rules.Refuse("%s is a built-in game's name. Give yours another, as in /game import name:our-%[1]s.", id)
	}
	verdict, err = catalog.Try(ctx, game.System, c.Forecasts.Cores)
	return game, verdict, err
}

// refuseFile puts faults that are too long for a message's content under it.
func refuseFile(c *pipeline.Call, faults error) error {
	const room = 1200
	spaced := strings.ReplaceAll(faults.Error(), "\n", "\n\n")
	if markdown.Drawn(markdown.Escape(spaced), room) {
		return rules.Refuse("Nothing was imported.\n%s", spaced)
	}
	c.Enclose("What to mend", spaced)
	return rules.Refuse("Nothing was imported, as the file has mistakes.")
}

func put(c *pipeline.Call, change store.GameChange, game *catalog.Game, shelf catalog.Shelf) (replaced *store.Game, err error) {
	err = c.Locked(func() error { // so that an erasure that is under way misses nothing
		replaced, err = c.Config.Store.PutGame(c.Ctx, change, game.Version)
		return err
	})
	if errors.Is(err, store.ErrTooManyGames) {
		return nil, rules.Refuse("Nothing was imported: %v. Make room with /game delete.", err)
	} else if err == nil {
		c.Catalog.Keep(game)
		shelf[game.System.ID] = func() (store.GameVersion, error) { return game.Version, nil }
	}
	return replaced, err
}

func announce(sys *rules.System, replaces bool) []string {
	lines := []string{fmt.Sprintf("✅ %s is imported. An admin chooses it with /setup system system:%s.", sys.Name, sys.ID)}
	if replaces {
		lines = []string{
			fmt.Sprintf("✅ %s has a new version, for the fights to come. Open fights keep the one that they began with.", sys.ID),
			fmt.Sprintf("Sheets lose nothing. To go back, use /game import name:%s with the old file, which is attached.", sys.ID),
		}
	}
	if sys.Family() != sys.ID {
		lines = append(lines, fmt.Sprintf("It shares the sheets, scenes and parties of %s.", sys.Family()))
	} else if base := script.RulebookOf(sys).Base; base != nil {
		lines = append(lines, fmt.Sprintf("It keeps the sheets that were made for it. /sheet export and /sheet import bring those of %s over.", base.System.ID))
	}
	if sys.ActionsByDo() != nil {
		lines = append(lines, "Typed with /do: "+markdown.List(sys.ActionsByDo())+".")
	}
	return lines
}

// rebuildHeirs moves the games that extend one to its new version, and says how that went.
func rebuildHeirs(ctx context.Context, c *pipeline.Call, base state.SystemID, shelf catalog.Shelf) (lines []string) {
	var followed []state.SystemID
	for _, id := range heirsOf(shelf, base) {
		switch err := rebuild(ctx, c, id, shelf); {
		case err == nil:
			followed = append(followed, id)
		case !errors.Is(err, store.ErrGameDeleted):
			why, _, _ := strings.Cut(err.Error(), "\n")
			lines = append(lines, fmt.Sprintf("⚠️ %s keeps the old version of %s until it is imported again. %s", id, base, why))
		}
	}
	if followed != nil {
		lines = append(lines, "These extend it, and follow the new version: "+markdown.List(followed)+".")
	}
	return lines
}

func rebuild(ctx context.Context, c *pipeline.Call, id state.SystemID, shelf catalog.Shelf) error {
	old, err := shelf[id]()
	if err := cmp.Or(err, context.Cause(ctx)); err != nil {
		return err
	}
	game, _, err := check(ctx, c, old.Files[0].Data, id, shelf)
	if err == nil {
		_, err = put(c, store.GameChange{Guild: c.Place.Guild, At: c.Config.Now(), Rebuilt: true}, game, shelf)
	}
	return err
}
