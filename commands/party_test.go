package commands_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"riposte/store"
)

// lanterns is a TAR party between fights: alice's Ilsa, who is wounded, and bob's Bram.
func lanterns(t testing.TB) *table {
	t.Helper()
	return newTable(t).do("admin: /setup system system:tar scope:server",
		`alice: /sheet create name:Ilsa stats:"hp=20/40 sp=12 str=3"`, "bob: /sheet create name:Bram stats:hp=30",
		"gm: /party create name:Lanterns", "alice: /party join character:Ilsa", "bob: /party join character:Bram")
}

// announces checks that the channel is shown each of some texts.
func (x *table) announces(texts ...string) *table {
	x.t.Helper()
	for _, text := range texts {
		if x.last.Post == nil || !strings.Contains(visible(&x.last.Post.Message), text) {
			x.t.Fatalf("want a post with %q, got:\n%s", text, x.text())
		}
	}
	return x
}

// owes checks that the last response leaves one notice to be sent to another channel, and that it outlives a restart.
func (x *table) owes(channel store.ID, text string) {
	x.t.Helper()
	owed := x.last.Owed
	if len(owed) != 1 || owed[0].Place.Channel != channel {
		x.t.Fatalf("want a notice for channel %d, got %+v", channel, owed)
	}
	x.restart()
	u, unsent, err := x.store.UnsentPost(context.Background(), owed[0].Post)
	must(x.t, err)
	post, err := x.referee.Redraw(context.Background(), u)
	if must(x.t, err); !unsent || post.Place.Channel != channel || !strings.Contains(visible(&post.Message), text) {
		x.t.Fatalf("want %q in the stored notice, got %+v", text, u)
	}
}

// spoil damages the stored records of one kind whose keys end in a text.
func (x *table) spoil(kind byte, suffix string) *table {
	x.t.Helper()
	rows, err := x.backend.Scan(context.Background(), []byte{kind}, []byte{kind + 1}, 100)
	must(x.t, err)
	for _, row := range rows {
		if strings.HasSuffix(string(row.Key), suffix) {
			row.Value = append(row.Value[:len(row.Value):len(row.Value)], 0)
			must(x.t, x.backend.Commit(context.Background(), store.Batch{Writes: []store.Row{row}}))
		}
	}
	x.restart()
	return x
}

func TestAThreadSharesItsChannelsPartyUnlessItHasItsOwn(t *testing.T) {
	x := lanterns(t).refuse("cara: /party create name:Moths", "has a party already")
	x.in(3, 2).do("cara: /party show").says("Lanterns", "Ilsa", "Bram").private()
	x.do("cara: /party create name:Moths", "cara: /party show").says("Moths").omits("Ilsa")
	x.do("cara: /party disband", "cara: /party show").says("Lanterns")
	x.in(4, 0).refuse("gm: /party show", "no party here")
}

func TestAPartyGivesItsGMsTheSheetsBroughtInAndLeavingTakesThemBack(t *testing.T) {
	x := lanterns(t).do("alice: /sheet create name:Spare stats:hp=77", "gm: /party show character:ils").says("20/40").private()
	x.refuse("gm: /party show character:Spare", "Ilsa").refuse("gm: /party set target:Spare stats:hp=1", "Ilsa")
	x.do("bob: /party show").says("HP 30").omits("20/40").suggests("bob: /party show character:", "Bram")
	x.do("alice: /party leave").refuse("gm: /party show character:Ilsa", "Bram").do("alice: /sheet show character:Ilsa").says("20/40")
}

func TestAPartyRefusesNamesThatItCouldNotTellApart(t *testing.T) {
	x := lanterns(t).do("cara: /sheet create name:ILSA stats:hp=5", "cara: /sheet create name:Party stats:hp=5")
	x.refuse("cara: /party join character:ilsa", "another ILSA").refuse("cara: /party join character:Party", "side's name")
	x.refuse("alice: /party join character:Ilsa", "already")
}

func TestABuiltInCharacterJoinsAPartyAsACopy(t *testing.T) {
	x := lanterns(t).do("alice: /party join character:Fighter", "alice: /sheet list").says("Fighter")
	x.refuse("alice: /party leave", "Ilsa, Fighter").do("alice: /party leave character:fig")
}

func TestAPartyHoldsFifty(t *testing.T) {
	x := lanterns(t)
	for i := range 49 {
		if x.do(fmt.Sprintf("cara: /sheet create name:Hero%c%c stats:hp=9", 'a'+i/7, 'a'+i%7)); i < 48 {
			x.do(fmt.Sprintf("cara: /party join character:Hero%c%c", 'a'+i/7, 'a'+i%7))
		}
	}
	x.refuse("cara: /party join character:Herogg", "at most 50").do("gm: /party show", "gm: /party give target:party kind:goods name:Gold")
	if n := len(x.do("gm: /combat open", "gm: /gm add character:Goblin count:50").fight().State.Combatants); n != 100 {
		t.Errorf("the fight has %d", n)
	}
}

