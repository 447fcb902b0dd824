package commands_test

import "testing"

func TestACoGMRunsThePartysOpenFightsUntilTakenOff(t *testing.T) {
	x := lanterns(t).in(3, 2).do("gm: /combat open", "gm: /gm add character:Witch secret:true").refuse("cara: /combat export", "GM")
	x.in(2, 0).do("gm: /party gm user:cara").in(3, 2).restart()
	x.do("cara: /status").says("Witch").do("cara: /combat log").says("Witch").suggests("cara: /gm damage target:wi", "Witch")
	x.do("cara: /combat export", "cara: /gm add character:Ogre", "cara: /combat start ambush:foes", "cara: /combat undo", "cara: /combat redo")
	x.do("cara: /wait as:Witch", "cara: [Wait]").want("up Ilsa, Bram")
	x.do("gm: /party gm user:cara", "cara: /status").omits("Witch").refuse("cara: /combat undo", "GM").refuse("cara: /wait as:Ogre", "not yours")
}

func TestAFightOpenedByACoGMGoesToThePartysGMWhenTheyAreTakenOff(t *testing.T) {
	x := lanterns(t).do("gm: /party gm user:cara", "cara: /combat open", "gm: /gm add character:Ogre").want("Bram hp 30")
	x.do("cara: /combat start ambush:foes").pings("cara")
	x.do("gm: /party gm user:cara").refuse("cara: /combat export", "GM").do("gm: /combat undo", "gm: /combat redo").pings("gm")
}

func TestAHandoverOutlastsThePartyOnlyForSomeoneOutsideIt(t *testing.T) {
	x := lanterns(t).do("gm: /combat open", "gm: /party gm user:cara", "cara: /combat handover user:cara", "gm: /party gm user:cara")
	x.refuse("cara: /combat export", "GM").do("gm: /combat handover user:dan", "dan: /combat export", "gm: /combat export")
	x.do("gm: /party disband", "dan: /combat export").refuse("gm: /combat export", "GM")
}

func TestANewPartyHasOnlyItsGMsOwnFight(t *testing.T) {
	x := opened(t, "tar").do("cara: /party create name:Moths", "cara: /party gm user:gm").refuse("cara: /combat export", "GM")
	x.do("cara: /party disband", "gm: /party create name:Lanterns", "gm: /party gm user:dan", "dan: /combat export")
	x.do("gm: /party disband", "cara: /party create name:Moths").refuse("dan: /combat export", "GM").refuse("cara: /combat export", "GM")
}

func TestACoGMCannotAnnexAFightByAppointingItsGM(t *testing.T) {
	x := lanterns(t).do("cara: /combat open", "gm: /party gm user:cara").refuse("gm: /combat export", "GM")
	x.refuse("cara: /party gm user:gm", "stay its GM")
}

func TestACoGMsOwnCharacterStaysAPlayers(t *testing.T) {
	for _, opener := range []string{"gm", "alice"} {
		x := lanterns(t).do("gm: /party gm user:alice", opener+": /combat open", "gm: /combat timers turn:1h", "gm: /gm add character:Ogre count:2")
		x.do("alice: /orders defense:take").says("Orders for Ilsa:").do("gm: /combat start ambush:party").pings("alice", "bob").do("bob: /wait")
		if x.fight().Deadline() == 0 {
			t.Error("her turn is not on the clock")
		}
		x.refuse("alice: /combat foes", "None of the GM's")
		x.do("alice: /wait").want("up Ogre 1, Ogre 2").pings(opener).do("alice: /wait as:Ogre*").want("up Ilsa, Bram")
	}
}

func TestAThreadsFightBecomesThePartysWhenItsGMMakesOne(t *testing.T) {
	x := newTable(t).do("admin: /setup system system:tar").in(3, 2).do("gm: /combat open")
	x.in(2, 0).do("cara: /party create name:Moths", "cara: /party gm user:gm").in(3, 2).refuse("cara: /combat export", "GM")
	x.in(2, 0).do("cara: /party disband", "gm: /party create name:Lanterns", "gm: /party gm user:dan")
	x.in(3, 2).do("dan: /gm add character:Ogre", "dan: /waiting").says("1 of 1").refuse("cara: /combat export", "GM")
	x.in(4, 2).do("gm: /combat open").says("Each GM of Lanterns")
}
