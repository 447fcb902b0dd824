package store_test

import (
	"path/filepath"
	"testing"
	"time"

	"riposte/rules/grid"
	"riposte/rules/scene"
	"riposte/rules/state"
	"riposte/store"
)

func (s *subject) saveScenes(scenes ...store.SceneRecord) error {
	return s.Commit(ctx, store.Change{Interaction: newID(), Scenes: scenes})
}

func crypt(t *testing.T) scene.Scene {
	return scene.Scene{Name: "Crypt", Rules: state.Switches{"pace": "together"}, Map: got(grid.ParseMap("S.#\n.~.")),
		Combatants: []scene.Combatant{{Sheet: newSheet(t, "Lurker"), Side: state.Foes, At: grid.Square{Col: 3, Row: 2}, Secret: true, Orders: state.Orders{Auto: true}}}}
}

func TestScenesAreKeptByServerMemberAndGame(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.saveScenes(store.SceneRecord{Collection: collection, Scene: crypt(t)}))
		s.restart()
		equal(t, asJSON(got(s.Scenes(ctx, collection))[0].Scene), asJSON(crypt(t)))
		equal(t, s.names(collection), nil)
		for _, other := range []store.Collection{{Guild: 2, Owner: "7", System: "tar"}, {Guild: guild, Owner: "8", System: "tar"}, {Guild: guild, Owner: "7", System: "ta"}} {
			equal(t, len(got(s.Scenes(ctx, other))), 0)
		}
	})
}

func TestASceneChangesOnlyFromWhatWasRead(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.saveScenes(store.SceneRecord{Collection: collection, Scene: crypt(t)}))
		is(t, s.saveScenes(store.SceneRecord{Collection: collection, Scene: scene.Scene{Name: "CRYPT"}}), store.ErrConflict)
		read := got(s.Scenes(ctx, collection))[0]
		must(t, s.saveScenes(read))
		is(t, s.saveScenes(read), store.ErrConflict)
	})
}

func TestADamagedSceneIsListedAndCanBeDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.saveScenes(store.SceneRecord{Collection: collection, Scene: crypt(t)}))
		s.damage(s.rows("z")[0])
		read := got(s.Scenes(ctx, collection))[0]
		equal(t, []any{read.Name, read.Damaged}, []any{"crypt", true})
		read.Delete = true
		must(t, s.saveScenes(read))
		equal(t, len(got(s.Scenes(ctx, collection))), 0)
	})
}

func TestScenesOutliveAPruneAndComeBackFromABackup(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.saveScenes(store.SceneRecord{Collection: collection, Scene: crypt(t)}))
		file := filepath.Join(t.TempDir(), "riposte.backup")
		must(t, s.Prune(ctx, time.Now().AddDate(10, 0, 0)))
		must(t, s.BackupFile(ctx, file))
		restored := got(store.New(ctx, got(store.OpenBolt(filepath.Join(t.TempDir(), "riposte.db")))))
		defer restored.Close()
		must(t, restored.RestoreFile(ctx, file))
		equal(t, asJSON(got(restored.Scenes(ctx, collection))[0].Scene), asJSON(crypt(t)))
	})
}
