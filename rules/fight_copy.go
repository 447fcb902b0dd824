package rules

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
)

// detach gives a fight an encounter of its own to change. Copying every map would take as long as the rest of an action,
// so that is spared a Cloner, which has promised not to write to them. rulestest holds it to that.
func (f *Fight) detach() {
	if _, promised := f.game.(Cloner); promised {
		f.Encounter = f.snapshot()
	} else {
		f.Encounter = f.clone()
	}
}

// clone is an encounter that a game may write to in any way, even through a combatant's maps, and leave the original whole.
func (e *Encounter) clone() *Encounter {
	c := e.snapshot()
	for _, combatant := range c.State.Combatants {
		combatant.unshare()
	}
	if q := c.State.Question; q != nil {
		c.State.Question = new(*q)
	}
	return c
}

// snapshot is a cheap copy to go back to within a step. It holds as long as maps and slices are replaced, and not written to.
func (e *Encounter) snapshot() *Encounter {
	c := *e
	c.State.Combatants = cloneCombatants(e.State.Combatants)
	return &c
}

func cloneCombatants(all []*Combatant) []*Combatant {
	block, cloned := make([]Combatant, len(all)), make([]*Combatant, len(all))
	for i, c := range all {
		block[i] = *c
		cloned[i] = &block[i]
	}
	return cloned
}

// unshare gives a combatant maps and slices of its own.
func (c *Combatant) unshare() {
	c.Stats, c.Conditions = maps.Clone(c.Stats), slices.Clone(c.Conditions)
	c.Entries, c.Effects, c.Cooldowns = slices.Clone(c.Entries), slices.Clone(c.Effects), maps.Clone(c.Cooldowns)
	for i := range c.Entries {
		e := &c.Entries[i]
		e.Stats, e.Mods = maps.Clone(e.Stats), maps.Clone(e.Mods)
	}
	for i := range c.Effects {
		c.Effects[i].Mods = maps.Clone(c.Effects[i].Mods)
	}
}

// decodedGames remembers the states that were saved or read last by their JSON, as decoding one takes longer than most actions.
// They are only ever cloned.
type decodedGames = lru.Cache[string, Cloner]

const maxDecodedGames = 512

func (f *Fight) loadGame() error {
	state := &f.State
	if state.GameVersion > f.System.Version {
		return fmt.Errorf("the fight was saved by a newer Riposte (%s version %d)", f.System.ID, state.GameVersion)
	} else if game, ok := f.System.decoded.Peek(string(state.Game)); ok {
		f.game = game.Clone()
		return nil
	}
	if f.game = f.System.NewGame(); state.Game == nil {
		return nil
	}
	err := json.Unmarshal(state.Game, f.game)
	if game, ok := f.game.(Cloner); ok && err == nil {
		f.System.decoded.Add(string(state.Game), game)
		f.game = game.Clone()
	}
	return err
}

func (f *Fight) saveGame() (err error) {
	f.State.GameVersion = f.System.Version
	f.State.Game, err = json.Marshal(f.game)
	if game, ok := f.game.(Cloner); ok && err == nil {
		f.System.decoded.Add(string(f.State.Game), game)
	}
	return err
}

// copyGame returns a game's state that shares nothing with this fight's.
func (f *Fight) copyGame() Game {
	if game, ok := f.game.(Cloner); ok {
		return game.Clone()
	}
	game := f.System.NewGame()
	raw, err := json.Marshal(f.game)
	if err = cmp.Or(err, json.Unmarshal(raw, game)); err != nil {
		panic(fmt.Sprintf("the state of %s does not survive JSON: %v", f.System.Name, err))
	}
	return game
}

// copy is the fight as it stands, even in the middle of a step, to be played on without touching this one.
func (f *Fight) copy() *Fight {
	return &Fight{Encounter: f.clone(), System: f.System, game: f.copyGame()}
}
