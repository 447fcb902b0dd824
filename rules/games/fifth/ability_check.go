package fifth

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A skill is an entry of the sheet with its whole bonus. Someone who lacks it adds the modifier of its score.
type skill struct {
	name  string
	score sheet.Stat
}

var (
	acrobatics = skill{"Acrobatics", dexterity}
	athletics  = skill{"Athletics", strength}
	medicine   = skill{"Medicine", wisdom}
)

var skills = []skill{acrobatics, {"Animal Handling", wisdom}, {"Arcana", intelligence}, athletics, {"Deception", charisma},
	{"History", intelligence}, {"Insight", wisdom}, {"Intimidation", charisma}, {"Investigation", intelligence}, medicine,
	{"Nature", intelligence}, {"Perception", wisdom}, {"Performance", charisma}, {"Persuasion", charisma}, {"Religion", intelligence},
	{"Sleight of Hand", dexterity}, {"Stealth", dexterity}, {"Survival", wisdom}}

func skillNames() (names []string) {
	for _, k := range skills {
		names = append(names, k.name)
	}
	return names
}

func (k skill) bonus(f *rules.Fight, c *state.Combatant) int {
	for _, e := range c.Entries {
		if e.Kind == sheet.Skill && strings.EqualFold(e.Name, k.name) {
			return e.Int(sheet.SkillBonus)
		}
	}
	return modifier(f.Int(c, k.score))
}

// checkEdge adds to an edge what conditions do to ability checks.
func checkEdge(f *rules.Fight, c *state.Combatant, e edge) edge {
	e.down.when(c.Is(poisoned), string(poisoned))
	e.down.when(afraid(f, c), string(frightened))
	e.down.when(exhaustionOf(f, c) >= 1, string(exhausted))
	return e
}

// passesCheck rolls a skill for a deed. A tie succeeds.
func passesCheck(s *rules.Step, d rules.Deed, dc int, k skill) (passed bool) {
	e := checkEdge(s.Fight, d.Actor, declaredEdge(d))
	roll, verdict := e.roll(s).Add(k.name, k.bonus(s.Fight, d.Actor)), "failure"
	passed = roll.Total >= dc
	if passed {
		verdict = "success"
	}
	s.Report(nil, state.Roll{Label: "Check", Sum: roll, Versus: "DC", Against: state.Base("", dc), Verdict: verdict})
	e.explain(s, d.Actor)
	return passed
}

func checkable(field sheet.Stat) bool {
	score, _ := scoreOf(field)
	return score != "" || field == initiative
}

// abilityCheck is /check: d20 + a score's modifier, a skill, a save or initiative. A tie succeeds.
func abilityCheck(s *rules.Step, c *state.Combatant, t rules.CheckSubject) error {
	e, bonus := checkEdge(s.Fight, c, edge{}), t.Bonus
	switch score, save := scoreOf(t.Field); {
	case t.Trained:
	case t.Field == "":
		if i := slices.IndexFunc(skills, func(k skill) bool { return strings.EqualFold(k.name, t.Name) }); i >= 0 {
			bonus = skills[i].bonus(s.Fight, c)
		}
	case t.Field == score:
		bonus = modifier(s.Int(c, score))
	case t.Field == initiative:
		bonus = s.Int(c, initiative)
	case failsOutright(c, score):
		return rules.Refuse("%s is helpless, and fails that save without a roll.", c)
	default:
		e, bonus = saveEdge(s.Fight, c, score), s.Int(c, save)+s.Int(c, allSaves)
	}
	e.explain(s, c)
	roll := e.roll(s).Add(t.Name, bonus)
	s.Report(c, t.Judge(roll, t.Against != nil && roll.Total >= *t.Against))
	return nil
}
