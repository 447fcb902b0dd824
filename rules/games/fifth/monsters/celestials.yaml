foes:
  Couatl:
    stats: >-
      type=celestial size=medium cr=4 hp=97 ac=19 fly=90
      str=16 dex=20 con=17 int=18 wis=20 cha=18 con-save=5 wis-save=7 cha-save=6
      truesight=120 resistant=radiant immune=psychic,nonmagical
      casting=cha spell-dc=14 spell-attack=6
    entries:
      weapon Bite: from="Sleeping venom" attack=8 damage=1d6+5 type=piercing magic=1 save=con/13 effect=poisoned rounds=14400 amount=0
      weapon Constrict: attack=6 damage=2d6+3 type=bludgeoning reach=10 magic=1 victim=sized,alone largest=medium effect=restrained escape=15 holds=1
      ability Change Shape: from="Couatl's shape"
      spell Detect Evil and Good: from="Detect Evil and Good" innate=1
      spell Detect Magic: from="Detect Magic" innate=1
      spell Detect Thoughts: from="Detect Thoughts" innate=1
      spell Bless: from=Bless innate=1 uses=3
      spell Create Food and Water: from="Create Food and Water" innate=1 uses=3
      spell Cure Wounds: from="Cure Wounds" innate=1 uses=3
      spell Lesser Restoration: from="Lesser Restoration" innate=1 uses=3
      spell Protection from Poison: from="Protection from Poison" innate=1 uses=3
      spell Sanctuary: from=Sanctuary innate=1 uses=3
      spell Shield: from=Shield innate=1 uses=3
      spell Dream: from=Dream innate=1 uses=1
      spell Greater Restoration: from="Greater Restoration" innate=1 uses=1
      spell Scrying: from=Scrying innate=1 uses=1
      trait Magic Weapons:
      trait Shielded Mind:

  Deva:
    stats: >-
      type=celestial size=medium cr=10 hp=136 ac=17 fly=90
      str=18 dex=18 con=18 int=17 wis=20 cha=20 proficiency=4 wis-save=9 cha-save=9
      darkvision=120 resistant=radiant,nonmagical immune=charmed,exhaustion,frightened
      casting=cha spell-dc=17 spell-attack=9 traits=magic-resistance multiattack="2 Mace"
    entries:
      weapon Mace: attack=8 damage=1d6+4 type=bludgeoning damage2=4d8 type2=radiant magic=1
      ability Healing Touch: from="Healing Touch" uses=3 amount=1 heal=4d8+2
      ability Change Shape: from="Angel's shape"
      trait Angelic Weapons:
      spell Detect Evil and Good: from="Detect Evil and Good" innate=1
      spell Commune: from=Commune innate=1 uses=1
      spell Raise Dead: from="Raise Dead" innate=1 uses=1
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
      ability Healing Touch: from="Healing Touch" uses=4 amount=1 heal=6d8+3
      trait Angelic Weapons:
      trait Divine Awareness:
      spell Detect Evil and Good: from="Detect Evil and Good" innate=1
      spell Invisibility: from=Invisibility innate=1 self=1
      spell Blade Barrier: from="Blade Barrier" innate=1 uses=3
      spell Dispel Evil and Good: from="Dispel Evil and Good" innate=1 uses=3
      spell Flame Strike: from="Flame Strike" innate=1 uses=3
      spell Raise Dead: from="Raise Dead" innate=1 uses=3
      spell Commune: from=Commune innate=1 uses=1
      spell Control Weather: from="Control Weather" innate=1 uses=1
      spell Insect Plague: from="Insect Plague" innate=1 uses=1
      skill Perception: bonus=11

  Solar:
    stats: >-
      type=celestial size=large cr=21 hp=243 ac=21 speed=50 fly=150
      str=26 dex=22 con=26 int=25 wis=25 cha=30 proficiency=7 int-save=14 wis-save=14 cha-save=17
      truesight=120 resistant=radiant,nonmagical immune=necrotic,poison,charmed,exhaustion,frightened,poisoned
      legendary=3 casting=cha spell-dc=25 spell-attack=17 traits=magic-resistance multiattack="2 Greatsword"
    entries:
      weapon Greatsword: attack=15 damage=4d6+8 type=slashing damage2=6d8 type2=radiant magic=1
      weapon Slaying Longbow: from="Slaying Longbow" attack=13 damage=2d8+6 type=piercing damage2=6d8 type2=radiant range=150/600 magic=1
      ability Flying Sword:
      ability Healing Touch: from="Healing Touch" uses=4 amount=1 heal=8d8+4
      ability Teleport: from=Teleport legendary=1
      trait Legendary Action:
      ability Searing Burst: damage=4d6 type=fire damage2=4d6 type2=radiant save=dex/23 half=1 targets=100 range=10 magic=1 legendary=2
      ability Blinding Gaze: save=con/15 effect=blinded range=30 legendary=3 victim=seeing
      trait Angelic Weapons:
      trait Divine Awareness:
      spell Detect Evil and Good: from="Detect Evil and Good" innate=1
      spell Invisibility: from=Invisibility innate=1 self=1
      spell Blade Barrier: from="Blade Barrier" innate=1 uses=3
      spell Dispel Evil and Good: from="Dispel Evil and Good" innate=1 uses=3
      spell Resurrection: from=Resurrection innate=1 uses=3
      spell Commune: from=Commune innate=1 uses=1
      spell Control Weather: from="Control Weather" innate=1 uses=1
      weapon Bonus Greatsword: attack=15 damage=4d6+8 type=slashing damage2=6d8 type2=radiant magic=1 bonus=1 victim=opening reach=500
      ability Recall Sword: from="Letting go" with="Dancing sword" bonus=1
      skill Perception: bonus=14

  Unicorn:
    stats: >-
      type=celestial size=large cr=5 hp=67 ac=12 speed=50
      str=18 dex=14 con=15 int=11 wis=17 cha=16 proficiency=3
      darkvision=60 immune=poison,charmed,paralyzed,poisoned
      legendary=3 casting=cha spell-dc=14 spell-attack=6 traits=magic-resistance multiattack="Hooves + Horn"
    entries:
      weapon Hooves: attack=7 damage=2d6+4 type=bludgeoning magic=1
      weapon Horn: attack=7 damage=1d8+4 type=piercing magic=1
      ability Healing Touch: from="Healing Touch" uses=3 heal=2d8+2
      ability Teleport: from="Far teleport" uses=1 range=5280
      ability Hooves Attack: from="Legendary attack" legendary=1 with=Hooves range=5
      trait Legendary Action:
      ability Shimmering Shield: from="Shimmering Shield" legendary=2
      ability Heal Self: legendary=3 heal=2d8+2 self=1 magic=1
      trait Charge: save=str/15 damage=2d8 feet=20 with=Horn
      spell Detect Evil and Good: from="Detect Evil and Good" innate=1 silent=1
      spell Druidcraft: from=Druidcraft silent=1
      spell Pass Without Trace: from="Pass Without Trace" innate=1 silent=1
      spell Calm Emotions: from="Calm Emotions" innate=1 uses=1 silent=1
      spell Dispel Evil and Good: from="Dispel Evil and Good" innate=1 uses=1 silent=1
      spell Entangle: from=Entangle innate=1 uses=1 silent=1
      trait Magic Weapons:
