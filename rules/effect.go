package rules

import (
	"slices"
	"strings"

	"riposte/rules/internal/markdown"
)

// An Effect is a named change to a combatant, which may end by itself.
type Effect struct {
	Name    string    `json:"name"`
	Mods    Mods      `json:"mods,omitempty"`
	Imposes Condition `json:"imposes,omitempty"`
	Source  ID        `json:"source,omitempty"` // whose deed gave it; nobody for the GM
	Until   int       `json:"until,omitempty"`  // the round in which it ends, or 0 for never
	Place   Place     `json:"place,omitzero"`   // where in that round; at its end, if the turn never comes there
	Entry   string    `json:"entry,omitempty"`  // the one that gave it
	Toll    Toll      `json:"toll,omitzero"`
	Grace   Grace     `json:"grace,omitempty"`
}

// addEffect gives a combatant an effect, in place of any of the same name. The modifiers of a veiled one are told to the GM alone.
func (s *Step) addEffect(c *Combatant, e Effect, rounds int, veiled bool) error {
	others, err := c.effectsBeside(e.Name)
	if err != nil {
		return err
	}
	if e.Imposes != "" && !c.Is(e.Imposes) {
		if err := seam[Imposer](s.Fight).Impose(s, c, e.Imposes); err != nil {
			return err
		}
	}
	if s.actor != nil {
		e.Source = s.actor.ID
	}
	length := ""
	if rounds > 0 {
		length = " for " + markdown.Plural(rounds, "round")
	}
	if e.Toll != (Toll{}) {
		e.Toll.Lasts = rounds
	} else if rounds > 0 {
		e.Until, e.Place = s.State.Round+rounds, s.State.Place
		if e.Source != 0 && (e.Source != c.ID || !e.Place.holds(c)) { // one's own is owed a turn only if it is a reaction
			e.Grace = graceUnfelt
		}
	}
	c.Effects = with(others, e)
	s.System.fillPools(c)
	has := "has"
	if e.Imposes.adjective() {
		has = "is"
	}
	if veiled {
		s.Note("%s %s %s%s.", c, has, e.Name, length)
		s.noteForGM("%s: %s", c, e.details())
	} else {
		s.Note("%s %s %s%s.", c, has, e.text(), length)
	}
	if e.Toll.Skip {
		s.game.React(s, Change{Kind: Stunned, Who: c})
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

// RoomFor refuses an entry whose effect would be one too many.
func (c *Combatant) RoomFor(e Entry) (err error) {
	if e.LeavesEffect() {
		_, err = c.effectsBeside(e.EffectName())
	}
	return err
}

func (e Effect) text() string {
	if details := e.details(); details != "" {
		return e.Name + " (" + details + ")"
	}
	return e.Name
}

// Bestow gives a combatant the effect that an entry leaves, if any. It is too late to refuse one that cannot hold.
func (s *Step) Bestow(c *Combatant, e Entry) {
	if !e.LeavesEffect() {
		return
	} else if c.RoomFor(e) != nil {
		s.Note("%s has too many effects for %s to take hold.", c, e.EffectName())
	} else if err := s.addEffect(c, s.System.effectOf(e), e.Int(Rounds), false); err != nil {
		s.noteNotDone(c, " is untouched by "+e.EffectName()+".", err)
	}
}

// EndEffects takes off a combatant the effects that match, and tells the game of each condition that ends with them.
func (s *Step) EndEffects(c *Combatant, match func(Effect) bool) {
	had := c.Effects
	c.Effects = without(had, match)
	for _, e := range had {
		if !match(e) {
			continue
		}
		if noteEnd(s, c, e.Name, e.Imposes); e.Imposes != "" && !c.Is(e.Imposes) {
			s.game.React(s, Change{Kind: Cleared, Who: c, Condition: e.Imposes})
		}
	}
}

// noteEnd tells of an effect or a condition that has been taken off.
func noteEnd(s *Step, c *Combatant, name string, condition Condition) {
	if condition.adjective() && !c.Is(condition) {
		s.Note("%s is no longer %s.", c, name)
	} else {
		s.Note("%s ends on %s.", name, c)
	}
}

// adjective tells a condition that one is, such as prone, from one that one has, such as exhaustion.
func (c Condition) adjective() bool { return c != "" && !strings.HasSuffix(string(c), "ion") }

// condition finds the game's condition that a name means, if any.
func (sys *System) condition(name string) (Condition, bool) {
	condition := Condition(strings.ReplaceAll(Fold(name), " ", "-"))
	return condition, slices.Contains(sys.Conditions, condition)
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
