package alchemy

import "riposte/rules/sheet"

// The rulebook gives no weapons or armor, so these are Riposte's own.
var heroes = []sheet.Character{
	{Name: "Alchemist", Stats: "level=4 hp=26 dex=1 con=1 int=4 senses=2 spirit=4 will=3 ac=12 alchemy=3", Entries: `
		weapon Knife: damage=1d4 skill=1
		spell Stone Spikes: damage=2d6 range=8
		spell Shatter: damage=3d6
		item Tonic: heal=2d6 uses=2`},
	{Name: "Soldier", Stats: "level=4 hp=34 str=3 dex=2 con=3 senses=1 boxing=1", Entries: `
		weapon Saber: damage=1d10+2 skill=4
		weapon Pistol: damage=1d8 skill=2 range=10
		gear Breastplate: armor=+3`},
	{Name: "Duelist", Stats: "level=4 hp=28 dex=4 con=1 cha=3 senses=2 spirit=1 armor=1 boxing=3 dodge-feat=1 move=7", Entries: `
		weapon Rapier: damage=1d8+2 skill=3
		item Smoke Bomb: ac=+3 rounds=2`},
	{Name: "Sharpshooter", Stats: "level=4 hp=26 dex=3 con=1 senses=4 spirit=1 armor=1 dodge-feat=1", Entries: `
		weapon Rifle: damage=2d6 skill=3 range=20
		weapon Bayonet: damage=1d6 skill=1
		item Bandage: heal=1d6+2`},
}

var foes = []sheet.Character{
	{Name: "Thug", Stats: "level=1 hp=12 str=2 dex=1 con=1 boxing=2", Entries: "weapon Cudgel: damage=1d6 skill=1",
		Tactics: "if enemy below 25%: attack enemy; attack nearest"},
	{Name: "Guard", Stats: "level=2 hp=16 dex=1 con=1 senses=2 armor=2 durability=10", Entries: `
		weapon Carbine: damage=1d8 skill=2 range=14
		weapon Baton: damage=1d6 skill=2`,
		Tactics: "attack attacker; attack nearest"},
	{Name: "Hound", Stats: "level=2 hp=12 dex=3 senses=5 dodge-feat=1 move=9", Entries: "weapon Bite: damage=1d6+1 skill=1",
		Tactics: "if enemy below 50%: attack enemy; attack nearest"},
	{Name: "Renegade", Stats: "level=6 hp=28 dex=2 con=1 int=4 senses=2 spirit=4 will=2 alchemy=3", Entries: `
		weapon Dagger: damage=1d4 skill=1
		spell Flame Jet: damage=2d6+1 range=6`,
		Tactics: "cast Flame Jet on weakest"},
	{Name: "Golem", Stats: "level=8 hp=44 str=7 con=4 ac=10 armor=4 durability=20 move=4", Entries: "weapon Stone Fist: damage=2d8 skill=3",
		Tactics: "attack nearest"},
	{Name: "Chimera", Stats: "level=11 hp=64 str=5 dex=2 con=3 senses=4 ac=13 armor=2 move=8", Entries: "weapon Claws: damage=2d10 skill=2",
		Tactics: "if enemy within 1: attack enemy; attack weakest"},

	// These three show what powers can do.
	{Name: "Dragon", Stats: "level=14 hp=90 str=8 dex=1 con=5 senses=4 ac=15 armor=3 durability=40 move=8", Entries: `
		weapon Jaws: damage=2d10 skill=4
		ability Breath: damage=4d6 cone=5 save=dex/14 half=1 cooldown=3`,
		Tactics: "use Breath; attack strongest"},
	{Name: "Scorpion", Stats: "level=3 hp=18 dex=2 con=2 senses=1 armor=1",
		Entries: "weapon Stinger: damage=1d4 skill=2 effect=Poisoned tick=1d4 rounds=3 save=con/12",
		Tactics: "attack attacker; attack nearest"},
	{Name: "Beastmaker", Stats: "level=6 hp=26 dex=1 con=1 int=4 senses=2 spirit=3 alchemy=3", Entries: `
		weapon Scalpel: damage=1d4 skill=1
		spell Make Hound: summon=Hound rounds=4 cooldown=3
		spell Acid: damage=1d8 range=6 effect=Burning tick=1d4 rounds=2`,
		Tactics: "cast Make Hound; cast Acid on weakest"},
}
