package rules

import (
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Amend applies a change, and reports whether it made any difference.
func (sys *System) Amend(was sheet.Sheet, change state.SheetChange) (now sheet.Sheet, changed bool) {
	switch {
	case change.Effect != nil:
		return amendEffect(was, change)
	case change.Entry != "" && change.Stat == sheet.Spent:
		now = sys.WithSpent(was, change.Entry, change.N)
		before, _ := was.Entry(change.Entry)
		after, _ := now.Entry(change.Entry)
		return now, before.Int(sheet.Spent) != after.Int(sheet.Spent)
	case change.Entry != "" && change.Stat == sheet.Count:
		return was.WithDestroyed(change.Entry, change.N < 0)
	case change.Entry != "":
		now, err := was.Restock(change.Entry, change.N)
		return now, err == nil
	case change.Stat == sheet.Dead:
		return sys.amendDeath(was, change.N)
	}
	now, had := was, sys.Base(was, change.Stat)
	if f := sys.Field(change.Stat); f.IsPool() {
		now = sys.WithPoolAt(was, f.Name, figure(change, had))
	} else if n := f.Clamp(number(change, had)); n != had.N {
		now.Stats = was.Stats.With(f.Name, sheet.Value{N: n})
		if n == 0 && f.Lasts && f.Optional {
			now.Stats = was.Stats.Without(f.Name)
		}
	}
	return now, sys.Base(now, change.Stat) != had
}

// PoolsOf is the part of some stats that a fight writes back.
func (sys *System) PoolsOf(stats sheet.Stats) sheet.Stats {
	pools := sheet.Stats{}
	for _, f := range sys.Fields {
		if v, ok := stats[f.Name]; ok && f.IsPool() || f.Lasts {
			pools[f.Name] = v
		}
	}
	return pools
}

// WriteBack lists what the end of the fight does to the sheets of its heroes, those who left included.
func (f *Fight) WriteBack(keepWounds bool) (changes []state.SheetChange) {
	pools := f.System.Pools()
	for _, c := range lists.With(f.State.Combatants, f.State.Departed...) {
		if !c.Hero || c.Sheet.Owner == "" {
			continue
		}
		c = f.System.inOwnShape(c)
		changes = append(changes, DeathChanges(c.Entered, c)...)
		for _, pool := range pools {
			change := state.SheetChange{Sheet: c.Sheet, Stat: pool.Name}
			switch now := c.Stats[pool.Name]; {
			case !keepWounds || pool.Refills:
				change.Op = state.FillPool
			case now.Max == 0 && c.Entered == nil:
				continue
			case c.Entered == nil: // an older Riposte kept no baseline
				change.N = now.N
			default:
				change.Op, change.N = state.MovePool, poolDifference(c.Entered[pool.Name], now)
				if change.N == 0 {
					continue
				}
			}
			changes = append(changes, change)
		}
		changes = append(changes, f.keptBesidePools(c, keepWounds)...)
	}
	return changes
}

// poolDifference is what a fight gave to a pool, or took if negative. It counts wounds, the gap below the maximum,
// as a maximum that the GM changed holds in the fight only. Whatever that was, the pool runs out only if it did there,
// and is left no fuller than it ended.
func poolDifference(entered, now sheet.Value) int {
	if now.N == 0 {
		return -entered.N
	}
	figure := min(entered.Max-(now.Max-now.N), now.N)
	return max(figure, min(entered.Max, 1)) - entered.N
}

// figure is where the change would leave a sheet's pool, were it unbounded.
func figure(change state.SheetChange, had sheet.Value) int {
	switch change.Op {
	case state.FillPool:
		return had.Max
	case state.MovePool:
		return had.N + change.N
	default:
		return change.N
	}
}

// number is the same for a stat that is no pool. One that counts harm is filled by having none.
func number(change state.SheetChange, had sheet.Value) int {
	if change.Op == state.FillPool {
		return 0
	}
	return had.N + change.N
}
