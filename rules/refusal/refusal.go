// Package refusal is the error that tells a user why nothing was done.
package refusal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Refusal is an error for the user, in plain text: why nothing was done, and what would work.
// It is put into words only when read, as most are made while sifting legal actions and never are.
type Refusal struct {
	format string
	args   []any
	hint   bool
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

// Hint is the part of a refusal that says what to type instead. It goes in as the last argument, for a %v that ends the text.
func Hint(format string, args ...any) error { return &Refusal{format: format, args: args, hint: true} }

// Reason is an error's text without its hint, for when nobody is there to follow it.
func Reason(err error) string {
	r, ok := errors.AsType[*Refusal](err)
	switch {
	case !ok:
		return err.Error()
	case r.hint:
		return ""
	}
	args := slices.Clone(r.args)
	if last := len(args) - 1; last >= 0 {
		if inner, ok := args[last].(error); ok {
			args[last] = Reason(inner)
		}
	}
	return strings.TrimSpace(fmt.Sprintf(r.format, args...))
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
	return &Refusal{format: r.format, args: args, hint: r.hint}
}
