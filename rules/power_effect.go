package rules

import (
	"slices"

	"riposte/rules/internal/markdown"
	"riposte/rules/sheet"
)

// A Toll is what an effect does to its bearer in each round. Such an effect counts its rounds as they are felt,
// so that it makes no difference how initiative falls.
type Toll struct {
	Tick  string `json:"tick,omitempty"`
	Regen string `json:"regen,omitempty"`
	Skip  bool   `json:"skip,omitempty"`

	Lasts int       `json:"lasts,omitempty"` // rounds; 0 is until it is cleared
	Ticks roundsRun `json:"ticks,omitzero"`
	Skips roundsRun `json:"skips,omitzero"`
}

// roundsRun counts rounds, each once.
type roundsRun struct {
	N    int `json:"n"`
	Last int `json:"last"`
}

func (r *roundsRun) count(round int) (fresh bool) {
	if fresh = r.N == 0 || r.Last != round; fresh {
		r.N, r.Last = r.N+1, round
	}
	return fresh
}

func tollOf(e Entry) Toll {
	return Toll{Tick: e.Word(sheet.Tick), Regen: e.Word(sheet.Regen), Skip: e.Int(sheet.Skip) == 1}
}

func (t Toll) pulses() bool { return t.Tick != "" || t.Regen != "" }

// left is how many more rounds a toll that has an end is felt in.
func (t Toll) left() (rounds int) {
	if t.pulses() {
		rounds = t.Lasts - t.Ticks.N
	}
	if t.Skip {
		rounds = max(rounds, t.Lasts-t.Skips.N)
	}
	return rounds
}

// effectOf is the effect that an entry leaves.
func (sys *System) effectOf(e Entry) Effect {
	effect := Effect{Name: e.EffectName(), Mods: e.Mods, Entry: e.Name, Toll: tollOf(e)}
	if condition, ok := sys.condition(effect.Name); ok && e.Has(sheet.Effect) {
		effect.Name, effect.Imposes = string(condition), condition
	}
	return effect
}

// LosesTurns reports whether an effect has it lose its turns, and keeps it from defending.
func (c *Combatant) LosesTurns() bool { return c.stun() != nil }

func (c *Combatant) stun() *Effect {
	for i := range c.Effects {
		if c.Effects[i].Toll.Skip {
			return &c.Effects[i]
		}
	}
	return nil
}

// changeTolls changes the tolls of a combatant's effects, in a list of its own.
func (c *Combatant) changeTolls(change func(*Effect)) {
	if !slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Toll != Toll{} }) {
		return
	}
	c.Effects = slices.Clone(c.Effects)
	for i := range c.Effects {
		change(&c.Effects[i])
	}
}

// takeTolls deals ticks and healing as a combatant's first turn of a round comes up. For the downed, only the time passes.
func takeTolls(s *Step, c *Combatant) {
	if s.State.Place.Slot > 0 {
		return
	}
	var due []Effect
	c.changeTolls(func(e *Effect) {
		if e.Toll.Skip && c.Down {
			e.Toll.Skips.count(s.State.Round)
		}
		if e.Toll.pulses() && (e.Toll.Lasts == 0 || e.Toll.Ticks.N < e.Toll.Lasts) && e.Toll.Ticks.count(s.State.Round) {
			due = append(due, *e)
		}
	})
	for _, e := range due {
		pulse(s, c, e)
	}
	if due != nil {
		s.EndEffects(c, func(e Effect) bool { return e.Toll.Lasts > 0 && e.Toll.left() == 0 })
	}
}

func pulse(s *Step, c *Combatant, e Effect) {
	source := s.Combatant(e.Source)
	if source != nil && source.Secret { // or its victim's wounds would be secret too
		source = nil
	}
	s.resolution.Kind = Play
	s.SetActor(source, c)
	defer s.SetActor(nil)
	if e.Toll.Tick != "" && !c.Down {
		s.Headline("%s takes damage from %s", c, e.Name)
		s.Deal(Hit{Source: source, Target: c, Direct: true}, Amount{Sum: s.Dice(e.Toll.Tick)})
	}
	if e.Toll.Regen != "" && !c.Down {
		s.Headline("%s is healed by %s", c, e.Name)
		s.Heal(c, s.System.vital, s.RollFor(source, []*Combatant{c}, "Healing", e.Toll.Regen))
	}
}

// loseTurn gives up the turn of someone who is up. Only a round whose first turn is lost counts as one of the effect's.
func loseTurn(s *Step, c *Combatant) {
	name := c.stun().Name
	c.changeTolls(func(e *Effect) {
		if e.Toll.Skip && s.State.Place.Slot <= 0 {
			e.Toll.Skips.count(s.State.Round)
		}
	})
	skip(s, c, "loses the turn: "+name)
}

// endStuns ends the skips that have had their rounds, once their bearer has no turn left in this one.
func endStuns(s *Step, c *Combatant, roundIsOver bool) {
	served := func(e Effect) bool { return e.Toll.Skip && e.Toll.Lasts > 0 && e.Toll.Skips.N >= e.Toll.Lasts }
	if !slices.ContainsFunc(c.Effects, served) ||
		!roundIsOver && slices.ContainsFunc(s.view().Rows, func(row Row) bool { return row.Who == c && !row.Done }) {
		return
	}
	s.EndEffects(c, func(e Effect) bool { return served(e) && e.Toll.left() <= 0 })
	c.changeTolls(func(e *Effect) { e.Toll.Skip = e.Toll.Skip && !served(*e) }) // a tick may be left
}

// clearMark takes an effect or a condition off a combatant, and reports whether it had any of that name.
func clearMark(s *Step, c *Combatant, name string) bool {
	condition, _ := s.System.condition(name)
	same := func(mark string) bool { return Fold(mark) == Fold(name) || mark == string(condition) }
	marks := Marks(c)
	i := slices.IndexFunc(marks, same)
	if i < 0 {
		return false
	}
	had := c.Is(condition)
	if c.Effects = without(c.Effects, func(e Effect) bool { return same(e.Name) }); had {
		c.Unmark(condition)
		noteEnd(s, c, marks[i], condition)
		s.game.React(s, Change{Kind: Cleared, Who: c, Condition: condition})
	} else {
		noteEnd(s, c, marks[i], "")
	}
	return true
}

// Bears reports whether a combatant has an effect or a condition of a name.
func (f *Fight) Bears(c *Combatant, name string) bool {
	condition, _ := f.System.condition(name)
	return c.Is(condition) || slices.ContainsFunc(c.Effects, func(e Effect) bool { return Fold(e.Name) == Fold(name) })
}

// timeLeft says how long an effect has to run, or "" if it does not end by itself.
func (f *Fight) timeLeft(e Effect) string {
	switch {
	case e.Toll.Lasts > 0:
		return roundsLeft(e.Toll.left())
	case e.Until > 0:
		return roundsLeft(e.Until - f.State.Round)
	}
	return ""
}

func roundsLeft(n int) string {
	if n <= 0 {
		return "ends this round"
	}
	return markdown.Plural(n, "round") + " left"
}
