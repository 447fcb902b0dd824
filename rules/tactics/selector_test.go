package tactics_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
)

func TestSelectorsInATypedTarget(t *testing.T) {
	table := band(t).Set("foe-health", "exact")
	table.GM(actions.Add{Sheet: table.Sheet("Weakest", "hp=1"), Secret: true}).Start("party")
	for word, want := range map[string]string{"Weakest": "Orc 2", "strongest": "Orc 1", "nearest": "Orc 1"} {
		table.Fork().Do("Ilsa", "attack target:"+word, 1).Want("says attacks "+want, "answered publicly")
	}
	table.Fork().Do("Ilsa", "attack target:random", 3, 1).Want("says attacks Orc 3")
	table.Refuse("Ilsa", "attack target:attacker", "no attacker")
	table.Fork().Foe("Nearest", "").Do("Ilsa", "attack target:nearest", 1).Want("says attacks Nearest")
	table.GM(damage("Bram", "9")).Do("Ilsa", "cast spell:Mend target:weakest").Want("Bram hp 45")
}

func TestASelectorIsReadWhenTheActionIsPlayed(t *testing.T) {
	table := band(t).Set("foe-health", "exact").Start("foes")
	table.Do("Ilsa", "attack target:weakest repeat:True").Want("says /attack weakest").Do("Bram", "attack target:attacker queue:True")
	table.GM(damage("Orc 1", "399")).Do("Orc 3", "attack target:Bram", 1)
	table.GM(play.SkipTurn{}, 19, 1).Want("Orc 1 is down", "says Bram attacks Orc 3")
	table.GM(play.SkipTurn{}, 1).Want("says Ilsa attacks Orc 2")
}

func TestASelectorIsReadForEachOfAGroup(t *testing.T) {
	table := onMap(band(t), map[string]string{"Ilsa": "E1", "Bram": "K5", "Orc 1": "F1", "Orc 2": "L5", "Orc 3": "H3"}).Start("foes")
	table.Do("Orc 1-2", "attack target:nearest", 1, 1).Want("says Orc 1 attacks Ilsa", "says Orc 2 attacks Bram")
	table.Do("Orc 3", "move to:nearest").Want("Orc 3 at F2")
}

func TestADeclaredSelector(t *testing.T) {
	table := band(t).Set("foe-health", "exact").Set("pace", "together").GM(actions.SetTactics{As: "foes", Rules: "wait", Auto: on}).Start("party")
	table.Do("Ilsa", "attack target:weakest").GM(damage("Orc 3", "200"))
	table.Do("Bram", "attack target:attacker", 1, 1).Want("says Ilsa attacks Orc 3", "says Bram attacks Orc 1", "round 2")
}

func TestSelectorsInTheGMsTools(t *testing.T) {
	table := band(t).Deny(gm, damage("nearest", "1"), "whoever is up").Start("party")
	table.GM(damage("strongest", "1")).Want("Orc 1 hp 399").GM(damage("nearest", "1")).Want("Orc 1 hp 398")
	table.GM(damage("random", "1"), 2).GM(actions.Adjust{Target: "weakest", Amount: "1", Heal: true}).Want("says heals: Bram")
}
