package menu

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Joiner follows a Join button. It gives the action once a character is chosen, and until then the menu of the
// member's own sheets and the built-in heroes.
func Joiner(f *rules.Fight, user state.UserID, id ID, sheets []sheet.Sheet) (*Screen, play.Action, error) {
	at, err := parsePath(id.Detail)
	if err != nil {
		return nil, nil, err
	}
	joins := candidates(f.System, sheets)
	if at.step == do {
		i := slices.IndexFunc(joins, func(join actions.Join) bool { return joining(join) == at })
		if i < 0 {
			return nil, nil, rules.Refuse("That sheet is gone. Press Join again.")
		}
		return nil, joins[i], nil
	}
	var own, heroes []item
	for _, join := range joins {
		switch {
		case play.DryRun(f, user, join) != nil:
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

func candidates(sys *rules.System, sheets []sheet.Sheet) (joins []actions.Join) {
	for _, sheet := range sheets {
		joins = append(joins, actions.Join{Sheet: sheet, Own: true})
	}
	slices.SortFunc(joins, func(a, b actions.Join) int {
		return strings.Compare(names.Fold(a.Sheet.Name), names.Fold(b.Sheet.Name))
	})
	for _, character := range sys.BuiltIns() {
		if slices.ContainsFunc(sys.Heroes, func(hero sheet.Character) bool { return hero.Name == character.Name }) {
			joins = append(joins, actions.Join{Sheet: character})
		}
	}
	return joins
}

func joining(join actions.Join) path {
	return path{step: do, entry: Key(join.Sheet.Name), who: state.ID(bit(join.Own))}
}

func carried(character sheet.Sheet) string {
	if len(character.Entries) == 0 {
		return ""
	}
	return "· " + strings.Join(lists.Each(character.Entries, state.EntryName), ", ")
}
