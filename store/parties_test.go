package store_test

import (
	"errors"
	"fmt"
	"testing"

	"riposte/rules/state"
	"riposte/store"
)

var tavern = store.Place{Guild: guild, Channel: 7}

// found commits a party that holds Aria.
func (s *subject) found(gms ...state.UserID) store.Party {
	s.t.Helper()
	p := got(s.Party(ctx, tavern))
	p.ID, p.Name, p.System, p.GMs, p.Members = newID(), "Lanterns", collection.System, gms, []state.SheetRef{{Owner: collection.Owner, Name: "ARIA"}}
	must(s.t, s.Commit(ctx, store.Change{Parties: []store.Party{p}}))
	return got(s.Party(ctx, tavern))
}

func TestAPartyAndItsNoticesOutliveABackup(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		p, notice := s.found("1", "2"), store.Unsent{Post: newID(), Place: tavern, Notice: store.Notice{Title: "Loot", Body: "Gold 0 → 20"}}
		equal(t, got(s.PartySheets(ctx, p))[0].Damaged, true)
		must(t, s.Commit(ctx, store.Change{Sheets: []store.SheetRecord{{Collection: collection, Sheet: newSheet(t, "Aria")}}, Notices: []store.Unsent{notice}}))
		restored := newBolt(t)
		must(t, restored.RestoreFile(ctx, s.backup()))
		for _, s := range []*subject{s, restored} {
			equal(t, fmt.Sprint(got(s.Parties(ctx, guild))), fmt.Sprint([]store.Party{p}))
			equal(t, len(got(s.Parties(ctx, guild+1))), 0)
			equal(t, got(s.PartySheets(ctx, p))[0].Name, "Aria")
			equal(t, got(s.Unsent(ctx, func(store.Unsent) bool { return true }))[0], notice)
		}
	})
}

func TestAChangeMadeFromAnOldPartyIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		old := s.found("1")
		must(t, s.Commit(ctx, store.Change{Consulted: []store.Party{old}}))
		old.Delete = true
		must(t, s.Commit(ctx, store.Change{Parties: []store.Party{old}}))
		s.found("2")
		for _, change := range []store.Change{{Parties: []store.Party{old}}, {Consulted: []store.Party{old}}} {
			equal(t, errors.Is(s.Commit(ctx, change), store.ErrConflict), true)
		}
	})
}

func TestThePartyInMemoryIsAsItWasLastWritten(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		p := s.found("1", "2")
		gms := func() string { return fmt.Sprint(got(s.CachedParty(ctx, p.Place)).GMs) }
		equal(t, gms(), "[1 2]")
		p.GMs = p.GMs[:1]
		must(t, s.Commit(ctx, store.Change{Parties: []store.Party{p}}))
		equal(t, gms(), "[1]")
		s.found("3")
		equal(t, gms(), "[3]")
		s.damage(s.rows("p")...)
		s.restart()
		equal(t, gms(), "[]")
	})
}
