package rules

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
	Max   int      `json:"max,omitempty"` // for SetPool: the maximum that N was out of, if known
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
func (sys *System) Amend(sheet Sheet, change SheetChange) (Sheet, bool) {
	if change.Entry != "" {
		sheet, err := sheet.Restock(change.Entry, change.N)
		return sheet, err == nil
	}
	had := sys.Base(sheet, change.Stat)
	if f := sys.Field(change.Stat); f.IsPool() {
		sheet = sys.WithPoolAt(sheet, f.Name, change.figure(had))
	} else if n := f.Clamp(had.N + change.N); n != had.N {
		sheet.Stats = sheet.Stats.With(f.Name, Value{N: n})
	}
	return sheet, sys.Base(sheet, change.Stat) != had
}

// figure is where the change would leave a sheet's pool, were it unbounded.
func (change SheetChange) figure(had Value) int {
	switch {
	case change.Op == FillPool:
		return had.Max
	case change.Op == MovePool:
		return had.N + change.N
	case change.Max > 0:
		return change.N + max(had.Max-change.Max, 0)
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
		for _, pool := range pools {
			change := SheetChange{Sheet: c.Sheet, Stat: pool.Name}
			switch now := c.Stats[pool.Name]; {
			case !keepWounds:
				change.Op = FillPool
			case now.Max == 0:
				continue
			case c.Entered == nil: // an older Riposte kept no baseline
				change.N, change.Max = now.N, now.Max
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
// as a maximum that the GM changed holds in the fight only. Whatever that was, the pool runs out only if it did there.
func poolDifference(entered, now Value) int {
	if now.N == 0 {
		return -entered.N
	}
	figure := entered.Max - (now.Max - now.N)
	return max(figure, min(entered.Max, 1)) - entered.N
}
