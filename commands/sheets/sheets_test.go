package sheets_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
)

func TestAnUntouchedFormChangesNothing(t *testing.T) {
	for _, sys := range commandstest.Systems {
		x := commandstest.NewTable(t).Do("admin: /setup system system:" + string(sys.ID))
		x.Form(`alice: /sheet create name:"New One"`)(nil).Omits("🚫").Says("New One")
		for _, sheet := range sys.BuiltIns() {
			made := x.Do(fmt.Sprintf("alice: /sheet create name:%q template:%[1]q", sheet.Name)).Text()
			if again := x.Form(fmt.Sprintf("alice: /sheet set character:%q", sheet.Name))(nil).Text(); again != made {
				t.Errorf("%s: the form made\n%s\nof\n%s", sys.ID, again, made)
			}
		}
	}
}

func TestARefusedFormHandsItsTextBack(t *testing.T) {
	x := commandstest.TarTable(t)
	submit := x.Form("alice: /sheet create name:Aria")
	submit(msg.Options{"stats": "strr=4", "entries": "weapon Pike: damage=1d8"}).Says("🚫", "strr=4", "weapon Pike: damage=1d8")
	submit(msg.Options{"stats": "str=4"}).Omits("🚫")
	submit(msg.Options{"stats": "str=5"}).Says("🚫", "already", "str=5")
	x.Refuse("alice: /sheet create name:ARIA", "already").Do("alice: /sheet show character:aria").Says("str 4")

	late, cancel := context.WithCancel(t.Context())
	cancel()
	req := x.Request("alice: /sheet create")
	req.Kind, req.Name, req.Options = msg.Submit, x.Do("alice: /sheet create name:Bram").Last.Form.ID, msg.Options{"stats": "str=6"}
	resp, err := x.Referee.Handle(late, req)
	commandstest.Must(t, err)
	x.Received(resp)
	x.Says("busy", "str=6")
}

func TestAFormDoesNotUndoWhatChangedWhileItLayOpen(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Aria stats:str=1")
	submit := x.Form("alice: /sheet set character:Aria")
	x.Do("alice: /sheet add character:Aria kind:weapon name:Pike stats:damage=1d8")
	submit(msg.Options{"stats": "str=4"}).Says("🚫", "has changed", "str=4")
	x.Form("alice: /sheet set character:Aria")(msg.Options{"stats": "str=4"}).Says("str 4", "Pike")
}

func TestASheetTooLongForItsFormIsRefusedNotCut(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Aria stats:str=1")
	for i := range 250 {
		x.Do(fmt.Sprintf(`alice: /sheet add character:Aria kind:spell name:%032d stats:"cost=1000 damage=100d100+100 range=1000 time=10 targets=10"`, i))
	}
	x.Refuse("alice: /sheet set character:Aria", "4,000").Do("alice: /sheet set character:Aria stats:str=2")
	x.Refuse("alice: /sheet add character:Aria kind:item name:More", "250")
}

func TestSheetsAreEachMembersOwn(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Fiona stats:str=1", "alice: /sheet create name:Goblin stats:hp=99")
	x.Refuse("bob: /sheet set character:Fiona stats:str=9", "no sheet").Refuse("bob: /sheet show character:Fiona", "Fighter")
	x.Do("alice: /sheet show character:fi").Says("Fiona").Do("alice: /sheet show character:goblin").Says("hp 99")
	x.Do("gm: /combat open").Refuse("alice: /join", "Fiona, Goblin, Fighter")
}

func TestWoundsReachTheSheetOnlyIfKept(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Aria stats:hp=30")
	wounded := []string{"gm: /combat open", "alice: /join", "gm: /gm damage target:Aria amount:7"}
	x.Do(wounded...).Do("alice: /sheet set character:Aria stats:str=9").Want("Aria str 10", "Aria hp 23")
	x.Do("gm: /combat end wounds:heal").Do(wounded...).Want("Aria str 9", "Aria hp 23")
	x.Do("gm: /combat end", "gm: [Keep]", "alice: /sheet show character:Aria").Says("hp 23/30")
	x.Do("alice: /sheet rest character:Aria").Says("hp 30")
}

func TestUndoingAnAwardTakesItOffTheSheet(t *testing.T) {
	x := commandstest.Opened(t, "xceptional").Do("alice: /sheet create name:Tank stats:class=brawler", "alice: /join")
	show := func(line string) *commandstest.Table { return x.Do(line, "alice: /sheet show character:Tank") }
	show("gm: /gm award").Says("advances 1")
	show("gm: /combat undo").Says("advances 0")
	show("gm: /combat redo").Says("advances 1")
}

func TestADeletedSheetComesBackFromItsFile(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Aria template:Mage", "alice: /sheet drop character:Aria name:ward")
	was := x.Omits("Ward").Text()
	x.File = x.Do("alice: /sheet delete character:a").Last.Reply.Files[0].Data
	x.Do("alice: /sheet list").Omits("Aria").Do("alice: /sheet import file:1", "alice: /sheet show character:Aria").Says(was)
	x.File = x.Do("alice: /sheet export format:csv").Last.Reply.Files[0].Data
	x.Do("alice: /sheet import file:1").Says("in place of").Do("alice: /sheet show character:Aria").Says(was)
}

func TestAnImportTakesAllOfAFileOrNone(t *testing.T) {
	x := commandstest.TarTable(t)
	x.File = []byte("name,hp\nAria,30\nBram,lots\n")
	x.Refuse("alice: /sheet import file:1", "row 3").Do("alice: /sheet list").Omits("Aria")
}

func TestASlowDownloadDoesNotMakeAnImportBusy(t *testing.T) {
	x := commandstest.TarTable(t)
	waitCtx, runOut := context.WithCancel(t.Context())
	defer runOut()
	req := x.Request("alice: /sheet import file:1")
	req.File = func(context.Context, int64) ([]byte, error) { runOut(); return []byte("name,hp\nAria,30\n"), nil }
	resp, err := x.Referee.Handle(waitCtx, req)
	commandstest.Must(t, err)
	if !strings.Contains(commandstest.Visible(resp.Reply), "Aria") {
		t.Errorf("got %s", commandstest.Visible(resp.Reply))
	}
}
