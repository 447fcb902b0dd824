package xel_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

const atKara = "attack target:Kara"

func TestAMissAsksNothing(t *testing.T) {
	assault(t, "", "", sword).Do("Orc", atKara, 11).Want("asking nobody", "up Orc")
}

func TestADodgeIsAD20PlusTheBonusAndTheAttackMustTieOrExceedIt(t *testing.T) {
	for _, line := range []string{"dodge", "dodge mode:full"} {
		stops(assault(t, "dodge=3", "", bow).Do("Orc", atKara, 15), line, 13)
	}
}

func TestAParryIsAD20PlusWeaponSkillAndTheAttackMustTieOrExceedIt(t *testing.T) {
	for _, line := range []string{"parry", "parry mode:full"} {
		stops(assault(t, "parry=4", "", sword).Do("Orc", atKara, 15), line, 12)
	}
}

func TestArmorIsNotAddedToADefenseRoll(t *testing.T) {
	stops(assault(t, "ar=2 deflection=1", "", sword).Do("Orc", atKara, 15), "parry", 16)
}

func TestAParryWorksOnlyAgainstMelee(t *testing.T) {
	assault(t, "", "", bow).Do("Orc", atKara+" distance:1", 15).Refuse("Kara", "parry", "only against melee").Refuse("Kara", "parry mode:full", "only against melee")
	table(t).Hero("Kara", "").Foe("Orc", "", bow).Start("", 10, 1).Do("Kara", "parry mode:full").Do("Orc", atKara, 12, 3).Want("Kara hp 27")
}

func TestAParryIsAtMinusSixUnarmedAgainstAWeaponAndPlusTwoTheOtherWay(t *testing.T) {
	for _, c := range []struct {
		holds, with string
		face        int
	}{{sword, "", 13}, {"", "", 19}, {sword, " with:unarmed", 11}, {bow, " with:unarmed", 11}, {"", " with:unarmed", 13}} {
		for _, line := range []string{"parry", "parry mode:full"} {
			stops(table(t).Hero("Kara", "", c.holds).Foe("Orc", "", sword).Start("", 1, 10).Do("Orc", atKara+c.with, 12), line, c.face)
		}
	}
}

func TestDodgingMeleeIsAtAnAccumulatingMinusTwoThatStartsOverEachRound(t *testing.T) {
	tb := assault(t, "actions=4 dodge=5", "actions=3", sword)
	for _, face := range []int{10, 12, 14} {
		stops(tb.Do("Orc", atKara, 12), "dodge", face)
		tb.Do("Kara", "dodge", 20)
	}
	stops(tb.GM(play.NextRound{}).Do("Orc", atKara, 12), "dodge", 10)
}

func TestRangedDodgesAndParriesDoNotCountTowardThePenalty(t *testing.T) {
	tb := assault(t, "actions=3", "actions=3", bow).Do("Orc", atKara, 12).Do("Kara", "dodge", 20).
		Do("Orc", atKara+" with:unarmed", 12).Do("Kara", "parry", 20).Do("Orc", atKara+" with:unarmed", 12)
	stops(tb, "dodge", 15)
}

func TestAPartialDefenseSpendsTheLastUnusedSlot(t *testing.T) {
	tb := table(t).Hero("Kara", "actions=3").Foe("Orc", "actions=3").Start("", 9, 10).Do("Orc", atKara, 12).
		Want("says spends the slot at 1, leaving 2 actions").Do("Kara", "parry", 20)
	turns(t, tb, "Kara Orc Kara Orc")
}

func TestAPartialDefenseMakesTheRoundPartial(t *testing.T) {
	for _, line := range []string{"dodge", "parry"} {
		assault(t, "", "actions=1", sword).Do("Orc", atKara, 12).Do("Kara", line, 20).
			Refuse("Kara", "attack target:Orc mode:full", "partial action").Refuse("Kara", "stance kind:defensive", "spent an action").Do("Kara", "move")
	}
}

func TestAPartialDefenseMayFollowAnotherPartialAction(t *testing.T) {
	tb := table(t).Hero("Kara", "", sword).Foe("Orc", "").Start("", 10, 8).Do("Kara", "move").Do("Orc", atKara, 12)
	buttons(t, tb, "Dodge 30%", "Parry 50%", "Take the hit")
	tb.Refuse("Kara", "parry mode:full", "partial action").Do("Kara", "parry", 20).Want("up Orc")
}

