package fight_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

// withEntries is onAField in turns, with some more entries for Pat, and a second Ogre at L7.
func withEntries(t *testing.T, hero string, entries ...string) *commandstest.Table {
	x := commandstest.Opened(t, "5e").Do(fmt.Sprintf("alice: /sheet create name:Pat template:%q", hero))
	for _, entry := range entries {
		kind, name, _ := strings.Cut(entry, " ")
		x.Do(fmt.Sprintf("alice: /sheet add character:Pat kind:%s name:%q", kind, name))
	}
	return x.Do("alice: /join", "bob: /join character:Fighter", "gm: /map create width:30 height:8", "gm: /map place target:Pat at:B2",
		"gm: /map place target:Fighter at:B3", "gm: /gm add character:Ogre count:2 at:G2,L7", `gm: /gm dice faces:"20 2 1 1"`, "gm: /combat start")
}

func nextRound(x *commandstest.Table) *commandstest.Table {
	return x.Do("alice: /wait", "bob: /wait", "gm: /wait as:foes")
}

func TestAMenuSaysWhatDecidesTheChoice(t *testing.T) {
	withEntries(t, "Ranger 5", "spell Fireball", "spell Fire Bolt").Do("alice: [Cast]").
		Says("Hunter's Mark: bonus action · level 1 · concentration · range 90 ft · 1 hour>", "Fire Bolt: cantrip · +5 to hit · 2d10 fire · range 120 ft>").
		Omits("=").Do("alice: [Attack]").Says("Longbow: +7 to hit · 1d8+4 piercing · range 150/600 ft>").Omits("=", "nonlethal")

	x := commandstest.NewTable(t)
	x.File = []byte(`name: Ours
extends: tar
entries:
  spell: {cost: 0, restore: {kind: dice}, time: 0, free: {max: 1}, resist: {max: 1, optional: yes}, circle: 0, loud: {max: 1}, tally: {quiet: yes}}
brief: {circle: "of circle {circle}", range: none}
`)
	x.Do("admin: /game import", "admin: /setup system system:Ours", "alice: /sheet create name:Aria template:Fighter",
		`alice: /sheet add character:Aria kind:spell name:Zap stats:"damage=1d6 range=5 cost=2 circle=3 loud=1 tally=7"`,
		"gm: /combat open", "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
	x.Do("alice: [Cast]").Says("1d6 damage · cost 2 · loud · of circle 3").Omits("range", "tally")
	x.File = []byte("name: Theirs\nextends: tar\nbrief: {damage: '{damge}'}")
	x.Refuse("admin: /game import", "damge")
}

func TestOnlyWhatRollsToHitIsOfferedAdvantage(t *testing.T) {
	x := withEntries(t, "Ranger 11")
	x.Do("alice: [Cast]", "alice: <Hunter's Mark>").Omits("advantage", "cover", "A bonus or")
	x.Do("alice: [Use]").Omits("Archery").Do("alice: <Volley>").Says("roll: advantage", "A bonus or")
}

func TestARiderIsOfferedOnlyWithABlow(t *testing.T) {
	x := withEntries(t, "Paladin 5", "weapon Longbow")
	x.Do("alice: [Use]").Omits("Dueling").Do("alice: <Divine Sense>").Omits("Smite")
	x.Do("alice: [Attack]", "alice: <Javelin>").Says("add: Divine Smite").Do("alice: <Longbow>").Omits("Smite")
	x.Refuse("alice: /use what:Dueling", "works by itself").Refuse("alice: /ready what:Dueling", "works by itself")
}

func TestWhatCannotBeUsedIsNotSuggested(t *testing.T) {
	onAField(t, "Rogue 5", "turns").Omits("[Use]").Refuse("alice: /use what:Potion", "nor any other").Omits("Uncanny")
	onAField(t, "Rogue 5", "together").Refuse("alice: /use what:Potion", "nor any other").Omits("Uncanny")
}

func TestASpellWithoutConcentrationIsDismissedByThumb(t *testing.T) {
	x := withEntries(t, "Wizard 5").Do(`alice: /cast spell:"Mage Armor"`)
	nextRound(x).Do("alice: [More]", "alice: <Dismiss…>", "alice: <Dismiss Mage Armor>").Says("Mage Armor")
	if effects := x.Who("Pat").Effects; len(effects) > 0 {
		t.Errorf("Pat still has %s", effects[0].Name)
	}
	x = onAField(t, "Wizard 5", "together").Do(`alice: /cast spell:"Mage Armor"`, "bob: /wait", "gm: /wait as:foes")
	x.Do("alice: [More]", "alice: <Dismiss…>", "alice: <Dismiss Mage Armor>").Says("Another action replaces it")
}

func TestWhatIsLegalOnlyWithAnOptionNeedsNoTyping(t *testing.T) {
	x := withEntries(t, "Paladin 5").Do(`alice: /use what:"Sacred Weapon"`, "alice: [Use]").Says("choice: end")
	x.Do("alice: <Use Sacred Weapon (choice: end)>", "gm: /gm effect target:Fighter name:poisoned")
	nextRound(x).Do("alice: [Use]", "alice: <Lay on Hands>").Says("choice: cure").Do("alice: <Fighter>").Says("poisoned")

	x = withEntries(t, "Sorcerer 5", "trait Distant Spell").Do("alice: [Cast]", "alice: <Shocking Grasp>", "alice: <add: Distant Spell>", "alice: <Ogre 1>").Says("adds Distant Spell")
	x.Do("alice: [Cast]").Says("Fire Bolt: add: Quickened Spell").Do("alice: <Fire Bolt>", "alice: <Ogre 2>").Says("adds Quickened Spell")

	x = withEntries(t, "Sorcerer 5").Do("gm: /gm set target:Pat stats:sorcery=0/5", "alice: [Use]", "alice: <choice: points from 2>")
	x.Do("alice: <Use Font of Magic (choice: points from 2)>").Says("0 → 2/5")

	x = withEntries(t, "Cleric 5").Do(`alice: /cast spell:"Spiritual Weapon" target:Fighter choice:move`, `gm: /map place target:"Fighter, Ogre 1" at:T1,Z2`)
	nextRound(x).Do("alice: [Cast]", "alice: <Spiritual Weapon>", "alice: <Ogre 2>").Says("floats toward Ogre 2")
}

func TestAnAreaIsAimedAtAnySquare(t *testing.T) {
	x := withEntries(t, "Wizard 17", "spell Gust of Wind", "spell Prismatic Wall").Do(`gm: /map place target:"Fighter, Ogre*" at:AC8,AC1,AC4`)
	x.Do("alice: [Cast]", "alice: <Gust of Wind>", "alice: <Choose a square…>", "alice: <Column E>").Says("E2: catches nobody").Do("alice: <E2>").Says("Gust of Wind at E2")
	nextRound(x).Do("alice: [Cast]", "alice: <Prismatic Wall>", "alice: <Choose a square…>", "alice: <Column K>", "alice: <K2>").Says("Prismatic Wall at K2")
}

func TestBlinkReturnsToASquareByThumb(t *testing.T) {
	x := withEntries(t, "Wizard 5", "spell Blink").Do("alice: /cast spell:Blink", "gm: /gm dice faces:20")
	nextRound(x).Do("alice: [Cast]", "alice: <Blink>", "alice: <Choose a square…>", "alice: <D4>")
	if at := x.Who("Pat").At.String(); at != "D4" {
		t.Errorf("Pat is at %s", at)
	}
}

func TestSeveralTargetsArePickedOneByOne(t *testing.T) {
	x := withEntries(t, "Sorcerer 5").Do("alice: [Cast]", "alice: <Magic Missile>", "alice: <Choose several…>", "alice: <Ogre 2>", "alice: <Ogre 2>", "alice: <Ogre 1>")
	x.Says("Chosen: Ogre 2, Ogre 2, Ogre 1").Omits("<Ogre").Do("alice: <Done: 3 targets>").Says("Ogre 1 −", "Ogre 2 −", ") + 1 + 1d4 (")
	nextRound(x).Do("alice: [Cast]", "alice: <Fire Bolt>", "alice: <add: Twinned Spell>", "alice: <2 targets>").Says("Fire Bolt on Ogre 1, Ogre 2", "adds Twinned Spell")

	x = withEntries(t, "Wizard 5").Do("gm: /gm add character:Goblin secret:true at:C2", "alice: [Cast]", "alice: <Magic Missile>", "alice: <Choose several…>").Omits("Goblin")
	x.Do("alice: [Cast]", "alice: <Burning Hands>", "alice: <Choose a square…>").Says("C2: catches").Omits("Goblin")
}

func TestTooStrongAWildShapeIsToldTheLimit(t *testing.T) {
	withEntries(t, "Druid 5").Refuse(`alice: /use what:"Wild Shape" choice:"Brown Bear"`, "it has 1, and the limit is 1/2")
}

func TestTheStatusSaysWhenTacticsPlayAtEachPace(t *testing.T) {
	onAField(t, "Wizard 5", "turns").Do("alice: /status").Says("only at a deadline or while away")
	onAField(t, "Wizard 5", "together").Do("alice: /status").Says("what you leave undeclared").Omits("only at a deadline")
}

func TestALookupBeginsWithWhatAPlayerAsks(t *testing.T) {
	x := commandstest.Opened(t, "5e").Do("alice: /lookup name:Fireball").Says("Level 3 · 8d6 fire · dex save X · half on a save · 20 ft radius")
	x.Do("alice: /lookup name:prone").Says("Standing up takes half its speed").Do(`alice: /lookup name:"Hunter's Mark"`).Omits("Hunters")
	x.Refuse("alice: /lookup name:concentration", "Did you mean concentrating?")
}

func TestASheetWordsWhatNobodyTyped(t *testing.T) {
	withEntries(t, "Wizard 5").Do("alice: /sheet show character:Pat").Says("Arcana +7", "Misty Step bonus action · level 2 · range 30 ft").Omits("school=")
}

func TestAnUploadedGamesChoicesNeedNoTyping(t *testing.T) {
	for _, pace := range []string{"turns", "together"} {
		x := commandstest.NewTable(t)
		x.File = []byte(`name: Ours
extends: tar
actions:
  forget:
    options: {lore: {names: spell, required: yes}}
    require: {"option.lore = 'Spark'": Not that one.}
    headline: "{me} forgets {option.lore}"
library:
  ability Rally:
    help: A shout.
    target: me
    choice: [loud, soft]
    require: {choice is soft: Hush.}
    do: {note: "{me} rallies, {choice}."}
`)
		x.Do("admin: /game import", "admin: /setup system system:Ours", "alice: /sheet create name:Aria template:Mage", "alice: /sheet add character:Aria kind:ability name:Rally",
			"gm: /combat open", "gm: /combat rule name:pace value:"+pace, "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
		x.Do("alice: [More]", "alice: <Forget…>").Says("Forget Spark").Omits("Firestorm")
		x.Do("alice: [Use]").Says("choice: soft", "A shout.").Omits("loud").Do("alice: <Use Rally (choice: soft)>").Says("soft")
	}
}

func TestAnActionIsReadiedAndTakenByThumb(t *testing.T) {
	x := withEntries(t, "Wizard 5").Do("alice: [More]", "alice: <Ready…>", "alice: <Dagger>").Says("<Ogre 1").Omits("<Pat", "<Fighter")
	x.Do("alice: <Ready Dagger>").Says("for when an enemy in range approaches")

	x = withEntries(t, "Wizard 5").Do("alice: [More]", "alice: <Ready…>", "alice: <Move>").Omits("<Ogre", "slot:")
	x.Do("alice: <Ready Move>", "alice: /wait", "alice: [More]", "alice: <React…>", "alice: <Column C>", "alice: <C5>")
	if at := x.Who("Pat").At.String(); at != "C5" {
		t.Errorf("Pat is at %s", at)
	}
}
