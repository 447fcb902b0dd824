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

func TestAnAreaIsFoundHoweverItsFormulaIsWritten(t *testing.T) {
	for _, file := range []string{
		"actions: {stomp: {each: Within (1), deal: 2}}",
		"actions: {stomp: {each: around, deal: 2}}\nformulas: {around: within(1)}",
		"actions: {stomp: {do: quake}}\nrules: {quake: {each: within(1), deal: 2}}",
	} {
		if table := ariaAndOrc(t, file).Do("Aria", "stomp target:Orc").Want("Orc health 18"); !table.System.Verb("stomp").Sweeps {
			t.Errorf("it has no area in:\n%s", file)
		}
	}
	if duelWith(t, "actions: {jab: {help: Strike within(!) reach, deal: 2}}").Verb("jab").Sweeps {
		t.Error("a text is taken for an area")
	}
}

func TestTacticsWeighHarmThatIsNotDealt(t *testing.T) {
	for _, steps := range []string{"set: {target.health: target.health - 9}", "add: -9, to: target.health", "hurt: 9"} {
		table := rulestest.New(t, duelWith(t, "actions: {attack: {deal: 2}, gore: {target: one, "+steps+"}}")).Foe("Orc", "").Hero("Aria", "").Start("")
		table.GM(actions.SetTactics{As: "Orc", Auto: new(true)}).Want("Aria health 11")
	}
}

func TestTacticsTellWhoIsHurtWithNoRuleForWounds(t *testing.T) {
	for _, down := range []string{"harm >= 7", "7 <= harm", "harm + dread > 6"} {
		for _, pools := range []string{"", "pools: {luck: 3}"} {
			sys := mustLoad(t, "name: Tally\nstats: {harm: 0, dread: 0}\n"+pools+"\ndown: "+down+"\nactions: {attack: {set: {target.harm: target.harm + 2}}}").System
			table := rulestest.New(t, sys).Foe("Orc", "").Hero("Aria", "").Hero("Bram", "harm=3")
			table.GM(actions.SetTactics{As: "Orc", Auto: new(true)}).Start("", 6, 1, 1).Want("Aria harm 0", "Bram harm 5")
			table.GM(actions.Adjust{Target: "Bram", Amount: "2"}).Want("Bram is down")
		}
	}
}

func TestTacticsFollowKeptDiceThatADecisionHangsOn(t *testing.T) {
	for _, steps := range []string{"if: luck >= 5, deal: 12", "deal: prize(luck)"} {
		sys := duelWith(t, "tables: {prize: {1: 0, 5: 12}}\nactions: {attack: {deal: 2}, gamble: {let: {luck: d6}, "+steps+"}}")
		rulestest.New(t, sys).Foe("Orc", "").Hero("Aria", "").Start("").GM(actions.SetTactics{As: "Orc", Auto: new(true)}, 6).Want("Aria health 8")
	}
}
