package fight_test

import (
	"fmt"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/state"
)

func TestABonusAndADistanceNeedNoTyping(t *testing.T) {
	x := commandstest.Skirmish(t).Do("alice: [Attack]", "alice: <A bonus or penalty…>", "alice: <bonus: 1d4>").Says("bonus: 1d4")
	x.Do("alice: <Goblin 1>").Says("bonus *(declared)*")
	x.Do("bob: [More]", "bob: <Move…>", "bob: <A distance…>", "bob: <distance: 3 m>", "bob: <Move (distance: 3)>").Says("Mage moves 3 m")
}

func TestAnActionIsQueuedByThumb(t *testing.T) {
	x := commandstest.Skirmish(t).Do("alice: /wait").Refuse("alice: [Attack]", "not your turn")
	x.Do("alice: [Queue an action]").Says("queued for a turn to come").Do("alice: <Goblin 2>").Private().Says("Queued for Fighter")
	x.Do("alice: [More]", "alice: [Queue an action]").Says("So far: /attack Goblin 2")
	x.Do("alice: [Clear the plan]").Says("empty again")
	x.Refuse("alice: [Attack]", "not your turn").Do("alice: [Queue an action]", "alice: <Goblin 1>", "bob: /wait", "gm: /wait as:foes").Says("Goblin 1")
	if f := x.Fight(); f.Planned(x.Who("Fighter")) {
		t.Error("the queued attack was not made")
	}
}

func TestAMoveABonusActionAndAnActionArePutTogether(t *testing.T) {
	x := commandstest.Opened(t, "5e").Do("gm: /combat rule name:pace value:together", "alice: /join character:Cleric", "bob: /join character:Fighter",
		"gm: /gm add character:Owlbear", "gm: /map create width:6 height:3", "gm: /map place target:party at:A1:A2", "gm: /map place target:Owlbear at:E1", "gm: /combat start")
	x.Do("alice: [Move]", "alice: <D1>", "alice: [More]").Says("So far: /move to:D1")
	x.Do("alice: <Healing Word>", "alice: <Fighter>", "alice: [Attack]").Says("So far: /move to:D1, then /cast Healing Word on Fighter")
	x.Do("alice: <Owlbear>").Says("Healing Word on Fighter, then /attack Owlbear")
}

func TestOneOfFortySpellsIsTwoPressesAway(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("alice: /sheet create name:Sage template:Mage")
	for i := range 40 {
		x.Do(fmt.Sprintf(`alice: /sheet add character:Sage kind:spell name:"Word %d" stats:damage=1`, 10+i))
	}
	x.Do("alice: /join character:Sage", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
	for _, spell := range x.Who("Sage").EntriesOf("spell") {
		x.Do("alice: [Cast]", "alice: <"+state.EntryName(spell)+">").Says("Cast · " + spell.Name)
	}
}

func TestRidersAreChosenFromAMenu(t *testing.T) {
	x := commandstest.NewTable(t)
	x.File = []byte(`name: Ours
extends: tar
features:
  Smite: {on: deal-damage, rider: attack, add: 100}
  Sting: {on: deal-damage, rider: attack, add: 10}
  Crush: {on: deal-damage, rider: attack, add: 1}
`)
	x.Do("admin: /game import", "admin: /setup system system:Ours", "alice: /sheet create name:Aria template:Fighter",
		"alice: /sheet add character:Aria kind:trait name:Smite", "alice: /sheet add character:Aria kind:trait name:Sting",
		"gm: /combat open", "gm: /combat rule name:pace value:together", "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start")
	x.Do("alice: [Attack]").Omits("Crush").Do("alice: <add: Smite>", "alice: <add: Sting>").Says("✓ add: Smite", "✓ add: Sting")
	x.Do("alice: <Ogre>").Says("Declared", "add:S", "Smite", "Sting")
}

func TestWhomASpellSparesOrHindersNeedsNoTyping(t *testing.T) {
	onAField(t, "Wizard 5", "together").Do("alice: [Cast]", "alice: <Fireball>", "alice: <spare: Fighter>").Says("✓ spare: Fighter").Omits("heighten", "spare: Ogre").
		Do("alice: <At D7: Fighter, Ogre>").Says("Declared", "spare:Fighter")
	onAField(t, "Sorcerer 17", "turns").Do("alice: [Cast]", "alice: <Fireball>").Omits("heighten:", "spare:").
		Do("alice: <add: Heightened Spell>", "alice: <heighten: Ogre>").Says("✓ heighten: Ogre")
}

func TestWhomASpellSparesFollowsANewName(t *testing.T) {
	x := onAField(t, "Wizard 5", "together").Do(`alice: /cast spell:Fireball at:D5 spare:Fighter`, "gm: /gm change target:Fighter name:Bors")
	x.Do("alice: /status").Says("spare:Bors").Do("gm: /combat undo", "alice: /status").Says("spare:Fighter")
}

func TestANameWithACommaIsSparedAsOne(t *testing.T) {
	x := onAField(t, "Wizard 5", "together").Do(`gm: /gm change target:Fighter name:"Bors, the Bold"`)
	x.Do("alice: [Cast]", "alice: <Fireball>", "alice: <spare: Bors, the Bold>").Says("✓ spare: Bors, the Bold")
	x.Do(`alice: /cast spell:Fireball at:D5 spare:"Bors, the Bold"`, "gm: /gm change target:Bors name:Kay", "alice: /status").Says("spare:Kay").Omits("Bold")
}

// onAField starts a round of fifth edition in which a ready hero, Pat, is 25 feet from an Ogre.
func onAField(t *testing.T, hero, pace string) *commandstest.Table {
	return commandstest.Opened(t, "5e").Do("gm: /combat rule name:pace value:"+pace, fmt.Sprintf("alice: /sheet create name:Pat template:%q", hero), "alice: /join",
		"bob: /join character:Fighter", "gm: /map create width:12 height:8", "gm: /map place target:Pat at:B2", "gm: /map place target:Fighter at:B7",
		"gm: /gm add character:Ogre at:G2", `gm: /gm dice faces:"20 1 1"`, "gm: /combat start")
}

func TestATeleportNeedsNoTyping(t *testing.T) {
	x := onAField(t, "Wizard 5", "turns").Do("alice: [More]", "alice: <Misty Step>", "alice: <Column E>", "alice: <E6>")
	if at := x.Who("Pat").At.String(); at != "E6" {
		t.Errorf("Pat is at %s", at)
	}
	onAField(t, "Wizard 5", "together").Do("alice: [Cast]", "alice: <Misty Step>", "alice: <Column E>", "alice: <E6>").Says("Declared", "Misty Step at:E6")
}

func TestAnAttackAfterAPlannedMoveStartsFromTheWeaponInHand(t *testing.T) {
	x := onAField(t, "Paladin 5", "together").Do("alice: [Attack]").Says("Attack · Javelin")
	x.Do("alice: [Move]", "alice: <Toward Ogre>", "alice: [Attack]").Says("Attack · Longsword")
}

func TestAnAreaIsNotOfferedAtFriendsAlone(t *testing.T) {
	onAField(t, "Wizard 5", "turns").Do("alice: [Cast]", "alice: <Shatter>").Says("enemies 1").Omits("enemies 0")
}
