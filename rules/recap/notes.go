package recap

import (
	"slices"
	"strings"

	"riposte/rules/state"
)

// announces reports whether an event only says that someone uses what the next headline tells of.
func announces(e, next state.Event) bool {
	what, uses := strings.CutPrefix(strings.TrimSuffix(e.Text, "."), e.Subject+" uses ")
	return uses && e.Kind == state.EventNote && next.Kind == state.EventHeadline && next.Subject == e.Subject &&
		strings.Contains(strings.ToLower(next.Text), strings.ToLower(what))
}

// foldNotes joins notes that differ only in the name that ends them: "Web ends on Orc, Imp."
func foldNotes(notes []state.Event) (folded []state.Event) {
	starts := map[string]int{}
	for i, e := range notes {
		start, named := strings.CutSuffix(e.Text, " "+e.Subject+".")
		at, known := starts[start]
		switch {
		case !named || e.Role != "":
		case slices.ContainsFunc(notes[:i], func(told state.Event) bool { return told.Text == e.Text }):
			continue
		case known:
			folded[at].Text = strings.TrimSuffix(folded[at].Text, ".") + ", " + e.Subject + "."
			continue
		default:
			starts[start] = len(folded)
		}
		folded = append(folded, e)
	}
	return folded
}
