package scenes_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/markdown"
	"riposte/rules/scene"
)

// prepared has saved the scene Crypt in one channel, and is now in another of the same game.
func prepared(t *testing.T) *commandstest.Table {
	t.Helper()
	return commandstest.NewTable(t).Do("admin: /setup system system:xel scope:server", "gm: /combat open", "gm: /map create width:10 height:6",
		"gm: /map paint cells:E1:E4 terrain:wall", "gm: /map paint cells:A1:A2 terrain:start", "alice: /join character:Knight",
		"gm: /gm add character:Goblin count:2 at:H1:H2 stats:hp=33", "gm: /gm add character:Healer name:Lurker side:cult at:J6 secret:true",
		"gm: /orders as:Goblin* defense:parry against:melee", "gm: /combat rule name:foe-health value:hidden",
		"gm: /scene save name:Crypt").Private().In(3, 0)
}

func TestASceneOpensAfreshInAnyChannelOfItsGame(t *testing.T) {
	x := prepared(t).Do("admin: /setup rule name:reroll value:off")
	for range 2 {
		x.Do("gm: /combat open scene:cry").Says("Crypt is open", "Goblin 1").LaidOut("Goblin 1 H1, Goblin 2 H2, Lurker J6 secret").Want("Goblin 1 hp 33")
		x.Do("gm: /orders as:Goblin*").Says("parry against melee").Do("gm: /status").Says("foe-health hidden", "reroll on")
		x.Do(`gm: /gm damage target:"Goblin 1" amount:9`, "gm: /gm add character:Goblin").Says("Goblin 3").Do("gm: /combat end wounds:heal")
		x.Restart()
	}
}

func TestOpeningASceneGivesAwayNoSecret(t *testing.T) {
	x := prepared(t)
	with := commandstest.AsJSON(x.Do("gm: /combat open scene:Crypt").Last.Post.Message) + commandstest.AsJSON(x.Last.Reply) + commandstest.AsJSON(x.Tracker())
	x.Do("gm: /gm remove target:Lurker", "gm: /scene save name:Crypt").In(4, 0)
	before := x.In(3, 0).Fight().ID
	without := commandstest.AsJSON(x.In(4, 0).Do("gm: /combat open scene:Crypt").Last.Post.Message) + commandstest.AsJSON(x.Last.Reply) + commandstest.AsJSON(x.Tracker())
	with = strings.ReplaceAll(with, fmt.Sprint(before), fmt.Sprint(x.Fight().ID))
	if with != without {
		t.Errorf("the table can tell the two apart:\n%.900s\n%.900s", with, without)
	}
}

func TestASceneLeavesNoGapInItsNumbers(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /gm add character:Wolf secret:true stats:hp=5", "gm: /gm add character:Wolf",
		"gm: /gm add character:Goblin name:\"Goblin 1\"", "gm: /gm add character:Goblin name:\"Goblin 2\" secret:true",
		"gm: /gm add character:Goblin name:\"Goblin 3\"", "gm: /scene save name:Den", "gm: /combat end wounds:heal")
	x.Do("gm: /combat open scene:Den").LaidOut("Wolf 2 secret, Wolf, Goblin 1, Goblin 3 secret, Goblin 2").Want("Wolf 2 hp 5")
}

func TestASceneSavedAfterARevealKeepsItsSecret(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Witch name:Lurker secret:true", "gm: /gm reveal target:Lurker", "gm: /combat end wounds:heal", "gm: /scene save name:Den")
	x.Do("gm: /combat open scene:Den").Omits("Lurker").LaidOut("Goblin 1, Goblin 2, Lurker secret")
}

func TestASceneNamedAfterItsSecretIsOpenedPrivately(t *testing.T) {
	x := prepared(t).In(2, 0).Do(`gm: /scene save name:"The lurker's den"`).In(3, 0).Do("gm: /combat open scene:The").Says("The fight is open").Omits("lurker")
	if x.Last.Reply == nil || x.Last.Reply.Public {
		t.Error("anyone could read the command")
	}
}

func TestASceneIsItsMakersOwn(t *testing.T) {
	x := prepared(t).Suggests("gm: /combat open scene:", "Crypt", "Skirmish").Suggests("alice: /combat open scene:", "Skirmish", "Patrol")
	for _, line := range []string{"combat open scene:Crypt", "scene show name:Crypt", "scene export name:Crypt", "scene delete name:Crypt"} {
		x.Refuse("alice: /"+line, "no scene")
	}
	x.Do("alice: /scene list").Private().Omits("Crypt").Do("gm: /scene list").Says("Crypt", "3 combatants (1 secret)", "Patrol")
	x.Do("gm: /scene show name:Crypt").Private().Says("Lurker", "J6", "secret", "foe-health hidden").Attached("map.png")
	x.In(2, 0).Refuse("alice: /scene save name:Mine", "GM")
	x.In(3, 0).Do("admin: /setup system system:tar").Refuse("gm: /combat open scene:Crypt", "no scene")
	x.Place.Guild++
	x.Do("admin: /setup system system:xel").Refuse("gm: /combat open scene:Crypt", "no scene")
}

