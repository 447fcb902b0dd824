package alchemy_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/state"
)

const skilled = "dex=1 boxing=2 alchemy=4 spirit=8"

func TestAWeaponAttackAddsItsSkillAndDex(t *testing.T) {
	heroUp(t, skilled, "ac=30", sword+" skill=5").Do("Hero", "attack target:Foe", 10).Want("says Attack 16", "says + 5 skill + 1 dex")
}

func TestFistsUseBoxingAndTheRuleUnarmed(t *testing.T) {
	table := heroUp(t, skilled, "", sword+" skill=5")
	table.Fork().Do("Hero", "attack target:Foe with:unarmed", 10, 4).Want("says Attack 13", "Foe hp 196")
	table.Set("unarmed", "2d3").Do("Hero", "attack target:Foe with:unarmed", 10, 3, 3).Want("Foe hp 194")
}

func TestAnAlchemyAttackAddsAlchemyAndSpirit(t *testing.T) {
	heroUp(t, skilled, "", spell).Refuse("Hero", "cast spell:Spikes", "target").
		Do("Hero", "cast spell:Spikes target:Foe", 10, 7).Want("says Attack 22", "Foe hp 193", "up Foe")
}

func TestAnAttackMustBeatACAndThenRollsDamage(t *testing.T) {
	table := heroUp(t, "", "ac=12", sword)
	table.Fork().Do("Hero", "attack target:Foe", 12).Want("says miss (a tie)", "Foe hp 200")
	table.Fork().Do("Hero", "attack target:Foe", 13, 6).Want("Foe hp 194")
}

func TestNoRollHitsOrMissesByItself(t *testing.T) {
	heroUp(t, "", "ac=20", sword).Do("Hero", "attack target:Foe", 20).Want("says miss")
	heroUp(t, "", "ac=0", sword).Do("Hero", "attack target:Foe", 1, 3).Want("Foe hp 197")
}

func TestDamageIsTheWeaponsDiceAloneAndNeverBelowZero(t *testing.T) {
	strike(heroUp(t, "str=5 dex=5", "", sword), 4).Want("Foe hp 196")
	strike(heroUp(t, "", "armor=2", "weapon Twig: damage=1d4-3"), 1).Want("Foe hp 200", "Foe durability 20")
}

func TestBonusDiceComeAfterTheAttackDice(t *testing.T) {
	heroUp(t, "", "", sword).Do("Hero", "attack target:Foe bonus:1d4", 8, 3, 9).Want("says Attack 11", "Foe hp 191")
}

func TestWeaponsAndSpellsReachTheirRangeOrTheNextSquare(t *testing.T) {
	table := heroUp(t, "", "", bow, spell, "spell Touch: damage=1d6").
		GM(actions.CreateMap{Width: 9, Height: 9}).GM(actions.PlaceAt{Target: "Hero", At: "A1"}).GM(actions.PlaceAt{Target: "Foe", At: "G7"})
	table.Refuse("Hero", "attack target:Foe", "range is 5").Refuse("Hero", "cast spell:Spikes target:Foe", "range is 5").
		GM(actions.PlaceAt{Target: "Foe", At: "F6"}).
		Refuse("Hero", "cast spell:Touch target:Foe", "neighboring").Refuse("Hero", "attack target:Foe with:unarmed", "neighboring").
		Do("Hero", "attack target:Foe", 1)
}

func TestCastingRevealsASecretAlchemist(t *testing.T) {
	table := seat(t, "", "")
	table.GM(actions.Add{Sheet: table.Sheet("Lurker", "", spell), Secret: true}).
		GM(play.TypedDeed{Verb: rules.Cast, As: "Lurker", Args: state.Args{"spell": "Spikes", rules.Target: "Hero"}, Queue: true}).
		Start("", 1, 2, 20, 1).Want("says Lurker appears")
}
