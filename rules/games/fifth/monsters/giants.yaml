foes:
  Cloud Giant:
    stats: >-
      type=giant size=huge cr=9 hp=200 ac=14 speed=40
      str=27 dex=10 con=22 int=12 wis=16 cha=16 proficiency=4 con-save=10 wis-save=7 cha-save=7
      casting=cha spell-dc=15 spell-attack=7 multiattack="2 Morningstar"
    entries:
      weapon Morningstar: attack=12 damage=3d8+8 type=piercing reach=10
      weapon Rock: attack=12 damage=4d10+8 type=bludgeoning range=60/240
      trait Keen Smell:
      spell Detect Magic: from="Detect Magic" innate=1
      spell Fog Cloud: from="Fog Cloud" innate=1
      spell Light:
      spell Feather Fall: from="Feather Fall" innate=1 uses=3
      spell Fly: from=Fly innate=1 uses=3
      spell Misty Step: from="Misty Step" innate=1 uses=3
      spell Telekinesis: from=Telekinesis innate=1 uses=3
      spell Control Weather: from="Control Weather" innate=1 uses=1
      spell Gaseous Form: from="Gaseous Form" innate=1 uses=1
      skill Insight: bonus=7
      skill Perception: bonus=7

  Ettin:
    stats: >-
      type=giant size=large cr=4 hp=85 ac=12 speed=40
      str=21 dex=8 con=17 int=6 wis=10 cha=8
      darkvision=60
      multiattack="Battleaxe + Morningstar"
    entries:
      weapon Battleaxe: attack=7 damage=2d8+5 type=slashing
      weapon Morningstar: attack=7 damage=2d8+5 type=piercing
      trait Two Heads:
      trait Wakeful:
      skill Perception: bonus=4

  Fire Giant:
    stats: >-
      type=giant size=huge cr=9 hp=162 ac=18 traits=metal-armor
      str=25 dex=9 con=23 int=10 wis=14 cha=13 proficiency=4 dex-save=3 con-save=10 cha-save=5
      immune=fire
      multiattack="2 Greatsword"
    entries:
      weapon Greatsword: attack=11 damage=6d6+7 type=slashing reach=10
      weapon Rock: attack=11 damage=4d10+7 type=bludgeoning range=60/240
      skill Athletics: bonus=11
      skill Perception: bonus=6

  Frost Giant:
    stats: >-
      type=giant size=huge cr=8 hp=138 ac=15 speed=40
      str=23 dex=9 con=21 int=9 wis=10 cha=12 proficiency=3 con-save=8 wis-save=3 cha-save=4
      immune=cold
      multiattack="2 Greataxe"
    entries:
      weapon Greataxe: attack=9 damage=3d12+6 type=slashing reach=10
      weapon Rock: attack=9 damage=4d10+6 type=bludgeoning range=60/240
      skill Athletics: bonus=9
      skill Perception: bonus=3

  Hill Giant:
    stats: >-
      type=giant size=huge cr=5 hp=105 ac=13 speed=40
      str=21 dex=8 con=19 int=5 wis=9 cha=6 proficiency=3
      multiattack="2 Greatclub"
    entries:
      weapon Greatclub: attack=8 damage=3d8+5 type=bludgeoning reach=10
      weapon Rock: attack=8 damage=3d10+5 type=bludgeoning range=60/240
      skill Perception: bonus=2

  Ogre:
    stats: >-
      type=giant size=large cr=2 hp=59 ac=11 speed=40
      str=19 dex=8 con=16 int=5 wis=7 cha=7
      darkvision=60
    entries:
      weapon Greatclub: attack=6 damage=2d8+4 type=bludgeoning
      weapon Javelin: attack=6 damage=2d6+4 type=piercing reach=5 range=30/120

  Oni:
    stats: >-
      type=giant size=large cr=7 hp=110 ac=16 fly=30 traits=metal-armor
      str=19 dex=11 con=16 int=14 wis=12 cha=15 proficiency=3 dex-save=3 con-save=6 wis-save=4 cha-save=5
      darkvision=60
      casting=cha spell-dc=13 spell-attack=5 multiattack="2 Glaive or 2 Claw"
    entries:
      weapon Claw: attack=7 damage=1d8+4 type=slashing magic=1 victim=true-form
      weapon Glaive: attack=7 damage=2d10+4 type=slashing reach=10 magic=1
      ability Change Shape: from=Shapechanger amount=1 magic=1
      spell Darkness: from=Darkness innate=1
      spell Invisibility: from=Invisibility innate=1
      spell Charm Person: from="Charm Person" innate=1 uses=1
      spell Cone of Cold: from="Cone of Cold" innate=1 uses=1
      spell Gaseous Form: from="Gaseous Form" innate=1 uses=1
      spell Sleep: from=Sleep innate=1 uses=1
      trait Magic Weapons:
      trait Regeneration: amount=10
      trait Shrinking glaive:
      skill Arcana: bonus=5
      skill Deception: bonus=8
      skill Perception: bonus=4

  Stone Giant:
    stats: >-
      type=giant size=huge cr=7 hp=126 ac=17 speed=40
      str=23 dex=15 con=20 int=10 wis=12 cha=9 proficiency=3 dex-save=5 con-save=8 wis-save=4
      darkvision=60
      multiattack="2 Greatclub"
    entries:
      weapon Greatclub: attack=9 damage=3d8+6 type=bludgeoning reach=15
      weapon Rock: attack=9 damage=4d10+6 type=bludgeoning range=60/240 save=str/17 effect=prone
      trait Stone Camouflage:
      trait Rock Catching:
      skill Athletics: bonus=12
      skill Perception: bonus=4

  Storm Giant:
    stats: >-
      type=giant size=huge cr=13 hp=230 ac=16 speed=50 swim=50 traits=metal-armor
      str=29 dex=14 con=20 int=16 wis=18 cha=18 proficiency=5 str-save=14 con-save=10 wis-save=9 cha-save=9
      resistant=cold immune=lightning,thunder
      casting=cha spell-dc=17 spell-attack=9 multiattack="2 Greatsword"
    entries:
      weapon Greatsword: attack=14 damage=6d6+9 type=slashing reach=10
      weapon Rock: attack=14 damage=4d12+9 type=bludgeoning range=60/240
      ability Lightning Strike: damage=12d8 type=lightning save=dex/17 half=1 range=500 burst=10 sight=1 magic=1 recharge=5
      trait Amphibious:
      spell Detect Magic: from="Detect Magic" innate=1
      spell Feather Fall: from="Feather Fall" innate=1
      spell Levitate: from=Levitate innate=1
      spell Light:
      spell Control Weather: from="Control Weather" innate=1 uses=3
      spell Water Breathing: from="Water Breathing" innate=1 uses=3
      skill Arcana: bonus=8
      skill Athletics: bonus=14
      skill History: bonus=8
      skill Perception: bonus=9

  Troll:
    stats: >-
      type=giant size=large cr=5 hp=84 ac=15
      str=18 dex=13 con=20 int=7 wis=9 cha=7 proficiency=3
      darkvision=60
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=7 damage=1d6+4 type=piercing
      weapon Claw: attack=7 damage=2d6+4 type=slashing
      trait Keen Smell:
      trait Regeneration: amount=10 except=acid,fire once=1
      skill Perception: bonus=2
