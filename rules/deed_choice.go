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
	subjects := slices.Concat(lists.Each(c.EntriesOf(p.Entries...), state.EntryName), p.Choices, p.Hints)
	if !p.Required && p.Name != With && p.Hints == nil { // leaving it out may mean what no name does
		subjects = append(subjects, "")
	}
	return subjects
}

// listedArgs are the options of a choice, which would otherwise be a new map each time. A short list is quicker to read, too.
type listedArgs struct {
	args    state.Args
	list    []typedArg
	subject state.ParamName // that the choice's entry fills
	more    state.Args      // the choice's own
	other   *listedArgs     // of the same entry
}

type typedArg struct {
	name  state.ParamName
	value string
}

// mostListed is how many sets of options are kept for one entry. A menu tries hundreds, each once.
const mostListed = 12

// argsOf gives a choice's entry and other options together. The result is shared, and must not be written to.
func (f *Fight) argsOf(verb *Verb, choice *Choice) *listedArgs {
	var subject state.ParamName
	if choice.Entry != "" {
		subject = verb.Subject().Name
	}
	if f.args == nil {
		f.args = new(lists.Index[string, *listedArgs])
	}
	first, kept := f.args.Get(choice.Entry), 0
	for known := first; known != nil; known = known.other {
		if lists.Same(known.subject, subject) && known.more.Equal(choice.Args) {
			return known
		}
		kept++
	}
	listed := &listedArgs{args: choice.Args, subject: subject, more: choice.Args, other: first}
	if subject != "" {
		listed.args = lists.WithKey(choice.Args, subject, choice.Entry)
	}
	for name, value := range listed.args {
		listed.list = append(listed.list, typedArg{name, value})
	}
	if kept < mostListed {
		f.args.Add(choice.Entry, listed)
	}
	return listed
}

// DeedOf is the deed that a choice stands for.
func (f *Fight) DeedOf(c *state.Combatant, choice Choice) (d Deed) {
	f.fillDeed(&d, c, &choice)
	return d
}

func (f *Fight) fillDeed(d *Deed, c *state.Combatant, choice *Choice) {
	verb := f.System.Verb(choice.Verb)
	d.Verb, d.Actor, d.Args, d.Square = choice.Verb, c, choice.Args, choice.Square
	if choice.Entry != "" || len(choice.Args) > 0 {
		d.listed = f.argsOf(verb, choice)
		d.Args = d.listed.args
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
