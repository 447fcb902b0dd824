package fifth

import "riposte/rules/sheet"

// The heroes are Riposte's own, of third level.
var heroes = []sheet.Character{
	{Name: "Fighter", Stats: "str=16 dex=12 con=15 int=8 wis=13 cha=10 hp=28 ac=18 str-save=5 con-save=4", Entries: `
		weapon Longsword: attack=5 damage=1d8+5 type=slashing
		weapon Javelin: attack=5 damage=1d6+3 type=piercing reach=5 range=30/120
		ability Second Wind: heal=1d10+3 bonus=1 uses=1 self=1
		skill Athletics: bonus=5`},
	{Name: "Wizard", Stats: "str=8 dex=14 con=14 int=16 wis=12 cha=10 hp=20 ac=12 int-save=5 wis-save=3 slots1=4 slots2=2", Entries: `
		weapon Dagger: attack=4 damage=1d4+2 type=piercing reach=5 range=20/60
		spell Fire Bolt: attack=5 damage=1d10 type=fire range=120
		spell Shield: level=1 reaction=1 ac=+5 rounds=1
		spell Magic Missile: level=1 damage=3d4+3 type=force range=120 upcast=1d4+1
		spell Burning Hands: level=1 damage=3d6 type=fire cone=15 save=dex/13 half=1 upcast=1d6
		spell Shatter: level=2 damage=3d8 type=thunder burst=10 range=60 save=con/13 half=1 upcast=1d8
		skill Arcana: bonus=5`},
	{Name: "Cleric", Stats: "str=14 dex=10 con=14 int=8 wis=16 cha=12 hp=24 ac=18 wis-save=5 cha-save=3 slots1=4 slots2=2", Entries: `
		weapon Mace: attack=4 damage=1d6+2 type=bludgeoning
		spell Sacred Flame: damage=1d8 type=radiant range=60 save=dex/13
		spell Guiding Bolt: level=1 attack=5 damage=4d6 type=radiant range=120 upcast=1d6
		spell Cure Wounds: level=1 heal=1d8+3 upcast=1d8
		spell Healing Word: level=1 heal=1d4+3 range=60 bonus=1 upcast=1d4
		spell Hold Person: level=2 effect=paralyzed save=wis/13 repeat=1 rounds=10 range=60 concentration=1
		skill Medicine: bonus=5`},
	{Name: "Rogue", Stats: "str=10 dex=16 con=14 int=12 wis=13 cha=8 hp=24 ac=15 dex-save=5 int-save=3 sneak=2d6 traits=cunning-action", Entries: `
		weapon Rapier: attack=5 damage=1d8+3 type=piercing
		weapon Shortbow: attack=5 damage=1d6+3 type=piercing range=80/320
		item Healing Potion: heal=2d4+2
		skill Stealth: bonus=7
		skill Acrobatics: bonus=5`},
}

// The foes have the SRD's figures.
var foes = []sheet.Character{
	{Name: "Goblin", Stats: "str=8 dex=14 con=10 int=10 wis=8 cha=8 hp=7 ac=15", Entries: `
		weapon Scimitar: attack=4 damage=1d6+2 type=slashing
		weapon Shortbow: attack=4 damage=1d6+2 type=piercing range=80/320`,
		Tactics: "if enemy within 5: attack enemy with Scimitar; attack nearest with Shortbow"},
	{Name: "Wolf", Stats: "str=12 dex=15 con=12 int=3 wis=12 cha=6 hp=11 ac=13 speed=40 traits=pack-tactics", Entries: `
		weapon Bite: attack=4 damage=2d4+2 type=piercing save=str/11 effect=prone`,
		Tactics: "if enemy is prone: attack enemy; attack nearest"},
	{Name: "Skeleton", Stats: "str=10 dex=14 con=15 int=6 wis=8 cha=5 hp=13 ac=13 vulnerable=bludgeoning immune=poison,poisoned,exhaustion", Entries: `
		weapon Shortsword: attack=4 damage=1d6+2 type=piercing
		weapon Shortbow: attack=4 damage=1d6+2 type=piercing range=80/320`,
		Tactics: "attack nearest"},
	{Name: "Orc", Stats: "str=16 dex=12 con=16 int=7 wis=11 cha=10 hp=15 ac=13", Entries: `
		weapon Greataxe: attack=5 damage=1d12+3 type=slashing
		weapon Javelin: attack=5 damage=1d6+3 type=piercing reach=5 range=30/120`,
		Tactics: "attack nearest with Greataxe"},
	{Name: "Owlbear", Stats: `str=20 dex=12 con=17 int=3 wis=12 cha=7 hp=59 ac=13 speed=40 multiattack="Beak + Claws"`, Entries: `
		weapon Beak: attack=7 damage=1d10+5 type=piercing
		weapon Claws: attack=7 damage=2d8+5 type=slashing`,
		Tactics: "if enemy within 5: attack enemy; attack attacker"},
	{Name: "Red Dragon Wyrmling", Stats: "str=19 dex=10 con=17 int=12 wis=11 cha=15 hp=75 ac=17 fly=60 dex-save=2 con-save=5 wis-save=2 cha-save=4 immune=fire", Entries: `
		weapon Bite: attack=6 damage=1d10+4 type=piercing damage2=1d6 type2=fire
		ability Fire Breath: damage=7d6 type=fire cone=15 save=dex/13 half=1 recharge=5`,
		Tactics: "use Fire Breath on nearest; attack nearest"},
}
