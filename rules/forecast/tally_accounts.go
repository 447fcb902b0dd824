package forecast

import (
	"cmp"
	"math"
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A series sums a figure of each fight. Its floats hold whole numbers, and so add up alike in any order, but cannot overflow.
type series struct{ sum, squares float64 }

func seriesOf(n int) series { return series{float64(n), float64(n) * float64(n)} }

func (s *series) add(other series) { s.sum, s.squares = s.sum+other.sum, s.squares+other.squares }

// mean takes the figure to be 0 in the fights that added nothing.
func (s *series) mean(fights int) Mean {
	n := float64(max(fights, 1))
	variance := max(s.squares-s.sum*s.sum/n, 0) / max(n-1, 1)
	return Mean{Value: s.sum / n, Margin: z95 * math.Sqrt(variance/n)}
}

// A ledger is a combatant's accounts of many fights.
type ledger struct {
	dealt, taken               series
	summonsDealt, summonsTaken series
	spent                      []outlays
}

type outlays struct {
	resource
	series
}

func (l *ledger) count(a *account) {
	l.add(&ledger{dealt: seriesOf(a.own.dealt), taken: seriesOf(a.own.taken),
		summonsDealt: seriesOf(a.summons.dealt), summonsTaken: seriesOf(a.summons.taken)})
	for _, o := range a.spent {
		l.spend(outlays{o.resource, seriesOf(o.n)})
	}
}

func (l *ledger) add(other *ledger) {
	l.dealt.add(other.dealt)
	l.taken.add(other.taken)
	l.summonsDealt.add(other.summonsDealt)
	l.summonsTaken.add(other.summonsTaken)
	for _, o := range other.spent {
		l.spend(o)
	}
}

func (l *ledger) spend(more outlays) {
	if i := slices.IndexFunc(l.spent, func(o outlays) bool { return o.resource == more.resource }); i >= 0 {
		l.spent[i].add(more.series)
	} else {
		l.spent = append(l.spent, more)
	}
}

func (l *ledger) damage(c *state.Combatant, fights int) Damage {
	return Damage{Who: c, Exchange: Exchange{l.dealt.mean(fights), l.taken.mean(fights)},
		Summons: Exchange{l.summonsDealt.mean(fights), l.summonsTaken.mean(fights)}}
}

// spending lists pools as the sheet does, and then entries by name.
func (l *ledger) spending(f *rules.Fight, c *state.Combatant, fights int) (all []Spending) {
	for _, o := range l.spent {
		spent := Spending{Who: c, Pool: o.pool, What: o.entry, Mean: o.mean(fights)}
		if o.pool != "" {
			spent.What, spent.Has = f.System.Field(o.pool).Title(), f.Stat(c, o.pool).N
		} else if e, _ := c.Entry(o.entry); e.Counted() {
			spent.Has = e.Int(sheet.Count)
		} else {
			spent.Has = e.Int(sheet.Uses)
		}
		all = append(all, spent)
	}
	place := func(s Spending) int {
		if s.Pool == "" {
			return math.MaxInt
		}
		return f.System.Field(s.Pool).Index
	}
	slices.SortFunc(all, func(a, b Spending) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.What, b.What)) })
	return all
}
