package commands_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"riposte/commands"
	"riposte/rules"
)

// prepared has saved the scene Crypt in one channel, and is now in another of the same game.
func prepared(t *testing.T) *table {
	t.Helper()
	return newTable(t).do("admin: /setup system system:xel scope:server", "gm: /combat open", "gm: /map create width:10 height:6",
		"gm: /map paint cells:E1:E4 terrain:wall", "gm: /map paint cells:A1:A2 terrain:start", "alice: /join character:Knight",
		"gm: /gm add character:Goblin count:2 at:H1:H2 stats:hp=33", "gm: /gm add character:Healer name:Lurker side:cult at:J6 secret:true",
		"gm: /orders as:Goblin* defense:parry against:melee", "gm: /combat rule name:foe-health value:hidden",
		"gm: /scene save name:Crypt").private().in(3, 0)
}

// attached is a file of the last reply.
func (x *table) attached(name string) []byte {
	x.t.Helper()
	i := slices.IndexFunc(x.last.Reply.Files, func(f commands.File) bool { return f.Name == name })
	if i < 0 {
		x.t.Fatalf("there is no file %s with:\n%s", name, x.text())
	}
	return x.last.Reply.Files[i].Data
}

func (x *table) laidOut(want string) *table {
	x.t.Helper()
	var got []string
	for _, c := range x.fight().State.Combatants {
		got = append(got, strings.TrimSpace(c.Name+" "+c.At.String())+map[bool]string{true: " secret"}[c.Secret])
	}
	if strings.Join(got, ", ") != want {
		x.t.Fatalf("want %s, got %s", want, strings.Join(got, ", "))
	}
	return x
}

func TestASceneOpensAfreshInAnyChannelOfItsGame(t *testing.T) {
	x := prepared(t).do("admin: /setup rule name:reroll value:off")
	for range 2 {
		x.do("gm: /combat open scene:cry").says("Crypt is open", "Goblin 1").laidOut("Goblin 1 H1, Goblin 2 H2, Lurker J6 secret").want("Goblin 1 hp 33")
		x.do("gm: /orders as:Goblin*").says("parry against melee").do("gm: /status").says("foe-health hidden", "reroll on")
		x.do(`gm: /gm damage target:"Goblin 1" amount:9`, "gm: /gm add character:Goblin").says("Goblin 3").do("gm: /combat end wounds:heal")
		x.restart()
	}
}

func TestOpeningASceneGivesAwayNoSecret(t *testing.T) {
	x := prepared(t)
	with := asJSON(x.do("gm: /combat open scene:Crypt").last.Post.Message) + asJSON(x.last.Reply) + asJSON(x.tracker())
	x.do("gm: /gm remove target:Lurker", "gm: /scene save name:Crypt").in(4, 0)
	before := x.in(3, 0).fight().ID
	without := asJSON(x.in(4, 0).do("gm: /combat open scene:Crypt").last.Post.Message) + asJSON(x.last.Reply) + asJSON(x.tracker())
	if with = strings.ReplaceAll(with, fmt.Sprint(before), fmt.Sprint(x.fight().ID)); with != without {
		t.Errorf("the table can tell the two apart:\n%.900s\n%.900s", with, without)
	}
}

func TestASceneLeavesNoGapInItsNumbers(t *testing.T) {
	x := opened(t, "tar").do("gm: /gm add character:Wolf secret:true stats:hp=5", "gm: /gm add character:Wolf",
		"gm: /gm add character:Goblin name:\"Goblin 1\"", "gm: /gm add character:Goblin name:\"Goblin 2\" secret:true",
		"gm: /gm add character:Goblin name:\"Goblin 3\"", "gm: /scene save name:Den", "gm: /combat end wounds:heal")
	x.do("gm: /combat open scene:Den").laidOut("Wolf 2 secret, Wolf, Goblin 1, Goblin 3 secret, Goblin 2").want("Wolf 2 hp 5")
}

func TestASceneSavedAfterARevealKeepsItsSecret(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Witch name:Lurker secret:true", "gm: /gm reveal target:Lurker", "gm: /combat end wounds:heal", "gm: /scene save name:Den")
	x.do("gm: /combat open scene:Den").omits("Lurker").laidOut("Goblin 1, Goblin 2, Lurker secret")
}

