package commands_test

import (
	"fmt"
	"slices"
	"testing"

	"riposte/rules"
)

// reopened saves the fight as a scene, and opens that.
func (x *table) reopened() *table {
	x.t.Helper()
	return x.do("gm: /scene save name:Cave", "gm: /combat end wounds:keep", "gm: /combat open scene:Cave")
}

func TestASavedScenesTacticsFollowTheCombatant(t *testing.T) {
	x := opened(t, "tar").do("gm: /gm add character:Ogre", "gm: /gm add character:Goblin count:2 stats:hp=71 secret:true", "gm: /gm add character:Goblin count:2 stats:hp=72")
	rule := func() string {
		all := x.fight().State.Combatants
		with := func(hp int) string {
			return all[slices.IndexFunc(all, func(c *rules.Combatant) bool { return c.Stats[rules.HP].Max == hp })].Name
		}
		return fmt.Sprintf("if %s is down: attack %s", with(71), with(72))
	}
	x.do(`gm: /tactics as:Ogre rules:"` + rule() + `"`).reopened().do("gm: /status").says(rule())
}

func TestASavedScenesTacticsFollowARenamedCombatant(t *testing.T) {
	x := opened(t, "tar").do("gm: /gm add character:Ogre", "gm: /gm add character:Goblin count:2", `gm: /tactics as:Ogre rules:"if Goblin 1 is down: flee"`)
	x.do(`gm: /gm change target:"Goblin 1" name:Snik`).reopened().do("gm: /status").says("if Snik is down: flee")
}

func TestASheetsTacticsMeanTheSameInASavedScene(t *testing.T) {
	x := opened(t, "tar").do("gm: /sheet create name:Chief template:Ogre", `gm: /sheet set character:Chief tactics:"if Goblin is down: flee"`)
	x.do("gm: /gm add character:Chief", "gm: /gm add character:Goblin count:2").reopened().do("gm: /status").says("if Goblin* is down: flee")
}
