package xceptional

import (
	"fmt"
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
)

// A class is a Combat Class.
type class string

const (
	brawler   class = "brawler"
	shooter   class = "shooter"
	mentalist class = "mentalist"
)

// A classTable gives a class for each roll from 0 to 5.
type classTable struct {
	name      string
	two, four sheet.Stat // the scores that lead to it
	classes   [6]class
}

var tableA = classTable{name: "A", classes: [6]class{brawler, brawler, shooter, shooter, mentalist, mentalist}}

var subTables = []classTable{
	{"B", rage, precognition, [6]class{shooter, shooter, mentalist, mentalist, mentalist, mentalist}},
	{"B", rage, grace, [6]class{shooter, shooter, shooter, shooter, mentalist, mentalist}},
	{"C", precognition, rage, [6]class{brawler, brawler, brawler, brawler, shooter, shooter}},
	{"C", precognition, grace, [6]class{brawler, brawler, shooter, shooter, shooter, shooter}},
	{"D", grace, rage, [6]class{brawler, brawler, brawler, brawler, mentalist, mentalist}},
	{"D", grace, precognition, [6]class{brawler, brawler, mentalist, mentalist, mentalist, mentalist}},
}

// tableFor goes by each score's maximum, so that wounds change nothing. Two 2s, or a 2 without exactly one 4, fit no table.
func tableFor(stats sheet.Stats) (table classTable, fits bool) {
	having := map[int][]sheet.Stat{}
	for _, score := range scores {
		most := stats[score].Max // 0 for the default, which is neither a 2 nor a 4
		having[most] = append(having[most], score)
	}
	for _, table := range subTables {
		if slices.Equal(having[2], []sheet.Stat{table.two}) && slices.Equal(having[4], []sheet.Stat{table.four}) {
			return table, true
		}
	}
	return tableA, having[2] == nil
}

func (t classTable) String() string {
	if t.two == "" {
		return "table " + t.name
	}
	return fmt.Sprintf("table %s (%s 2, %s 4)", t.name, title(t.two), title(t.four))
}

// vetClass rolls a class that was left out, and holds a player's choice to the table. With no table, any is allowed (H).
func vetClass(d *sheet.Draft) error {
	chosen := class(d.Stats[combatClass].Word)
	table, fits := tableFor(d.Stats)
	switch {
	case chosen == "" && (!fits || d.Dice == nil):
		return rules.Refuse("Those scores fit no class table, which takes either no 2, or one 2 and one 4. Choose with class=brawler, class=shooter or class=mentalist.")
	case chosen == "":
		roll, shown := rollDie(d.Dice)
		chosen = table.classes[roll]
		d.Stats = d.Stats.With(combatClass, sheet.Value{Word: string(chosen)})
		d.Notes = append(d.Notes, fmt.Sprintf("Class rolled on %v: d6 (%s) gives %s.", table, shown, title(chosen)))
	case fits && !d.ByGM && !slices.Contains(table.classes[:], chosen):
		return rules.Refuse("%s 2 cannot be a %s: %v has only class=%s and class=%s. Choose one, or roll with class=default.",
			title(table.two), title(chosen), table, table.classes[0], table.classes[5])
	}
	return nil
}
