package fifth_test

import (
	"sync"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games/fifth"
	"riposte/rules/rulestest"
	"riposte/rules/script"
	"riposte/rules/state"
)

const houseRules = `
name: Our fifth
extends: 5e
features:
  Favor: {on: "attack-roll, save-roll", add: 1d4}
  Counsel: {on: "check-roll, initiative-roll", add: 1d4}
  Regeneration: {on: turn-start, if: hp > 0, heal: 10}
  Fury:
    - {on: weapon-damage, if: not ranged, add: 2}
    - {on: resistance, if: type is bludgeoning, set: {resistance: yes}}
    - {on: impose, if: effect is frightened, set: {immunity: yes}}
  Smite: {on: weapon-damage, extra: 2d8, type: radiant}
  Wild: {on: rolling-damage, then: explode}
  Keen Edge: {on: aim, set: {critical-on: 19}}
  Thorns: {on: damaged, if: attacker is enemy, deal: 1d4, to: attacker, type: piercing}
  Riposte: {on: damaged, spends: reaction, offer: no, perform: attack, at: attacker}
actions:
  surge: {spends: none, do: [extra-action]}
  taunt: {spends: bonus action}
  shove:
    target: one
    do:
      - let: {passed: no}
      - {do: contest, using: {tested: "'Athletics'"}}
      - {if: passed, apply: prone}
  scorch:
    target: one
    do:
      - let: {saved: no}
      - {do: saving-throw, as: target, using: {ability: dex, difficulty: 13, magical: yes}}
      - {roll-damage: 2d6, type: fire, plus: {extra: 1d4, type: fire}, deal-rolled: target, half: saved}
`

var house = sync.OnceValues(func() (*script.Rulebook, error) {
	return script.Load(script.Source{Name: "house.yaml", Data: []byte(houseRules)}, func(string) (*script.Rulebook, error) { return fifth.Rulebook(), nil })
})

// housed is seat with the house rules, and some of their features on Ilsa.
func housed(t *testing.T, features ...string) *rulestest.Table {
	t.Helper()
	book, err := house()
	if err != nil {
		t.Fatal(err)
	}
	table := rulestest.New(t, book.System).Hero("Ilsa", "hp=20 ac=15", sword).Foe("Ogre", "hp=50 ac=12", club, flame)
	for _, name := range features {
		table.GM(give("Ilsa", name))
	}
	return table
}

func TestAFeatureReachesEveryRoll(t *testing.T) {
	table := housed(t, "Favor", "Counsel").Start("", 8, 3, 10).Want("up Ilsa").Do("Ilsa", strike, 5, 2, 1).Want("Ogre hp 46")
	table.Apply("Ilsa", actions.MakeCheck{Who: []*state.Combatant{table.Who("Ilsa")}, What: "stealth", Against: "12"}, 10, 2).Want("says success")
	table.Fork().Do("Ogre", "cast spell:Flame target:Ilsa", 12, 3, 9).Want("Ilsa hp 16")
	table.GM(hurt("Ilsa", "20")).Do("Ogre", "wait", 8, 2).Want("says 1 made, 0 failed")
}

func TestRageAndRegeneration(t *testing.T) {
	table := housed(t, "Fury").Start("", 20, 1).Do("Ilsa", strike, 15, 1).Want("Ogre hp 44").Deny("gm", give("Ilsa", "frightened"), "immune")
	table.GM(set("Ilsa", "resistant=bludgeoning")).Do("Ogre", bash, 15, 12).Want("Ilsa hp 14")
	housed(t, "Regeneration").GM(hurt("Ilsa", "15")).Start("", 20, 1).Want("Ilsa hp 15")
}

func TestATypedPartIsDoubledByACriticalHitAndLessenedByItself(t *testing.T) {
	housed(t, "Smite", "Keen Edge").GM(set("Ogre", "resistant=radiant")).Start("", 20, 1).
		Do("Ilsa", strike, 19, 1, 1, 2, 2, 2, 3).Want("says critical hit", "Ogre hp 41")
}

func TestDamageDiceExplode(t *testing.T) {
	table := housed(t, "Wild", "Smite").Start("", 20, 1)
	table.Fork().Do("Ilsa", strike, 15, 8, 8, 1, 8, 2, 1).Want("Ogre hp 19")
	table.Do("Ilsa", strike, 20, 8, 1, 1, 1, 1, 1, 1).Want("says critical hit", "Ogre hp 33")
}

func TestDamageInAnswerTakesNothingFromTheHit(t *testing.T) {
	housed(t, "Smite").GM(give("Ogre", "Thorns")).Start("", 20, 1).Do("Ilsa", strike, 20, 1, 1, 1, 1, 1, 1, 3).Want("Ogre hp 41", "Ilsa hp 17")
}

func TestPartsOfOneTypeAreHalvedTogether(t *testing.T) {
	housed(t).Start("", 20, 1).Do("Ilsa", "scorch target:Ogre", 13, 1, 2, 3).Want("Ogre hp 47", "up Ogre")
}

func TestAnActionOfTheFilesSpendsTheTurnAsItSays(t *testing.T) {
	table := housed(t).Start("", 20, 1).Do("Ilsa", "taunt").Refuse("Ilsa", "taunt", "bonus action").Do("Ilsa", "surge").Do("Ilsa", strike, 2).Want("up Ilsa")
	table.Fork().Do("Ilsa", "shove target:Ogre", 10, 10).Want("Ogre is not prone", "up Ogre")
	table.Do("Ilsa", "shove target:Ogre", 10, 9).Want("Ogre is prone")
}

func TestAPerformedAttackSpendsAReactionAndNothingOfTheTurn(t *testing.T) {
	housed(t, "Riposte").GM(set("Ogre", "attacks=2")).Start("", 1, 20).
		Do("Ogre", bash, 15, 1, 15, 1).Want("Ogre hp 46", "up Ogre").Do("Ogre", bash, 15, 1).Want("Ogre hp 46", "Ilsa hp 18", "up Ilsa")
}

func TestAHouseFeatureStandsInForTheEffectOfASpell(t *testing.T) {
	file := "name: Ours\nextends: 5e\nfeatures:\n  Bless: {on: attack-roll, add: 1d6}\n"
	if _, err := script.Load(script.Source{Name: "house.yaml", Data: []byte(file)}, func(string) (*script.Rulebook, error) { return fifth.Rulebook(), nil }); err != nil {
		t.Error(err)
	}
}
