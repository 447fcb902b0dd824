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

// Refuse makes a Refusal. Pass combatants and other refusals themselves rather than their text, so that a secret stays secret.
func Refuse(format string, args ...any) error {
	whole, masked := slices.Clone(args), slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case *Combatant:
			if arg.Secret {
				masked[i] = "something unseen"
			}
		case []*Combatant:
			whole[i], masked[i] = names(arg), names(Viewer{}.Among(arg))
		case *Refusal:
			whole[i] = arg.text
		}
	}
	return &Refusal{text: fmt.Sprintf(format, whole...), masked: fmt.Sprintf(format, masked...)}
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
