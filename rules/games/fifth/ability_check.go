package fifth

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A skill is an entry of the sheet with its whole bonus. Someone who lacks it adds the modifier of its score.
type skill struct {
	name  string
	score sheet.Stat
}

var skills = []skill{{"Acrobatics", dexterity}, {"Animal Handling", wisdom}, {"Arcana", intelligence}, {"Athletics", strength}, {"Deception", charisma},
	{"History", intelligence}, {"Insight", wisdom}, {"Intimidation", charisma}, {"Investigation", intelligence}, {"Medicine", wisdom},
	{"Nature", intelligence}, {"Perception", wisdom}, {"Performance", charisma}, {"Persuasion", charisma}, {"Religion", intelligence},
	{"Sleight of Hand", dexterity}, {"Stealth", dexterity}, {"Survival", wisdom}}

func skillNames() (names []string) {
	for _, k := range skills {
		names = append(names, k.name)
	}
	return names
}

func checkable(field sheet.Stat) bool {
	score := scoreOf(field)
	return score != "" || field == initiative
}

// abilityOf gives the score of a skill, a score or a save, or "" for anything else.
func abilityOf(name string) sheet.Stat {
	if score := scoreOf(sheet.Stat(name)); score != "" {
		return score
	}
	for _, k := range skills {
		if strings.EqualFold(k.name, name) {
			return k.score
		}
	}
	return ""
}

// checkBonus is what a combatant adds to a check of a skill, a score or initiative.
func checkBonus(f *rules.Fight, c *state.Combatant, name string) int {
	bonus, listed := skillBonus(c.Entries, name)
	if listed && c.Own != nil {
		return max(skillInShape(f, c, name, bonus), expertBonus(f, c, name, bonus))
	} else if listed {
		return bonus
	}
	if sheet.Stat(name) == initiative {
		return f.Int(c, initiative)
	}
	if score := abilityOf(name); score != "" {
		return expertBonus(f, c, name, modifier(f.Int(c, score)))
	}
	return 0
}

// expertBonus is the bonus of a skill that the stat expertise names, which needs no entry. Any other has its usual one.
func expertBonus(f *rules.Fight, c *state.Combatant, name string, usual int) int {
	if !shares(c.Stats[expertise].Word, name) {
		return usual
	}
	return modifier(f.Int(c, abilityOf(name))) + 2*f.Int(c, proficiency)
}

func skillBonus(entries []sheet.Entry, name string) (bonus int, listed bool) {
	for _, e := range entries {
		if e.Kind == sheet.Skill && names.Same(e.Name, name) {
			return e.Int(sheet.SkillBonus), true
		}
	}
	return 0, false
}

// skillInShape has a skill that was kept go by the shape's score, unless the shape's own bonus is the higher.
func skillInShape(f *rules.Fight, c *state.Combatant, name string, bonus int) int {
	own, had := skillBonus(c.Own.Entries, name)
	shape, score := f.System.BuiltInCalled(c.Own.Taken), abilityOf(name)
	if !had || shape == nil || score == "" || !slices.Contains(c.Own.Kept.Kinds, sheet.Skill) {
		return bonus
	}
	own += modifier(f.Int(c, score)) - modifier(f.System.Base(sheet.Sheet{Stats: c.Own.Stats}, score).N)
	if theirs, listed := skillBonus(shape.Entries, name); listed {
		return max(own, theirs)
	}
	return own
}
