package recap

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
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
	key := stem
	for _, c := range lists.Without(clauses, isMove) {
		key += "\n" + string(c.role) + " " + c.text
	}
	return key
}

func isMove(c *clause) bool { return c.role == state.RoleMove }

// groupDeeds leaves to the picture the moves of those who went on to do more.
func (l *line) groupDeeds(clauses []*clause) string {
	rest := lists.Without(clauses, isMove)
	elsewhere := func(p *passage) bool { return p.headline.Role == state.RoleMove && p.doing() != clauses[0].text }
	switch {
	case len(rest) == 0 && !slices.ContainsFunc(l.passages, elsewhere):
		return "each " + clauses[0].text
	case len(rest) == 0:
		return "move"
	case rest[0].role == state.RoleAttack:
		return tellClauses(rest, "")
	}
	return "each " + tellClauses(rest, "")
}

// groupName is "Orc 1–3, 5".
func groupName(names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	stem, _ := rules.SplitLabel(names[0])
	numbers := make([]int, len(names))
	for i, name := range names {
		_, numbers[i] = rules.SplitLabel(name)
	}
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
