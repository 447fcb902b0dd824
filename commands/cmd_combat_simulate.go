package commands

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/rules/forecast"
	"riposte/store"
)

const (
	forecastTime  = 30 * time.Second
	progressEvery = 5 * time.Second
	maxForecasts  = 8 // at once, across servers
)

func simulateCommand() *command {
	return &command{name: "combat simulate", help: "Play the fight out many times by tactics, and get its odds privately", who: theGM, look: simulate,
		options: []option{integer("fights", "How many: 2,000 if left out, up to 100,000"),
			text("ambush", "Before the start: the side that is aware first; or both").suggesting(ambushes)}}
}

// forecasts are those that are running. They share their cores.
type forecasts struct {
	cores *forecast.Cores

	mu      sync.Mutex
	running map[store.ID]bool // by server
}

func newForecasts(allCores bool) *forecasts {
	cores := runtime.GOMAXPROCS(0)
	if !allCores {
		cores--
	}
	return &forecasts{cores: forecast.NewCores(cores), running: map[store.ID]bool{}}
}

func (all *forecasts) begin(guild store.ID) error {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.running[guild] {
		return rules.Refuse("A forecast is running on this server already. Try again when it is done, in 30 seconds at most.")
	} else if len(all.running) >= maxForecasts {
		return rules.Refuse("The bot is busy with other servers' forecasts. Try again in 30 seconds.")
	}
	all.running[guild] = true
	return nil
}

func (all *forecasts) end(guild store.ID) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.running, guild)
}

func simulate(c *call, f *rules.Fight) (Response, error) {
	fights := forecast.DefaultFights
	if n := c.Options.integer("fights"); n != nil {
		fights = *n
	}
	sim, err := forecast.New(f, fights, c.Options["ambush"], rand.Uint64()) // not the table's dice, which it must leave alone
	if err != nil {
		return Response{}, err
	} else if err := c.forecasts.begin(c.Place.Guild); err != nil {
		return Response{}, err
	}
	defer c.forecasts.end(c.Place.Guild)
	result := c.runForecast(sim, fights)
	if result.Fights == 0 {
		return Response{}, rules.Refuse("Time ran out before one fight was over. Try it with fewer combatants, or a smaller map.")
	} else if _, refused := errors.AsType[*rules.Refusal](result.Fault); result.Fault != nil && !refused {
		slog.Error("a forecast could not play some fights out", "guild", c.Place.Guild, "channel", c.Place.Channel, "error", result.Fault)
	}
	return c.forecastAnswer(result)
}

// runForecast shows progress meanwhile, and stops if that can no longer be done.
func (c *call) runForecast(sim *forecast.Simulation, fights int) *forecast.Forecast {
	ctx, stop := context.WithTimeout(c.ctx, forecastTime)
	var reporter sync.WaitGroup
	defer reporter.Wait() // or a late report would overwrite the answer
	defer stop()
	reporter.Go(func() {
		for c.Progress != nil {
			select {
			case <-ctx.Done():
				return
			case <-time.After(progressEvery):
			}
			if !c.Progress("⏳ Played " + forecast.Thousands(sim.Played()) + " of " + forecast.Thousands(fights) + " fights…") {
				stop()
			}
		}
	})
	return sim.Run(ctx, c.forecasts.cores)
}

func (c *call) forecastAnswer(result *forecast.Forecast) (Response, error) {
	chart, err1 := result.Chart()
	figures, err2 := result.JSON()
	picture := File{Name: "forecast.png", Data: chart}
	if c.config.TextMaps {
		picture.Text = result.ChartText()
	}
	m := cardMessage(result.Card())
	m.Files = append(m.Files, picture)
	m.Embeds[len(m.Embeds)-1].Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
	return Response{Reply: m.attach("forecast.json", figures)}, errors.Join(err1, err2)
}
