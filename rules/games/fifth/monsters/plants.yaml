foes:
  Awakened Shrub:
    stats: >-
      type=plant size=small cr=0 hp=10 ac=9 speed=20
      str=3 dex=8 con=11 int=10 wis=10 cha=6
      resistant=piercing vulnerable=fire
    entries:
      weapon Rake: attack=1 damage=1d4-1 type=slashing
      trait False Appearance:

  Awakened Tree:
    stats: >-
      type=plant size=huge cr=2 hp=59 ac=13 speed=20
      str=19 dex=6 con=15 int=10 wis=10 cha=7
      resistant=bludgeoning,piercing vulnerable=fire
    entries:
      weapon Slam: attack=6 damage=3d6+4 type=bludgeoning reach=10
      trait False Appearance:

  Shambling Mound:
    stats: >-
      type=plant size=large cr=5 hp=136 ac=15 speed=20 swim=20
      str=18 dex=8 con=16 int=5 wis=10 cha=5 proficiency=3
      blindsight=60 resistant=cold,fire immune=lightning,blinded,deafened,exhaustion
      multiattack="2 Slam"
    entries:
      weapon Slam: attack=7 damage=2d8+4 type=bludgeoning
      ability Engulf: from="Smothering hold" effect=grappled escape=14 largest=medium victim=struck,sized
      trait Lightning Absorption:
      trait Engulfs: save=con/14 damage=2d8+4 type=bludgeoning
      trait Eyeless:
      skill Stealth: bonus=2

  Shrieker:
    stats: >-
      type=plant size=medium cr=0 hp=13 ac=5 speed=0
      str=1 dex=1 con=10 int=1 wis=3 cha=1
      blindsight=30 immune=blinded,deafened,frightened
    entries:
      trait False Appearance:
      trait Shriek:
      trait Eyeless:

  Treant:
    stats: >-
      type=plant size=huge cr=9 hp=138 ac=16
      str=23 dex=8 con=21 int=12 wis=16 cha=12 proficiency=4
      resistant=bludgeoning,piercing vulnerable=fire
      multiattack="2 Slam"
    entries:
      weapon Slam: attack=10 damage=3d6+6 type=bludgeoning
      weapon Rock: attack=10 damage=4d10+6 type=bludgeoning range=60/180
      ability Animate Trees: from="Animate Trees" uses=1
      ability Still Trees: from="Letting go" with=Commanding bonus=1
      trait False Appearance:
      trait Siege Monster:

  Violet Fungus:
    stats: >-
      type=plant size=medium cr=1/4 hp=18 ac=5 speed=5
      str=3 dex=1 con=10 int=1 wis=3 cha=1
      blindsight=30 immune=blinded,deafened,frightened
      attacks=4
    entries:
      weapon Rotting Touch: attack=2 damage=1d8 type=necrotic reach=10
      trait False Appearance:
      trait Eyeless:
      trait Flailing: damage=1d4
