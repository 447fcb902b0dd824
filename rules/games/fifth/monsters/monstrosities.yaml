foes:
  Androsphinx:
    stats: >-
      type=monstrosity size=large cr=17 hp=199 ac=17 speed=40 fly=60
      str=22 dex=10 con=20 int=16 wis=18 cha=23 proficiency=6 dex-save=6 con-save=11 int-save=9 wis-save=10
      truesight=120 immune=psychic,nonmagical,charmed,frightened
      legendary=3 casting=wis spell-dc=18 spell-attack=10 caster-level=12 slots1=4 slots2=3 slots3=3 slots4=3 slots5=2 slots6=1 multiattack="2 Claw"
    entries:
      weapon Claw: attack=12 damage=2d10+6 type=slashing magic=1
      ability Roar: from=Roar save=wis/18 repeat=1 burst=500 magic=1 uses=3
      ability Claw Attack: from="Legendary attack" legendary=1 with=Claw range=5
      trait Legendary Action:
      ability Teleport: from=Teleport legendary=2
      ability Cast a Spell: from="Legendary spell" legendary=3 amount=9
      trait Inscrutable:
      trait Magic Weapons:
      spell Sacred Flame:
      spell Spare the Dying:
      spell Thaumaturgy:
      spell Command:
      spell Detect Evil and Good:
      spell Detect Magic:
      spell Lesser Restoration:
      spell Zone of Truth:
      spell Dispel Magic:
      spell Tongues:
      spell Banishment:
      spell Freedom of Movement:
      spell Flame Strike:
      spell Greater Restoration:
      spell Heroes' Feast:
      skill Arcana: bonus=9
      skill Perception: bonus=10
      skill Religion: bonus=15

  Ankheg:
    stats: >-
      type=monstrosity size=large cr=2 hp=39 ac=14
      str=17 dex=11 con=13 int=1 wis=13 cha=6
      darkvision=60 tremorsense=60
    entries:
      weapon Bite: from=Grip attack=5 damage=2d6+3 type=slashing damage2=1d6 type2=acid effect=grappled escape=13 largest=large with="Held fast" holds=1 victim=alone
      ability Acid Spray: damage=3d6 type=acid save=dex/13 half=1 line=30 recharge=6 victim=unburdened
      trait Soft belly: amount=3

  Basilisk:
    stats: >-
      type=monstrosity size=medium cr=3 hp=52 ac=12 speed=20
      str=16 dex=8 con=15 int=2 wis=8 cha=7
      darkvision=60
    entries:
      weapon Bite: attack=5 damage=2d6+3 type=piercing damage2=2d6 type2=poison
      trait Petrifying Gaze: save=con/12 feet=30

  Behir:
    stats: >-
      type=monstrosity size=huge cr=11 hp=168 ac=17 speed=50
      str=23 dex=16 con=18 int=7 wis=14 cha=12 proficiency=4
      darkvision=90 immune=lightning
      multiattack="Bite + Constrict"
    entries:
      weapon Bite: attack=10 damage=3d10+6 type=piercing reach=10
      weapon Constrict: attack=10 damage=2d10+6 type=bludgeoning damage2=2d10+6 type2=slashing victim=sized largest=large effect=restrained escape=16 holds=1
      ability Lightning Breath: damage=12d10 type=lightning save=dex/16 half=1 line=20 recharge=5
      weapon Swallow: from="Swallowing bite" attack=10 reach=10 damage=3d10+6 type=piercing largest=medium victim=held,sized,hungry
      trait Gullet: type=acid damage=6d6 amount=30 save=con/14 feet=15
      skill Perception: bonus=6
      skill Stealth: bonus=7

  Bulette:
    stats: >-
      type=monstrosity size=large cr=5 hp=94 ac=17 speed=40
      str=19 dex=11 con=21 int=2 wis=10 cha=5 proficiency=3
      darkvision=60 tremorsense=60
    entries:
      weapon Bite: attack=7 damage=4d12+4 type=piercing
      ability Deadly Leap: from="Deadly Leap" damage=3d6+4 type=bludgeoning damage2=3d6+4 type2=slashing save=dex/16 half=1 inflicts=prone targets=4 range=30
      trait Standing Leap:
      skill Perception: bonus=6

  Centaur:
    stats: >-
      type=monstrosity size=large cr=2 hp=45 ac=12 speed=50
      str=18 dex=14 con=14 int=9 wis=13 cha=11
      multiattack="Pike + Hooves or 2 Longbow"
    entries:
      weapon Pike: attack=6 damage=1d10+4 type=piercing reach=10
      weapon Hooves: attack=6 damage=2d6+4 type=bludgeoning
      weapon Longbow: attack=4 damage=1d8+2 type=piercing range=150/600
      trait Charge: damage=3d6 feet=30 with=Pike
      skill Athletics: bonus=6
      skill Perception: bonus=3
      skill Survival: bonus=3

  Chimera:
    stats: >-
      type=monstrosity size=large cr=6 hp=114 ac=14 fly=60
      str=19 dex=11 con=19 int=3 wis=14 cha=10 proficiency=3
      darkvision=60
      multiattack="Bite/Fire Breath + Horns + Claws or Bite + Horns/Fire Breath + Claws"
    entries:
      weapon Bite: attack=7 damage=2d6+4 type=piercing
      weapon Horns: attack=7 damage=1d12+4 type=bludgeoning
      weapon Claws: attack=7 damage=2d6+4 type=slashing
      ability Fire Breath: damage=7d8 type=fire save=dex/15 half=1 cone=15 recharge=5
      skill Perception: bonus=8

  Cockatrice:
    stats: >-
      type=monstrosity size=small cr=1/2 hp=27 ac=11 speed=20 fly=40
      str=6 dex=12 con=12 int=2 wis=13 cha=5
      darkvision=60
    entries:
      weapon Bite: from="Petrifying bite" attack=3 damage=1d4+1 type=piercing save=con/11 inflicts=petrified rounds=14400

  Darkmantle:
    stats: >-
      type=monstrosity size=small cr=1/2 hp=22 ac=11 speed=10 fly=30
      str=16 dex=12 con=13 int=2 wis=10 cha=5
      blindsight=60
    entries:
      weapon Crush: from="Latching bite" attack=5 damage=1d6+3 type=bludgeoning effect=Latched escape=13 escape-by=str amount=2
      ability Darkness Aura: from="Darkness Aura" uses=1
      trait Echolocation:
      trait False Appearance:
      ability Detach: from="Letting go" with=Latched free=1 feet=5
      skill Stealth: bonus=3

  Death Dog:
    stats: >-
      type=monstrosity size=medium cr=1 hp=39 ac=12 speed=40
      str=15 dex=14 con=14 int=3 wis=13 cha=6
      darkvision=120
      multiattack="2 Bite"
    entries:
      weapon Bite: attack=4 damage=1d6+2 type=piercing save=con/12 effect=Fevered inflicts=poisoned
      trait Two-Headed:
      skill Perception: bonus=5
      skill Stealth: bonus=4

  Doppelganger:
    stats: >-
      type=monstrosity kin=shapechanger size=medium cr=3 hp=52 ac=14
      str=11 dex=18 con=14 int=11 wis=12 cha=14
      darkvision=60 immune=charmed
      multiattack="2 Slam"
    entries:
      weapon Slam: attack=6 damage=1d6+4 type=bludgeoning
      ability Read Thoughts: from=Pastime
      ability Shapechanger:
      trait Ambusher:
      trait Surprise Attack: damage=3d6
      skill Deception: bonus=6
      skill Insight: bonus=3

  Drider:
    stats: >-
      type=monstrosity size=large cr=6 hp=123 ac=19
      str=16 dex=16 con=18 int=13 wis=14 cha=12 proficiency=3
      darkvision=120
      casting=wis spell-dc=13 spell-attack=5 multiattack="2 Longsword + Longsword/Bite or 2 Longbow + Longbow/Bite"
    entries:
      weapon Bite: attack=6 damage=1d4 type=piercing damage2=2d8 type2=poison
      weapon Longsword: attack=6 damage=1d8+3 type=slashing versatile=1d10+3
      weapon Longbow: attack=6 damage=1d8+3 type=piercing damage2=1d8 type2=poison range=150/600
      trait Fey Ancestry:
      spell Dancing Lights: from="Dancing Lights" innate=1
      spell Darkness: from=Darkness innate=1 uses=1
      spell Faerie Fire: from="Faerie Fire" innate=1 uses=1
      trait Spider Climb:
      trait Sunlight Sensitivity:
      trait Web Walker:
      skill Perception: bonus=5
      skill Stealth: bonus=9

  Ettercap:
    stats: >-
      type=monstrosity size=medium cr=2 hp=44 ac=13
      str=14 dex=15 con=13 int=7 wis=12 cha=8
      darkvision=60
      multiattack="Bite + Claws"
    entries:
      weapon Bite: attack=4 damage=1d8+2 type=piercing damage2=1d8 type2=poison save=con/11 effect=poisoned rounds=10 repeat=1
      weapon Claws: attack=4 damage=2d4+2 type=slashing
      weapon Web: from=Webbing attack=4 range=30/60 victim=sized largest=large recharge=5 effect=restrained escape-by=str escape=11
      trait Spider Climb:
      trait Web Sense:
      trait Web Walker:
      skill Perception: bonus=3
      skill Stealth: bonus=4
      skill Survival: bonus=3

  Gorgon:
    stats: >-
      type=monstrosity size=large cr=5 hp=114 ac=19 speed=40
      str=20 dex=11 con=18 int=2 wis=12 cha=7 proficiency=3
      darkvision=60 immune=petrified
    entries:
      weapon Gore: attack=8 damage=2d12+5 type=piercing
      weapon Hooves: attack=8 damage=2d10+5 type=bludgeoning
      ability Petrifying Breath: from="Petrifying Breath" save=con/13 cone=30 recharge=5 inflicts=petrified
      trait Trampling Charge: save=str/16 feet=20 with=Gore
      weapon Bonus Hooves: attack=8 damage=2d10+5 type=bludgeoning bonus=1 victim=opening,prone,struck
      skill Perception: bonus=4

  Grick:
    stats: >-
      type=monstrosity size=medium cr=2 hp=27 ac=14
      str=14 dex=14 con=11 int=3 wis=14 cha=5
      darkvision=60 resistant=nonmagical
      multiattack="Tentacles + Beak"
    entries:
      weapon Tentacles: attack=4 damage=2d6+2 type=slashing victim=first
      weapon Beak: attack=4 damage=1d6+2 type=piercing victim=following
      trait Stone Camouflage:
      trait Measured blows:

  Griffon:
    stats: >-
      type=monstrosity size=large cr=2 hp=59 ac=12 fly=80
      str=18 dex=15 con=16 int=2 wis=13 cha=8
      darkvision=60
      multiattack="Beak + Claws"
    entries:
      weapon Beak: attack=6 damage=1d8+4 type=piercing
      weapon Claws: attack=6 damage=2d6+4 type=slashing
      trait Keen Sight:
      skill Perception: bonus=5

  Guardian Naga:
    stats: >-
      type=monstrosity size=large cr=10 hp=127 ac=18 speed=40
      str=19 dex=18 con=16 int=16 wis=19 cha=18 proficiency=4 dex-save=8 con-save=7 int-save=7 wis-save=8 cha-save=8
      darkvision=60 immune=poison,charmed,poisoned
      casting=wis spell-dc=16 spell-attack=8 caster-level=11 slots1=4 slots2=3 slots3=3 slots4=3 slots5=2 slots6=1
    entries:
      weapon Bite: attack=8 damage=1d8+4 type=piercing reach=10 save=con/15 half=1 save-damage=10d8 save-type=poison
      weapon Spit Poison: attack=8 range=15/30 save=con/15 half=1 save-damage=10d8 save-type=poison
      trait Rejuvenation:
      spell Mending:
      spell Sacred Flame:
      spell Thaumaturgy:
      spell Command:
      spell Cure Wounds:
      spell Shield of Faith:
      spell Calm Emotions:
      spell Hold Person:
      spell Bestow Curse:
      spell Clairvoyance:
      spell Banishment:
      spell Freedom of Movement:
      spell Flame Strike:
      spell Geas:
      spell True Seeing:

  Gynosphinx:
    stats: >-
      type=monstrosity size=large cr=11 hp=136 ac=17 speed=40 fly=60
      str=18 dex=15 con=16 int=18 wis=18 cha=18 proficiency=4
      truesight=120 resistant=nonmagical immune=psychic,charmed,frightened
      legendary=3 casting=int spell-dc=16 spell-attack=8 caster-level=9 slots1=4 slots2=3 slots3=3 slots4=3 slots5=1 multiattack="2 Claw"
    entries:
      weapon Claw: attack=9 damage=2d8+4 type=slashing magic=1
      ability Claw Attack: from="Legendary attack" legendary=1 with=Claw range=5
      trait Legendary Action:
      ability Teleport: from=Teleport legendary=2
      ability Cast a Spell: from="Legendary spell" legendary=3 amount=9
      trait Inscrutable:
      trait Magic Weapons:
      spell Mage Hand:
      spell Minor Illusion:
      spell Prestidigitation:
      spell Detect Magic:
      spell Identify:
      spell Shield:
      spell Darkness:
      spell Locate Object:
      spell Suggestion:
      spell Dispel Magic:
      spell Remove Curse:
      spell Tongues:
      spell Banishment:
      spell Greater Invisibility:
      spell Legend Lore:
      skill Arcana: bonus=12
      skill History: bonus=12
      skill Perception: bonus=8
      skill Religion: bonus=8

  Harpy:
    stats: >-
      type=monstrosity size=medium cr=1 hp=38 ac=11 speed=20 fly=40
      str=12 dex=13 con=12 int=7 wis=10 cha=13
      multiattack="Claws + Club"
    entries:
      weapon Claws: attack=3 damage=2d4+1 type=slashing
      weapon Club: attack=3 damage=1d4+1 type=bludgeoning
      ability Luring Song: from="Luring Song" save=wis/11 effect=Lured repeat=1 once=1 burst=300 magic=1
      ability End Song: from="Letting go" with=Lured free=1

  Hippogriff:
    stats: >-
      type=monstrosity size=large cr=1 hp=19 ac=11 speed=40 fly=60
      str=17 dex=13 con=13 int=2 wis=12 cha=8
      multiattack="Beak + Claws"
    entries:
      weapon Beak: attack=5 damage=1d10+3 type=piercing
      weapon Claws: attack=5 damage=2d6+3 type=slashing
      trait Keen Sight:
      skill Perception: bonus=5

  Hydra:
    stats: >-
      type=monstrosity size=huge cr=8 hp=172 ac=15 swim=30
      str=20 dex=12 con=20 int=2 wis=10 cha=7 proficiency=3
      darkvision=60 attacks=5
    entries:
      weapon Bite: attack=8 damage=1d10+5 type=piercing reach=10
      trait Hold Breath: amount=60
      trait Multiple Heads:
      trait Reactive Heads:
      trait Wakeful:
      skill Perception: bonus=6

  Kraken:
    stats: >-
      type=monstrosity kin=titan size=gargantuan cr=23 hp=472 ac=18 speed=20 swim=60
      str=30 dex=11 con=25 int=22 wis=18 cha=20 proficiency=7 str-save=17 dex-save=7 con-save=14 int-save=13 wis-save=11
      truesight=120 immune=lightning,nonmagical,frightened,paralyzed
      legendary=3 multiattack="3 Tentacle/Fling"
    entries:
      weapon Bite: from="Swallowing bite" attack=17 damage=3d8+10 type=piercing largest=large
      weapon Tentacle: attack=17 damage=3d6+10 type=bludgeoning reach=30 effect=restrained escape=18 holds=10
      ability Fling: from=Fling range=30 largest=large victim=held,sized
      ability Lightning Storm: from=Bolts damage=4d10 type=lightning save=dex/23 half=1 magic=1 sight=1 rays=3 range=120
      ability Tentacle or Fling: from="Legendary attack" legendary=1 with=Tentacle range=30
      trait Legendary Action:
      ability Legendary Storm: from=Bolts legendary=2 magic=1 sight=1 rays=3 range=120 save=dex/23 half=1 damage=4d10 type=lightning
      ability Ink Cloud: from="Ink Cloud" damage=3d10 type=poison save=con/23 half=1 legendary=3 feet=60
      trait Amphibious:
      trait Freedom of Movement:
      trait Siege Monster:
      trait Gullet: type=acid damage=12d6 amount=50 save=con/25 feet=15

  Lamia:
    stats: >-
      type=monstrosity size=large cr=4 hp=97 ac=13
      str=16 dex=13 con=15 int=14 wis=15 cha=16
      darkvision=60
      casting=cha spell-dc=13 spell-attack=5 multiattack="Claws + Dagger/Intoxicating Touch"
    entries:
      weapon Claws: attack=5 damage=2d10+3 type=slashing
      weapon Dagger: attack=5 damage=1d4+3 type=piercing
      weapon Intoxicating Touch: attack=5 magic=1 effect=Intoxicated rounds=600
      spell Disguise Self: from="Disguise Self" innate=1
      spell Major Image: from="Major Image" innate=1
      spell Charm Person: from="Charm Person" innate=1 uses=3
      spell Mirror Image: from="Mirror Image" innate=1 uses=3
      spell Scrying: from=Scrying innate=1 uses=3
      spell Suggestion: from=Suggestion innate=1 uses=3
      spell Geas: from=Geas innate=1 uses=1
      skill Deception: bonus=7
      skill Insight: bonus=4
      skill Stealth: bonus=3
    tactics: "if round 1: cast Mirror Image"

  Manticore:
    stats: >-
      type=monstrosity size=large cr=3 hp=68 ac=14 fly=50
      str=17 dex=16 con=17 int=7 wis=12 cha=8
      darkvision=60
      multiattack="Bite + 2 Claw or 3 Tail Spike"
    entries:
      weapon Bite: attack=5 damage=1d8+3 type=piercing
      weapon Claw: attack=5 damage=1d6+3 type=slashing
      weapon Tail Spike: attack=5 damage=1d8+3 type=piercing range=100/200 uses=24
      trait Tail Spike Regrowth:

  Medusa:
    stats: >-
      type=monstrosity size=medium cr=6 hp=127 ac=15
      str=10 dex=15 con=16 int=12 wis=13 cha=15 proficiency=3
      darkvision=60
      multiattack="Snake Hair + 2 Shortsword or 2 Longbow"
    entries:
      weapon Snake Hair: attack=5 damage=1d4+2 type=piercing damage2=4d6 type2=poison
      weapon Shortsword: attack=5 damage=1d6+2 type=piercing
      weapon Longbow: attack=5 damage=1d8+2 type=piercing damage2=2d6 type2=poison range=150/600
      trait Petrifying Gaze: save=con/14 feet=30 amount=5
      skill Deception: bonus=5
      skill Insight: bonus=4
      skill Perception: bonus=4
      skill Stealth: bonus=5

  Merrow:
    stats: >-
      type=monstrosity size=large cr=2 hp=45 ac=13 speed=10 swim=40
      str=18 dex=10 con=15 int=8 wis=10 cha=9
      darkvision=60
      multiattack="Bite + Claws/Harpoon"
    entries:
      weapon Bite: attack=6 damage=1d8+4 type=piercing
      weapon Claws: attack=6 damage=2d4+4 type=slashing
      weapon Harpoon: from=Harpoon attack=6 damage=2d6+4 type=piercing reach=5 range=20/60 largest=huge
      trait Amphibious:

  Mimic:
    stats: >-
      type=monstrosity kin=shapechanger size=medium cr=2 hp=58 ac=12 speed=15
      str=17 dex=12 con=15 int=5 wis=13 cha=8
      darkvision=60 immune=acid,prone
    entries:
      weapon Pseudopod: from="Adhesive blow" attack=5 damage=1d8+3 type=bludgeoning escape=13 largest=huge
      weapon Bite: attack=5 damage=1d8+3 type=piercing damage2=1d8 type2=acid
      ability Shapechanger:
      trait Adhesive:
      trait False Appearance:
      trait Grappler:
      skill Stealth: bonus=5

  Minotaur:
    stats: >-
      type=monstrosity size=large cr=3 hp=76 ac=14 speed=40
      str=18 dex=11 con=16 int=6 wis=16 cha=9
      darkvision=60
    entries:
      weapon Greataxe: attack=6 damage=2d12+4 type=slashing
      weapon Gore: attack=6 damage=2d8+4 type=piercing
      trait Charge: save=str/14 damage=2d8 feet=10 with=Gore amount=10
      trait Labyrinthine Recall:
      trait Reckless:
      skill Perception: bonus=7

  Phase Spider:
    stats: >-
      type=monstrosity size=large cr=3 hp=32 ac=13
      str=15 dex=15 con=12 int=6 wis=10 cha=6
      darkvision=60
    entries:
      weapon Bite: from="Paralyzing venom" attack=4 damage=1d10+2 type=piercing save=con/11 half=1 save-damage=4d8 save-type=poison
      ability Ethereal Jaunt: from=Etherealness bonus=1 magic=1
      trait Spider Climb:
      trait Web Walker:
      skill Stealth: bonus=6

  Purple Worm:
    stats: >-
      type=monstrosity size=gargantuan cr=15 hp=247 ac=18 speed=50
      str=28 dex=7 con=22 int=1 wis=8 cha=4 proficiency=5 con-save=11 wis-save=4
      blindsight=30 tremorsense=60
      multiattack="Bite + Tail Stinger"
    entries:
      weapon Bite: from="Swallowing bite" attack=9 damage=3d8+9 type=piercing reach=10 save=dex/19 largest=large
      weapon Tail Stinger: attack=9 damage=3d6+9 type=piercing reach=10 save=con/19 half=1 save-damage=12d6 save-type=poison
      trait Tunneler:
      trait Gullet: type=acid damage=6d6 amount=30 save=con/21 feet=20

  Remorhaz:
    stats: >-
      type=monstrosity size=huge cr=11 hp=195 ac=17
      str=24 dex=13 con=21 int=4 wis=10 cha=5 proficiency=4
      darkvision=60 tremorsense=60 immune=cold,fire
    entries:
      weapon Bite: attack=11 damage=6d10+7 type=piercing damage2=3d6 type2=fire reach=10 effect=restrained escape=17 holds=1 victim=alone
      weapon Swallow: from="Swallowing bite" attack=11 reach=10 damage=6d10+7 type=piercing damage2=3d6 type2=fire largest=medium victim=held,sized
      trait Heated Body: damage=3d6 type=fire
      trait Gullet: type=acid damage=6d6 amount=30 save=con/15 feet=15

  Roc:
    stats: >-
      type=monstrosity size=gargantuan cr=11 hp=248 ac=15 speed=20 fly=120
      str=28 dex=10 con=20 int=3 wis=10 cha=9 proficiency=4 dex-save=4 con-save=9 wis-save=4 cha-save=3
      multiattack="Beak + Talons"
    entries:
      weapon Beak: attack=13 damage=4d8+9 type=piercing reach=10
      weapon Talons: attack=13 damage=4d6+9 type=slashing effect=restrained escape=19 holds=1 victim=alone
      trait Keen Sight:
      skill Perception: bonus=4

  Roper:
    stats: >-
      type=monstrosity size=large cr=5 hp=93 ac=20 speed=10
      str=18 dex=8 con=17 int=7 wis=16 cha=6 proficiency=3
      darkvision=60
      multiattack="4 Tendril + Reel + Bite"
    entries:
      weapon Bite: attack=7 damage=4d8+4 type=piercing
      weapon Tendril: from=Tendril attack=7 reach=50 effect=restrained escape=15 holds=6
      ability Reel:
      trait False Appearance:
      trait Grasping Tendrils:
      trait Spider Climb:
      skill Perception: bonus=6
      skill Stealth: bonus=5
    tactics: "if enemy is not grappled: attack enemy with Tendril"

  Rust Monster:
    stats: >-
      type=monstrosity size=medium cr=1/2 hp=27 ac=14 speed=40
      str=13 dex=12 con=13 int=2 wis=13 cha=6
      darkvision=60
    entries:
      weapon Bite: attack=3 damage=1d8+1 type=piercing
      ability Antennae: from=Antennae save=dex/11 range=5
      trait Iron Scent:
      trait Rust Metal:

  Spirit Naga:
    stats: >-
      type=monstrosity size=large cr=8 hp=75 ac=15 speed=40
      str=18 dex=17 con=14 int=16 wis=15 cha=16 proficiency=3 dex-save=6 con-save=5 wis-save=5 cha-save=6
      darkvision=60 immune=poison,charmed,poisoned
      casting=int spell-dc=14 spell-attack=6 caster-level=10 slots1=4 slots2=3 slots3=3 slots4=3 slots5=2
    entries:
      weapon Bite: attack=7 damage=1d6+4 type=piercing reach=10 save=con/13 half=1 save-damage=7d8 save-type=poison
      trait Rejuvenation:
      spell Mage Hand:
      spell Minor Illusion:
      spell Ray of Frost:
      spell Charm Person:
      spell Detect Magic:
      spell Sleep:
      spell Detect Thoughts:
      spell Hold Person:
      spell Lightning Bolt:
      spell Water Breathing:
      spell Blight:
      spell Dimension Door:
      spell Dominate Person:

  Tarrasque:
    stats: >-
      type=monstrosity kin=titan size=gargantuan cr=30 hp=676 ac=25 speed=40
      str=30 dex=11 con=30 int=3 wis=11 cha=11 proficiency=9 int-save=5 wis-save=9 cha-save=9
      blindsight=120 immune=fire,poison,nonmagical,charmed,frightened,paralyzed,poisoned
      legendary=3 traits=magic-resistance multiattack="Frightful Presence + Bite/Swallow + 2 Claw + Horns + Tail"
    entries:
      weapon Bite: attack=19 damage=4d12+10 type=piercing reach=10 effect=restrained escape=20 holds=1 victim=alone
      weapon Claw: attack=19 damage=4d8+10 type=slashing reach=15
      weapon Horns: attack=19 damage=4d10+10 type=piercing reach=10
      weapon Tail: attack=19 damage=4d6+10 type=bludgeoning reach=20 save=str/20 effect=prone
      ability Frightful Presence: save=wis/17 effect=Terrified rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware inflicts=frightened
      weapon Swallow: from="Swallowing bite" attack=19 reach=10 damage=4d12+10 type=piercing largest=large victim=held,sized
      ability Claw or Tail: from="Legendary attack" legendary=1 with=Claw range=20
      trait Legendary Action:
      ability Move: from="Legendary stride" legendary=1 range=20
      ability Chomp: from="Legendary attack" legendary=2 with=Bite range=10
      trait Legendary Resistance:
      trait Reflective Carapace:
      trait Siege Monster:
      trait Gullet: type=acid damage=16d6 amount=60 save=con/20 feet=30

  Winter Wolf:
    stats: >-
      type=monstrosity size=large cr=3 hp=75 ac=13 speed=50
      str=18 dex=13 con=14 int=7 wis=12 cha=8
      immune=cold
      traits=pack-tactics
    entries:
      weapon Bite: attack=6 damage=2d6+4 type=piercing save=str/14 effect=prone
      ability Cold Breath: damage=4d8 type=cold save=dex/12 half=1 cone=15 recharge=5
      trait Keen Hearing and Smell:
      trait Snow Camouflage:
      skill Perception: bonus=5
      skill Stealth: bonus=3

  Worg:
    stats: >-
      type=monstrosity size=large cr=1/2 hp=26 ac=13 speed=50
      str=16 dex=13 con=13 int=7 wis=11 cha=8
      darkvision=60
    entries:
      weapon Bite: attack=5 damage=2d6+3 type=piercing save=str/13 effect=prone
      trait Keen Hearing and Smell:
      skill Perception: bonus=4
