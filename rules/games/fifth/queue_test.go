package fifth_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

// waiting has the Ogre up, and Ilsa next.
func waiting(t *testing.T, stats string, entries ...string) *rulestest.Table {
	t.Helper()
	return duel(t, stats, entries...).Do("Ilsa", "wait")
}

func TestAQueuedDeedThatWouldBeDroppedSaysWhyAtOnce(t *testing.T) {
	table := waiting(t, `class="wizard 3, druid 2"`, sword, "spell Magic Missile", "spell Shield", "spell Cure Wounds")
	for line, why := range map[string]string{
		`cast spell:"Magic Missile" target:Ogre slot:5`: "Ilsa has no slot of level 5",
		`cast spell:Shield`:                             "Shield is a reaction",
		`use what:"Wild Shape" choice:"Brown Bear"`:     "Brown Bear is of too high",
		`attack target:Ogre add:"Divine Smite"`:         "Ilsa has nothing to add",
	} {
		table.Fork().Do("Ilsa", line+" queue:true").Want("says Queued", "says it would be dropped. "+why, "answered privately")
	}
	table.Fork().Do("Ilsa", `cast spell:"Magic Missile" target:Ogre queue:true`).Want("omits As things stand")
	table.Do("Ilsa", `cast spell:Cure queue:true`).Do("Ogre", "wait").Want("says Ilsa's queued /cast Cure Wounds is dropped", "up Ilsa")
}

func TestAQueueKeepsToTheRuleOnBonusSpellsAndWarnsOfLostConcentration(t *testing.T) {
	table := waiting(t, "class=cleric level=3", "spell Shield of Faith", "spell Bless").Do("Ilsa", `cast spell:"Shield of Faith" queue:true`)
	table.Refuse("Ilsa", "cast spell:Bless queue:true", "can be a cantrip")
	table.Do("Ogre", "wait").Do("Ilsa", "wait").Do("Ilsa", "cast spell:Bless queue:true").Want("says That ends Ilsa's concentration on Shield of Faith")
}

func TestAQuestionWithNoAnswerLeftSettlesItself(t *testing.T) {
	shielded(t, "slots1=1").Do("Ogre", bash, 15).GM(set("Ilsa", "slots1=0/1"), 3).Want("asking nobody", "Ilsa hp 17")
	table := waiting(t, "class=rogue level=5").Do("Ogre", bash, 19, 4).Want("asking Ilsa")
	table.Fork().GM(give("Ilsa", "poisoned")).Want("asking Ilsa")
	table.GM(give("Ilsa", "stunned")).Want("asking nobody", "Ilsa hp 16")
}

func TestASpellCastWhileAnotherIsAskedIsToldOfTheQueue(t *testing.T) {
	table := seat(t, "slots1=1", shield).Hero("Bram", "", "spell Fire Bolt").Start("", 1, 20, 2).Do("Ogre", bash, 15)
	table.Refuse("Bram", `cast spell:"Fire Bolt" target:Ogre`, "first. Add queue:True")
}

func TestAJawLetsGoOfTheDead(t *testing.T) {
	table := duel(t, "", "weapon Bite: attack=5 damage=1 effect=restrained escape=12 holds=1 victim=alone").Do("Ilsa", "attack target:Ogre", 19)
	table.Want("Ogre is grappled").GM(actions.Adjust{Target: "Ogre", Amount: "500"}).Want("Ogre is not grappled", "Ogre is not restrained")
}

func TestTacticsLetGoOfTheFallenToBiteAnother(t *testing.T) {
	table := rulestest.New(t, sys).Hero("Ilsa", "hp=20").Hero("Bram", "hp=20").
		Foe("Beast", "", "weapon Bite: attack=5 damage=1 effect=restrained escape=12 holds=1 victim=alone").Start("", 1, 2, 20)
	table.Do("Beast", bash, 19).GM(hurt("Ilsa", "19")).Do("Bram", "wait", 12).Want("Ilsa is grappled")
	table.GM(play.PlayFoes{}, 19).Want("Ilsa is not grappled", "Bram is grappled")
}

