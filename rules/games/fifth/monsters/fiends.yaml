foes:
  Balor:
    stats: >-
      type=fiend kin=demon size=huge cr=19 hp=262 ac=19 speed=40 fly=80
      str=26 dex=15 con=22 int=20 wis=16 cha=22 proficiency=6 str-save=14 con-save=12 wis-save=9 cha-save=12
      truesight=120 resistant=cold,lightning,nonmagical immune=fire,poison,poisoned
      traits=magic-resistance multiattack="Longsword + Whip"
    entries:
      weapon Longsword: attack=14 damage=3d8+8 type=slashing damage2=3d8 type2=lightning reach=10 magic=1
      weapon Whip: from="Dragging blow" attack=14 damage=2d6+8 type=slashing damage2=3d6 type2=fire reach=30 magic=1 save=str/20 feet=25
      ability Teleport:
      trait Death Throes: save=dex/20 half=1 damage=20d6 type=fire feet=30
      trait Fire Aura: damage=3d6 type=fire
      trait Magic Weapons:
      trait Savage blade: with=Longsword damage=3d8

  Barbed Devil:
    stats: >-
      type=fiend kin=devil size=medium cr=5 hp=110 ac=15
      str=16 dex=17 con=18 int=12 wis=14 cha=14 proficiency=3 str-save=6 con-save=7 wis-save=5 cha-save=5
      darkvision=120 resistant=cold,nonmagical immune=fire,poison,poisoned bane=silvered
      traits=magic-resistance multiattack="Tail + 2 Claw or 2 Hurl Flame"
    entries:
      weapon Claw: attack=6 damage=1d6+3 type=piercing
      weapon Tail: attack=6 damage=2d6+3 type=piercing
      weapon Hurl Flame: attack=5 damage=3d6 type=fire range=150 magic=1
      trait Barbed Hide: damage=1d10 type=piercing
      trait Devil's Sight:
      skill Deception: bonus=5
      skill Insight: bonus=5
      skill Perception: bonus=8

  Bearded Devil:
    stats: >-
      type=fiend kin=devil size=medium cr=3 hp=52 ac=13
      str=16 dex=15 con=15 int=9 wis=11 cha=11 str-save=5 con-save=4 wis-save=2
      darkvision=120 resistant=cold,nonmagical immune=fire,poison,poisoned bane=silvered
      traits=magic-resistance multiattack="Beard + Glaive"
    entries:
      weapon Beard: attack=5 damage=1d8+2 type=piercing save=con/12 effect=Festering rounds=10 repeat=1 inflicts=poisoned
      weapon Glaive: from="Infernal wound" attack=5 damage=1d10+3 type=slashing reach=10 save=con/12 ongoing=1d10 except=undead,construct
      trait Devil's Sight:
      trait Steadfast:

  Bone Devil:
    stats: >-
      type=fiend kin=devil size=large cr=9 hp=142 ac=19 speed=40 fly=40
      str=18 dex=16 con=18 int=13 wis=14 cha=16 proficiency=4 int-save=5 wis-save=6 cha-save=7
      darkvision=120 resistant=cold,nonmagical immune=fire,poison,poisoned bane=silvered
      traits=magic-resistance multiattack="2 Claw + Sting"
    entries:
      weapon Claw: attack=8 damage=1d8+4 type=slashing reach=10
      weapon Sting: attack=8 damage=2d8+4 type=piercing damage2=5d6 type2=poison reach=10 save=con/14 effect=poisoned rounds=10 repeat=1
      trait Devil's Sight:
      skill Deception: bonus=7
      skill Insight: bonus=6

  Chain Devil:
    stats: >-
      type=fiend kin=devil size=medium cr=8 hp=85 ac=16
      str=18 dex=15 con=18 int=11 wis=12 cha=14 proficiency=3 con-save=7 wis-save=4 cha-save=5
      darkvision=120 resistant=cold,nonmagical immune=fire,poison,poisoned bane=silvered
      traits=magic-resistance multiattack="2 Chain"
    entries:
      weapon Chain: from=Grip attack=8 damage=2d6+4 type=slashing reach=10 effect=restrained escape=14 holds=1 with=Barbed ongoing=2d6
      ability Animate Chains: from="Animate Chains" uses=1
      trait Devil's Sight:
      trait Unnerving Mask: save=wis/14 feet=30

  Dretch:
    stats: >-
      type=fiend kin=demon size=small cr=1/4 hp=18 ac=11 speed=20
      str=11 dex=11 con=12 int=5 wis=8 cha=3
      darkvision=60 resistant=cold,fire,lightning immune=poison,poisoned
      multiattack="Bite + Claws"
    entries:
      weapon Bite: attack=2 damage=1d6 type=piercing
      weapon Claws: attack=2 damage=2d4 type=slashing
      ability Fetid Cloud: from="Fetid Cloud" save=con/11 uses=1

  Erinyes:
    stats: >-
      type=fiend kin=devil size=medium cr=12 hp=153 ac=18 fly=60
      str=18 dex=16 con=18 int=14 wis=14 cha=18 proficiency=4 dex-save=7 con-save=8 wis-save=6 cha-save=8
      truesight=120 resistant=cold,nonmagical immune=fire,poison,poisoned bane=silvered
      traits=metal-armor,magic-resistance multiattack="3 Longsword/Longbow"
    entries:
      weapon Longsword: attack=8 damage=1d8+4 type=slashing versatile=1d10+4 damage2=3d8 type2=poison magic=1
      weapon Longbow: attack=7 damage=1d8+3 type=piercing damage2=3d8 type2=poison range=150/600 magic=1 save=con/14 effect=poisoned
      trait Hellish Weapons:
      ability Parry: from=Parry reaction=1 ac=+4

  Glabrezu:
    stats: >-
      type=fiend kin=demon size=large cr=9 hp=157 ac=17 speed=40
      str=20 dex=15 con=21 int=19 wis=17 cha=16 proficiency=4 str-save=9 con-save=9 wis-save=7 cha-save=7
      truesight=120 resistant=cold,fire,lightning,nonmagical immune=poison,poisoned
      casting=int spell-dc=16 spell-attack=8 traits=magic-resistance multiattack="2 Pincer + 2 Fist or 2 Pincer + Darkness/Detect Magic/Dispel Magic/Confusion/Fly/Power Word Stun"
    entries:
      weapon Pincer: attack=9 damage=2d10+5 type=bludgeoning reach=10 effect=grappled escape=15 holds=2 largest=medium
      weapon Fist: attack=9 damage=2d4+2 type=bludgeoning
      spell Darkness: from=Darkness innate=1
      spell Detect Magic: from="Detect Magic" innate=1
      spell Dispel Magic: from="Dispel Magic" innate=1
      spell Confusion: from=Confusion innate=1 uses=1
      spell Fly: from=Fly innate=1 uses=1
      spell Power Word Stun: from="Power Word Stun" innate=1 uses=1

  Hell Hound:
    stats: >-
      type=fiend size=medium cr=3 hp=45 ac=15 speed=50
      str=17 dex=12 con=14 int=6 wis=13 cha=6
      darkvision=60 immune=fire
      traits=pack-tactics
    entries:
      weapon Bite: attack=5 damage=1d8+3 type=piercing damage2=2d6 type2=fire
      ability Fire Breath: damage=6d6 type=fire save=dex/12 half=1 cone=15 recharge=5
      trait Keen Hearing and Smell:
      skill Perception: bonus=5

  Hezrou:
    stats: >-
      type=fiend kin=demon size=large cr=8 hp=136 ac=16
      str=19 dex=17 con=20 int=5 wis=12 cha=13 proficiency=3 str-save=7 con-save=8 wis-save=4
      darkvision=120 resistant=cold,fire,lightning,nonmagical immune=poison,poisoned
      traits=magic-resistance multiattack="Bite + 2 Claws"
    entries:
      weapon Bite: attack=7 damage=2d10+4 type=piercing
      weapon Claws: attack=7 damage=2d6+4 type=slashing
      trait Stench: save=con/14 feet=10

  Horned Devil:
    stats: >-
      type=fiend kin=devil size=large cr=11 hp=178 ac=18 speed=20 fly=60
      str=22 dex=17 con=21 int=12 wis=16 cha=17 proficiency=4 str-save=10 dex-save=7 wis-save=7 cha-save=7
      darkvision=120 resistant=cold,nonmagical immune=fire,poison,poisoned bane=silvered
      traits=magic-resistance multiattack="2 Fork/Hurl Flame + Tail/Hurl Flame"
    entries:
      weapon Fork: attack=10 damage=2d8+6 type=piercing reach=10
      weapon Tail: from="Infernal wound" attack=10 damage=1d8+6 type=piercing reach=10 save=con/17 ongoing=3d6 except=undead,construct
      weapon Hurl Flame: attack=7 damage=4d6 type=fire range=150 magic=1
      trait Devil's Sight:

  Ice Devil:
    stats: >-
      type=fiend kin=devil size=large cr=14 hp=180 ac=18 speed=40
      str=21 dex=14 con=18 int=18 wis=15 cha=18 proficiency=5 dex-save=7 con-save=9 wis-save=7 cha-save=9
      blindsight=60 darkvision=120 resistant=nonmagical immune=fire,poison,poisoned bane=silvered
      traits=magic-resistance multiattack="Bite + Claws + Tail"
    entries:
      weapon Bite: attack=10 damage=2d6+5 type=piercing damage2=3d6 type2=cold
      weapon Claws: attack=10 damage=2d4+5 type=slashing damage2=3d6 type2=cold
      weapon Tail: attack=10 damage=2d6+5 type=bludgeoning damage2=3d6 type2=cold reach=10
      ability Wall of Ice: from="Wall of Ice" damage=10d6 type=cold save=dex/17 half=1 magic=1 range=60 recharge=6
      trait Devil's Sight:

  Imp:
    stats: >-
      type=fiend kin=devil,shapechanger size=tiny cr=1 hp=10 ac=13 speed=20 fly=40
      str=6 dex=17 con=13 int=11 wis=12 cha=14
      darkvision=120 resistant=cold,nonmagical immune=fire,poison,poisoned bane=silvered
      traits=magic-resistance
    entries:
      weapon Sting: attack=5 damage=1d4+3 type=piercing save=con/11 half=1 save-damage=3d6 save-type=poison
      ability Invisibility: from="Fade from sight"
      ability Shapechanger:
      trait Devil's Sight:
      skill Deception: bonus=4
      skill Insight: bonus=3
      skill Persuasion: bonus=4
      skill Stealth: bonus=5

  Lemure:
    stats: >-
      type=fiend kin=devil size=medium cr=0 hp=13 ac=7 speed=15
      str=10 dex=5 con=11 int=1 wis=11 cha=3
      darkvision=120 resistant=cold immune=fire,poison,charmed,frightened,poisoned
    entries:
      weapon Fist: attack=3 damage=1d4 type=bludgeoning
      trait Devil's Sight:
      trait Hellish Rejuvenation:

  Marilith:
    stats: >-
      type=fiend kin=demon size=large cr=16 hp=189 ac=18 speed=40
      str=18 dex=20 con=20 int=18 wis=16 cha=20 proficiency=5 str-save=9 con-save=10 wis-save=8 cha-save=10
      truesight=120 resistant=cold,fire,lightning,nonmagical immune=poison,poisoned
      traits=magic-resistance multiattack="6 Longsword + Tail"
    entries:
      weapon Longsword: attack=9 damage=2d8+4 type=slashing magic=1
      weapon Tail: from=Grip attack=9 damage=2d10+4 type=bludgeoning reach=10 magic=1 effect=restrained escape=19 holds=1 victim=alone largest=medium with=Coiled
      ability Teleport:
      trait Magic Weapons:
      trait Reactive:
      ability Parry: from=Parry reaction=1 ac=+5

  Nalfeshnee:
    stats: >-
      type=fiend kin=demon size=large cr=13 hp=184 ac=18 speed=20 fly=30
      str=21 dex=10 con=22 int=19 wis=12 cha=15 proficiency=5 con-save=11 int-save=9 wis-save=6 cha-save=7
      truesight=120 resistant=cold,fire,lightning,nonmagical immune=poison,poisoned
      traits=magic-resistance multiattack="Horror Nimbus + Bite + 2 Claw"
    entries:
      weapon Bite: attack=10 damage=5d10+5 type=piercing
      weapon Claw: attack=10 damage=3d6+5 type=slashing reach=10
      ability Horror Nimbus: from=Outburst save=wis/15 effect=frightened rounds=10 repeat=1 once=1 burst=15 magic=1 recharge=5 victim=seeing
      ability Teleport:

  Night Hag:
    stats: >-
      type=fiend size=medium cr=5 hp=112 ac=17
      str=18 dex=15 con=16 int=16 wis=14 cha=16 proficiency=3
      darkvision=120 resistant=cold,fire,nonmagical immune=charmed bane=silvered
      casting=cha spell-dc=14 spell-attack=6 traits=magic-resistance
    entries:
      weapon Claws: attack=7 damage=2d8+4 type=slashing victim=true-form
      ability Change Shape: from=Shapechanger magic=1
      ability Etherealness: from=Etherealness magic=1
      ability Nightmare Haunting: from=Pastime uses=1
      spell Detect Magic: from="Detect Magic" innate=1
      spell Magic Missile: from="Magic Missile" innate=1
      spell Plane Shift: from="Plane Shift" self=1 innate=1 uses=2
      spell Ray of Enfeeblement: from="Ray of Enfeeblement" innate=1 uses=2
      spell Sleep: from=Sleep innate=1 uses=2
      trait Night Hag Items:
      skill Deception: bonus=7
      skill Insight: bonus=6
      skill Perception: bonus=6
      skill Stealth: bonus=6

  Nightmare:
    stats: >-
      type=fiend size=large cr=3 hp=68 ac=13 speed=60 fly=90
      str=18 dex=15 con=16 int=10 wis=13 cha=15
      immune=fire
    entries:
      weapon Hooves: attack=6 damage=2d8+4 type=bludgeoning damage2=2d6 type2=fire
      ability Ethereal Stride:
      ability Confer Fire Resistance:
      trait Illumination:

  Pit Fiend:
    stats: >-
      type=fiend kin=devil size=large cr=20 hp=300 ac=19 fly=60
      str=26 dex=14 con=24 int=22 wis=18 cha=24 proficiency=6 dex-save=8 con-save=13 wis-save=10
      truesight=120 resistant=cold,nonmagical immune=fire,poison,poisoned bane=silvered
      casting=cha spell-dc=21 spell-attack=13 traits=magic-resistance multiattack="Bite + Claw + Mace + Tail"
    entries:
      weapon Bite: from=Grip attack=14 damage=4d6+8 type=piercing magic=1 save=con/21 effect=Festering repeat=1 with=Festering inflicts=poisoned ongoing=6d6
      weapon Claw: attack=14 damage=2d8+8 type=slashing reach=10 magic=1
      weapon Mace: attack=14 damage=2d6+8 type=bludgeoning damage2=6d6 type2=fire reach=10 magic=1
      weapon Tail: attack=14 damage=3d10+8 type=bludgeoning reach=10 magic=1
      trait Fear Aura: save=wis/21 feet=20
      trait Magic Weapons:
      spell Detect Magic: from="Detect Magic" innate=1
      spell Fireball: from=Fireball innate=1
      spell Hold Monster: from="Hold Monster" innate=1 uses=3
      spell Wall of Fire: from="Wall of Fire" innate=1 uses=3

  Quasit:
    stats: >-
      type=fiend kin=demon,shapechanger size=tiny cr=1 hp=7 ac=13 speed=40
      str=5 dex=17 con=10 int=7 wis=10 cha=10
      darkvision=120 resistant=cold,fire,lightning,nonmagical immune=poison,poisoned
      traits=magic-resistance
    entries:
      weapon Claw: attack=4 damage=1d4+3 type=piercing save=con/10 effect=poisoned rounds=10 repeat=1 save-damage=2d4 save-type=poison
      ability Scare: save=wis/10 effect=Terrified rounds=10 repeat=1 range=20 uses=1 inflicts=frightened
      ability Invisibility: from="Fade from sight" with=Scare
      ability Shapechanger:
      skill Stealth: bonus=5

  Rakshasa:
    stats: >-
      type=fiend size=medium cr=13 hp=110 ac=16 speed=40
      str=14 dex=17 con=18 int=13 wis=16 cha=20 proficiency=5
      darkvision=60 immune=nonmagical
      casting=cha spell-dc=18 spell-attack=10 multiattack="2 Claw"
    entries:
      weapon Claw: attack=7 damage=2d6+2 type=slashing effect=Nightmares
      trait Limited Magic Immunity:
      spell Detect Thoughts: from="Detect Thoughts" innate=1
      spell Disguise Self: from="Disguise Self" innate=1
      spell Mage Hand:
      spell Minor Illusion:
      spell Charm Person: from="Charm Person" innate=1 uses=3
      spell Detect Magic: from="Detect Magic" innate=1 uses=3
      spell Invisibility: from=Invisibility innate=1 uses=3
      spell Major Image: from="Major Image" innate=1 uses=3
      spell Suggestion: from=Suggestion innate=1 uses=3
      spell Dominate Person: from="Dominate Person" innate=1 uses=1
      spell Fly: from=Fly innate=1 uses=1
      spell Plane Shift: from="Plane Shift" innate=1 uses=1
      spell True Seeing: from="True Seeing" innate=1 uses=1
      trait Pierced by the good:
      skill Deception: bonus=10
      skill Insight: bonus=8
    tactics: "if round 1: cast Dominate Person on strongest"

  Succubus/Incubus:
    stats: >-
      type=fiend kin=shapechanger size=medium cr=4 hp=66 ac=15 fly=60
      str=8 dex=17 con=13 int=15 wis=12 cha=20
      darkvision=60 resistant=cold,fire,lightning,poison,nonmagical
    entries:
      weapon Claw: attack=5 damage=1d6+3 type=slashing victim=true-form
      ability Charm: from=Beguiling save=wis/15 effect=Beguiled once=1 range=30 magic=1 inflicts=charmed only=humanoid sight=1 holds=1 amount=1
      ability Draining Kiss: damage=5d10+5 type=psychic save=con/15 half=1 magic=1 victim=charmed,willing
      ability Etherealness: from=Etherealness magic=1
      trait Telepathic Bond:
      ability Shapechanger:
      trait Drains life: with="Draining Kiss"
      skill Deception: bonus=9
      skill Insight: bonus=5
      skill Perception: bonus=5
      skill Persuasion: bonus=9
      skill Stealth: bonus=7

  Vrock:
    stats: >-
      type=fiend kin=demon size=large cr=6 hp=104 ac=15 speed=40 fly=60
      str=17 dex=15 con=18 int=8 wis=13 cha=8 proficiency=3 dex-save=5 wis-save=4 cha-save=2
      darkvision=120 resistant=cold,fire,lightning,nonmagical immune=poison,poisoned
      traits=magic-resistance multiattack="Beak + Talons"
    entries:
      weapon Beak: attack=6 damage=2d6+3 type=piercing
      weapon Talons: attack=6 damage=2d10+3 type=slashing
      ability Spores: from=Outburst save=con/14 effect="Spore sickness" repeat=1 burst=15 corners=1 recharge=6 inflicts=poisoned ongoing=1d10
      ability Stunning Screech: from="Lingering outburst" save=con/14 effect=stunned burst=20 uses=1 except=demon victim=hearing
