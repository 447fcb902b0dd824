// Package simulate is riposte simulate: the forecast of a fight that is laid out from files, with no Discord and no database.
package simulate

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"

	"riposte/rules"
	"riposte/rules/forecast"
)

// Config is what a simulation is made from.
type Config struct {
	Systems  []*rules.System // the first is the default
	Args     []string
	Out      io.Writer
	Notes    io.Writer // for what reading a file had to say
	Progress io.Writer // a terminal, or nil
}

// A version is a game, and what came of the fight in it.
type version struct {
	name string // as it was typed
	sim  *forecast.Simulation
	*forecast.Forecast
}

// Run plays the fights and writes the answer.
func Run(ctx context.Context, cfg Config) error {
	args, err := readArguments(cfg)
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(cfg.Out, help)
		return err
	} else if err != nil {
		return err
	}
	versions, err := prepare(ctx, cfg, &args)
	if err != nil {
		return err
	}
	cores := forecast.NewCores(runtime.GOMAXPROCS(0))
	stop := showProgress(cfg.Progress, versions, args.fights)
	for _, v := range versions {
		v.Forecast = v.sim.Run(ctx, cores)
	}
	stop()
	if ctx.Err() != nil {
		return fmt.Errorf("stopped after %s fights; --fights asks for fewer", forecast.Thousands(played(versions)))
	}
	for _, v := range versions {
		if v.Failed == v.Fights {
			return fmt.Errorf("no fight in %s could be played out: %w", v.name, v.Fault)
		} else if v.Failed > 0 && args.json { // a table says so itself
			_, _ = fmt.Fprintf(cfg.Notes, "%s: %d fights could not be played out, and count as undecided: %v\n", v.name, v.Failed, v.Fault)
		}
	}
	return answer(cfg.Out, versions, args)
}

// prepare lays the fight out in every version before any is played, so that a refusal comes at once.
func prepare(ctx context.Context, cfg Config, args *arguments) (versions []*version, _ error) {
	games, err := readGames(cfg, args)
	if err != nil {
		return nil, err
	}
	args.fillIn(games[0].System)
	for _, g := range games {
		layout := layout{ctx: ctx, sys: g.System, args: args, notes: cfg.Notes}
		sim, err := layout.simulation()
		if err != nil && len(games) > 1 {
			return nil, fmt.Errorf("in %s: %w", g.name, err)
		} else if err != nil {
			return nil, err
		}
		versions = append(versions, &version{name: g.name, sim: sim})
	}
	return versions, nil
}

func answer(out io.Writer, versions []*version, args arguments) error {
	enc := json.NewEncoder(out)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	var text string
	switch compared := len(versions) > 1; {
	case compared && args.json:
		return enc.Encode(comparisonOf(versions[0], versions[1]))
	case args.json:
		return enc.Encode(versions[0].File())
	case compared:
		text = comparisonTable(versions[0], versions[1])
	default:
		text = forecastTable(versions[0])
	}
	_, err := io.WriteString(out, text)
	return err
}

func played(versions []*version) (n int) {
	for _, v := range versions {
		n += v.sim.Played()
	}
	return n
}

// showProgress draws a bar until stop is called, which wipes it.
func showProgress(terminal io.Writer, versions []*version, fights int) (stop func()) {
	if terminal == nil {
		return func() {}
	}
	bar := progressbar.NewOptions(fights*len(versions), progressbar.OptionSetWriter(terminal), progressbar.OptionSetWidth(24),
		progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))
	over := make(chan struct{})
	go func() {
		for tick := time.Tick(100 * time.Millisecond); ; {
			select {
			case <-over:
				return
			case <-tick:
				_ = bar.Set(played(versions))
			}
		}
	}()
	return func() {
		over <- struct{}{}
		_ = bar.Finish()
	}
}
