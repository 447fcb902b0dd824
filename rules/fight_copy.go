package rules

import (
	"cmp"
	"encoding/json"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Detach gives a fight an encounter of its own to change. Copying every map would take as long as the rest of an action,
// so that is spared a Cloner, which has promised not to write to them. rulestest holds it to that.
func (f *Fight) Detach() {
	if _, promised := f.Game.(Cloner); promised {
		f.Encounter = f.Snapshot()
	} else {
		f.Encounter = f.Clone()
	}
}

// decodedGames remembers the states that were saved or read last by their JSON, as decoding one takes longer than most actions.
// They are only ever cloned.
type decodedGames = lru.Cache[string, Cloner]

const maxDecodedGames = 512

// LoadGame sets Game from the stored state, and fails for a newer version's.
func (f *Fight) LoadGame() error {
	state := &f.State
	if state.GameVersion > f.System.Version {
		return fmt.Errorf("the fight was saved by a newer Riposte (%s version %d)", f.System.ID, state.GameVersion)
	}
	if state.Game != nil && state.GameVersion < f.System.Version && f.System.Upgrade != nil {
		f.Game = f.System.NewGame()
		return f.System.Upgrade(f, state.Game)
	}
	if game, ok := f.System.decoded.Peek(string(state.Game)); ok {
		f.Game = game.Clone()
		return nil
	}
	f.Game = f.System.NewGame()
	if state.Game == nil {
		return nil
	}
	err := json.Unmarshal(state.Game, f.Game)
	if game, ok := f.Game.(Cloner); ok && err == nil {
		f.System.decoded.Add(string(state.Game), game)
		f.Game = game.Clone()
	}
	return err
}

// SaveGame writes Game into the stored state.
func (f *Fight) SaveGame() (err error) {
	f.State.GameVersion = f.System.Version
	f.State.Game, err = json.Marshal(f.Game)
	if game, ok := f.Game.(Cloner); ok && err == nil {
		f.System.decoded.Add(string(f.State.Game), game)
	}
	return err
}

// CopyGame returns a game's state that shares nothing with this fight's.
func (f *Fight) CopyGame() Game {
	if game, ok := f.Game.(Cloner); ok {
		return game.Clone()
	}
	game := f.System.NewGame()
	raw, err := json.Marshal(f.Game)
	err = cmp.Or(err, json.Unmarshal(raw, game))
	if err != nil {
		panic(fmt.Sprintf("the state of %s does not survive JSON: %v", f.System.Name, err))
	}
	return game
}

// copy is the fight as it stands, even in the middle of a step, to be played on without touching this one.
func (f *Fight) copy() *Fight {
	return &Fight{Encounter: f.Clone(), System: f.System, Game: f.CopyGame()}
}
