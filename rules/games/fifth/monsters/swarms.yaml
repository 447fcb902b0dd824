foes:
  Swarm of Bats:
    stats: >-
      type=beast kin=swarm size=medium cr=1/4 hp=22 ac=12 speed=0 fly=30
      str=5 dex=15 con=10 int=2 wis=12 cha=4
      blindsight=60 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: attack=4 damage=2d4 type=piercing bloodied=1d4 victim=sharing
      trait Echolocation:
      trait Keen Hearing:
      trait Swarm:

  Swarm of Beetles:
    stats: >-
      type=beast kin=swarm size=medium cr=1/2 hp=22 ac=12 speed=20
      str=3 dex=13 con=10 int=1 wis=7 cha=1
      blindsight=10 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: attack=3 damage=4d4 type=piercing bloodied=2d4 victim=sharing
      trait Swarm:

  Swarm of Centipedes:
    stats: >-
      type=beast kin=swarm size=medium cr=1/2 hp=22 ac=12 speed=20
      str=3 dex=13 con=10 int=1 wis=7 cha=1
      blindsight=10 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: from="Paralyzing venom" attack=3 damage=4d4 type=piercing bloodied=2d4 victim=sharing
      trait Swarm:

  Swarm of Insects:
    stats: >-
      type=beast kin=swarm size=medium cr=1/2 hp=22 ac=12 speed=20
      str=3 dex=13 con=10 int=1 wis=7 cha=1
      blindsight=10 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: attack=3 damage=4d4 type=piercing bloodied=2d4 victim=sharing
      trait Swarm:

  Swarm of Poisonous Snakes:
    stats: >-
      type=beast kin=swarm size=medium cr=2 hp=36 ac=14 swim=30
      str=8 dex=18 con=11 int=1 wis=10 cha=3
      blindsight=10 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: attack=6 damage=2d6 type=piercing bloodied=1d6 victim=sharing save=con/10 half=1 save-damage=4d6 save-type=poison
      trait Swarm:

  Swarm of Quippers:
    stats: >-
      type=beast kin=swarm size=medium cr=1 hp=28 ac=13 speed=0 swim=40
      str=13 dex=16 con=9 int=1 wis=7 cha=2
      darkvision=60 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: attack=5 damage=4d6 type=piercing bloodied=2d6 victim=sharing
      trait Blood Frenzy:
      trait Swarm:
      trait Water Breathing:

  Swarm of Rats:
    stats: >-
      type=beast kin=swarm size=medium cr=1/4 hp=24 ac=10
      str=9 dex=11 con=9 int=2 wis=10 cha=3
      darkvision=30 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: attack=2 damage=2d6 type=piercing bloodied=1d6 victim=sharing
      trait Keen Smell:
      trait Swarm:

  Swarm of Ravens:
    stats: >-
      type=beast kin=swarm size=medium cr=1/4 hp=24 ac=12 speed=10 fly=50
      str=6 dex=14 con=8 int=3 wis=12 cha=6
      resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Beaks: attack=4 damage=2d6 type=piercing bloodied=1d6 victim=sharing
      trait Swarm:
      skill Perception: bonus=5

  Swarm of Spiders:
    stats: >-
      type=beast kin=swarm size=medium cr=1/2 hp=22 ac=12 speed=20
      str=3 dex=13 con=10 int=1 wis=7 cha=1
      blindsight=10 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: attack=3 damage=4d4 type=piercing bloodied=2d4 victim=sharing
      trait Swarm:
      trait Spider Climb:
      trait Web Sense:
      trait Web Walker:

  Swarm of Wasps:
    stats: >-
      type=beast kin=swarm size=medium cr=1/2 hp=22 ac=12 speed=5 fly=30
      str=3 dex=13 con=10 int=1 wis=7 cha=1
      blindsight=10 resistant=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
    entries:
      weapon Bites: attack=3 damage=4d4 type=piercing bloodied=2d4 victim=sharing
      trait Swarm:
