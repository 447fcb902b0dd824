package tar

import "riposte/rules/sheet"

// The rulebook gives no numbers for weapons or spells, so these are Riposte's own.
var heroes = []sheet.Character{
	{Name: "Fighter", Stats: "str=8 dex=5 end=7 int=2 hp=48 sp=20 armor=3 attack=1", Entries: `
		weapon Longsword: damage=1d10
		weapon Javelin: damage=1d6 range=12
		ability Second Wind: cost=4 heal=2d6 free=1 uses=1
		gear Shield: dc=+1`},
	{Name: "Ranger", Stats: "str=4 dex=8 end=5 int=4 hp=38 sp=22 armor=1", Entries: `
		weapon Longbow: damage=1d8 range=24
		weapon Knife: damage=1d4
		ability Steady Aim: cost=3 free=1 dex=+2 rounds=1
		item Potion: heal=2d6+4`},
	{Name: "Mage", Stats: "str=2 dex=4 end=3 int=8 magic=3 hp=30 sp=40", Entries: `
		weapon Staff: damage=1d6
		spell Spark: cost=4 damage=3d6 range=15
		spell Firestorm: cost=12 damage=6d6 range=15 time=1 targets=3
		spell Ward: cost=5 armor=+3 rounds=3`},
	{Name: "Cleric", Stats: "str=6 dex=4 end=6 int=6 magic=2 hp=42 sp=32 armor=2", Entries: `
		weapon Mace: damage=1d8
		spell Mend: cost=6 heal=3d6 range=6
		spell Bless: cost=6 dex=+2 rounds=3 range=6 targets=4
		spell Smite: cost=5 damage=2d8 range=8`},
}

var foes = []sheet.Character{
	{Name: "Goblin", Stats: "str=2 dex=3 end=2 int=1 hp=14 sp=12", Entries: "weapon Shiv: damage=1d6",
		Tactics: "if enemy within 1: attack enemy; attack weakest"},
	{Name: "Bandit", Stats: "str=3 dex=5 end=3 int=2 hp=22 sp=14 armor=1", Entries: `
		weapon Crossbow: damage=1d6 range=16
		weapon Cudgel: damage=1d6`,
		Tactics: "if enemy below 25%: attack enemy; attack nearest"},
	{Name: "Wolf", Stats: "str=4 dex=6 end=4 int=0 hp=18 sp=16 speed=9 detection=12", Entries: "weapon Bite: damage=1d6",
		Tactics: "if enemy below 50%: attack enemy; attack nearest"},
	{Name: "Skeleton", Stats: "str=4 dex=2 end=0 int=0 hp=20 sp=30 armor=2", Entries: "weapon Rusty Sword: damage=1d8",
		Tactics: "attack nearest"},
	{Name: "Ogre", Stats: "str=10 dex=2 end=8 int=0 hp=70 sp=12 armor=2", Entries: "weapon Club: damage=2d6 cost=2",
		Tactics: "attack attacker with Club; attack nearest with Club"},
	{Name: "Witch", Stats: "str=1 dex=4 end=3 int=7 magic=3 hp=34 sp=36", Entries: `
		weapon Sickle: damage=1d4
		spell Hex: cost=4 damage=2d8 range=12
		spell Wither: cost=6 str=-3 dex=-2 rounds=2 range=12`,
		Tactics: "if round 1: cast Wither on strongest; cast Hex on weakest"},

	// These six are on the rulebook's scale, where scores start at 10: matches for a sheet left at its defaults.
	{Name: "Brigand", Stats: "str=9 dex=9 end=9 int=8 hp=32 sp=20 armor=1", Entries: "weapon Hatchet: damage=1d6",
		Tactics: "if enemy below 25%: attack enemy; attack nearest"},
	{Name: "Marauder", Stats: "str=11 dex=10 end=11 int=8 hp=48 sp=24 armor=2", Entries: "weapon Battleaxe: damage=1d10",
		Tactics: "if enemy within 1: attack enemy; attack strongest"},
	{Name: "Sharpshooter", Stats: "str=8 dex=12 end=9 int=10 hp=36 sp=24", Entries: `
		weapon Longbow: damage=1d8 range=24
		weapon Dirk: damage=1d4`,
		Tactics: "attack weakest with Longbow"},
	{Name: "Dire Bear", Stats: "str=15 dex=9 end=14 int=3 hp=80 sp=30 armor=2 speed=8", Entries: "weapon Claws: damage=2d6",
		Tactics: "attack attacker; attack nearest"},
	{Name: "Sorcerer", Stats: "str=7 dex=10 end=9 int=13 magic=3 hp=40 sp=44", Entries: `
		weapon Rod: damage=1d6
		spell Lightning: cost=6 damage=4d8 range=15`,
		Tactics: "cast Lightning on weakest"},
	{Name: "Black Knight", Stats: "str=14 dex=12 end=14 int=10 hp=110 sp=40 armor=5 attack=2", Entries: "weapon Greatsword: damage=2d6",
		Tactics: "attack strongest"},

	// These three show what powers can do.
	{Name: "Dragon", Stats: "str=16 dex=10 end=15 int=12 hp=160 sp=60 armor=5 speed=9", Entries: `
		weapon Jaws: damage=2d8
		ability Breath: cost=8 damage=6d6 cone=6 save=dex/20 half=1 cooldown=3`,
		Tactics: "use Breath; attack strongest"},
	{Name: "Giant Spider", Stats: "str=6 dex=9 end=6 int=1 hp=30 sp=24 speed=8", Entries: `
		weapon Fangs: damage=1d4 effect=Poisoned tick=1d6 rounds=3 save=end/16
		ability Web: cost=4 range=8 save=str/16 effect=Webbed skip=1 rounds=1 cooldown=4`,
		Tactics: "use Web on strongest; attack nearest"},
	{Name: "Necromancer", Stats: "str=3 dex=6 end=6 int=11 magic=3 hp=38 sp=44", Entries: `
		weapon Bone Staff: damage=1d6
		spell Raise Dead: cost=8 summon=Skeleton rounds=4 cooldown=3
		spell Rot: cost=5 damage=1d8 range=12 effect=Rotting tick=1d4 rounds=2`,
		Tactics: "cast Raise Dead; cast Rot on weakest"},
}
