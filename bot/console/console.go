// Package console is a table in the terminal: the bot's commands, rules and store, with typed lines in place of Discord.
package console

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"riposte/commands"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
	"riposte/store"
)

// Config is what a table is made from.
type Config struct {
	Systems []*rules.System // the first is the default
	Args    []string        // [--system S] [--db FILE] [SCRIPT]
	In      io.Reader
	Out     io.Writer

	Dice dice.Source      // nil for fair ones
	Now  func() time.Time // nil for time.Now
}

const usage = "riposte play [--system S] [--db FILE] [SCRIPT]"

// arguments are the command line's. Each may be empty.
type arguments struct {
	system     state.SystemID
	file       string // of a game, in place of system
	db, script string
}

// Run plays until the lines run out, someone quits or ctx is done.
func Run(ctx context.Context, cfg Config) (err error) {
	args, err := readArguments(cfg)
	if errors.Is(err, flag.ErrHelp) {
		_, err = fmt.Fprintf(cfg.Out, "Usage: %s\n\n"+
			"  --system S  the game: %s, or a game's file\n"+
			"  --db FILE   keep the fight and the sheets in this file, to carry on later\n"+
			"  SCRIPT      play this file's lines instead of the sample fight\n", usage, markdown.List(systemIDs(cfg.Systems)))
		return err
	} else if err != nil {
		return err
	}
	if args.script != "" {
		lines, err := os.Open(args.script)
		if err != nil {
			return fmt.Errorf("the script cannot be read: %w", err)
		}
		defer lines.Close()
		cfg.In = lines
	}
	var scratch string
	if args.db == "" {
		scratch, err = os.MkdirTemp("", "riposte-play-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(scratch)
		args.db = filepath.Join(scratch, "riposte.db")
	}
	backend, err := store.OpenBolt(args.db)
	if err != nil {
		return err
	}
	_ = os.RemoveAll(scratch) // where an open file can be removed, not even a kill leaves it behind
	db, err := store.New(ctx, backend)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	t := newTable(cfg, db, filepath.Dir(args.script))
	in, restore, err := t.attach(ctx, cfg.In)
	if err != nil {
		return err
	}
	defer restore()
	err = t.open(ctx, args)
	if err == nil {
		err = t.play(ctx, in)
	}
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func newTable(cfg Config, db *store.Store, dir string) *table {
	t := &table{store: db, systems: cfg.Systems, now: cfg.Now, dir: dir, members: roster{}}
	if t.now == nil {
		t.now = time.Now
	}
	t.referee = commands.New(pipeline.Config{Store: db, Systems: cfg.Systems, Dice: cfg.Dice, Now: t.now, TextMaps: true, TextOnly: true, AllCores: true})
	t.syntax = newSyntax(t.referee.Definitions())
	t.screen = newScreen(cfg.Out, t.members, t.now)
	t.members.named(adminName)
	t.members.named(gmName)
	return t
}

func readArguments(cfg Config) (args arguments, err error) {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	system := flags.String("system", "", "")
	flags.StringVar(&args.db, "db", "", "")
	err = flags.Parse(cfg.Args)
	if err == nil && flags.NArg() > 0 {
		args.script = flags.Arg(0)
		err = flags.Parse(flags.Args()[1:]) // flags may follow the script too
	}
	switch {
	case err != nil:
		return args, fmt.Errorf("%w; usage: %s", err, usage)
	case flags.NArg() > 0:
		return args, fmt.Errorf("only one script can be played at a time; usage: %s", usage)
	case strings.ContainsAny(*system, `./\`):
		args.file = *system
	case *system != "":
		args.system, err = names.PickWord("game", *system, systemIDs(cfg.Systems)...)
		if err != nil && args.db != "" { // it may have been imported there
			args.system, err = state.SystemID(names.Fold(*system)), nil
		}
	}
	return args, err
}

func systemIDs(systems []*rules.System) []state.SystemID {
	ids := make([]state.SystemID, len(systems))
	for i, sys := range systems {
		ids[i] = sys.ID
	}
	return ids
}
