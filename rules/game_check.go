package rules

import (
	"cmp"

	"riposte/rules/dice"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A CheckRoll is a game's own test: its check die + a field, against a number. It needs no fight, and serves saves too.
type CheckRoll func(read sheet.Reader, src dice.Source, field sheet.Stat, against int) (roll *state.Sum, passed bool)

// reachOnD20 is the default CheckRoll, in which a tie succeeds.
func reachOnD20(read sheet.Reader, src dice.Source, field sheet.Stat, against int) (*state.Sum, bool) {
	roll := RollDice(src, "d20").Add(string(field), read(field).N)
	return roll, roll.Total >= against
}

// RollDice rolls a game's own dice, in or out of a fight. Dice that users typed go by Step.Dice, which can refuse them.
func RollDice(src dice.Source, notation string) *state.Sum {
	if s, ok := src.(*Step); ok {
		return s.Dice(notation)
	}
	return (&Step{Fight: &Fight{Encounter: &state.Encounter{}}, Source: src}).Dice(notation)
}

// Reader gives a combatant's stats as they stand.
func (f *Fight) Reader(c *state.Combatant) sheet.Reader {
	return func(stat sheet.Stat) sheet.Value { return f.Stat(c, stat) }
}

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
		if t.Field == "" && names.Fold(e.Name) == names.Fold(t.Name) {
			t.Trained, t.Bonus = true, e.Int(sheet.SkillBonus)
		}
	}
	return t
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

// Judge shows a roll for the check, with its verdict if there was a number to meet.
func (t CheckSubject) Judge(sum *state.Sum, passed bool) state.Roll {
	roll := state.Roll{Label: t.Name, Sum: sum}
	if t.Against != nil {
		roll.Against, roll.Verdict = state.Base("", *t.Against), "failure"
		if passed {
			roll.Verdict = "success"
		}
	}
	return roll
}
