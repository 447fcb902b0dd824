package party_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

// crew is a party of fifth edition between fights: alice's fighter Bram, and bob's wizard Odo.
func crew(t *testing.T) *commandstest.Table {
	return commandstest.NewTable(t).Do("admin: /setup system system:5e", "gm: /party create name:Crew",
		`alice: /sheet create name:Bram stats:"class=fighter level=5 con=14"`, "alice: /party join character:Bram",
		`bob: /sheet create name:Odo stats:"class=wizard level=5 int=16"`, "bob: /party join character:Odo")
}

func bramIsUp(x *commandstest.Table) *commandstest.Table {
	return x.Do("gm: /combat open", "gm: /gm add character:Goblin", `gm: /gm dice faces:"20 10 1"`, "gm: /combat start")
}

func TestUsesLastUntilTheRestThatTheyName(t *testing.T) {
	x := crew(t).Do(`alice: /sheet add character:Bram kind:ability name:Flask stats:"heal=1 uses=1 bonus=1"`,
		`alice: /sheet add character:Bram kind:ability name:Prayer stats:"heal=1 uses=2 rest=long"`)
	bramIsUp(x).Do("gm: /gm damage target:Bram amount:30", `alice: /use what:"Second Wind"`, "alice: /use what:Prayer", "gm: /combat end wounds:keep")
	x.Says("Second Wind 1 → 0/1", "Prayer 2 → 1/2").Restart()
	bramIsUp(x).Refuse(`alice: /use what:"Second Wind"`, "no uses").Do("alice: /use what:Flask", "gm: /combat end wounds:keep")
	x.Do("alice: /sheet set character:Bram stats:level+=1").Says("uses=0/1", "uses=1/2")
	x.Do("gm: /party rest kind:short").Announces("Second Wind 0/1 → 1").Omits("Prayer", "HP ")
	x.Do("gm: /party rest").Announces("Prayer 1/2 → 2")
	x.Do("alice: /sheet export").Omits("Second Wind", "spent")
}

func TestHealingAtTheEndGivesUsesBack(t *testing.T) {
	x := bramIsUp(crew(t)).Do("gm: /gm damage target:Bram amount:30", `alice: /use what:"Second Wind"`, "gm: /combat end wounds:keep")
	x.Do("gm: /combat open", "gm: /combat end wounds:heal").Says("Second Wind 0/1 → 1")
}

func TestHitDiceAreSpentInAShortRestAndHalfComeBack(t *testing.T) {
	x := crew(t).Do("alice: /sheet set character:Bram stats:hp=1/44")
	x.Refuse("alice: /sheet rest character:Bram kind:short dice:6", "5 of its Hit Dice").Refuse("alice: /sheet rest character:Bram kind:long dice:1", "short rest")
	x.Do("alice: /sheet rest character:Bram dice:3").Says("spends a Hit Die", "d10", "Hit Dice 5 → 2/5")
	x.Do("alice: /sheet rest character:Bram").Says("Hit Dice 2/5 → 4/5", "hp 44 ")
	x.Do("alice: /sheet rest character:Bram dice:2").Says("unhurt", "hit-dice 4/5")
}

func TestAPartysShortRestHasAButtonForEachOfTheWounded(t *testing.T) {
	const press = "[Bram: spend 1 of the Hit Dice]"
	x := crew(t).Do("gm: /party set target:Bram stats:hp=1/44", "gm: /party rest kind:short").Omits("Odo")
	button := x.Request("alice: " + press)
	x.Refuse("bob: "+press, "Bram's player").Restart()
	x.Handle(button)
	x.Announces("Bram rests", "Hit Dice 5 → 4/5")
	x.Do("gm: /combat undo").Announces("Hit Dice 4/5 → 5", "→ 1/44")
	x.Do("gm: /party rest kind:short")
	button = x.Request("alice: " + press)
	x.Do("gm: /combat open", "gm: /combat end wounds:keep")
	x.Handle(button)
	x.Says("That rest is over")
}

