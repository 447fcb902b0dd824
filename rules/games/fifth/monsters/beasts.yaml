foes:
  Ape:
    stats: >-
      type=beast size=medium cr=1/2 hp=19 ac=12
      str=16 dex=14 con=14 int=6 wis=12 cha=7
      multiattack="2 Fist"
    entries:
      weapon Fist: attack=5 damage=1d6+3 type=bludgeoning
      weapon Rock: attack=5 damage=1d6+3 type=bludgeoning range=25/50
      skill Athletics: bonus=5
      skill Perception: bonus=3

  Axe Beak:
    stats: >-
      type=beast size=large cr=1/4 hp=19 ac=11 speed=50
      str=14 dex=12 con=12 int=2 wis=10 cha=5
    entries:
      weapon Beak: attack=4 damage=1d8+2 type=slashing

  Baboon:
    stats: >-
      type=beast size=small cr=0 hp=3 ac=12
      str=8 dex=14 con=11 int=4 wis=12 cha=6
      traits=pack-tactics
    entries:
      weapon Bite: attack=1 damage=1d4-1 type=piercing

  Badger:
    stats: >-
      type=beast size=tiny cr=0 hp=3 ac=10 speed=20
      str=4 dex=11 con=12 int=2 wis=12 cha=5
      darkvision=30
    entries:
      weapon Bite: attack=2 damage=1 type=piercing
      trait Keen Smell:

  Bat:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=12 speed=5 fly=30
      str=2 dex=15 con=8 int=2 wis=12 cha=4
      blindsight=60
    entries:
      weapon Bite: attack=0 damage=1 type=piercing
      trait Echolocation:
      trait Keen Hearing:

  Black Bear:
    stats: >-
      type=beast size=medium cr=1/2 hp=19 ac=11 speed=40
      str=15 dex=10 con=14 int=2 wis=12 cha=7
      multiattack="Bite + Claws"
    entries:
      weapon Bite: attack=3 damage=1d6+2 type=piercing
      weapon Claws: attack=3 damage=2d4+2 type=slashing
      trait Keen Smell:
      skill Perception: bonus=3

  Blood Hawk:
    stats: >-
      type=beast size=small cr=1/8 hp=7 ac=12 speed=10 fly=60
      str=6 dex=14 con=10 int=3 wis=14 cha=5
      traits=pack-tactics
    entries:
      weapon Beak: attack=4 damage=1d4+2 type=piercing
      trait Keen Sight:
      skill Perception: bonus=4

  Boar:
    stats: >-
      type=beast size=medium cr=1/4 hp=11 ac=11 speed=40
      str=13 dex=11 con=12 int=2 wis=9 cha=5
    entries:
      weapon Tusk: attack=3 damage=1d6+1 type=slashing
      trait Charge: save=str/11 damage=1d6 feet=20 with=Tusk
      trait Relentless: amount=7

  Brown Bear:
    stats: >-
      type=beast size=large cr=1 hp=34 ac=11 speed=40
      str=19 dex=10 con=16 int=2 wis=13 cha=7
      multiattack="Bite + Claws"
    entries:
      weapon Bite: attack=5 damage=1d8+4 type=piercing
      weapon Claws: attack=5 damage=2d6+4 type=slashing
      trait Keen Smell:
      skill Perception: bonus=3

  Camel:
    stats: >-
      type=beast size=large cr=1/8 hp=15 ac=9 speed=50
      str=16 dex=8 con=14 int=2 wis=8 cha=5
    entries:
      weapon Bite: attack=5 damage=1d4 type=bludgeoning

  Cat:
    stats: >-
      type=beast size=tiny cr=0 hp=2 ac=12 speed=40
      str=3 dex=15 con=10 int=3 wis=12 cha=7
    entries:
      weapon Claws: attack=0 damage=1 type=slashing
      trait Keen Smell:
      skill Perception: bonus=3
      skill Stealth: bonus=4

  Constrictor Snake:
    stats: >-
      type=beast size=large cr=1/4 hp=13 ac=12 swim=30
      str=15 dex=14 con=12 int=1 wis=10 cha=3
      blindsight=10
    entries:
      weapon Bite: attack=4 damage=1d6+2 type=piercing
      weapon Constrict: attack=4 damage=1d8+2 type=bludgeoning effect=restrained escape=14 holds=1 victim=alone

  Crab:
    stats: >-
      type=beast size=tiny cr=0 hp=2 ac=11 speed=20 swim=20
      str=2 dex=11 con=10 int=1 wis=8 cha=2
      blindsight=30
    entries:
      weapon Claw: attack=0 damage=1 type=bludgeoning
      trait Amphibious:
      skill Stealth: bonus=2

  Crocodile:
    stats: >-
      type=beast size=large cr=1/2 hp=19 ac=12 speed=20 swim=20
      str=15 dex=10 con=13 int=2 wis=10 cha=5
    entries:
      weapon Bite: attack=4 damage=1d10+2 type=piercing effect=restrained escape=12 holds=1 victim=alone
      trait Hold Breath:
      skill Stealth: bonus=2

  Deer:
    stats: >-
      type=beast size=medium cr=0 hp=4 ac=13 speed=50
      str=11 dex=16 con=11 int=2 wis=14 cha=5
    entries:
      weapon Bite: attack=2 damage=1d4 type=piercing

  Dire Wolf:
    stats: >-
      type=beast size=large cr=1 hp=37 ac=14 speed=50
      str=17 dex=15 con=15 int=3 wis=12 cha=7
      traits=pack-tactics
    entries:
      weapon Bite: attack=5 damage=2d6+3 type=piercing save=str/13 effect=prone
      trait Keen Hearing and Smell:
      skill Perception: bonus=3
      skill Stealth: bonus=4

  Draft Horse:
    stats: >-
      type=beast size=large cr=1/4 hp=19 ac=10 speed=40
      str=18 dex=10 con=12 int=2 wis=11 cha=7
    entries:
      weapon Hooves: attack=6 damage=2d4+4 type=bludgeoning

  Eagle:
    stats: >-
      type=beast size=small cr=0 hp=3 ac=12 speed=10 fly=60
      str=6 dex=15 con=10 int=2 wis=14 cha=7
    entries:
      weapon Talons: attack=4 damage=1d4+2 type=slashing
      trait Keen Sight:
      skill Perception: bonus=4

  Elephant:
    stats: >-
      type=beast size=huge cr=4 hp=76 ac=12 speed=40
      str=22 dex=9 con=17 int=3 wis=11 cha=6
    entries:
      weapon Gore: attack=8 damage=3d8+6 type=piercing
      weapon Stomp: attack=8 damage=3d10+6 type=bludgeoning victim=prone
      trait Trampling Charge: save=str/12 feet=20 with=Gore
      weapon Bonus Stomp: attack=8 damage=3d10+6 type=bludgeoning victim=opening,prone,struck bonus=1

  Elk:
    stats: >-
      type=beast size=large cr=1/4 hp=13 ac=10 speed=50
      str=16 dex=10 con=12 int=2 wis=10 cha=6
    entries:
      weapon Ram: attack=5 damage=1d6+3 type=bludgeoning
      weapon Hooves: attack=5 damage=2d4+3 type=bludgeoning victim=prone
      trait Charge: save=str/13 damage=2d6 feet=20 with=Ram

  Flying Snake:
    stats: >-
      type=beast size=tiny cr=1/8 hp=5 ac=14 fly=60 swim=30
      str=4 dex=18 con=11 int=2 wis=12 cha=5
      blindsight=10
    entries:
      weapon Bite: attack=6 damage=1 type=piercing damage2=3d4 type2=poison
      trait Flyby:

  Frog:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=11 speed=20 swim=20
      str=1 dex=13 con=8 int=1 wis=8 cha=3
      darkvision=30
    entries:
      trait Amphibious:
      trait Standing Leap:
      skill Perception: bonus=1
      skill Stealth: bonus=3

  Giant Ape:
    stats: >-
      type=beast size=huge cr=7 hp=157 ac=12 speed=40
      str=23 dex=14 con=18 int=7 wis=12 cha=7 proficiency=3
      multiattack="2 Fist"
    entries:
      weapon Fist: attack=9 damage=3d10+6 type=bludgeoning reach=10
      weapon Rock: attack=9 damage=7d6+6 type=bludgeoning range=50/100
      skill Athletics: bonus=9
      skill Perception: bonus=4

  Giant Badger:
    stats: >-
      type=beast size=medium cr=1/4 hp=13 ac=10
      str=13 dex=10 con=15 int=2 wis=12 cha=5
      darkvision=30
      multiattack="Bite + Claws"
    entries:
      weapon Bite: attack=3 damage=1d6+1 type=piercing
      weapon Claws: attack=3 damage=2d4+1 type=slashing
      trait Keen Smell:

  Giant Bat:
    stats: >-
      type=beast size=large cr=1/4 hp=22 ac=13 speed=10 fly=60
      str=15 dex=16 con=11 int=2 wis=12 cha=6
      blindsight=60
    entries:
      weapon Bite: attack=4 damage=1d6+2 type=piercing
      trait Echolocation:
      trait Keen Hearing:

  Giant Boar:
    stats: >-
      type=beast size=large cr=2 hp=42 ac=12 speed=40
      str=17 dex=10 con=16 int=2 wis=7 cha=5
    entries:
      weapon Tusk: attack=5 damage=2d6+3 type=slashing
      trait Charge: save=str/13 damage=2d6 feet=20 with=Tusk
      trait Relentless: amount=10

  Giant Centipede:
    stats: >-
      type=beast size=small cr=1/4 hp=4 ac=13
      str=5 dex=14 con=12 int=1 wis=7 cha=3
      blindsight=30
    entries:
      weapon Bite: from="Paralyzing venom" attack=4 damage=1d4+2 type=piercing save=con/11 save-damage=3d6 save-type=poison

  Giant Constrictor Snake:
    stats: >-
      type=beast size=huge cr=2 hp=60 ac=12 swim=30
      str=19 dex=14 con=12 int=1 wis=10 cha=3
      blindsight=10
    entries:
      weapon Bite: attack=6 damage=2d6+4 type=piercing reach=10
      weapon Constrict: attack=6 damage=2d8+4 type=bludgeoning effect=restrained escape=16 holds=1 victim=alone
      skill Perception: bonus=2

  Giant Crab:
    stats: >-
      type=beast size=medium cr=1/8 hp=13 ac=15 swim=30
      str=13 dex=15 con=11 int=1 wis=9 cha=3
      blindsight=30
    entries:
      weapon Claw: attack=3 damage=1d6+1 type=bludgeoning effect=grappled escape=11 holds=2
      trait Amphibious:
      skill Stealth: bonus=4

  Giant Crocodile:
    stats: >-
      type=beast size=huge cr=5 hp=85 ac=14 swim=50
      str=21 dex=9 con=17 int=2 wis=10 cha=7 proficiency=3
      multiattack="Bite + Tail"
    entries:
      weapon Bite: attack=8 damage=3d10+5 type=piercing effect=restrained escape=16 holds=1 victim=alone
      weapon Tail: attack=8 damage=2d8+5 type=bludgeoning reach=10 save=str/16 effect=prone victim=unheld
      trait Hold Breath: amount=30
      skill Stealth: bonus=5

  Giant Eagle:
    stats: >-
      type=beast size=large cr=1 hp=26 ac=13 speed=10 fly=80
      str=16 dex=17 con=13 int=8 wis=14 cha=10
      multiattack="Beak + Talons"
    entries:
      weapon Beak: attack=5 damage=1d6+3 type=piercing
      weapon Talons: attack=5 damage=2d6+3 type=slashing
      trait Keen Sight:
      skill Perception: bonus=4

  Giant Elk:
    stats: >-
      type=beast size=huge cr=2 hp=42 ac=14 speed=60
      str=19 dex=16 con=14 int=7 wis=14 cha=10
    entries:
      weapon Ram: attack=6 damage=2d6+4 type=bludgeoning reach=10
      weapon Hooves: attack=6 damage=4d8+4 type=bludgeoning victim=prone
      trait Charge: save=str/14 damage=2d6 feet=20 with=Ram
      skill Perception: bonus=4

  Giant Fire Beetle:
    stats: >-
      type=beast size=small cr=0 hp=4 ac=13
      str=8 dex=10 con=12 int=1 wis=7 cha=3
      blindsight=30
    entries:
      weapon Bite: attack=1 damage=1d6-1 type=slashing
      trait Illumination:

  Giant Frog:
    stats: >-
      type=beast size=medium cr=1/4 hp=18 ac=11 swim=30
      str=12 dex=13 con=11 int=2 wis=10 cha=3
      darkvision=30
    entries:
      weapon Bite: attack=3 damage=1d6+1 type=piercing effect=restrained escape=11 holds=1 victim=alone
      weapon Swallow: from="Swallowing bite" attack=3 damage=1d6+1 type=piercing largest=small victim=held,sized,hungry
      trait Amphibious:
      trait Standing Leap:
      trait Gullet: type=acid damage=2d4 feet=5
      skill Perception: bonus=2
      skill Stealth: bonus=3

  Giant Goat:
    stats: >-
      type=beast size=large cr=1/2 hp=19 ac=11 speed=40
      str=17 dex=11 con=12 int=3 wis=12 cha=6
    entries:
      weapon Ram: attack=5 damage=2d4+3 type=bludgeoning
      trait Charge: save=str/13 damage=2d4 feet=20 with=Ram
      trait Sure-Footed:

  Giant Hyena:
    stats: >-
      type=beast size=large cr=1 hp=45 ac=12 speed=50
      str=16 dex=14 con=14 int=2 wis=12 cha=7
    entries:
      weapon Bite: attack=5 damage=2d6+3 type=piercing
      trait Rampage:
      weapon Bonus Bite: attack=5 damage=2d6+3 type=piercing bonus=1 victim=opening
      skill Perception: bonus=3

  Giant Lizard:
    stats: >-
      type=beast size=large cr=1/4 hp=19 ac=12
      str=15 dex=12 con=13 int=2 wis=10 cha=5
      darkvision=30
    entries:
      weapon Bite: attack=4 damage=1d8+2 type=piercing

  Giant Octopus:
    stats: >-
      type=beast size=large cr=1 hp=52 ac=11 speed=10 swim=60
      str=17 dex=13 con=13 int=4 wis=10 cha=4
      darkvision=60
    entries:
      weapon Tentacles: attack=5 damage=2d6+3 type=bludgeoning reach=15 effect=restrained escape=16 holds=1 victim=alone
      ability Ink Cloud: from="Ink Cloud" uses=1
      trait Hold Breath:
      trait Underwater Camouflage:
      trait Water Breathing:
      skill Perception: bonus=4
      skill Stealth: bonus=5

  Giant Owl:
    stats: >-
      type=beast size=large cr=1/4 hp=19 ac=12 speed=5 fly=60
      str=13 dex=15 con=12 int=8 wis=13 cha=10
      darkvision=120
    entries:
      weapon Talons: attack=3 damage=2d6+1 type=slashing
      trait Flyby:
      trait Keen Hearing and Sight:
      skill Perception: bonus=5
      skill Stealth: bonus=4

  Giant Poisonous Snake:
    stats: >-
      type=beast size=medium cr=1/4 hp=11 ac=14 swim=30
      str=10 dex=18 con=13 int=2 wis=10 cha=3
      blindsight=10
    entries:
      weapon Bite: attack=6 damage=1d4+4 type=piercing reach=10 save=con/11 half=1 save-damage=3d6 save-type=poison
      skill Perception: bonus=2

  Giant Rat:
    stats: >-
      type=beast size=small cr=1/8 hp=7 ac=12
      str=7 dex=15 con=11 int=2 wis=10 cha=4
      darkvision=60
      traits=pack-tactics
    entries:
      weapon Bite: attack=4 damage=1d4+2 type=piercing
      trait Keen Smell:

  Giant Rat (Diseased):
    stats: >-
      type=beast size=small cr=1/8 hp=7 ac=12
      str=7 dex=15 con=11 int=2 wis=10 cha=4
      darkvision=60
      traits=pack-tactics
    entries:
      weapon Bite: attack=4 damage=1d4+2 type=piercing save=con/10 effect=Wasting
      trait Keen Smell:

  Giant Scorpion:
    stats: >-
      type=beast size=large cr=3 hp=52 ac=15 speed=40
      str=15 dex=13 con=15 int=1 wis=9 cha=3
      blindsight=60
      multiattack="2 Claw + Sting"
    entries:
      weapon Claw: attack=4 damage=1d8+2 type=bludgeoning effect=grappled escape=12 holds=2
      weapon Sting: attack=4 damage=1d10+2 type=piercing save=con/12 half=1 save-damage=4d10 save-type=poison

  Giant Sea Horse:
    stats: >-
      type=beast size=large cr=1/2 hp=16 ac=13 speed=0 swim=40
      str=12 dex=15 con=11 int=2 wis=12 cha=5
    entries:
      weapon Ram: attack=3 damage=1d6+1 type=bludgeoning
      trait Charge: save=str/11 damage=2d6 feet=20 with=Ram
      trait Water Breathing:

  Giant Shark:
    stats: >-
      type=beast size=huge cr=5 hp=126 ac=13 speed=0 swim=50
      str=23 dex=11 con=21 int=1 wis=10 cha=5 proficiency=3
      blindsight=60
    entries:
      weapon Bite: attack=9 damage=3d10+6 type=piercing
      trait Blood Frenzy:
      trait Water Breathing:
      skill Perception: bonus=3

  Giant Spider:
    stats: >-
      type=beast size=large cr=1 hp=26 ac=14
      str=14 dex=16 con=12 int=2 wis=11 cha=4
      blindsight=10 darkvision=60
    entries:
      weapon Bite: from="Paralyzing venom" attack=5 damage=1d8+3 type=piercing save=con/11 half=1 save-damage=2d8 save-type=poison
      weapon Web: from=Webbing attack=5 range=30/60 recharge=5 effect=restrained escape-by=str escape=12
      trait Spider Climb:
      trait Web Sense:
      trait Web Walker:
      skill Stealth: bonus=7

  Giant Toad:
    stats: >-
      type=beast size=large cr=1 hp=39 ac=11 speed=20 swim=40
      str=15 dex=13 con=13 int=2 wis=10 cha=3
      darkvision=30
    entries:
      weapon Bite: attack=4 damage=1d10+2 type=piercing damage2=1d10 type2=poison effect=restrained escape=13 holds=1 victim=alone
      weapon Swallow: from="Swallowing bite" attack=4 damage=1d10+2 type=piercing damage2=1d10 type2=poison largest=medium victim=held,sized,hungry
      trait Amphibious:
      trait Standing Leap:
      trait Gullet: type=acid damage=3d6 feet=5

  Giant Vulture:
    stats: >-
      type=beast size=large cr=1 hp=22 ac=10 speed=10 fly=60
      str=15 dex=10 con=15 int=6 wis=12 cha=7
      traits=pack-tactics multiattack="Beak + Talons"
    entries:
      weapon Beak: attack=4 damage=2d4+2 type=piercing
      weapon Talons: attack=4 damage=2d6+2 type=slashing
      trait Keen Sight and Smell:
      skill Perception: bonus=3

  Giant Wasp:
    stats: >-
      type=beast size=medium cr=1/2 hp=13 ac=12 speed=10 fly=50 swim=50
      str=10 dex=14 con=10 int=1 wis=10 cha=3
    entries:
      weapon Sting: from="Paralyzing venom" attack=4 damage=1d6+2 type=piercing save=con/11 half=1 save-damage=3d6 save-type=poison

  Giant Weasel:
    stats: >-
      type=beast size=medium cr=1/8 hp=9 ac=13 speed=40
      str=11 dex=16 con=10 int=4 wis=12 cha=5
      darkvision=60
    entries:
      weapon Bite: attack=5 damage=1d4+3 type=piercing
      trait Keen Hearing and Smell:
      skill Perception: bonus=3
      skill Stealth: bonus=5

  Giant Wolf Spider:
    stats: >-
      type=beast size=medium cr=1/4 hp=11 ac=13 speed=40
      str=12 dex=16 con=13 int=3 wis=12 cha=4
      blindsight=10 darkvision=60
    entries:
      weapon Bite: from="Paralyzing venom" attack=3 damage=1d6+1 type=piercing save=con/11 half=1 save-damage=2d6 save-type=poison
      trait Spider Climb:
      trait Web Sense:
      trait Web Walker:
      skill Perception: bonus=3
      skill Stealth: bonus=7

  Goat:
    stats: >-
      type=beast size=medium cr=0 hp=4 ac=10 speed=40
      str=12 dex=10 con=11 int=2 wis=10 cha=5
    entries:
      weapon Ram: attack=3 damage=1d4+1 type=bludgeoning
      trait Charge: save=str/10 damage=1d4 feet=20 with=Ram
      trait Sure-Footed:

  Hawk:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=13 speed=10 fly=60
      str=5 dex=16 con=8 int=2 wis=14 cha=6
    entries:
      weapon Talons: attack=5 damage=1 type=slashing
      trait Keen Sight:
      skill Perception: bonus=4

  Hunter Shark:
    stats: >-
      type=beast size=large cr=2 hp=45 ac=12 speed=0 swim=40
      str=18 dex=13 con=15 int=1 wis=10 cha=4
      darkvision=30
    entries:
      weapon Bite: attack=6 damage=2d8+4 type=piercing
      trait Blood Frenzy:
      trait Water Breathing:
      skill Perception: bonus=2

  Hyena:
    stats: >-
      type=beast size=medium cr=0 hp=5 ac=11 speed=50
      str=11 dex=13 con=12 int=2 wis=12 cha=5
      traits=pack-tactics
    entries:
      weapon Bite: attack=2 damage=1d6 type=piercing
      skill Perception: bonus=3

  Jackal:
    stats: >-
      type=beast size=small cr=0 hp=3 ac=12 speed=40
      str=8 dex=15 con=11 int=3 wis=12 cha=6
      traits=pack-tactics
    entries:
      weapon Bite: attack=1 damage=1d4-1 type=piercing
      trait Keen Hearing and Smell:
      skill Perception: bonus=3

  Killer Whale:
    stats: >-
      type=beast size=huge cr=3 hp=90 ac=12 speed=0 swim=60
      str=19 dex=10 con=13 int=3 wis=12 cha=7
      blindsight=120
    entries:
      weapon Bite: attack=6 damage=5d6+4 type=piercing
      trait Echolocation:
      trait Hold Breath: amount=30
      trait Keen Hearing:
      skill Perception: bonus=3

  Lion:
    stats: >-
      type=beast size=large cr=1 hp=26 ac=12 speed=50
      str=17 dex=15 con=13 int=3 wis=12 cha=8
      traits=pack-tactics
    entries:
      weapon Bite: attack=5 damage=1d8+3 type=piercing
      weapon Claw: attack=5 damage=1d6+3 type=slashing
      trait Keen Smell:
      trait Pounce: save=str/13 feet=20 with=Claw
      trait Running Leap:
      weapon Bonus Bite: attack=5 damage=1d8+3 type=piercing bonus=1 victim=opening,prone,struck
      skill Perception: bonus=3
      skill Stealth: bonus=6

  Lizard:
    stats: >-
      type=beast size=tiny cr=0 hp=2 ac=10 speed=20
      str=2 dex=11 con=10 int=1 wis=8 cha=3
      darkvision=30
    entries:
      weapon Bite: attack=0 damage=1 type=piercing

  Mammoth:
    stats: >-
      type=beast size=huge cr=6 hp=126 ac=13 speed=40
      str=24 dex=9 con=21 int=3 wis=11 cha=6 proficiency=3
    entries:
      weapon Gore: attack=10 damage=4d8+7 type=piercing reach=10
      weapon Stomp: attack=10 damage=4d10+7 type=bludgeoning victim=prone
      trait Trampling Charge: save=str/18 feet=20 with=Gore
      weapon Bonus Stomp: attack=10 damage=4d10+7 type=bludgeoning victim=opening,prone,struck bonus=1

  Mastiff:
    stats: >-
      type=beast size=medium cr=1/8 hp=5 ac=12 speed=40
      str=13 dex=14 con=12 int=3 wis=12 cha=7
    entries:
      weapon Bite: attack=3 damage=1d6+1 type=piercing save=str/11 effect=prone
      trait Keen Hearing and Smell:
      skill Perception: bonus=3

  Mule:
    stats: >-
      type=beast size=medium cr=1/8 hp=11 ac=10 speed=40
      str=14 dex=10 con=13 int=2 wis=10 cha=5
    entries:
      weapon Hooves: attack=2 damage=1d4+2 type=bludgeoning
      trait Beast of Burden:
      trait Sure-Footed:

  Octopus:
    stats: >-
      type=beast size=small cr=0 hp=3 ac=12 speed=5 swim=30
      str=4 dex=15 con=11 int=3 wis=10 cha=4
      darkvision=30
    entries:
      weapon Tentacles: attack=4 damage=1 type=bludgeoning effect=grappled escape=10 holds=1 victim=alone
      ability Ink Cloud: from="Ink Cloud" uses=1 feet=5
      trait Hold Breath:
      trait Underwater Camouflage:
      trait Water Breathing:
      skill Perception: bonus=2
      skill Stealth: bonus=4

  Owl:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=11 speed=5 fly=60
      str=3 dex=13 con=8 int=2 wis=12 cha=7
      darkvision=120
    entries:
      weapon Talons: attack=3 damage=1 type=slashing
      trait Flyby:
      trait Keen Hearing and Sight:
      skill Perception: bonus=3
      skill Stealth: bonus=3

  Panther:
    stats: >-
      type=beast size=medium cr=1/4 hp=13 ac=12 speed=50
      str=14 dex=15 con=10 int=3 wis=14 cha=7
    entries:
      weapon Bite: attack=4 damage=1d6+2 type=piercing
      weapon Claw: attack=4 damage=1d4+2 type=slashing
      trait Keen Smell:
      trait Pounce: save=str/12 feet=20 with=Claw
      weapon Bonus Bite: attack=4 damage=1d6+2 type=piercing bonus=1 victim=opening,prone,struck
      skill Perception: bonus=4
      skill Stealth: bonus=6

  Plesiosaurus:
    stats: >-
      type=beast size=large cr=2 hp=68 ac=13 speed=20 swim=40
      str=18 dex=15 con=16 int=2 wis=12 cha=5
    entries:
      weapon Bite: attack=6 damage=3d6+4 type=piercing reach=10
      trait Hold Breath: amount=60
      skill Perception: bonus=3
      skill Stealth: bonus=4

  Poisonous Snake:
    stats: >-
      type=beast size=tiny cr=1/8 hp=2 ac=13 swim=30
      str=2 dex=16 con=11 int=1 wis=10 cha=3
      blindsight=10
    entries:
      weapon Bite: attack=5 damage=1 type=piercing save=con/10 half=1 save-damage=2d4 save-type=poison

  Polar Bear:
    stats: >-
      type=beast size=large cr=2 hp=42 ac=12 speed=40 swim=30
      str=20 dex=10 con=16 int=2 wis=13 cha=7
      multiattack="Bite + Claws"
    entries:
      weapon Bite: attack=7 damage=1d8+5 type=piercing
      weapon Claws: attack=7 damage=2d6+5 type=slashing
      trait Keen Smell:
      skill Perception: bonus=3

  Pony:
    stats: >-
      type=beast size=medium cr=1/8 hp=11 ac=10 speed=40
      str=15 dex=10 con=13 int=2 wis=11 cha=7
    entries:
      weapon Hooves: attack=4 damage=2d4+2 type=bludgeoning

  Quipper:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=13 speed=0 swim=40
      str=2 dex=16 con=9 int=1 wis=7 cha=2
      darkvision=60
    entries:
      weapon Bite: attack=5 damage=1 type=piercing
      trait Blood Frenzy:
      trait Water Breathing:

  Rat:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=10 speed=20
      str=2 dex=11 con=9 int=2 wis=10 cha=4
      darkvision=30
    entries:
      weapon Bite: attack=0 damage=1 type=piercing
      trait Keen Smell:

  Raven:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=12 speed=10 fly=50
      str=2 dex=14 con=8 int=2 wis=12 cha=6
    entries:
      weapon Beak: attack=4 damage=1 type=piercing
      trait Mimicry:
      skill Perception: bonus=3

  Reef Shark:
    stats: >-
      type=beast size=medium cr=1/2 hp=22 ac=12 speed=0 swim=40
      str=14 dex=13 con=13 int=1 wis=10 cha=4
      blindsight=30
      traits=pack-tactics
    entries:
      weapon Bite: attack=4 damage=1d8+2 type=piercing
      trait Water Breathing:
      skill Perception: bonus=2

  Rhinoceros:
    stats: >-
      type=beast size=large cr=2 hp=45 ac=11 speed=40
      str=21 dex=8 con=15 int=2 wis=12 cha=6
    entries:
      weapon Gore: attack=7 damage=2d8+5 type=bludgeoning
      trait Charge: save=str/15 damage=2d8 feet=20 with=Gore

  Riding Horse:
    stats: >-
      type=beast size=large cr=1/4 hp=13 ac=10 speed=60
      str=16 dex=10 con=12 int=2 wis=11 cha=7
    entries:
      weapon Hooves: attack=5 damage=2d4+3 type=bludgeoning

  Saber-Toothed Tiger:
    stats: >-
      type=beast size=large cr=2 hp=52 ac=12 speed=40
      str=18 dex=14 con=15 int=3 wis=12 cha=8
    entries:
      weapon Bite: attack=6 damage=1d10+5 type=piercing
      weapon Claw: attack=6 damage=2d6+5 type=slashing
      trait Keen Smell:
      trait Pounce: save=str/14 feet=20 with=Claw
      weapon Bonus Bite: attack=6 damage=1d10+5 type=piercing bonus=1 victim=opening,prone,struck
      skill Perception: bonus=3
      skill Stealth: bonus=6

  Scorpion:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=11 speed=10
      str=2 dex=11 con=8 int=1 wis=8 cha=2
      blindsight=10
    entries:
      weapon Sting: attack=2 damage=1 type=piercing save=con/9 half=1 save-damage=1d8 save-type=poison

  Sea Horse:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=11 speed=0 swim=20
      str=1 dex=12 con=8 int=1 wis=10 cha=2
    entries:
      trait Water Breathing:

  Spider:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=12 speed=20
      str=2 dex=14 con=8 int=1 wis=10 cha=2
      darkvision=30
    entries:
      weapon Bite: attack=4 damage=1 type=piercing save=con/9 save-damage=1d4 save-type=poison
      trait Spider Climb:
      trait Web Sense:
      trait Web Walker:
      skill Stealth: bonus=4

  Stirge:
    stats: >-
      type=beast size=tiny cr=1/8 hp=2 ac=14 speed=10 fly=40
      str=4 dex=16 con=11 int=2 wis=8 cha=6
      darkvision=60
    entries:
      weapon Blood Drain: from="Blood Drain" attack=5 damage=1d4+3 type=piercing
      ability Detach: from="Letting go" with="Drained of blood" free=1 feet=5

  Tiger:
    stats: >-
      type=beast size=large cr=1 hp=37 ac=12 speed=40
      str=17 dex=15 con=14 int=3 wis=12 cha=8
      darkvision=60
    entries:
      weapon Bite: attack=5 damage=1d10+3 type=piercing
      weapon Claw: attack=5 damage=1d8+3 type=slashing
      trait Keen Smell:
      trait Pounce: save=str/13 feet=20 with=Claw
      weapon Bonus Bite: attack=5 damage=1d10+3 type=piercing bonus=1 victim=opening,prone,struck
      skill Perception: bonus=3
      skill Stealth: bonus=6

  Triceratops:
    stats: >-
      type=beast size=huge cr=5 hp=95 ac=13 speed=50
      str=22 dex=9 con=17 int=2 wis=11 cha=5 proficiency=3
    entries:
      weapon Gore: attack=9 damage=4d8+6 type=piercing
      weapon Stomp: attack=9 damage=3d10+6 type=bludgeoning victim=prone
      trait Trampling Charge: save=str/13 feet=20 with=Gore
      weapon Bonus Stomp: attack=9 damage=3d10+6 type=bludgeoning victim=opening,prone,struck bonus=1

  Tyrannosaurus Rex:
    stats: >-
      type=beast size=huge cr=8 hp=136 ac=13 speed=50
      str=25 dex=10 con=19 int=2 wis=12 cha=9 proficiency=3
      multiattack="Bite + Tail"
    entries:
      weapon Bite: attack=10 damage=4d12+7 type=piercing reach=10 effect=restrained escape=17 holds=1 victim=alone,another largest=medium
      weapon Tail: attack=10 damage=3d8+7 type=bludgeoning reach=10 victim=another
      trait Measured blows: amount=1
      skill Perception: bonus=4

  Vulture:
    stats: >-
      type=beast size=medium cr=0 hp=5 ac=10 speed=10 fly=50
      str=7 dex=10 con=13 int=2 wis=12 cha=4
      traits=pack-tactics
    entries:
      weapon Beak: attack=2 damage=1d4 type=piercing
      trait Keen Sight and Smell:
      skill Perception: bonus=3

  Warhorse:
    stats: >-
      type=beast size=large cr=1/2 hp=19 ac=11 speed=60
      str=18 dex=12 con=13 int=2 wis=12 cha=7
    entries:
      weapon Hooves: attack=6 damage=2d6+4 type=bludgeoning
      trait Trampling Charge: save=str/14 feet=20 with=Hooves
      weapon Bonus Hooves: attack=6 damage=2d6+4 type=bludgeoning bonus=1 victim=opening,prone,struck

  Weasel:
    stats: >-
      type=beast size=tiny cr=0 hp=1 ac=13
      str=3 dex=16 con=8 int=2 wis=12 cha=3
    entries:
      weapon Bite: attack=5 damage=1 type=piercing
      trait Keen Hearing and Smell:
      skill Perception: bonus=3
      skill Stealth: bonus=5
