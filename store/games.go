package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"riposte/rules/state"
)

// MaxGames is how many uploaded games a server may have.
const MaxGames = 25

// The limits that PutGame holds to.
var (
	ErrTooManyGames = fmt.Errorf("a server may have %d games of its own", MaxGames)
	ErrTooManyFiles = fmt.Errorf("a game may be built on %d uploaded games", MaxGameFiles-1)
)

// ErrGameDeleted is PutGame's answer for a rebuilt game that is no longer there.
var ErrGameDeleted = errors.New("that game has been deleted")

// A Game is one that a server has uploaded. Its files are kept apart, in its GameVersion.
type Game struct {
	Name     state.SystemID `json:"-"`
	Uploader state.UserID   `json:"uploader,omitempty"` // "" once they are erased
	Uploaded time.Time      `json:"uploaded"`
	Version  string         `json:"version"`           // the hash of the current one
	Damaged  bool           `json:"damaged,omitempty"` // only the name is known; it can be deleted or replaced

	revision uint64
}

// A GameChange says where, when and by whom a game is uploaded or deleted.
type GameChange struct {
	Interaction ID // applied once, unless 0
	Guild       ID
	By          state.UserID
	At          time.Time

	// Rebuilt is set if a game only follows a new version of its base. It keeps the uploader that it has at the commit,
	// and stays deleted if it has been.
	Rebuilt bool
}

// gamesKey has a revision that rises with each change to a server's games, so that two at once cannot pass the limit.
func gamesKey(guild ID) []byte { return key(gameKeys, guild) }

func gameKey(guild ID, name state.SystemID) []byte {
	return append(append(gamesKey(guild), 0), name...)
}

func readGame(row Row) Game {
	var g Game
	if row.decode(&g) != nil {
		g = Game{Damaged: true}
	}
	g.Name, g.revision = state.SystemID(row.Key[len(gameKey(0, "")):]), Revision(row.Value)
	return g
}

// Games lists a server's games by name, and reads none of their files.
func (s *Store) Games(ctx context.Context, guild ID) (games []Game, err error) {
	prefix := gameKey(guild, "")
	err = s.each(ctx, prefix, after(prefix), func(row Row) error {
		games = append(games, readGame(row))
		return nil
	})
	return games, err
}

// Game returns one of a server's games, or nil.
func (s *Store) Game(ctx context.Context, guild ID, name state.SystemID) (*Game, error) {
	k := gameKey(guild, name)
	value, err := s.backend.Get(ctx, k)
	if err != nil || value == nil {
		return nil, err
	}
	return new(readGame(Row{k, value})), nil
}

// PutGame makes a version the current one of the game that its first file names. It returns the game that it
// replaces, or nil, whose version can be read for another hour at least. An interaction that has been applied gives ErrConflict.
func (s *Store) PutGame(ctx context.Context, c GameChange, v GameVersion) (replaced *Game, _ error) {
	switch {
	case len(v.Files) == 0:
		return nil, errors.New("a game needs a file")
	case len(v.Files) > MaxGameFiles:
		return nil, ErrTooManyFiles
	}
	return s.changeGame(ctx, c, v.Files[0].Name, &v)
}

// DeleteGame is PutGame with no version. The games that extend it, and its fights, keep the files that they have.
func (s *Store) DeleteGame(ctx context.Context, c GameChange, name state.SystemID) (deleted *Game, _ error) {
	return s.changeGame(ctx, c, name, nil)
}

// changeGame tries again if another change to the server's games comes first.
func (s *Store) changeGame(ctx context.Context, c GameChange, name state.SystemID, v *GameVersion) (*Game, error) {
	for {
		batch, old, err := s.gameBatch(ctx, c, name, v)
		if err != nil || old == nil && v == nil {
			return nil, err
		}
		err = s.backend.Commit(ctx, batch)
		if err == nil {
			return old, nil
		} else if !errors.Is(err, ErrConflict) {
			return nil, err
		}
	}
}

func (s *Store) gameBatch(ctx context.Context, c GameChange, name state.SystemID, v *GameVersion) (batch Batch, old *Game, _ error) {
	if c.Interaction != 0 {
		applied, err := s.Applied(ctx, c.Interaction)
		if err != nil {
			return batch, nil, err
		} else if applied {
			return batch, nil, ErrConflict
		}
		batch.put(marker(key(seenKeys, c.Interaction)), 0)
	}
	changes, err := s.backend.Get(ctx, gamesKey(c.Guild))
	if err != nil {
		return batch, nil, err
	}
	batch.put(seal(gamesKey(c.Guild), Revision(changes)+1, nil), Revision(changes))

	games, err := s.Games(ctx, c.Guild)
	if err != nil {
		return batch, nil, err
	}
	row := Row{Key: gameKey(c.Guild, name)}
	revision := uint64(0)
	current := ""
	if i := slices.IndexFunc(games, func(g Game) bool { return g.Name == name }); i >= 0 {
		old, revision = &games[i], games[i].revision
	} else if c.Rebuilt {
		return batch, nil, ErrGameDeleted
	} else if v != nil && len(games) >= MaxGames {
		return batch, nil, ErrTooManyGames
	}
	if c.Rebuilt {
		c.By = old.Uploader
	}
	if v != nil {
		current = v.Hash()
		row = encode(row.Key, revision+1, Game{Uploader: c.By, Uploaded: c.At.UTC(), Version: current})
		batch.write(encode(hashKey(versionKeys, c.Guild, current), 1, v), Row{Key: hashKey(retiredKeys, c.Guild, current)})
	}
	batch.put(row, revision)
	if old != nil {
		err = s.retire(ctx, &batch, c, *old, current)
	}
	return batch, old, err
}

// gameWithout keeps the game, which is the server's. Of a damaged one it keeps the name.
func gameWithout(row Row, _ state.UserID) Row {
	g := readGame(row)
	g.Uploader = ""
	return encode(row.Key, g.revision+1, g)
}
