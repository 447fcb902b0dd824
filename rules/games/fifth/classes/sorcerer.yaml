# The sorcerer, and its subclass. characters.yaml says what the figures mean.
grants:
  class sorcerer:
    first: {hit-die: 6, con-save: 1, cha-save: 1, dagger: 1, dart: 1, sling: 1, quarterstaff: 1, light-crossbow: 1}
    each-level: {d6s: 1, full-caster: 1}
    1: [Spellcasting, {spellcasting: 1, casts-cha: 1}]
    2: [Font of Magic]
    3: [Metamagic]
    20: [Sorcerous Restoration]
  subclass draconic:
    of: sorcerer
    aliases: draconic bloodline
    each-level: {hp: 1}
    1: [Dragon Ancestor, Draconic Resilience, {natural-armor: 3}]
    6: [Elemental Affinity]
    14: [Dragon Wings]
    18: [Draconic Presence]

stats:
  sorcery: {kind: pool, optional: yes, default: "if(sorcerer-level >= 2, sorcerer-level, 0)", label: Sorcery, aliases: sorcery-points, help: sorcery points}

counters:
  affinity: word                                 # the spell that has still to get Elemental Affinity

tables:
  slot-price: {1: 2, 2: 3, 3: 5, 4: 6, 5: 7}

formulas:
  at-least-one: max(modifier(cha), 1)
  ancestral-type: own-entry('Dragon Ancestor').type
  twisting: riding(entry.name)
  upcasting: given(option.slot) and option.slot != '{power.level}'
  cast-level: if(given(slot), slot, slot-for(power))
  twists: >-
    if(riding('Careful Spell'), 1, 0) + if(riding('Distant Spell'), 1, 0) + if(riding('Extended Spell'), 1, 0) + if(riding('Heightened Spell'), 1, 0) +
    if(riding('Quickened Spell'), 1, 0) + if(riding('Subtle Spell'), 1, 0) + if(riding('Twinned Spell'), 1, 0)
  makes-slot: listed('slot 1,slot 2,slot 3,slot 4,slot 5', choice)
  font-rank: >-
    if(listed('slot 1,points from 1', choice), 1, listed('slot 2,points from 2', choice), 2, listed('slot 3,points from 3', choice), 3,
    listed('slot 4,points from 4', choice), 4, listed('slot 5,points from 5', choice), 5, choice is 'points from 6', 6,
    choice is 'points from 7', 7, choice is 'points from 8', 8, 9)

rules:
  # I gain a slot of some "rank", even beyond those that I have by level.
  gain-slot:
    - {if: rank = 1, set: {slots1.max: "max(slots1.max, slots1 + 1)", slots1: slots1 + 1}}
    - {if: rank = 2, set: {slots2.max: "max(slots2.max, slots2 + 1)", slots2: slots2 + 1}}
    - {if: rank = 3, set: {slots3.max: "max(slots3.max, slots3 + 1)", slots3: slots3 + 1}}
    - {if: rank = 4, set: {slots4.max: "max(slots4.max, slots4 + 1)", slots4: slots4 + 1}}
    - {if: rank = 5, set: {slots5.max: "max(slots5.max, slots5 + 1)", slots5: slots5 + 1}}

