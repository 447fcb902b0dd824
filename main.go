// Riposte is a Discord bot that referees play-by-chat tabletop combat.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/term"

	"riposte/bot"
	"riposte/bot/console"
	"riposte/commands"
	"riposte/commands/pipeline"
	"riposte/commands/simulate"
	"riposte/commands/uploads"
	"riposte/rules/games"
	"riposte/store"
	"riposte/store/postgres"
)

const usage = `Riposte referees play-by-chat tabletop combat on Discord.

  riposte               run the bot
  riposte play [--system S] [--db FILE] [SCRIPT]
                        play in the terminal, with no Discord and no token;
                        S is a game's name or its file
  riposte simulate [--system S] [--scene S] [--against S] [--json] [HERO...]
                        tell a fight's odds, or compare two versions of a game;
                        --help lists its options
  riposte game check FILE...
                        find the mistakes in games' files, and try them
  riposte game export NAME [CHAPTER]
                        print a built-in game's file
  riposte backup FILE   write the whole database to a file
  riposte restore FILE  fill an empty database from such a file
  riposte version

Settings come from the environment, or from .env in the current folder.
DISCORD_TOKEN is the one that the bot needs; config.example.env lists them all.`

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200) // little stays live, so a few more megabytes spare much collecting
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	if err := run(ctx, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "riposte:", strings.ReplaceAll(err.Error(), "\n", "; "))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return serve(ctx)
	}
	switch verb := args[0]; {
	case verb == "play":
		return console.Run(ctx, console.Config{Systems: games.All(), Args: args[1:], In: os.Stdin, Out: os.Stdout})
	case verb == "simulate":
		cfg := simulate.Config{Systems: games.All(), Args: args[1:], Out: os.Stdout, Notes: os.Stderr}
		if term.IsTerminal(int(os.Stderr.Fd())) {
			cfg.Progress = os.Stderr
		}
		return simulate.Run(ctx, cfg)
	case verb == "game" && !slices.Contains(args, "--help"):
		return uploads.Run(ctx, games.All(), args[1:], os.Stdout)
	case verb == "help" || slices.Contains(args, "--help") || slices.Contains(args, "-h"):
		fmt.Println(usage)
	case verb == "version" || verb == "--version":
		build, _ := debug.ReadBuildInfo()
		fmt.Println("riposte", build.Main.Version)
	case verb != "backup" && verb != "restore":
		return fmt.Errorf("there is no command %q; riposte --help lists them", verb)
	case len(args) != 2:
		return fmt.Errorf("usage: riposte %s FILE", verb)
	case verb == "backup":
		return backup(ctx, args[1])
	default:
		return restore(ctx, args[1])
	}
	return nil
}

func serve(ctx context.Context) error {
	settings, err := bot.LoadSettings()
	if err != nil {
		return err
	} else if settings.Token == "" {
		return bot.ErrNoToken
	}
	logger := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: settings.LogLevel}))
	slog.SetDefault(logger)
	return withStore(ctx, settings, func(db *store.Store) error {
		referee := commands.New(pipeline.Config{Store: db, Systems: games.All(), PrivacyURL: settings.PrivacyURL, Contact: settings.Contact})
		if os.Getenv("GOMEMLIMIT") == "" {
			go bot.LimitMemory(ctx, referee.Catalog)
		}
		return bot.Run(ctx, bot.Config{Settings: settings, Store: db, Referee: referee, Logger: logger})
	})
}

func backup(ctx context.Context, file string) error {
	settings, err := bot.LoadSettings()
	if err != nil {
		return err
	}
	if _, err := os.Stat(settings.DatabasePath); settings.DatabaseURL == "" && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database %s to back up; DATABASE_PATH says where it is", settings.DatabasePath)
	}
	err = withStore(ctx, settings, func(db *store.Store) error { return db.BackupFile(ctx, file) })
	if errors.Is(err, store.ErrInUse) {
		return fmt.Errorf("%w; stop the bot first, or take one of its daily backups (see BACKUP_DIR)", err)
	} else if err == nil {
		fmt.Println("Backed up to", file)
	}
	return err
}

func restore(ctx context.Context, file string) error {
	settings, err := bot.LoadSettings()
	if err == nil {
		err = withStore(ctx, settings, func(db *store.Store) error { return db.RestoreFile(ctx, file) })
	}
	if err == nil {
		fmt.Println("Restored from", file)
	}
	return err
}

func withStore(ctx context.Context, settings bot.Settings, use func(*store.Store) error) (err error) {
	var backend store.Backend
	if settings.DatabaseURL != "" {
		backend, err = postgres.Open(ctx, settings.DatabaseURL)
	} else {
		backend, err = store.OpenBolt(settings.DatabasePath)
	}
	if err != nil {
		return err
	}
	db, err := store.New(ctx, backend)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}
