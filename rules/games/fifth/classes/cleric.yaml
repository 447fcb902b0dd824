# The cleric, and its subclass. characters.yaml says what the figures mean.
grants:
  class cleric:
    first: {hit-die: 8, wis-save: 1, cha-save: 1, simple: 1}
    each-level: {d8s: 1, full-caster: 1}
    1: [Spellcasting, {spellcasting: 1, casts-wis: 1, light-armor: 1, medium-armor: 1, shields: 1}]
    2: [Channel Divinity, Turn Undead, {channels: 1}]
    5: [Destroy Undead]
    6: [{channels: 2}]
    10: [Divine Intervention]
    18: [{channels: 3}]
  subclass life:
    of: cleric
    aliases: life domain
    1: [Disciple of Life, spell Bless, spell Cure Wounds, {heavy-armor: 1}]
    2: [Preserve Life]
    3: [spell Lesser Restoration, spell Spiritual Weapon]
    5: [spell Beacon of Hope, spell Revivify]
    6: [Blessed Healer]
    7: [spell Death Ward, spell Guardian of Faith]
    8: [Divine Strike]
    9: [spell Mass Cure Wounds, spell Raise Dead]
    17: [Supreme Healing]

stats:
  prayer-wait: {min: 0, max: 7, optional: yes, lasts: yes, help: the long rests until Divine Intervention can be had again}

counters:
  healed-another: number                         # the level of the spell with which it has just done so

tables:
  destroyed-eighths: {0: -1, 5: 4, 8: 8, 11: 16, 14: 24, 17: 32}     # the highest challenge rating that Turn Undead destroys

formulas:
  # One who is raised comes back with the hit points that the spell names.
  my-healing-spell: actor = me and power is spell and slot > 0 and pool is hp and subject is not dead and power.clears is not dead
  names-shares: choice != 'evenly' and choice != 'in order'
  below-half(who): who.hp.max / 2 - who.hp

library:
  ability Turn Undead:
    stats: burst=30 only=undead save=wis/{class-dc(wis)} inflicts=turned magic=1 rounds=10
    help: For a Channel Divinity, undead that fail must flee, until they are hurt.
    target: me
    is: harmful, manual
    cost: {channel-divinity: 1}
    require:
      any(targets, it.creature is undead) or me is on-the-map: Turn Undead needs undead within 30 feet. Name them with target:.
    do: {do: land, using: {targets: "those(targets, it is not deafened or sees(it, me))"}}
    struck:
      if: target.cr != '' and eighths(target.cr) <= destroyed-eighths(cleric-level)
      note: "{target} is destroyed."
      do: die
      as: target
      else: {apply: Turned, rounds: power.rounds}

  trait Destroy Undead: {help: "Turn Undead destroys those of challenge 1/2 or less, and of 1, 2, 3 and 4 at levels 8, 11, 14 and 17."}

  ability Divine Intervention:
    stats: uses=1 rest=long
    help: What the deity does is for the GM.
    target: me
    is: neutral, manual
    between-fights: yes
    require:
      prayer-wait = 0: "{me}'s deity has answered lately. Long rests to wait: {prayer-wait}."
    do:
      - let: {passed: cleric-level = 20}
      - {if: not passed, roll: d100, as: prayer, under: cleric-level, success: {set: {passed: yes}}}
      - {if: passed, note: The deity intervenes., set: {prayer-wait: 7}}
    feature: {on: long-rest, if: prayer-wait > 0, set: {prayer-wait: prayer-wait - 1}}

  trait Disciple of Life:
    feature:
      on: heal
      of: anyone
      if: my-healing-spell
      add: 2 + slot
      note: "Disciple of Life adds {2 + slot}."

  ability Preserve Life:
    stats: range=30 targets=20 except=undead,construct
    help: 'Five hit points a level are shared among those named, and bring each to half the maximum at most. `choice:"12, 3"` says how.'
    is: healing
    between-fights: yes
    choice: {of: [evenly, in order], open: yes}
    urgent: below-half(target) > 0 and target is not dead and (any(everyone, it is ally and it is dying) or count(allies, below-half(it) >= cleric-level) >= 3)
    cost: {channel-divinity: 1}
    require:
      any(targets, below-half(it) > 0): Preserve Life heals only those under half their hit points.
      not names-shares or word-count(choice, '') = count(targets) and sum-of(choice) > 0 and sum-of(choice) <= 5 * cleric-level:
        "Give a number of hit points for each target, and {5 * cleric-level} at most in all."
    do:
      - let: {to-share: 5 * cleric-level, needy: "those(targets, below-half(it) > 0 and it is not dead)"}
      - let: {unserved: count(needy), nth: 0}
      - each: if(choice = 'evenly', sorted(needy, below-half(it)), targets)
        set: {nth: nth + 1}
        if: target in needy
        then:
          - let: {share: "min(below-half(target), if(names-shares, portion(choice, nth), choice = 'evenly', to-share / unserved, to-share))"}
          - set: {to-share: to-share - share, unserved: unserved - 1}
          - {if: share > 0, heal: share}

  trait Blessed Healer:
    feature:
      - {on: heal, of: anyone, if: my-healing-spell and subject is not me and subject.hp < subject.hp.max and healing > 0 and not again, set: {healed-another: slot}}
      - on: after-action
        if: healed-another > 0
        let: {blessing: 2 + healed-another, slot: 0}   # with no slot, so that Disciple of Life does not add to it
        set: {healed-another: 0}
        then: {if: hp < hp.max, heal: blessing}

  trait Divine Strike:
    feature: {on: weapon-damage, once: turn, if: my-turn, extra: "dice(if(cleric-level >= 14, 2, 1), 8)", type: radiant}

  trait Supreme Healing:
    feature:
      on: prepare, casting                       # an item's spell is known only as it is cast
      if: power is spell and power has heal
      then:
        - alter: {heal: maximum(power.heal)}
        - {if: power has upcast and power has no damage, alter: {upcast: maximum(power.upcast)}}