library:
  trait Draconic Resilience: {help: "A hit point more for each sorcerer level, and with no armor AC 13 + the Dexterity modifier."}

  ability Font of Magic:
    stats: bonus=1
    help: "`choice:\"slot 2\"` makes a slot from points, and `choice:\"points from 2\"` spends a slot for points."
    target: me
    is: neutral, manual
    choice: [slot 1, slot 2, slot 3, slot 4, slot 5, points from 1, points from 2, points from 3, points from 4, points from 5, points from 6,
             points from 7, points from 8, points from 9]
    left-out: a slot beyond the maximum lasting past the fight
    cost: {sorcery: "if(makes-slot, slot-price(font-rank), 0)"}
    require:
      makes-slot or sorcery < sorcery.max: "{me} has all their sorcery points."
      makes-slot or stat('slots{font-rank}') > 0: "{me} has no slot of level {font-rank} left."
    do:
      if: makes-slot
      do: gain-slot
      using: {rank: font-rank}
      else: [{spend: 1, pool: "'slots{font-rank}'"}, {set: {sorcery: sorcery + font-rank}}]

  # Each Metamagic is an entry, and is named as a spell is cast: choice:Twinned, or add:Twinned.
  trait Metamagic:
    help: "Add those chosen, such as Quickened Spell, and name one with `choice:` as you cast."
    feature:
      on: prepare
      if: twists > 1
      refuse: A spell takes one Metamagic, and Empowered Spell besides.

  trait Careful Spell:
    help: It protects the weakest of the allies who must save as it is cast.
    feature:
      - {on: prepare, if: twisting and power has no save, refuse: "{power} has no save for Careful Spell to make."}
      - on: action
        rider: cast
        if: twisting
        cost: {sorcery: 1}
        apply: Careful casting
        keep: {spared: "foremost(sorted(those(targets, it is ally and it is not me), it.hp), at-least-one)"}
        text: none
    features:
      Careful casting:
        - {on: before-save-roll-against, if: used = power and target in this.spared, note: "{target} saves with no roll.", set: {saved: yes}, cancel: }
        - &casting-over {on: "after-action, turn-end", remove: this, text: none}

  trait Distant Spell:
    feature:
      - on: prepare
        if: twisting
        then:
          - if: power has no range and (power is area or (for-user-alone(power) or power.self = 1))
            refuse: "{power} has no range for Distant Spell to double."
          - alter: {range: "if(power has range, power.range * 2, 30)"}
      - &one-point {on: action, rider: cast, if: twisting, cost: {sorcery: 1}}

  trait Empowered Spell:
    help: The lowest dice of the first damage roll are rolled again, if they are below average.
    feature:
      - {on: prepare, if: twisting and power has no damage, refuse: "{power} has no damage to empower."}
      - {on: action, rider: cast, if: twisting, cost: {sorcery: 1}, apply: Empowered casting, text: none}
    features:
      Empowered casting:
        - {on: rolling-damage, reroll-lowest: at-least-one, remove: this, text: none}
        - *casting-over

  trait Extended Spell:
    feature:
      - on: prepare
        if: twisting
        then:
          - {if: power.rounds < 10 or power.rounds >= 14400, refuse: Extended Spell is for a spell that lasts from a minute to less than a day.}
          - alter: {rounds: "min(power.rounds * 2, 14400)"}
      - *one-point

  trait Heightened Spell:
    help: It falls on the first enemy among the targets.
    feature:
      - {on: prepare, if: twisting and power has no save, refuse: "{power} has no save for Heightened Spell to hinder."}
      - on: action
        rider: cast
        if: twisting
        cost: {sorcery: 3}
        apply: Heightened casting
        keep: {singled: "first(those(targets, it is enemy and it is not secret))"}
        text: none
    features:
      Heightened casting:
        - {on: before-save-roll-against, if: target = this.singled, disadvantage: Heightened Spell, remove: this, text: none}
        - *casting-over

  trait Quickened Spell:
    feature:
      - on: prepare
        if: twisting
        then:
          - {if: power.bonus = 1 or power.reaction = 1 or power has minutes or repeats(power), refuse: Quickened Spell is for a casting that takes an action.}
          - alter: {bonus: 1}
      - {on: action, rider: cast, if: twisting, cost: {sorcery: 2}}

  trait Subtle Spell:
    help: The spell cannot be countered, whatever its materials (H).
    feature:
      - {on: prepare, if: twisting, alter: {silent: 1}}
      - {on: action, rider: cast, if: twisting, cost: {sorcery: 1}, apply: Subtle casting, text: none}
    features:
      Subtle casting: [{tags: subtle}, *casting-over]

  trait Twinned Spell:
    left-out: refusing a spell of range Self that has a target
    feature:
      - on: prepare
        if: twisting
        then:
          - if: >-
              power is area or (for-user-alone(power) or power.self = 1) or max(power.targets, power.rays) > 1 or
              power has more-targets and (upcasting or slot-for(power) > power.level)
            refuse: Twinned Spell is for a spell that can have only one target, and not only its caster.
          - {if: "count(everyone, it in targets) < 2", refuse: Twinned Spell needs two targets. Name both with target:.}
          - {if: power has rays, alter: {rays: 2}, else: {alter: {targets: 2}}}
          - {if: power has apart, alter: {apart: 10000}}
      - {on: action, rider: cast, if: twisting, cost: {sorcery: "max(cast-level, 1)"}}

  trait Sorcerous Restoration:
    feature: {on: short-rest, set: {sorcery: sorcery + 4}}

  trait Dragon Ancestor:
    stats: type=fire
    help: "Add it with the dragon's `type`: acid, cold, fire, lightning or poison."

  trait Elemental Affinity:
    help: Name it with `choice:` to spend a point on an hour's resistance too.
    feature:
      - {on: action, if: action is cast and not again, set: {affinity: power.name}}
      - {on: deal-damage, if: affinity != '' and power.name = affinity and type = ancestral-type, set: {affinity: "''"}, add: modifier(cha)}
      - {on: prepare, if: twisting and power.type != ancestral-type, refuse: "Elemental Affinity is for a spell that deals {ancestral-type} damage."}
      - {on: action, rider: cast, if: twisting, cost: {sorcery: 1}, apply: Dragon's resistance, rounds: 600}
    features:
      Dragon's resistance: {on: resistance, if: type = ancestral-type, set: {resistance: yes}}

  ability Dragon Wings:
    stats: bonus=1
    target: me
    is: helpful, manual
    require:
      me is not Dragon Wings: "{me}'s wings are out already."
    effect: {modify: {fly: "max(speed - fly, 0)"}}

  ability Draconic Presence:
    stats: rounds=10 concentration=1
    help: With no map, every enemy is within its 60 feet (H).
    target: me
    is: helpful, manual
    choice: [fear, awe]
    cost: {sorcery: 5}
    do: {apply: Draconic Presence, to: me, rounds: power.rounds}
    effect:
      on: turn-start
      of: enemy
      if: subject is standing and distance(subject) <= 60 and not has-saved(subject, me, entry)
      then:
        - let: {saved: no, caster: me, stake: "if(this.choice is fear, 'frightened', 'charmed')"}
        - {if: "affected(subject, stake, me)", stop: }
        - {do: saving-throw, as: subject, using: {ability: wis, difficulty: spell-dc, magical: yes, peril: "''", purpose: "''"}}
        - {if: saved, do: {keep-save: entry}, as: subject, else: {apply: "{stake}", to: subject, while: this}}
