package pipeline

import (
	"runtime"
	"sync"
	"time"

	"riposte/rules"
	"riposte/rules/forecast"
	"riposte/store"
)

const (
	ForecastTime  = 30 * time.Second
	ProgressEvery = 5 * time.Second
	maxForecasts  = 8 // at once, across servers
)

// forecasts are those that are running. They share their cores.
type forecasts struct {
	Cores *forecast.Cores

	mu      sync.Mutex
	running map[store.ID]bool // by server
}

func (all *forecasts) Begin(guild store.ID) error {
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

func (all *forecasts) End(guild store.ID) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.running, guild)
}

func newForecasts(allCores bool) *forecasts {
	cores := runtime.GOMAXPROCS(0)
	if !allCores {
		cores--
	}
	return &forecasts{Cores: forecast.NewCores(cores), running: map[store.ID]bool{}}
}
