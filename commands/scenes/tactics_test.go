package scenes_test

import (
	"fmt"
	"slices"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func TestASavedScenesTacticsFollowTheCombatant(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /gm add character:Ogre", "gm: /gm add character:Goblin count:2 stats:hp=71 secret:true", "gm: /gm add character:Goblin count:2 stats:hp=72")
	rule := func() string {
		all := x.Fight().State.Combatants
		with := func(hp int) string {
			return all[slices.IndexFunc(all, func(c *state.Combatant) bool { return c.Stats[sheet.HP].Max == hp })].Name
		}
		return fmt.Sprintf("if %s is down: attack %s", with(71), with(72))
	}
	x.Do(`gm: /tactics as:Ogre rules:"` + rule() + `"`).Reopened().Do("gm: /status").Says(rule())
}

func TestASavedScenesTacticsFollowARenamedCombatant(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /gm add character:Ogre", "gm: /gm add character:Goblin count:2", `gm: /tactics as:Ogre rules:"if Goblin 1 is down: flee"`)
	x.Do(`gm: /gm change target:"Goblin 1" name:Snik`).Reopened().Do("gm: /status").Says("if Snik is down: flee")
}

func TestASheetsTacticsMeanTheSameInASavedScene(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /sheet create name:Chief template:Ogre", `gm: /sheet set character:Chief tactics:"if Goblin is down: flee"`)
	x.Do("gm: /gm add character:Chief", "gm: /gm add character:Goblin count:2").Reopened().Do("gm: /status").Says("if Goblin* is down: flee")
}
