package simulate

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/forecast"
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

const help = `Usage: riposte simulate [OPTION]... [HERO]...

Plays a fight many times, with everyone on tactics, and tells its odds.

  HERO           a file of sheets, a built-in character, or a ready hero such
                 as "Wizard 5"; the game's first four heroes if left out
  --system S     the game's name or its file; again for a file that extends it
  --scene S      a built-in scene, an exported file, or FILE#NAME for one of
                 several; the game's first if there is no --foe
  --foe F        like HERO, for the other side; again for more
  --fights N     2,000 if left out, up to 100,000
  --seed N       1 if left out; the same seed gives the same figures
  --ambush SIDE  the side that is aware first, or both
  --against S    a second version of the game, to compare on the same seeds
  --json         JSON in place of a table
`

// arguments are the command line's.
type arguments struct {
	systems, heroes, foes  []string
	standIns               []string // for a party that nobody is in
	against, scene, ambush string
	fights                 int
	seed                   uint64
	json                   bool
}

func readArguments(cfg Config) (args arguments, _ error) {
	args.fights = forecast.DefaultFights
	flags := flag.NewFlagSet("simulate", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("system", "", func(s string) error { args.systems = append(args.systems, s); return nil })
	flags.Func("foe", "", func(s string) error { args.foes = append(args.foes, s); return nil })
	flags.Func("against", "", once(&args.against))
	flags.Func("scene", "", once(&args.scene))
	flags.StringVar(&args.ambush, "ambush", "", "")
	flags.Func("fights", "", count(&args.fights))
	flags.Uint64Var(&args.seed, "seed", 1, "")
	flags.BoolVar(&args.json, "json", false, "")
	err := flags.Parse(cfg.Args)
	for err == nil && flags.NArg() > 0 { // flags may follow a hero too
		args.heroes = append(args.heroes, flags.Arg(0))
		err = flags.Parse(flags.Args()[1:])
	}
	if err != nil {
		return args, fmt.Errorf("%w; riposte simulate --help lists the options", err)
	}
	if args.systems == nil {
		args.systems = []string{string(cfg.Systems[0].ID)}
	}
	return args, nil
}

func once(value *string) func(string) error {
	return func(typed string) error {
		if *value != "" || typed == "" {
			return errors.New("it takes one name or file")
		}
		*value = typed
		return nil
	}
}

// count takes a number as the help writes it, too.
func count(value *int) func(string) error {
	return func(typed string) (err error) {
		if *value, err = strconv.Atoi(strings.ReplaceAll(typed, ",", "")); err != nil {
			return errors.New("it takes a whole number")
		}
		return nil
	}
}

// partySize is what the built-in scenes are made for.
const partySize = 4

// fillIn names the scene that was left out and the heroes who would stand in, so that every version has the same.
func (args *arguments) fillIn(sys *rules.System) {
	if args.scene == "" && args.foes == nil && len(sys.Scenes) > 0 {
		args.scene = sys.Scenes[0].Name
	}
	args.standIns = lists.Each(sys.Heroes[:min(len(sys.Heroes), partySize)], func(c sheet.Character) string { return c.Name })
}
