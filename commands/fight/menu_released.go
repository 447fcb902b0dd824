package fight

import (
	"net/url"
	"strconv"
	"strings"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/state"
)

// The first release's buttons, which are no longer drawn but may still be pressed.
const (
	verbButton menu.Kind = "do"     // detail: the verb and its options
	aimButton  menu.Kind = "aim"    // opens the menu of targets
	targetMenu menu.Kind = "target" // detail: the attacker
	doerMenu   menu.Kind = "who"    // detail: as for verbButton
)

func pressReleased(c *pipeline.Call, id menu.ID) (msg.Response, error) {
	verb, query, _ := strings.Cut(id.Detail, "?")
	switch {
	case id.Kind == aimButton:
		return followMenu(c, id.For(rules.Attack))
	case id.Kind == verbButton && state.VerbName(verb) == rules.Wait:
		return followMenu(c, id.For(rules.Wait))
	case id.Kind != verbButton && id.Kind != targetMenu && id.Kind != doerMenu:
		return msg.Response{}, menu.ErrStrange
	}
	return pressOn(c, id, pipeline.Anyone, func(f *rules.Fight) (_ play.Action, _ func() msg.Response, err error) {
		act := play.TypedDeed{Verb: state.VerbName(verb), Args: state.Args{}, Moment: id.Moment}
		picked := c.Options[msg.Picked]
		args, _ := url.ParseQuery(query)
		for name := range args {
			act.Args[state.ParamName(name)] = args.Get(name)
		}
		switch {
		case id.Kind == targetMenu:
			act.Verb = rules.Attack
			act.As, err = nameByID(f, id.Detail)
			if err == nil {
				act.Args[rules.Target], err = nameByID(f, picked)
			}
		case picked == "all":
			act.As = strings.Join(lists.Each(f.Of(c.Member.ID, f.Up()), suggest.NameOf), ", ")
		case id.Kind == doerMenu:
			act.As, err = nameByID(f, picked)
		}
		return act, nil, err
	})
}

func nameByID(f *rules.Fight, id string) (string, error) {
	n, _ := strconv.Atoi(id) // nobody has the id 0
	if c := f.Combatant(state.ID(n)); c != nil {
		return c.Name, nil
	}
	return "", play.ErrLeft
}
