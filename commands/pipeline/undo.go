package pipeline

import (
	"errors"
	"slices"

	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

// This file holds what an undo or a redo does to earlier posts.

// marks labels the posts that an undo voids, or a redo brings back. An undo that makes someone secret again erases
// them, with the other posts since then that name combatants.
func (c *Call) marks(out *play.Outcome) (marks []store.Mark, err error) {
	r := out.Resolution
	numbers := slices.Concat(r.Undoes, r.Redoes)
	if numbers == nil {
		return nil, nil
	}
	by := " by " + rules.Label(r, out.Public()) + "."
	for number := slices.Min(numbers); number < r.Number; number++ {
		direct := slices.Contains(numbers, number)
		if !direct && !r.Conceals {
			continue
		}
		entry, err := c.Config.Store.LogEntry(c.Ctx, c.Place.Guild, out.ID, number)
		if err != nil && !errors.Is(err, store.ErrDamaged) {
			return nil, err
		}
		mark := store.Mark{Post: entry.Post, Erase: r.Conceals}
		switch {
		case err != nil || entry.Post == 0:
			continue
		case direct && r.Redoes != nil:
			mark.Content = "↪️ Undone, then redone" + by
		case direct:
			mark.Content = "↩️ **Void:** undone" + by
		case r.Redoes == nil && (entry.Kind == state.Play || entry.Kind == state.Reminder || entry.Undoes != nil || entry.Redoes != nil ||
			out.RevealsSecret(out.Public(), entry.Resolution)):
			mark.Content = "↩️ **Void:** erased" + by
		default:
			continue
		}
		marks = append(marks, mark)
	}
	return marks, nil
}

// sinceThen says what later undos and redos have made of a resolution: whether its post must be withheld, and
// whether there were any, in which case the last of them has called on whoever is up.
func (c *Call) sinceThen(f *rules.Fight, r *state.Resolution) (withheld, rewound bool, err error) {
	later, _, err := c.Config.Store.Log(c.Ctx, c.Place.Guild, f.ID, r.Number+1)
	for _, next := range later {
		rewound = rewound || next.Undoes != nil || next.Redoes != nil
		switch {
		case r.Kind == state.Play && slices.Contains(next.Redoes, r.Number):
			withheld = false
		case r.Kind == state.Play:
			withheld = withheld || slices.Contains(next.Undoes, r.Number)
		case next.Undoes != nil && slices.Min(next.Undoes) < r.Number: // it was said of a state that is gone
			withheld = withheld || r.Kind == state.Reminder || next.Conceals && r.JoinRequest == 0
		}
	}
	return withheld, rewound, err
}
