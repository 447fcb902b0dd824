package commands_test

import (
	"fmt"
	"testing"

	"riposte/commands/internal/commandstest"
)

// summoners is a fight in which alice's first sheet summons her second, and so on, with more sheets beside them.
func summoners(t testing.TB, chain, sheets int) (*commandstest.Table, *watched) {
	t.Helper()
	x, backend := watchedTable(t)
	x.File = []byte("Name,Entries\n")
	for i := range sheets {
		next := fmt.Sprint("Imp", i+1)
		if i >= chain {
			next = "Wolf"
		}
		x.File = fmt.Appendf(x.File, "Ímp%d,spell Call: summon=%s\n", i, next)
	}
	return x.Do("alice: /sheet import file:1", "gm: /combat open", "alice: /join character:Imp0", "gm: /gm add character:Goblin",
		"gm: /combat start ambush:party"), backend
}

func TestAChainOfSummonsListsItsOwnersSheetsOnce(t *testing.T) {
	scans := func(chain int) (n int) {
		x, backend := summoners(t, chain, 50)
		backend.onScan = func() { n++ }
		x.Do("alice: /cast spell:Call").Says("Ímp1 joins")
		return n
	}
	if short, long := scans(1), scans(49); long != short {
		t.Errorf("a chain of 1 takes %d scans, and one of 49 takes %d", short, long)
	}
}

func BenchmarkSummons(b *testing.B) {
	for _, size := range [][2]int{{1, 100}, {1, 1000}, {99, 100}, {999, 1000}} {
		b.Run(fmt.Sprintf("chain of %d among %d", size[0], size[1]), func(b *testing.B) {
			x, _ := summoners(b, size[0], size[1])
			for b.Loop() {
				x.Do("alice: /cast spell:Call")
				b.StopTimer()
				x.Do("gm: /combat undo")
				b.StartTimer()
			}
		})
	}
}
