package alchemy

import "riposte/rules"

var scenes = []rules.SceneText{{
	Name: "Skirmish",
	Map: []string{
		"..##....#.",
		"........#.",
		"SS...~....",
		"SS..#~....",
		"SS..#.....",
		".......#..",
		"..~~...#..",
	},
	Combatants: []rules.CombatantText{
		{Character: "Thug", Count: new(2), At: "H3,H5", Auto: true},
		{Character: "Guard", At: "J4", Auto: true},
	},
}}