func TestWithNoSlotLeftThereIsNoDefense(t *testing.T) {
	duel(t, "", "").Do("Kara", "wait").Do("Kara", "wait").Do("Orc", atKara, 12, 5).Want("Kara hp 25", "says no action left")
}

func TestAFullAttackerHasNoDefense(t *testing.T) {
	table(t).Hero("Kara", "").Foe("Orc", "").Start("", 10, 8).Do("Kara", "attack target:Orc mode:full", 1).
		Do("Orc", atKara, 12, 3).Want("Kara hp 27", "up Kara")
}

func TestAPartialDefenseOnlyAnswersAnAttack(t *testing.T) {
	duel(t, "", "").Refuse("Kara", "dodge", "mode:full").Refuse("Orc", "parry", "/orders").Refuse("Orc", "parry queue:True", "/orders")
}

func TestAFullDefenseUsesAllActionsOnOnesTurnOrInAnswer(t *testing.T) {
	for verb, weapon := range map[string]string{"dodge": bow, "parry": sword} {
		turns(t, duel(t, "actions=4", "").Do("Kara", verb+" mode:full"), "Orc Orc")
		turns(t, assault(t, "", "", weapon).Do("Orc", atKara, 12).Do("Kara", verb+" mode:full", 20), "Orc")
	}
}

func TestAFullDefenseInAnswerNeedsNoActionSpent(t *testing.T) {
	table(t).Hero("Kara", "").Foe("Orc", "").Start("", 10, 8).Do("Kara", "wait").Do("Orc", atKara, 12).Refuse("Kara", "parry mode:full", "spent one already")
}

func TestAFullDefenseIsRolledAfreshAndUnaskedAgainstEverythingItCoversUntilTheRoundEnds(t *testing.T) {
	for verb, weapon := range map[string]string{"dodge": bow, "parry": sword} {
		assault(t, "", "actions=4", weapon).Do("Orc", atKara, 12).Do("Kara", verb+" mode:full", 20).Order("Kara", state.Take).
			Do("Orc", atKara, 11).Do("Orc", atKara, 12, 13).Want("Kara hp 30").Do("Orc", atKara, 12, 12, 4).Want("Kara hp 26", "round 2").
			Do("Orc", atKara, 12, 1).Want("Kara hp 25")
	}
}

func TestAFullDodgeWorksOnlyAgainstRangedAttacks(t *testing.T) {
	assault(t, "", "", sword).Do("Orc", atKara, 12).Refuse("Kara", "dodge mode:full", "only against ranged")
}

func TestMeleeAgainstAFullDodgerIsAtMinusTwoAndNeedsOnlyTheHigherOfDifficultyAndArmor(t *testing.T) {
	for armor, face := range map[string]int{"": 10, "ar=6 deflection=3": 10, "ar=9 deflection=4": 13} {
		needs(duel(t, armor, "").Do("Kara", "dodge mode:full"), "Orc", atKara, face)
	}
	needs(duel(t, "ar=6", "").Do("Kara", "dodge mode:full"), "Orc", atKara+" mode:full", 7)
	needs(duel(t, "ar=13", "").Do("Kara", "stance kind:defensive").Do("Kara", "dodge mode:full"), "Orc", atKara, 17)
}

func TestRangedAttacksOnAFullDodgerStillNeedDifficultyPlusArmor(t *testing.T) {
	table(t).Hero("Kara", "ar=3").Foe("Orc", "", bow).Start("", 10, 1).Do("Kara", "dodge mode:full").Do("Orc", atKara, 14).Want("says → miss")
}

func TestTheQuestionOffersPlainDefensesFirst(t *testing.T) {
	buttons(t, assault(t, "parry=2", "", sword).Do("Orc", atKara, 12), "Dodge 30%", "Parry 50%", "Full parry 50%", "Take the hit")
	buttons(t, assault(t, "", "", bow).Do("Orc", atKara, 12), "Dodge 40%", "Full dodge 40%", "Take the hit")
}

