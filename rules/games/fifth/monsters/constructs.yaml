foes:
  Animated Armor:
    stats: >-
      type=construct size=medium cr=1 hp=33 ac=18 speed=25
      str=14 dex=11 con=13 int=1 wis=3 cha=1
      blindsight=60 immune=poison,psychic,blinded,charmed,deafened,exhaustion,frightened,paralyzed,petrified,poisoned
      multiattack="2 Slam"
    entries:
      weapon Slam: attack=4 damage=1d6+2 type=bludgeoning
      trait Antimagic Susceptibility:
      trait False Appearance:
      trait Eyeless:

  Clay Golem:
    stats: >-
      type=construct size=large cr=9 hp=133 ac=14 speed=20
      str=20 dex=9 con=18 int=3 wis=8 cha=1 proficiency=4
      darkvision=60 immune=acid,poison,psychic,nonmagical,charmed,exhaustion,frightened,paralyzed,petrified,poisoned bane=adamantine
      traits=magic-resistance multiattack="2 Slam"
    entries:
      weapon Slam: attack=8 damage=2d10+5 type=bludgeoning magic=1
      ability Haste: from=Quickening recharge=5
      trait Acid Absorption:
      trait Berserk: amount=60
      trait Immutable Form:
      trait Magic Weapons:
      trait Drains life: with=Slam amount=1 save=con/15
      weapon Bonus Slam: attack=8 damage=2d10+5 type=bludgeoning magic=1 bonus=1 victim=opening

  Flesh Golem:
    stats: >-
      type=construct size=medium cr=5 hp=93 ac=9
      str=19 dex=9 con=18 int=6 wis=10 cha=5 proficiency=3
      darkvision=60 immune=lightning,poison,nonmagical,charmed,exhaustion,frightened,paralyzed,petrified,poisoned bane=adamantine
      traits=organic,magic-resistance multiattack="2 Slam"
    entries:
      weapon Slam: attack=7 damage=2d8+4 type=bludgeoning magic=1
      trait Berserk: amount=40 once=1
      trait Aversion of Fire:
      trait Immutable Form:
      trait Lightning Absorption:
      trait Magic Weapons:

  Flying Sword:
    stats: >-
      type=construct size=small cr=1/4 hp=17 ac=17 speed=0 fly=50
      str=12 dex=15 con=11 int=1 wis=5 cha=1 dex-save=4
      blindsight=60 immune=poison,psychic,blinded,charmed,deafened,frightened,paralyzed,petrified,poisoned
    entries:
      weapon Longsword: attack=3 damage=1d8+1 type=slashing
      trait Antimagic Susceptibility:
      trait False Appearance:
      trait Eyeless:

  Homunculus:
    stats: >-
      type=construct size=tiny cr=0 hp=5 ac=13 speed=20 fly=40 traits=organic
      str=4 dex=15 con=11 int=10 wis=10 cha=7
      darkvision=60 immune=poison,charmed,poisoned
    entries:
      weapon Bite: from="Stupefying venom" attack=4 damage=1 type=piercing save=con/10 effect=poisoned rounds=10 amount=5
      trait Telepathic Bond:

  Iron Golem:
    stats: >-
      type=construct size=large cr=16 hp=210 ac=20
      str=24 dex=9 con=20 int=3 wis=11 cha=1 proficiency=5
      darkvision=120 immune=fire,poison,psychic,nonmagical,charmed,exhaustion,frightened,paralyzed,petrified,poisoned bane=adamantine
      traits=magic-resistance multiattack="2 Slam or 2 Sword or Slam + Sword"
    entries:
      weapon Slam: attack=13 damage=3d8+7 type=bludgeoning magic=1
      weapon Sword: attack=13 damage=3d10+7 type=slashing reach=10 magic=1
      ability Poison Breath: damage=10d8 type=poison save=con/19 half=1 cone=15 recharge=5
      trait Fire Absorption:
      trait Immutable Form:
      trait Magic Weapons:

  Rug of Smothering:
    stats: >-
      type=construct size=large cr=2 hp=33 ac=12 speed=10 traits=organic
      str=17 dex=14 con=10 int=1 wis=3 cha=1
      blindsight=60 immune=poison,psychic,blinded,charmed,deafened,frightened,paralyzed,petrified,poisoned
    entries:
      weapon Smother: from=Smother attack=5 victim=sized,alone largest=medium effect=restrained escape=13 holds=1 ongoing=2d6+3 type=bludgeoning damage=0
      trait Antimagic Susceptibility:
      trait Damage Transfer:
      trait False Appearance:
      trait Eyeless:

  Shield Guardian:
    stats: >-
      type=construct size=large cr=7 hp=142 ac=17
      str=18 dex=8 con=18 int=7 wis=10 cha=3 proficiency=3
      blindsight=10 darkvision=60 immune=poison,charmed,exhaustion,frightened,paralyzed,poisoned
      multiattack="2 Fist"
    entries:
      weapon Fist: attack=7 damage=2d6+4 type=bludgeoning
      ability Bound:
      trait Regeneration: amount=10
      trait Spell Storing:

  Stone Golem:
    stats: >-
      type=construct size=large cr=10 hp=178 ac=17
      str=22 dex=9 con=20 int=3 wis=11 cha=1 proficiency=4
      darkvision=120 immune=poison,psychic,nonmagical,charmed,exhaustion,frightened,paralyzed,petrified,poisoned bane=adamantine
      traits=magic-resistance multiattack="2 Slam"
    entries:
      weapon Slam: attack=10 damage=3d8+6 type=bludgeoning magic=1
      ability Slow: save=wis/17 rounds=10 repeat=1 targets=100 range=10 sight=1 magic=1 recharge=5 effect=Slowed
      trait Immutable Form:
      trait Magic Weapons:
