package commands_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"riposte/commands"
)

func tarTable(t *testing.T) *table { return newTable(t).do("admin: /setup system system:tar") }

// form opens a form, and returns what submits it with some boxes' text replaced.
func (x *table) form(line string) func(typed commands.Options) *table {
	x.t.Helper()
	form := x.do(line).last.Form
	return func(typed commands.Options) *table {
		x.t.Helper()
		req := x.request(line)
		req.Kind, req.Name, req.Options = commands.Submit, form.ID, commands.Options{}
		for _, input := range form.Inputs {
			if req.Options[input.CustomID] = input.Value; typed[input.CustomID] != "" {
				req.Options[input.CustomID] = typed[input.CustomID]
			}
		}
		x.handle(req)
		return x
	}
}

func TestAnUntouchedFormChangesNothing(t *testing.T) {
	for _, sys := range systems {
		x := newTable(t).do("admin: /setup system system:" + string(sys.ID))
		x.form(`alice: /sheet create name:"New One"`)(nil).omits("🚫").says("New One")
		for _, sheet := range sys.BuiltIns() {
			made := x.do(fmt.Sprintf("alice: /sheet create name:%q template:%[1]q", sheet.Name)).text()
			if again := x.form(fmt.Sprintf("alice: /sheet set character:%q", sheet.Name))(nil).text(); again != made {
				t.Errorf("%s: the form made\n%s\nof\n%s", sys.ID, again, made)
			}
		}
	}
}

func TestARefusedFormHandsItsTextBack(t *testing.T) {
	x := tarTable(t)
	submit := x.form("alice: /sheet create name:Aria")
	submit(commands.Options{"stats": "strr=4", "entries": "weapon Pike: damage=1d8"}).says("🚫", "strr=4", "weapon Pike: damage=1d8")
	submit(commands.Options{"stats": "str=4"}).omits("🚫")
	submit(commands.Options{"stats": "str=5"}).says("🚫", "already", "str=5")
	x.refuse("alice: /sheet create name:ARIA", "already").do("alice: /sheet show character:aria").says("str 4")

	late, cancel := context.WithCancel(t.Context())
	cancel()
	req := x.request("alice: /sheet create")
	req.Kind, req.Name, req.Options = commands.Submit, x.do("alice: /sheet create name:Bram").last.Form.ID, commands.Options{"stats": "str=6"}
	resp, err := x.referee.Handle(late, req)
	must(t, err)
	x.received(resp)
	x.says("busy", "str=6")
}

func TestAFormDoesNotUndoWhatChangedWhileItLayOpen(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Aria stats:str=1")
	submit := x.form("alice: /sheet set character:Aria")
	x.do("alice: /sheet add character:Aria kind:weapon name:Pike stats:damage=1d8")
	submit(commands.Options{"stats": "str=4"}).says("🚫", "has changed", "str=4")
	x.form("alice: /sheet set character:Aria")(commands.Options{"stats": "str=4"}).says("str 4", "Pike")
}

func TestASheetTooLongForItsFormIsRefusedNotCut(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Aria stats:str=1")
	for i := range 50 {
		x.do(fmt.Sprintf(`alice: /sheet add character:Aria kind:spell name:%032d stats:"cost=1000 damage=100d100+100 range=1000 time=10 targets=10"`, i))
	}
	x.refuse("alice: /sheet set character:Aria", "4,000").do("alice: /sheet set character:Aria stats:str=2")
	x.refuse("alice: /sheet add character:Aria kind:item name:More", "50")
}

func TestSheetsAreEachMembersOwn(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Fiona stats:str=1", "alice: /sheet create name:Goblin stats:hp=99")
	x.refuse("bob: /sheet set character:Fiona stats:str=9", "no sheet").refuse("bob: /sheet show character:Fiona", "Fighter")
	x.do("alice: /sheet show character:fi").says("Fiona").do("alice: /sheet show character:goblin").says("hp 99")
	x.do("gm: /combat open").refuse("alice: /join", "Fiona, Goblin, Fighter")
}

func TestWoundsReachTheSheetOnlyIfKept(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Aria stats:hp=30")
	wounded := []string{"gm: /combat open", "alice: /join", "gm: /gm damage target:Aria amount:7"}
	x.do(wounded...).do("alice: /sheet set character:Aria stats:str=9").want("Aria str 10", "Aria hp 23")
	x.do("gm: /combat end wounds:heal").do(wounded...).want("Aria str 9", "Aria hp 23")
	x.do("gm: /combat end", "gm: [Keep]", "alice: /sheet show character:Aria").says("hp 23/30")
	x.do("alice: /sheet rest character:Aria").says("hp 30")
}

func TestUndoingAnAwardTakesItOffTheSheet(t *testing.T) {
	x := opened(t, "xceptional").do("alice: /sheet create name:Tank stats:class=brawler", "alice: /join")
	show := func(line string) *table { return x.do(line, "alice: /sheet show character:Tank") }
	show("gm: /gm award").says("advances 1")
	show("gm: /combat undo").says("advances 0")
	show("gm: /combat redo").says("advances 1")
}

func TestADeletedSheetComesBackFromItsFile(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Aria template:Mage", "alice: /sheet drop character:Aria name:ward")
	was := x.omits("Ward").text()
	x.file = x.do("alice: /sheet delete character:a").last.Reply.Files[0].Data
	x.do("alice: /sheet list").omits("Aria").do("alice: /sheet import file:1", "alice: /sheet show character:Aria").says(was)
	x.file = x.do("alice: /sheet export format:csv").last.Reply.Files[0].Data
	x.do("alice: /sheet import file:1").says("in place of").do("alice: /sheet show character:Aria").says(was)
}

func TestAnImportTakesAllOfAFileOrNone(t *testing.T) {
	x := tarTable(t)
	x.file = []byte("name,hp\nAria,30\nBram,lots\n")
	x.refuse("alice: /sheet import file:1", "row 3").do("alice: /sheet list").omits("Aria")
}

func TestASlowDownloadDoesNotMakeAnImportBusy(t *testing.T) {
	x := tarTable(t)
	patience, runOut := context.WithCancel(t.Context())
	defer runOut()
	req := x.request("alice: /sheet import file:1")
	req.File = func(context.Context, int64) ([]byte, error) { runOut(); return []byte("name,hp\nAria,30\n"), nil }
	resp, err := x.referee.Handle(patience, req)
	if must(t, err); !strings.Contains(visible(resp.Reply), "Aria") {
		t.Errorf("got %s", visible(resp.Reply))
	}
}
