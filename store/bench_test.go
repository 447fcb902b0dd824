package store_test

import (
	"fmt"
	"sync/atomic"
	"testing"

	"riposte/store"
)

// BenchmarkCommit takes fights of four combatants, each with a full undo history, through all that an action
// asks of the store. Resolving the action is counted too.
func BenchmarkCommit(b *testing.B) {
	for _, kind := range databases {
		for _, busy := range []int{1, 256} {
			b.Run(fmt.Sprintf("%s/%d", kind.name, busy), func(b *testing.B) {
				s, fights := open(b, kind.make(b)), make([]*fight, busy)
				together(b, busy, func(i int) error { fights[i] = s.begin(store.ID(i + 1)).play(25); return nil })
				var taken atomic.Int64
				b.ReportAllocs()
				b.ResetTimer()
				together(b, busy, func(i int) (err error) {
					for f := fights[i]; err == nil && taken.Add(1) <= int64(b.N); {
						f.Encounter, err = s.Fight(ctx, f.place)
						if err == nil {
							change := f.step()
							change.Post = change.Interaction
							err = f.commit(change)
							s.Sent(change.Post, newID())
						}
					}
					return err
				})
				must(b, s.Close())
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "commits/s")
			})
		}
	}
}
