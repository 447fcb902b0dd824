// Package commands turns what members type and press into actions, decides who may, and says what to send back.
// It knows Discord's shapes but never talks to it, so the bot and the terminal share it whole.
package commands

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"riposte/commands/admin"
	"riposte/commands/fight"
	"riposte/commands/keylock"
	"riposte/commands/msg"
	"riposte/commands/party"
	"riposte/commands/pipeline"
	"riposte/commands/scenes"
	"riposte/commands/sheets"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/commands/talk"
	"riposte/commands/uploads"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/refusal"
	"riposte/rules/view"
	"riposte/store"
)

// A Referee answers requests. It is safe for concurrent use.
type Referee struct {
	*pipeline.Pipeline
	commands []*slash.Command
	byName   map[string]*slash.Command
}

// New makes a referee for some games.
func New(config pipeline.Config) *Referee {
	if config.Dice == nil {
		config.Dice = dice.Fair()
	}
	config.Dice = dice.Shared(config.Dice)
	if config.Now == nil {
		config.Now = time.Now
	}
	r := &Referee{Pipeline: pipeline.New(config), byName: map[string]*slash.Command{}}
	deeds, rulings := fight.VerbCommands(config.Systems)
	r.commands = slices.Concat(
		fight.PlayerCommands(config.Systems),
		[]*slash.Command{talk.RollCommand(), r.helpCommand(), lookupCommand(), fight.TacticsCommand(), fight.DoCommand()},
		deeds,
		talk.Commands(), []*slash.Command{fight.WaitingCommand()},
		sheets.Commands(), party.Commands(), scenes.Commands(),
		fight.CombatCommands(), fight.GMCommands(), rulings, fight.MapCommands(),
		admin.SetupCommands(), uploads.Commands(), admin.PrivacyCommands())
	for _, cmd := range r.commands {
		r.byName[cmd.Name] = cmd
	}
	return r
}

// Handle always gives a response to send. An error is a fault of the bot's own, for the log.
// ctx bounds only the wait to begin: work once begun is finished.
func (r *Referee) Handle(ctx context.Context, req msg.Request) (msg.Response, error) {
	c := r.NewCall(ctx, req)
	resp, err := c.Survive(func() (msg.Response, error) { return r.dispatch(c) })
	if err == nil {
		if m := resp.Reply; m != nil {
			m.Content = view.Content(m.Content)
		}
		return c.WithUntold(resp), nil
	}
	if said := c.Options[msg.SayOption]; strings.TrimSpace(said) != "" && c.Kind != msg.Suggest {
		c.Enclose(msg.NotPosted, said)
	}
	elsewhere := resp.Elsewhere
	resp, err = failure(c, err)
	resp.Elsewhere = elsewhere
	if m := resp.Reply; m != nil {
		m.Embeds, m.Files = c.Enclosure.Embeds, c.Enclosure.Files
	}
	return c.WithUntold(resp), err
}

// failure answers an error, and hands it on if it is a fault of the bot's own.
func failure(c *pipeline.Call, err error) (msg.Response, error) {
	switch why, refused := errors.AsType[*refusal.Refusal](err); {
	case c.Kind == msg.Suggest && (refused || errors.Is(err, keylock.ErrBusy)):
		return suggest.Suggestions(nil), nil
	case c.Kind == msg.Suggest:
		return suggest.Suggestions(nil), err
	case errors.Is(err, admin.ErrErasureStopped):
		return admin.ErasureStopped(), err
	case errors.Is(err, keylock.ErrBusy):
		return msg.Busy(), nil
	case errors.Is(err, store.ErrDamaged):
		return msg.Damaged(), err
	case !refused:
		return msg.Fault(), err
	case repeated(c): // it was refused by the state that its first delivery left
		return msg.Response{}, nil
	default:
		return msg.Refusal(why.Error()), nil
	}
}

func repeated(c *pipeline.Call) bool {
	applied, _ := c.Config.Store.Applied(c.Ctx, c.ID)
	return applied
}

func (r *Referee) dispatch(c *pipeline.Call) (msg.Response, error) {
	if c.Kind == msg.Press || c.Kind == msg.Submit {
		return dispatchControl(c)
	}
	cmd := r.byName[c.Name]
	switch {
	case cmd == nil:
		return msg.Response{}, rules.Refuse("There is no command /%s. /help lists them.", c.Name)
	case c.Kind == msg.Suggest:
		return suggest.Answer(c, cmd)
	case cmd.Who == pipeline.Admins && !c.Member.Admin:
		return msg.Response{}, rules.Refuse("/%s is for admins: members who have Manage Server.", c.Name)
	}
	switch between, err := slash.IsBetweenFights(c, cmd); {
	case err != nil:
		return msg.Response{}, err
	case between:
		return cmd.Between.Run(c)
	case cmd.Act != nil:
		answer, err := c.Play(cmd.Who, cmd.Act)
		if cmd.Between != nil && (errors.Is(err, pipeline.ErrNoFight) || errors.Is(err, play.ErrEnded)) {
			err = rules.Refuse("%v Between fights, /%s works for the members of a party: see /party create.", err, c.Name)
		}
		return answer, err
	case cmd.Look != nil:
		return c.Look(cmd.Who, cmd.Look)
	}
	return cmd.Run(c)
}

// dispatchControl routes a button or a form by how its id begins.
func dispatchControl(c *pipeline.Call) (msg.Response, error) {
	switch pressed := c.Kind == msg.Press; {
	case strings.HasPrefix(c.Name, string(fight.TacticsButton)+" "):
		return fight.PressTactics(c)
	case pressed && strings.HasPrefix(c.Name, admin.ErasePrefix):
		return admin.ConfirmErase(c)
	case pressed && strings.HasPrefix(c.Name, pipeline.RollPrefix):
		return talk.PressRoll(c)
	case pressed && strings.HasPrefix(c.Name, party.RestDiePrefix):
		return party.PressRestDie(c)
	case pressed:
		return fight.Press(c)
	case strings.HasPrefix(c.Name, talk.SayForm):
		return talk.SubmitSay(c)
	}
	return fight.Submit(c)
}
