package rules

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// Subject is the option that a Choice's Entry fills, or nil if the verb has none.
func (v *Verb) Subject() *Param {
	for i := range v.Params {
		if p := &v.Params[i]; p.Entries != nil || p.Choices != nil && (p.Required || p.Name == With) {
			return p
		}
	}
	return nil
}

// Subjects lists what a combatant could name as a verb's subject. A verb without one has only "".
func (v *Verb) Subjects(c *state.Combatant) []string {
	p := v.Subject()
	if p == nil {
		return []string{""}
	}
	return slices.Concat(lists.Each(c.EntriesOf(p.Entries...), state.EntryName), p.Choices, p.Hints)
}

// entryArgs are the options of a choice that has only an entry, which would otherwise be a new map each time.
type entryArgs struct {
	option state.ParamName
	entry  string
	args   state.Args
}

// argsOf gives a choice's entry and refinements as options. The result is shared, and must not be written to.
func (f *Fight) argsOf(verb *Verb, choice *Choice) state.Args {
	if choice.Entry == "" {
		return choice.Args
	}
	option := verb.Subject().Name
	if len(choice.Args) > 0 && choice.Args[option] == choice.Entry {
		return choice.Args
	} else if len(choice.Args) > 0 {
		return lists.WithKey(choice.Args, option, choice.Entry)
	}
	for i := range f.args {
		if known := &f.args[i]; lists.Same(known.entry, choice.Entry) && lists.Same(known.option, option) {
			return known.args
		}
	}
	args := state.Args{option: choice.Entry}
	f.args = append(f.args, entryArgs{option, choice.Entry, args})
	return args
}

// DeedOf is the deed that a choice stands for.
func (f *Fight) DeedOf(c *state.Combatant, choice Choice) (d Deed) {
	f.fillDeed(&d, c, &choice)
	return d
}

func (f *Fight) fillDeed(d *Deed, c *state.Combatant, choice *Choice) {
	verb := f.System.Verb(choice.Verb)
	d.Verb, d.Actor, d.Args, d.Square = choice.Verb, c, f.argsOf(verb, choice), choice.Square
	switch other := f.Combatant(choice.Target); {
	case other == nil:
	case FindParam(verb.Params, Target) == nil:
		d.Toward = other
	case choice.Others == nil:
		d.Targets = other.AsList()
	default:
		d.Targets = append([]*state.Combatant{other}, f.Present(choice.Others)...)
	}
}

// CostOf says what a choice would spend.
func (f *Fight) CostOf(c *state.Combatant, choice Choice) Cost {
	return f.DeedCost(f.DeedOf(c, choice))
}

// Known lists the combatants that exist for whoever plays this one.
func (f *Fight) Known(c *state.Combatant) []*state.Combatant {
	return Viewer{IsGM: f.GMPlays(c)}.Among(f.State.Combatants)
}

// Knows reports whether another combatant exists for whoever plays this one.
func (f *Fight) Knows(c, other *state.Combatant) bool {
	return other != nil && (!other.Secret || f.GMPlays(c))
}