func TestAFightThatAPartysGMOpensStartsWithTheParty(t *testing.T) {
	x := lanterns(t).in(3, 2).do("gm: /combat open").want("Ilsa hp 20", "Bram hp 30").refuse("alice: /join", "already")
	x.do("gm: /gm add character:Ogre", "gm: /combat start ambush:party", "alice: /wait").want("up Bram")
	for i, line := range []string{"gm: /combat open party:false", "cara: /combat open"} {
		if all := x.in(store.ID(4+i), 2).do(line).fight().State.Combatants; len(all) != 0 {
			t.Errorf("%s: the fight has %s", line, listed(all))
		}
	}
	x.refuse("gm: /combat export", "this fight's GM")
}

func TestAPartyKeepsItsGameWhenTheChannelsChanges(t *testing.T) {
	x := lanterns(t).do("admin: /setup system system:xel", "gm: /party set target:Ilsa stats:str=4").announces("3 → 4")
	x.refuse("cara: /party join character:Knight", "plays TAR").do("gm: /combat open").says("stays out")
	x.do("alice: /party leave", "bob: /party leave", "cara: /party join character:Knight")
}

func TestADeletedSheetLeavesThePartyAndItsNameGivesNothing(t *testing.T) {
	x := lanterns(t).do("alice: /sheet delete character:Ilsa").announces("Ilsa is deleted, and leaves Lanterns")
	x.do("alice: /sheet create name:Ilsa stats:hp=9").private().refuse("gm: /party show character:Ilsa", "Bram")
}

func TestADamagedSheetIsPassedOver(t *testing.T) {
	x := lanterns(t).spoil('s', "ilsa").do("gm: /party show").says("damaged").refuse("gm: /party show character:Ilsa", "damaged")
	x.do("gm: /party give target:party kind:goods name:Rope").announces("Bram: Rope 0 → 1", "Ilsa is passed over")
	x.do("gm: /combat open").says("damaged: Ilsa").want("Bram hp 30")
	x.file = []byte("name,hp\nILSA,8\n")
	x.do("alice: /sheet import").announces("written anew").do("gm: /party show character:Ilsa").says("ILSA")
}

func TestAnAdminClearsADamagedPartyWhoseFightsGoOn(t *testing.T) {
	x := lanterns(t).do("gm: /combat open").spoil('p', "").refuse("gm: /party show", "damaged").do("gm: /gm add character:Ogre")
	x.refuse("gm: /party disband", "admin").do("admin: /party disband", "gm: /party create name:Moths")
}

func TestEveryChangeToAPartysSheetIsAnnounced(t *testing.T) {
	x := lanterns(t)
	x.file = []byte("name,hp,str\nilsa,50,9\n")
	for _, step := range [][2]string{
		{"alice: /sheet set character:Ilsa stats:str=60", "3 → 60"},
		{"alice: /sheet rest character:Ilsa", "HP 20/40 → 40"},
		{"alice: /sheet add character:Ilsa kind:skill name:Climbing stats:bonus=2", "gains skill Climbing (bonus=2)"},
		{"alice: /sheet add character:Ilsa kind:skill name:Climbing stats:bonus=3", "Climbing (bonus=2) → (bonus=3)"},
		{"alice: /sheet drop character:Ilsa name:Climbing", "loses skill Climbing"},
		{"gm: /party set target:Ilsa,Bram stats:hp-=5", "Bram: HP 30 → 25"},
		{"alice: /sheet import", "HP 35 → 50"},
	} {
		x.do(step[0]).announces(step[1])
	}
	x.do("alice: /sheet set character:Ilsa stats:str=9").private()
	x.do("gm: /combat open", "gm: /gm damage target:Bram amount:7", "gm: /combat end wounds:keep").announces("Bram: HP 25 → 18/25")
	x.do("gm: /party rest").announces("Bram: HP 18/25 → 25")
}

func TestAChangeMadeElsewhereIsAnnouncedInThePartysChannel(t *testing.T) {
	x := lanterns(t).in(3, 2).do("alice: /sheet set character:Ilsa stats:str=4").announces("3 → 4")
	x.in(4, 0).do("alice: /sheet set character:Ilsa stats:str=5").private().owes(2, "4 → 5")
	x.do("cara: /combat open", "alice: /join", "cara: /combat end wounds:heal").owes(2, "20/40 → 40")
}

func TestAGMsSecretChangeIsKeptOnlyFromTheirOwnParties(t *testing.T) {
	x := lanterns(t).do("gm: /party set target:Ilsa stats:str=4 secret:true").private().says("3 → 4")
	if x.last.Owed != nil {
		t.Errorf("a secret is announced: %+v", x.last.Owed)
	}
	x.in(4, 0).do("alice: /party create name:Mine", "alice: /party join character:Ilsa", "alice: /party set target:Ilsa stats:str=99 secret:true")
	x.private().says("is told").owes(2, "4 → 99")
}

func TestAChangeDuringAFightSaysThatItCountsFromTheNext(t *testing.T) {
	x := lanterns(t).do("gm: /combat open", "gm: /party set target:Ilsa stats:str=8").announces("counts from the next").want("Ilsa str 3")
	x.do("gm: /combat end wounds:keep", "gm: /combat open").want("Ilsa str 8")
}
