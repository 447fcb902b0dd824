package rules

import (
	"cmp"

	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// ChoicesFor lists what is left to choose for the entry that a verb's options name, the default first.
func (f *Fight) ChoicesFor(c *state.Combatant, verb *Verb, args state.Args) []string {
	subject := verb.Subject()
	if c == nil || subject == nil || subject.Entries == nil {
		return nil
	}
	e, err := names.Pick("entry", cmp.Or(args[subject.Name], c.Holding), c.EntriesOf(subject.Entries...), state.EntryName)
	if err != nil {
		return nil
	}
	choices, _ := f.System.choicesOf(e)
	return choices
}

// choicesOf gives an entry's choices: the library's, or else a weapon's by its fields. If they are open, any other may be typed.
func (sys *System) choicesOf(e sheet.Entry) (choices []string, open bool) {
	if ready := sys.InLibrary(e.Kind, e.From); ready != nil && ready.Choices != nil {
		return ready.Choices, ready.Open
	} else if sys.WeaponChoices == nil || e.Kind != sheet.Weapon {
		return nil, false
	}
	return sys.WeaponChoices(e), false
}

// PickChoice spells what was typed as an entry's choice, or refuses it.
func (sys *System) PickChoice(e sheet.Entry, typed string) (string, error) {
	choices, open := sys.choicesOf(e)
	if choices == nil {
		return "", Refuse("%s leaves nothing to choose. Leave choice: out.", e.Name)
	}
	choice, err := names.PickWord("choice for "+e.Name+" called", typed, choices...)
	if err != nil && open {
		return names.Clean(typed)
	}
	return choice, err
}
