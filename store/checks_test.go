package store_test

import (
	"testing"

	"riposte/store"
)

func TestAnAskedCheckIsKeptUntilAllHaveRolledOrItIsOld(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		commit := func(check store.AskedCheck) error {
			return s.Commit(ctx, store.Change{Place: store.Place{Guild: guild}, Check: &check})
		}
		rolled, forgotten := newID(), newID()
		for _, id := range []store.ID{rolled, forgotten} {
			must(t, commit(store.AskedCheck{ID: id, What: "Lore", Pending: []store.Roller{{Player: "7"}}}))
		}
		s.restart()
		check := got(s.AskedCheck(ctx, guild, rolled))
		equal(t, check.Pending, []store.Roller{{Player: "7"}})
		check.Pending = nil
		must(t, commit(check))
		is(t, commit(check), store.ErrConflict)
		must(t, s.Prune(ctx, noon.AddDate(0, 0, 89)))
		equal(t, len(s.rows("k")), 1)
		must(t, s.Prune(ctx, noon.AddDate(0, 0, 91)))
		equal(t, len(s.rows("k")), 0)
	})
}
