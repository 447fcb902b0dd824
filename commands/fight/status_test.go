package fight_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestASheetShowsTheFiguresThatArePlayed(t *testing.T) {
	x := commandstest.Opened(t, "5e").Do(`alice: /sheet create name:Odo template:"Wizard 5"`, `alice: /sheet add character:Odo kind:gear name:"Gauntlets of Ogre Power"`)
	x.Do("alice: /sheet show character:Odo").Says("str 19", "ac 12")
	x.Do("alice: /join", "gm: /gm add character:Ogre", `gm: /gm dice faces:"20 1"`, "gm: /combat start", `alice: /cast spell:"Mage Armor"`)
	x.Do("alice: /status").Says("str 19", "ac 15")
}
