// Package refusal is the error that tells a user why nothing was done.
package refusal

import (
	"fmt"
	"slices"
)

// A Refusal is an error for the user, in plain text: why nothing was done, and what would work.
// It is put into words only when read, as most are made while sifting legal actions and never are.
type Refusal struct {
	format string
	args   []any
	room   [2]any // for the args of most, so that making one is a single allocation
}

// A Secret is an argument that the GM reads in one way, and everyone else in another.
type Secret struct{ Whole, Masked string }

func (s Secret) String() string { return s.Masked }

// New makes a Refusal. Its arguments must not change afterwards.
func New(format string, args ...any) error {
	r := &Refusal{format: format}
	r.args = append(r.room[:0], args...)
	return r
}

// Error is the text that anyone may read.
func (r *Refusal) Error() string { return fmt.Sprintf(r.format, r.args...) }

// Unmask returns the same refusal with its secrets put back.
func Unmask(r *Refusal) *Refusal {
	args := slices.Clone(r.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Secret:
			args[i] = arg.Whole
		case *Refusal:
			args[i] = Unmask(arg)
		}
	}
	return &Refusal{format: r.format, args: args}
}
