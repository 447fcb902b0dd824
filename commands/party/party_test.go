package party_test

import (
	"fmt"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/store"
)

func TestAThreadSharesItsChannelsPartyUnlessItHasItsOwn(t *testing.T) {
	x := commandstest.Lanterns(t).Refuse("cara: /party create name:Moths", "has a party already")
	x.In(3, 2).Do("cara: /party show").Says("Lanterns", "Ilsa", "Bram").Private()
	x.Do("cara: /party create name:Moths", "cara: /party show").Says("Moths").Omits("Ilsa")
	x.Do("cara: /party disband", "cara: /party show").Says("Lanterns")
	x.In(4, 0).Refuse("gm: /party show", "no party here")
}

func TestAPartyGivesItsGMsTheSheetsBroughtInAndLeavingTakesThemBack(t *testing.T) {
	x := commandstest.Lanterns(t).Do("alice: /sheet create name:Spare stats:hp=77", "gm: /party show character:ils").Says("20/40").Private()
	x.Refuse("gm: /party show character:Spare", "Ilsa").Refuse("gm: /party set target:Spare stats:hp=1", "Ilsa")
	x.Do("bob: /party show").Says("HP 30").Omits("20/40").Suggests("bob: /party show character:", "Bram")
	x.Do("alice: /party leave").Refuse("gm: /party show character:Ilsa", "Bram").Do("alice: /sheet show character:Ilsa").Says("20/40")
}

func TestAPartyRefusesNamesThatItCouldNotTellApart(t *testing.T) {
	x := commandstest.Lanterns(t).Do("cara: /sheet create name:ILSA stats:hp=5", "cara: /sheet create name:Party stats:hp=5")
	x.Refuse("cara: /party join character:ilsa", "another ILSA").Refuse("cara: /party join character:Party", "side's name")
	x.Refuse("alice: /party join character:Ilsa", "already")
}

func TestABuiltInCharacterJoinsAPartyAsACopy(t *testing.T) {
	x := commandstest.Lanterns(t).Do("alice: /party join character:Fighter", "alice: /sheet list").Says("Fighter")
	x.Refuse("alice: /party leave", "Ilsa, Fighter").Do("alice: /party leave character:fig")
}

func TestAPartyHoldsFifty(t *testing.T) {
	x := commandstest.Lanterns(t)
	for i := range 49 {
		x.Do(fmt.Sprintf("cara: /sheet create name:Hero%c%c stats:hp=9", 'a'+i/7, 'a'+i%7))
		if i < 48 {
			x.Do(fmt.Sprintf("cara: /party join character:Hero%c%c", 'a'+i/7, 'a'+i%7))
		}
	}
	x.Refuse("cara: /party join character:Herogg", "at most 50").Do("gm: /party show", "gm: /party give target:party kind:goods name:Gold")
	if n := len(x.Do("gm: /combat open", "gm: /gm add character:Goblin count:50").Fight().State.Combatants); n != 100 {
		t.Errorf("the fight has %d", n)
	}
}

func TestAFightThatAPartysGMOpensStartsWithTheParty(t *testing.T) {
	x := commandstest.Lanterns(t).In(3, 2).Do("gm: /combat open").Want("Ilsa hp 20", "Bram hp 30").Refuse("alice: /join", "already")
	x.Do("gm: /gm add character:Ogre", "gm: /combat start ambush:party", "alice: /wait").Want("up Bram")
	for i, line := range []string{"gm: /combat open party:false", "cara: /combat open"} {
		if all := x.In(store.ID(4+i), 2).Do(line).Fight().State.Combatants; len(all) != 0 {
			t.Errorf("%s: the fight has %s", line, commandstest.Listed(all))
		}
	}
	x.Refuse("gm: /combat export", "this fight's GM")
}

func TestAPartyKeepsItsGameWhenTheChannelsChanges(t *testing.T) {
	x := commandstest.Lanterns(t).Do("admin: /setup system system:xel", "gm: /party set target:Ilsa stats:str=4").Announces("3 → 4")
	x.Refuse("cara: /party join character:Knight", "plays TAR").Do("gm: /combat open").Says("stays out")
	x.Do("alice: /party leave", "bob: /party leave", "cara: /party join character:Knight")
}