func TestASceneNamedAfterItsSecretIsOpenedPrivately(t *testing.T) {
	x := prepared(t).in(2, 0).do(`gm: /scene save name:"The lurker's den"`).in(3, 0).do("gm: /combat open scene:The").says("The fight is open").omits("lurker")
	if x.last.Reply == nil || x.last.Reply.Public {
		t.Error("anyone could read the command")
	}
}

func TestASceneIsItsMakersOwn(t *testing.T) {
	x := prepared(t).suggests("gm: /combat open scene:", "Crypt", "Skirmish").suggests("alice: /combat open scene:", "Skirmish")
	for _, line := range []string{"combat open scene:Crypt", "scene show name:Crypt", "scene export name:Crypt", "scene delete name:Crypt"} {
		x.refuse("alice: /"+line, "no scene")
	}
	x.do("alice: /scene list").private().omits("Crypt").do("gm: /scene list").says("Crypt", "3 combatants (1 secret)", "Skirmish")
	x.do("gm: /scene show name:Crypt").private().says("Lurker", "J6", "secret", "foe-health hidden").attached("map.png")
	x.in(2, 0).refuse("alice: /scene save name:Mine", "GM")
	x.in(3, 0).do("admin: /setup system system:tar").refuse("gm: /combat open scene:Crypt", "no scene")
	x.place.Guild++
	x.do("admin: /setup system system:xel").refuse("gm: /combat open scene:Crypt", "no scene")
}

func TestASceneSavedAfterPlayIsUnhurt(t *testing.T) {
	x := opened(t, "xel").do("gm: /map create width:3 height:2", "alice: /join character:Duelist", "gm: /map place target:Duelist at:A1",
		"gm: /gm add character:Healer at:B1", "gm: /gm add character:Goblin at:B2", "gm: /gm add character:Orc at:C2", "gm: /scene save name:Before",
		`gm: /gm dice faces:"10 9 1 1 19 3"`, "gm: /combat start", "alice: /attack target:Healer hit:leg").want("Healer move 5")
	x.do("gm: /use what:Poultice as:Healer", "gm: /gm effect target:Healer name:prone", "gm: /gm control target:Healer user:bob",
		"gm: /gm damage target:Goblin amount:99", "gm: /map place target:Orc at:B2", "gm: /combat end wounds:heal", "gm: /scene save name:After")
	x.do("gm: /combat open scene:Before")
	fresh := asJSON(x.who("Healer"))
	x.do("gm: /combat end wounds:heal", "gm: /combat open scene:After").laidOut("Healer B1, Goblin A1, Orc B2").want("Goblin hp 10")
	if got := asJSON(x.who("Healer")); got != fresh {
		t.Errorf("got %s, want %s", got, fresh)
	}
}

func TestWhatIsReplacedOrDeletedComesBackAsAFile(t *testing.T) {
	x := prepared(t).do("gm: /combat open", "gm: /scene save name:CRYPT").says("in place of the one you had")
	x.file = x.attached("replaced.json")
	x.do("gm: /scene show name:Crypt").omits("Lurker").do("gm: /scene import file:1", "gm: /scene delete name:Crypt")
	x.file = x.attached("scenes.json")
	x.refuse("gm: /scene show name:Crypt", "no scene").do("gm: /scene import file:1", "gm: /scene show name:Crypt").says("Lurker")
}

func TestAnOwnSkirmishStandsInForTheBuiltInOne(t *testing.T) {
	x := opened(t, "tar").do("gm: /gm add character:Ogre", "gm: /scene save name:skirmish", "gm: /combat end wounds:heal")
	x.do("gm: /combat open scene:Skirm").laidOut("Ogre").do("gm: /combat end wounds:heal", "gm: /scene delete name:Skirmish")
	x.do("admin: /setup rule name:foe-health value:exact", "gm: /combat open scene:Skirmish").says("Wolf").do("gm: /status").says("foe-health exact")
}

func TestPlayersTakeTheFirstFreeStartSquare(t *testing.T) {
	x := prepared(t).do("gm: /combat open scene:Crypt", "gm: /gm remove target:Goblin*", "alice: /join character:Knight", "gm: /combat start",
		"bob: /join character:Archer", "gm: [Admit]").says("Archer is at A2")
	x.do("carol: /join character:Duelist", "gm: [Admit]").says("No start square is free").laidOut("Lurker J6 secret, Knight A1, Archer A2, Duelist")

	early := opened(t, "tar").do("alice: /join character:Mage", "gm: /gm add character:Wolf", "gm: /map create width:2 height:1",
		"gm: /map paint cells:B1 terrain:start", "gm: /combat start")
	early.laidOut("Mage B1, Wolf")
}

