foes:
  Blink Dog:
    stats: >-
      type=fey size=medium cr=1/4 hp=22 ac=13 speed=40
      str=12 dex=17 con=12 int=10 wis=13 cha=11
      multiattack="Teleport + Bite or Bite + Teleport"
    entries:
      weapon Bite: attack=3 damage=1d6+1 type=piercing
      ability Teleport: from=Teleport recharge=4 range=40
      trait Keen Hearing and Smell:
      skill Perception: bonus=3
      skill Stealth: bonus=5

  Dryad:
    stats: >-
      type=fey size=medium cr=1 hp=22 ac=11
      str=10 dex=12 con=11 int=14 wis=15 cha=18
      darkvision=60
      casting=cha spell-dc=14 spell-attack=6 traits=magic-resistance
    entries:
      weapon Club: attack=2 damage=1d4 type=bludgeoning
      ability Fey Charm: from=Beguiling save=wis/14 effect=Beguiled once=1 range=30 magic=1 inflicts=charmed only=humanoid,beast victim=seeing holds=3
      spell Druidcraft:
      spell Entangle: from=Entangle innate=1 uses=3
      spell Goodberry: from=Goodberry innate=1 uses=3
      spell Barkskin: from=Barkskin innate=1 uses=1
      spell Pass Without Trace: from="Pass Without Trace" innate=1 uses=1
      spell Shillelagh: from=Shillelagh uses=1
      trait Speak with Beasts and Plants:
      ability Tree Stride:
      ability End Charm: from="Letting go" with=Beguiled bonus=1
      skill Perception: bonus=4
      skill Stealth: bonus=5

  Green Hag:
    stats: >-
      type=fey size=medium cr=3 hp=82 ac=17
      str=18 dex=12 con=16 int=13 wis=14 cha=14
      darkvision=60
      casting=cha spell-dc=12 spell-attack=4
    entries:
      weapon Claws: attack=6 damage=2d8+4 type=slashing
      ability Illusory Appearance:
      ability End Illusion: from="Letting go" with=Disguised bonus=1
      ability Invisible Passage: from="Fade from sight"
      trait Amphibious:
      spell Dancing Lights:
      spell Minor Illusion:
      spell Vicious Mockery:
      trait Mimicry:
      skill Arcana: bonus=3
      skill Deception: bonus=4
      skill Perception: bonus=4
      skill Stealth: bonus=3

  Satyr:
    stats: >-
      type=fey size=medium cr=1/2 hp=31 ac=14 speed=40
      str=12 dex=16 con=11 int=12 wis=10 cha=14
      traits=magic-resistance
    entries:
      weapon Ram: attack=3 damage=2d4+1 type=bludgeoning
      weapon Shortsword: attack=5 damage=1d6+3 type=piercing
      weapon Shortbow: attack=5 damage=1d6+3 type=piercing range=80/320
      skill Perception: bonus=2
      skill Performance: bonus=6
      skill Stealth: bonus=5

  Sea Hag:
    stats: >-
      type=fey size=medium cr=2 hp=52 ac=14 swim=40
      str=16 dex=13 con=16 int=12 wis=12 cha=13
      darkvision=60
    entries:
      weapon Claws: attack=5 damage=2d6+3 type=slashing
      ability Death Glare: from="Death Glare" save=wis/11 range=30 magic=1 victim=frightened,seeing
      ability Illusory Appearance:
      ability End Illusion: from="Letting go" with=Disguised bonus=1
      trait Amphibious:
      trait Horrific Appearance: save=wis/11 feet=30

  Sprite:
    stats: >-
      type=fey size=tiny cr=1/4 hp=2 ac=15 speed=10 fly=40
      str=3 dex=18 con=10 int=14 wis=13 cha=11
    entries:
      weapon Longsword: attack=2 damage=1 type=slashing
      weapon Shortbow: from="Sleeping venom" attack=6 damage=1 type=piercing range=40/160 save=con/10 effect=poisoned rounds=10 amount=5
      ability Heart Sight: from=Pastime
      ability Invisibility: from="Fade from sight"
      skill Perception: bonus=3
      skill Stealth: bonus=8
