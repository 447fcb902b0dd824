package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"riposte/rules/state"
)

// MaxGameFiles is how many files a version may have, its own included. It keeps a record well within what a backup takes.
const MaxGameFiles = 5

// keepRetired is long enough for a fight that was opening as its game was replaced to have been saved.
const keepRetired = time.Hour

// A GameVersion is all that is needed to play an uploaded game as it once was. It never changes.
type GameVersion struct {
	// Files has the game's own, and then those of the uploaded games that it extends, the nearest first.
	Files []GameFile `json:"files"`
}

// A GameFile is an upload, byte for byte, with the name of the game that it was.
type GameFile struct {
	Name state.SystemID `json:"name"`
	Data []byte         `json:"data"`

	Family state.SystemID `json:"family,omitempty"` // the game under whose name its sheets are kept
}

// Hash is the version's address, which a Game and a fight carry.
func (v GameVersion) Hash() string {
	sum := sha256.New()
	for _, f := range v.Files {
		_, _ = fmt.Fprintf(sum, "%d %d %d %s%s", len(f.Name), len(f.Family), len(f.Data), f.Name, f.Family) // a hash takes every write
		sum.Write(f.Data)
	}
	return hex.EncodeToString(sum.Sum(nil))
}

func hashKey(kind byte, guild ID, hash string) []byte { return append(key(kind, guild), hash...) }

func hashAt(k []byte) string { return string(k[min(len(k), len(key(versionKeys, 0))):]) }

// GameVersion returns the version that a server's game or fight names. One that is missing gives ErrDamaged.
func (s *Store) GameVersion(ctx context.Context, guild ID, hash string) (v GameVersion, err error) {
	err = s.need(ctx, hashKey(versionKeys, guild, hash), &v)
	return v, err
}

// retire notes a game's version for pruning, unless it is to stay current. A damaged game's might be any of the server's.
func (s *Store) retire(ctx context.Context, batch *Batch, c GameChange, old Game, current string) error {
	note := func(hash string) {
		if hash != current {
			batch.write(seal(hashKey(retiredKeys, c.Guild, hash), uint64(c.At.UnixMilli()), nil))
		}
	}
	if !old.Damaged {
		note(old.Version)
		return nil
	}
	prefix := key(versionKeys, c.Guild)
	return s.stream(ctx, prefix, after(prefix), func(row Row) error {
		note(hashAt(row.Key))
		return nil
	})
}

// pruneVersions deletes the versions retired before a time that nothing uses. A fight is kept as long as its server,
// so a version that one uses is not looked at again.
func (s *Store) pruneVersions(ctx context.Context, before time.Time) error {
	var guild ID
	var used []string
	var due []Row // all read before what is used, so that a version retired meanwhile fails its guard
	err := s.each(ctx, key(retiredKeys), after(key(retiredKeys)), func(row Row) error {
		if row.decode(nil) != nil || int64(Revision(row.Value)) <= before.UnixMilli() {
			due = append(due, row)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for i, row := range due {
		if i == 0 || idAt(row.Key, 0) != guild {
			guild = idAt(row.Key, 0)
			used, err = s.usedVersions(ctx, guild)
			if err != nil {
				return err
			}
		}
		var batch Batch
		batch.put(Row{Key: row.Key}, Revision(row.Value))
		if !slices.Contains(used, hashAt(row.Key)) {
			batch.write(Row{Key: hashKey(versionKeys, guild, hashAt(row.Key))})
		}
		err = s.backend.Commit(ctx, batch)
		if err != nil && !errors.Is(err, ErrConflict) {
			return err
		}
	}
	return nil
}

// usedVersions lists those of a server's games and fights. A fight whose head is damaged can never be read again.
func (s *Store) usedVersions(ctx context.Context, guild ID) (used []string, _ error) {
	games, err := s.Games(ctx, guild)
	if err != nil {
		return nil, err
	}
	for _, g := range games {
		used = append(used, g.Version)
	}
	var fights []state.FightID
	err = s.eachFightBefore(ctx, guild, math.MaxUint64, func(id ID) { fights = append(fights, state.FightID(id)) })
	if err != nil {
		return nil, err
	}
	for _, id := range fights {
		var head state.Encounter
		_, err := s.get(ctx, headKey(guild, id), &head)
		if err != nil && !errors.Is(err, ErrDamaged) {
			return nil, err
		}
		if !slices.Contains(used, head.GameVersion) {
			used = append(used, head.GameVersion)
		}
	}
	return used, nil
}
