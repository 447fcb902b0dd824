package commands

import (
	"slices"

	"riposte/rules"
)

// legalFirst puts first the values of a verb's option that some legal action has, given the weapon, spell, item or
// target that has been typed already.
func legalFirst(f *rules.Fight, actor *rules.Combatant, verb *rules.Verb, focus rules.ParamName, typed rules.Args, values []string) []string {
	isSubject := func(option rules.ParamName) bool { return verb.Subject() != nil && verb.Subject().Name == option }
	having := func(option rules.ParamName, value string) func(rules.Choice) bool {
		switch {
		case option == rules.Target:
			named := rules.IDs(f.Named(f.Viewer(f.Controller(actor)), value))
			return func(choice rules.Choice) bool { return len(named) == 1 && choice.Target == named[0] }
		case isSubject(option):
			entry, _ := rules.PickWord("entry", value, verb.Subjects(actor)...)
			return func(choice rules.Choice) bool { return choice.Entry == entry }
		}
		return func(choice rules.Choice) bool {
			choice.Args = rules.Args{option: value}
			return f.Can(actor, choice)
		}
	}
	legal := f.Feasible(actor, verb.Name)
	for option, value := range typed {
		if option != focus && (option == rules.Target || isSubject(option)) {
			legal = only(legal, having(option, value))
		}
	}
	return first(values, func(value string) bool { return slices.ContainsFunc(legal, having(focus, value)) })
}
