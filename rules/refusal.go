package rules

import (
	"fmt"
	"slices"
	"strings"
)

// A Refusal is an error for the user, in plain text: why nothing was done, and what would work.
type Refusal struct {
	text   string
	masked string // the same without secret names
}

// Refuse makes a Refusal. Pass a combatant itself rather than its name, so that a secret one stays secret.
func Refuse(format string, args ...any) error {
	masked := slices.Clone(args)
	for i, arg := range args {
		if c, ok := arg.(*Combatant); ok && c.Secret {
			masked[i] = "something unseen"
		}
	}
	return &Refusal{text: fmt.Sprintf(format, args...), masked: fmt.Sprintf(format, masked...)}
}

// Error is the text that anyone may read.
func (r *Refusal) Error() string { return r.masked }

// List joins names for a sentence, leaving off the tail of a long list.
func List[S ~string](names []S) string {
	const most = 12
	var b strings.Builder
	for i, name := range names {
		if i == most {
			fmt.Fprintf(&b, " and %d more", len(names)-most)
			break
		}
		if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(string(name))
	}
	return b.String()
}

// Quote sets off what a user typed, cut to a length that suits a message.
func Quote(typed string) string { return "“" + Shorten(typed, 60) + "”" }
