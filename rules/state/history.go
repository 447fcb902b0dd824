package state

import (
	"slices"

	"riposte/rules/lists"
)

// History names the steps that undo and redo move between, by the numbers of their resolutions.
// The store keeps the State that each one left.
type History struct {
	Done   []int `json:"done"`             // the last is the present; the first cannot be undone
	Undone []int `json:"undone,omitempty"` // the last is the next to redo
	Stale  []int `json:"stale,omitempty"`  // out of reach, and let go a handful at a time so that few actions pay for it
}

// Kept lists the steps whose states the store keeps.
func (h History) Kept() []int { return slices.Concat(h.Stale, h.Done, h.Undone) }

// Current is the step whose state the fight is in.
func (h History) Current() int { return h.Done[len(h.Done)-1] }

// Undoable lists the steps that can be undone, the latest first.
func (h History) Undoable() []int {
	steps := slices.Clone(h.Done[1:])
	slices.Reverse(steps)
	return steps
}

// Took is the history after one more step, with nothing left to redo.
func (h History) Took(number int) History {
	beyond := max(0, len(h.Done)-UndoDepth)
	stale := lists.With(h.Stale, h.Done[:beyond]...)
	if len(stale) >= staleBatch {
		stale = nil
	}
	return History{Done: lists.With(h.Done[beyond:], number), Stale: stale}
}

const staleBatch = 8
