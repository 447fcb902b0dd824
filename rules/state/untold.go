package state

import (
	"slices"

	"riposte/rules/lists"
)

// Untold is a step in which something happened unseen, and that some GM has yet to read.
type Untold struct {
	Number int      `json:"number"`
	Told   []UserID `json:"told,omitempty"` // the GMs who have
}

// UntoldTo lists the resolutions whose secrets a member has yet to read, if they are a GM.
func (e *Encounter) UntoldTo(user UserID) (numbers []int) {
	for _, u := range e.Table.Untold {
		if e.Table.IsGM(user) && !slices.Contains(u.Told, user) {
			numbers = append(numbers, u.Number)
		}
	}
	return numbers
}

// Told returns the encounter's next revision, in which a GM has read all that was untold.
func (e *Encounter) Told(gm UserID) *Encounter {
	c := *e
	c.Revision, c.Table.Untold = e.Revision+1, nil
	for _, u := range e.Table.Untold {
		if !slices.Contains(u.Told, gm) {
			u.Told = lists.With(u.Told, gm)
		}
		if slices.ContainsFunc(e.Table.GMs(), func(other UserID) bool { return !slices.Contains(u.Told, other) }) {
			c.Table.Untold = append(c.Table.Untold, u)
		}
	}
	return &c
}
