foes:
  Adult Black Dragon:
    stats: >-
      type=dragon size=huge cr=14 hp=195 ac=19 speed=40 fly=80 swim=40
      str=23 dex=14 con=21 int=14 wis=13 cha=17 proficiency=5 dex-save=7 con-save=10 wis-save=6 cha-save=8
      blindsight=60 darkvision=120 immune=acid
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=11 damage=2d10+6 type=piercing damage2=1d8 type2=acid reach=10
      weapon Claw: attack=11 damage=2d6+6 type=slashing
      weapon Tail: attack=11 damage=2d8+6 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/16 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Acid Breath: damage=12d8 type=acid save=dex/18 half=1 line=60 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+6 type=bludgeoning save=dex/19 burst=10 legendary=2 inflicts=prone
      trait Amphibious:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Perception: bonus=11
      skill Stealth: bonus=7

  Adult Blue Dragon:
    stats: >-
      type=dragon size=huge cr=16 hp=225 ac=19 speed=40 fly=80
      str=25 dex=10 con=23 int=16 wis=15 cha=19 proficiency=5 dex-save=5 con-save=11 wis-save=7 cha-save=9
      blindsight=60 darkvision=120 immune=lightning
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=12 damage=2d10+7 type=piercing damage2=1d10 type2=lightning reach=10
      weapon Claw: attack=12 damage=2d6+7 type=slashing
      weapon Tail: attack=12 damage=2d8+7 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/17 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Lightning Breath: damage=12d10 type=lightning save=dex/19 half=1 line=90 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+7 type=bludgeoning save=dex/20 burst=10 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Perception: bonus=12
      skill Stealth: bonus=5

  Adult Brass Dragon:
    stats: >-
      type=dragon size=huge cr=13 hp=172 ac=18 speed=40 fly=80
      str=23 dex=10 con=21 int=14 wis=13 cha=17 proficiency=5 dex-save=5 con-save=10 wis-save=6 cha-save=8
      blindsight=60 darkvision=120 immune=fire
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=11 damage=2d10+6 type=piercing reach=10
      weapon Claw: attack=11 damage=2d6+6 type=slashing
      weapon Tail: attack=11 damage=2d8+6 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/16 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Fire Breath: damage=13d6 type=fire save=dex/18 half=1 line=60 recharge=5 charge=Breath
      ability Sleep Breath: save=con/18 effect=Asleep rounds=100 cone=60 recharge=5 charge=Breath inflicts=unconscious
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+6 type=bludgeoning save=dex/19 burst=10 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill History: bonus=7
      skill Perception: bonus=11
      skill Persuasion: bonus=8
      skill Stealth: bonus=5

  Adult Bronze Dragon:
    stats: >-
      type=dragon size=huge cr=15 hp=212 ac=19 speed=40 fly=80 swim=40
      str=25 dex=10 con=23 int=16 wis=15 cha=19 proficiency=5 dex-save=5 con-save=11 wis-save=7 cha-save=9
      blindsight=60 darkvision=120 immune=lightning
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=12 damage=2d10+7 type=piercing reach=10
      weapon Claw: attack=12 damage=2d6+7 type=slashing
      weapon Tail: attack=12 damage=2d8+7 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/17 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Lightning Breath: damage=12d10 type=lightning save=dex/19 half=1 line=90 recharge=5 charge=Breath
      ability Repulsion Breath: from="Repulsion Breath" save=str/19 cone=30 recharge=5 charge=Breath feet=60
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+7 type=bludgeoning save=dex/20 burst=10 legendary=2 inflicts=prone
      trait Amphibious:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Insight: bonus=7
      skill Perception: bonus=12
      skill Stealth: bonus=5

  Adult Copper Dragon:
    stats: >-
      type=dragon size=huge cr=14 hp=184 ac=18 speed=40 fly=80
      str=23 dex=12 con=21 int=18 wis=15 cha=17 proficiency=5 dex-save=6 con-save=10 wis-save=7 cha-save=8
      blindsight=60 darkvision=120 immune=acid
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=11 damage=2d10+6 type=piercing reach=10
      weapon Claw: attack=11 damage=2d6+6 type=slashing
      weapon Tail: attack=11 damage=2d8+6 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/16 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Acid Breath: damage=12d8 type=acid save=dex/18 half=1 line=60 recharge=5 charge=Breath
      ability Slowing Breath: save=con/18 rounds=10 repeat=1 cone=60 recharge=5 charge=Breath effect=Slowed
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+6 type=bludgeoning save=dex/19 burst=10 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Deception: bonus=8
      skill Perception: bonus=12
      skill Stealth: bonus=6

  Adult Gold Dragon:
    stats: >-
      type=dragon size=huge cr=17 hp=256 ac=19 speed=40 fly=80 swim=40
      str=27 dex=14 con=25 int=16 wis=15 cha=24 proficiency=6 dex-save=8 con-save=13 wis-save=8 cha-save=13
      blindsight=60 darkvision=120 immune=fire
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=14 damage=2d10+8 type=piercing reach=10
      weapon Claw: attack=14 damage=2d6+8 type=slashing
      weapon Tail: attack=14 damage=2d8+8 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/21 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Fire Breath: damage=12d10 type=fire save=dex/21 half=1 cone=60 recharge=5 charge=Breath
      ability Weakening Breath: save=str/21 rounds=10 repeat=1 cone=60 recharge=5 charge=Breath effect=Weakened
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+8 type=bludgeoning save=dex/22 burst=10 legendary=2 inflicts=prone
      trait Amphibious:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Insight: bonus=8
      skill Perception: bonus=14
      skill Persuasion: bonus=13
      skill Stealth: bonus=8

  Adult Green Dragon:
    stats: >-
      type=dragon size=huge cr=15 hp=207 ac=19 speed=40 fly=80 swim=40
      str=23 dex=12 con=21 int=18 wis=15 cha=17 proficiency=5 dex-save=6 con-save=10 wis-save=7 cha-save=8
      blindsight=60 darkvision=120 immune=poison,poisoned
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=11 damage=2d10+6 type=piercing damage2=2d6 type2=poison reach=10
      weapon Claw: attack=11 damage=2d6+6 type=slashing
      weapon Tail: attack=11 damage=2d8+6 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/16 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Poison Breath: damage=16d6 type=poison save=con/18 half=1 cone=60 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+6 type=bludgeoning save=dex/19 burst=10 legendary=2 inflicts=prone
      trait Amphibious:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Deception: bonus=8
      skill Insight: bonus=7
      skill Perception: bonus=12
      skill Persuasion: bonus=8
      skill Stealth: bonus=6

  Adult Red Dragon:
    stats: >-
      type=dragon size=huge cr=17 hp=256 ac=19 speed=40 fly=80
      str=27 dex=10 con=25 int=16 wis=13 cha=21 proficiency=6 dex-save=6 con-save=13 wis-save=7 cha-save=11
      blindsight=60 darkvision=120 immune=fire
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=14 damage=2d10+8 type=piercing damage2=2d6 type2=fire reach=10
      weapon Claw: attack=14 damage=2d6+8 type=slashing
      weapon Tail: attack=14 damage=2d8+8 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/19 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Fire Breath: damage=18d6 type=fire save=dex/21 half=1 cone=60 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+8 type=bludgeoning save=dex/22 burst=10 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Perception: bonus=13
      skill Stealth: bonus=6

  Adult Silver Dragon:
    stats: >-
      type=dragon size=huge cr=16 hp=243 ac=19 speed=40 fly=80
      str=27 dex=10 con=25 int=16 wis=13 cha=21 proficiency=5 dex-save=5 con-save=12 wis-save=6 cha-save=10
      blindsight=60 darkvision=120 immune=cold
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=13 damage=2d10+8 type=piercing reach=10
      weapon Claw: attack=13 damage=2d6+8 type=slashing
      weapon Tail: attack=13 damage=2d8+8 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/18 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Cold Breath: damage=13d8 type=cold save=con/20 half=1 cone=60 recharge=5 charge=Breath
      ability Paralyzing Breath: save=con/20 effect=paralyzed rounds=10 repeat=1 cone=60 recharge=5 charge=Breath
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+8 type=bludgeoning save=dex/22 burst=10 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Arcana: bonus=8
      skill History: bonus=8
      skill Perception: bonus=11
      skill Stealth: bonus=5

  Adult White Dragon:
    stats: >-
      type=dragon size=huge cr=13 hp=200 ac=18 speed=40 fly=80 swim=40
      str=22 dex=10 con=22 int=8 wis=12 cha=12 proficiency=5 dex-save=5 con-save=11 wis-save=6 cha-save=6
      blindsight=60 darkvision=120 immune=cold
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=11 damage=2d10+6 type=piercing damage2=1d8 type2=cold reach=10
      weapon Claw: attack=11 damage=2d6+6 type=slashing
      weapon Tail: attack=11 damage=2d8+6 type=bludgeoning reach=15
      ability Frightful Presence: save=wis/14 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Cold Breath: damage=12d8 type=cold save=con/19 half=1 cone=60 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=15
      ability Wing Attack: from="Wing Attack" damage=2d6+6 type=bludgeoning save=dex/19 burst=10 legendary=2 inflicts=prone
      trait Ice Walk:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Perception: bonus=11
      skill Stealth: bonus=5

  Ancient Black Dragon:
    stats: >-
      type=dragon size=gargantuan cr=21 hp=367 ac=22 speed=40 fly=80 swim=40
      str=27 dex=14 con=25 int=16 wis=15 cha=19 proficiency=7 dex-save=9 con-save=14 wis-save=9 cha-save=11
      blindsight=60 darkvision=120 immune=acid
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=15 damage=2d10+8 type=piercing damage2=2d8 type2=acid reach=15
      weapon Claw: attack=15 damage=2d6+8 type=slashing reach=10
      weapon Tail: attack=15 damage=2d8+8 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/19 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Acid Breath: damage=15d8 type=acid save=dex/22 half=1 line=90 width=10 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+8 type=bludgeoning save=dex/23 burst=15 legendary=2 inflicts=prone
      trait Amphibious:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Perception: bonus=16
      skill Stealth: bonus=9

  Ancient Blue Dragon:
    stats: >-
      type=dragon size=gargantuan cr=23 hp=481 ac=22 speed=40 fly=80
      str=29 dex=10 con=27 int=18 wis=17 cha=21 proficiency=7 dex-save=7 con-save=15 wis-save=10 cha-save=12
      blindsight=60 darkvision=120 immune=lightning
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=16 damage=2d10+9 type=piercing damage2=2d10 type2=lightning reach=15
      weapon Claw: attack=16 damage=2d6+9 type=slashing reach=10
      weapon Tail: attack=16 damage=2d8+9 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/20 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Lightning Breath: damage=16d10 type=lightning save=dex/23 half=1 line=120 width=10 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+9 type=bludgeoning save=dex/24 burst=15 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Perception: bonus=17
      skill Stealth: bonus=7

  Ancient Brass Dragon:
    stats: >-
      type=dragon size=gargantuan cr=20 hp=297 ac=20 speed=40 fly=80
      str=27 dex=10 con=25 int=16 wis=15 cha=19 proficiency=6 dex-save=6 con-save=13 wis-save=8 cha-save=10
      blindsight=60 darkvision=120 immune=fire
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=14 damage=2d10+8 type=piercing reach=15
      weapon Claw: attack=14 damage=2d6+8 type=slashing reach=10
      weapon Tail: attack=14 damage=2d8+8 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/18 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Fire Breath: damage=16d6 type=fire save=dex/21 half=1 line=90 width=10 recharge=5 charge=Breath
      ability Sleep Breath: save=con/21 effect=Asleep rounds=100 cone=90 recharge=5 charge=Breath inflicts=unconscious
      ability Change Shape:
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+8 type=bludgeoning save=dex/22 burst=15 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill History: bonus=9
      skill Perception: bonus=14
      skill Persuasion: bonus=10
      skill Stealth: bonus=6

  Ancient Bronze Dragon:
    stats: >-
      type=dragon size=gargantuan cr=22 hp=444 ac=22 speed=40 fly=80 swim=40
      str=29 dex=10 con=27 int=18 wis=17 cha=21 proficiency=7 dex-save=7 con-save=15 wis-save=10 cha-save=12
      blindsight=60 darkvision=120 immune=lightning
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=16 damage=2d10+9 type=piercing reach=15
      weapon Claw: attack=16 damage=2d6+9 type=slashing reach=10
      weapon Tail: attack=16 damage=2d8+9 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/20 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Lightning Breath: damage=16d10 type=lightning save=dex/23 half=1 line=120 width=10 recharge=5 charge=Breath
      ability Repulsion Breath: from="Repulsion Breath" save=str/23 cone=30 recharge=5 charge=Breath feet=60
      ability Change Shape:
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+9 type=bludgeoning save=dex/24 burst=15 legendary=2 inflicts=prone
      trait Amphibious:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Insight: bonus=10
      skill Perception: bonus=17
      skill Stealth: bonus=7

  Ancient Copper Dragon:
    stats: >-
      type=dragon size=gargantuan cr=21 hp=350 ac=21 speed=40 fly=80
      str=27 dex=12 con=25 int=20 wis=17 cha=19 proficiency=7 dex-save=8 con-save=14 wis-save=10 cha-save=11
      blindsight=60 darkvision=120 immune=acid
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=15 damage=2d10+8 type=piercing reach=15
      weapon Claw: attack=15 damage=2d6+8 type=slashing reach=10
      weapon Tail: attack=15 damage=2d8+8 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/19 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Acid Breath: damage=14d8 type=acid save=dex/22 half=1 line=90 width=10 recharge=5 charge=Breath
      ability Slowing Breath: save=con/22 rounds=10 repeat=1 cone=90 recharge=5 charge=Breath effect=Slowed
      ability Change Shape:
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+8 type=bludgeoning save=dex/23 burst=15 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Deception: bonus=11
      skill Perception: bonus=17
      skill Stealth: bonus=8

  Ancient Gold Dragon:
    stats: >-
      type=dragon size=gargantuan cr=24 hp=546 ac=22 speed=40 fly=80 swim=40
      str=30 dex=14 con=29 int=18 wis=17 cha=28 proficiency=7 dex-save=9 con-save=16 wis-save=10 cha-save=16
      blindsight=60 darkvision=120 immune=fire
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=17 damage=2d10+10 type=piercing reach=15
      weapon Claw: attack=17 damage=2d6+10 type=slashing reach=10
      weapon Tail: attack=17 damage=2d8+10 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/24 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Fire Breath: damage=13d10 type=fire save=dex/24 half=1 cone=90 recharge=5 charge=Breath
      ability Weakening Breath: save=str/24 rounds=10 repeat=1 cone=90 recharge=5 charge=Breath effect=Weakened
      ability Change Shape:
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+10 type=bludgeoning save=dex/25 burst=15 legendary=2 inflicts=prone
      trait Amphibious:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Insight: bonus=10
      skill Perception: bonus=17
      skill Persuasion: bonus=16
      skill Stealth: bonus=9

  Ancient Green Dragon:
    stats: >-
      type=dragon size=gargantuan cr=22 hp=385 ac=21 speed=40 fly=80 swim=40
      str=27 dex=12 con=25 int=20 wis=17 cha=19 proficiency=7 dex-save=8 con-save=14 wis-save=10 cha-save=11
      blindsight=60 darkvision=120 immune=poison,poisoned
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=15 damage=2d10+8 type=piercing damage2=3d6 type2=poison reach=15
      weapon Claw: attack=15 damage=4d6+8 type=slashing reach=10
      weapon Tail: attack=15 damage=2d8+8 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/19 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Poison Breath: damage=22d6 type=poison save=con/22 half=1 cone=90 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+8 type=bludgeoning save=dex/23 burst=15 legendary=2 inflicts=prone
      trait Amphibious:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Deception: bonus=11
      skill Insight: bonus=10
      skill Perception: bonus=17
      skill Persuasion: bonus=11
      skill Stealth: bonus=8

  Ancient Red Dragon:
    stats: >-
      type=dragon size=gargantuan cr=24 hp=546 ac=22 speed=40 fly=80
      str=30 dex=10 con=29 int=18 wis=15 cha=23 proficiency=7 dex-save=7 con-save=16 wis-save=9 cha-save=13
      blindsight=60 darkvision=120 immune=fire
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=17 damage=2d10+10 type=piercing damage2=4d6 type2=fire reach=15
      weapon Claw: attack=17 damage=2d6+10 type=slashing reach=10
      weapon Tail: attack=17 damage=2d8+10 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/21 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Fire Breath: damage=26d6 type=fire save=dex/24 half=1 cone=90 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+10 type=bludgeoning save=dex/25 burst=15 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Perception: bonus=16
      skill Stealth: bonus=7

  Ancient Silver Dragon:
    stats: >-
      type=dragon size=gargantuan cr=23 hp=487 ac=22 speed=40 fly=80
      str=30 dex=10 con=29 int=18 wis=15 cha=23 proficiency=7 dex-save=7 con-save=16 wis-save=9 cha-save=13
      blindsight=60 darkvision=120 immune=cold
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=17 damage=2d10+10 type=piercing reach=15
      weapon Claw: attack=17 damage=2d6+10 type=slashing reach=10
      weapon Tail: attack=17 damage=2d8+10 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/21 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Cold Breath: damage=15d8 type=cold save=con/24 half=1 cone=90 recharge=5 charge=Breath
      ability Paralyzing Breath: save=con/24 effect=paralyzed rounds=10 repeat=1 cone=90 recharge=5 charge=Breath
      ability Change Shape:
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+10 type=bludgeoning save=dex/25 burst=15 legendary=2 inflicts=prone
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Arcana: bonus=11
      skill History: bonus=11
      skill Perception: bonus=16
      skill Stealth: bonus=7

  Ancient White Dragon:
    stats: >-
      type=dragon size=gargantuan cr=20 hp=333 ac=20 speed=40 fly=80 swim=40
      str=26 dex=10 con=26 int=10 wis=13 cha=14 proficiency=6 dex-save=6 con-save=14 wis-save=7 cha-save=8
      blindsight=60 darkvision=120 immune=cold
      legendary=3 multiattack="Frightful Presence + Bite + 2 Claw"
    entries:
      weapon Bite: attack=14 damage=2d10+8 type=piercing damage2=2d8 type2=cold reach=15
      weapon Claw: attack=14 damage=2d6+8 type=slashing reach=10
      weapon Tail: attack=14 damage=2d8+8 type=bludgeoning reach=20
      ability Frightful Presence: save=wis/16 effect=frightened rounds=10 repeat=1 once=1 targets=100 range=120 victim=aware
      ability Cold Breath: damage=16d8 type=cold save=con/22 half=1 cone=90 recharge=5
      ability Detect: from=Detect legendary=1
      trait Legendary Action:
      ability Tail Attack: from="Legendary attack" legendary=1 with=Tail range=20
      ability Wing Attack: from="Wing Attack" damage=2d6+8 type=bludgeoning save=dex/22 burst=15 legendary=2 inflicts=prone
      trait Ice Walk:
      trait Legendary Resistance:
      ability Wing Flight: from="Wing Flight" range=40
      skill Perception: bonus=13
      skill Stealth: bonus=6

  Black Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=2 hp=33 ac=17 fly=60 swim=30
      str=15 dex=14 con=13 int=10 wis=11 cha=13 dex-save=4 con-save=3 wis-save=2 cha-save=3
      blindsight=10 darkvision=60 immune=acid
    entries:
      weapon Bite: attack=4 damage=1d10+2 type=piercing damage2=1d4 type2=acid
      ability Acid Breath: damage=5d8 type=acid save=dex/11 half=1 line=15 recharge=5
      trait Amphibious:
      skill Perception: bonus=4
      skill Stealth: bonus=4

  Blue Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=3 hp=52 ac=17 fly=60
      str=17 dex=10 con=15 int=12 wis=11 cha=15 dex-save=2 con-save=4 wis-save=2 cha-save=4
      blindsight=10 darkvision=60 immune=lightning
    entries:
      weapon Bite: attack=5 damage=1d10+3 type=piercing damage2=1d6 type2=lightning
      ability Lightning Breath: damage=4d10 type=lightning save=dex/12 half=1 line=30 recharge=5
      skill Perception: bonus=4
      skill Stealth: bonus=2

  Brass Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=1 hp=16 ac=16 fly=60
      str=15 dex=10 con=13 int=10 wis=11 cha=13 dex-save=2 con-save=3 wis-save=2 cha-save=3
      blindsight=10 darkvision=60 immune=fire
    entries:
      weapon Bite: attack=4 damage=1d10+2 type=piercing
      ability Fire Breath: damage=4d6 type=fire save=dex/11 half=1 line=20 recharge=5 charge=Breath
      ability Sleep Breath: save=con/11 effect=Asleep rounds=10 cone=15 recharge=5 charge=Breath inflicts=unconscious
      skill Perception: bonus=4
      skill Stealth: bonus=2

  Bronze Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=2 hp=32 ac=17 fly=60 swim=30
      str=17 dex=10 con=15 int=12 wis=11 cha=15 dex-save=2 con-save=4 wis-save=2 cha-save=4
      blindsight=10 darkvision=60 immune=lightning
    entries:
      weapon Bite: attack=5 damage=1d10+3 type=piercing
      ability Lightning Breath: damage=3d10 type=lightning save=dex/12 half=1 line=40 recharge=5 charge=Breath
      ability Repulsion Breath: from="Repulsion Breath" save=str/12 cone=30 recharge=5 charge=Breath feet=30
      trait Amphibious:
      skill Perception: bonus=4
      skill Stealth: bonus=2

  Copper Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=1 hp=22 ac=16 fly=60
      str=15 dex=12 con=13 int=14 wis=11 cha=13 dex-save=3 con-save=3 wis-save=2 cha-save=3
      blindsight=10 darkvision=60 immune=acid
    entries:
      weapon Bite: attack=4 damage=1d10+2 type=piercing
      ability Acid Breath: damage=4d8 type=acid save=dex/11 half=1 line=20 recharge=5 charge=Breath
      ability Slowing Breath: save=con/11 rounds=10 repeat=1 cone=15 recharge=5 charge=Breath effect=Slowed
      skill Perception: bonus=4
      skill Stealth: bonus=3

  Dragon Turtle:
    stats: >-
      type=dragon size=gargantuan cr=17 hp=341 ac=20 speed=20 swim=40
      str=25 dex=10 con=20 int=10 wis=12 cha=12 proficiency=6 dex-save=6 con-save=11 wis-save=7
      darkvision=120 resistant=fire
      multiattack="Bite + 2 Claw or Bite + Tail"
    entries:
      weapon Bite: attack=13 damage=3d12+7 type=piercing reach=15
      weapon Claw: attack=13 damage=2d8+7 type=slashing reach=10
      weapon Tail: from="Shoving blow" attack=13 damage=3d12+7 type=bludgeoning reach=15 save=str/20 effect=prone feet=10
      ability Steam Breath: from="Scalding steam" damage=15d6 type=fire save=con/18 half=1 cone=60 recharge=5
      trait Amphibious:

  Gold Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=3 hp=60 ac=17 fly=60 swim=30
      str=19 dex=14 con=17 int=14 wis=11 cha=16 dex-save=4 con-save=5 wis-save=2 cha-save=5
      blindsight=10 darkvision=60 immune=fire
    entries:
      weapon Bite: attack=6 damage=1d10+4 type=piercing
      ability Fire Breath: damage=4d10 type=fire save=dex/13 half=1 cone=15 recharge=5 charge=Breath
      ability Weakening Breath: save=str/13 rounds=10 repeat=1 cone=15 recharge=5 charge=Breath effect=Weakened
      trait Amphibious:
      skill Perception: bonus=4
      skill Stealth: bonus=4

  Green Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=2 hp=38 ac=17 fly=60 swim=30
      str=15 dex=12 con=13 int=14 wis=11 cha=13 dex-save=3 con-save=3 wis-save=2 cha-save=3
      blindsight=10 darkvision=60 immune=poison,poisoned
    entries:
      weapon Bite: attack=4 damage=1d10+2 type=piercing damage2=1d6 type2=poison
      ability Poison Breath: damage=6d6 type=poison save=con/11 half=1 cone=15 recharge=5
      trait Amphibious:
      skill Perception: bonus=4
      skill Stealth: bonus=3

  Pseudodragon:
    stats: >-
      type=dragon size=tiny cr=1/4 hp=7 ac=13 speed=15 fly=60
      str=6 dex=15 con=13 int=10 wis=12 cha=10
      blindsight=10 darkvision=60
      traits=magic-resistance
    entries:
      weapon Bite: attack=4 damage=1d4+2 type=piercing
      weapon Sting: from="Sleeping venom" attack=4 damage=1d4+2 type=piercing save=con/11 effect=poisoned rounds=600 amount=5
      trait Acute Senses:
      trait Limited Telepathy:
      skill Perception: bonus=3
      skill Stealth: bonus=4

  Silver Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=2 hp=45 ac=17 fly=60
      str=19 dex=10 con=17 int=12 wis=11 cha=15 dex-save=2 con-save=5 wis-save=2 cha-save=4
      blindsight=10 darkvision=60 immune=cold
    entries:
      weapon Bite: attack=6 damage=1d10+4 type=piercing
      ability Cold Breath: damage=4d8 type=cold save=con/13 half=1 cone=15 recharge=5 charge=Breath
      ability Paralyzing Breath: save=con/13 effect=paralyzed rounds=10 repeat=1 cone=15 recharge=5 charge=Breath
      skill Perception: bonus=4
      skill Stealth: bonus=2

  White Dragon Wyrmling:
    stats: >-
      type=dragon size=medium cr=2 hp=32 ac=16 fly=60 swim=30
      str=14 dex=10 con=14 int=5 wis=10 cha=11 dex-save=2 con-save=4 wis-save=2 cha-save=2
      blindsight=10 darkvision=60 immune=cold
    entries:
      weapon Bite: attack=4 damage=1d10+2 type=piercing damage2=1d4 type2=cold
      ability Cold Breath: damage=5d8 type=cold save=con/12 half=1 cone=15 recharge=5
      skill Perception: bonus=4
      skill Stealth: bonus=2

  Wyvern:
    stats: >-
      type=dragon size=large cr=6 hp=110 ac=13 speed=20 fly=80
      str=19 dex=10 con=16 int=5 wis=12 cha=6 proficiency=3
      darkvision=60
      multiattack="Stinger + Bite/Claws or Bite + Claws"
    entries:
      weapon Bite: attack=7 damage=2d6+4 type=piercing reach=10
      weapon Claws: attack=7 damage=2d8+4 type=slashing
      weapon Stinger: attack=7 damage=2d6+4 type=piercing reach=10 save=con/15 half=1 save-damage=7d6 save-type=poison
      trait On the wing: with=Claws
      skill Perception: bonus=4

  Young Black Dragon:
    stats: >-
      type=dragon size=large cr=7 hp=127 ac=18 speed=40 fly=80 swim=40
      str=19 dex=14 con=17 int=12 wis=11 cha=15 proficiency=3 dex-save=5 con-save=6 wis-save=3 cha-save=5
      blindsight=30 darkvision=120 immune=acid
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=7 damage=2d10+4 type=piercing damage2=1d8 type2=acid reach=10
      weapon Claw: attack=7 damage=2d6+4 type=slashing
      ability Acid Breath: damage=11d8 type=acid save=dex/14 half=1 line=30 recharge=5
      trait Amphibious:
      skill Perception: bonus=6
      skill Stealth: bonus=5

  Young Blue Dragon:
    stats: >-
      type=dragon size=large cr=9 hp=152 ac=18 speed=40 fly=80
      str=21 dex=10 con=19 int=14 wis=13 cha=17 proficiency=4 dex-save=4 con-save=8 wis-save=5 cha-save=7
      blindsight=30 darkvision=120 immune=lightning
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=9 damage=2d10+5 type=piercing damage2=1d10 type2=lightning reach=10
      weapon Claw: attack=9 damage=2d6+5 type=slashing
      ability Lightning Breath: damage=10d10 type=lightning save=dex/16 half=1 line=60 recharge=5
      skill Perception: bonus=9
      skill Stealth: bonus=4

  Young Brass Dragon:
    stats: >-
      type=dragon size=large cr=6 hp=110 ac=17 speed=40 fly=80
      str=19 dex=10 con=17 int=12 wis=11 cha=15 proficiency=3 dex-save=3 con-save=6 wis-save=3 cha-save=5
      blindsight=30 darkvision=120 immune=fire
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=7 damage=2d10+4 type=piercing reach=10
      weapon Claw: attack=7 damage=2d6+4 type=slashing
      ability Fire Breath: damage=12d6 type=fire save=dex/14 half=1 line=40 recharge=5 charge=Breath
      ability Sleep Breath: save=con/14 effect=Asleep rounds=50 cone=30 recharge=5 charge=Breath inflicts=unconscious
      skill Perception: bonus=6
      skill Persuasion: bonus=5
      skill Stealth: bonus=3

  Young Bronze Dragon:
    stats: >-
      type=dragon size=large cr=8 hp=142 ac=18 speed=40 fly=80 swim=40
      str=21 dex=10 con=19 int=14 wis=13 cha=17 proficiency=3 dex-save=3 con-save=7 wis-save=4 cha-save=6
      blindsight=30 darkvision=120 immune=lightning
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=8 damage=2d10+5 type=piercing reach=10
      weapon Claw: attack=8 damage=2d6+5 type=slashing
      ability Lightning Breath: damage=10d10 type=lightning save=dex/15 half=1 line=60 recharge=5 charge=Breath
      ability Repulsion Breath: from="Repulsion Breath" save=str/15 cone=30 recharge=5 charge=Breath feet=40
      trait Amphibious:
      skill Insight: bonus=4
      skill Perception: bonus=7
      skill Stealth: bonus=3

  Young Copper Dragon:
    stats: >-
      type=dragon size=large cr=7 hp=119 ac=17 speed=40 fly=80
      str=19 dex=12 con=17 int=16 wis=13 cha=15 proficiency=3 dex-save=4 con-save=6 wis-save=4 cha-save=5
      blindsight=30 darkvision=120 immune=acid
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=7 damage=2d10+4 type=piercing reach=10
      weapon Claw: attack=7 damage=2d6+4 type=slashing
      ability Acid Breath: damage=9d8 type=acid save=dex/14 half=1 line=40 recharge=5 charge=Breath
      ability Slowing Breath: save=con/14 rounds=10 repeat=1 cone=30 recharge=5 charge=Breath effect=Slowed
      skill Deception: bonus=5
      skill Perception: bonus=7
      skill Stealth: bonus=4

  Young Gold Dragon:
    stats: >-
      type=dragon size=large cr=10 hp=178 ac=18 speed=40 fly=80 swim=40
      str=23 dex=14 con=21 int=16 wis=13 cha=20 proficiency=4 dex-save=6 con-save=9 wis-save=5 cha-save=9
      blindsight=30 darkvision=120 immune=fire
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=10 damage=2d10+6 type=piercing reach=10
      weapon Claw: attack=10 damage=2d6+6 type=slashing
      ability Fire Breath: damage=10d10 type=fire save=dex/17 half=1 cone=30 recharge=5 charge=Breath
      ability Weakening Breath: save=str/17 rounds=10 repeat=1 cone=30 recharge=5 charge=Breath effect=Weakened
      trait Amphibious:
      skill Insight: bonus=5
      skill Perception: bonus=9
      skill Persuasion: bonus=9
      skill Stealth: bonus=6

  Young Green Dragon:
    stats: >-
      type=dragon size=large cr=8 hp=136 ac=18 speed=40 fly=80 swim=40
      str=19 dex=12 con=17 int=16 wis=13 cha=15 proficiency=3 dex-save=4 con-save=6 wis-save=4 cha-save=5
      blindsight=30 darkvision=120 immune=poison,poisoned
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=7 damage=2d10+4 type=piercing damage2=2d6 type2=poison reach=10
      weapon Claw: attack=7 damage=2d6+4 type=slashing
      ability Poison Breath: damage=12d6 type=poison save=con/14 half=1 cone=30 recharge=5
      trait Amphibious:
      skill Deception: bonus=5
      skill Perception: bonus=7
      skill Stealth: bonus=4

  Young Red Dragon:
    stats: >-
      type=dragon size=large cr=10 hp=178 ac=18 speed=40 fly=80
      str=23 dex=10 con=21 int=14 wis=11 cha=19 proficiency=4 dex-save=4 con-save=9 wis-save=4 cha-save=8
      blindsight=30 darkvision=120 immune=fire
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=10 damage=2d10+6 type=piercing damage2=1d6 type2=fire reach=10
      weapon Claw: attack=10 damage=2d6+6 type=slashing
      ability Fire Breath: damage=16d6 type=fire save=dex/17 half=1 cone=30 recharge=5
      skill Perception: bonus=8
      skill Stealth: bonus=4

  Young Silver Dragon:
    stats: >-
      type=dragon size=large cr=9 hp=168 ac=18 speed=40 fly=80
      str=23 dex=10 con=21 int=14 wis=11 cha=19 proficiency=4 dex-save=4 con-save=9 wis-save=4 cha-save=8
      blindsight=30 darkvision=120 immune=cold
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=10 damage=2d10+6 type=piercing reach=10
      weapon Claw: attack=10 damage=2d6+6 type=slashing
      ability Cold Breath: damage=12d8 type=cold save=con/17 half=1 cone=30 recharge=5 charge=Breath
      ability Paralyzing Breath: save=con/17 effect=paralyzed rounds=10 repeat=1 cone=30 recharge=5 charge=Breath
      skill Arcana: bonus=6
      skill History: bonus=6
      skill Perception: bonus=8
      skill Stealth: bonus=4

  Young White Dragon:
    stats: >-
      type=dragon size=large cr=6 hp=133 ac=17 speed=40 fly=80 swim=40
      str=18 dex=10 con=18 int=6 wis=11 cha=12 proficiency=3 dex-save=3 con-save=7 wis-save=3 cha-save=4
      blindsight=30 darkvision=120 immune=cold
      multiattack="Bite + 2 Claw"
    entries:
      weapon Bite: attack=7 damage=2d10+4 type=piercing damage2=1d8 type2=cold reach=10
      weapon Claw: attack=7 damage=2d6+4 type=slashing
      ability Cold Breath: damage=10d8 type=cold save=con/15 half=1 cone=30 recharge=5
      trait Ice Walk:
      skill Perception: bonus=6
      skill Stealth: bonus=3
