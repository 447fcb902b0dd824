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
	other  *entryArgs // of the same entry, as another option
}

// soleArgs gives an entry as a verb's only option. The result is shared, and must not be written to.
func (f *Fight) soleArgs(option state.ParamName, entry string) *entryArgs {
	if f.args == nil {
		f.args = new(lists.Index[string, *entryArgs])
	}
	known := f.args.Get(entry)
	for known != nil && !lists.Same(known.option, option) {
		known = known.other
	}
	if known == nil {
		known = &entryArgs{option, entry, state.Args{option: entry}, f.args.Get(entry)}
		f.args.Add(entry, known)
	}
	return known
}

// DeedOf is the deed that a choice stands for.
func (f *Fight) DeedOf(c *state.Combatant, choice Choice) (d Deed) {
	f.fillDeed(&d, c, &choice)
	return d
}

func (f *Fight) fillDeed(d *Deed, c *state.Combatant, choice *Choice) {
	verb := f.System.Verb(choice.Verb)
	d.Verb, d.Actor, d.Args, d.Square = choice.Verb, c, choice.Args, choice.Square
	switch {
	case choice.Entry == "":
	case len(choice.Args) == 0:
		d.sole = f.soleArgs(verb.Subject().Name, choice.Entry)
		d.Args = d.sole.args
	case choice.Args[verb.Subject().Name] != choice.Entry:
		d.Args = lists.WithKey(choice.Args, verb.Subject().Name, choice.Entry)
	}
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