func TestADeletedSheetLeavesThePartyAndItsNameGivesNothing(t *testing.T) {
	x := commandstest.Lanterns(t).Do("alice: /sheet delete character:Ilsa").Announces("Ilsa is deleted, and leaves Lanterns")
	x.Do("alice: /sheet create name:Ilsa stats:hp=9").Private().Refuse("gm: /party show character:Ilsa", "Bram")
}

func TestADamagedSheetIsPassedOver(t *testing.T) {
	x := commandstest.Lanterns(t).Spoil('s', "ilsa").Do("gm: /party show").Says("damaged").Refuse("gm: /party show character:Ilsa", "damaged")
	x.Do("gm: /party give target:party kind:goods name:Rope").Announces("Bram: Rope 0 → 1", "Ilsa is passed over")
	x.Do("gm: /combat open").Says("damaged: Ilsa").Want("Bram hp 30")
	x.File = []byte("name,hp\nILSA,8\n")
	x.Do("alice: /sheet import").Announces("written anew").Do("gm: /party show character:Ilsa").Says("ILSA")
}

func TestAnAdminClearsADamagedPartyWhoseFightsGoOn(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /combat open").Spoil('p', "").Refuse("gm: /party show", "damaged").Do("gm: /gm add character:Ogre")
	x.Refuse("gm: /party disband", "admin").Do("admin: /party disband", "gm: /party create name:Moths")
}

func TestEveryChangeToAPartysSheetIsAnnounced(t *testing.T) {
	x := commandstest.Lanterns(t)
	x.File = []byte("name,hp,str\nilsa,50,9\n")
	for _, step := range [][2]string{
		{"alice: /sheet set character:Ilsa stats:str=60", "3 → 60"},
		{"alice: /sheet rest character:Ilsa", "HP 20/40 → 40"},
		{"alice: /sheet add character:Ilsa kind:skill name:Climbing stats:bonus=2", "gains skill Climbing (bonus=2)"},
		{"alice: /sheet add character:Ilsa kind:skill name:Climbing stats:bonus=3", "Climbing (bonus=2) → (bonus=3)"},
		{"alice: /sheet drop character:Ilsa name:Climbing", "loses skill Climbing"},
		{"gm: /party set target:Ilsa,Bram stats:hp-=5", "Bram: HP 30 → 25"},
		{"alice: /sheet import", "HP 35 → 50"},
	} {
		x.Do(step[0]).Announces(step[1])
	}
	x.Do("alice: /sheet set character:Ilsa stats:str=9").Private()
	x.Do("gm: /combat open", "gm: /gm damage target:Bram amount:7", "gm: /combat end wounds:keep").Announces("Bram: HP 25 → 18/25")
	x.Do("gm: /party rest").Announces("Bram: HP 18/25 → 25")
}

func TestAChangeMadeElsewhereIsAnnouncedInThePartysChannel(t *testing.T) {
	x := commandstest.Lanterns(t).In(3, 2).Do("alice: /sheet set character:Ilsa stats:str=4").Announces("3 → 4")
	x.In(4, 0).Do("alice: /sheet set character:Ilsa stats:str=5").Private().Owes(2, "4 → 5")
	x.Do("cara: /combat open", "alice: /join", "cara: /combat end wounds:heal").Owes(2, "20/40 → 40")
}

func TestAGMsSecretChangeIsKeptOnlyFromTheirOwnParties(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /party set target:Ilsa stats:str=4 secret:true").Private().Says("3 → 4")
	if x.Last.Owed != nil {
		t.Errorf("a secret is announced: %+v", x.Last.Owed)
	}
	x.In(4, 0).Do("alice: /party create name:Mine", "alice: /party join character:Ilsa", "alice: /party set target:Ilsa stats:str=99 secret:true")
	x.Private().Says("is told").Owes(2, "4 → 99")
}

func TestAChangeDuringAFightSaysThatItCountsFromTheNext(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /combat open", "gm: /party set target:Ilsa stats:str=8").Announces("counts from the next").Want("Ilsa str 3")
	x.Do("gm: /party rest").Announces("counts from the next") // though it finds nothing to restore
	x.Do("gm: /combat end wounds:keep", "gm: /combat open").Want("Ilsa str 8")
}
