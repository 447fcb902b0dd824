package play

import (
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A TypedDeed is the action of a verb's slash command, with its names as they were typed.
type TypedDeed struct {
	Verb   state.VerbName
	Args   state.Args
	As     string
	Say    string
	Queue  bool
	Repeat bool
	Moment state.ID // from a button of the first release, which holds words: the turn or question that it was made for
}

// Apply looks the names up, and performs the deed.
func (a TypedDeed) Apply(s *rules.Step) error {
	verb := s.System.Verb(a.Verb)
	if verb == nil {
		return s.System.ErrNoVerb(a.Verb)
	}
	deed, err := ParseDeed(s, verb, a)
	if err != nil {
		return err
	}
	if verb.When == rules.ByGM && !s.CallerView.IsGM {
		return rules.Refuse("That is for this fight's GM.")
	} else if verb.When == rules.ByGM {
		return s.DoStored(nil, deed)
	}
	when := timing{queue: a.Queue, repeat: a.Repeat, pressed: a.Moment != 0}
	if when.pressed && answers(s, verb, when) {
		a.As = s.Answerer(*s.State.Question).Name
	} else if a.As == "" {
		a.As = s.PowerUser(s.By, deed)
	}
	actors, many, err := actorsFor(s, a, verb, deed)
	if err != nil {
		return err
	}
	return perform(s, actors, many, deed, when)
}

// ParseDeed checks what was typed, and looks up its targets.
func ParseDeed(s *rules.Step, verb *rules.Verb, a TypedDeed) (in state.StoredDeed, err error) {
	in, err = newDeed(s, a.Verb, a.Say, a.Moment)
	if err != nil {
		return in, err
	}
	if a.Args.Flag(rules.Force) && !s.CallerView.IsGM {
		return in, rules.Refuse("Only the GM may use force:True.")
	}
	in.Args, err = s.System.Check(a.Verb, verb.Params, a.Args)
	if err != nil {
		return in, err
	}
	if bonus := in.Args[rules.Bonus]; bonus != "" {
		if _, err := sheet.ParseDice(string(rules.Bonus), bonus); err != nil {
			return in, err
		}
	}
	if err := rules.ReadAim(s, in.Args); err != nil {
		return in, err
	}
	if typed := in.Args[rules.Target]; s.SelectorOf(typed) != "" && verb.When != rules.ByGM {
		in.Args[rules.Target] = string(s.SelectorOf(typed))
	} else if typed != "" {
		targets, fromGroup, err := s.Group(typed)
		if err != nil {
			return in, err
		} else if len(targets) > 1 && !rules.FindParam(verb.Params, rules.Target).Many {
			return in, rules.Refuse("%s takes one target, and that names several: %s.", s.System.Command(a.Verb), state.NameList(targets))
		}
		if verb.AimsAreas() && !fromGroup {
			targets = s.WithRepeats(typed, targets)
		}
		in.Targets, in.FromGroup = state.IDs(targets), fromGroup
		delete(in.Args, rules.Target)
	}
	return in, nil
}

// AsTyped is a choice as it would be typed.
func AsTyped(f *rules.Fight, c *state.Combatant, choice rules.Choice) TypedDeed {
	d := f.DeedOf(c, choice)
	args := storedArgs(f, d)
	if d.Targets != nil {
		args[rules.Target] = strings.Join(lists.Each(d.Targets, state.CombatantName), ", ")
	}
	return TypedDeed{Verb: d.Verb, As: c.Name, Args: args}
}
