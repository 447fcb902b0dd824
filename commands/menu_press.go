package commands

import (
	"fmt"
	"net/url"
	"strings"

	"riposte/rules"
)

var (
	errStrangeButton = rules.Refuse("That button is not one of this bot's.")
	errOldFight      = rules.Refuse("That button belongs to a fight that is over.")
	errNotUp         = rules.Refuse("It is not your turn. A command with queue:True keeps an action until it is.")
	errNotTheGMs     = rules.Refuse("It is not your turn. To act for a player, use the command with as:. /combat next skips them.")
)

// press carries out a button, or a choice from a menu.
func (c *call) press() (Response, error) {
	var id buttonID
	if _, err := fmt.Sscan(c.Name, &id.kind, &id.fight, &id.moment, &id.detail); err != nil {
		return Response{}, errStrangeButton
	}
	play := func(who role, action func(*call, *rules.Fight) (rules.Action, error)) (Response, error) {
		return c.play(who, func(c *call, e *rules.Encounter, sys *rules.System) (rules.Action, error) {
			if e.ID != id.fight {
				return nil, errOldFight
			}
			f, err := sys.Read(e)
			if err != nil {
				return nil, err
			}
			return action(c, f)
		})
	}
	rule := func(action rules.Action) (Response, error) {
		return play(theGM, func(*call, *rules.Fight) (rules.Action, error) { return action, nil })
	}
	look := func(show func(*call, *rules.Fight) (Response, error)) (Response, error) {
		return c.look(anyone, func(c *call, f *rules.Fight) (Response, error) {
			if f.ID != id.fight {
				return Response{}, errOldFight
			}
			return show(c, f)
		})
	}
	switch id.kind {
	case verbButton:
		return play(anyone, id.deed)
	case doerMenu:
		return play(anyone, id.chosenDoer)
	case targetMenu:
		return play(anyone, id.chosenTarget)
	case admitButton:
		return rule(rules.Admit{Knock: id.moment, Decline: id.detail == "no"})
	case endButton:
		return rule(rules.End{KeepWounds: id.detail == keepWounds})
	case aimButton:
		return look(id.targets)
	case statusButton:
		return look(status)
	}
	return Response{}, errStrangeButton
}

func (id buttonID) act() rules.Act {
	verb, query, _ := strings.Cut(id.detail, "?")
	act := rules.Act{Verb: rules.VerbName(verb), Args: rules.Args{}, Moment: id.moment}
	args, _ := url.ParseQuery(query)
	for name := range args {
		act.Args[rules.ParamName(name)] = args.Get(name)
	}
	return act
}

// deed is what a verb's button does. A button cannot say as:, so a caller with several who are up is given a menu.
func (id buttonID) deed(c *call, f *rules.Fight) (rules.Action, error) {
	act := id.act()
	if verb := f.System.Verb(act.Verb); verb == nil || verb.When&rules.OnTurn == 0 || f.State.Question != nil {
		return act, nil
	}
	own, err := id.up(c, f)
	if len(own) > 1 {
		c.enclosure.Components = id.doers(own)
		err = rules.Refuse("You play several who are up: %s. Choose below, or use /%s with as:.", rules.List(each(own, nameOf)), act.Verb)
	}
	return act, err
}

// up lists the caller's combatants whose turn the button was made for.
func (id buttonID) up(c *call, f *rules.Fight) ([]*rules.Combatant, error) {
	own := f.Of(c.Member.ID, f.Up())
	switch {
	case f.Ended:
		return nil, rules.ErrEnded
	case f.Moment() != id.moment:
		return nil, rules.ErrMomentPassed
	case own == nil && c.Member.ID == f.Table.GM:
		return nil, errNotTheGMs
	case own == nil:
		return nil, errNotUp
	}
	return own, nil
}
