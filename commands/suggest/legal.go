package suggest

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/state"
)

// legalFirst puts first the values of a verb's option that some legal action has, given the weapon, spell, item or
// target that has been typed already.
func legalFirst(f *rules.Fight, actor *state.Combatant, verb *rules.Verb, focus state.ParamName, typed state.Args, values []string) []string {
	isSubject := func(option state.ParamName) bool { return verb.Subject() != nil && verb.Subject().Name == option }
	having := func(option state.ParamName, value string) func(rules.Choice) bool {
		switch {
		case option == rules.Target:
			named := state.IDs(f.Named(f.Viewer(f.Controller(actor)), value))
			return func(choice rules.Choice) bool { return len(named) == 1 && choice.Target == named[0] }
		case isSubject(option):
			entry, _ := names.PickWord("entry", value, verb.Subjects(actor)...)
			return func(choice rules.Choice) bool { return choice.Entry == entry }
		}
		return func(choice rules.Choice) bool {
			choice.Args = state.Args{option: value}
			return f.IsLegal(actor, choice)
		}
	}
	legal := play.MenuChoices(f, actor, verb.Name)
	for option, value := range typed {
		if option != focus && (option == rules.Target || isSubject(option)) {
			legal = lists.Only(legal, having(option, value))
		}
	}
	return lists.First(values, func(value string) bool { return slices.ContainsFunc(legal, having(focus, value)) })
}
