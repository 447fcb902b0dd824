package forecast

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Forecast is what came of the fights. Its chances run from 0 to 1, and Wins, Draws and Undecided add up to 1.
type Forecast struct {
	Fights, Asked int // fewer are played than were asked for if it was stopped
	Wins          []Win
	Draws         float64 // nobody was left standing
	Undecided     float64
	Falls         []Fall     // in the order of entry
	Damage        []Damage   // likewise
	Spending      []Spending // of the players' side
	Rounds        Rounds

	Failed int   // of the undecided fights, those in which an action was refused or the game failed
	Fault  error // why, for one of them

	fight      *rules.Fight
	bystanders []*state.Combatant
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

// A Mean is a figure of one fight, averaged over those that were played out, and the half-width of its 95% interval.
type Mean struct{ Value, Margin float64 }

// An Exchange is the damage that someone deals to enemies, and takes from anything while standing.
type Exchange struct{ Dealt, Taken Mean }

// Damage is a combatant's own, and that of all whom it summons during the forecast.
type Damage struct {
	Who *state.Combatant
	Exchange
	Summons Exchange
}

// Spending is what a combatant pays from a pool, or how often it uses a limited entry, whatever it gets back.
type Spending struct {
	Who  *state.Combatant
	Pool sheet.Stat // empty for an entry
	What string     // the pool's title, or the entry's name
	Has  int        // when the forecast begins
	Mean
}

// Rounds says how long the decided fights took, counting the round that is under way and the deciding one.
type Rounds struct {
	Mean   float64 `json:"mean"`
	Margin float64 `json:"-"` // of the mean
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
