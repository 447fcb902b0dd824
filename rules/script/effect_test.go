package script_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

// casters seats Aria, Bram and Orc, in that order, each with a sword and the same entries.
func casters(t *testing.T, entries string) *rulestest.Table {
	return spells(t).Hero("Aria", "level=3 dc=15", "Longsword", entries).Hero("Bram", "", "Longsword", entries).Foe("Orc", "", "Longsword", entries).Start("")
}

func TestTwoBlessingsAddOneDieAndEndApart(t *testing.T) {
	table := casters(t, "Bless").Order("Aria", "ask")
	table.Do("Aria", "cast spell:Bless target:Bram,Orc")
	table.Do("Bram", "cast spell:Bless target:Orc")
	table.Do("Orc", "attack target:Aria", 8, 2, 5).Want("asking Aria")
	table.Fork().Do("Aria", "hold", 10).Want("Bram is Bless")
	table.Do("Aria", "hold", 9).Want("Bram is not Bless", "Orc is Bless", "says One Bless ends on Orc, and another still holds.")
	table.GM(actions.Remove{Target: "Bram"}).Want("Orc is not Bless")
}

func TestANewConcentrationEndsTheOld(t *testing.T) {
	table := casters(t, "Bless, Hunter's Mark")
	table.Do("Aria", "cast spell:Bless target:Bram").Do("Bram", "wait").Do("Orc", "wait")
	table.Do("Aria", "cast spell:Hunter target:Orc").Want("Bram is not Bless")
	table.Do("Bram", "attack target:Orc", 15, 2).Want("Orc health 28").Do("Orc", "wait")
	table.Do("Aria", "attack target:Orc", 15, 2, 6).Want("Orc health 20")
}

func TestOnlyTheStrongerCountsUnlessTheyAddUp(t *testing.T) {
	table := casters(t, "Might, Acid")
	table.Do("Aria", "cast spell:Might target:Bram")
	table.Do("Bram", "cast spell:Might").Want("Bram might 3")
	table.Do("Orc", "cast spell:Acid target:Bram")
	table.Do("Aria", "cast spell:Acid target:Bram").Want("Bram armor -2").Do("Bram", "wait")
	table.Do("Orc", "cast spell:Acid target:Bram").Want("Bram armor -2")
}

func TestOneLinePowersOfOneNameBothStand(t *testing.T) {
	table := spells(t).Hero("Aria", "", "spell Hex: might=-3 tick=4 rounds=1").Hero("Bram", "", "spell Hex: might=-1 tick=2 rounds=3").Foe("Orc", "").Start("")
	table.Do("Aria", "cast spell:Hex target:Orc")
	table.Do("Bram", "cast spell:Hex target:Orc").Want("Orc health 26", "Orc might -1").
		Do("Orc", "wait").Do("Aria", "wait").Do("Bram", "wait").Want("Orc health 24")
}

func TestEachHoldHasItsOwnSave(t *testing.T) {
	table := casters(t, "Hold Person")
	table.Do("Aria", "cast spell:Hold target:Orc").Want("says Orc has Hold Person: paralyzed, incapacitated.")
	table.Do("Bram", "cast spell:Hold target:Orc")
	table.Do("Orc", "wait", 13, 13).Want("Orc is paralyzed").Do("Aria", "wait").Do("Bram", "wait").
		Do("Orc", "wait", 15).Want("Orc is not paralyzed", "Orc is not incapacitated")
}

func TestAnEffectOutlivesItsSource(t *testing.T) {
	table := casters(t, "Might, Guiding Bolt")
	table.Do("Aria", "cast spell:Might target:Bram")
	table.Do("Bram", "cast spell:Guiding target:Orc", 1).GM(actions.Remove{Target: "Aria"}).Want("Bram might 3")
	table.GM(actions.Remove{Target: "Bram"}).Want("Orc is Guiding Bolt").Do("Orc", "wait").Want("Orc is not Guiding Bolt")
}

