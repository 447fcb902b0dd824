# After Cairn, second edition, by Yochai Gal (cairnrpg.com), under CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0
# This file retells its fights in other words, under the same licence. (H) marks a house ruling. The characters are new.
name: Cairn
credit: "After Cairn, second edition, by Yochai Gal (CC BY-SA 4.0)"
guide: |-
  Heroes go, then foes. In round 1 a hero must pass a DEX save to act. A save is a d20 at or under the attribute.
  **Attacks** always hit: the weapon's die, less Armor, comes off HP. Of several on one target, only the highest counts.
  What passes 0 HP comes off STR, and a failed STR save is **Critical Damage**.

pools:
  HP: {default: 4, refills: yes, help: hit protection; a short rest restores it}
  STR: 10
  DEX: 10
  WIL: 10
stats:
  armor: {max: 3}
  fatigue: {min: 0, help: one for each spell cast}
tags: [detachment]
health: [hp, str]
down: str = 0 or dex = 0 or wil = 0
conditions: [dying, dead, paralysed, delirious, fled]
adjectives: [paralysed, delirious]
entries:
  weapon: {blast: {max: 1, help: 1 if it strikes several}}       # two weapons are one entry: damage=2d6kh1
counters:
  worst: {reset: every-turn}                                     # the highest die rolled against me in this side's turn
map: {unit: ft, square: 5}
turns: {order: sides, spend: {action: 1, move: {first: yes}}, stride: 40}

rolls:
  test:
    dice: d20
    under: stat
    outcomes: {success: natural = 1 or natural < 20 and total <= against, failure: otherwise}

formulas:
  blasts: weapon is blast or me is detachment
  impaired: option.edge is impaired or weapon is unarmed or target is detachment and not blasts
  enhanced: option.edge is enhanced or me is detachment and target is not detachment
  comrades: those(everyone, it is ally and (it is secret) = (me is secret))  # or morale would give the secret away
  casualties: count(comrades, it is down and it is not fled)
  band: count(comrades)

tables:
  scar:                                                          # by the HP that the blow took
    {1: a lasting mark, 2: a rattling, 3: winded, 4: a broken limb, 5: an infection, 6: a blow to the head,
     7: lamed, 8: deafened, 9: a changed mind, 10: maimed, 11: a mortal wound, 12: doomed}

actions:
  attack:
    with: weapon
    target: several
    options: {edge: [impaired, enhanced]}
    require:
      count(targets) = 1 or blasts: Only a blast strikes several.
      not any(targets, it is me or it is not targetable): Choose a target that is still in the fight.
    each: targets
    let: {blow: "if(impaired, d4, enhanced, d12, weapon.damage)"}
    do: strike
  retreat:
    help: Get away, on a DEX save
    roll: test
    label: DEX save
    under: dex
    success: run

rules:
  # A side's blows fall together, so a later one adds only what it has over the highest so far.
  strike:
    - if: target.worst = 0
      deal: blow
    - if: target.worst > 0
      show: blow
      label: Damage
      verdict: the highest so far is {target.worst}
    - if: target.worst > 0 and blow > max(target.worst, target.armor)
      deal: blow[] - max(target.worst, target.armor)[counted]
      direct: yes
    - if: target.worst > 0 and blow <= max(target.worst, target.armor)
      note: "It adds nothing to the blows that {target} has just taken."
    - set: {target.worst: "max(target.worst, blow)"}
  wound:
    - if: pool is not hp
      hurt: damage
      stop:
    - hurt: damage
    - if: me is hero and damage > 0 and hp = 0 and overflow = 0
      note: "{me} takes scar {min(damage, 12)}: {scar(min(damage, 12))}. The GM rolls for any maximum that it raises."
    - if: overflow > 0
      hurt: overflow
      pool: str
      do: critical-save
    - if: me is foe and me is standing and hp = 0 and band = 1 and damage > 0 and overflow < damage
      do: morale
  critical-save:
    if: me is standing
    roll: test
    label: STR save
    under: str
    failure:
      - note: "{me} takes Critical Damage."
      - {if: me is hero, knock-out: me, as: dying, else: {knock-out: me, as: dead}}
      - {trigger: critical-damage, who: attacker}
  morale: {roll: test, label: WIL save for morale, by: me, under: wil, failure: run}
  run: [{apply: fled, to: me, text: "{me} flees."}, {knock-out: me}]

features:
  Armor: {for: everyone, on: take-damage, add: -armor}
  Caught off guard:
    for: heroes
    on: ready
    if: round = 1 and me is standing
    roll: test
    label: DEX save to act
    by: me
    under: dex
    failure: end-turn
  Falling:
    for: everyone
    on: down
    do:
      - {if: str = 0, knock-out: me, as: dead}
      - {if: dex = 0, apply: paralysed}
      - {if: wil = 0, apply: delirious}
      - if: me is foe and me is not fled and (casualties = 1 or casualties = (band + 1) / 2)
        each: those(allies, it in comrades)
        do: morale
        as: target
  Spellcasting: {for: heroes, on: action, if: action is cast, improve: {fatigue: 1}, note: "{me} adds a Fatigue."}
  Devour: {on: critical-damage, heal: 1d4}                       # a monster's power

heroes:
  Warden: {stats: hp=5 str=13 dex=10 wil=9 armor=1, entries: {weapon Spear: damage=d8}}
  Poacher: {stats: hp=3 str=9 dex=14 wil=10, entries: {weapon Bow: damage=d6 range=80, weapon Twin Knives: damage=2d6kh1}}
  Hedge Witch: {stats: hp=2 str=8 dex=11 wil=15, entries: {weapon Staff: damage=d6, spell Ember: damage=d8 range=40}}
foes:
  Brigand: {stats: hp=4 str=11 dex=12 wil=9 armor=1, entries: {weapon Hatchet: damage=d6}}
  Ghoul: {stats: hp=6 str=14 dex=8 wil=13, entries: [weapon Claws: damage=d8, ability Devour]}
  Levy: {stats: hp=8 str=12 dex=9 wil=8 detachment=1, entries: {weapon Pikes: damage=d8}}
scenes:
  Skirmish:
    map: SS...#.... SS........ SS..~~.... .....~..#.
    combatants: [{character: Brigand, count: 2, at: "I1,I3"}, {character: Ghoul, at: J2}]
