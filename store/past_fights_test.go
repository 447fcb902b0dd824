package store_test

import (
	"fmt"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

func TestAChannelsEarlierFightsOutliveABackup(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		first := s.begin(1).do(actions.End{})
		s.begin(2).do(actions.End{})
		second := s.begin(1).do(actions.End{})
		s.begin(2)
		third := s.begin(1)
		restored := open(t, databases[0].make(t))
		must(t, restored.RestoreFile(ctx, s.backup()))
		for _, s := range []*subject{s, restored} {
			equal(t, fmt.Sprint(got(s.PastFights(ctx, first.place))), fmt.Sprint([]store.PastFight{{ID: third.ID}, {ID: second.ID}, {ID: first.ID}}))
			equal(t, len(got(s.PastFights(ctx, store.Place{Guild: guild, Channel: 3}))), 0)
		}
	})
}

func TestALogIsStreamedInOrder(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f := s.begin(1).play(70)
		f.rewind(play.Undo(f.Table.History, 0))
		s.damage(f.records('l')[9])
		var numbers []int
		damaged, err := s.EachLogEntry(ctx, guild, f.ID, func(r *state.Resolution) { numbers = append(numbers, r.Number) })
		must(t, err)
		equal(t, fmt.Sprint(damaged, len(numbers), numbers[8:10], numbers[73]), "1 74 [9 11] 75")
		equal(t, fmt.Sprint(got(s.Undone(ctx, guild, f.ID))), "map[74:true]")
	})
}
