package commands

import (
	"errors"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules"
)

// Kinds of button, besides those of package menu.
const (
	admitButton menu.Kind = "admit" // detail: yes or no
	endButton   menu.Kind = "end"   // detail: what becomes of wounds
)

var errOldFight = rules.Refuse("That button belongs to a fight that is over.")

// press carries out a button, or a choice from a menu.
func (c *call) press() (Response, error) {
	id, err := menu.ParseID(c.Name)
	if err != nil {
		return Response{}, err
	}
	rule := func(action rules.Action) (Response, error) {
		return c.pressOn(id, theGM, func(*rules.Fight) (rules.Action, func() Response, error) { return action, nil, nil })
	}
	switch id.Kind {
	case menu.Turn:
		return c.followMenu(id.Choosing(c.Options[Picked]))
	case menu.Join:
		return c.followJoin(id.Choosing(c.Options[Picked]))
	case menu.Start:
		return rule(rules.Start{})
	case menu.PlayFoes:
		return rule(rules.PlayFoes{Moment: id.Moment})
	case menu.PlayRound:
		return rule(rules.PlayRound{Moment: id.Moment})
	case admitButton:
		return rule(rules.Admit{Knock: id.Moment, Decline: id.Detail == "no"})
	case endButton:
		return rule(rules.End{KeepWounds: id.Detail == keepWounds})
	case narrationButton:
		return c.pressNarration(id)
	case menu.Status:
		return c.look(anyone, func(c *call, f *rules.Fight) (Response, error) {
			if f.ID != id.Fight {
				return Response{}, errOldFight
			}
			return status(c, f)
		})
	}
	return c.pressReleased(id)
}

var errOnlyShown = errors.New("the press changes nothing")

// pressOn plays the action that a press means in its own fight. One that only shows something draws it once the lock is released.
func (c *call) pressOn(id menu.ID, who role, decide func(*rules.Fight) (_ rules.Action, show func() Response, _ error)) (Response, error) {
	var show func() Response
	resp, err := c.play(who, func(_ *call, e *rules.Encounter, sys *rules.System) (action rules.Action, err error) {
		if e.ID != id.Fight {
			return nil, errOldFight
		}
		f, err := sys.Read(e)
		if err != nil {
			return nil, err
		}
		if action, show, err = decide(f); err == nil && show != nil {
			err = errOnlyShown
		}
		return action, err
	})
	if errors.Is(err, errOnlyShown) {
		resp, err = show(), nil
	}
	if resp.Reply != nil {
		resp.Reply.Replaces = true
	}
	return resp, err
}

func admitButtons(f *rules.Fight, knock rules.ID) []discordgo.MessageComponent {
	id := func(detail string) menu.ID {
		return menu.ID{Kind: admitButton, Fight: f.ID, Moment: knock, Detail: detail}
	}
	return menu.Beside(f, id("yes").Button("Admit", discordgo.SuccessButton), id("no").Button("Decline", discordgo.SecondaryButton))
}

func endButtons(f *rules.Fight) []discordgo.MessageComponent {
	id := func(wounds string) menu.ID { return menu.ID{Kind: endButton, Fight: f.ID, Detail: wounds} }
	return menu.Rows(id(keepWounds).Button("Keep wounds", discordgo.PrimaryButton), id(healWounds).Button("Heal them", discordgo.SecondaryButton))
}
