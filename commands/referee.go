// Package commands turns what members type and press into rules.Actions, decides who may, and says what to send back.
// It knows Discord's shapes but never talks to it, so the bot and the terminal share it whole.
package commands

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/tactics"
	"riposte/store"
)

// Config is what a Referee works with.
type Config struct {
	Store    *store.Store
	Systems  []*rules.System
	Dice     dice.Source      // fair ones if nil
	Now      func() time.Time // the wall clock if nil
	TextMaps bool             // draw each map as text too
	AllCores bool             // a forecast leaves no core free, as no other table needs one

	PrivacyURL string // the operator's policy, for /help
	Contact    string // how to reach the operator, likewise
}

// A Referee answers requests. It is safe for concurrent use.
type Referee struct {
	config    Config
	commands  []*command
	byName    map[string]*command
	locks     locks
	forecasts *forecasts

	erasing   sync.Map   // of the store.Erasures that are not finished
	longStory sync.Mutex // held while one is written, as each takes tens of megabytes
}

// New makes a referee for some games.
func New(config Config) *Referee {
	if config.Dice == nil {
		config.Dice = dice.Fair()
	}
	config.Dice, config.Systems = dice.Shared(config.Dice), slices.Clone(config.Systems)
	for i, sys := range config.Systems {
		config.Systems[i] = tactics.Enable(sys)
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	r := &Referee{config: config, byName: map[string]*command{}, forecasts: newForecasts(config.AllCores)}
	deeds, rulings := verbCommands(config.Systems)
	r.commands = slices.Concat(playerCommands(config.Systems), []*command{tacticsCommand()}, deeds, talkCommands(), sheetCommands(), partyCommands(), sceneCommands(),
		combatCommands(), gmCommands(), rulings, mapCommands(), setupCommands(config.Systems), privacyCommands())
	for _, cmd := range r.commands {
		r.byName[cmd.name] = cmd
	}
	return r
}

// A call is one request on its way through.
type call struct {
	Request
	*Referee
	patience context.Context // ends when it is too late to begin
	ctx      context.Context // for work once begun

	enclosure Message           // goes with the answer if the request fails: what the member wrote
	asked     *store.AskedCheck // is committed with the call's resolution
}

// Handle always gives a response to send. An error is a fault of the bot's own, for the log.
// ctx bounds only the wait to begin: work once begun is finished.
func (r *Referee) Handle(ctx context.Context, req Request) (Response, error) {
	c := &call{Request: req, Referee: r, patience: ctx, ctx: context.WithoutCancel(ctx)}
	resp, err := c.survive(c.dispatch)
	if err == nil {
		if m := resp.Reply; m != nil {
			m.Content = rules.Content(m.Content)
		}
		return c.withUntold(resp), nil
	}
	if said := c.Options[sayOption]; strings.TrimSpace(said) != "" && c.Kind != Suggest {
		c.enclose(notPosted, said)
	}
	elsewhere := resp.Elsewhere
	resp, err = c.failure(err)
	resp.Elsewhere = elsewhere
	if m := resp.Reply; m != nil {
		m.Embeds, m.Files = c.enclosure.Embeds, c.enclosure.Files
	}
	return c.withUntold(resp), err
}

// enclose hands back what a member wrote, should the request fail.
func (c *call) enclose(title, text string) {
	m := cardMessage(rules.NewCard(title, rules.Escape(text)))
	c.enclosure.Embeds, c.enclosure.Files = m.Embeds, m.Files
}

// failure answers an error, and hands it on if it is a fault of the bot's own.
func (c *call) failure(err error) (Response, error) {
	switch refusal, refused := errors.AsType[*rules.Refusal](err); {
	case c.Kind == Suggest && (refused || errors.Is(err, errBusy)):
		return suggestions(nil), nil
	case c.Kind == Suggest:
		return suggestions(nil), err
	case errors.Is(err, errErasureStopped):
		return erasureStopped(), err
	case errors.Is(err, errBusy):
		return Busy(), nil
	case errors.Is(err, store.ErrDamaged):
		return damaged(), err
	case !refused:
		return Fault(), err
	case c.repeated(): // it was refused by the state that its first delivery left
		return Response{}, nil
	default:
		return Refusal(refusal.Error()), nil
	}
}

func (c *call) repeated() bool {
	applied, _ := c.config.Store.Applied(c.ctx, c.ID)
	return applied
}

// survive makes a panic fail its own request and nothing else.
func (c *call) survive(do func() (Response, error)) (resp Response, err error) {
	defer func() {
		if p := recover(); p != nil {
			resp, err = Response{}, fmt.Errorf("panic in %q: %v\n%s", c.Name, p, debug.Stack())
		}
	}()
	return do()
}

func (c *call) dispatch() (Response, error) {
	if c.Kind == Press || c.Kind == Submit {
		return c.dispatchControl()
	}
	cmd := c.byName[c.Name]
	switch {
	case cmd == nil:
		return Response{}, rules.Refuse("There is no command /%s. /help lists them.", c.Name)
	case c.Kind == Suggest:
		return c.suggest(cmd)
	case cmd.who == admins && !c.Member.Admin:
		return Response{}, rules.Refuse("/%s is for admins: members who have Manage Server.", c.Name)
	}
	switch between, err := c.betweenFights(cmd); {
	case err != nil:
		return Response{}, err
	case between:
		return cmd.between.run(c)
	case cmd.act != nil:
		return c.play(cmd.who, cmd.act)
	case cmd.look != nil:
		return c.look(cmd.who, cmd.look)
	}
	return cmd.run(c)
}

// dispatchControl routes a button or a form by how its id begins.
func (c *call) dispatchControl() (Response, error) {
	switch pressed := c.Kind == Press; {
	case strings.HasPrefix(c.Name, string(tacticsButton)+" "):
		return c.pressTactics()
	case pressed && strings.HasPrefix(c.Name, erasePrefix):
		return c.confirmErase()
	case pressed && strings.HasPrefix(c.Name, rollButton):
		return c.pressRoll()
	case pressed:
		return c.press()
	case strings.HasPrefix(c.Name, sayForm):
		return c.submitSay()
	}
	return c.submit()
}

func (r *Referee) system(id rules.SystemID) (*rules.System, error) {
	for _, sys := range r.config.Systems {
		if sys.ID == id {
			return sys, nil
		}
	}
	return nil, fmt.Errorf("this build has no game %q", id)
}
