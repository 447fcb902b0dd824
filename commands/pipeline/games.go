package pipeline

import (
	"errors"
	"slices"

	"riposte/commands/catalog"
	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/script"
	"riposte/rules/state"
	"riposte/store"
)

// This file finds games: the built-in ones, and the server's own.

// uncompiled stops work under the channel's lock, to begin again once that version has been compiled outside it.
type uncompiled string

func (hash uncompiled) Error() string { return "the game " + string(hash) + " is not compiled yet" }

// version gives an uploaded game as it once was.
func (c *Call) version(hash string) (*rules.System, error) {
	g := c.compiled[hash]
	if g == nil {
		g = c.Catalog.Cached(hash)
	}
	if g != nil {
		return g.System, nil
	} else if c.holdsLock {
		return nil, uncompiled(hash)
	}
	c.prepare()
	g, err := c.Catalog.Open(c.Ctx, c.Config.Store, c.Place.Guild, hash)
	if err != nil {
		return nil, err
	}
	if c.compiled == nil {
		c.compiled = map[string]*catalog.Game{}
	}
	c.compiled[hash] = g
	return g.System, nil
}

// SystemOf gives the game that a fight began with.
func (c *Call) SystemOf(e *state.Encounter) (*rules.System, error) {
	if e.GameVersion != "" {
		return c.version(e.GameVersion)
	}
	return c.System(e.SystemID)
}

// ErrDeletedGame marks the refusal of what needs a game that the server no longer has.
var ErrDeletedGame = errors.New("the game was deleted")

// A markedRefusal reads as its refusal, and is also its mark.
type markedRefusal struct{ refusal, mark error }

func (e markedRefusal) Error() string   { return e.refusal.Error() }
func (e markedRefusal) Unwrap() []error { return []error{e.refusal, e.mark} }

// System finds a game by its id: a built-in one, or the current version of one of the server's.
func (c *Call) System(id state.SystemID) (*rules.System, error) {
	if sys := c.Catalog.BuiltIn(id); sys != nil {
		return sys, nil
	}
	g, err := c.Config.Store.Game(c.Ctx, c.Place.Guild, id)
	switch {
	case err != nil:
		return nil, err
	case g == nil:
		why := rules.Refuse("The game %s has been deleted. /game import brings it back with its sheets, or an admin picks another with /setup system.", id)
		return nil, markedRefusal{why, ErrDeletedGame}
	case g.Damaged:
		return nil, markedRefusal{rules.Refuse("The record of the game %s is damaged. /game import its file again.", id), ErrDeletedGame}
	}
	return c.version(g.Version)
}

// GameIDs lists the games that can be played on this server, the built-in ones first. It compiles none.
func (c *Call) GameIDs() ([]string, error) {
	ids := c.Catalog.BuiltInIDs()
	uploaded, err := c.Config.Store.Games(c.Ctx, c.Place.Guild)
	for _, g := range uploaded {
		ids = append(ids, string(g.Name))
	}
	return ids, err
}

// Games is GameIDs compiled, less any that is damaged.
func (c *Call) Games() (all []*rules.System, _ error) {
	ids, err := c.GameIDs()
	for _, id := range ids {
		sys, err := c.System(state.SystemID(id))
		if err == nil {
			all = append(all, sys)
		} else if !errors.Is(err, ErrDeletedGame) && !errors.Is(err, store.ErrDamaged) {
			return nil, err
		}
	}
	return all, err
}

// partyGame is the game that is chosen here if it shares a party's sheets, or else the one that they are kept under.
// A party whose game is gone is refused as a damaged one is, so that fights open without it and it can be disbanded.
func (c *Call) partyGame(p store.Party) (*rules.System, error) {
	settings, _ := c.Settings() // a party can be read without them
	if settings.System != "" && settings.System != p.System {
		chosen, err := c.System(settings.System)
		if _, retry := errors.AsType[uncompiled](err); retry || err == nil && chosen.Family() == p.System {
			return chosen, err
		}
	}
	sys, err := c.System(p.System)
	if errors.Is(err, ErrDeletedGame) {
		why := rules.Refuse("%s plays %s, which has been deleted. /game import brings both back, or an admin can /party disband.", p.Name, p.System)
		return nil, markedRefusal{why, ErrDamagedParty}
	}
	return sys, err
}

// fitted makes stored sheets fit a game, whichever version or relative of it saved them.
func fitted(sys *rules.System, records []store.SheetRecord) []store.SheetRecord {
	for i := range records {
		records[i].Sheet = sys.Fit(records[i].Sheet)
	}
	return records
}

// namedSheet reads one member's sheet for a game. One that does not exist is Damaged.
func (c *Call) namedSheet(sys *rules.System, ref state.SheetRef) (store.SheetRecord, error) {
	r, err := c.Config.Store.NamedSheet(c.Ctx, store.Collection{Guild: c.Place.Guild, Owner: ref.Owner, System: sys.Family()}, ref.Name)
	r.Sheet = sys.Fit(r.Sheet)
	return r, err
}

// PickGame finds the game that a typed name means.
func (c *Call) PickGame(typed string) (state.SystemID, error) {
	ids, err := c.GameIDs()
	if err != nil {
		return "", err
	} else if id := script.IDOf(typed); slices.Contains(ids, string(id)) {
		return id, nil
	}
	id, err := names.PickWord("game", typed, ids...)
	return state.SystemID(id), err
}
