package store_test

import (
	"encoding/json"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

func TestAFightOutlivesARestart(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f := s.begin(1).play(2).do(actions.LoadDice{Faces: "3 4"})
		f.isIn(s.Store)
		s.restart()
		f.isIn(s.Store)
		equal(t, got(s.Fight(ctx, store.Place{Guild: guild, Channel: 2})), nil)
		equal(t, got(s.Fight(ctx, store.Place{Guild: 2, Channel: 1})), nil)
	})
}

func TestAChangeMadeFromAStaleFightWritesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f, other := s.begin(1), over(t, s.raw)
		f.isIn(other)
		stale := f.step()
		stale.Post, stale.Sheets = newID(), []store.SheetRecord{{Collection: collection, Sheet: newSheet(t, "Aria")}}
		f.do(play.Pause{})
		before := s.rows("")
		is(t, other.Commit(ctx, stale), store.ErrConflict)
		equal(t, s.rows(""), before)
		f.isIn(other)
	})
}

func TestAnInteractionAppliesOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f := s.begin(1)
		first := f.step()
		equal(t, got(s.Applied(ctx, first.Interaction)), false)
		must(t, f.commit(first))
		s.restart()
		equal(t, got(s.Applied(ctx, first.Interaction)), true)
		again := f.step()
		again.Interaction = first.Interaction
		is(t, f.commit(again), store.ErrConflict)
		for range 2 { // deadlines have no interaction
			tick := f.step()
			tick.Interaction = 0
			must(t, f.commit(tick))
		}
	})
}

func TestAChannelHasOneOpenFight(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		other := over(t, s.raw)
		first := s.begin(1)
		s.begin(2)
		is(t, other.Commit(ctx, opening(t, 1)), store.ErrConflict)
		equal(t, got(s.OpenFights(ctx, guild)), 2)
		equal(t, got(s.OpenFights(ctx, guild+1)), 0)

		first.do(actions.End{})
		equal(t, got(s.OpenFights(ctx, guild)), 1)
		first.isIn(other)
		second := s.begin(1)
		is(t, other.Commit(ctx, opening(t, 1)), store.ErrConflict)
		second.isIn(other)
		equal(t, got(s.FightByID(ctx, guild, first.ID)).Ended, true)
	})
}

func TestManyFightsCommitAtOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		fights := make([]*fight, 64)
		together(t, len(fights), func(i int) error {
			fights[i] = s.begin(store.ID(i + 1)).play(3)
			return nil
		})
		s.restart()
		for _, f := range fights {
			f.isIn(s.Store)
		}
	})
}

func TestUndoStatesAreKept25DeepAndDeletedAtTheEnd(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f := s.begin(1).play(10)
		oldest := f.Encounter
		f.play(25).do(actions.LoadDice{Faces: "1"})
		newest := f.Encounter
		equal(t, len(f.records('s')), 26+len(f.Table.History.Stale))

		s.restart()
		f.rewind(play.Undo(f.Table.History, oldest.Table.Number+1))
		equal(t, asJSON(f.State), asJSON(oldest.State))
		equal(t, len(f.Table.History.Undoable()), 0)
		f.isIn(over(t, s.raw))
		for range 25 {
			f.rewind(play.Redo(f.Table.History))
		}
		equal(t, asJSON(f.State), asJSON(newest.State))

		f.rewind(play.Undo(f.Table.History, newest.Table.History.Current()-9))
		equal(t, len(f.play(1).records('s')), 17+len(f.Table.History.Stale)) // the ten that could have been redone are gone
		for range 50 {
			equal(t, len(f.play(1).records('s')) <= 26+7, true)
		}
		equal(t, len(f.do(actions.End{}).records('s')), 1)
		f.isIn(over(t, s.raw))
	})
}

func asJSON(v any) string { return string(got(json.Marshal(v))) }

func TestTheLogIsInOrderAndPassesOverDamage(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f := s.begin(1)
		s.begin(2)
		var want []*state.Resolution
		for range 500 { // more than a page
			change := f.step()
			change.Post = change.Interaction
			must(t, f.commit(change))
			want = append(want, change.Resolution)
		}
		log, damaged, err := s.Log(ctx, guild, f.ID, 5)
		must(t, err)
		equal(t, asJSON(log), asJSON(want))
		equal(t, damaged, 0)
		entry := got(s.LogEntry(ctx, guild, f.ID, 5))
		equal(t, asJSON(entry.Resolution), asJSON(want[0]))
		equal(t, entry.Post, got(s.Unsent(ctx, all))[0].Post)

		s.damage(f.records('l')[4])
		log, damaged, err = s.Log(ctx, guild, f.ID, 5)
		must(t, err)
		equal(t, asJSON(log), asJSON(want[1:]))
		equal(t, damaged, 1)
		_, err = s.LogEntry(ctx, guild, f.ID, 5)
		is(t, err, store.ErrDamaged)
	})
}

func TestADamagedFightCanBeReplacedAndHarmsNoOther(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		sound := s.begin(9)
		for name, harm := range map[string]func(*fight){
			"head":          func(f *fight) { s.damage(f.records('h')...) },
			"state":         func(f *fight) { s.damage(f.records('s')...) },
			"missing state": func(f *fight) { s.write(store.Row{Key: f.records('s')[3].Key}) },
			"pointer":       func(*fight) { s.damage(s.rows("c")[0]) },
		} {
			t.Log(name)
			f := s.begin(1)
			harm(f)
			s.restart()
			_, err := s.Fight(ctx, f.place)
			is(t, err, store.ErrDamaged)
			says(t, err)
			sound.play(1).isIn(over(t, s.raw))
			s.begin(1).do(actions.End{}).isIn(over(t, s.raw))
		}
	})
}

func TestAFightIsFoundThoughItsChannelsKeyIsLost(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f := s.begin(1)
		s.write(store.Row{Key: s.rows("c")[0].Key})
		f.isIn(over(t, s.raw))
	})
}

// Trackers and autocomplete read without the fight's lock.
func TestAReadThatCommitsOvertakeSpoilsNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		for i, c := range []struct {
			after byte // the part that has just been read
			steps int
		}{{'s', 1}, {'h', 26}} {
			f, backend := s.begin(store.ID(i+1)), &spy{Backend: s.raw}
			s.Store = over(t, backend)
			backend.get = func(key []byte) {
				if key[0] == 'f' && key[len(key)-1] == c.after {
					backend.get = nil
					f.play(c.steps)
				}
			}
			_, err := s.Fight(ctx, f.place)
			must(t, err)
			equal(t, f.Table.Number, 4+c.steps)
			f.isIn(s.Store)
		}
	})
}
