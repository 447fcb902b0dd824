foes:
  Acolyte:
    stats: >-
      type=humanoid size=medium cr=1/4 hp=9 ac=10
      str=10 dex=10 con=10 int=10 wis=14 cha=11
      casting=wis spell-dc=12 spell-attack=4 caster-level=1 slots1=3
    entries:
      weapon Club: attack=2 damage=1d4 type=bludgeoning
      spell Light:
      spell Sacred Flame:
      spell Thaumaturgy:
      spell Bless:
      spell Cure Wounds:
      spell Sanctuary:
      skill Medicine: bonus=4
      skill Religion: bonus=2

  Archmage:
    stats: >-
      type=humanoid size=medium cr=12 hp=99 ac=12
      str=10 dex=14 con=12 int=20 wis=15 cha=16 proficiency=4 int-save=9 wis-save=6
      casting=int spell-dc=17 spell-attack=9 caster-level=18 slots1=4 slots2=3 slots3=3 slots4=3 slots5=3 slots6=1 slots7=1 slots8=1 slots9=1 traits=magic-resistance
    entries:
      weapon Dagger: attack=6 damage=1d4+2 type=piercing reach=5 range=20/60
      spell Disguise Self: from="Disguise Self" innate=1
      spell Invisibility: from=Invisibility innate=1
      spell Fire Bolt:
      spell Light:
      spell Mage Hand:
      spell Prestidigitation:
      spell Shocking Grasp:
      spell Detect Magic:
      spell Identify:
      spell Mage Armor:
      spell Magic Missile:
      spell Detect Thoughts:
      spell Mirror Image:
      spell Misty Step:
      spell Counterspell:
      spell Fly:
      spell Lightning Bolt:
      spell Banishment:
      spell Fire Shield:
      spell Stoneskin:
      spell Cone of Cold:
      spell Scrying:
      spell Wall of Force:
      spell Globe of Invulnerability:
      spell Teleport:
      spell Mind Blank:
      spell Time Stop:
      trait Resists spells:
      trait Forewarned:
      skill Arcana: bonus=13
      skill History: bonus=13

  Assassin:
    stats: >-
      type=humanoid size=medium cr=8 hp=78 ac=15
      str=11 dex=16 con=14 int=13 wis=11 cha=10 proficiency=3 dex-save=6 int-save=4
      resistant=poison
      sneak=4d6 multiattack="2 Shortsword"
    entries:
      weapon Shortsword: attack=6 damage=1d6+3 type=piercing save=con/15 half=1 save-damage=7d6 save-type=poison
      weapon Light Crossbow: attack=6 damage=1d8+3 type=piercing range=80/320 save=con/15 half=1 save-damage=7d6 save-type=poison
      trait Assassinate:
      trait Evasion:
      skill Acrobatics: bonus=6
      skill Deception: bonus=3
      skill Perception: bonus=3
      skill Stealth: bonus=9

  Bandit:
    stats: >-
      type=humanoid size=medium cr=1/8 hp=11 ac=12
      str=11 dex=12 con=12 int=10 wis=10 cha=10
    entries:
      weapon Scimitar: attack=3 damage=1d6+1 type=slashing
      weapon Light Crossbow: attack=3 damage=1d8+1 type=piercing range=80/320

  Bandit Captain:
    stats: >-
      type=humanoid size=medium cr=2 hp=65 ac=15
      str=15 dex=16 con=14 int=14 wis=11 cha=14 str-save=4 dex-save=5 wis-save=2
      multiattack="2 Scimitar + Dagger in melee or 2 Dagger at range"
    entries:
      weapon Scimitar: attack=5 damage=1d6+3 type=slashing
      weapon Dagger: attack=5 damage=1d4+3 type=piercing reach=5 range=20/60
      ability Parry: from=Parry reaction=1 ac=+2
      skill Athletics: bonus=4
      skill Deception: bonus=4

  Berserker:
    stats: >-
      type=humanoid size=medium cr=2 hp=67 ac=13
      str=16 dex=12 con=17 int=9 wis=11 cha=9
    entries:
      weapon Greataxe: attack=5 damage=1d12+3 type=slashing
      trait Reckless:

  Commoner:
    stats: >-
      type=humanoid size=medium cr=0 hp=4 ac=10
      str=10 dex=10 con=10 int=10 wis=10 cha=10
    entries:
      weapon Club: attack=2 damage=1d4 type=bludgeoning

  Cult Fanatic:
    stats: >-
      type=humanoid size=medium cr=2 hp=22 ac=13
      str=11 dex=14 con=12 int=10 wis=13 cha=14
      casting=wis spell-dc=11 spell-attack=3 caster-level=4 slots1=4 slots2=3 multiattack="2 Dagger in melee"
    entries:
      weapon Dagger: attack=4 damage=1d4+2 type=piercing reach=5 range=20/60
      trait Dark Devotion:
      spell Light:
      spell Sacred Flame:
      spell Thaumaturgy:
      spell Command:
      spell Inflict Wounds:
      spell Shield of Faith:
      spell Hold Person:
      spell Spiritual Weapon:
      skill Deception: bonus=4
      skill Persuasion: bonus=4
      skill Religion: bonus=2

  Cultist:
    stats: >-
      type=humanoid size=medium cr=1/8 hp=9 ac=12
      str=11 dex=12 con=10 int=10 wis=11 cha=10
    entries:
      weapon Scimitar: attack=3 damage=1d6+1 type=slashing
      trait Dark Devotion:
      skill Deception: bonus=2
      skill Religion: bonus=2

  Druid:
    stats: >-
      type=humanoid size=medium cr=2 hp=27 ac=11
      str=10 dex=12 con=13 int=12 wis=15 cha=11
      casting=wis spell-dc=12 spell-attack=4 caster-level=4 slots1=4 slots2=3
    entries:
      weapon Quarterstaff: attack=2 damage=1d6 type=bludgeoning versatile=1d8
      spell Druidcraft:
      spell Produce Flame:
      spell Shillelagh:
      spell Entangle:
      spell Longstrider:
      spell Speak with Animals:
      spell Thunderwave:
      spell Animal Messenger:
      spell Barkskin:
      skill Medicine: bonus=4
      skill Nature: bonus=3
      skill Perception: bonus=4

  Gladiator:
    stats: >-
      type=humanoid size=medium cr=5 hp=112 ac=16
      str=18 dex=15 con=16 int=10 wis=12 cha=15 proficiency=3 str-save=7 dex-save=5 con-save=6
      multiattack="3 Spear/Shield Bash in melee or 2 Spear at range"
    entries:
      weapon Spear: attack=7 damage=2d6+4 type=piercing versatile=2d8+4 reach=5 range=20/60
      weapon Shield Bash: attack=7 damage=2d4+4 type=bludgeoning save=str/15 effect=prone largest=medium
      trait Brave:
      trait Brute:
      ability Parry: from=Parry reaction=1 ac=+3
      skill Athletics: bonus=10
      skill Intimidation: bonus=5

  Guard:
    stats: >-
      type=humanoid size=medium cr=1/8 hp=11 ac=16
      str=13 dex=12 con=12 int=10 wis=11 cha=10
    entries:
      weapon Spear: attack=3 damage=1d6+1 type=piercing versatile=1d8+1 reach=5 range=20/60
      skill Perception: bonus=2

  Knight:
    stats: >-
      type=humanoid size=medium cr=3 hp=52 ac=18
      str=16 dex=11 con=14 int=11 wis=11 cha=15 con-save=4 wis-save=2
      multiattack="2 Greatsword"
    entries:
      weapon Greatsword: attack=5 damage=2d6+3 type=slashing
      weapon Heavy Crossbow: attack=2 damage=1d10 type=piercing range=100/400
      ability Leadership: from=Leadership uses=1
      trait Brave:
      ability Parry: from=Parry reaction=1 ac=+2

  Mage:
    stats: >-
      type=humanoid size=medium cr=6 hp=40 ac=12
      str=9 dex=14 con=11 int=17 wis=12 cha=11 proficiency=3 int-save=6 wis-save=4
      casting=int spell-dc=14 spell-attack=6 caster-level=9 slots1=4 slots2=3 slots3=3 slots4=3 slots5=1
    entries:
      weapon Dagger: attack=5 damage=1d4+2 type=piercing reach=5 range=20/60
      spell Fire Bolt:
      spell Light:
      spell Mage Hand:
      spell Prestidigitation:
      spell Detect Magic:
      spell Mage Armor:
      spell Magic Missile:
      spell Shield:
      spell Misty Step:
      spell Suggestion:
      spell Counterspell:
      spell Fireball:
      spell Fly:
      spell Greater Invisibility:
      spell Ice Storm:
      spell Cone of Cold:
      skill Arcana: bonus=6
      skill History: bonus=6

  Noble:
    stats: >-
      type=humanoid size=medium cr=1/8 hp=9 ac=15 traits=metal-armor
      str=11 dex=12 con=11 int=12 wis=14 cha=16
    entries:
      weapon Rapier: attack=3 damage=1d8+1 type=piercing
      ability Parry: from=Parry reaction=1 ac=+2
      skill Deception: bonus=5
      skill Insight: bonus=4
      skill Persuasion: bonus=5

  Priest:
    stats: >-
      type=humanoid size=medium cr=2 hp=27 ac=13 speed=25 traits=metal-armor
      str=10 dex=10 con=12 int=13 wis=16 cha=13
      casting=wis spell-dc=13 spell-attack=5 caster-level=5 slots1=4 slots2=3 slots3=2
    entries:
      weapon Mace: attack=2 damage=1d6 type=bludgeoning
      ability Divine Eminence:
      spell Light:
      spell Sacred Flame:
      spell Thaumaturgy:
      spell Cure Wounds:
      spell Guiding Bolt:
      spell Sanctuary:
      spell Lesser Restoration:
      spell Spiritual Weapon:
      spell Dispel Magic:
      spell Spirit Guardians:
      skill Medicine: bonus=7
      skill Persuasion: bonus=3
      skill Religion: bonus=4

  Scout:
    stats: >-
      type=humanoid size=medium cr=1/2 hp=16 ac=13
      str=11 dex=14 con=12 int=11 wis=13 cha=11
      multiattack="2 Shortsword or 2 Longbow"
    entries:
      weapon Shortsword: attack=4 damage=1d6+2 type=piercing
      weapon Longbow: attack=4 damage=1d8+2 type=piercing range=150/600
      trait Keen Hearing and Sight:
      skill Nature: bonus=4
      skill Perception: bonus=5
      skill Stealth: bonus=6
      skill Survival: bonus=5

  Spy:
    stats: >-
      type=humanoid size=medium cr=1 hp=27 ac=12
      str=10 dex=15 con=10 int=12 wis=14 cha=16
      sneak=2d6 traits=cunning-action multiattack="2 Shortsword"
    entries:
      weapon Shortsword: attack=4 damage=1d6+2 type=piercing
      weapon Hand Crossbow: attack=4 damage=1d6+2 type=piercing range=30/120
      skill Deception: bonus=5
      skill Insight: bonus=4
      skill Investigation: bonus=5
      skill Perception: bonus=6
      skill Persuasion: bonus=5
      skill Stealth: bonus=4

  Thug:
    stats: >-
      type=humanoid size=medium cr=1/2 hp=32 ac=11
      str=15 dex=11 con=14 int=10 wis=10 cha=11
      traits=pack-tactics multiattack="2 Mace"
    entries:
      weapon Mace: attack=4 damage=1d6+2 type=bludgeoning
      weapon Heavy Crossbow: attack=2 damage=1d10 type=piercing range=100/400
      skill Intimidation: bonus=2

  Tribal Warrior:
    stats: >-
      type=humanoid size=medium cr=1/8 hp=11 ac=12
      str=13 dex=11 con=12 int=8 wis=11 cha=8
      traits=pack-tactics
    entries:
      weapon Spear: attack=3 damage=1d6+1 type=piercing versatile=1d8+1 reach=5 range=20/60

  Veteran:
    stats: >-
      type=humanoid size=medium cr=3 hp=58 ac=17
      str=16 dex=13 con=14 int=10 wis=11 cha=10
      multiattack="2 Longsword + Shortsword"
    entries:
      weapon Longsword: attack=5 damage=1d8+3 type=slashing versatile=1d10+3
      weapon Shortsword: attack=5 damage=1d6+3 type=piercing
      weapon Heavy Crossbow: attack=3 damage=1d10+1 type=piercing range=100/400
      skill Athletics: bonus=5
      skill Perception: bonus=2
