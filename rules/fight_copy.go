package rules

import (
	"encoding/json"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"
)

// decodedGames remembers the states that were saved or read last by their JSON, as decoding one takes longer than most actions.
// They are only ever cloned.
type decodedGames = lru.Cache[string, Game]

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
	if err := json.Unmarshal(state.Game, f.Game); err != nil {
		return err
	}
	f.System.decoded.Add(string(state.Game), f.Game.Clone())
	return nil
}

// SaveGame writes Game into the stored state.
func (f *Fight) SaveGame() (err error) {
	f.State.GameVersion = f.System.Version
	f.State.Game, err = json.Marshal(f.Game)
	if err == nil {
		f.System.decoded.Add(string(f.State.Game), f.Game.Clone()) // even reading a game writes to it
	}
	return err
}
