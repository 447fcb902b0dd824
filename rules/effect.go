package rules

import (
	"slices"
	"strconv"

	"riposte/rules/internal/markdown"
)

// An Effect is a named change to a combatant, which may end by itself.
type Effect struct {
	Name    string    `json:"name"`
	Mods    Mods      `json:"mods,omitempty"`
	Imposes Condition `json:"imposes,omitempty"`
	Until   int       `json:"until,omitempty"` // the round in which it ends, or 0 for never
	Place   Place     `json:"place,omitzero"`  // where in that round; at its end, if the turn never comes there
}

// afflict gives a combatant an effect, in place of any of the same name. The modifiers of a veiled one are told to the GM alone.
func (s *Step) afflict(c *Combatant, e Effect, rounds int, veiled bool) error {
	others, err := c.effectsBeside(e.Name)
	if err != nil {
		return err
	}
	length := ""
	if rounds > 0 {
		e.Until, e.Place = s.State.Round+rounds, s.State.Place
		length = " for " + markdown.Plural(rounds, "round")
	}
	c.Effects = with(others, e)
	s.System.fillPools(c)
	if veiled {
		s.Note("%s has %s%s.", c, e.Name, length)
		s.whisper("%s: %s", c, e.Mods.Text())
	} else {
		s.Note("%s has %s%s.", c, e.text(), length)
	}
	return nil
}

// effectsBeside lists the effects that a new one would leave in place, or refuses if there is no room for it.
func (c *Combatant) effectsBeside(name string) ([]Effect, error) {
	others := without(c.Effects, func(other Effect) bool { return Fold(other.Name) == Fold(name) })
	if len(others) >= maxEffects {
		return nil, Refuse("%s has %d effects, which is the limit. The GM can take one off with /gm clear.", c, maxEffects)
	}
	return others, nil
}

func leavesEffect(e Entry) bool { return len(e.Mods) > 0 || e.Has(Rounds) }

// RoomFor refuses an entry whose effect would be one too many.
func (c *Combatant) RoomFor(e Entry) (err error) {
	if leavesEffect(e) {
		_, err = c.effectsBeside(e.Name)
	}
	return err
}

func (e Effect) text() string {
	if len(e.Mods) == 0 {
		return e.Name
	}
	return e.Name + " (" + e.Mods.Text() + ")"
}

// Bestow gives a combatant an entry's modifiers, if it has any, as an effect of the entry's name.
func (s *Step) Bestow(c *Combatant, e Entry) {
	if !leavesEffect(e) {
		return
	}
	// A spell may land long after it could have been refused.
	if err := s.afflict(c, Effect{Name: e.Name, Mods: e.Mods}, e.Int(Rounds), false); err != nil {
		s.Note("%s has too many effects for %s to take hold.", c, e.Name)
	}
}

func (s *Step) expire(due func(Effect) bool) {
	over := func(e Effect) bool { return e.Until > 0 && due(e) }
	for _, c := range s.State.Combatants {
		if !slices.ContainsFunc(c.Effects, over) {
			continue
		}
		for _, e := range c.Effects {
			if over(e) {
				s.Note("%s ends on %s.", e.Name, c)
			}
		}
		c.Effects = without(c.Effects, over)
	}
}

// AddEffect is the GM's way to give an effect.
type AddEffect struct {
	Target, Name, Stats string
	Rounds              *int
}

func (a AddEffect) apply(s *Step) (err error) {
	var e Effect
	if e.Name, err = CleanName(a.Name); err != nil {
		return err
	}
	if Fold(e.Name) == "down" {
		return Refuse("An effect cannot be called down. /gm damage brings someone down.")
	}
	if e.Mods, err = s.System.ParseMods(a.Stats); err != nil {
		return err
	}
	if condition := Condition(Fold(e.Name)); slices.Contains(s.System.Conditions, condition) {
		e.Imposes = condition
	}
	rounds := 0
	if a.Rounds != nil {
		if rounds, err = ParseNumber("rounds", strconv.Itoa(*a.Rounds), 1, MaxNumber); err != nil {
			return err
		}
	}
	s.discreet = a.Stats != ""
	return s.forEach(a.Target, "The GM adds an effect", func(c *Combatant) error { return s.afflict(c, e, rounds, c.GMs() && len(e.Mods) > 0) })
}

// Clear takes off an effect or a condition.
type Clear struct{ Target, Name string }

func (a Clear) apply(s *Step) error {
	targets, _, err := s.group(a.Target)
	if err != nil {
		return err
	}
	name, err := PickWord("effect or condition", a.Name, Marks(targets...)...)
	if err != nil {
		return err
	}
	same := func(mark string) bool { return Fold(mark) == Fold(name) }
	targets = without(targets, func(c *Combatant) bool { return !slices.ContainsFunc(Marks(c), same) })
	s.Spotlight(nil, targets...)
	s.Headline("The GM clears %s", name)
	for _, c := range targets {
		s.Note("%s ends on %s.", name, c)
		c.Effects = without(c.Effects, func(e Effect) bool { return same(e.Name) })
		if condition := Condition(Fold(name)); c.Is(condition) {
			c.Unmark(condition)
			s.game.React(s, Change{Kind: Cleared, Who: c, Condition: condition})
		}
	}
	s.Spotlight(nil)
	return nil
}

// Marks lists the conditions and effects on some combatants, each once.
func Marks(all ...*Combatant) []string {
	var marks []string
	seen := map[string]bool{}
	add := func(mark string) {
		if key := Fold(mark); !seen[key] {
			marks, seen[key] = append(marks, mark), true
		}
	}
	for _, c := range all {
		for _, condition := range c.Conditions {
			add(string(condition))
		}
		for _, e := range c.Effects {
			add(e.Name)
		}
	}
	return marks
}
