package forecast

import (
	"bytes"
	"encoding/json"
	"math"

	"riposte/rules"
	"riposte/rules/state"
)

// A Forecast is what came of the fights. Its chances run from 0 to 1, and Wins, Draws and Undecided add up to 1.
type Forecast struct {
	Fights, Asked int // fewer are played than were asked for if it was stopped
	Wins          []Win
	Draws         float64 // nobody was left standing
	Undecided     float64
	Falls         []Fall // in the order of entry
	Rounds        Rounds

	Failed int   // of the undecided fights, those in which an action was refused or the game failed
	Fault  error // why, for one of them

	fight *rules.Fight
}

// A Win is a side's chance of being the last one standing.
type Win struct {
	Side           state.Side
	Chance, Margin float64
}

// A Fall is a combatant's chance of being down at any time.
type Fall struct {
	Who    *state.Combatant
	Chance float64
}

// Rounds says how long the decided fights took, counting the round that is under way and the deciding one.
type Rounds struct {
	Mean   float64 `json:"mean"`
	P10    int     `json:"p10"`
	Median int     `json:"median"`
	P90    int     `json:"p90"`
}

// Margin is the widest among the wins.
func (f *Forecast) Margin() (widest float64) {
	for _, win := range f.Wins {
		widest = max(widest, win.Margin)
	}
	return widest
}

// JSON is the file that comes with the answer.
func (f *Forecast) JSON() ([]byte, error) {
	short := func(x float64) float64 { return math.Round(x*1e5) / 1e5 } // one fight in the most that can be asked for
	file := struct {
		Fights    int                    `json:"fights"`
		Margin    float64                `json:"margin"`
		Undecided float64                `json:"undecided"`
		Draws     float64                `json:"draws"`
		Wins      map[state.Side]float64 `json:"wins"`
		Falls     map[string]float64     `json:"falls"`
		Rounds    Rounds                 `json:"rounds"`
	}{f.Fights, short(f.Margin()), short(f.Undecided), short(f.Draws), map[state.Side]float64{}, map[string]float64{}, f.Rounds}
	file.Rounds.Mean = short(f.Rounds.Mean)
	for _, win := range f.Wins {
		file.Wins[win.Side] = short(win.Chance)
	}
	for _, fall := range f.Falls {
		file.Falls[fall.Who.Name] = short(fall.Chance)
	}
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	err := enc.Encode(file)
	return out.Bytes(), err
}
