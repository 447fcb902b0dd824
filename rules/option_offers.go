package rules

import (
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// AddOption names what rides on an action, with commas between.
const AddOption state.ParamName = "add"

// An OptionOfferer is a game that keeps menus and suggestions to the options that could do something.
type OptionOfferer interface {
	// OffersOption reports whether the value that a deed gives an option could bear on it.
	OffersOption(f *Fight, d Deed, name state.ParamName) bool
	// Riders names what a combatant could add to a verb.
	Riders(c *state.Combatant, verb state.VerbName) []string
	// CheckUsable refuses an entry that no deed can be done with, as it is there only for its feature.
	CheckUsable(e *sheet.Entry) error
}

// CheckUsable refuses an entry that no deed can be done with.
func (f *Fight) CheckUsable(e *sheet.Entry) error {
	if game, ok := f.Game.(OptionOfferer); ok {
		return game.CheckUsable(e)
	}
	return nil
}

// OffersOption reports whether a menu should offer the value that a choice gives an option.
func (f *Fight) OffersOption(c *state.Combatant, choice Choice, name state.ParamName) bool {
	game, ok := f.Game.(OptionOfferer)
	return !ok || game.OffersOption(f, f.SilentDeed(c, &choice, FromAfar), name)
}

// Riders names what a combatant could add to a verb.
func (f *Fight) Riders(c *state.Combatant, verb state.VerbName) []string {
	if game, ok := f.Game.(OptionOfferer); ok && c != nil {
		return game.Riders(c, verb)
	}
	return nil
}
