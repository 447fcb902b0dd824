package party_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestACoGMRunsThePartysOpenFightsUntilTakenOff(t *testing.T) {
	x := commandstest.Lanterns(t).In(3, 2).Do("gm: /combat open", "gm: /gm add character:Witch secret:true").Refuse("cara: /combat export", "GM")
	x.In(2, 0).Do("gm: /party gm user:cara").In(3, 2).Restart()
	x.Do("cara: /status").Says("Witch").Do("cara: /combat log").Says("Witch").Suggests("cara: /gm damage target:wi", "Witch")
	x.Do("cara: /combat export", "cara: /gm add character:Ogre", "cara: /combat start ambush:foes", "cara: /combat undo", "cara: /combat redo")
	x.Do("cara: /wait as:Witch", "cara: [Wait]").Want("up Ilsa, Bram")
	x.Do("gm: /party gm user:cara", "cara: /status").Omits("Witch").Refuse("cara: /combat undo", "GM").Refuse("cara: /wait as:Ogre", "not yours")
}

func TestAFightOpenedByACoGMGoesToThePartysGMWhenTheyAreTakenOff(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /party gm user:cara", "cara: /combat open", "gm: /gm add character:Ogre").Want("Bram hp 30")
	x.Do("cara: /combat start ambush:foes").Pings("cara")
	x.Do("gm: /party gm user:cara").Refuse("cara: /combat export", "GM").Do("gm: /combat undo", "gm: /combat redo").Pings("gm")
}

func TestAHandoverOutlastsThePartyOnlyForSomeoneOutsideIt(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /combat open", "gm: /party gm user:cara", "cara: /combat handover user:cara", "gm: /party gm user:cara")
	x.Refuse("cara: /combat export", "GM").Do("gm: /combat handover user:dan", "dan: /combat export", "gm: /combat export")
	x.Do("gm: /party disband", "dan: /combat export").Refuse("gm: /combat export", "GM")
}

func TestANewPartyHasOnlyItsGMsOwnFight(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("cara: /party create name:Moths", "cara: /party gm user:gm").Refuse("cara: /combat export", "GM")
	x.Do("cara: /party disband", "gm: /party create name:Lanterns", "gm: /party gm user:dan", "dan: /combat export")
	x.Do("gm: /party disband", "cara: /party create name:Moths").Refuse("dan: /combat export", "GM").Refuse("cara: /combat export", "GM")
}

func TestACoGMCannotAnnexAFightByAppointingItsGM(t *testing.T) {
	x := commandstest.Lanterns(t).Do("cara: /combat open", "gm: /party gm user:cara").Refuse("gm: /combat export", "GM")
	x.Refuse("cara: /party gm user:gm", "stay its GM")
}

func TestACoGMsOwnCharacterStaysAPlayers(t *testing.T) {
	for _, opener := range []string{"gm", "alice"} {
		x := commandstest.Lanterns(t).Do("gm: /party gm user:alice", opener+": /combat open", "gm: /combat timers turn:1h", "gm: /gm add character:Ogre count:2")
		x.Do("alice: /orders defense:take").Says("Orders for Ilsa:").Do("gm: /combat start ambush:party").Pings("alice", "bob").Do("bob: /wait")
		if x.Fight().Deadline() == 0 {
			t.Error("her turn is not on the clock")
		}
		x.Refuse("alice: /combat foes", "None of the GM's")
		x.Do("alice: /wait").Want("up Ogre 1, Ogre 2").Pings(opener).Do("alice: /wait as:Ogre*").Want("up Ilsa, Bram")
	}
}

func TestAThreadsFightBecomesThePartysWhenItsGMMakesOne(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:tar").In(3, 2).Do("gm: /combat open")
	x.In(2, 0).Do("cara: /party create name:Moths", "cara: /party gm user:gm").In(3, 2).Refuse("cara: /combat export", "GM")
	x.In(2, 0).Do("cara: /party disband", "gm: /party create name:Lanterns", "gm: /party gm user:dan")
	x.In(3, 2).Do("dan: /gm add character:Ogre", "dan: /waiting").Says("1 of 1").Refuse("cara: /combat export", "GM")
	x.In(4, 2).Do("gm: /combat open").Says("Each GM of Lanterns")
}