func TestDurationsByTurnAndByUse(t *testing.T) {
	table := casters(t, "spell Shield, Guiding Bolt")
	table.Do("Aria", "cast spell:Guiding target:Orc", 1)
	table.Fork().Do("Bram", "attack target:Orc", 5, 1).Want("Orc health 28", "Orc is not Guiding Bolt")
	table.Do("Bram", "cast spell:Shield").Want("says Bram has Shield until Bram's next turn starts.").Do("Orc", "wait").
		Want("Bram armor 5", "Orc is Guiding Bolt").Do("Aria", "wait").Want("Bram armor 0", "Orc is not Guiding Bolt")
}

func TestRage(t *testing.T) {
	table := casters(t, "Rage")
	table.Do("Aria", "use what:Rage")
	table.Do("Bram", "attack target:Aria", 15, 7).Want("Aria health 27").Do("Orc", "wait").
		Refuse("Aria", "use what:Rage", "Aria is raging already.").Do("Aria", "attack target:Orc", 15, 1).Want("Orc health 25").
		GM(actions.Clear{Target: "Aria", Name: "Rage"}).Want("says Aria calms down.")
}

func TestImmunityAndTags(t *testing.T) {
	table := spells(t).Hero("Aria", "", "Hold Person, Bane").Foe("Orc", "", "Free action").Foe("Imp", "", "Remove Curse").Start("")
	table.Fork().Do("Aria", "cast spell:Hold target:Orc").Want("Orc is not Hold Person", "says It is immune.")
	table.Fork().Do("Aria", "cast spell:Bane target:Orc").Want("Orc is not Bane")
	table.Do("Aria", "cast spell:Bane target:Imp").Do("Orc", "wait").Want("Imp is Bane").Do("Imp", "cast spell:Remove").Want("Imp is not Bane")
}

func TestSleepTakesTheWeakestFirst(t *testing.T) {
	table := spells(t).Hero("Aria", "", "Sleep").Foe("Orc", "health=12", "Longsword").Foe("Imp", "health=4").Foe("Rat", "health=5").Start("")
	table.Do("Aria", "cast spell:Sleep target:foes", 4, 4, 4, 4, 4).Want("Imp is asleep", "Rat is prone", "Orc is not asleep").
		Do("Orc", "attack target:Imp", 15, 1).Want("Imp is not asleep", "Rat is asleep")
}

func TestTheGMGivesAFeatureByName(t *testing.T) {
	casters(t, "").GM(actions.AddEffect{Target: "Aria", Name: "bless"}).Do("Aria", "attack target:Orc", 8, 2, 5).Want("Orc health 25").
		GM(actions.AddEffect{Target: "Orc", Name: "hold person"}).Want("Orc is paralyzed").
		GM(actions.Clear{Target: "Orc", Name: "paralyzed"}).Want("Orc is not Hold Person")
}

func TestRegenPassesThroughTheMomentOfHealing(t *testing.T) {
	spells(t).Hero("Aria", "").Foe("Orc", "health=10/30", "Blessed blood").Start("").
		GM(actions.AddEffect{Target: "Orc", Name: "Salve", Stats: "regen=2"}).Do("Aria", "wait").Want("Orc health 13")
}

func TestAnEffectEndsAtTheTurnOfASourceThatHasLeft(t *testing.T) {
	const game = `name: Hexes
pools: {health: 10}
turns: {order: ORDER}
actions:
  attack: {deal: 1}
  hex: {target: anyone, do: {apply: Hexed, LENGTH}}
`
	for _, order := range []string{"fixed", "sides"} {
		for _, length := range []string{"rounds: 1", "until: source-turn-start", "until: source-turn-end"} {
			for _, alone := range []bool{true, false} {
				sys := mustLoad(t, strings.NewReplacer("ORDER", order, "LENGTH", length).Replace(game)).System
				table := rulestest.New(t, sys).Hero("Aria", "")
				if !alone {
					table.Hero("Bram", "")
				}
				table.Foe("Orc", "").Start("").Do("Aria", "hex target:Orc").GM(actions.Remove{Target: "Aria"})
				if !alone {
					table.Do("Bram", "wait")
				}
				table.Want("Orc is Hexed").Do("Orc", "wait")
				if !alone {
					table.Do("Bram", "wait")
				}
				table.Want("round 2", "up Orc", "Orc is not Hexed")
			}
		}
	}
}
