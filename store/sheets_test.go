package store_test

import (
	"testing"

	"riposte/rules/state"
	"riposte/store"
)

var collection = store.Collection{Guild: guild, Owner: "7", System: "tar"}

func (s *subject) save(sheets ...store.SheetRecord) error {
	return s.Commit(ctx, store.Change{Interaction: newID(), Sheets: sheets})
}

func (s *subject) names(collection store.Collection) (names []string) {
	for _, r := range got(s.Sheets(ctx, collection)) {
		names = append(names, r.Name)
	}
	return names
}

func TestSheetsAreKeptByServerMemberAndGame(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		for _, name := range []string{"Zed", "Éowyn", "aria"} {
			must(t, s.save(store.SheetRecord{Collection: collection, Sheet: newSheet(t, name)}))
		}
		for _, other := range []store.Collection{{Guild: 2, Owner: "7", System: "tar"}, {Guild: guild, Owner: "8", System: "tar"}, {Guild: guild, Owner: "7", System: "ta"}} {
			must(t, s.save(store.SheetRecord{Collection: other, Sheet: newSheet(t, "Zed")}))
			equal(t, s.names(other), []string{"Zed"})
		}
		s.restart()
		equal(t, s.names(collection), []string{"aria", "Zed", "Éowyn"})
		equal(t, asJSON(got(s.Sheets(ctx, collection))[1].Sheet), asJSON(newSheet(t, "Zed")))
	})
}

func TestASheetChangesOnlyFromWhatWasRead(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.save(store.SheetRecord{Collection: collection, Sheet: newSheet(t, "Aria")}))
		is(t, s.save(store.SheetRecord{Collection: collection, Sheet: newSheet(t, "Bo")}, store.SheetRecord{Collection: collection, Sheet: newSheet(t, "ARIA")}), store.ErrConflict)
		equal(t, s.names(collection), []string{"Aria"})

		read := got(s.Sheets(ctx, collection))[0]
		read.Entries = nil
		must(t, s.save(read))
		read.Delete = true
		is(t, s.save(read), store.ErrConflict)

		read = got(s.Sheets(ctx, collection))[0]
		equal(t, len(read.Entries), 0)
		read.Delete = true
		must(t, s.save(read))
		equal(t, s.names(collection), nil)
	})
}

func TestADamagedSheetIsListedAndCanBeDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		must(t, s.save(store.SheetRecord{Collection: collection, Sheet: newSheet(t, "Aria")}, store.SheetRecord{Collection: collection, Sheet: newSheet(t, "Bo")}))
		s.damage(s.rows("s")[0])
		sheets := got(s.Sheets(ctx, collection))
		equal(t, []bool{sheets[0].Damaged, sheets[1].Damaged}, []bool{true, false})
		sheets[0].Delete = true
		must(t, s.save(sheets[0]))
		equal(t, s.names(collection), []string{"Bo"})
	})
}

func TestSettings(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		server := store.Place{Guild: guild}
		set := got(s.Settings(ctx, server))
		set.System, set.GMRole, set.Timers = "tar", guild+5, state.Timers{Turn: "24h"}
		must(t, s.Commit(ctx, store.Change{Settings: &set}))
		is(t, s.Commit(ctx, store.Change{Settings: &set}), store.ErrConflict)
		s.restart()
		equal(t, asJSON(got(s.Settings(ctx, server))), asJSON(set))
		equal(t, asJSON(got(s.Settings(ctx, store.Place{Guild: guild, Channel: 1}))), "{}")

		s.damage(s.rows("g")...)
		set, err := s.Settings(ctx, server)
		is(t, err, store.ErrDamaged)
		set.System = "xel"
		must(t, s.Commit(ctx, store.Change{Settings: &set}))
		equal(t, asJSON(got(s.Settings(ctx, server))), `{"system":"xel"}`)
	})
}