func TestAPartyComesInOnTheStartSquares(t *testing.T) {
	x := prepared(t).do("gm: /party create name:Company", "alice: /sheet create name:Aria template:Knight", "alice: /party join character:Aria")
	x.do("gm: /combat open scene:Crypt").laidOut("Goblin 1 H1, Goblin 2 H2, Lurker J6 secret, Aria A1")
}

func TestAnExportReadsBackTheSameInEveryGame(t *testing.T) {
	for _, sys := range systems {
		x := newTable(t).do("admin: /setup system system:"+string(sys.ID), "gm: /combat open scene:Skirmish")
		for i, sheet := range sys.BuiltIns() {
			x.do(fmt.Sprintf(`gm: /gm add character:"%s" name:"%s" count:2 side:"the rest" secret:%t`, sheet.Name, rules.Shorten(sheet.Name+strings.Repeat("é", 32), 32), i%2 == 0))
		}
		x.file = x.do(`gm: /orders as:"the rest" defense:auto against:melee away:true`, "gm: /scene save name:All", "gm: /scene export").attached("scenes.json")
		if again := x.do("alice: /scene import file:1", "alice: /scene export").attached("scenes.json"); !bytes.Equal(again, x.file) {
			t.Errorf("%s: exported\n%s\nand got back\n%s", sys.ID, x.file, again)
		}
		want := asJSON(x.do("gm: /combat end wounds:heal", "gm: /combat open scene:All").fight().State)
		if got := asJSON(x.do("gm: /combat end wounds:heal", "alice: /combat open scene:All").fight().State); got != want {
			t.Errorf("%s: the imported scene opens as\n%s\nand the saved one as\n%s", sys.ID, got, want)
		}
	}
}

func TestTheManualsSceneImportsHoweverItWasSaved(t *testing.T) {
	manual, err := os.ReadFile("../docs/scenes.md")
	must(t, err)
	_, example, _ := strings.Cut(string(manual), "```json\n")
	example, _, _ = strings.Cut(example, "```")
	wide := "\xff\xfe" + strings.Join(strings.Split(example, ""), "\x00") + "\x00"
	for _, text := range []string{example, "\ufeff" + strings.ReplaceAll(example, "\n", "\r\n"), wide} {
		x := newTable(t).do("admin: /setup system system:xel")
		x.file = []byte(text)
		x.do("gm: /scene import file:1", "gm: /combat open scene:Crypt").laidOut("Goblin 1 H1, Goblin 2 H2, Lurker E1 secret")
	}
}

func TestAFaultyFileImportsNothing(t *testing.T) {
	scene := func(fields string) string { return `{"scenes": [{"name": "Good"}, {"name": "Bad", ` + fields + `}]}` }
	orc := func(fields string) string {
		return scene(`"map": [".#"], "combatants": [{"character": "Orc", ` + fields + `}]`)
	}
	x := newTable(t).do("admin: /setup system system:xel")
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
		orc(`"orders": {"magic": {"defense": "auto"}}`):   "kind of attack",
		orc(`"orders": {"melee": {"defense": "resist"}}`): "has no resist",
	} {
		x.file = []byte(file)
		x.refuse("gm: /scene import file:1", want)
	}
	x.do("gm: /scene list").says("None yet")
}

func TestAMemberMayKeep200Scenes(t *testing.T) {
	x := opened(t, "tar")
	var scenes []string
	for i := range rules.MaxScenes {
		scenes = append(scenes, fmt.Sprintf(`{"name": "Room %d"}`, i))
	}
	x.file = []byte(`{"scenes": [` + strings.Join(scenes, ",") + `]}`)
	x.do("gm: /scene import file:1", "gm: /scene list", `gm: /scene save name:"Room 7"`).refuse("gm: /scene save name:Attic", "may keep 200")
}

