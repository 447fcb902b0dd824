package srd_test

import (
	"strconv"
	"strings"

	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func (p *player) join(hero sheet.Sheet) {
	p.heroes = append(p.heroes, hero)
	p.SetUp(state.UserID(hero.Name), actions.Join{Sheet: hero, Own: true}, p.dice)
}

// anew writes the fight back to the heroes' sheets, gives them any rest, and has them join another.
func (p *player) anew(text string) {
	rest, count, _ := strings.Cut(text, " ")
	hitDice, _ := strconv.Atoi(count)
	sys, heroes, changes := p.System, p.heroes, p.WriteBack(true)
	p.Table, p.heroes = rulestest.New(p.t, sys), nil
	for _, hero := range heroes {
		for _, change := range changes {
			if change.Sheet.Name == hero.Name {
				hero, _ = sys.Amend(hero, change)
			}
		}
		if rest != "" {
			var err error
			hero, _, err = sys.Rest(hero, sheet.RestKind(rest), hitDice, p.dice, lists.Without(heroes, func(other sheet.Sheet) bool { return other.Name == hero.Name })...)
			if err != nil {
				p.t.Fatal(err)
			}
		}
		p.join(hero)
	}
}
