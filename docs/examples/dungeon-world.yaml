# After Dungeon World, by Sage LaTorra and Adam Koebel, under CC BY 3.0: creativecommons.org/licenses/by/3.0
# The words and characters here are new. (H) marks a house ruling.
name: Dungeon World
credit: "After Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0)"
guide: |-
  Only heroes roll: 2d6 and a modifier. 10+ is a success, 7-9 has a price, and 6- marks XP and lets the foe have its way.
  The game has no turns, so here heroes go and then foes (H). A foe's attack is a danger to defy.

stats:
  {STR: 0, DEX: 0, CON: 0, INT: 0, WIS: 0, CHA: 0, constitution: 10, base: {default: 8, help: the class's hit points},
   die: {default: d6, help: "damage: the class's die, or a monster's, such as 2d8kh1"}, armor: 0, level: 1, bond: 0, XP: 0}
pools: {HP: base + constitution, ammo: 3}
down: hp = 0
entries:
  weapon: {damage: {kind: dice, optional: yes}, piercing: {min: 0, help: armor that it ignores; 99 for all}}
counters:
  hold: number
  ward: combatant                                # whom I defend
  forward: number                                # added to my next roll
  worst: {reset: every-turn}                     # the highest damage that monsters have rolled against me in their turn
tracker: [{if: hold > 0, text: "hold {hold} for {ward}"}]
turns: {order: sides, spend: {action: 1, move: {first: yes}}}
adjectives: [defenseless]
conditions:
  stable:
  dead:
  defenseless:
  cover: {modify: {armor: 1}}
  full-cover: {modify: {armor: 2}}
  weak: {modify: {str: -1}}                      # the debilities
  shaky: {modify: {dex: -1}}
  sick: {modify: {con: -1}}
  stunned: {modify: {int: -1}}
  confused: {modify: {wis: -1}}
  scarred: {modify: {cha: -1}}

rolls:
  test: {dice: 2d6 + stat, outcomes: &bands {success: total >= 10, partial: total >= 7, miss: otherwise}}
  move: {dice: 2d6, outcomes: *bands}

actions:
  attack:
    with: weapon
    require: {"me is foe or weapon is melee or ammo > 0": "{me} is out of ammo."}
    do:
      - {if: target is defenseless or target is down or me is foe and target is foe, deal: die, stop: }
      - {if: me is foe, do: defy-danger, as: target, stop: }
      - {if: weapon is ranged, do: volley, else: hack-and-slash}
  defend:
    help: Stand in defense of someone, or of yourself
    target: optional
    roll: 2d6 + CON
    outcomes: *bands
    success: {set: {hold: 3, ward: target}}
    partial: {set: {hold: 1, ward: target}}
  aid:
    help: Aid a friend's next roll, or interfere with anyone else's
    target: anyone
    roll: 2d6 + bond
    outcomes: *bands
    if: total >= 7
    set: {target.forward: "if(target is ally, 1, -2)"}

rules:
  hack-and-slash:
    roll: 2d6 + STR
    label: Hack and slash
    outcomes: *bands
    success:
      ask: me
      name: press
      text: You can press for +1d6, and take the foe's attack.
      answers: {press: {label: Press the attack, auto: no, deal: die + 1d6, do: foe-strikes}}
      decline: Stay safe
      otherwise: {deal: die}
    partial: [deal: die, foe-strikes]
    miss: foe-strikes                            # (H)
  foe-strikes: {if: target is standing, deal: target.die, from: target, to: me}
  volley:
    roll: 2d6 + DEX
    label: Volley
    outcomes: *bands
    success: {deal: die}
    partial:
      ask: me
      name: volley
      text: The shot has its price.
      answers:
        weak-shot: {label: Take -1d6 damage, deal: die - 1d6}
        spend-ammo: {label: Lose 1 ammo, cost: {ammo: 1}, deal: die}
        into-danger: {label: Move into danger, deal: die, note: "{me} is in a tight spot: the GM says how."}
      default: weak-shot
  defy-danger:
    roll: 2d6 + DEX
    label: defies danger
    outcomes: *bands
    partial: {do: monster-hits, using: {rolled: "attacker.die / 2[7-9]"}}      # the cost is half the damage (H)
    miss: {do: monster-hits, using: {rolled: attacker.die}}
  # Of several monsters only the highest damage counts, and 1 more for each of the others.
  monster-hits:
    - if: worst = 0
      deal: rolled
      from: attacker
      else: {deal: "max(rolled - max(worst, armor), 0)[over the highest] + 1[one more foe]", from: attacker, direct: yes}
    - set: {worst: "max(worst, rolled, 1)"}
  last-breath:
    roll: move
    label: Last Breath
    by: me
    success: {knock-out: me, as: stable}
    partial:
      ask: me
      name: bargain
      text: Death offers a bargain, which the GM names.
      answers:
        accept: {label: Take the bargain, knock-out: me, as: stable}
        die: {label: Refuse and die, knock-out: me, as: dead}
      default: accept
    miss: {knock-out: me, as: dead}
  wound: [{let: {again: me is stable and damage > 0}}, {hurt: damage}, {if: again, do: last-breath}]

features:
  Armor: {for: everyone, on: take-damage, add: "-max(armor - attacker.weapon.piercing, 0)[armor]"}
  Experience: {for: heroes, on: after-roll, if: roll is miss and me is standing, improve: {xp: 1}, note: "{me} marks XP."}
  Forward: {for: heroes, on: roll, if: forward != 0 and me is standing, add: forward, set: {forward: 0}}
  Falling: {for: everyone, on: down, if: me is hero, do: last-breath, else: {knock-out: me, as: dead}}
  Step in: {<<: &hold {for: heroes, cost: {hold: 1}, auto: yes}, on: before-damage, of: ally, if: subject = ward, redirect: me}
  Halve it: {<<: *hold, on: take-damage, of: anyone, if: (subject = ward or subject is me) and damage > 0, set: {damage: damage / 2}}
  Open them up: {<<: *hold, auto: no, on: damaged, of: anyone, if: subject = ward or subject is me,
                 ask: me, name: opening, among: allies, default: first, set: {chosen.forward: 1}}
  Strike back: {<<: *hold, on: damaged, of: anyone, if: (subject = ward or subject is me) and attacker is enemy, deal: level, to: attacker,
                direct: yes}

heroes:
  Fighter: {stats: str=2 con=1 dex=1 constitution=15 base=10 die=d10 armor=2 bond=1, entries: {weapon Sword: piercing=1}}
  Ranger: {stats: dex=2 wis=1 str=1 constitution=12 die=d8 armor=1 bond=1, entries: {weapon Bow: range=12}}
  Wizard: {stats: int=2 dex=1 str=-1 constitution=9 base=4 die=d4, entries: {weapon Staff: piercing=0, spell Missile: damage=2d4 range=12}}
foes:
  Goblin: {stats: hp=3 die=d6 armor=1, entries: {weapon Spear: piercing=0}}
  Ogre: {stats: hp=10 die=2d8kh1+2 armor=1, entries: {weapon Club: piercing=1}}
scenes:
  Skirmish:
    map: SS...#.. SS...... SS..~~..
    combatants: [{character: Goblin, count: 3, at: "G1,G2,G3"}, {character: Ogre, at: H2}]
