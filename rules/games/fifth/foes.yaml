# The foes that samples and the ready scene use. All the others are under monsters/.
foes:
  Goblin:
    stats: >-
      type=humanoid kin=goblinoid size=small cr=1/4 hp=7 ac=15
      str=8 dex=14 con=10 int=10 wis=8 cha=8
      darkvision=60
    entries:
      weapon Scimitar: attack=4 damage=1d6+2 type=slashing
      weapon Shortbow: attack=4 damage=1d6+2 type=piercing range=80/320
      trait Nimble Escape:
      skill Stealth: bonus=6
    tactics: "if enemy within 5: attack enemy with Scimitar; attack nearest with Shortbow"

  Wolf:
    stats: >-
      type=beast size=medium cr=1/4 hp=11 ac=13 speed=40
      str=12 dex=15 con=12 int=3 wis=12 cha=6
      traits=pack-tactics
    entries:
      weapon Bite: attack=4 damage=2d4+2 type=piercing save=str/11 effect=prone
      trait Keen Hearing and Smell:
      skill Perception: bonus=3
      skill Stealth: bonus=4
    tactics: "if enemy is prone: attack enemy; attack nearest"

  Skeleton:
    stats: >-
      type=undead size=medium cr=1/4 hp=13 ac=13
      str=10 dex=14 con=15 int=6 wis=8 cha=5
      darkvision=60 vulnerable=bludgeoning immune=poison,poisoned,exhaustion
    entries:
      weapon Shortsword: attack=4 damage=1d6+2 type=piercing
      weapon Shortbow: attack=4 damage=1d6+2 type=piercing range=80/320
    tactics: "attack nearest"

  Orc:
    stats: >-
      type=humanoid kin=orc size=medium cr=1/2 hp=15 ac=13
      str=16 dex=12 con=16 int=7 wis=11 cha=10
      darkvision=60
    entries:
      weapon Greataxe: attack=5 damage=1d12+3 type=slashing
      weapon Javelin: attack=5 damage=1d6+3 type=piercing reach=5 range=30/120
      ability Aggressive:
      skill Intimidation: bonus=2
    tactics: "attack nearest with Greataxe"

  Owlbear:
    stats: >-
      type=monstrosity size=large cr=3 hp=59 ac=13 speed=40
      str=20 dex=12 con=17 int=3 wis=12 cha=7
      darkvision=60
      multiattack="Beak + Claws"
    entries:
      weapon Beak: attack=7 damage=1d10+5 type=piercing
      weapon Claws: attack=7 damage=2d8+5 type=slashing
      trait Keen Sight and Smell:
      skill Perception: bonus=3
    tactics: "if enemy within 5: attack enemy; attack attacker"

  Red Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=4 hp=75 ac=17 fly=60
      str=19 dex=10 con=17 int=12 wis=11 cha=15 dex-save=2 con-save=5 wis-save=2 cha-save=4
      blindsight=10 darkvision=60 immune=fire
    entries:
      weapon Bite: attack=6 damage=1d10+4 type=piercing damage2=1d6 type2=fire
      ability Fire Breath: damage=7d6 type=fire save=dex/13 half=1 cone=15 recharge=5
      skill Perception: bonus=4
      skill Stealth: bonus=2
    tactics: "use Fire Breath on nearest; attack nearest"
