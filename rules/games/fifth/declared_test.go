package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

// playRound has every die of the round show 3.
func playRound(t *testing.T, table *rulestest.Table) *rulestest.Table {
	t.Helper()
	if err := table.Try(rulestest.GM, play.PlayRound{}, threes{}); err != nil {
		t.Fatal(err)
	}
	return table
}

func TestADeclaredAreaAroundItsUserIsNotHeldForFriendsWhomItSpares(t *testing.T) {
	for _, line := range []string{`cast spell:"Spirit Guardians"`, `use what:"Turn Undead"`} {
		table := seat(t, "class=cleric level=5", "spell Spirit Guardians").Hero("Bram", "hp=20", club).Set("pace", "together")
		onMap(table, "Ilsa", "A1", "Bram", "M1", "Ogre", "C2").GM(actions.SetStats{Target: "Ogre", Stats: "type=undead"}).Start("", 10, 1, 20)
		table.Fork().GM(actions.PlaceAt{Target: "Bram", At: "B2"}).Do("Ilsa", line).Want("says Declared", "omits covers")
		table.Do("Ilsa", line).Do("Bram", "dash to:B1")
		playRound(t, table).Want("Bram at B1", "Bram hp 20", "says Wisdom save", "omits held")
	}
}

func TestADeclaredAreaAroundItsUserCatchesOnlyTheFriendsWhoWereInIt(t *testing.T) {
	for square, want := range map[string]string{"B2": "says Bram: Constitution save", "M1": "says is held"} {
		table := seat(t, "", "ability Stunning Screech: from=\"Lingering outburst\" save=con/14 effect=stunned burst=20 except=demon").Hero("Bram", "hp=20", club).Set("pace", "together")
		onMap(table, "Ilsa", "A1", "Bram", square, "Ogre", "C2").Start("", 10, 1, 20)
		table.Do("Ilsa", `use what:"Stunning Screech"`).Do("Bram", "dash to:B1")
		playRound(t, table).Want(want)
	}
}

func TestAPlannedAttackOnOneWhoWasDownAlreadyGoesToThem(t *testing.T) {
	table := seat(t, "").Hero("Bram", "hp=20", club).Start("", 1, 10, 20).GM(actions.Adjust{Target: "Ilsa", Amount: "20"})
	queued := rulestest.New(t, sys).Hero("Bram", "hp=20").Hero("Ilsa", "hp=20").Foe("Ogre", "hp=50", club).Start("", 20, 1, 10)
	queued.GM(actions.Adjust{Target: "Ilsa", Amount: "20"}).Do("Ogre", bash+" queue:true")
	queued.Do("Bram", "wait", 1, 1, 10).Want("says Ogre attacks Ilsa")
	playRound(t, table.Set("pace", "together").Do("Ogre", bash)).Want("says Ogre attacks Ilsa", "omits Ogre attacks Bram")
}

func TestAPlannedAttackLeavesOneWhoHasFallenSince(t *testing.T) {
	table := seat(t, "").Hero("Bram", "hp=20", club).Set("pace", "together").Start("", 1, 10, 20).Do("Ogre", bash)
	playRound(t, table.GM(actions.Adjust{Target: "Ilsa", Amount: "20"})).Want("says Ogre attacks Bram")
}

func TestADeclaredPartOfAMultiattackIsFollowedByTheRestWithNoWarning(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=200").
		Foe("Drake", `multiattack="Roar + Bite"`, "ability Roar: save=wis/1 effect=frightened rounds=1 range=30", "weapon Bite: attack=20 damage=5")
	table.Set("pace", "together").Start("", 1, 20).Do("Drake", "use what:Roar target:Ilsa")
	playRound(t, table).Want("Ilsa hp 195", "omits falls to tactics")
}

func TestABonusAttackCanBeDeclaredAfterAnotherAction(t *testing.T) {
	table := seat(t, "class=barbarian level=3 subclass=berserker", "weapon Axe: attack=20 damage=5").Set("pace", "together").Start("", 20, 1)
	playRound(t, table.Do("Ilsa", "use what:Rage choice:Frenzy").Do("Ilsa", strike)).Want("Ogre hp 43")
	playRound(t, table.Do("Ilsa", "dodge").Do("Ilsa", strike+" queue:true")).Want("Ogre hp 36", "omits did not happen")
}

