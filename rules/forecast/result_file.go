package forecast

import (
	"bytes"
	"encoding/json"
	"math"

	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A File is a forecast as its JSON has it.
type File struct {
	Fights    int                    `json:"fights"`
	Margin    float64                `json:"margin"`
	Undecided float64                `json:"undecided"`
	Draws     float64                `json:"draws"`
	Wins      map[state.Side]float64 `json:"wins"`
	Falls     map[string]float64     `json:"falls"`
	Rounds    Rounds                 `json:"rounds"`
	Damage    map[string]fileDamage  `json:"damage"`
	Spent     map[string]fileSpent   `json:"spent"`
}

type fileDamage struct {
	Dealt   float64     `json:"dealt"`
	Taken   float64     `json:"taken"`
	Summons *fileDamage `json:"summons,omitempty"`
}

type fileSpent struct {
	Pools map[sheet.Stat]float64 `json:"pools,omitempty"`
	Uses  map[string]float64     `json:"uses,omitempty"`
}

// Short rounds to one fight in the most that can be asked for.
func Short(x float64) float64 { return math.Round(x*MaxFights) / MaxFights }

func (e Exchange) file() fileDamage {
	return fileDamage{Dealt: Short(e.Dealt.Value), Taken: Short(e.Taken.Value)}
}

// File gives every figure, by name.
func (f *Forecast) File() File {
	file := File{Fights: f.Fights, Margin: Short(f.Margin()), Undecided: Short(f.Undecided), Draws: Short(f.Draws), Rounds: f.Rounds,
		Wins: map[state.Side]float64{}, Falls: map[string]float64{}, Damage: map[string]fileDamage{}, Spent: map[string]fileSpent{}}
	file.Rounds.Mean = Short(f.Rounds.Mean)
	for _, win := range f.Wins {
		file.Wins[win.Side] = Short(win.Chance)
	}
	for _, fall := range f.Falls {
		file.Falls[fall.Who.Name] = Short(fall.Chance)
	}
	for _, d := range f.Damage {
		damage := d.file()
		if d.Summons != (Exchange{}) {
			damage.Summons = new(d.Summons.file())
		}
		file.Damage[d.Who.Name] = damage
	}
	for _, s := range f.Spending {
		spent := file.Spent[s.Who.Name]
		if s.Pool != "" {
			spent.Pools = lists.WithKey(spent.Pools, s.Pool, Short(s.Value))
		} else {
			spent.Uses = lists.WithKey(spent.Uses, s.What, Short(s.Value))
		}
		file.Spent[s.Who.Name] = spent
	}
	return file
}

// JSON is the file that comes with the answer.
func (f *Forecast) JSON() ([]byte, error) {
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	err := enc.Encode(f.File())
	return out.Bytes(), err
}
