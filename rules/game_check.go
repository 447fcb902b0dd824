package rules

import (
	"cmp"

	"riposte/rules/dice"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A CheckSubject is what one check tests.
type CheckSubject struct {
	Name    string
	Field   sheet.Stat // empty for a skill
	Trained bool       // the character has the skill
	Bonus   int        // and this is its bonus
	Against *int       // nil if no number was given
}

// Of fills in a character's own bonus in a skill.
func (t CheckSubject) Of(c *state.Combatant) CheckSubject {
	for _, e := range c.EntriesOf(sheet.Skill) {
		if t.Field == "" && names.Same(e.Name, t.Name) {
			t.Trained, t.Bonus = true, e.Int(sheet.SkillBonus)
		}
	}
	return t
}

// Passing is how a game's test must compare with its number.
type Passing int

// The ways of Passing.
const (
	AtOrOver Passing = iota
	Over
	AtOrUnder
)

// Successes is how a game's test counts its dice, where it does not add them up.
type Successes struct {
	Sides      int    // 0 if that varies
	Comparison string // of each die with Face, such as >=; empty if the test is not always the same
	Face       int
}

// An AbilityCheck rolls and reports a check for a character, who may be in no fight, or refuses one that the game cannot test.
type AbilityCheck func(*Step, *state.Combatant, CheckSubject) error

// Alone plays something on one character, in a fight that is thrown away, and gives its sentences. src may be nil.
func (sys *System) Alone(c *state.Combatant, src dice.Source, play func(*Step) error) (notes []string, err error) {
	if src == nil {
		src = dice.Seeded(0)
	}
	e := &state.Encounter{State: state.State{Combatants: c.AsList()}}
	s := &Step{Fight: &Fight{System: sys, Game: sys.NewGame(), Encounter: e}, Source: src}
	err = play(s)
	for _, event := range s.Resolution.Events {
		if event.Kind == state.EventNote {
			notes = append(notes, event.Text)
		}
	}
	return notes, cmp.Or(err, s.Fault)
}
