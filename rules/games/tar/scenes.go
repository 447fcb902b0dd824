package tar

import "riposte/rules"

var scenes = []rules.SceneText{{
	Name: "Skirmish",
	Map: []string{
		"....#.....",
		"....#..~~.",
		"SS.....~..",
		"SS........",
		"SS...##...",
		"..~.......",
		"..~~....#.",
	},
	Combatants: []rules.CombatantText{
		{Character: "Wolf", Count: new(2), At: "H4,H6", Auto: true},
		{Character: "Bandit", At: "J3", Auto: true},
	},
}}