func TestStandingOrdersGoByKindOfAttackAndArePartial(t *testing.T) {
	assault(t, "actions=3", "", bow).Order("Kara", state.Defense(rules.Parry)).
		GM(actions.SetOrders{As: "Kara", Defense: state.Defense(rules.Dodge), Against: state.Ranged}).
		Do("Orc", atKara, 12, 20).Want("says Dodge 20").Do("Orc", atKara+" with:unarmed", 12, 20).Want("says Parry 22", "up Kara")
}

func TestAutoTakesTheBestPartialDefenseAndOnlyIfItCanSucceed(t *testing.T) {
	assault(t, "dodge=3", "", sword).Order("Kara", state.Auto).Do("Orc", atKara, 12, 20).Want("says Dodge 21")
	assault(t, "dodge=2", "", sword).Order("Kara", state.Auto).Do("Orc", atKara, 12, 20).Want("says Parry 20")
	turns(t, assault(t, "", "", sword).Order("Kara", state.Auto).Do("Orc", atKara, 20, 4).Want("Kara hp 26"), "Orc Kara Kara")
}

func TestTheGMsCombatantsTakeTheHitUnlessOrdered(t *testing.T) {
	duel(t, "", "").Do("Kara", "attack target:Orc", 12, 4).Want("Orc hp 26", "says Orc takes the hit")
}

func TestADroppedQuestionCostsTheDefenderNothing(t *testing.T) {
	turns(t, assault(t, "", "", sword).Do("Orc", atKara, 12).GM(actions.Remove{Target: "Orc"}), "Kara Kara")
}

// stoppedBy presses a button with a set face on the d20, and reports whether Kara comes away unhurt.
func stoppedBy(t *testing.T, tb *rulestest.Table, o rules.Button, face int) bool {
	t.Helper()
	fork := tb.Fork()
	if err := fork.Try("Kara", play.TypedDeed{Verb: o.Verb, Args: o.Args}, &rulestest.Script{T: t, Faces: []int{face, 1}}); err != nil {
		t.Fatal(err)
	}
	return fork.Int(fork.Who("Kara"), sheet.HP) == tb.Int(tb.Who("Kara"), sheet.HP)
}

func TestTheChanceOnEachButtonIsTheShareOfFacesThatStopTheAttack(t *testing.T) {
	const kara = "actions=3 dodge=5 parry=3 ar=1"
	unarmedKara := table(t).Hero("Kara", kara).Foe("Orc", "", sword).Start("", 1, 10)
	for name, tb := range map[string]*rulestest.Table{
		"melee":            assault(t, kara, "", sword).Do("Orc", atKara, 15),
		"ranged":           assault(t, kara, "", bow).Do("Orc", atKara, 15),
		"unarmed attacker": assault(t, kara, "", "").Do("Orc", atKara, 15),
		"unarmed defender": unarmedKara.Do("Orc", atKara, 15),
		"second dodge":     assault(t, kara, "", sword).Do("Orc", atKara, 15).Do("Kara", "dodge", 20).Do("Orc", atKara, 15),
		"hopeless":         assault(t, kara, "strike=30", sword).Do("Orc", atKara, 15),
		"certain":          assault(t, "dodge=30 parry=30", "", sword).Do("Orc", atKara, 15),
		"out of a run":     duel(t, kara, "").Do("Kara", "move mode:full").Do("Orc", atKara, 15),
		"stance and yield": duel(t, "actions=4", "").Do("Kara", "stance kind:defensive").Do("Kara", "yield-ground").
			Do("Kara", "wait").Do("Kara", "wait").Do("Orc", atKara, 20),
		"changed while asked": assault(t, kara, "", sword).Do("Orc", atKara, 15).GM(actions.SetStats{Target: "Kara", Stats: "parry=9 ar=20"}),
	} {
		options := view.NewPrompt(tb.Want("asking Kara").Fight, tb.Public()).Options
		for _, o := range options[:len(options)-1] {
			stopped := 0
			for face := 1; face <= 20; face++ {
				if stoppedBy(t, tb, o, face) {
					stopped++
				}
			}
			if o.Chance != float64(stopped)/20 || o.Cost == "" {
				t.Errorf("%s: %s costs %q, and %d faces of 20 stop the attack", name, o.Label, o.Cost, stopped)
			}
		}
	}
}
