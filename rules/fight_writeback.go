package rules

import "riposte/rules/sheet"

// A SheetRef names a member's sheet. The zero value stands for a built-in character.
type SheetRef struct {
	Owner UserID `json:"owner"`
	Name  string `json:"name"`
}

// A SheetChange is what a fight does to a sheet. It moves a number by N, or the count of an Entry, and does to a pool what Op says.
type SheetChange struct {
	Sheet SheetRef `json:"sheet"`
	Stat  Stat     `json:"stat"`
	Entry string   `json:"entry,omitempty"`
	N     int      `json:"n"`
	Op    PoolOp   `json:"op,omitempty"`
}

// PoolOp says what a SheetChange does to a pool's figure. None changes its maximum.
type PoolOp string

// The kinds of PoolOp.
const (
	SetPool  PoolOp = ""     // leaves it at N, plus whatever the sheet's maximum has over Max
	MovePool PoolOp = "move" // moves it by N
	FillPool PoolOp = "fill"
)

// Amend applies a change, and reports whether it made any difference.
func (sys *System) Amend(was Sheet, change SheetChange) (now Sheet, changed bool) {
	if change.Entry != "" {
		now, err := was.Restock(change.Entry, change.N)
		return now, err == nil
	} else if change.Stat == sheet.Dead {
		return sys.amendDeath(was, change.N)
	}
	now, had := was, sys.Base(was, change.Stat)
	if f := sys.Field(change.Stat); f.IsPool() {
		now = sys.WithPoolAt(was, f.Name, change.figure(had))
	} else if n := f.Clamp(had.N + change.N); n != had.N {
		now.Stats = was.Stats.With(f.Name, Value{N: n})
	}
	return now, sys.Base(now, change.Stat) != had
}

// figure is where the change would leave a sheet's pool, were it unbounded.
func (change SheetChange) figure(had Value) int {
	switch {
	case change.Op == FillPool:
		return had.Max
	case change.Op == MovePool:
		return had.N + change.N
	}
	return change.N
}

// poolsOf is the part of some stats that a fight writes back.
func (sys *System) poolsOf(stats Stats) Stats {
	pools := Stats{}
	for _, f := range sys.Pools() {
		if v, ok := stats[f.Name]; ok {
			pools[f.Name] = v
		}
	}
	return pools
}

// writeBack lists what the end of the fight does to the sheets of its heroes, those who left included.
func (f *Fight) writeBack(keepWounds bool) (changes []SheetChange) {
	pools := f.System.Pools()
	for _, c := range with(f.State.Combatants, f.State.Departed...) {
		if !c.Hero || c.Sheet.Owner == "" {
			continue
		}
		changes = append(changes, deathChanges(c.Entered, c)...)
		for _, pool := range pools {
			change := SheetChange{Sheet: c.Sheet, Stat: pool.Name}
			switch now := c.Stats[pool.Name]; {
			case !keepWounds:
				change.Op = FillPool
			case now.Max == 0 && c.Entered == nil:
				continue
			case c.Entered == nil: // an older Riposte kept no baseline
				change.N = now.N
			default:
				if change.Op, change.N = MovePool, poolDifference(c.Entered[pool.Name], now); change.N == 0 {
					continue
				}
			}
			changes = append(changes, change)
		}
	}
	return changes
}

// poolDifference is what a fight gave to a pool, or took if negative. It counts wounds, the gap below the maximum,
// as a maximum that the GM changed holds in the fight only. Whatever that was, the pool runs out only if it did there,
// and is left no fuller than it ended.
func poolDifference(entered, now Value) int {
	if now.N == 0 {
		return -entered.N
	}
	figure := min(entered.Max-(now.Max-now.N), now.N)
	return max(figure, min(entered.Max, 1)) - entered.N
}
