foes:
  Couatl:
    stats: >-
      type=celestial size=medium cr=4 hp=97 ac=19 fly=90
      str=16 dex=20 con=17 int=18 wis=20 cha=18 con-save=5 wis-save=7 cha-save=6
      truesight=120 resistant=radiant immune=psychic,nonmagical
      casting=cha spell-dc=14 spell-attack=6
    entries:
      weapon Bite: attack=8 damage=1d6+5 type=piercing magic=1 save=con/13 effect=poisoned rounds=14400
      weapon Constrict: attack=6 damage=2d6+3 type=bludgeoning reach=10 magic=1 effect=restrained escape=15
      spell Detect Evil and Good:
      spell Detect Magic:
      spell Detect Thoughts:
      spell Bless:
      spell Create Food and Water:
      spell Cure Wounds:
      spell Lesser Restoration:
      spell Protection from Poison:
      spell Sanctuary:
      spell Shield:
      spell Dream:
      spell Greater Restoration:
      spell Scrying:

  Deva:
    stats: >-
      type=celestial size=medium cr=10 hp=136 ac=17 fly=90
      str=18 dex=18 con=18 int=17 wis=20 cha=20 proficiency=4 wis-save=9 cha-save=9
      darkvision=120 resistant=radiant,nonmagical immune=charmed,exhaustion,frightened
      casting=cha spell-dc=17 spell-attack=9 traits=magic-resistance multiattack="2 Mace"
    entries:
      weapon Mace: attack=8 damage=1d6+4 type=bludgeoning damage2=4d8 type2=radiant magic=1
      spell Detect Evil and Good:
      spell Commune:
      spell Raise Dead:
      skill Insight: bonus=9
      skill Perception: bonus=9

  Pegasus:
    stats: >-
      type=celestial size=large cr=2 hp=59 ac=12 speed=60 fly=90
      str=18 dex=15 con=16 int=10 wis=15 cha=13 dex-save=4 wis-save=4 cha-save=3
    entries:
      weapon Hooves: attack=6 damage=2d6+4 type=bludgeoning
      skill Perception: bonus=6

  Planetar:
    stats: >-
      type=celestial size=large cr=16 hp=200 ac=19 speed=40 fly=120
      str=24 dex=20 con=24 int=19 wis=22 cha=25 proficiency=5 con-save=12 wis-save=11 cha-save=12
      truesight=120 resistant=radiant,nonmagical immune=charmed,exhaustion,frightened
      casting=cha spell-dc=20 spell-attack=12 traits=magic-resistance multiattack="2 Greatsword"
    entries:
      weapon Greatsword: attack=12 damage=4d6+7 type=slashing damage2=5d8 type2=radiant magic=1
      spell Detect Evil and Good:
      spell Invisibility:
      spell Blade Barrier:
      spell Dispel Evil and Good:
      spell Flame Strike:
      spell Raise Dead:
      spell Commune:
      spell Control Weather:
      spell Insect Plague:
      skill Perception: bonus=11

  Solar:
    stats: >-
      type=celestial size=large cr=21 hp=243 ac=21 speed=50 fly=150
      str=26 dex=22 con=26 int=25 wis=25 cha=30 proficiency=7 int-save=14 wis-save=14 cha-save=17
      truesight=120 resistant=radiant,nonmagical immune=necrotic,poison,charmed,exhaustion,frightened,poisoned
      casting=cha spell-dc=25 spell-attack=17 traits=magic-resistance multiattack="2 Greatsword"
    entries:
      weapon Greatsword: attack=15 damage=4d6+8 type=slashing damage2=6d8 type2=radiant magic=1
      weapon Slaying Longbow: attack=13 damage=2d8+6 type=piercing damage2=6d8 type2=radiant range=150/600 magic=1
      spell Detect Evil and Good:
      spell Invisibility:
      spell Blade Barrier:
      spell Dispel Evil and Good:
      spell Resurrection:
      spell Commune:
      spell Control Weather:
      skill Perception: bonus=14

  Unicorn:
    stats: >-
      type=celestial size=large cr=5 hp=67 ac=12 speed=50
      str=18 dex=14 con=15 int=11 wis=17 cha=16 proficiency=3
      darkvision=60 immune=poison,charmed,paralyzed,poisoned
      casting=cha spell-dc=14 spell-attack=6 traits=magic-resistance multiattack="Hooves + Horn"
    entries:
      weapon Hooves: attack=7 damage=2d6+4 type=bludgeoning magic=1
      weapon Horn: attack=7 damage=1d8+4 type=piercing magic=1
      spell Detect Evil and Good:
      spell Druidcraft:
      spell Pass Without Trace:
      spell Calm Emotions:
      spell Dispel Evil and Good:
      spell Entangle:
