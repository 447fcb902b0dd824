package pipeline

import (
	"cmp"
	"context"
	"errors"

	"riposte/rules"
	"riposte/rules/state"
	"riposte/store"
)

// Settings gives those in force here: the channel's own, then a thread's parent's, then the server's.
// It may ask Discord for the parent, so it is never called under the lock.
func (c *Call) Settings() (merged store.Settings, err error) {
	places := []store.Place{{Guild: c.Place.Guild}}
	if parent, err := c.ParentChannel(); err != nil {
		return merged, err
	} else if parent != 0 {
		places = append(places, store.Place{Guild: c.Place.Guild, Channel: parent})
	}
	for _, place := range append(places, c.Place) {
		own, err := c.Config.Store.Settings(c.Ctx, place)
		if err != nil {
			return merged, err
		}
		merged.System, merged.GMRole = cmp.Or(own.System, merged.System), cmp.Or(own.GMRole, merged.GMRole)
		merged.Timers = own.Timers.Over(merged.Timers)
		for id, switches := range own.Rules {
			for name, value := range switches {
				merged.Rules = WithRule(merged.Rules, id, name, value)
			}
		}
	}
	return merged, nil
}

// ParentChannel is a thread's channel, or 0. Discord is asked once at most.
func (c *Call) ParentChannel() (store.ID, error) {
	if c.Parent == nil {
		return 0, nil
	}
	parent, err := c.Parent(c.Ctx)
	c.Parent = func(context.Context) (store.ID, error) { return parent, err }
	return parent, err
}

// ErrNoGame refuses what needs a game in a channel that has none.
var ErrNoGame = rules.Refuse("This channel has no game yet. An admin picks one with /setup system.")

// ChosenSystem is the game that the settings name, or ErrNoGame.
func (c *Call) ChosenSystem(settings store.Settings) (*rules.System, error) {
	if settings.System == "" {
		return nil, ErrNoGame
	}
	return c.System(settings.System)
}

// Game is the one being played here: that of the fight in progress, else the one that the settings choose.
func (c *Call) Game() (*rules.System, error) {
	f, err := c.Fight(Anyone)
	if err == nil && !f.Ended {
		return f.System, nil
	} else if err != nil && !errors.Is(err, ErrNoFight) && !errors.Is(err, store.ErrDamaged) {
		return nil, err
	}
	settings, err := c.Settings()
	if err != nil {
		return nil, err
	}
	return c.ChosenSystem(settings)
}

// WithRule sets one game's rule in all, which it makes if nil and otherwise writes to.
func WithRule(all map[state.SystemID]state.Switches, id state.SystemID, name state.RuleName, value string) map[state.SystemID]state.Switches {
	if all == nil {
		all = map[state.SystemID]state.Switches{}
	}
	if all[id] == nil {
		all[id] = state.Switches{}
	}
	all[id][name] = value
	return all
}
