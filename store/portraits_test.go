package store_test

import (
	"path/filepath"
	"testing"

	"riposte/store"
)

func TestAPortraitIsKeptApartAndGoesWithItsSheet(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		face := func(in *store.Store) string { return string(got(in.Portrait(ctx, collection, "ARIA"))) }
		give := func(r store.SheetRecord) error {
			return s.Commit(ctx, store.Change{Portrait: &store.PortraitChange{Sheet: r, JPEG: []byte("\xff\xd8face")}})
		}
		must(t, s.save(store.SheetRecord{Collection: collection, Sheet: newSheet(t, "Aria")}))
		equal(t, face(s.Store), "")
		read := got(s.Sheets(ctx, collection))[0]
		must(t, give(read))
		must(t, s.save(read))
		equal(t, face(s.Store), "\xff\xd8face")

		backup, restored := filepath.Join(t.TempDir(), "backup"), open(t, boltAt(filepath.Join(t.TempDir(), "restored.db")))
		must(t, s.BackupFile(ctx, backup))
		must(t, restored.RestoreFile(ctx, backup))
		equal(t, face(restored.Store), "\xff\xd8face")

		s.damage(s.rows("o")...)
		s.restart()
		equal(t, face(s.Store), "")

		read = got(s.Sheets(ctx, collection))[0]
		read.Delete = true
		must(t, s.save(read))
		is(t, give(read), store.ErrConflict)
		equal(t, len(s.rows("o")), 0)
	})
}
