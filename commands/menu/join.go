package menu

import (
	"slices"
	"strings"

	"riposte/rules"
)

// Joiner follows a Join button. It gives the action once a character is chosen, and until then the menu of the
// member's own sheets and the built-in heroes.
func Joiner(f *rules.Fight, user rules.UserID, id ID, sheets []rules.Sheet) (*Screen, rules.Action, error) {
	at, err := parsePath(id.Detail)
	if err != nil {
		return nil, nil, err
	}
	joins := candidates(f.System, sheets)
	if at.step == do {
		i := slices.IndexFunc(joins, func(join rules.Join) bool { return joining(join) == at })
		if i < 0 {
			return nil, nil, rules.Refuse("That sheet is gone. Press Join again.")
		}
		return nil, joins[i], nil
	}
	var own, heroes []item
	for _, join := range joins {
		switch {
		case !f.Allows(user, join):
		case join.Own:
			own = append(own, item{label: join.Sheet.Name, about: "your own", to: joining(join)})
		default:
			heroes = append(heroes, item{label: join.Sheet.Name, about: strings.TrimSpace("built in " + carried(join.Sheet)), to: joining(join)})
		}
	}
	s := &Screen{Text: "Who joins? `/sheet create` makes a character of your own.", id: id, at: at}
	switch n := len(own) + len(heroes); {
	case n == 0:
		return nil, nil, rules.Refuse("None of your characters can join: they are in the fight already, or it is full. /sheet create makes another.")
	case n <= maxOptions:
		s.addList("Which character?", append(own, heroes...))
	default:
		s.addList("Your own", own)
		s.addList("Built in", heroes)
	}
	if at.part != (part{}) {
		s.addButtons(s.button("Back", path{step: show}))
	}
	return s, nil, nil
}

func candidates(sys *rules.System, sheets []rules.Sheet) (joins []rules.Join) {
	for _, sheet := range sheets {
		joins = append(joins, rules.Join{Sheet: sheet, Own: true})
	}
	slices.SortFunc(joins, func(a, b rules.Join) int { return strings.Compare(rules.Fold(a.Sheet.Name), rules.Fold(b.Sheet.Name)) })
	for _, sheet := range sys.BuiltIns() {
		if slices.ContainsFunc(sys.Heroes, func(hero rules.Character) bool { return hero.Name == sheet.Name }) {
			joins = append(joins, rules.Join{Sheet: sheet})
		}
	}
	return joins
}

func joining(join rules.Join) path {
	return path{step: do, entry: Key(join.Sheet.Name), who: rules.ID(bit(join.Own))}
}

func carried(sheet rules.Sheet) string {
	var names []string
	for _, e := range sheet.Entries {
		names = append(names, e.Name)
	}
	if names == nil {
		return ""
	}
	return "· " + strings.Join(names, ", ")
}
