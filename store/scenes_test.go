package store_test

import (
	"path/filepath"
	"testing"
	"time"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/store"
)

func (s *subject) saveScenes(scenes ...store.SceneRecord) error {
	return s.Commit(ctx, store.Change{Interaction: newID(), Scenes: scenes})
}

func crypt(t *testing.T) rules.Scene {
	return rules.Scene{Name: "Crypt", Rules: rules.Switches{"pace": "together"}, Map: got(grid.ParseMap("S.#\n.~.")),
		Combatants: []rules.SceneCombatant{{Sheet: sheet(t, "Lurker"), Side: rules.Foes, At: grid.Square{Col: 3, Row: 2}, Secret: true, Orders: rules.Orders{Auto: true}}}}
}

func TestScenesAreKeptByServerMemberAndGame(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.saveScenes(store.SceneRecord{Shelf: shelf, Scene: crypt(t)}))
		s.restart()
		equal(t, asJSON(got(s.Scenes(ctx, shelf))[0].Scene), asJSON(crypt(t)))
		equal(t, s.names(shelf), nil)
		for _, other := range []store.Shelf{{Guild: 2, Owner: "7", System: "tar"}, {Guild: guild, Owner: "8", System: "tar"}, {Guild: guild, Owner: "7", System: "ta"}} {
			equal(t, len(got(s.Scenes(ctx, other))), 0)
		}
	})
}

func TestASceneChangesOnlyFromWhatWasRead(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.saveScenes(store.SceneRecord{Shelf: shelf, Scene: crypt(t)}))
		is(t, s.saveScenes(store.SceneRecord{Shelf: shelf, Scene: rules.Scene{Name: "CRYPT"}}), store.ErrConflict)
		read := got(s.Scenes(ctx, shelf))[0]
		must(t, s.saveScenes(read))
		is(t, s.saveScenes(read), store.ErrConflict)
	})
}

func TestADamagedSceneIsListedAndCanBeDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.saveScenes(store.SceneRecord{Shelf: shelf, Scene: crypt(t)}))
		s.damage(s.rows("z")[0])
		read := got(s.Scenes(ctx, shelf))[0]
		equal(t, []any{read.Name, read.Damaged}, []any{"crypt", true})
		read.Delete = true
		must(t, s.saveScenes(read))
		equal(t, len(got(s.Scenes(ctx, shelf))), 0)
	})
}

func TestScenesOutliveAPruneAndComeBackFromABackup(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.saveScenes(store.SceneRecord{Shelf: shelf, Scene: crypt(t)}))
		file := filepath.Join(t.TempDir(), "riposte.backup")
		must(t, s.Prune(ctx, time.Now().AddDate(10, 0, 0)))
		must(t, s.BackupFile(ctx, file))
		restored := got(store.New(ctx, got(store.OpenBolt(filepath.Join(t.TempDir(), "riposte.db")))))
		defer restored.Close()
		must(t, restored.RestoreFile(ctx, file))
		equal(t, asJSON(got(restored.Scenes(ctx, shelf))[0].Scene), asJSON(crypt(t)))
	})
}
