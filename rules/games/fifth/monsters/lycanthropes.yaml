foes:
  Werebear, Bear Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=large cr=5 hp=135 ac=11 speed=40
      str=19 dex=10 con=17 int=11 wis=12 cha=12 proficiency=3
      immune=nonmagical bane=silvered
      multiattack="2 Claw"
    entries:
      weapon Bite: attack=7 damage=2d10+4 type=piercing save=con/14 effect=Lycanthropy only=humanoid
      weapon Claw: attack=7 damage=2d8+4 type=slashing
      ability Shapechanger: from=Shapechanger with=Werebear
      trait Keen Smell:
      skill Perception: bonus=7

  Werebear, Human Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=5 hp=135 ac=10
      str=19 dex=10 con=17 int=11 wis=12 cha=12 proficiency=3
      immune=nonmagical bane=silvered
      multiattack="2 Greataxe"
    entries:
      weapon Greataxe: attack=7 damage=1d12+4 type=slashing
      ability Shapechanger: from=Shapechanger with=Werebear
      trait Keen Smell:
      skill Perception: bonus=7

  Werebear, Hybrid Form: &werebear
    stats: >-
      type=humanoid kin=human,shapechanger size=large cr=5 hp=135 ac=11 speed=40
      str=19 dex=10 con=17 int=11 wis=12 cha=12 proficiency=3
      immune=nonmagical bane=silvered
      multiattack="2 Claw or 2 Greataxe"
    entries:
      weapon Bite: attack=7 damage=2d10+4 type=piercing save=con/14 effect=Lycanthropy only=humanoid
      weapon Claw: attack=7 damage=2d8+4 type=slashing
      weapon Greataxe: attack=7 damage=1d12+4 type=slashing
      ability Shapechanger: from=Shapechanger with=Werebear
      trait Keen Smell:
      skill Perception: bonus=7
  Werebear: *werebear

  Wereboar, Boar Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=4 hp=78 ac=11 speed=40
      str=17 dex=10 con=15 int=10 wis=11 cha=8
      immune=nonmagical bane=silvered
    entries:
      weapon Tusks: attack=5 damage=2d6+3 type=slashing save=con/12 effect=Lycanthropy only=humanoid
      ability Shapechanger: from=Shapechanger with=Wereboar
      trait Charge: save=str/13 damage=2d6 feet=15 with=Tusks
      trait Relentless: amount=14
      skill Perception: bonus=2

  Wereboar, Human Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=4 hp=78 ac=10
      str=17 dex=10 con=15 int=10 wis=11 cha=8
      immune=nonmagical bane=silvered
      multiattack="2 Maul"
    entries:
      weapon Maul: attack=5 damage=2d6+3 type=bludgeoning
      ability Shapechanger: from=Shapechanger with=Wereboar
      trait Relentless: amount=14
      skill Perception: bonus=2

  Wereboar, Hybrid Form: &wereboar
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=4 hp=78 ac=11
      str=17 dex=10 con=15 int=10 wis=11 cha=8
      immune=nonmagical bane=silvered
      multiattack="Maul + Maul/Tusks"
    entries:
      weapon Maul: attack=5 damage=2d6+3 type=bludgeoning
      weapon Tusks: attack=5 damage=2d6+3 type=slashing save=con/12 effect=Lycanthropy only=humanoid
      ability Shapechanger: from=Shapechanger with=Wereboar
      trait Charge: save=str/13 damage=2d6 feet=15 with=Tusks
      trait Relentless: amount=14
      skill Perception: bonus=2
  Wereboar: *wereboar

  Wererat, Human Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=2 hp=33 ac=12
      str=10 dex=15 con=12 int=11 wis=10 cha=8
      immune=nonmagical bane=silvered
      multiattack="2 Shortsword/Hand Crossbow"
    entries:
      weapon Shortsword: attack=4 damage=1d6+2 type=piercing
      weapon Hand Crossbow: attack=4 damage=1d6+2 type=piercing range=30/120
      ability Shapechanger: from=Shapechanger with=Wererat
      trait Keen Smell:
      skill Perception: bonus=2
      skill Stealth: bonus=4

  Wererat, Hybrid Form: &wererat
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=2 hp=33 ac=12
      str=10 dex=15 con=12 int=11 wis=10 cha=8
      immune=nonmagical bane=silvered
      multiattack="Shortsword/Hand Crossbow + Shortsword/Hand Crossbow/Bite"
    entries:
      weapon Bite: attack=4 damage=1d4+2 type=piercing save=con/11 effect=Lycanthropy only=humanoid
      weapon Shortsword: attack=4 damage=1d6+2 type=piercing
      weapon Hand Crossbow: attack=4 damage=1d6+2 type=piercing range=30/120
      ability Shapechanger: from=Shapechanger with=Wererat
      trait Keen Smell:
      skill Perception: bonus=2
      skill Stealth: bonus=4
  Wererat: *wererat

  Wererat, Rat Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=small cr=2 hp=33 ac=12
      str=10 dex=15 con=12 int=11 wis=10 cha=8
      darkvision=60 immune=nonmagical bane=silvered
    entries:
      weapon Bite: attack=4 damage=1d4+2 type=piercing save=con/11 effect=Lycanthropy only=humanoid
      ability Shapechanger: from=Shapechanger with=Wererat
      trait Keen Smell:
      skill Perception: bonus=2
      skill Stealth: bonus=4

  Weretiger, Human Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=4 hp=120 ac=12
      str=17 dex=15 con=16 int=10 wis=13 cha=11
      darkvision=60 immune=nonmagical bane=silvered
      multiattack="2 Scimitar or 2 Longbow"
    entries:
      weapon Scimitar: attack=5 damage=1d6+3 type=slashing
      weapon Longbow: attack=4 damage=1d8+2 type=piercing range=150/600
      ability Shapechanger: from=Shapechanger with=Weretiger
      trait Keen Hearing and Smell:
      skill Perception: bonus=5
      skill Stealth: bonus=4

  Weretiger, Hybrid Form: &weretiger
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=4 hp=120 ac=12
      str=17 dex=15 con=16 int=10 wis=13 cha=11
      darkvision=60 immune=nonmagical bane=silvered
      multiattack="2 Scimitar or 2 Longbow or 2 Claw"
    entries:
      weapon Bite: attack=5 damage=1d10+3 type=piercing save=con/13 effect=Lycanthropy only=humanoid
      weapon Claw: attack=5 damage=1d8+3 type=slashing
      weapon Scimitar: attack=5 damage=1d6+3 type=slashing
      weapon Longbow: attack=4 damage=1d8+2 type=piercing range=150/600
      ability Shapechanger: from=Shapechanger with=Weretiger
      trait Keen Hearing and Smell:
      trait Pounce: save=str/14 feet=15 with=Claw
      weapon Bonus Bite: attack=5 damage=1d10+3 type=piercing save=con/13 effect=Lycanthropy only=humanoid bonus=1 victim=opening,prone,struck
      skill Perception: bonus=5
      skill Stealth: bonus=4
  Weretiger: *weretiger

  Weretiger, Tiger Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=large cr=4 hp=120 ac=12 speed=40
      str=17 dex=15 con=16 int=10 wis=13 cha=11
      darkvision=60 immune=nonmagical bane=silvered
    entries:
      weapon Bite: attack=5 damage=1d10+3 type=piercing save=con/13 effect=Lycanthropy only=humanoid
      weapon Claw: attack=5 damage=1d8+3 type=slashing
      ability Shapechanger: from=Shapechanger with=Weretiger
      trait Keen Hearing and Smell:
      trait Pounce: save=str/14 feet=15 with=Claw
      weapon Bonus Bite: attack=5 damage=1d10+3 type=piercing save=con/13 effect=Lycanthropy only=humanoid bonus=1 victim=opening,prone,struck
      skill Perception: bonus=5
      skill Stealth: bonus=4

  Werewolf, Human Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=3 hp=58 ac=11
      str=15 dex=13 con=14 int=10 wis=11 cha=10
      immune=nonmagical bane=silvered
      multiattack="2 Spear"
    entries:
      weapon Spear: attack=4 damage=1d6+2 type=piercing versatile=1d8+2 reach=5 range=20/60
      ability Shapechanger: from=Shapechanger with=Werewolf
      trait Keen Hearing and Smell:
      skill Perception: bonus=4

  Werewolf, Hybrid Form: &werewolf
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=3 hp=58 ac=12
      str=15 dex=13 con=14 int=10 wis=11 cha=10
      immune=nonmagical bane=silvered
      multiattack="Bite + Claws"
    entries:
      weapon Bite: attack=4 damage=1d8+2 type=piercing save=con/12 effect=Lycanthropy only=humanoid
      weapon Claws: attack=4 damage=2d4+2 type=slashing
      ability Shapechanger: from=Shapechanger with=Werewolf
      trait Keen Hearing and Smell:
      skill Perception: bonus=4
  Werewolf: *werewolf

  Werewolf, Wolf Form:
    stats: >-
      type=humanoid kin=human,shapechanger size=medium cr=3 hp=58 ac=12 speed=40
      str=15 dex=13 con=14 int=10 wis=11 cha=10
      immune=nonmagical bane=silvered
    entries:
      weapon Bite: attack=4 damage=1d8+2 type=piercing save=con/12 effect=Lycanthropy only=humanoid
      ability Shapechanger: from=Shapechanger with=Werewolf
      trait Keen Hearing and Smell:
      skill Perception: bonus=4
