foes:
  Air Elemental:
    stats: >-
      type=elemental size=large cr=5 hp=90 ac=15 speed=0 fly=90
      str=14 dex=20 con=14 int=6 wis=10 cha=6 proficiency=3
      darkvision=60 resistant=lightning,thunder,nonmagical immune=poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
      multiattack="2 Slam"
    entries:
      weapon Slam: attack=8 damage=2d8+5 type=bludgeoning
      ability Whirlwind: from=Whirlwind damage=3d8+2 type=bludgeoning save=str/13 half=1 recharge=4 targets=4 victim=sharing
      trait Air Form:
      trait Flows:

  Azer:
    stats: >-
      type=elemental size=medium cr=2 hp=39 ac=17
      str=17 dex=12 con=15 int=12 wis=13 cha=10 con-save=4
      immune=fire,poison,poisoned
    entries:
      weapon Warhammer: attack=5 damage=1d8+3 type=bludgeoning versatile=1d10+3 damage2=1d6 type2=fire
      trait Heated Body: damage=1d10 type=fire
      trait Heated Weapons:
      trait Illumination:

  Djinni:
    stats: >-
      type=elemental size=large cr=11 hp=161 ac=17 fly=90
      str=21 dex=15 con=22 int=15 wis=16 cha=20 proficiency=4 dex-save=6 wis-save=7 cha-save=9
      darkvision=120 immune=lightning,thunder
      casting=cha spell-dc=17 spell-attack=9 multiattack="3 Scimitar/Thunder Scimitar"
    entries:
      weapon Scimitar: attack=9 damage=2d6+5 type=slashing damage2=1d6 type2=lightning
      weapon Thunder Scimitar: attack=9 damage=2d6+5 type=slashing damage2=1d6 type2=thunder
      ability Create Whirlwind: from="Create Whirlwind" save=str/18 magic=1
      trait Elemental Demise:
      spell Detect Evil and Good: from="Detect Evil and Good" innate=1
      spell Detect Magic: from="Detect Magic" innate=1
      spell Thunderwave: from=Thunderwave innate=1
      spell Create Food and Water: from="Create Food and Water" innate=1 uses=3
      spell Tongues: from=Tongues innate=1 uses=3
      spell Wind Walk: from="Wind Walk" innate=1 uses=3
      spell Conjure Elemental: from="Conjure Elemental" innate=1 uses=1
      spell Creation: from=Creation innate=1 uses=1
      spell Gaseous Form: from="Gaseous Form" innate=1 uses=1
      spell Invisibility: from=Invisibility innate=1 uses=1
      spell Major Image: from="Major Image" innate=1 uses=1
      spell Plane Shift: from="Plane Shift" innate=1 uses=1
      trait Calls its kin: with="Air Elemental"
    tactics: attack nearest

  Dust Mephit:
    stats: >-
      type=elemental size=small cr=1/2 hp=17 ac=12 fly=30
      str=5 dex=14 con=10 int=9 wis=11 cha=10
      darkvision=60 vulnerable=fire immune=poison,poisoned
      casting=cha spell-dc=10 spell-attack=2
    entries:
      weapon Claws: attack=4 damage=1d4+2 type=slashing
      ability Blinding Breath: save=dex/10 effect=blinded rounds=10 repeat=1 cone=15 recharge=6
      trait Death Burst: save=con/10 feet=5 inflicts=blinded repeat=1 amount=10
      spell Sleep: from=Sleep innate=1 uses=1
      skill Perception: bonus=2
      skill Stealth: bonus=4

  Earth Elemental:
    stats: >-
      type=elemental size=large cr=5 hp=126 ac=17
      str=20 dex=8 con=20 int=5 wis=10 cha=5 proficiency=3
      darkvision=60 tremorsense=60 resistant=nonmagical vulnerable=thunder immune=poison,exhaustion,paralyzed,petrified,poisoned,unconscious
      multiattack="2 Slam"
    entries:
      weapon Slam: attack=8 damage=2d8+5 type=bludgeoning reach=10
      trait Earth Glide:
      trait Siege Monster:

  Efreeti:
    stats: >-
      type=elemental size=large cr=11 hp=200 ac=17 speed=40 fly=60
      str=22 dex=12 con=24 int=16 wis=15 cha=16 proficiency=4 int-save=7 wis-save=6 cha-save=7
      darkvision=120 immune=fire
      casting=cha spell-dc=15 spell-attack=7 multiattack="2 Scimitar or 2 Hurl Flame"
    entries:
      weapon Scimitar: attack=10 damage=2d6+6 type=slashing damage2=2d6 type2=fire
      weapon Hurl Flame: attack=7 damage=5d6 type=fire range=120 magic=1
      trait Elemental Demise:
      spell Detect Magic: from="Detect Magic" innate=1
      spell Enlarge/Reduce: from=Enlarge/Reduce innate=1 uses=3
      spell Tongues: from=Tongues innate=1 uses=3
      spell Conjure Elemental: from="Conjure Elemental" innate=1 uses=1
      spell Gaseous Form: from="Gaseous Form" innate=1 uses=1
      spell Invisibility: from=Invisibility innate=1 uses=1
      spell Major Image: from="Major Image" innate=1 uses=1
      spell Plane Shift: from="Plane Shift" innate=1 uses=1
      spell Wall of Fire: from="Wall of Fire" innate=1 uses=1
      trait Calls its kin: with="Fire Elemental"

  Fire Elemental:
    stats: >-
      type=elemental size=large cr=5 hp=102 ac=13 speed=50
      str=10 dex=17 con=16 int=6 wis=10 cha=7 proficiency=3
      darkvision=60 resistant=nonmagical immune=fire,poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
      multiattack="2 Touch"
    entries:
      weapon Touch: from=Grip attack=6 damage=2d6+3 type=fire effect=Alight with=Alight ongoing=1d10
      trait Fire Form: damage=1d10 type=fire
      trait Illumination: feet=30
      trait Water Susceptibility:
      trait Flows:

  Gargoyle:
    stats: >-
      type=elemental size=medium cr=2 hp=52 ac=15 fly=60
      str=15 dex=11 con=16 int=6 wis=11 cha=7
      darkvision=60 resistant=nonmagical immune=poison,exhaustion,petrified,poisoned bane=adamantine
      multiattack="Bite + Claws"
    entries:
      weapon Bite: attack=4 damage=1d6+2 type=piercing
      weapon Claws: attack=4 damage=1d6+2 type=slashing
      trait False Appearance:

  Ice Mephit:
    stats: >-
      type=elemental size=small cr=1/2 hp=21 ac=11 fly=30
      str=7 dex=13 con=10 int=9 wis=11 cha=12
      darkvision=60 vulnerable=bludgeoning,fire immune=cold,poison,poisoned
      casting=cha spell-dc=11 spell-attack=3
    entries:
      weapon Claws: attack=3 damage=1d4+1 type=slashing damage2=1d4 type2=cold
      ability Frost Breath: damage=2d4 type=cold save=dex/10 half=1 cone=15 recharge=6
      trait Death Burst: save=dex/10 half=1 damage=1d8 type=slashing feet=5
      trait False Appearance:
      spell Fog Cloud: from="Fog Cloud" innate=1 uses=1
      skill Perception: bonus=2
      skill Stealth: bonus=3

  Invisible Stalker:
    stats: >-
      type=elemental size=medium cr=6 hp=104 ac=14 speed=50 fly=50
      str=16 dex=19 con=14 int=10 wis=15 cha=11 proficiency=3
      darkvision=60 resistant=nonmagical immune=poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
      multiattack="2 Slam"
    entries:
      weapon Slam: attack=6 damage=2d6+3 type=bludgeoning
      trait Invisibility:
      trait Faultless Tracker:
      skill Perception: bonus=8
      skill Stealth: bonus=10

  Magma Mephit:
    stats: >-
      type=elemental size=small cr=1/2 hp=22 ac=11 fly=30
      str=8 dex=12 con=12 int=7 wis=10 cha=10
      darkvision=60 vulnerable=cold immune=fire,poison,poisoned
      casting=cha spell-dc=10 spell-attack=2
    entries:
      weapon Claws: attack=3 damage=1d4+1 type=slashing damage2=1d4 type2=fire
      ability Fire Breath: damage=2d6 type=fire save=dex/11 half=1 cone=15 recharge=6
      trait Death Burst: save=dex/11 half=1 damage=2d6 type=fire feet=5
      trait False Appearance:
      spell Heat Metal: from="Heat Metal" innate=1 uses=1
      skill Stealth: bonus=3

  Magmin:
    stats: >-
      type=elemental size=small cr=1/2 hp=9 ac=14
      str=7 dex=15 con=12 int=8 wis=11 cha=10
      darkvision=60 resistant=nonmagical immune=fire
    entries:
      weapon Touch: from=Grip attack=4 damage=2d6 type=fire effect=Smoldering with=Smoldering ongoing=1d6
      trait Death Burst: save=dex/11 half=1 damage=2d6 type=fire feet=10
      trait Ignited Illumination:
      ability Blaze: from=Shine feet=10

  Salamander:
    stats: >-
      type=elemental size=large cr=5 hp=90 ac=15
      str=18 dex=14 con=15 int=11 wis=10 cha=12 proficiency=3
      darkvision=60 resistant=nonmagical vulnerable=cold immune=fire
      multiattack="Spear + Tail"
    entries:
      weapon Spear: attack=7 damage=2d6+4 type=piercing versatile=2d8+4 damage2=1d6 type2=fire reach=5 range=20/60
      weapon Tail: from=Grip attack=7 damage=2d6+4 type=bludgeoning damage2=2d6 type2=fire reach=10 effect=restrained escape=14 holds=1 victim=alone with=Coiled
      trait Heated Body: damage=2d6 type=fire
      trait Heated Weapons:

  Steam Mephit:
    stats: >-
      type=elemental size=small cr=1/4 hp=21 ac=10 fly=30
      str=5 dex=11 con=10 int=11 wis=10 cha=12
      darkvision=60 immune=fire,poison,poisoned
      casting=cha spell-dc=11 spell-attack=3
    entries:
      weapon Claws: attack=2 damage=1d4 type=slashing damage2=1d4 type2=fire
      ability Steam Breath: damage=1d8 type=fire save=dex/10 half=1 cone=15 recharge=6
      trait Death Burst: save=dex/10 damage=1d8 type=fire feet=5
      spell Blur: from=Blur innate=1 uses=1

  Water Elemental:
    stats: >-
      type=elemental size=large cr=5 hp=114 ac=14 swim=90
      str=18 dex=14 con=18 int=5 wis=10 cha=8 proficiency=3
      darkvision=60 resistant=acid,nonmagical immune=poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
      multiattack="2 Slam"
    entries:
      weapon Slam: attack=7 damage=2d8+4 type=bludgeoning
      ability Whelm: from=Whelm damage=2d8+4 type=bludgeoning save=str/15 recharge=4 inflicts=grappled escape=14 largest=large holds=2 targets=4 victim=sharing
      trait Water Form:
      trait Flows:
      trait Freeze:
      trait Drowns: damage=2d8+4 type=bludgeoning
    tactics: "if enemy is not grappled: use Whelm on enemy"

  Xorn:
    stats: >-
      type=elemental size=medium cr=5 hp=73 ac=19 speed=20
      str=17 dex=10 con=22 int=11 wis=10 cha=11 proficiency=3
      darkvision=60 tremorsense=60 resistant=nonmagical-piercing,nonmagical-slashing bane=adamantine
      multiattack="3 Claw + Bite"
    entries:
      weapon Bite: attack=6 damage=3d6+3 type=piercing
      weapon Claw: attack=6 damage=1d6+3 type=slashing
      trait Earth Glide:
      trait Stone Camouflage:
      trait Treasure Sense:
      skill Perception: bonus=6
      skill Stealth: bonus=3