func TestASceneSavedAfterPlayIsUnhurt(t *testing.T) {
	x := commandstest.Opened(t, "xel").Do("gm: /map create width:3 height:2", "alice: /join character:Duelist", "gm: /map place target:Duelist at:A1",
		"gm: /gm add character:Healer at:B1", "gm: /gm add character:Goblin at:B2", "gm: /gm add character:Orc at:C2", "gm: /scene save name:Before",
		`gm: /gm dice faces:"10 9 1 1 19 3"`, "gm: /combat start", "alice: /attack target:Healer hit:leg").Want("Healer move 5")
	x.Do("gm: /use what:Poultice as:Healer", "gm: /gm effect target:Healer name:prone", "gm: /gm control target:Healer user:bob",
		"gm: /gm damage target:Goblin amount:99", "gm: /map place target:Orc at:B2", "gm: /combat end wounds:heal", "gm: /scene save name:After")
	x.Do("gm: /combat open scene:Before")
	fresh := commandstest.AsJSON(x.Who("Healer"))
	x.Do("gm: /combat end wounds:heal", "gm: /combat open scene:After").LaidOut("Healer B1, Goblin A1, Orc B2").Want("Goblin hp 10")
	if got := commandstest.AsJSON(x.Who("Healer")); got != fresh {
		t.Errorf("got %s, want %s", got, fresh)
	}
}

func TestWhatIsReplacedOrDeletedComesBackAsAFile(t *testing.T) {
	x := prepared(t).Do("gm: /combat open", "gm: /scene save name:CRYPT").Says("in place of the one you had")
	x.File = x.Attached("replaced.json")
	x.Do("gm: /scene show name:Crypt").Omits("Lurker").Do("gm: /scene import file:1", "gm: /scene delete name:Crypt")
	x.File = x.Attached("scenes.json")
	x.Refuse("gm: /scene show name:Crypt", "no scene").Do("gm: /scene import file:1", "gm: /scene show name:Crypt").Says("Lurker")
}

func TestAnOwnSceneStandsInForTheBuiltInOne(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /gm add character:Ogre", "gm: /scene save name:patrol", "gm: /combat end wounds:heal")
	x.Do("gm: /combat open scene:Patr").LaidOut("Ogre").Do("gm: /combat end wounds:heal", "gm: /scene delete name:Patrol")
	x.Do("admin: /setup rule name:foe-health value:exact", "gm: /combat open scene:Patrol").Says("Wolf").Do("gm: /status").Says("foe-health exact")
}

func TestPlayersTakeTheFirstFreeStartSquare(t *testing.T) {
	x := prepared(t).Do("gm: /combat open scene:Crypt", "gm: /gm remove target:Goblin*", "alice: /join character:Knight", "gm: /combat start",
		"bob: /join character:Archer", "gm: [Admit]").Says("Archer is at A2")
	x.Do("carol: /join character:Duelist", "gm: [Admit]").Says("No start square is free").LaidOut("Lurker J6 secret, Knight A1, Archer A2, Duelist")

	early := commandstest.Opened(t, "tar").Do("alice: /join character:Mage", "gm: /gm add character:Wolf", "gm: /map create width:2 height:1",
		"gm: /map paint cells:B1 terrain:start", "gm: /combat start")
	early.LaidOut("Mage B1, Wolf")
}

func TestAPartyComesInOnTheStartSquares(t *testing.T) {
	x := prepared(t).Do("gm: /party create name:Company", "alice: /sheet create name:Aria template:Knight", "alice: /party join character:Aria")
	x.Do("gm: /combat open scene:Crypt").LaidOut("Goblin 1 H1, Goblin 2 H2, Lurker J6 secret, Aria A1")
}