func TestAStunningStrikeIsNotPaidTwiceInATurnForOneTarget(t *testing.T) {
	const stun = `attack target:Ogre add:"Stunning Strike"`
	table := duel(t, "class=monk level=5").Do("Ilsa", stun, 19, 1, 1).Want("Ogre is stunned", "Ilsa ki 4")
	table.Do("Ilsa", stun, 19, 19, 1).Want("Ilsa ki 4").Do("Ilsa", "wait").Do("Ilsa", stun, 19, 19, 1, 1).Want("Ilsa ki 3")
}

func TestAReadiedActionKeepsItsReactionFromAnOpportunityAttack(t *testing.T) {
	engaged(t, "", sword).Do("Ilsa", "ready when:signal").Do("Ilsa", "wait").Do("Ogre", "move to:F2").Want("omits opportunity", "Ogre at F2")
}

func TestAQueuedMoveAndWhatFollowsItAreLookedAtToo(t *testing.T) {
	table := onMap(waiting(t, "class=wizard level=1", "spell Magic Missile"), "Ilsa", "A1", "Ogre", "C3")
	table.Fork().Do("Ilsa", "move to:H1 queue:true").Want("says it would be dropped. H1 is 35 feet away")
	table.Do("Ilsa", "move to:B1 queue:true").Want("omits As things stand")
	table.Do("Ilsa", `cast spell:Magic target:Ogre choice:fire queue:true`).Want("says it would be dropped. Magic Missile leaves nothing to choose")
}

func TestWhoeverIsAskedAndActsInsteadIsToldTheAnswers(t *testing.T) {
	table := engaged(t, "", sword).Order("Ilsa", state.AskFirst).Do("Ilsa", "wait").Do("Ogre", "move to:F2").Want("asking Ilsa")
	table.Refuse("Ilsa", strike, "The answers are on the buttons: Opportunity attack")
}

func TestTheStartTellsWhoIsNotOnTheMap(t *testing.T) {
	onMap(seat(t, ""), "Ogre", "C2").Start("", 20, 1).Want("says no distance counts for them: Ilsa")
	onMap(seat(t, ""), "Ilsa", "A1", "Ogre", "C2").Start("", 20, 1).Want("omits Not on the map")
}

func TestASpellQueuedAheadOfARepeatedAttackIsNotTooMuch(t *testing.T) {
	waiting(t, "", sword, "spell Fire Bolt").Do("Ilsa", strike+" repeat:true").Do("Ilsa", "cast spell:Fire target:Ogre queue:true").Want("omits more than one action")
}

func TestWhatWasCastBeforeTheFightCannotBeCountered(t *testing.T) {
	rulestest.New(t, sys).Hero("Ilsa", "class=wizard level=5", "spell Counterspell").
		Foe("Mage", "slots1=1 slots4=1 slots8=1", "trait Forewarned", "spell Mage Armor", "spell Stoneskin", "spell Mind Blank").
		Start("", 20, 1).Want("asking nobody", "Mage is Mind Blank", "up Ilsa")
}

func TestAnAreaIsToldWithTheDeedThatLaidIt(t *testing.T) {
	table := seat(t, "class=cleric level=5", "spell Spirit Guardians").Hero("Bram", "", sword).Start("", 20, 1, 10)
	table.Do("Ilsa", `cast spell:"Spirit Guardians" target:Ogre`)
	for _, e := range table.Last.Resolution.Events {
		if e.Actor != "Ilsa" && e.Kind == state.EventNote && strings.Contains(e.Text, "Spirit Guardians") {
			t.Errorf("%q is told of %q", e.Text, e.Actor)
		}
	}
	table.Want("says Spirit Guardians forms", "says Ogre is inside")
}

func TestAQueuedAreaThatItsEnemiesHaveLeftIsDropped(t *testing.T) {
	table := onMap(waiting(t, "class=wizard level=5", "spell Shatter"), "Ilsa", "A1", "Ogre", "F2")
	table.Fork().Do("Ilsa", "cast spell:Shatter at:K2 queue:true").Do("Ogre", "wait").Want("says casts Shatter", "Ilsa slots2 2")
	table.Do("Ilsa", "cast spell:Shatter at:F2 queue:true")
	table.Fork().Do("Ogre", "move to:G2").Do("Ogre", "wait", 1, 1, 1, 1).Want("Ogre hp 47")
	table.Do("Ogre", "move to:K2").Do("Ogre", "wait").Want("says no longer catch any enemy", "Ilsa slots2 3", "up Ilsa", "pings Ilsa")
}
