package recap

import (
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// announces reports whether an event only says that someone uses what the next headline tells of.
func announces(e, next state.Event) bool {
	what, uses := strings.CutPrefix(strings.TrimSuffix(e.Text, "."), e.Subject+" uses ")
	return uses && e.Kind == state.EventNote && next.Kind == state.EventHeadline && next.Subject == e.Subject &&
		strings.Contains(strings.ToLower(next.Text), strings.ToLower(what))
}

// introduces reports whether an event names the feature by which the next, a deed in another's turn, is done.
func introduces(e, next state.Event) bool {
	return e.Kind == state.EventNote && strings.HasPrefix(e.Text, next.Subject+" uses ") && next.Kind == state.EventHeadline && newPassage(next).reacts()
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

// deferNotes keeps what is noted of someone before their first deed until then, or their line would be read ahead of its turn.
func deferNotes(passages []*passage) (deferred []*passage) {
	first := map[string]int{}
	for i, p := range slices.Backward(passages) {
		if p.plain() && !p.onlyNotes() && !p.reacts() {
			first[p.who] = i
		}
	}
	early := map[int][]*passage{}
	for i, p := range passages {
		if deed := first[p.who]; i < deed && p.onlyNotes() {
			early[deed] = append(early[deed], p)
		} else {
			deferred = append(append(deferred, early[i]...), p)
		}
	}
	return deferred
}

// dropPassing leaves out of a line's notes that an effect of its own ended if it was then renewed, and all of one that came and went.
func dropPassing(passages []*passage) {
	type note struct {
		in   *passage
		text string
	}
	var told []note
	for _, p := range passages {
		for _, e := range lists.Only(p.notes, func(e state.Event) bool { return e.Subject == p.who }) {
			told = append(told, note{p, e.Text})
		}
	}
	drop := func(n note) {
		n.in.notes = lists.Without(n.in.notes, func(e state.Event) bool { return e.Text == n.text })
	}
	for i, end := range told {
		effect, ends := strings.CutSuffix(end.text, " ends on "+end.in.who+".")
		effect = strings.Replace(effect, "The condition ", "the condition ", 1)
		begins := func(n note) bool {
			rest, has := strings.CutPrefix(n.text, end.in.who+" has "+effect)
			return has && slices.ContainsFunc([]string{".", " (", " for ", " until "}, func(next string) bool { return strings.HasPrefix(rest, next) })
		}
		if !ends {
			continue
		} else if slices.ContainsFunc(told[i:], begins) {
			drop(end)
		} else if began := slices.IndexFunc(told[:i], begins); began >= 0 {
			drop(end)
			drop(told[began])
		}
	}
}
