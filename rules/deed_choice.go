package rules

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules/internal/names"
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
func (v *Verb) Subjects(c *Combatant) []string {
	p := v.Subject()
	if p == nil {
		return []string{""}
	}
	return slices.Concat(names.Of(c.EntriesOf(p.Entries...), entryName), p.Choices, p.Hints)
}

// entryArgs are the options of a choice that has only an entry, which would otherwise be a new map each time.
type entryArgs struct {
	option ParamName
	entry  string
	args   Args
}

// argsOf gives a choice's entry and refinements as options. The result is shared, and must not be written to.
func (f *Fight) argsOf(verb *Verb, choice *Choice) Args {
	if choice.Entry == "" {
		return choice.Args
	}
	option := verb.Subject().Name
	if choice.Args[option] == choice.Entry {
		return choice.Args
	} else if len(choice.Args) > 0 {
		return withKey(choice.Args, option, choice.Entry)
	}
	for i := range f.args {
		if known := &f.args[i]; known.entry == choice.Entry && known.option == option {
			return known.args
		}
	}
	args := Args{option: choice.Entry}
	f.args = append(f.args, entryArgs{option, choice.Entry, args})
	return args
}

func (f *Fight) deedOf(c *Combatant, choice Choice) (d Deed) {
	verb := f.System.Verb(choice.Verb)
	d.Verb, d.Actor, d.Args, d.Square = choice.Verb, c, f.argsOf(verb, &choice), choice.Square
	switch other := f.Combatant(choice.Target); {
	case other == nil:
	case FindParam(verb.Params, Target) == nil:
		d.Toward = other
	case choice.Others == nil:
		d.Targets = other.alone()
	default:
		d.Targets = append([]*Combatant{other}, f.Present(choice.Others)...)
	}
	return d
}

// Act is a choice as it would be typed, for Resolve.
func (f *Fight) Act(c *Combatant, choice Choice) Act {
	d := f.deedOf(c, choice)
	act := Act{Verb: d.Verb, As: c.Name, Args: Args{}}
	maps.Copy(act.Args, d.Args)
	if d.Targets != nil {
		act.Args[Target] = strings.Join(names.Of(d.Targets, combatantName), ", ")
	}
	switch {
	case d.Toward != nil:
		act.Args[To] = d.Toward.Name
	case !d.Square.IsZero() && f.System.Verb(d.Verb).aimsAreas():
		act.Args[At] = d.Square.String()
	case !d.Square.IsZero():
		act.Args[To] = d.Square.String()
	}
	return act
}

// CostOf says what a choice would spend.
func (f *Fight) CostOf(c *Combatant, choice Choice) Cost { return f.costOf(f.deedOf(c, choice)) }

// Known lists the combatants that exist for whoever plays this one.
func (f *Fight) Known(c *Combatant) []*Combatant {
	return Viewer{gm: f.gmPlays(c)}.Among(f.State.Combatants)
}

func (f *Fight) knows(c, other *Combatant) bool {
	return other != nil && (!other.Secret || f.gmPlays(c))
}
