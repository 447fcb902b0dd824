foes:
  Aboleth:
    stats: >-
      type=aberration size=large cr=10 hp=135 ac=17 speed=10 swim=40
      str=21 dex=9 con=15 int=18 wis=15 cha=18 proficiency=4 con-save=6 int-save=8 wis-save=6
      darkvision=120
      legendary=3 multiattack="3 Tentacle"
    entries:
      weapon Tentacle: from="Sliming blow" attack=9 damage=2d6+5 type=bludgeoning reach=10 save=con/14
      weapon Tail: attack=9 damage=3d6+5 type=bludgeoning reach=10
      ability Enslave: from=Enslave save=wis/14 range=30 magic=1 uses=3 inflicts=charmed sight=1
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Swipe: from="Legendary attack" legendary=1 with=Tail range=10
      ability Psychic Drain: from="Psychic Drain" legendary=2
      trait Amphibious:
      trait Mucous Cloud:
      trait Probing Telepathy:
      skill History: bonus=12
      skill Perception: bonus=10
    tactics: "if round 1: use Enslave on nearest"

  Chuul:
    stats: >-
      type=aberration size=large cr=4 hp=93 ac=16 swim=30
      str=19 dex=10 con=16 int=5 wis=11 cha=5
      darkvision=60 immune=poison,poisoned
      multiattack="2 Pincer + Tentacles"
    entries:
      weapon Pincer: attack=6 damage=2d6+4 type=bludgeoning reach=10 effect=grappled escape=14 holds=2 largest=large
      ability Tentacles: save=con/13 effect="Venom paralysis" rounds=10 repeat=1 inflicts=poisoned victim=held range=10
      trait Amphibious:
      trait Sense Magic:
      skill Perception: bonus=4

  Cloaker:
    stats: >-
      type=aberration size=large cr=8 hp=78 ac=14 speed=10 fly=40
      str=17 dex=15 con=12 int=13 wis=12 cha=14 proficiency=3
      darkvision=60
      multiattack="Bite + Tail"
    entries:
      weapon Bite: from="Latching bite" attack=6 damage=2d6+3 type=piercing largest=large effect=Latched escape=16 escape-by=str amount=3
      weapon Tail: attack=6 damage=1d8+3 type=slashing reach=10
      ability Moan: from="Lingering outburst" save=wis/13 effect=frightened once=1 burst=60 except=aberration victim=hearing
      ability Phantasms: from=Phantasms uses=1
      trait Damage Transfer:
      trait False Appearance:
      trait Light Sensitivity:
      ability Detach: from="Letting go" with=Latched free=1 feet=5
      skill Stealth: bonus=5

  Gibbering Mouther:
    stats: >-
      type=aberration size=medium cr=2 hp=67 ac=9 speed=10 swim=10
      str=10 dex=8 con=16 int=3 wis=10 cha=6
      darkvision=60 immune=prone
      multiattack="Bites + Blinding Spittle"
    entries:
      weapon Bites: attack=2 damage=5d6 type=piercing save=str/10 effect=prone largest=medium
      ability Blinding Spittle: from="Blinding Spittle" save=dex/13 effect=blinded range=15 burst=5 recharge=5
      trait Aberrant Ground: save=str/10
      trait Gibbering: save=wis/10

  Otyugh:
    stats: >-
      type=aberration size=large cr=5 hp=114 ac=14
      str=16 dex=11 con=19 int=6 wis=13 cha=6 proficiency=3 con-save=7
      darkvision=120
      multiattack="Bite + 2 Tentacle"
    entries:
      weapon Bite: attack=6 damage=2d8+3 type=piercing save=con/15 effect=Fevered inflicts=poisoned
      weapon Tentacle: attack=6 damage=1d8+3 type=bludgeoning damage2=1d8 type2=piercing reach=10 effect=restrained escape=13 holds=2 largest=medium
      ability Tentacle Slam: from="Tentacle Slam" damage=2d6+3 type=bludgeoning save=con/14 half=1 effect=stunned victim=held targets=2 range=10
      trait Limited Telepathy:
