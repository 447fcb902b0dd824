package recap

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// likeness is the same for the lines of those who share a name but for its number and did alike, and empty for one that must stand alone.
func (l *line) likeness() string {
	stem, number := rules.SplitLabel(l.names[0])
	stands := func(p *passage) bool {
		unnamed := slices.ContainsFunc(p.notes, func(e state.Event) bool { return e.Subject == "" })
		own := slices.ContainsFunc(p.results, func(r *result) bool { return r.target == p.who })
		return p.said != nil || unnamed || own || p.results != nil && p.headline.Role != state.RoleAttack
	}
	clauses := l.clauses()
	if number == 0 || clauses == nil || slices.ContainsFunc(l.passages, stands) {
		return ""
	}
	if rest := lists.Without(clauses, isMove); len(rest) > 0 || !l.destination(l.names[0]).IsZero() {
		clauses = rest // or else only their words say where they went
	}
	key := stem
	for _, c := range clauses {
		key += "\n" + string(c.role) + " " + c.text
	}
	return key
}

func isMove(c *clause) bool { return c.role == state.RoleMove }

// groupDeeds leaves to the picture the moves of those who went on to do more.
func (l *line) groupDeeds(clauses []*clause) string {
	rest := lists.Without(clauses, isMove)
	switch {
	case len(rest) == 0:
		return l.groupMoves()
	case rest[0].role == state.RoleAttack:
		return tellClauses(rest, "")
	}
	return "each " + tellClauses(rest, "")
}

// groupMoves gives the squares in the order of the names. With no map, all have moved in the same words.
func (l *line) groupMoves() string {
	if first := l.names[0]; l.destination(first).IsZero() {
		one := line{passages: lists.Only(l.passages, func(p *passage) bool { return p.who == first })}
		return "each " + tellClauses(one.clauses(), "")
	}
	names := slices.SortedFunc(slices.Values(l.names), func(a, b string) int { return numberOf(a) - numberOf(b) })
	return "move to " + strings.Join(lists.Each(names, func(name string) string { return l.destination(name).String() }), ", ")
}

// destination is where someone's last move on the map ended, if anywhere.
func (l *line) destination(who string) (end grid.Square) {
	for _, p := range l.passages {
		if trace := p.headline.Trace; p.who == who && trace != nil && len(trace.Path) > 0 {
			end = trace.Path[len(trace.Path)-1]
		}
	}
	return end
}

func numberOf(name string) int {
	_, number := rules.SplitLabel(name)
	return number
}

// groupName is "Orc 1–3, 5".
func groupName(names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	stem, _ := rules.SplitLabel(names[0])
	numbers := lists.Each(names, numberOf)
	slices.Sort(numbers)
	var runs []string
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		run := strconv.Itoa(numbers[0])
		if n > 1 {
			run += "–" + strconv.Itoa(numbers[n-1])
		}
		runs, numbers = append(runs, run), numbers[n:]
	}
	return stem + " " + strings.Join(runs, ", ")
}

// crowd is how many of a kind are named together in a list.
const crowd = 3

// foldNames gives each crowd among some names one name, in the place of its first.
func foldNames(names []string) (folded []string) {
	for _, name := range names {
		switch kin := kinOf(name, names); {
		case len(kin) < crowd:
			folded = append(folded, name)
		case kin[0] == name:
			folded = append(folded, groupName(kin))
		}
	}
	return folded
}

// kinOf lists the names that differ from a numbered one only in their number, itself among them.
func kinOf(name string, names []string) []string {
	stem, number := rules.SplitLabel(name)
	return lists.Only(names, func(other string) bool {
		otherStem, n := rules.SplitLabel(other)
		return number > 0 && n > 0 && otherStem == stem
	})
}
