package store_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"riposte/rules/state"
	"riposte/store"
)

func upload() store.GameChange {
	return store.GameChange{Interaction: newID(), Guild: guild, By: "7", At: noon}
}

func version(name state.SystemID, text string, bases ...store.GameFile) store.GameVersion {
	return store.GameVersion{Files: append([]store.GameFile{{Name: name, Data: []byte(text)}}, bases...)}
}

func (s *subject) hasVersion(v store.GameVersion) bool {
	_, err := s.GameVersion(ctx, guild, v.Hash())
	return err == nil
}

func TestAGameIsKeptByteForByteOnItsOwnServer(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		v := version("mice", "\xff\xfen\x00\r\n", version("base", "name: Base").Files...)
		equal(t, got(s.PutGame(ctx, upload(), v)) == nil, true)
		s.restart()
		g := got(s.Game(ctx, guild, "mice"))
		equal(t, []any{g.Name, g.Uploader, g.Uploaded.Equal(noon)}, []any{state.SystemID("mice"), state.UserID("7"), true})
		equal(t, got(s.GameVersion(ctx, guild, g.Version)), v)
		equal(t, got(s.Game(ctx, guild, "mic")) == nil, true)
		equal(t, len(got(s.Games(ctx, guild+1))), 0)
		_, err := s.GameVersion(ctx, guild+1, g.Version)
		is(t, err, store.ErrDamaged)
	})
}

func TestAVersionsHashCoversEveryFileAndName(t *testing.T) {
	hashes := map[string]bool{}
	for _, v := range []store.GameVersion{
		version("a", "bc"), version("ab", "c"), version("a", "bc", version("d", "1").Files...), version("a", "bc", version("d", "2").Files...),
	} {
		hashes[v.Hash()] = true
	}
	equal(t, len(hashes), 4)
}

func TestAnUploadOrADeletionAppliesOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		first, deletion := upload(), upload()
		got(s.PutGame(ctx, first, version("mice", "1")))
		equal(t, got(s.DeleteGame(ctx, deletion, "mice")).Version, version("mice", "1").Hash())
		_, err := s.PutGame(ctx, first, version("mice", "1"))
		is(t, err, store.ErrConflict)
		equal(t, got(s.DeleteGame(ctx, upload(), "mice")) == nil, true)
		got(s.PutGame(ctx, upload(), version("mice", "2")))
		_, err = s.DeleteGame(ctx, deletion, "mice")
		is(t, err, store.ErrConflict)
	})
}

func TestUploadsAtOnceCannotPassTheLimit(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		var uploads sync.WaitGroup
		for i := range store.MaxGames + 5 {
			uploads.Go(func() {
				_, err := s.PutGame(ctx, upload(), version(state.SystemID(fmt.Sprint("game", i)), "1"))
				if err != nil && !errors.Is(err, store.ErrTooManyGames) {
					t.Error(err)
				}
			})
		}
		uploads.Wait()
		games := got(s.Games(ctx, guild))
		equal(t, []int{len(games), len(s.rows("b"))}, []int{store.MaxGames, store.MaxGames})
		equal(t, got(s.PutGame(ctx, upload(), version(games[0].Name, "2"))).Version, games[0].Version)
		_, err := s.PutGame(ctx, upload(), version(games[0].Name, "3", make([]store.GameFile, store.MaxGameFiles)...))
		is(t, err, store.ErrTooManyFiles)
	})
}

func TestOnlyVersionsThatNothingUsesArePruned(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		played, unplayed, restored, deleted := version("mice", "1"), version("mice", "2"), version("mice", "3"), version("rats", "1")
		heir := version("heir", "1", deleted.Files...)
		for _, v := range []store.GameVersion{restored, played, unplayed, restored, restored, deleted, heir} {
			got(s.PutGame(ctx, upload(), v))
		}
		got(s.DeleteGame(ctx, upload(), "rats"))
		must(t, s.Prune(ctx, noon.Add(time.Minute)))
		equal(t, len(s.rows("b")), 5)

		c := opening(t, 1) // as one that read its game just before it was replaced
		c.After.GameVersion = played.Hash()
		must(t, s.Commit(ctx, c))
		must(t, s.Prune(ctx, noon.Add(2*time.Hour)))
		s.restart()
		equal(t, []bool{s.hasVersion(played), s.hasVersion(unplayed), s.hasVersion(restored), s.hasVersion(deleted)}, []bool{true, false, true, false})
		equal(t, got(s.GameVersion(ctx, guild, heir.Hash())), heir)
		equal(t, got(s.Fight(ctx, c.Place)).GameVersion, played.Hash())
		equal(t, len(s.rows("q")), 0)
	})
}

func TestADamagedGameIsListedAndCanBeReplaced(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		got(s.PutGame(ctx, upload(), version("rats", "1")))
		got(s.PutGame(ctx, upload(), version("mice", "1")))
		s.damage(s.rows("a")[:2]...)
		must(t, s.EraseOwned(ctx, guild, "8"))
		g := got(s.Games(ctx, guild))[0]
		equal(t, []any{g.Name, g.Damaged}, []any{state.SystemID("mice"), true})
		got(s.PutGame(ctx, upload(), version("mice", "2")))
		must(t, s.Prune(ctx, noon.Add(2*time.Hour)))
		equal(t, []bool{s.hasVersion(version("mice", "1")), s.hasVersion(version("mice", "2")), s.hasVersion(version("rats", "1"))}, []bool{false, true, true})
	})
}

func TestErasureTakesTheUploaderOrTheWholeServersGames(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		other := upload()
		other.By = "8"
		got(s.PutGame(ctx, upload(), version("mice", "1")))
		got(s.PutGame(ctx, upload(), version("mice", "2")))
		got(s.PutGame(ctx, other, version("rats", "1")))
		must(t, s.EraseOwned(ctx, guild, "7"))
		games := got(s.Games(ctx, guild))
		equal(t, []state.UserID{games[0].Uploader, games[1].Uploader}, []state.UserID{"", "8"})
		equal(t, games[0].Version, version("mice", "2").Hash())
		equal(t, got(s.Servers(ctx)), []store.ID{guild})

		must(t, s.EraseServer(ctx, guild))
		equal(t, len(s.rows("a"))+len(s.rows("b"))+len(s.rows("q")), 0)
	})
}

func TestGamesComeBackFromABackup(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		v := version("mice", "name: Mice\r\n")
		got(s.PutGame(ctx, upload(), v))
		file := filepath.Join(t.TempDir(), "riposte.backup")
		must(t, s.BackupFile(ctx, file))
		restored := got(store.New(ctx, got(store.OpenBolt(filepath.Join(t.TempDir(), "riposte.db")))))
		defer restored.Close()
		must(t, restored.RestoreFile(ctx, file))
		equal(t, got(restored.GameVersion(ctx, guild, got(restored.Game(ctx, guild, "mice")).Version)), v)
	})
}
