package xceptional

import "riposte/rules/sheet"

// The rulebook has no characters, so these are Riposte's own.
var heroes = []sheet.Character{
	{Name: "Bruiser", Stats: "rage=4 precognition=2 grace=3 class=brawler advances=6"},
	{Name: "Marksman", Stats: "rage=2 precognition=3 grace=4 class=shooter advances=6"},
	{Name: "Telepath", Stats: "rage=3 precognition=4 grace=2 class=mentalist advances=6"},
	{Name: "Vigilante", Stats: "rage=3 precognition=3 grace=3 class=brawler advances=8"},
}

var foes = []sheet.Character{
	{Name: "Henchman", Stats: "rage=2 precognition=1 grace=1 class=brawler",
		Tactics: "attack nearest"},
	{Name: "Gunman", Stats: "rage=1 precognition=1 grace=3 class=shooter",
		Tactics: "keep 2 away; attack nearest"},
	{Name: "Enforcer", Stats: "rage=4 precognition=2 grace=2 class=brawler advances=3",
		Tactics: "attack attacker; attack nearest"},
	{Name: "Sniper", Stats: "rage=2 precognition=3 grace=4 class=shooter advances=4",
		Tactics: "keep 5 away; attack weakest"},
	{Name: "Hypnotist", Stats: "rage=2 precognition=4 grace=3 class=mentalist advances=5",
		Tactics: "keep 3 away; attack strongest"},
	{Name: "Mastermind", Stats: "rage=4 precognition=4 grace=4 class=mentalist advances=14",
		Tactics: "keep 3 away; attack weakest"},
}
