package script_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

func four(t *testing.T, turns string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, duelWith(t, "turns: "+turns)).Foe("Imp", "").Hero("Aria", "").Foe("Orc", "grace=2").Hero("Bram", "grace=1")
}

func TestWhoeverActsNamesTheNext(t *testing.T) {
	table := four(t, "{order: handed-on}").Start("").Want("up Aria").Do("Aria", "wait").Want("asking Aria", "says Who goes next?")
	table.Refuse("Aria", "next target:Aria", "Bram, Imp, Orc").Do("Aria", "next target:Orc").Want("up Orc", "says Aria hands the turn to Orc")
	table.Do("Orc", "wait").Want("up Imp").Do("Imp", "wait").Want("up Bram").Do("Bram", "wait").Want("asking Bram", "round 1")
	table.Do("Bram", "next target:Orc").Want("round 2", "up Orc")
	table.GM(actions.Add{Sheet: table.Sheet("Rat", "")}).Do("Orc", "wait").Do("Imp", "wait").Want("up Rat")
}

func TestAHandedOnRoundNeedsNobodyAtTheTogetherPace(t *testing.T) {
	four(t, "{order: handed-on}").Set("pace", "together").Start("").Do("Aria", "wait").Do("Bram", "wait").Do("Imp", "wait").Do("Orc", "wait").Want("round 2", "asking nobody")
}

func TestAnAmbusherBeginsAHandedOnFight(t *testing.T) {
	four(t, "{order: handed-on}").Start("foes").Want("up Imp", "round 1")
}

func TestAFixedOrder(t *testing.T) {
	four(t, "{order: fixed, by: grace}").Start("").Want("up Orc").Do("Orc", "wait").Want("up Bram").Do("Bram", "wait").Want("up Imp")
}

func TestSidesWithNoRollAndTwoActions(t *testing.T) {
	table := four(t, "{order: sides, spend: {action: 2}}").Start("").Want("up Aria, Bram").Do("Aria", "act").Want("up Aria, Bram")
	table.Do("Aria", "act").Want("up Bram").Do("Bram", "wait").Want("up Imp, Orc")
}

func TestSidesRollAgainEachRound(t *testing.T) {
	table := four(t, "{order: sides, roll: d6, reroll: yes}").Start("", 6, 1).Want("up Imp, Orc").Do("Imp", "wait").Do("Orc", "wait").Do("Aria", "wait")
	table.Do("Bram", "wait", 1, 6).Want("round 2", "up Aria, Bram")
}

func TestAnEffectEndsOnTimeInAHandedOnOrderThatItsSourceHasLeft(t *testing.T) {
	for _, limit := range []string{"rounds: 1", "until: source-turn-start", "until: source-turn-end"} {
		table := four(t, "{order: handed-on}\nactions: {hex: {target: one, apply: Hexed, modify: {might: -1}, "+limit+"}}").Start("")
		table.Do("Aria", "wait").Do("Aria", "next target:Orc").Do("Orc", "hex target:Bram").GM(actions.Remove{Target: "Orc"}).Want("up Imp")
		table.Do("Imp", "wait").Want("up Bram", "round 1", "Bram is Hexed").Do("Bram", "wait").Do("Bram", "next target:Imp").Want("round 2")
		table.Do("Imp", "wait")
		for range 2 {
			up := table.Up()[0].Name
			if table.Do(up, "wait"); table.State.Question != nil {
				table.Do(up, "next target:Imp")
			}
		}
		table.Want("round 3", "up Imp", "Bram is not Hexed")
	}
}
