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
		{Character: "Thug", At: "G4", Auto: true},
		{Character: "Renegade", At: "I4", Auto: true},
	},
}}
