package store_test

import (
	"strconv"
	"testing"
	"time"

	"riposte/rules/scene"
	"riposte/store"
)

func TestAMapPictureIsKeptWhileASceneHasIt(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		now := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
		used, spare := got(s.KeepPicture(ctx, collection, []byte("crypt"), now)), got(s.KeepPicture(ctx, collection, []byte("cave"), now))
		must(t, s.Commit(ctx, store.Change{Scenes: []store.SceneRecord{{Collection: collection, Scene: scene.Scene{Name: "Crypt", Picture: used}}}}))
		must(t, s.Prune(ctx, now.Add(time.Hour)))
		equal(t, string(got(s.Picture(ctx, collection, spare))), "cave")
		must(t, s.Prune(ctx, now.Add(48*time.Hour)))
		equal(t, string(got(s.Picture(ctx, collection, spare))), "")

		backup := s.backup()
		onBoth(t, func(t *testing.T, to *subject) {
			must(t, to.RestoreFile(ctx, backup))
			equal(t, string(got(to.Picture(ctx, collection, used))), "crypt")
			must(t, to.EraseOwned(ctx, collection.Guild, collection.Owner))
			equal(t, len(to.rows("h")), 0)
		})
	})
}

func TestAMemberKeepsOnlySoManyMapPictures(t *testing.T) {
	s, now := newBolt(t), time.Now()
	for i := range store.MaxPictures {
		got(s.KeepPicture(ctx, collection, []byte(strconv.Itoa(i)), now))
	}
	_, err := s.KeepPicture(ctx, collection, []byte("one more"), now)
	is(t, err, store.ErrTooManyPictures)
	got(s.KeepPicture(ctx, collection, []byte("0"), now))
}