func TestASmallFileCannotFillTheStore(t *testing.T) {
	var entries, scenes []string
	for i := range 49 {
		entries = append(entries, fmt.Sprintf(`"gear Ring %d:"`, i))
	}
	for i := range 21 {
		scenes = append(scenes, fmt.Sprintf(`{"name": "Hall %d", "combatants": [{"name": "Imp", "count": 100, "entries": [%s]}]}`, i, strings.Join(entries, ",")))
	}
	x := opened(t, "tar")
	x.file = []byte(`{"scenes": [` + strings.Join(scenes, ",") + `]}`)
	x.refuse("gm: /scene import file:1", "100,000 combatants and entries")
}

func TestASceneKeepsTacticsAndLeavesSummonsOut(t *testing.T) {
	x := opened(t, "tar").do("gm: /sheet create name:Imp stats:hp=3", "gm: /sheet create name:Caller stats:hp=9",
		"gm: /sheet add character:Caller kind:spell name:Call stats:summon=Imp", "gm: /gm add character:Caller", "alice: /join character:Mage",
		`gm: /tactics as:Caller rules:"cast Call"`, "gm: /combat start ambush:foes", "gm: /cast spell:Call").laidOut("Caller, Mage, Imp")
	x.do("gm: /scene save name:Circle", "gm: /combat end wounds:heal", "gm: /combat open scene:Circle").laidOut("Caller")
	x.do("alice: /join character:Mage", "gm: /combat start ambush:foes", "gm: /cast spell:Call").want("Imp hp 3")
	x.do("gm: /tactics as:Caller").says("cast Call")
}

func TestASceneGivesAStockBack(t *testing.T) {
	x := opened(t, "tar").do("gm: /sheet create name:Peddler stats:hp=9", `gm: /sheet add character:Peddler kind:item name:Tonic stats:"heal=1 count=3"`,
		"gm: /gm add character:Peddler", "alice: /join character:Mage", "gm: /combat start ambush:foes", "gm: /use what:Tonic")
	x.do("gm: /scene save name:Road", "gm: /scene show name:Road").says("count=3")
}

func TestASceneCarriesTheSheetsThatItSummons(t *testing.T) {
	x := opened(t, "tar").do("gm: /sheet create name:Lich stats:hp=9", "gm: /sheet add character:Lich kind:spell name:Call stats:summon=Imp", "gm: /gm add character:Lich",
		"gm: /sheet create name:Imp stats:hp=7", "gm: /sheet add character:Imp kind:spell name:Spawn stats:summon=Mite", "gm: /sheet create name:Mite stats:hp=2",
		"gm: /scene save name:Tomb", "gm: /combat end wounds:heal", "gm: /scene show name:Tomb").says("Summons: Imp, Mite")
	x.file = x.do("gm: /scene export").attached("scenes.json")
	if again := x.do("cara: /scene import file:1", "cara: /scene export").attached("scenes.json"); !bytes.Equal(again, x.file) {
		t.Errorf("exported\n%s\nand got back\n%s", x.file, again)
	}
	x.do("cara: /combat open scene:Tomb", "bob: /join character:Fighter", "cara: /combat start ambush:foes").restart()
	x.do("cara: /cast spell:Call", "cara: /cast spell:Spawn as:Imp").want("Imp hp 7", "Mite hp 2")
}

func TestACombatantThatIsLentSummonsNoSheetOfItsPlayers(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Owl stats:hp=7")
	x.file = []byte(`{"scenes": [{"name": "Tomb", "combatants": [{"name": "Lich", "entries": ["spell Call: summon=Owl"]}]}]}`)
	x.do("gm: /scene import file:1", "gm: /combat open scene:Tomb", "bob: /join character:Fighter", "gm: /gm control target:Lich user:alice", "gm: /combat start ambush:foes")
	x.refuse("gm: /cast spell:Call as:Lich", "neither a built-in")
}

func TestAScenesCombatantsKeepTheirPortraits(t *testing.T) {
	x := opened(t, "tar").do("gm: /sheet create name:Lich stats:hp=9").givePortrait("gm", "Lich")
	x.do("gm: /gm add character:Lich name:Morr", "gm: /scene save name:Tomb", "gm: /combat end wounds:heal", "gm: /combat open scene:Tomb")
	x.file = x.portraitWith(true, "gm: /say as:Morr text:Kneel").do("gm: /combat end wounds:heal", "gm: /scene export").attached("scenes.json")
	x.do("cara: /scene import file:1", "cara: /combat open scene:Tomb").portraitWith(false, "cara: /say as:Morr text:Kneel")
}
