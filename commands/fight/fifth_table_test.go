package fight_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

// fifthFight has alice's Hero, with some stats and library entries, up before an Ogre.
func fifthFight(t *testing.T, stats, entries string, before ...string) *commandstest.Table {
	t.Helper()
	return commandstest.Opened(t, "5e").Do(`alice: /sheet create name:Hero stats:"`+stats+`"`,
		`alice: /sheet add character:Hero kind:weapon name:"`+entries+`"`, "alice: /join character:Hero", "gm: /gm add character:Ogre stats:hp=500").
		Do(before...).Do(`gm: /gm dice faces:"20 1"`, "gm: /combat start")
}

const together = "gm: /combat rule name:pace value:together"

func TestFlurryOfBlowsIsDeclaredBeforeOrAfterTheAttack(t *testing.T) {
	attack, flurry := "alice: /attack target:Ogre", `alice: /use what:"Flurry of Blows" target:Ogre`
	for _, order := range [][]string{{attack, flurry}, {flurry, attack}} {
		fifthFight(t, "class=monk level=2", "Club", together).Do(order...).Says("/attack Ogre, then /use Flurry of Blows").Do("gm: /wait").Want("Hero ki 1")
	}
	fifthFight(t, "class=monk level=2", "Club").Refuse(flurry, "follows the Attack action")
}

func TestTacticsSpendNoPoolUnasked(t *testing.T) {
	fifthFight(t, "class=monk level=2", "Club", together, `alice: /tactics rules:"if me below 1%: dodge"`).Do("gm: /wait", "gm: /combat play").Want("round 2", "Hero ki 2")
	fifthFight(t, "class=monk level=2", "Club", "alice: /tactics auto:true").Want("Hero ki 1")
}

func TestAnAttackAsABonusActionHasAButton(t *testing.T) {
	fifthFight(t, "class=monk level=1", "Club").Do("alice: /attack target:Ogre").Says("for an attack with Unarmed Strike", "[Attack]")
	fifthFight(t, "class=fighter level=1", "Shortsword, Dagger").Do("alice: /attack target:Ogre").Says("for an attack with Dagger", "[Attack]").
		Do("alice: [Attack]", "alice: <Ogre>").Want("up Ogre")
	fifthFight(t, "class=fighter level=1", "Shortsword, Dagger", together).Do("alice: /attack target:Ogre", "alice: [Attack]", "alice: <As a further step>",
		"alice: <Dagger>", "alice: <Ogre>").Says("/attack Ogre, then /attack Ogre with:Dagger")
}

func TestOnlyOptionsThatCouldMatterAreOffered(t *testing.T) {
	x := fifthFight(t, "class=sorcerer level=5", "Haste, Fire Bolt, Fireball, Quickened Spell")
	x.Do("alice: [Cast]", "alice: <Haste>").Says("slot: 3").Omits("roll:", "cover:", "nonlethal", "A bonus")
	x.Do("alice: <Fire Bolt>").Says("roll: advantage", "cover: half", "A bonus").Omits("slot:")
	x.Do("alice: <Fireball>").Says("cover: half").Omits("roll:")
	x.Suggests("alice: /cast spell:Fireball choice:", "Quickened Spell").Omits("Twinned")

	x = fifthFight(t, "class=paladin level=5", "Mace", together)
	x.Do("alice: [Attack]").Omits("slot:").Do("alice: <add: Divine Smite>").Says("slot: 2").Omits("slot: 3")
	x.Suggests("alice: /attack target:Ogre add:", "Divine Smite").Omits("Reckless")
}

func TestASmiteThatIsAskedAboutOffersEachSlot(t *testing.T) {
	fifthFight(t, "class=paladin level=5", "Mace", `alice: /orders for:"Divine Smite" answer:ask`).Do("gm: /gm dice faces:19", "alice: /attack target:Ogre").
		Omits("slot 1", "slot 3").Do("alice: [Divine Smite, slot 2]").Want("Hero slots1 4", "Hero slots2 1")
}

func TestARageThatCannotBeUsedSaysWhy(t *testing.T) {
	fifthFight(t, "class=barbarian level=1", "Mace").Do("alice: /use what:Rage", "alice: /attack target:Ogre", "gm: /wait", "alice: [Use]").Says("raging already")
}

func TestAnOpportunityAttackIsToldOnce(t *testing.T) {
	x := fifthFight(t, "class=fighter level=1", "Mace", "bob: /join character:Fighter", "gm: /combat rule name:detail value:full", "gm: /map create width:9 height:4",
		`gm: /map place target:"Hero, Fighter, Ogre" at:A1,A2,B1`).Do("gm: /gm initiative target:Ogre value:50", "gm: /combat round", "gm: /move to:F1")
	x.Says("Hero makes an opportunity attack", "Fighter makes an opportunity attack").Omits("uses Opportunity")
	if n := strings.Count(x.Text(), "moves toward"); n != 1 {
		t.Errorf("the move is announced %d times:\n%s", n, x.Text())
	}
}

func TestALegendaryActionFollowsTheSavesThatEndATurn(t *testing.T) {
	x := commandstest.Opened(t, "5e").Do("alice: /join character:Fighter", "gm: /gm set target:Fighter stats:hp=500", `gm: /gm add character:"Adult Red Dragon" name:Dragon`,
		"gm: /combat rule name:detail value:full", `gm: /gm dice faces:"1 20 1"`, "gm: /combat start", `gm: /use what:"Frightful Presence" target:Fighter`, "gm: /wait", "alice: /wait")
	before, _, found := strings.Cut(x.Text(), "Legendary Action")
	if !found || !strings.Contains(before, "tries to shake off") {
		t.Errorf("want the save first:\n%s", x.Text())
	}
}
