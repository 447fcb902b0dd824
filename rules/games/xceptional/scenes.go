package xceptional

import "riposte/rules"

var scenes = []rules.SceneText{{
	Name: "Skirmish",
	Map: []string{
		"...##...",
		"SS....~.",
		"SS..#...",
		"SS......",
		"...~..#.",
		"...~..#.",
	},
	Combatants: []rules.CombatantText{
		{Character: "Henchman", Count: new(2), At: "F3,F5", Auto: true},
		{Character: "Gunman", At: "H3", Auto: true},
	},
}}
