package commands

import (
	"net/url"
	"strconv"
	"strings"

	"riposte/commands/menu"
	"riposte/rules"
)

// The first release's buttons, which are no longer drawn but may still be pressed.
const (
	verbButton menu.Kind = "do"     // detail: the verb and its options
	aimButton  menu.Kind = "aim"    // opens the menu of targets
	targetMenu menu.Kind = "target" // detail: the attacker
	doerMenu   menu.Kind = "who"    // detail: as for verbButton
)

func (c *call) pressReleased(id menu.ID) (Response, error) {
	verb, query, _ := strings.Cut(id.Detail, "?")
	switch {
	case id.Kind == aimButton:
		return c.followMenu(id.For(rules.Attack))
	case id.Kind == verbButton && rules.VerbName(verb) == rules.Wait:
		return c.followMenu(id.For(rules.Wait))
	case id.Kind != verbButton && id.Kind != targetMenu && id.Kind != doerMenu:
		return Response{}, menu.ErrStrange
	}
	return c.pressOn(id, anyone, func(f *rules.Fight) (_ rules.Action, _ func() Response, err error) {
		act, picked := rules.Act{Verb: rules.VerbName(verb), Args: rules.Args{}, Moment: id.Moment}, c.Options[Picked]
		args, _ := url.ParseQuery(query)
		for name := range args {
			act.Args[rules.ParamName(name)] = args.Get(name)
		}
		switch {
		case id.Kind == targetMenu:
			act.Verb = rules.Attack
			if act.As, err = nameByID(f, id.Detail); err == nil {
				act.Args[rules.Target], err = nameByID(f, picked)
			}
		case picked == "all":
			act.As = strings.Join(each(f.Of(c.Member.ID, f.Up()), nameOf), ", ")
		case id.Kind == doerMenu:
			act.As, err = nameByID(f, picked)
		}
		return act, nil, err
	})
}

func nameByID(f *rules.Fight, id string) (string, error) {
	n, _ := strconv.Atoi(id) // nobody has the id 0
	if c := f.Combatant(rules.ID(n)); c != nil {
		return c.Name, nil
	}
	return "", menu.ErrLeft
}
