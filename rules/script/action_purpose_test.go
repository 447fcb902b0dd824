package script_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

const ownActions = `
actions:
  smash: {cost: {stamina: 2}, do: crush}
  jab: {deal: 4}
  bandage: {target: optional, heal: 5}
rules:
  crush: {deal: 9}
`

func TestDefaultTacticsChooseAmongAGamesOwnActions(t *testing.T) {
	auto := actions.SetTactics{As: "Orc", Auto: new(true)}
	seat := func(orc string) *rulestest.Table {
		return rulestest.New(t, duelWith(t, ownActions)).Foe("Orc", orc, "weapon Club: damage=2").Hero("Aria", "").Start("")
	}
	seat("").GM(auto).Want("says Orc uses Smash on Aria", "Aria health 11", "Orc stamina 1")
	seat("stamina=1").GM(auto).Want("says Orc uses Jab on Aria", "Aria health 16")
	seat("health=2/20").GM(auto).Want("says Orc uses Bandage", "Orc health 7")
}

func TestAPlayersPoolIsNotSpentUnasked(t *testing.T) {
	table := rulestest.New(t, duelWith(t, ownActions)).Hero("Aria", "").Foe("Orc", "").Start("")
	table.Apply("Aria", actions.SetTactics{Rules: "if round 9: wait"}).Apply("Aria", actions.SetOrders{Away: new(true)}).Want("says Aria uses Jab on Orc", "Aria stamina 3")
}

func TestARunGivesNoTargetToAnActionThatTakesNone(t *testing.T) {
	table := rulestest.New(t, duelWith(t, "\nactions:\n  quake: {target: none, each: enemies, deal: 9}\n")).Foe("Orc", "").Hero("Aria", "").Start("")
	run, err := play.NewRun(table.Fight, dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	if chosen := run.System.Tactician.Choose(run.Fight, run.Up()[0], "", dice.Seeded(1)); chosen.Verb != "quake" || chosen.Target != 0 {
		t.Errorf("it chooses %+v", chosen.Choice)
	}
}
