package pipeline

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"riposte/commands/catalog"
	"riposte/commands/keylock"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// Config is what a Referee works with.
type Config struct {
	Store    *store.Store
	Systems  []*rules.System
	Dice     dice.Source      // fair ones if nil
	Now      func() time.Time // the wall clock if nil
	TextMaps bool             // draw each map as text too
	TextOnly bool             // and spare drawing its picture, which nobody would see
	AllCores bool             // a forecast leaves no core free, as no other table needs one

	PrivacyURL string // the operator's policy, for /help
	Contact    string // how to reach the operator, likewise
}

// A Pipeline holds what all calls share, and does the jobs that have no member behind them. It is safe for concurrent use.
type Pipeline struct {
	Config    Config
	Locks     keylock.Locks[store.Place]
	Forecasts *forecasts
	Catalog   *catalog.Catalog

	erasing   sync.Map   // of the store.Erasures that are not finished
	LongStory sync.Mutex // held while one is written, as each takes tens of megabytes
}

// New needs the config's Dice and Now to be set.
func New(config Config) *Pipeline {
	return &Pipeline{Config: config, Forecasts: newForecasts(config.AllCores), Catalog: catalog.New(config.Systems)}
}

// A Call is one request on its way through.
type Call struct {
	msg.Request
	*Pipeline
	WaitCtx context.Context // ends when it is too late to begin
	Ctx     context.Context // for work once begun

	Enclosure msg.Message       // goes with the answer if the request fails: what the member wrote
	Asked     *store.AskedCheck // is committed with the call's resolution

	holdsLock bool
	prepared  bool                     // it has done slow work of its own, begun in time
	compiled  map[string]*catalog.Game // for this call, whatever the catalog's cache drops meanwhile
}

// NewCall begins a request. ctx bounds only the wait to begin.
func (p *Pipeline) NewCall(ctx context.Context, req msg.Request) *Call {
	return &Call{Request: req, Pipeline: p, WaitCtx: ctx, Ctx: context.WithoutCancel(ctx)}
}

// Enclose hands back what a member wrote, should the request fail.
func (c *Call) Enclose(title, text string) {
	m := msg.CardMessage(view.NewCard(title, markdown.Escape(text)))
	c.Enclosure.Embeds, c.Enclosure.Files = m.Embeds, m.Files
}

// Survive makes a panic fail its own request and nothing else.
func (c *Call) Survive(do func() (msg.Response, error)) (resp msg.Response, err error) {
	defer func() {
		if p := recover(); p != nil {
			resp, err = msg.Response{}, fmt.Errorf("panic in %q: %v\n%s", c.Name, p, debug.Stack())
		}
	}()
	return do()
}

// A Role says who may use a command.
type Role int

const (
	Anyone Role = iota
	TheGM
	Admins
)

// An Actor turns a request into an action on a fight.
type Actor func(*Call, *state.Encounter, *rules.System) (play.Action, error)

// FromOptions is an actor that needs nothing but the options.
func FromOptions(action func(msg.Options) play.Action) Actor {
	return func(c *Call, _ *state.Encounter, _ *rules.System) (play.Action, error) {
		return action(c.Options), nil
	}
}

// File fetches the command's attachment.
func (c *Call) File(ctx context.Context, limit int64) ([]byte, error) {
	c.prepare()
	return c.Request.File(ctx, limit)
}

// prepare comes before slow work outside the lock, whose time must not count as waiting. Suggestions cannot be late.
func (c *Call) prepare() {
	c.prepared = c.prepared || c.Kind != msg.Suggest && c.WaitCtx.Err() == nil
}
