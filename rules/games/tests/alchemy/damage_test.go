package alchemy_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
)

func TestArmorReducesDamageAndTakesTheReductionItself(t *testing.T) {
	table := heroUp(t, "", "armor=3", sword)
	strike(table, 8).Want("Foe hp 195", "Foe durability 27")
	strike(table, 2).Want("Foe hp 195", "Foe durability 25")
}

func TestAtItsBreakingPointArmorIsUselessFromTheNextHit(t *testing.T) {
	table := heroUp(t, "", "armor=3 durability=1", sword).
		Do("Hero", "attack target:Foe", 20, 8).Want("Foe hp 195", "Foe durability 0", "Foe armor 0", "says armor breaks").GM(play.NextRound{})
	strike(table, 8).Want("Foe hp 187").GM(effect("Foe", "armor=+1")).Want("Foe armor 0").
		GM(actions.Adjust{Target: "Foe", Amount: "1", Pool: "durability", Heal: true}).Want("Foe armor 4")
}

func TestDamageOver10PlusAQuarterOfLevelPlusConIsMassive(t *testing.T) {
	table := heroUp(t, "", "level=7 con=2", sword)
	table.Fork().Do("Hero", "attack target:Foe", 20, 13).Want("omits massive")
	table.Fork().Do("Hero", "attack target:Foe", 20, 14, 1).Want("says massive damage")
}

func TestOnlyWhatGotThroughCanBeMassive(t *testing.T) {
	heroUp(t, "", "armor=3", sword).Do("Hero", "attack target:Foe", 20, 13).Want("omits massive")
}

func TestTheCheckNeedsAtLeast10PlusTheExcess(t *testing.T) {
	table := heroUp(t, "", "con=1", sword)
	strike(table.Fork(), 15, 12).Want("Foe is down")
	strike(table.Fork(), 15, 13, 1, 1).Want("Foe is not down")
}

func TestTheCheckAddsTheHigherOfConAndWill(t *testing.T) {
	for foe, says := range map[string]string{"con=1 will=4": "Check 5", "con=3 will=2": "Check 4", "con=-3": "Check −2"} {
		heroUp(t, "", foe, sword).Do("Hero", "attack target:Foe", 20, 30, 1).Want("says " + says)
	}
}

func TestWhoeverPassesOutIsDownWithTheHPItHasUntilHealed(t *testing.T) {
	strike(heroUp(t, "", "", sword, "item Salts: heal=1"), 30, 1).Want("Foe is down", "Foe hp 170", "Foe is not shaken").
		Do("Hero", "use what:Salts target:Foe").Want("Foe is not down", "Foe hp 171", "up Foe")
}

func TestTheDownAndObjectsMakeNoCheck(t *testing.T) {
	strike(heroUp(t, "", "", sword).GM(set("Foe", "hp=30")), 30).Want("Foe is down")
	strike(seat(t, "", "object=1 armor=2", sword).Start("", 5), 30).Want("Foe hp 172", "Foe is not down")
}

func TestTheGMsDamageIgnoresArmorAndCausesNoCheck(t *testing.T) {
	heroUp(t, "", "armor=3").GM(actions.Adjust{Target: "Foe", Amount: "50"}).Want("Foe hp 150", "Foe durability 30", "Foe is not down")
}

func TestWhoeverStaysUpDealsHalfDamageForTheFightAndNeverAQuarter(t *testing.T) {
	table := strike(heroUp(t, "", "", sword), 11, 20, 1, 1).Want("Foe is shaken")
	strike(table, 11, 20, 1, 1).GM(actions.Adjust{Target: "Foe", Amount: "99", Heal: true}).
		Do("Hero", "wait").Do("Foe", "attack target:Hero", 20, 9).Want("Hero hp 196")
}

func TestOnlyRangedWeaponsEscapeTheHalving(t *testing.T) {
	table := heroUp(t, "", "", bow, spell).GM(actions.AddEffect{Target: "Hero", Name: "Shaken"})
	table.Fork().Do("Hero", "attack target:Foe", 20, 9).Want("Foe hp 191")
	table.Fork().Do("Hero", "cast spell:Spikes target:Foe", 20, 9).Want("Foe hp 196")
	table.Fork().Do("Hero", "attack target:Foe with:unarmed", 20, 1).Want("Foe hp 200")
}

func TestDamageIsHalvedBeforeArmor(t *testing.T) {
	strike(heroUp(t, "", "armor=3", sword).GM(actions.AddEffect{Target: "Hero", Name: "shaken"}), 15).Want("Foe hp 196")
}

func TestTheGMMayClearShaken(t *testing.T) {
	strike(heroUp(t, "", "", sword), 11, 20, 1, 1).GM(actions.Clear{Target: "Foe", Name: "shaken"}).
		Do("Hero", "wait").Do("Foe", "attack target:Hero", 20, 9).Want("Hero hp 191")
}

func TestDexAndThenSpiritFallToTheirRolls(t *testing.T) {
	strike(heroUp(t, "", "dex=5 spirit=7", sword), 11, 20, 1, 5).Want("Foe dex 2", "Foe spirit 6", "Foe ac 12")
}

func TestNeitherModifierCanIncrease(t *testing.T) {
	strike(heroUp(t, "", "dex=3 spirit=1 spirit-die=d8", sword), 11, 20, 4, 8).Want("Foe dex 3", "Foe spirit 1")
}

func TestEveryPassedCheckRollsTheSheetsOwnStatDice(t *testing.T) {
	table := strike(heroUp(t, "", "dex=6 spirit=6", sword), 11, 20, 1, 3).Want("Foe dex 2", "Foe dex-die d6+1", "Foe spirit 4")
	strike(table, 11, 20, 6, 2).Want("Foe dex 2", "Foe spirit 3")
}

func TestAFallLeavesEffectsOnTopOfTheModifier(t *testing.T) {
	table := heroUp(t, "", "dex=4 ac=10", sword).GM(effect("Foe", "dex=+3"))
	strike(table, 11, 20, 4, 1).Want("Foe dex 7")
	strike(table, 11, 20, 1, 1).Want("Foe dex 5").GM(actions.Clear{Target: "Foe", Name: "Array"}).Want("Foe dex 2")
}
