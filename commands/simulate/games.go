package simulate

import (
	"fmt"
	"slices"
	"strings"

	"riposte/commands/catalog"
	"riposte/commands/uploads"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/script"
	"riposte/rules/state"
	"riposte/store"
)

type game struct {
	name string // as it was typed
	*rules.System
}

// readGames gives the game, and then the one to compare it with. Each file may extend those before it.
func readGames(cfg Config, args *arguments) ([]game, error) {
	games, shelf := catalog.New(cfg.Systems), catalog.Shelf{}
	read := func(name string) (game, error) {
		if sys := games.BuiltIn(script.IDOf(name)); sys != nil && !looksLikePath(name) {
			return game{name, sys}, nil
		} else if !looksLikePath(name) && !isFile(name) {
			return game{}, rules.Refuse("There is no game %s, nor such a file. The games are: %s.", markdown.Quote(name), markdown.List(games.BuiltInIDs()))
		}
		data, err := uploads.ReadFile(name)
		if err != nil {
			return game{}, fmt.Errorf("the game cannot be read: %w", err)
		}
		g, err := games.Read(data, "", shelf)
		if err != nil {
			_, _ = fmt.Fprintf(cfg.Notes, "%s:\n%v\n", name, err)
			return game{}, uploads.ErrMistakes
		}
		shelf[g.System.ID] = func() (store.GameVersion, error) { return g.Version, nil }
		return game{name, g.System}, nil
	}
	var first game
	for _, name := range args.systems {
		g, err := read(name)
		if err != nil {
			return nil, err
		}
		first = g
	}
	if args.against == "" {
		return []game{first}, nil
	}
	second, err := read(args.against)
	if err != nil {
		return nil, err
	}
	return []game{first.readingFilesOf(second), second.readingFilesOf(first)}, nil
}

// readingFilesOf lets one version read the sheets and scenes that were exported from another, whatever each is called.
func (g game) readingFilesOf(other game) game {
	g.System = g.Copy()
	g.Upload.Bases = slices.Concat(g.Upload.Bases, other.Upload.Bases, []state.SystemID{other.ID, other.Family()})
	return g
}

func looksLikePath(typed string) bool { return strings.ContainsAny(typed, `./\`) }
