package sheets_test

import (
	"fmt"
	"testing"

	"riposte/commands/internal/commandstest"
)

func fighterOfLevel(level int) []byte {
	return fmt.Appendf(nil, `{"name": "Ilsa", "baseHitPoints": %d, "classes": [{"level": %d, "definition": {"name": "Fighter"}}],
	"stats": [{"id": 1, "value": 16}, {"id": 2, "value": 10}, {"id": 3, "value": 10}, {"id": 4, "value": 10}, {"id": 5, "value": 10}, {"id": 6, "value": 10}]}`, 10*level, level)
}

func TestImportingAgainKeepsWoundsLootPortraitTacticsAndThePlaceInTheParty(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:5e scope:server", "gm: /party create name:Lanterns")
	x.File = fighterOfLevel(2)
	x.Do("alice: /sheet import file:1", "alice: /party join character:Ilsa", "gm: /party set target:Ilsa stats:hp=13/20",
		"gm: /party give target:Ilsa kind:weapon name:Longbow", "gm: /party give target:Ilsa kind:goods name:Gold stats:count=40",
		`alice: /sheet set character:Ilsa tactics:"attack weakest with Longbow"`).GivePortrait("alice", "Ilsa")
	x.File = fighterOfLevel(3)
	x.Do("alice: /sheet import file:1").Restart()
	x.PortraitWith(true, "gm: /party show character:Ilsa")
	x.Says("23/30", "Longbow", "Gold", "40", "attack weakest with Longbow")
	x.Ambush().Want("Ilsa hp 23", "Ilsa level 3")
}
