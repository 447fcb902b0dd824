package fight

import (
	"errors"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
)

var errOldFight = rules.Refuse("That button belongs to a fight that is over.")

// Press carries out a button, or a choice from a menu.
func Press(c *pipeline.Call) (msg.Response, error) {
	id, err := menu.ParseID(c.Name)
	if err != nil {
		return msg.Response{}, err
	}
	rule := func(action play.Action) (msg.Response, error) {
		return pressOn(c, id, pipeline.TheGM, func(*rules.Fight) (play.Action, func() msg.Response, error) { return action, nil, nil })
	}
	switch id.Kind {
	case menu.Turn:
		return followMenu(c, id.Choosing(c.Options[msg.Picked]))
	case menu.Join:
		return followJoin(c, id.Choosing(c.Options[msg.Picked]))
	case menu.Start:
		return rule(play.Start{})
	case menu.PlayFoes:
		return rule(play.PlayFoes{Moment: id.Moment})
	case menu.PlayRound:
		return rule(play.PlayRound{Moment: id.Moment})
	case pipeline.AdmitButton:
		return rule(actions.Admit{Request: id.Moment, Decline: id.Detail == "no"})
	case pipeline.EndButton:
		return rule(actions.End{KeepWounds: id.Detail == keepWounds})
	case pipeline.WorkingButton:
		return pressWorking(c, id)
	case msg.NarrationButton:
		return pressNarration(c, id)
	case menu.Status:
		return c.Look(pipeline.Anyone, func(c *pipeline.Call, f *rules.Fight) (msg.Response, error) {
			if f.ID != id.Fight {
				return msg.Response{}, errOldFight
			}
			return status(c, f)
		})
	}
	return pressReleased(c, id)
}

var errOnlyShown = errors.New("the press changes nothing")

// pressOn plays the action that a press means in its own fight. One that only shows something draws it once the lock is released.
func pressOn(c *pipeline.Call, id menu.ID, who pipeline.Role, decide func(*rules.Fight) (_ play.Action, show func() msg.Response, _ error)) (msg.Response, error) {
	var show func() msg.Response
	resp, err := c.PlayOn(who, func(f *rules.Fight) (action play.Action, err error) {
		if f.ID != id.Fight {
			return nil, errOldFight
		}
		action, show, err = decide(f)
		if err == nil && show != nil {
			err = errOnlyShown
		}
		return action, err
	})
	if errors.Is(err, errOnlyShown) {
		resp, err = show(), nil
	}
	if resp.Reply != nil && !resp.Refused {
		resp.Reply.Replaces = true
	}
	return resp, err
}

func endButtons(f *rules.Fight) []discordgo.MessageComponent {
	id := func(wounds string) menu.ID { return menu.ID{Kind: pipeline.EndButton, Fight: f.ID, Detail: wounds} }
	return menu.Rows(id(keepWounds).Button("Keep wounds", discordgo.PrimaryButton), id(healWounds).Button("Heal them", discordgo.SecondaryButton))
}
