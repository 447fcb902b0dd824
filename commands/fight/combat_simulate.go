package fight

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/forecast"
	"riposte/rules/refusal"
)

func simulateCommand() *slash.Command {
	return &slash.Command{Name: "combat simulate", Help: "Play the fight out many times by tactics, and get its odds privately", Who: pipeline.TheGM, Look: simulate,
		Options: []slash.Option{slash.Integer("fights", "How many: 2,000 if left out, up to 100,000"),
			slash.Text("ambush", "Before the start: the side that is aware first; or both").Suggesting(suggest.Ambushes)}}
}

func simulate(c *pipeline.Call, f *rules.Fight) (msg.Response, error) {
	fights := forecast.DefaultFights
	if n := c.Options.Integer("fights"); n != nil {
		fights = *n
	}
	sim, err := forecast.New(f, fights, c.Options["ambush"], rand.Uint64()) // not the table's dice, which it must leave alone
	if err != nil {
		return msg.Response{}, err
	} else if err := c.Forecasts.Begin(c.Place.Guild); err != nil {
		return msg.Response{}, err
	}
	defer c.Forecasts.End(c.Place.Guild)
	result := runForecast(c, sim, fights)
	if result.Fights == 0 {
		return msg.Response{}, rules.Refuse("Time ran out before one fight was over. Try it with fewer combatants, or a smaller map.")
	} else if _, refused := errors.AsType[*refusal.Refusal](result.Fault); result.Fault != nil && !refused {
		slog.Error("a forecast could not play some fights out", "guild", c.Place.Guild, "channel", c.Place.Channel, "error", result.Fault)
	}
	return forecastAnswer(c, result)
}

// runForecast shows progress meanwhile, and stops if that can no longer be done.
func runForecast(c *pipeline.Call, sim *forecast.Simulation, fights int) *forecast.Forecast {
	ctx, stop := context.WithTimeout(c.Ctx, pipeline.ForecastTime)
	var reporter sync.WaitGroup
	defer reporter.Wait() // or a late report would overwrite the answer
	defer stop()
	reporter.Go(func() {
		for c.Progress != nil {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pipeline.ProgressEvery):
			}
			if !c.Progress("⏳ Played " + forecast.Thousands(sim.Played()) + " of " + forecast.Thousands(fights) + " fights…") {
				stop()
			}
		}
	})
	return sim.Run(ctx, c.Forecasts.Cores)
}

func forecastAnswer(c *pipeline.Call, result *forecast.Forecast) (msg.Response, error) {
	chart, err1 := result.Chart()
	figures, err2 := result.JSON()
	picture := msg.File{Name: "forecast.png", Data: chart}
	if c.Config.TextMaps {
		picture.Text = result.ChartText()
	}
	m := msg.CardMessage(result.Card())
	m.Files = append(m.Files, picture)
	m.Embeds[len(m.Embeds)-1].Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
	return msg.Response{Reply: m.Attach("forecast.json", figures)}, errors.Join(err1, err2)
}
