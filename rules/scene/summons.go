package scene

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func buildSummons(sys *rules.System, texts []rules.SummonsText, src dice.Source) (all []state.Summonable, _ error) {
	if len(texts) > state.MaxCombatants {
		return nil, rules.Refuse("A scene holds at most %d summons.", state.MaxCombatants)
	}
	for i, typed := range texts {
		built, err := summonsSheet(typed, sys, src)
		if err != nil {
			return nil, rules.Refuse("Summons %d, %s: %v", i+1, markdown.Quote(typed.Name), err)
		}
		all = append(all, state.Summonable{Ref: state.SheetRef{Name: built.Name}, Sheet: &built})
	}
	return all, nil
}

// keepSummons adds the sheets that a combatant summons, and that theirs do, also by an entry that is set aside.
func (scene *Scene) keepSummons(f *rules.Fight, c *state.Combatant, aside *sheet.Aside) {
	for _, e := range slices.Concat(c.Entries, aside.AllEntries()) {
		found, owner := f.MadeToSummon(c, e.Word(sheet.Summon))
		if found != nil && rules.SheetCalled(scene.Summons, found.Name) == nil {
			scene.Summons = append(scene.Summons, f.System.Rested(found.Raised()))
			scene.keepSummons(f, &state.Combatant{Sheet: state.SheetRef{Owner: owner}, Entries: found.Entries}, found.Aside)
		}
	}
}

func summonsSheet(typed rules.SummonsText, sys *rules.System, src dice.Source) (sheet.Sheet, error) {
	name, err1 := names.Clean(typed.Name)
	entries, err2 := sys.ParseEntries(strings.Join(typed.Entries, "\n"))
	built, err3 := sheet.Sheet{Name: name, Aside: typed.Aside}.WithEntries(entries...)
	built, _, err4 := sys.Edit(built, typed.Stats, src)
	if err := cmp.Or(err1, err2, err3, err4, typed.Aside.Check()); err != nil || typed.Tactics == "" {
		return built, err
	}
	return sys.WithFileTactics(built, typed.Tactics, typed.Aside)
}
