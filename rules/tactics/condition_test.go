package tactics_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/games"
	"riposte/rules/rulestest"
)

func TestAnOrdersConditionMaySelectAnEnemy(t *testing.T) {
	table := rulestest.New(t, games.TAR().System).Hero("Ann", "").Foe("Orc", "hp=2/20").Foe("Imp", "hp=20").Start("party")
	tactician := table.System.Tactician
	for typed, want := range map[string]bool{"weakest below 50%": true, "strongest below 50%": false, "nearest is down": false} {
		condition, err := tactician.CheckCondition(typed, rules.Scope{InFight: true})
		if err != nil || tactician.Holds(table.Fight, table.Who("Ann"), condition) != want {
			t.Errorf("%s: want %v (%v)", typed, want, err)
		}
	}
}
