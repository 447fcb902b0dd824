package state

import (
	"slices"
	"strings"

	"riposte/rules/names"
	"riposte/rules/sheet"
)

// An Effect is a named change to a combatant, which may end by itself.
type Effect struct {
	Name     string     `json:"name"`
	Mods     sheet.Mods `json:"mods,omitempty"`
	Imposes  Condition  `json:"imposes,omitempty"`
	Source   ID         `json:"source,omitempty"` // whose deed gave it; nobody for the GM
	Until    int        `json:"until,omitempty"`  // the round in which it ends, or 0 for never
	Place    Place      `json:"place,omitzero"`   // where in that round; at its end, if the turn never comes there
	Entry    string     `json:"entry,omitempty"`  // the one that gave it
	Periodic Periodic   `json:"toll,omitzero"`
	Grace    Grace      `json:"grace,omitempty"`

	Also     []Condition  `json:"also,omitempty"` // that it imposes after the first
	Tags     []string     `json:"tags,omitempty"`
	Origin   *sheet.Entry `json:"origin,omitempty"` // a library's entry that gave it, as it was then; never written to
	Kept     []Variable   `json:"kept,omitempty"`
	Strength int          `json:"strength,omitempty"`
	Stacks   bool         `json:"stacks,omitempty"` // it adds up with others of its name
	Inside   bool         `json:"inside,omitempty"` // it is that of an area, and lasts while its bearer is in that
	Once     bool         `json:"once,omitempty"`   // it ends when it is used
	Turn     TurnLimit    `json:"turn,omitzero"`
	While    EffectKey    `json:"while,omitzero"` // the effect that it ends with

	AbsentSource string `json:"absent_source,omitempty"` // stands for the hero who gave it before this fight, until they enter
}

// Text is the effect's name, with its details in brackets.
func (e Effect) Text() string {
	if details := e.Details(); details != "" {
		return e.Name + " (" + details + ")"
	}
	return e.Name
}

// Details says what an effect does, as it is typed.
func (e Effect) Details() string {
	words := []string{e.Mods.Text()}
	if e.Periodic.Tick != "" {
		words = append(words, "tick="+e.Periodic.Tick)
	}
	if e.Periodic.Regen != "" {
		words = append(words, "regen="+e.Periodic.Regen)
	}
	if e.Periodic.Skip {
		words = append(words, "skip=1")
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// A Periodic is what an effect does to its bearer in each round. Such an effect counts its rounds as they are felt,
// so that it makes no difference how initiative falls.
type Periodic struct {
	Tick  string `json:"tick,omitempty"`
	Regen string `json:"regen,omitempty"`
	Skip  bool   `json:"skip,omitempty"`

	Lasts int        `json:"lasts,omitempty"` // rounds; 0 is until it is cleared
	Ticks roundCount `json:"ticks,omitzero"`
	Skips roundCount `json:"skips,omitzero"`
}

// DealsOrHeals reports whether the effect has damage or healing that recurs.
func (t Periodic) DealsOrHeals() bool { return t.Tick != "" || t.Regen != "" }

// RoundsLeft is how many more rounds a periodic effect that has an end is felt in.
func (t Periodic) RoundsLeft() (rounds int) {
	if t.DealsOrHeals() {
		rounds = t.Lasts - t.Ticks.N
	}
	if t.Skip {
		rounds = max(rounds, t.Lasts-t.Skips.N)
	}
	return rounds
}

// roundCount counts rounds, each once.
type roundCount struct {
	N    int `json:"n"`
	Last int `json:"last"`
}

func (r *roundCount) Count(round int) (fresh bool) {
	fresh = r.N == 0 || r.Last != round
	if fresh {
		r.N, r.Last = r.N+1, round
	}
	return fresh
}

// PeriodicOf reads from an entry what its effect does at each turn.
func PeriodicOf(e sheet.Entry) Periodic {
	return Periodic{Tick: e.Word(sheet.Tick), Regen: e.Word(sheet.Regen), Skip: e.Int(sheet.Skip) == 1}
}

// LosesTurns reports whether an effect has it lose its turns, and keeps it from defending.
func (c *Combatant) LosesTurns() bool { return c.Stun() != nil }

// Stun is the first effect that takes the combatant's turns, or nil.
func (c *Combatant) Stun() *Effect {
	for i := range c.Effects {
		if c.Effects[i].Periodic.Skip {
			return &c.Effects[i]
		}
	}
	return nil
}

// ChangePeriodic changes the periodic parts of a combatant's effects, in a list of its own.
func (c *Combatant) ChangePeriodic(change func(*Effect)) {
	if !slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Periodic != Periodic{} }) {
		return
	}
	c.SetEffects(slices.Clone(c.Effects))
	for i := range c.Effects {
		change(&c.Effects[i])
	}
}

// Marks lists the conditions and effects on some combatants, each once.
func Marks(all ...*Combatant) []string {
	var marks []string
	seen := map[string]bool{}
	add := func(mark string) {
		if key := names.Fold(mark); !seen[key] {
			marks, seen[key] = append(marks, mark), true
		}
	}
	for _, c := range all {
		for _, condition := range c.Conditions {
			add(string(condition))
		}
		for _, e := range c.Effects {
			add(e.Name)
			for _, condition := range e.Conditions() {
				add(string(condition))
			}
		}
	}
	return marks
}

// LosesTurnsForGood reports whether an effect with no end takes the combatant's turns.
func (c *Combatant) LosesTurnsForGood() bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Periodic.Skip && e.Periodic.Lasts == 0 && e.Turn.Who == 0 })
}

// Grace is how near an effect that one combatant put on another has come to the one turn of its bearer's that it is owed.
type Grace string
