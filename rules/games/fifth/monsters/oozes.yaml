foes:
  Black Pudding:
    stats: >-
      type=ooze size=large cr=4 hp=85 ac=7 speed=20
      str=16 dex=5 con=16 int=1 wis=6 cha=1
      blindsight=60 immune=acid,cold,lightning,slashing,blinded,charmed,exhaustion,frightened,prone
    entries:
      weapon Pseudopod: from="Corrosive touch" attack=5 damage=1d6+3 type=bludgeoning damage2=4d8 type2=acid amount=1
      trait Amorphous:
      trait Corrosive Form: damage=1d8 type=acid
      trait Spider Climb:
      trait Split: with="Black Pudding"
      trait Flows:
      trait Eyeless:

  Gelatinous Cube:
    stats: >-
      type=ooze size=large cr=2 hp=84 ac=6 speed=15
      str=14 dex=3 con=20 int=1 wis=6 cha=1
      blindsight=60 immune=blinded,charmed,deafened,exhaustion,frightened,prone
    entries:
      weapon Pseudopod: attack=4 damage=3d6 type=acid
      ability Engulf: from=Engulf save=dex/12 damage=3d6 type=acid largest=large escape=12 escape-by=str holds=4 victim=sized targets=4 range=15
      trait Ooze Cube:
      trait Transparent:
      trait Gullet: type=acid damage=6d6
      trait Eyeless:

  Gray Ooze:
    stats: >-
      type=ooze size=medium cr=1/2 hp=22 ac=8 speed=10
      str=12 dex=6 con=16 int=1 wis=6 cha=2
      blindsight=60 resistant=acid,cold,fire immune=blinded,charmed,deafened,exhaustion,frightened,prone
    entries:
      weapon Pseudopod: from="Corrosive touch" attack=3 damage=1d6+1 type=bludgeoning damage2=2d6 type2=acid
      trait Amorphous:
      trait Corrode Metal:
      trait False Appearance:
      trait Eyeless:
      skill Stealth: bonus=2

  Ochre Jelly:
    stats: >-
      type=ooze size=large cr=2 hp=45 ac=8 speed=10
      str=15 dex=6 con=14 int=2 wis=6 cha=1
      blindsight=60 resistant=acid immune=lightning,slashing,blinded,charmed,deafened,exhaustion,frightened,prone
    entries:
      weapon Pseudopod: attack=4 damage=2d6+2 type=bludgeoning damage2=1d6 type2=acid
      trait Amorphous:
      trait Spider Climb:
      trait Split: with="Ochre Jelly"
      trait Flows:
      trait Eyeless:
