package commands

import (
	"cmp"
	"context"
	"errors"

	"riposte/rules"
	"riposte/store"
)

// settings gives those in force here: the channel's own, then a thread's parent's, then the server's.
// It may ask Discord for the parent, so it is never called under the lock.
func (c *call) settings() (merged store.Settings, err error) {
	places := []store.Place{{Guild: c.Place.Guild}}
	if parent, err := c.parent(); err != nil {
		return merged, err
	} else if parent != 0 {
		places = append(places, store.Place{Guild: c.Place.Guild, Channel: parent})
	}
	for _, place := range append(places, c.Place) {
		own, err := c.config.Store.Settings(c.ctx, place)
		if err != nil {
			return merged, err
		}
		merged.System, merged.GMRole = cmp.Or(own.System, merged.System), cmp.Or(own.GMRole, merged.GMRole)
		merged.Timers = own.Timers.Over(merged.Timers)
		for id, switches := range own.Rules {
			for name, value := range switches {
				merged.Rules = withRule(merged.Rules, id, name, value)
			}
		}
	}
	return merged, nil
}

// parent is a thread's channel, or 0. Discord is asked once at most.
func (c *call) parent() (store.ID, error) {
	if c.Parent == nil {
		return 0, nil
	}
	parent, err := c.Parent(c.ctx)
	c.Parent = func(context.Context) (store.ID, error) { return parent, err }
	return parent, err
}

var errNoGame = rules.Refuse("This channel has no game yet. An admin picks one with /setup system.")

func (c *call) chosenSystem(settings store.Settings) (*rules.System, error) {
	if settings.System == "" {
		return nil, errNoGame
	}
	return c.system(settings.System)
}

// game is the one being played here: that of the fight in progress, else the one that the settings choose.
func (c *call) game() (*rules.System, error) {
	f, err := c.fight(anyone)
	if err == nil && !f.Ended {
		return f.System, nil
	} else if err != nil && !errors.Is(err, errNoFight) && !errors.Is(err, store.ErrDamaged) {
		return nil, err
	}
	settings, err := c.settings()
	if err != nil {
		return nil, err
	}
	return c.chosenSystem(settings)
}

func withRule(all map[rules.SystemID]rules.Switches, id rules.SystemID, name rules.RuleName, value string) map[rules.SystemID]rules.Switches {
	if all == nil {
		all = map[rules.SystemID]rules.Switches{}
	}
	if all[id] == nil {
		all[id] = rules.Switches{}
	}
	all[id][name] = value
	return all
}