func TestABardSingsInThePartysShortRest(t *testing.T) {
	const press = "alice: [Bram: spend 1 of the Hit Dice]"
	x := crew(t).Do("gm: /party set target:Bram stats:hp=1/99", "gm: /party rest kind:short", press).Omits("Song of Rest")
	x.Do("bob: /sheet set character:Odo stats:class=bard", "gm: /party rest kind:short", press).Announces("Song of Rest adds")
	x.Do("gm: /party rest kind:short dice:1").Announces("Song of Rest adds")
}

func TestTemporaryHitPointsAndExhaustionLastUntilALongRest(t *testing.T) {
	x := crew(t).Do("gm: /combat open", `gm: /gm set target:Bram stats:"temp=8 exhaustion=2"`, "gm: /gm damage target:Bram amount:3", "gm: /combat end wounds:keep")
	x.Do("gm: /party rest kind:short", "gm: /combat open").Want("Bram temp 5", "Bram exhaustion 2")
	x.Do("gm: /combat end wounds:keep", "gm: /party rest", "gm: /combat open").Want("Bram temp 0", "Bram exhaustion 1")
}

func TestAShortRestRestoresOnlyPactSlots(t *testing.T) {
	x := crew(t).Do("bob: /sheet set character:Odo stats:class=warlock")
	x.Do("bob: /sheet set character:Odo stats:slots3=0/2", "gm: /party rest kind:short").Announces("L3 slots 0/2 → 2")
	x.Do("bob: /sheet set character:Odo stats:class=cleric", "bob: /sheet set character:Odo stats:slots3=0/2", "gm: /party rest kind:short").Omits("L3")
}

func TestLongEffectsAreCastBetweenFightsAndEndWithARest(t *testing.T) {
	x := crew(t).Do(`bob: /sheet add character:Odo kind:spell name:Coat stats:"level=1 ac=+3 rounds=4800"`,
		`bob: /sheet add character:Odo kind:spell name:Stride stats:"level=1 speed=+10 rounds=600"`,
		`bob: /sheet add character:Odo kind:spell name:Blur stats:"level=1 ac=+1 rounds=100"`)
	x.Refuse("bob: /cast spell:Blur", "1 hour or more")
	x.Do("bob: /cast spell:Coat target:Bram", "gm: /combat undo").Announces("Coat ends", "L1 slots 3/4 → 4")
	x.Do("bob: /cast spell:Coat target:Bram", "bob: /cast spell:Stride target:Bram").Restart()
	bramIsUp(x).Want("Bram ac 13", "Bram speed 40", "Odo slots1 2").Do("alice: /wait", "bob: /cast spell:Blur target:Bram").Want("Bram ac 14")
	x.Do("gm: /combat end wounds:keep", "gm: /party rest kind:short").Announces("Stride ends")
	x.Do("gm: /combat open").Want("Bram ac 13", "Bram speed 30").Do("gm: /combat end wounds:keep", "gm: /party rest").Announces("Coat ends")
}

func TestConcentrationLastsWithItsSpell(t *testing.T) {
	x := crew(t).Do(`bob: /sheet add character:Odo kind:spell name:Coat stats:"level=1 ac=+3 rounds=600 concentration=1"`,
		`bob: /sheet add character:Odo kind:spell name:Stride stats:"level=1 speed=+10 rounds=600 concentration=1"`)
	x.Do("bob: /cast spell:Coat target:Bram", "bob: /cast spell:Stride").Announces("stops concentrating on Coat")
	x.Do("bob: /cast spell:Coat target:Bram", "gm: /combat open").Want("Bram ac 13", "Odo speed 30")
	x.Do("gm: /combat end wounds:keep")
	bramIsUp(x).Want("Bram ac 13").Do("gm: /gm effect target:Odo name:stunned").Want("Bram ac 10")
	x.Do("gm: /combat end wounds:keep", "gm: /combat open").Want("Bram ac 10")
}

func TestAWeaponThatTheLibraryLacksIsKeptAsText(t *testing.T) {
	crew(t).Do(`alice: /sheet add character:Bram kind:weapon name:"Warhammer +1, Longsord"`).Says("attack=4", "The nearest is Longsword", "kept as text")
}

