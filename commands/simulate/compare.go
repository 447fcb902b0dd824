package simulate

import (
	"math"
	"slices"

	"riposte/rules/forecast"
)

// A topic is a kind of figure.
type topic string

const (
	wins         topic = "wins"
	draws        topic = "draws"
	undecided    topic = "undecided"
	rounds       topic = "rounds"
	falls        topic = "falls"
	dealt        topic = "dealt"
	taken        topic = "taken"
	summonsDealt topic = "summons dealt"
	summonsTaken topic = "summons taken"
	spent        topic = "spent"
)

var topics = []topic{wins, draws, undecided, rounds, falls, dealt, taken, summonsDealt, summonsTaken, spent}

func (t topic) isChance() bool { return t == wins || t == draws || t == undecided || t == falls }

// A subject says which figure of a forecast is meant.
type subject struct {
	Topic topic  `json:"figure"`
	Who   string `json:"who,omitempty"`
	What  string `json:"what,omitempty"`
}

// figures are a forecast's, in its order. One that is not among them is 0.
type figures struct {
	order []subject
	means map[subject]forecast.Mean
}

func figuresOf(f *forecast.Forecast) figures {
	all := figures{means: map[subject]forecast.Mean{}}
	add := func(s subject, mean forecast.Mean) { all.order, all.means[s] = append(all.order, s), mean }
	chance := func(s subject, p float64) { add(s, forecast.Mean{Value: p, Margin: f.MarginOf(p)}) }
	for _, win := range f.Wins {
		chance(subject{Topic: wins, Who: string(win.Side)}, win.Chance)
	}
	chance(subject{Topic: draws}, f.Draws)
	chance(subject{Topic: undecided}, f.Undecided)
	add(subject{Topic: rounds}, forecast.Mean{Value: f.Rounds.Mean, Margin: f.Rounds.Margin})
	for i, d := range f.Damage {
		chance(subject{Topic: falls, Who: d.Who.Name}, f.Falls[i].Chance)
		add(subject{Topic: dealt, Who: d.Who.Name}, d.Dealt)
		add(subject{Topic: taken, Who: d.Who.Name}, d.Taken)
		add(subject{Topic: summonsDealt, Who: d.Who.Name}, d.Summons.Dealt)
		add(subject{Topic: summonsTaken, Who: d.Who.Name}, d.Summons.Taken)
	}
	for _, s := range f.Spending {
		what := s.What
		if _, clash := all.means[subject{spent, s.Who.Name, what}]; clash { // an entry has a pool's name
			what += " (uses)"
		}
		add(subject{spent, s.Who.Name, what}, s.Mean)
	}
	return all
}

// A difference is one figure in both versions.
type difference struct {
	subject
	First   float64 `json:"first"`
	Second  float64 `json:"second"`
	Change  float64 `json:"difference"`
	Margin  float64 `json:"margin"`
	Exceeds bool    `json:"exceeds_margin"`
}

// differences leaves out what is 0 in both, but for a side's chance, and the rounds if either decided no fight.
// Its margins take the two for independent samples.
// Fights on the same seeds tend to run alike, so that errs toward calling a difference chance.
func differences(first, second *forecast.Forecast) (all []difference) {
	before, after := figuresOf(first), figuresOf(second)
	seen := map[subject]bool{}
	for _, s := range slices.Concat(before.order, after.order) {
		a, b := before.means[s], after.means[s]
		noLength := s.Topic == rounds && min(a.Value, b.Value) == 0
		if seen[s] || noLength || a.Value == 0 && b.Value == 0 && s.Topic != wins {
			continue
		}
		seen[s] = true
		change, margin := forecast.Short(b.Value-a.Value), forecast.Short(math.Hypot(a.Margin, b.Margin))
		all = append(all, difference{s, forecast.Short(a.Value), forecast.Short(b.Value), change, margin, math.Abs(change) > margin})
	}
	slices.SortStableFunc(all, func(a, b difference) int { return slices.Index(topics, a.Topic) - slices.Index(topics, b.Topic) })
	return all
}

// A comparison is the JSON of two versions.
type comparison struct {
	First       namedFile    `json:"first"`
	Second      namedFile    `json:"second"`
	Differences []difference `json:"differences"`
}

type namedFile struct {
	Game string `json:"game"`
	forecast.File
}

func comparisonOf(first, second *version) comparison {
	return comparison{namedFile{first.name, first.File()}, namedFile{second.name, second.File()}, differences(first.Forecast, second.Forecast)}
}
