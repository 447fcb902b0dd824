package xel

import "riposte/rules/sheet"

// The rulebook gives no weapons or characters, so these are Riposte's own.
var heroes = []sheet.Character{
	{Name: "Duelist", Stats: "hp=32 actions=3 reflex=3 agi=15 strength=1 strike=6 dodge=5 parry=8 ar=2", Entries: `
		weapon Rapier: damage=1d8 difficulty=9
		weapon Throwing Knife: damage=1d4+1 range=2/4/6/8`},
	{Name: "Knight", Stats: "hp=42 actions=2 agi=9 strength=4 strike=6 dodge=1 parry=6 ar=5 soak=1 move=5 helm=1", Entries: `
		weapon Longsword: damage=1d10+2
		gear Shield: deflection=+1 parry=+1`},
	{Name: "Archer", Stats: "hp=30 actions=2 reflex=4 agi=14 strength=1 strike=7 dodge=7 parry=3 ar=2 move=7", Entries: `
		weapon Longbow: damage=1d8+2 difficulty=11 range=3/12/24/40
		weapon Hatchet: damage=1d6
		item Salve: heal=2d4+2`},
	{Name: "Healer", Stats: "hp=34 actions=2 reflex=1 agi=11 strength=2 strike=5 dodge=4 parry=6 ar=3", Entries: `
		weapon Quarterstaff: damage=1d6+1 difficulty=8
		weapon Sling: damage=1d6 range=2/6/12/20
		item Poultice: heal=2d6+3 uses=3
		item Tonic: strike=+2 dodge=+2 rounds=3`},
}

var foes = []sheet.Character{
	{Name: "Goblin", Stats: "hp=10 actions=1 reflex=2 agi=13 strike=4 dodge=4 parry=1 ar=1", Entries: "weapon Shiv: damage=1d6 difficulty=9",
		Tactics: "if enemy within 1: attack enemy with Shiv; attack weakest with Shiv"},
	{Name: "Orc", Stats: "hp=24 actions=2 agi=9 strength=3 strike=4 dodge=1 parry=3 ar=2", Entries: "weapon Axe: damage=1d10",
		Tactics: "attack nearest with Axe mode:full; attack nearest with Axe"},
	{Name: "Bandit", Stats: "hp=16 actions=2 reflex=1 agi=12 strength=1 strike=4 dodge=4 parry=3 ar=1", Entries: `
		weapon Shortbow: damage=1d6 range=2/8/16/24
		weapon Cudgel: damage=1d6 difficulty=9`,
		Tactics: "attack weakest with Shortbow"},
	{Name: "Wolf", Stats: "hp=14 actions=2 reflex=3 agi=14 strength=3 strike=4 dodge=5 move=9", Entries: "weapon Bite: damage=1d6 difficulty=9 natural=1",
		Tactics: "if enemy is prone: attack enemy; if enemy within 1: trip enemy; attack weakest"},
	{Name: "Guard", Stats: "hp=22 actions=2 strength=2 strike=4 dodge=1 parry=5 ar=4 move=5 helm=1", Entries: `
		weapon Spear: damage=1d8
		weapon Crossbow: damage=1d10 difficulty=11 range=3/10/20/30`,
		Tactics: "if me below 50%: stance defensive; attack nearest with Spear"},
	{Name: "Troll", Stats: "hp=60 actions=2 reflex=-2 agi=6 strength=7 strike=6 ar=1 soak=2", Entries: "weapon Tree Limb: damage=2d8 difficulty=11",
		Tactics: "attack attacker with Tree Limb mode:full"},
	{Name: "Warlord", Stats: "hp=100 actions=4 reflex=3 agi=13 strength=6 strike=8 dodge=3 parry=8 ar=4 deflection=1 soak=1 helm=1", Entries: `
		weapon Greatsword: damage=2d6+2
		weapon Javelin: damage=1d8+2 range=2/5/10/15`,
		Tactics: "if enemy within 1: attack enemy with Greatsword mode:full; attack strongest with Greatsword"},

	// These three show what powers can do.
	{Name: "Dragon", Stats: "hp=120 actions=3 reflex=2 strength=9 strike=8 dodge=2 ar=5 soak=2 move=8 resistance=6", Entries: `
		weapon Jaws: damage=2d8 natural=1
		ability Breath: damage=4d6 cone=5 save=dodge/17 half=1 cooldown=3`,
		Tactics: "use Breath; attack strongest"},
	{Name: "Viper", Stats: "hp=10 actions=2 reflex=5 agi=16 strike=5 dodge=6 move=5",
		Entries: "weapon Fangs: damage=1d3 difficulty=9 natural=1 effect=Poisoned tick=1d6 rounds=3 save=resistance/14",
		Tactics: "attack attacker; attack nearest"},
	{Name: "Shaman", Stats: "hp=22 actions=2 reflex=1 strike=2 dodge=3 parry=2 ar=1 casting=6 resistance=4", Entries: `
		weapon Staff: damage=1d6
		spell Call Wolf: summon=Wolf rounds=3 cooldown=3 difficulty=12
		spell Thorns: damage=1d8+1 range=10 difficulty=13`,
		Tactics: "cast Call Wolf; cast Thorns on weakest"},
}