func TestAnExportReadsBackTheSameInEveryGame(t *testing.T) {
	for _, sys := range commandstest.Systems {
		x := commandstest.NewTable(t).Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open scene:Patrol")
		for i, sheet := range sys.BuiltIns() {
			if i > 20 && i%25 != 0 { // of hundreds, as many as a fight holds
				continue
			}
			x.Do(fmt.Sprintf(`gm: /gm add character:"%s" name:"%s" count:2 side:"the rest" secret:%t`, sheet.Name, markdown.Shorten(sheet.Name+strings.Repeat("é", 32), 32), i%2 == 0))
		}
		x.File = x.Do(`gm: /orders as:"the rest" defense:auto against:melee away:true`, "gm: /scene save name:All", "gm: /scene export").Attached("scenes.json")
		if again := x.Do("alice: /scene import file:1", "alice: /scene export").Attached("scenes.json"); !bytes.Equal(again, x.File) {
			t.Errorf("%s: exported\n%s\nand got back\n%s", sys.ID, x.File, again)
		}
		want := commandstest.AsJSON(x.Do("gm: /combat end wounds:heal", "gm: /combat open scene:All").Fight().State)
		if got := commandstest.AsJSON(x.Do("gm: /combat end wounds:heal", "alice: /combat open scene:All").Fight().State); got != want {
			t.Errorf("%s: the imported scene opens as\n%s\nand the saved one as\n%s", sys.ID, got, want)
		}
	}
}

func TestTheManualsSceneImportsHoweverItWasSaved(t *testing.T) {
	manual, err := os.ReadFile("../../docs/scenes.md")
	commandstest.Must(t, err)
	_, example, _ := strings.Cut(string(manual), "```json\n")
	example, _, _ = strings.Cut(example, "```")
	wide := "\xff\xfe" + strings.Join(strings.Split(example, ""), "\x00") + "\x00"
	for _, text := range []string{example, "\ufeff" + strings.ReplaceAll(example, "\n", "\r\n"), wide} {
		x := commandstest.NewTable(t).Do("admin: /setup system system:xel")
		x.File = []byte(text)
		x.Do("gm: /scene import file:1", "gm: /combat open scene:Crypt").LaidOut("Goblin 1 H1, Goblin 2 H2, Lurker E1 secret")
	}
}

func TestAFaultyFileImportsNothing(t *testing.T) {
	scene := func(fields string) string { return `{"scenes": [{"name": "Good"}, {"name": "Bad", ` + fields + `}]}` }
	orc := func(fields string) string {
		return scene(`"map": [".#"], "combatants": [{"character": "Orc", ` + fields + `}]`)
	}
	x := commandstest.NewTable(t).Do("admin: /setup system system:xel")
	for file, want := range map[string]string{
		"":                                "empty",
		"\x89PNG\x00":                     "not UTF-8",
		"{\n,}":                           "broken at line 2",
		`[]`:                              "the file needs an object",
		`{}`:                              "no scenes",
		`{"format": 2, "novelty": 1}`:     "newer Riposte",
		`{"system": "tar"}`:               "for the game “tar”",
		`{"characters": []}`:              `unknown field "characters"`,
		`{"scenes": [{}]}`:                "name cannot be empty",
		scene(`"name": "GOOD"`):           "two scenes",
		scene(`"rules": {"pace": "x"}`):   "value of pace",
		scene(`"rules": {"luck": "on"}`):  "rule “luck”",
		scene(`"map": ["..", "."]`):       "Row 2",
		scene(`"combatants": [{}]`):       "Combatant 1",
		orc(`"at": "B1"`):                 "is a wall",
		orc(`"at": "C9"`):                 "off the map",
		orc(`"at": "A1", "count": 2`):     "1 free square",
		orc(`"count": 101`):               "at most 100",
		orc(`"count": "two"`):             "count needs a whole number",
		orc(`"name": "party"`):            "side's name",
		orc(`"stats": "hp=0/0"`):          "hp must be",
		orc(`"entries": ["weapon Axe:"]`): "needs damage",
		orc(`"tactics": "dance wildly"`):  "dance",
		orc(`"player": "1"`):              `unknown field "player"`,
		"{\"scenes\": [{\"combatants\": [{\"count\": 2}],\n\"count\": 2},\n{\"count\": 3}]}": `"count" at line 2`,

		orc(`"orders": {"magic": {"defense": "auto"}}`):   "kind of attack",
		orc(`"orders": {"melee": {"defense": "resist"}}`): "has no resist",
	} {
		x.File = []byte(file)
		x.Refuse("gm: /scene import file:1", want)
	}
	x.Do("gm: /scene list").Says("None yet")
}

func TestAMemberMayKeep200Scenes(t *testing.T) {
	x := commandstest.Opened(t, "tar")
	var scenes []string
	for i := range scene.MaxScenes {
		scenes = append(scenes, fmt.Sprintf(`{"name": "Room %d"}`, i))
	}
	x.File = []byte(`{"scenes": [` + strings.Join(scenes, ",") + `]}`)
	x.Do("gm: /scene import file:1", "gm: /scene list", `gm: /scene save name:"Room 7"`).Refuse("gm: /scene save name:Attic", "may keep 200")
}

