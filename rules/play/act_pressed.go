package play

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// A PressedDeed is the action of a button or a menu: a choice, and who makes it.
type PressedDeed struct {
	rules.Choice
	Actors []state.ID
	Say    string
	Repeat bool
	Queue  bool
	Moment state.ID // the turn or question that it was offered for
}

// ErrLeft refuses a choice that names someone who is gone.
var ErrLeft = rules.Refuse("Someone in that choice has left the fight. Press the button again.")

// Apply performs the choice, if the caller plays its actors and knows of its targets.
func (p PressedDeed) Apply(s *rules.Step) error {
	verb := s.System.Verb(p.Verb)
	if verb == nil || verb.When == rules.ByGM {
		return s.System.ErrNoVerb(p.Verb)
	}
	deed, err := newDeed(s, p.Verb, p.Say, p.Moment)
	if err != nil {
		return err
	}
	actors := s.Present(p.Actors)
	if len(actors) == 0 || !p.namesOnlyTheKnown(s) {
		return ErrLeft
	}
	if err := s.CheckActsFor(s.By, actors); err != nil {
		return err
	}
	d := s.DeedOf(actors[0], p.Choice)
	deed.Args = storedArgs(s.Fight, d)
	if d.Targets != nil {
		deed.Targets = state.IDs(d.Targets)
	}
	for _, param := range verb.Params {
		given := deed.Args[param.Name] != "" || param.Name == rules.Target && d.Targets != nil
		if param.Required && !given {
			return s.System.ErrNeedsOption(p.Verb, param.Name)
		}
	}
	s.Mentioned = append(s.Mentioned, deed.Targets...)
	return perform(s, actors, len(actors) > 1, deed, timing{queue: p.Queue, repeat: p.Repeat, pressed: p.Moment != 0})
}

func (p PressedDeed) namesOnlyTheKnown(s *rules.Step) bool {
	unknown := func(id state.ID) bool {
		c := s.Combatant(id)
		return id != 0 && (c == nil || !s.CallerView.Sees(c))
	}
	return !unknown(p.Target) && !slices.ContainsFunc(p.Others, unknown)
}

// storedArgs is a copy of a deed's options with its destination among them, which is how plans store one.
func storedArgs(f *rules.Fight, d rules.Deed) state.Args {
	args := state.Args{}
	maps.Copy(args, d.Args)
	switch {
	case d.Toward != nil:
		args[rules.To] = d.Toward.Name
	case !d.Square.IsZero() && rules.FindParam(f.System.Verb(d.Verb).Params, rules.At) != nil:
		args[rules.At] = d.Square.String()
	case !d.Square.IsZero():
		args[rules.To] = d.Square.String()
	}
	return args
}
