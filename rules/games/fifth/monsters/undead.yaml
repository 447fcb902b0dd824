foes:
  Ghast:
    stats: >-
      type=undead size=medium cr=2 hp=36 ac=13
      str=16 dex=17 con=10 int=11 wis=10 cha=8
      darkvision=60 resistant=necrotic immune=poison,poisoned,charmed,exhaustion
    entries:
      weapon Bite: attack=3 damage=2d8+3 type=piercing
      weapon Claws: attack=5 damage=2d6+3 type=slashing save=con/10 effect=paralyzed rounds=10 repeat=1 except=undead
      trait Stench: save=con/10 feet=5
      trait Turn Defiance:

  Ghost:
    stats: >-
      type=undead size=medium cr=4 hp=45 ac=11 speed=0 fly=40
      str=7 dex=13 con=10 int=10 wis=12 cha=17
      darkvision=60 resistant=acid,fire,lightning,thunder,nonmagical immune=cold,necrotic,poison,charmed,exhaustion,frightened,grappled,paralyzed,petrified,poisoned,prone,restrained
    entries:
      weapon Withering Touch: attack=5 damage=4d6+3 type=necrotic
      ability Etherealness:
      ability Horrifying Visage: from=Outburst save=wis/13 effect=frightened rounds=10 repeat=1 once=1 burst=60 except=undead victim=seeing
      ability Possession: from=Possession save=cha/13 once=1 range=5 sight=1 recharge=6
      trait Ethereal Sight:
      trait Incorporeal Movement:
      ability Leave Host: from="Letting go" with=Possession bonus=1

  Ghoul:
    stats: >-
      type=undead kin=ghoul size=medium cr=1 hp=22 ac=12
      str=13 dex=15 con=10 int=7 wis=10 cha=6
      darkvision=60 immune=poison,poisoned,charmed,exhaustion
    entries:
      weapon Bite: attack=2 damage=2d6+2 type=piercing
      weapon Claws: attack=4 damage=2d4+2 type=slashing save=con/10 effect=paralyzed rounds=10 repeat=1 except=undead,elf

  Lich:
    stats: >-
      type=undead size=medium cr=21 hp=135 ac=17
      str=11 dex=16 con=16 int=20 wis=14 cha=16 proficiency=7 con-save=10 int-save=12 wis-save=9
      truesight=120 resistant=cold,lightning,necrotic immune=poison,nonmagical,charmed,exhaustion,frightened,paralyzed,poisoned
      legendary=3 casting=int spell-dc=20 spell-attack=12 caster-level=18 slots1=4 slots2=3 slots3=3 slots4=3 slots5=3 slots6=1 slots7=1 slots8=1 slots9=1
    entries:
      weapon Paralyzing Touch: from="Paralyzing magic" attack=12 damage=3d6 type=cold magic=1 save=con/18 inflicts=paralyzed rounds=10 repeat=1
      ability Cantrip: from="Legendary spell" legendary=1 amount=0
      trait Legendary Action:
      ability Legendary Touch: from="Legendary attack" legendary=2 with="Paralyzing Touch" range=5
      ability Frightening Gaze: save=wis/18 effect=frightened rounds=10 repeat=1 once=1 range=10 magic=1 legendary=2 sight=1
      ability Disrupt Life: from=Outburst damage=6d6 type=necrotic save=con/18 half=1 burst=20 magic=1 legendary=3 except=undead,construct
      trait Legendary Resistance:
      trait Rejuvenation:
      spell Mage Hand:
      spell Prestidigitation:
      spell Ray of Frost:
      spell Detect Magic:
      spell Magic Missile:
      spell Shield:
      spell Thunderwave:
      spell Acid Arrow:
      spell Detect Thoughts:
      spell Invisibility:
      spell Mirror Image:
      spell Animate Dead:
      spell Counterspell:
      spell Dispel Magic:
      spell Fireball:
      spell Blight:
      spell Dimension Door:
      spell Cloudkill:
      spell Scrying:
      spell Disintegrate:
      spell Globe of Invulnerability:
      spell Finger of Death:
      spell Plane Shift:
      spell Dominate Monster:
      spell Power Word Stun:
      spell Power Word Kill:
      trait Turn Resistance:
      skill Arcana: bonus=18
      skill History: bonus=12
      skill Insight: bonus=9
      skill Perception: bonus=9

  Minotaur Skeleton:
    stats: >-
      type=undead size=large cr=2 hp=67 ac=12 speed=40
      str=18 dex=11 con=15 int=6 wis=8 cha=5
      darkvision=60 vulnerable=bludgeoning immune=poison,exhaustion,poisoned
    entries:
      weapon Greataxe: attack=6 damage=2d12+4 type=slashing
      weapon Gore: attack=6 damage=2d8+4 type=piercing
      trait Charge: save=str/14 damage=2d8 feet=10 with=Gore amount=10

  Mummy:
    stats: >-
      type=undead size=medium cr=3 hp=58 ac=11 speed=20
      str=16 dex=8 con=15 int=6 wis=10 cha=12 wis-save=2
      darkvision=60 resistant=nonmagical vulnerable=fire immune=necrotic,poison,charmed,exhaustion,frightened,paralyzed,poisoned
      multiattack="Dreadful Glare + Rotting Fist"
    entries:
      weapon Rotting Fist: attack=5 damage=2d6+3 type=bludgeoning damage2=3d6 type2=necrotic save=con/12 effect="Mummy rot"
      ability Dreadful Glare: from="Dreadful Glare" save=wis/11 effect=frightened once=1 range=60 magic=1 victim=seeing

  Mummy Lord:
    stats: >-
      type=undead size=medium cr=15 hp=97 ac=17 speed=20
      str=18 dex=10 con=17 int=11 wis=18 cha=16 proficiency=5 con-save=8 int-save=5 wis-save=9 cha-save=8
      darkvision=60 vulnerable=fire immune=necrotic,poison,nonmagical,charmed,exhaustion,frightened,paralyzed,poisoned
      legendary=3 casting=wis spell-dc=17 spell-attack=9 caster-level=10 slots1=4 slots2=3 slots3=3 slots4=3 slots5=2 slots6=1 traits=magic-resistance multiattack="Dreadful Glare + Rotting Fist"
    entries:
      weapon Rotting Fist: attack=9 damage=3d6+4 type=bludgeoning damage2=6d6 type2=necrotic save=con/16 effect="Mummy rot"
      ability Dreadful Glare: from="Dreadful Glare" save=wis/16 effect=frightened once=1 range=60 magic=1 victim=seeing
      ability Legendary Fist: from="Legendary attack" legendary=1 with="Rotting Fist" range=60
      ability Legendary Glare: from="Legendary attack" legendary=1 with="Dreadful Glare" range=60
      trait Legendary Action:
      ability Blinding Dust: from="Blinding Dust" save=con/16 burst=5 magic=1 legendary=1 inflicts=blinded
      ability Blasphemous Word: from="Lingering outburst" save=con/16 effect=stunned burst=10 magic=1 legendary=2 except=undead victim=hearing
      ability Channel Negative Energy: from="Negative energy" legendary=2 burst=60 effect=Unhealing
      ability Whirlwind of Sand: from="Whirlwind of Sand" legendary=2
      trait Rejuvenation:
      spell Sacred Flame:
      spell Thaumaturgy:
      spell Command:
      spell Guiding Bolt:
      spell Shield of Faith:
      spell Hold Person:
      spell Silence:
      spell Spiritual Weapon:
      spell Animate Dead:
      spell Dispel Magic:
      spell Divination:
      spell Guardian of Faith:
      spell Contagion:
      spell Insect Plague:
      spell Harm:
      skill History: bonus=5
      skill Religion: bonus=5

  Ogre Zombie:
    stats: >-
      type=undead size=large cr=2 hp=85 ac=8
      str=19 dex=6 con=18 int=3 wis=6 cha=5 wis-save=0
      darkvision=60 immune=poison,poisoned
    entries:
      weapon Morningstar: attack=6 damage=2d8+4 type=bludgeoning
      trait Undead Fortitude:

  Shadow:
    stats: >-
      type=undead size=medium cr=1/2 hp=16 ac=12 speed=40
      str=6 dex=14 con=13 int=6 wis=10 cha=8
      darkvision=60 resistant=acid,cold,fire,lightning,thunder,nonmagical vulnerable=radiant immune=necrotic,poison,exhaustion,frightened,grappled,paralyzed,petrified,poisoned,prone,restrained
    entries:
      weapon Strength Drain: from="Strength Drain" attack=4 damage=2d6+2 type=necrotic
      trait Amorphous:
      trait Shadow Stealth:
      trait Sunlight Weakness:
      skill Stealth: bonus=4

  Specter:
    stats: >-
      type=undead size=medium cr=1 hp=22 ac=12 speed=0 fly=50
      str=1 dex=14 con=11 int=10 wis=10 cha=11
      darkvision=60 resistant=acid,cold,fire,lightning,thunder,nonmagical immune=necrotic,poison,charmed,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
    entries:
      weapon Life Drain: attack=4 damage=3d6 type=necrotic magic=1
      trait Incorporeal Movement:
      trait Sunlight Sensitivity:
      trait Drains life: with="Life Drain" save=con/10 magic=1

  Vampire, Vampire Form: &vampire
    stats: >-
      type=undead kin=shapechanger size=medium cr=13 hp=144 ac=16
      str=18 dex=18 con=18 int=17 wis=15 cha=18 proficiency=5 dex-save=9 wis-save=7 cha-save=9
      darkvision=120 resistant=necrotic,nonmagical
      legendary=3 multiattack="Bite/Unarmed Strike/Grab + Unarmed Strike/Grab"
    entries:
      weapon Unarmed Strike: attack=9 damage=1d8+4 type=bludgeoning
      weapon Bite: attack=9 damage=1d6+4 type=piercing damage2=3d6 type2=necrotic victim=pinned
      ability Charm: from=Beguiling save=wis/17 effect=Beguiled range=30 magic=1 inflicts=charmed only=humanoid victim=seeing
      ability Children of the Night: from="Children of the Night" uses=1
      ability Move: from="Legendary move" legendary=1 range=30
      trait Legendary Action:
      ability Legendary Strike: from="Legendary attack" legendary=1 with="Unarmed Strike" range=5
      ability Legendary Bite: from="Legendary attack" legendary=2 with=Bite range=5
      ability Shapechanger: from=Shapechanger with=Vampire
      trait Legendary Resistance:
      trait Misty Escape:
      trait Regeneration: amount=20 except=radiant
      trait Spider Climb:
      trait Vampire Weaknesses:
      trait Drains life: with=Bite damage=0 type=necrotic
      trait Drinks blood:
      weapon Grab: attack=9 effect=grappled escape=18 victim=unheld
      ability Dismiss Children: from="Letting go" with=Commanding bonus=1
      ability End Charm: from="Letting go" with=Beguiled bonus=1
      skill Perception: bonus=7
      skill Stealth: bonus=9
    tactics: "if round 1: use Charm on nearest"
  Vampire: *vampire

  Vampire, Bat Form:
    stats: >-
      type=undead kin=shapechanger size=tiny cr=13 hp=144 ac=16 speed=5 fly=30
      str=18 dex=18 con=18 int=17 wis=15 cha=18 proficiency=5 dex-save=9 wis-save=7 cha-save=9
      darkvision=120 resistant=necrotic,nonmagical
      legendary=3
    entries:
      weapon Bite: attack=9 damage=1d6+4 type=piercing damage2=3d6 type2=necrotic victim=pinned
      ability Charm: from=Beguiling save=wis/17 effect=Beguiled range=30 magic=1 inflicts=charmed only=humanoid victim=seeing
      ability Children of the Night: from="Children of the Night" uses=1
      ability Move: from="Legendary move" legendary=1 range=30
      trait Legendary Action:
      ability Legendary Bite: from="Legendary attack" legendary=2 with=Bite range=5
      ability Shapechanger: from=Shapechanger with=Vampire
      trait Legendary Resistance:
      trait Misty Escape:
      trait Regeneration: amount=20 except=radiant
      trait Spider Climb:
      trait Vampire Weaknesses:
      trait Drains life: with=Bite damage=0 type=necrotic
      trait Drinks blood:
      ability Dismiss Children: from="Letting go" with=Commanding bonus=1
      ability End Charm: from="Letting go" with=Beguiled bonus=1
      skill Perception: bonus=7
      skill Stealth: bonus=9

  Vampire, Mist Form:
    stats: >-
      type=undead kin=shapechanger size=medium cr=13 hp=144 ac=16 speed=0 fly=20
      str=18 dex=18 con=18 int=17 wis=15 cha=18 proficiency=5 dex-save=9 wis-save=7 cha-save=9
      darkvision=120 resistant=necrotic,nonmagical
      legendary=3
    entries:
      ability Move: from="Legendary move" legendary=1 range=20
      trait Legendary Action:
      ability Shapechanger: from=Shapechanger with=Vampire
      trait Legendary Resistance:
      trait Misty Escape:
      trait Regeneration: amount=20 except=radiant
      trait Spider Climb:
      trait Vampire Weaknesses:
      trait Mist:
      skill Perception: bonus=7
      skill Stealth: bonus=9

  Vampire Spawn:
    stats: >-
      type=undead size=medium cr=5 hp=82 ac=15
      str=16 dex=16 con=16 int=11 wis=10 cha=12 proficiency=3 dex-save=6 wis-save=3
      darkvision=60 resistant=necrotic,nonmagical
      multiattack="Bite/Claws/Grab + Claws/Grab"
    entries:
      weapon Bite: attack=6 damage=1d6+3 type=piercing damage2=2d6 type2=necrotic victim=pinned
      weapon Claws: attack=6 damage=2d4+3 type=slashing
      trait Regeneration: amount=10 except=radiant
      trait Spider Climb:
      trait Vampire Weaknesses:
      trait Drains life: with=Bite damage=0 type=necrotic
      trait Drinks blood:
      weapon Grab: attack=6 effect=grappled escape=13 victim=unheld
      skill Perception: bonus=3
      skill Stealth: bonus=6

  Warhorse Skeleton:
    stats: >-
      type=undead size=large cr=1/2 hp=22 ac=13 speed=60
      str=18 dex=12 con=15 int=2 wis=8 cha=5
      darkvision=60 vulnerable=bludgeoning immune=poison,exhaustion,poisoned
    entries:
      weapon Hooves: attack=6 damage=2d6+4 type=bludgeoning

  Wight:
    stats: >-
      type=undead size=medium cr=3 hp=45 ac=14
      str=15 dex=14 con=16 int=10 wis=13 cha=15
      darkvision=60 resistant=necrotic,nonmagical immune=poison,exhaustion,poisoned bane=silvered
      multiattack="Longsword + Longsword/Life Drain or 2 Longbow"
    entries:
      weapon Life Drain: attack=4 damage=1d6+2 type=necrotic
      weapon Longsword: attack=4 damage=1d8+2 type=slashing versatile=1d10+2
      weapon Longbow: attack=4 damage=1d8+2 type=piercing range=150/600
      trait Sunlight Sensitivity:
      trait Drains life: with="Life Drain" save=con/13
      skill Perception: bonus=3
      skill Stealth: bonus=4

  Will-o'-Wisp:
    stats: >-
      type=undead size=tiny cr=2 hp=22 ac=19 speed=0 fly=50
      str=1 dex=28 con=10 int=13 wis=14 cha=11
      darkvision=120 resistant=acid,cold,fire,necrotic,thunder,nonmagical immune=lightning,poison,exhaustion,grappled,paralyzed,poisoned,prone,restrained,unconscious
    entries:
      weapon Shock: attack=4 damage=2d8 type=lightning magic=1
      ability Invisibility: from="Fade from sight" with="Consume Life"
      ability Consume Life:
      trait Ephemeral:
      trait Incorporeal Movement:
      trait Variable Illumination:
      trait Illumination:
      ability Shine: from=Shine amount=5 feet=20

  Wraith:
    stats: >-
      type=undead size=medium cr=5 hp=67 ac=13 speed=0 fly=60
      str=6 dex=16 con=16 int=12 wis=14 cha=15 proficiency=3
      darkvision=60 resistant=acid,cold,fire,lightning,thunder,nonmagical immune=necrotic,poison,charmed,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained bane=silvered
    entries:
      weapon Life Drain: attack=6 damage=4d8+3 type=necrotic
      ability Create Specter:
      trait Incorporeal Movement:
      trait Sunlight Sensitivity:
      trait Drains life: with="Life Drain" save=con/14

  Zombie:
    stats: >-
      type=undead size=medium cr=1/4 hp=22 ac=8 speed=20
      str=13 dex=6 con=16 int=3 wis=6 cha=5 wis-save=0
      darkvision=60 immune=poison,poisoned
    entries:
      weapon Slam: attack=3 damage=1d6+1 type=bludgeoning
      trait Undead Fortitude:
