package rules

import (
	"cmp"
	"strings"

	"riposte/rules/dice"
	"riposte/rules/sheet"
)

// SummonsText is a sheet that a scene's combatants summon, as it is typed.
type SummonsText struct {
	Name    string   `json:"name"`
	Stats   string   `json:"stats,omitempty"`
	Entries []string `json:"entries,omitempty"`
	Tactics string   `json:"tactics,omitempty"`
}

func (sys *System) buildSummons(texts []SummonsText, src dice.Source) (all []Summonable, _ error) {
	if len(texts) > maxCombatants {
		return nil, Refuse("A scene holds at most %d summons.", maxCombatants)
	}
	for i, typed := range texts {
		built, err := typed.build(sys, src)
		if err != nil {
			return nil, Refuse("Summons %d, %s: %v", i+1, Quote(typed.Name), err)
		}
		all = append(all, Summonable{Ref: SheetRef{Name: built.Name}, Sheet: &built})
	}
	return all, nil
}

func (typed SummonsText) build(sys *System, src dice.Source) (Sheet, error) {
	name, err1 := CleanName(typed.Name)
	entries, err2 := sys.ParseEntries(strings.Join(typed.Entries, "\n"))
	built, err3 := Sheet{Name: name}.WithEntries(entries...)
	built, _, err4 := sys.Edit(built, typed.Stats, src)
	if err := cmp.Or(err1, err2, err3, err4); err != nil || typed.Tactics == "" {
		return built, err
	}
	return sys.WithTactics(built, typed.Tactics)
}

// keepSummons adds the sheets that a combatant summons, and that theirs do.
func (scene *Scene) keepSummons(f *Fight, c *Combatant) {
	for _, e := range c.Entries {
		found, owner := f.madeToSummon(c, e.Word(sheet.Summon))
		if found != nil && sheetCalled(scene.Summons, found.Name) == nil {
			scene.Summons = append(scene.Summons, f.System.Rested(found.Raised()))
			scene.keepSummons(f, &Combatant{Sheet: SheetRef{Owner: owner}, Entries: found.Entries})
		}
	}
}
