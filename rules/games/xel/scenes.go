package xel

import "riposte/rules"

var scenes = []rules.SceneText{{
	Name: "Skirmish",
	Map: []string{
		"...#......",
		"...#..~~..",
		"SS.....~..",
		"SS...#....",
		"SS...#....",
		"..........",
		"..~~...##.",
	},
	Combatants: []rules.CombatantText{
		{Character: "Goblin", At: "H6", Auto: true},
		{Character: "Bandit", At: "J3", Auto: true},
		{Character: "Orc", At: "I5", Auto: true},
	},
}}
