package fifth

import "riposte/rules"

var scenes = []rules.SceneText{{
	Name: "Skirmish",
	Map: []string{
		"....#.......",
		"....#...~~..",
		"SS......~...",
		"SS..........",
		"SS....##....",
		"..~.........",
		"..~~.....#..",
	},
	Combatants: []rules.CombatantText{
		{Character: "Goblin", Count: new(2), At: "K2,K6", Auto: true},
		{Character: "Wolf", At: "J4", Auto: true},
	},
}}