func TestASmallFileCannotFillTheStore(t *testing.T) {
	var entries, scenes []string
	for i := range 49 {
		entries = append(entries, fmt.Sprintf(`"gear Ring %d:"`, i))
	}
	for i := range 21 {
		scenes = append(scenes, fmt.Sprintf(`{"name": "Hall %d", "combatants": [{"name": "Imp", "count": 100, "entries": [%s]}]}`, i, strings.Join(entries, ",")))
	}
	x := commandstest.Opened(t, "tar")
	x.File = []byte(`{"scenes": [` + strings.Join(scenes, ",") + `]}`)
	x.Refuse("gm: /scene import file:1", "100,000 combatants and entries")
}

func TestASceneKeepsTacticsAndLeavesSummonsOut(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /sheet create name:Imp stats:hp=3", "gm: /sheet create name:Caller stats:hp=9",
		"gm: /sheet add character:Caller kind:spell name:Call stats:summon=Imp", "gm: /gm add character:Caller", "alice: /join character:Mage",
		`gm: /tactics as:Caller rules:"cast Call"`, "gm: /combat start ambush:foes", "gm: /cast spell:Call").LaidOut("Caller, Mage, Imp")
	x.Do("gm: /scene save name:Circle", "gm: /combat end wounds:heal", "gm: /combat open scene:Circle").LaidOut("Caller")
	x.Do("alice: /join character:Mage", "gm: /combat start ambush:foes", "gm: /cast spell:Call").Want("Imp hp 3")
	x.Do("gm: /tactics as:Caller").Says("cast Call")
}

func TestASceneGivesAStockBack(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /sheet create name:Peddler stats:hp=9", `gm: /sheet add character:Peddler kind:item name:Tonic stats:"heal=1 count=3"`,
		"gm: /gm add character:Peddler", "alice: /join character:Mage", "gm: /combat start ambush:foes", "gm: /use what:Tonic")
	x.Do("gm: /scene save name:Road", "gm: /scene show name:Road").Says("count=3")
}

func TestASceneCarriesTheSheetsThatItSummons(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /sheet create name:Lich stats:hp=9", "gm: /sheet add character:Lich kind:spell name:Call stats:summon=Imp", "gm: /gm add character:Lich",
		"gm: /sheet create name:Imp stats:hp=7", "gm: /sheet add character:Imp kind:spell name:Spawn stats:summon=Mite", "gm: /sheet create name:Mite stats:hp=2",
		"gm: /scene save name:Tomb", "gm: /combat end wounds:heal", "gm: /scene show name:Tomb").Says("Summons: Imp, Mite")
	x.File = x.Do("gm: /scene export").Attached("scenes.json")
	if again := x.Do("cara: /scene import file:1", "cara: /scene export").Attached("scenes.json"); !bytes.Equal(again, x.File) {
		t.Errorf("exported\n%s\nand got back\n%s", x.File, again)
	}
	x.Do("cara: /combat open scene:Tomb", "bob: /join character:Fighter", "cara: /combat start ambush:foes").Restart()
	x.Do("cara: /cast spell:Call", "cara: /cast spell:Spawn as:Imp").Want("Imp hp 7", "Mite hp 2")
}

func TestACombatantThatIsLentSummonsNoSheetOfItsPlayers(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Owl stats:hp=7")
	x.File = []byte(`{"scenes": [{"name": "Tomb", "combatants": [{"name": "Lich", "entries": ["spell Call: summon=Owl"]}]}]}`)
	x.Do("gm: /scene import file:1", "gm: /combat open scene:Tomb", "bob: /join character:Fighter", "gm: /gm control target:Lich user:alice", "gm: /combat start ambush:foes")
	x.Refuse("gm: /cast spell:Call as:Lich", "neither a built-in")
}

func TestAScenesCombatantsKeepTheirPortraits(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /sheet create name:Lich stats:hp=9").GivePortrait("gm", "Lich")
	x.Do("gm: /gm add character:Lich name:Morr", "gm: /scene save name:Tomb", "gm: /combat end wounds:heal", "gm: /combat open scene:Tomb")
	x.File = x.PortraitWith(true, "gm: /say as:Morr text:Kneel").Do("gm: /combat end wounds:heal", "gm: /scene export").Attached("scenes.json")
	x.Do("cara: /scene import file:1", "cara: /combat open scene:Tomb").PortraitWith(false, "cara: /say as:Morr text:Kneel")
}
