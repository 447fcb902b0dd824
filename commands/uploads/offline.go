package uploads

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"riposte/commands/catalog"
	"riposte/rules"
	"riposte/rules/forecast"
	"riposte/rules/script"
	"riposte/store"
)

// ErrMistakes follows the faults of a file, which have been written out.
var ErrMistakes = errors.New("the file has mistakes")

// Run is riposte game, which needs no Discord and no database.
func Run(ctx context.Context, builtIn []*rules.System, args []string, out io.Writer) error {
	games := catalog.New(builtIn)
	switch {
	case len(args) >= 2 && args[0] == "check":
		return checkFiles(ctx, games, args[1:], out)
	case (len(args) == 2 || len(args) == 3) && args[0] == "export":
		return exportFile(games, args[1], args[2:], out)
	}
	return errors.New("usage: riposte game check FILE..., or riposte game export NAME [CHAPTER]")
}

func exportFile(games *catalog.Catalog, name string, chapter []string, out io.Writer) error {
	book, err := games.Rulebook(script.IDOf(name))
	if err != nil {
		return err
	}
	data := book.Export()
	if len(chapter) > 0 {
		_, data, err = book.ExportChapter(chapter[0])
	}
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}

// checkFiles lets each file extend those before it.
func checkFiles(ctx context.Context, games *catalog.Catalog, paths []string, out io.Writer) error {
	shelf := catalog.Shelf{}
	for _, path := range paths {
		data, err := ReadFile(path)
		if err != nil {
			return err
		}
		game, err := games.Read(data, "", shelf)
		var verdict string
		if err == nil {
			verdict, err = catalog.Try(ctx, game.System, forecast.NewCores(runtime.GOMAXPROCS(0)))
		}
		if err != nil {
			_, _ = fmt.Fprintf(out, "%s:\n%v\n", path, err)
			return ErrMistakes
		}
		_, _ = fmt.Fprintf(out, "%s: %s has no mistakes.\n%s\n", path, game.System.Name, verdict)
		shelf[game.System.ID] = func() (store.GameVersion, error) { return game.Version, nil }
	}
	return nil
}

// ReadFile reads a game's file.
func ReadFile(path string) ([]byte, error) { return ReadUpTo(path, catalog.MaxFileSize) }

// ReadUpTo reads a file, and of one that is too large just enough for it to be refused.
func ReadUpTo(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most+1))
}
