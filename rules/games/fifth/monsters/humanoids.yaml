foes:
  Bugbear:
    stats: >-
      type=humanoid kin=goblinoid size=medium cr=1 hp=27 ac=16
      str=15 dex=14 con=13 int=8 wis=11 cha=9
      darkvision=60
    entries:
      weapon Morningstar: attack=4 damage=2d8+2 type=piercing
      weapon Javelin: attack=4 damage=2d6+2 type=piercing thrown=1d6+2 reach=5 range=30/120
      trait Brute:
      trait Surprise Attack: damage=2d6
      skill Stealth: bonus=6
      skill Survival: bonus=2

  Deep Gnome (Svirfneblin):
    stats: >-
      type=humanoid kin=gnome size=small cr=1/2 hp=16 ac=15 speed=20 traits=metal-armor
      str=15 dex=14 con=14 int=12 wis=10 cha=9
      darkvision=120
      casting=int spell-dc=11 spell-attack=3
    entries:
      weapon War Pick: attack=4 damage=1d8+2 type=piercing
      weapon Poisoned Dart: attack=4 damage=1d4+2 type=piercing range=30/120 save=con/12 effect=poisoned rounds=10 repeat=1
      trait Stone Camouflage:
      trait Gnome Cunning:
      spell Nondetection: from=Nondetection innate=1 self=1
      spell Blindness/Deafness: from=Blindness/Deafness innate=1 uses=1
      spell Blur: from=Blur innate=1 uses=1
      spell Disguise Self: from="Disguise Self" innate=1 uses=1
      skill Investigation: bonus=3
      skill Perception: bonus=2
      skill Stealth: bonus=4

  Drow:
    stats: >-
      type=humanoid kin=elf size=medium cr=1/4 hp=13 ac=15 traits=metal-armor
      str=10 dex=14 con=10 int=11 wis=11 cha=12
      darkvision=120
      casting=cha spell-dc=11 spell-attack=3
    entries:
      weapon Shortsword: attack=4 damage=1d6+2 type=piercing
      weapon Hand Crossbow: from="Sleeping venom" attack=4 damage=1d6+2 type=piercing range=30/120 save=con/13 effect=poisoned rounds=600 amount=5
      trait Fey Ancestry:
      spell Dancing Lights:
      spell Darkness: from=Darkness innate=1 uses=1
      spell Faerie Fire: from="Faerie Fire" innate=1 uses=1
      trait Sunlight Sensitivity:
      skill Perception: bonus=2
      skill Stealth: bonus=4

  Duergar:
    stats: >-
      type=humanoid kin=dwarf size=medium cr=1 hp=26 ac=16 speed=25
      str=14 dex=11 con=14 int=11 wis=10 cha=9
      darkvision=120 resistant=poison
    entries:
      ability Enlarge: from=Enlarge uses=1
      weapon War Pick: attack=4 damage=1d8+2 type=piercing
      weapon Javelin: attack=4 damage=1d6+2 type=piercing reach=5 range=30/120
      ability Invisibility: from="Fade from sight" with=Enlarge uses=1
      trait Duergar Resilience:
      trait Sunlight Sensitivity:

  Gnoll:
    stats: >-
      type=humanoid kin=gnoll size=medium cr=1/2 hp=22 ac=15
      str=14 dex=12 con=11 int=6 wis=10 cha=7
      darkvision=60
    entries:
      weapon Bite: attack=4 damage=1d4+2 type=piercing
      weapon Spear: attack=4 damage=1d6+2 type=piercing versatile=1d8+2 reach=5 range=20/60
      weapon Longbow: attack=3 damage=1d8+1 type=piercing range=150/600
      trait Rampage:
      weapon Bonus Bite: attack=4 damage=1d4+2 type=piercing bonus=1 victim=opening

  Grimlock:
    stats: >-
      type=humanoid kin=grimlock size=medium cr=1/4 hp=11 ac=11
      str=16 dex=12 con=12 int=9 wis=8 cha=6
      blindsight=30 immune=blinded
    entries:
      weapon Spiked Bone Club: attack=5 damage=1d4+3 type=bludgeoning damage2=1d4 type2=piercing
      trait Blind Senses:
      trait Keen Hearing and Smell:
      trait Stone Camouflage:
      skill Athletics: bonus=5
      skill Perception: bonus=3
      skill Stealth: bonus=3

  Half-Red Dragon Veteran:
    stats: >-
      type=humanoid kin=human size=medium cr=5 hp=65 ac=18
      str=16 dex=13 con=14 int=10 wis=11 cha=10 proficiency=3
      blindsight=10 darkvision=60 resistant=fire
      multiattack="2 Longsword + Shortsword"
    entries:
      weapon Longsword: attack=5 damage=1d8+3 type=slashing versatile=1d10+3
      weapon Shortsword: attack=5 damage=1d6+3 type=piercing
      weapon Heavy Crossbow: attack=3 damage=1d10+1 type=piercing range=100/400
      ability Fire Breath: damage=7d6 type=fire save=dex/15 half=1 cone=15 recharge=5
      skill Perception: bonus=2

  Hobgoblin:
    stats: >-
      type=humanoid kin=goblinoid size=medium cr=1/2 hp=11 ac=18
      str=13 dex=12 con=12 int=10 wis=10 cha=9
      darkvision=60
    entries:
      weapon Longsword: attack=3 damage=1d8+1 type=slashing versatile=1d10+1
      weapon Longbow: attack=3 damage=1d8+1 type=piercing range=150/600
      trait Martial Advantage: damage=2d6

  Kobold:
    stats: >-
      type=humanoid kin=kobold size=small cr=1/8 hp=5 ac=12
      str=7 dex=15 con=9 int=8 wis=7 cha=8
      darkvision=60
      traits=pack-tactics
    entries:
      weapon Dagger: attack=4 damage=1d4+2 type=piercing
      weapon Sling: attack=4 damage=1d4+2 type=bludgeoning range=30/120
      trait Sunlight Sensitivity:

  Lizardfolk:
    stats: >-
      type=humanoid kin=lizardfolk size=medium cr=1/2 hp=22 ac=15 swim=30
      str=15 dex=10 con=13 int=7 wis=12 cha=7
      multiattack="Bite + Heavy Club/Javelin/Spiked Shield in melee or Heavy Club + Javelin/Spiked Shield in melee or Javelin + Spiked Shield in melee"
    entries:
      weapon Bite: attack=4 damage=1d6+2 type=piercing
      weapon Heavy Club: attack=4 damage=1d6+2 type=bludgeoning
      weapon Javelin: attack=4 damage=1d6+2 type=piercing reach=5 range=30/120
      weapon Spiked Shield: attack=4 damage=1d6+2 type=piercing
      trait Hold Breath:
      skill Perception: bonus=3
      skill Stealth: bonus=4
      skill Survival: bonus=5

  Merfolk:
    stats: >-
      type=humanoid kin=merfolk size=medium cr=1/8 hp=11 ac=11 speed=10 swim=40
      str=10 dex=13 con=12 int=11 wis=11 cha=12
    entries:
      weapon Spear: attack=2 damage=1d6 type=piercing versatile=1d8 reach=5 range=20/60
      trait Amphibious:
      skill Perception: bonus=2

  Sahuagin:
    stats: >-
      type=humanoid kin=sahuagin size=medium cr=1/2 hp=22 ac=12 swim=40
      str=13 dex=11 con=12 int=12 wis=13 cha=9
      darkvision=120
      multiattack="Bite + Claws/Spear in melee"
    entries:
      weapon Bite: attack=3 damage=1d4+1 type=piercing
      weapon Claws: attack=3 damage=1d4+1 type=slashing
      weapon Spear: attack=3 damage=1d6+1 type=piercing versatile=1d8+1 reach=5 range=20/60
      trait Blood Frenzy:
      trait Limited Amphibiousness:
      trait Shark Telepathy:
      skill Perception: bonus=5