func TestAWalkerThroughWallsCanDeclareAMoveIntoOne(t *testing.T) {
	table := seat(t, "", "trait Incorporeal Movement").Set("pace", "together")
	onMap(table, "Ilsa", "A1", "Ogre", "P1").GM(actions.Paint{Cells: "C1,O1", Terrain: "wall"}).Start("", 20, 1)
	table.Refuse("Ogre", "move to:O1", "is a wall").Do("Ilsa", "move to:C1").Do("Ilsa", "wait")
	playRound(t, table).Want("Ilsa at C1")
}

func TestASecondBonusActionTakesThePlaceOfTheOneDeclared(t *testing.T) {
	table := seat(t, "class=cleric level=3", "spell Healing Word", "spell Shield of Faith").Set("pace", "together").Start("", 20, 1)
	table.Do("Ilsa", `cast spell:"Healing Word"`).Do("Ilsa", "dodge").Do("Ilsa", `cast spell:"Shield of Faith"`)
	playRound(t, table).Want("says dodges", "Ilsa is Shield of Faith", "omits Healing Word", "Ilsa slots1 3")
}

func TestABonusSpellIsRefusedAfterADeclaredSpellThatIsNoCantrip(t *testing.T) {
	table := seat(t, "class=cleric level=3", "spell Healing Word", "spell Bless", "spell Guidance").Set("pace", "together").Start("", 20, 1)
	table.Do("Ilsa", "cast spell:Bless").Refuse("Ilsa", `cast spell:"Healing Word"`, "can be a cantrip")
	table.Do("Ilsa", "cast spell:Guidance").Do("Ilsa", `cast spell:"Healing Word"`)
}

// declaring has Ilsa go first, on a map.
func declaring(t *testing.T, ilsa, ogre, stats string, entries ...string) *rulestest.Table {
	t.Helper()
	return onMap(seat(t, stats, entries...).Set("pace", "together"), "Ilsa", ilsa, "Ogre", ogre).Start("", 20, 1)
}

const blade = "weapon Blade: attack=20 damage=5"

func TestADashOrADisengageThatFallsShortIsStillOne(t *testing.T) {
	playRound(t, declaring(t, "B1", "A1", "").Do("Ilsa", "disengage to:P1")).Want("Ilsa at H1", "says as near as it can", "omits opportunity")
	playRound(t, declaring(t, "A1", "P3", "").Do("Ilsa", "dash to:P1")).Want("Ilsa at M1", "omits falls to tactics")
	playRound(t, declaring(t, "A1", "P3", "").Do("Ilsa", "move to:P1").Do("Ilsa", "dodge")).Want("Ilsa at G1", "says as near as it can")
}

func TestCunningActionLeavesTheActionForASecondDash(t *testing.T) {
	table := declaring(t, "A1", "A3", "traits=cunning-action").Do("Ilsa", "dash to:K1").Do("Ilsa", "dash to:P1").Want("omits not all yet", "omits more than one action")
	playRound(t, table).Want("Ilsa at P1")
}

func TestASecondBonusActionReplacesTheFirstBeforeAnyActionIsDeclared(t *testing.T) {
	table := declaring(t, "A1", "P1", "class=cleric level=3", "spell Healing Word", "spell Shield of Faith")
	table.Do("Ilsa", `cast spell:"Healing Word"`).Do("Ilsa", `cast spell:"Shield of Faith"`).Do("Ilsa", "dodge")
	playRound(t, table).Want("Ilsa is Shield of Faith", "omits Healing Word")
}

func TestAnExtraActionTakesADeclarerNowhere(t *testing.T) {
	playRound(t, declaring(t, "A1", "H1", "class=wizard level=5", "spell Haste", blade).Do("Ilsa", "cast spell:Haste")).Want("Ilsa is Haste", "Ilsa at A1")
}

func TestASpellThatHasEndedIsNotCastAfreshForItsDeclaredFollowUp(t *testing.T) {
	table := declaring(t, "A1", "H1", "class=druid level=5", "spell Flaming Sphere")
	const ram = `cast spell:"Flaming Sphere" target:Ogre`
	playRound(t, table.Do("Ilsa", ram)).Do("Ilsa", ram).Do("Ilsa", "dodge").GM(actions.Clear{Target: "Ilsa", Name: "concentrating"})
	playRound(t, table).Want("Ilsa slots2 2", "says /cast Flaming Sphere is left out", "says Ilsa dodges")
}

func TestDeclaredHealingIsSpentOnlyOnWhoeverIsHurtByThen(t *testing.T) {
	for line, pool := range map[string]string{`cast spell:"Cure Wounds"`: "slots1", `use what:"Lay on Hands"`: "healing-pool"} {
		table := seat(t, "class=paladin level=2", "spell Cure Wounds").Hero("Bram", "hp=20").Set("pace", "together").Start("", 20, 1, 10)
		table.Do("Ilsa", line+" target:Bram")
		playRound(t, table.Fork()).Want("says would be wasted", "Ilsa "+pool+map[string]string{"slots1": " 2", "healing-pool": " 10"}[pool])
		playRound(t, table.GM(actions.Adjust{Target: "Bram", Amount: "2"})).Want("Bram hp 20", "omits wasted")
	}
}

func TestADeclaredSecondWeaponFollowsAllTheActionsAttacks(t *testing.T) {
	table := declaring(t, "A1", "B1", "attacks=2", "weapon Kris: attack=20 damage=5 properties=light", "weapon Dirk: attack=20 damage=1 properties=light")
	table.Do("Ilsa", "attack target:Ogre with:Kris").Do("Ilsa", "attack target:Ogre with:Dirk queue:true").Want("omits more than one action")
	playRound(t, table).Want("Ogre hp 39")
}

func TestAFlurryFollowsARepeatedAttack(t *testing.T) {
	table := declaring(t, "A1", "B1", "class=monk level=3").Do("Ilsa", "attack target:Ogre repeat:true").Do("Ilsa", `use what:"Flurry of Blows" target:Ogre`)
	playRound(t, table.Want("says on every turn, then /use Flurry")).Want("Ilsa ki 2")
}

func TestADeclarerWalksOutOfSilenceToCast(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "class=cleric level=3", "spell Bless").Foe("Ogre", "hp=50 slots2=1", "spell Silence").Set("pace", "together")
	onMap(table, "Ilsa", "A1", "Ogre", "P1").Start("", 1, 20).Do("Ilsa", "cast spell:Bless").Do("Ogre", "cast spell:Silence at:A1")
	playRound(t, table).Want("Ilsa is Bless", "omits falls to tactics")
}

func TestADeclarerKeepsOutOfAHazardThatWasNotThere(t *testing.T) {
	for _, spell := range []string{`"Spike Growth" at:I2`, `Moonbeam at:G2`, `"Wall of Fire" at:E2`} {
		table := rulestest.New(t, sys).Hero("Ilsa", "hp=90", blade).Foe("Ogre", "hp=50 slots2=1 slots4=1", "spell Spike Growth", "spell Moonbeam", "spell Wall of Fire")
		onMap(table.Hero("Bram", "hp=20").Set("pace", "together"), "Ilsa", "A2", "Ogre", "H2").Start("", 1, 20, 1).Do("Ogre", "cast spell:"+spell)
		playRound(t, table.Fork().Do("Ilsa", "dash to:G2")).Want("Ilsa hp 90", "says This keeps out of", "omits Ilsa enters")
		playRound(t, table.Do("Ilsa", "attack target:Ogre")).Want("Ilsa hp 90", "omits Ilsa enters")
	}
}

func TestTheAnswerToADeclarationWarnsOfWhatItWouldCost(t *testing.T) {
	table := seat(t, "class=druid level=5", "spell Moonbeam", "spell Entangle", "spell Cure Wounds", blade).Hero("Bram", "hp=20").Set("pace", "together")
	onMap(table, "Ilsa", "A1", "Ogre", "A2", "Bram", "G1").Start("", 20, 1, 10).Do("Ilsa", "cast spell:Moonbeam at:G2").Want("omits concentration")
	playRound(t, table)
	for line, want := range map[string]string{
		"cast spell:Moonbeam at:H2":            "omits concentration",
		"cast spell:Entangle at:P2":            "says That ends Ilsa's concentration on Moonbeam",
		`ready what:"Cure Wounds"`:             "says That ends Ilsa's concentration on Moonbeam",
		`cast spell:"Cure Wounds" target:Bram`: "says draws an opportunity attack from Ogre",
		"move to:G2":                           "says its way leads into Moonbeam",
		"attack target:Ogre":                   "omits ⚠️",
	} {
		table.Fork().Do("Ilsa", line).Want(want)
	}
	table.Do("Ilsa", "dodge").Do("Ilsa", "attack target:Ogre queue:true").Want("says more than one action")
}

func TestADeclarationIsDroppedWhenItsMakerIsDominated(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "class=fighter level=3").Hero("Bram", "hp=20").Foe("Ogre", "hp=50 slots5=1", "spell Dominate Person")
	table.Set("pace", "together").Start("", 10, 1, 20).Do("Ilsa", `use what:"Action Surge"`).Do("Ilsa", "dodge").Do("Ogre", `cast spell:"Dominate Person" target:Ilsa`)
	playRound(t, table).Want("says What Ilsa had declared is dropped", "omits Action Surge")
}

func TestAStepThatIsHeldInADecidedFightCostsNoneOfThoseAfterIt(t *testing.T) {
	table := seat(t, "class=fighter level=3").Hero("Bram", "hp=20", "weapon Maul: attack=20 damage=99").Set("pace", "together").Start("", 10, 1, 20)
	table.GM(actions.Adjust{Target: "Ilsa", Amount: "5"}).Do("Ilsa", `use what:"Second Wind"`).Do("Ilsa", "attack target:Ogre").Do("Bram", "attack target:Ogre")
	playRound(t, table).Want("says holds the declared /use Second Wind", "omits no action left")
}

func TestAnEffectGivenWhileARoundIsDeclaredCountsThatRound(t *testing.T) {
	table := declaring(t, "A1", "P1", "").GM(actions.AddEffect{Target: "Ilsa", Name: "stunned", Rounds: new(1)})
	playRound(t, table).Want("says Ilsa is stunned, and loses the turn")
	playRound(t, table.Do("Ilsa", "dodge")).Want("says Ilsa dodges")
}

func TestALaterStepIsRefusedForWhatNoEarlierOneCouldMend(t *testing.T) {
	table := declaring(t, "A1", "P1", "slots1=0/2", "spell Bless", "item Charm: heal=1 uses=0").Do("Ilsa", "move to:B1")
	table.Refuse("Ilsa", "cast spell:Bless", "no slot").Refuse("Ilsa", "use what:Charm", "no uses").Refuse("Ilsa", "move to:Z9", "off the map")
}

func TestAQuickenedSpellIsDeclaredAsABonusAction(t *testing.T) {
	table := declaring(t, "A1", "P1", "class=sorcerer level=5", "spell Haste", "spell Fire Bolt", "trait Quickened Spell")
	table.Fork().Do("Ilsa", "cast spell:Haste").Refuse("Ilsa", `cast spell:"Fire Bolt" target:Ogre choice:Quickened`, "can be a cantrip")
	table.Do("Ilsa", `cast spell:"Fire Bolt" target:Ogre choice:Quickened`).Refuse("Ilsa", "cast spell:Haste", "can be a cantrip")
}

func TestAMoveCanBeDeclaredAfterAnEscape(t *testing.T) {
	table := declaring(t, "A1", "P1", "str=30").GM(give("Ilsa", "grappled")).Refuse("Ilsa", "move to:C1", "cannot move")
	playRound(t, table.Do("Ilsa", "escape").Do("Ilsa", "move to:C1")).Want("Ilsa at C1")
}

func TestALastBonusActionThatFailsLeavesTheDeclaredAttackStanding(t *testing.T) {
	table := seat(t, "class=fighter level=2 traits=cunning-action", blade).Foe("Imp", "hp=30").Set("pace", "together")
	onMap(table, "Ilsa", "A1", "Ogre", "B1", "Imp", "A2").Start("", 20, 2, 1)
	table.Do("Ilsa", strike).Do("Ilsa", `use what:"Action Surge"`).Do("Ilsa", "hide")
	playRound(t, table).Want("Ogre hp 40", "Imp hp 30", "says /hide is left out")
}

func TestABonusAttackIsMadeBeforeADeclaredMoveAway(t *testing.T) {
	table := declaring(t, "A1", "B1", "class=barbarian level=3 subclass=berserker", "weapon Axe: attack=20 damage=5")
	playRound(t, table.Do("Ilsa", "use what:Rage choice:Frenzy").Do("Ilsa", strike)).Want("Ogre hp 43")
	playRound(t, table.Do("Ilsa", strike).Do("Ilsa", "move to:A2")).Want("Ogre hp 29", "Ilsa at A2")
}

func TestAGroupIsToldEachOfItsDeclarations(t *testing.T) {
	table := seat(t, "").Foe("Imp", "hp=5").Set("pace", "together").Start("", 20, 2, 1).Do("Imp", "move distance:10")
	table.GM(play.TypedDeed{Verb: "dodge", As: "foes"}).Want("says Declared for Ogre: /dodge.", "says Declared for Imp: /move distance:10, then /dodge.")
}