func TestArcaneRecoveryIsChosenAndOnceADay(t *testing.T) {
	const use = `bob: /use what:"Arcane Recovery"`
	x := crew(t).Do("bob: /sheet set character:Odo stats:class=wizard", "bob: /sheet set character:Odo stats:slots1=0/4")
	x.Do("gm: /party rest kind:short").Omits("L1").Do(use).Announces("+3 L1 slots")
	x.Refuse(use, "Arcane Recovery").Do("gm: /party rest").Refuse(use, "has spent no slot")
}

func TestNaturalRecoveryIsChosenToo(t *testing.T) {
	x := crew(t).Do(`bob: /sheet set character:Odo stats:"class=druid subclass=land level=4"`, "bob: /sheet set character:Odo stats:slots1=0/4")
	x.Refuse(`bob: /use what:"Natural Recovery"`, "follows a short rest")
	x.Do("gm: /party rest kind:short").Omits("just-rested", "Odo: Odo").Do(`bob: /use what:"Natural Recovery"`).Announces("+2 L1 slots")
}

func TestAidKeepsItsHitPointsFromFightToFight(t *testing.T) {
	x := crew(t).Do("bob: /sheet add character:Odo kind:spell name:Aid", "gm: /party set target:Bram stats:hp=42/44", "bob: /cast spell:Aid target:Bram")
	bramIsUp(x).Omits("+5 HP").Want("Bram hp 47").Do("gm: /gm damage target:Bram amount:17", "gm: /combat end wounds:keep")
	bramIsUp(x).Want("Bram hp 30").Do("gm: /gm damage target:Bram amount:27", "gm: /combat end wounds:keep")
	bramIsUp(x).Want("Bram hp 3").Do("gm: /combat end wounds:keep", "gm: /party rest")
	bramIsUp(x).Want("Bram hp 44")
}

func TestARestEndsWhatAnEffectGave(t *testing.T) {
	x := crew(t).Do(`bob: /sheet add character:Odo kind:spell name:"False Life"`, `bob: /cast spell:"False Life"`)
	x.Do("gm: /party rest kind:short").Announces("loses the temporary hit points").Do("gm: /combat open").Want("Odo temp 0")
}

func TestAFamiliarComesToEachFightUntilItFalls(t *testing.T) {
	x := crew(t).Do(`bob: /sheet add character:Odo kind:spell name:"Find Familiar"`, `bob: /cast spell:"Find Familiar" choice:Cat`, "gm: /party rest")
	for range 2 {
		x.Do("gm: /combat open", "gm: /gm add character:Goblin", "gm: /combat start").Want("Cat hp 2").Do("gm: /combat end wounds:keep")
	}
	x.Do("gm: /combat open", "gm: /gm add character:Goblin", "gm: /combat start", "gm: /gm damage target:Cat amount:2", "gm: /combat end wounds:keep")
	x.Do("gm: /combat open", "gm: /gm add character:Goblin", "gm: /combat start").Omits("Cat")
}

func TestGearAndASpellOfOneNameAreBothKept(t *testing.T) {
	const gear, spell = "alice: /sheet add character:Bram kind:gear name:Shield", "alice: /sheet add character:Bram kind:spell name:Shield"
	for _, order := range [][]string{{gear, spell}, {spell, gear}, {spell, gear, gear, spell}} {
		x := crew(t).Do(order...).Says("Shield (gear)", "reaction · level 1").Omits("In place of")
		x.Do("gm: /combat open").Want("Bram ac 12")
	}
}

func TestTheBuiltInHeroesHaveTheHitDiceOfTheirClass(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:5e")
	for hero, die := range map[string]string{"Fighter": "d10", "Wizard": "d6", "Cleric": "d8", "Rogue": "d8"} {
		x.Do("alice: /sheet create name:My"+hero+" template:"+hero+" stats:hp=1/30", "alice: /sheet rest kind:short dice:1 character:My"+hero).Says(die+" (", "hit-dice 2/3")
	}
	x.Do("alice: /sheet create name:Ilsa stats:hp=1/30").Refuse("alice: /sheet rest character:Ilsa kind:short dice:1", "has no Hit Dice")
}
