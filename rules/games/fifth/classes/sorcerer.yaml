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
  lasting-affinity: word                         # and one that it concentrates on, which may do its damage much later

tables:
  slot-price: {1: 2, 2: 3, 3: 5, 4: 6, 5: 7}

formulas:
  at-least-one: max(modifier(cha), 1)
  ancestral-type: own-entry('Dragon Ancestor').type
  twisting: riding(entry.name)
  twist-price(points): if(given(completing), 0, points)   # a readied spell's was paid as it was cast
  upcasting: typed-slot > power.level
  cast-level: if(given(slot), slot, slot-for(power))
  twists: >-
    if(riding('Careful Spell'), 1, 0) + if(riding('Distant Spell'), 1, 0) + if(riding('Extended Spell'), 1, 0) + if(riding('Heightened Spell'), 1, 0) +
    if(riding('Quickened Spell'), 1, 0) + if(riding('Subtle Spell'), 1, 0) + if(riding('Twinned Spell'), 1, 0)
  # These have the range Self, although they are aimed.
  aimed-from-self: shares('Blink,Dispel Evil and Good,Eyebite,Flame Blade,Holy Aura,Misty Step,Produce Flame,Vampiric Touch', library-name(power))
  # These make a thing or can be cast on one, although they are aimed at a creature.
  aimed-at-a-thing: shares('Arcane Hand,Arcane Sword,Continual Flame,Heat Metal,Light,Magic Weapon,Spiritual Weapon,Telekinesis', library-name(power))
  # The last three deal it by steps of their own.
  deals-damage: power has damage or shares('Fire Shield,Phantasmal Killer,Prismatic Spray', library-name(power))
  # In an effect that keeps a "spell": a save is against that, and not one that its damage brings about.
  against-kept-spell: caster = me and used.name = this.spell and magical
  countering-afar: library-name(power) = 'Counterspell' and distance(thwarted) > 60
  ancestral-spell: power.type = ancestral-type or power.type2 = ancestral-type
  makes-slot: listed('slot 1,slot 2,slot 3,slot 4,slot 5', choice)
  font-rank: >-
    if(listed('slot 1,points from 1', choice), 1, listed('slot 2,points from 2', choice), 2, listed('slot 3,points from 3', choice), 3,
    listed('slot 4,points from 4', choice), 4, listed('slot 5,points from 5', choice), 5, choice is 'points from 6', 6,
    choice is 'points from 7', 7, choice is 'points from 8', 8, 9)

rules:
  may-single-out:
    - if: given(option.spare) and not riding('Careful Spell') and not tagged('sculpts', me)
      refuse: "spare: is for Careful Spell or Sculpt Spells."
    - if: given(option.heighten) and not riding('Heightened Spell')
      refuse: "heighten: is for Heightened Spell. Name that too."

  # In an effect that keeps a "spell", after each action and turn: it lasts as long as that does.
  last-with-spell: {if: "lasting-spell(me, this.spell) = ''", remove: this, text: none, else: {set: {this.cast: 1}}}

  # And as I cast: it does not pass to a second casting.
  end-if-recast: {if: this.cast = 1 and power.name = this.spell, remove: this, text: none}

  # I have so many "more" places for slots of a "rank".
  resize-slots:
    - {if: rank = 1, set: {slots1.max: slots1.max + more}}
    - {if: rank = 2, set: {slots2.max: slots2.max + more}}
    - {if: rank = 3, set: {slots3.max: slots3.max + more}}
    - {if: rank = 4, set: {slots4.max: slots4.max + more}}
    - {if: rank = 5, set: {slots5.max: slots5.max + more}}

  # I gain a slot of some "rank". One beyond those that I have by level is kept by an effect, until a long rest.
  gain-slot:
    - if: slots-spent(rank) = 0
      then:
        - {do: resize-slots, using: {more: 1}}
        - {if: "me has 'Spare L{rank} slot'", trigger: spare-slot, else: {apply: "Spare L{rank} slot", to: me, rounds: 4800, keep: {rank: rank, spare: 1}, text: none}}
    - {heal: 1, to: me, pool: "'slots{rank}'"}

library:
  trait Draconic Resilience: {help: "A hit point more for each sorcerer level, and with no armor AC 13 + the Dexterity modifier."}

  ability Font of Magic:
    stats: bonus=1
    help: The choice "slot 2" makes such a slot from points, and "points from 2" spends one for points.
    target: me
    is: neutral, manual
    choice: [slot 1, slot 2, slot 3, slot 4, slot 5, points from 1, points from 2, points from 3, points from 4, points from 5, points from 6,
             points from 7, points from 8, points from 9]
    between-fights: yes
    cost: {sorcery: "if(makes-slot, slot-price(font-rank), 0)"}
    require:
      makes-slot or sorcery < sorcery.max: "{me} has all their sorcery points."
      makes-slot or stat('slots{font-rank}') > 0: "{me} has no slot of level {font-rank} left."
    do:
      if: makes-slot
      do: gain-slot
      using: {rank: font-rank}
      else: [{spend: 1, pool: "'slots{font-rank}'"}, {heal: font-rank, to: me, pool: sorcery}]
    features:
      Spare L1 slot: &spare
        - {on: spare-slot, if: rank = this.rank, set: {this.spare: this.spare + 1}}
        - on: fight-start
          if: not between-fights
          then: [{do: resize-slots, using: {rank: this.rank, more: this.spare}}, {heal: this.spare, pool: "'slots{this.rank}'"}]
        - on: after-action, turn-end             # the spare ones are spent first
          of: anyone
          if: not between-fights and slots-spent(this.rank) > 0
          then:
            - let: {gone: "min(this.spare, slots-spent(this.rank))"}
            - {do: resize-slots, using: {rank: this.rank, more: -gone}}
            - set: {this.spare: this.spare - gone}
            - {if: this.spare = 0, remove: this, text: none}
      Spare L2 slot: *spare
      Spare L3 slot: *spare
      Spare L4 slot: *spare
      Spare L5 slot: *spare

  # Each Metamagic is an entry, and is named as a spell is cast: choice:Twinned, or add:Twinned.
  trait Metamagic:
    help: "Add those chosen, such as Quickened Spell, and name one with `choice:` as you cast, or with `add:` as you ready a spell."
    feature:
      on: prepare
      if: twists > 0
      then:
        - {if: twists > 1, refuse: "A spell takes one Metamagic, and Empowered Spell besides."}
        - {if: repeats(power), refuse: "That Metamagic goes on a spell as it is cast, and {power} has been.", hint: "To cast it afresh, give slot:."}

  trait Careful Spell:
    help: For 1 point, those whom you spare, or else the weakest allies caught, make their saves while the spell lasts.
    feature:
      - {on: prepare, if: twisting and power has no save, refuse: "{power} has no save for Careful Spell to make."}
      - {on: attempt, if: twisting and count(option.spare) > at-least-one, refuse: "Careful Spell protects no more than {at-least-one}."}
      - on: action
        rider: [cast, ready]
        if: twisting
        cost: {sorcery: twist-price(1)}
        apply: "{if(power.concentration = 1, 'Careful concentration', 'Careful casting')}"
        keep: {spell: power.name, cast: 0, spared: "if(given(option.spare), option.spare, foremost(sorted(those(targets, it is ally and it is not me), it.hp), at-least-one))"}
        text: none
    features:
      Careful casting: &careful
        - {on: before-save-roll, of: anyone, if: against-kept-spell and subject in this.spared, note: "{subject} saves with no roll.", set: {saved: yes}, cancel: }
        - {on: failed-save, of: anyone, if: against-kept-spell and subject in this.spared, note: "Careful Spell saves {subject} all the same.", set: {saved: yes}}
        - &lasting {on: "after-action, turn-end", do: last-with-spell}
        - &recast {on: casting, do: end-if-recast}
      Careful concentration: *careful

  trait Distant Spell:
    help: For 1 point, twice the range, or 30 feet for a touch. Counterspell is offered out to 120 feet.
    feature:
      - on: prepare
        if: twisting
        then:
          - if: aimed-from-self or power has no range and (power is area or for-user-alone(power) or power.self = 1)
            refuse: "{power} has no range for Distant Spell to double."
          - {if: power has range, alter: {range: power.range * 2}, else: {alter: {range: 30, melee: 1}}}
      - {on: casting, if: countering-afar, spend: 1, pool: sorcery}
      - &one-point {on: action, rider: [cast, ready], if: twisting, cost: {sorcery: twist-price(1)}}

  trait Empowered Spell:
    help: For 1 point, the lowest dice of the first damage roll are rolled again. It is spent only if they are below average.
    feature:
      - on: prepare
        if: twisting
        then:
          - {if: not deals-damage, refuse: "{power} has no damage to empower."}
          - {if: sorcery = 0, refuse: "{me} has no sorcery point for Empowered Spell."}
      - {on: action, rider: [cast, ready], if: twisting, apply: Empowered casting, keep: {spell: power.name, cast: 0}, text: none}
    features:
      Empowered casting:
        - on: rolling-damage
          if: power.name = this.spell
          then:
            - {if: sorcery > 0, spend: 1, pool: sorcery, reroll-lowest: at-least-one, else: {note: "{me} has no point left for Empowered Spell."}}
            - {remove: this, text: none}
        - *lasting
        - *recast

  trait Extended Spell:
    help: For 1 point, a spell of a minute or more lasts twice as long, up to 24 hours.
    feature:
      - on: prepare
        if: twisting
        then:
          - {if: power.rounds < 10 or power.rounds >= 14400, refuse: Extended Spell is for a spell that lasts from a minute to less than a day.}
          - alter: {rounds: "min(power.rounds * 2, 14400)"}
      - *one-point

  trait Heightened Spell:
    help: For 3 points, the one whom you name, or else the first enemy, saves at disadvantage.
    feature:
      - {on: prepare, if: twisting and power has no save, refuse: "{power} has no save for Heightened Spell to hinder."}
      - on: attempt
        if: twisting and given(option.heighten)
        then:
          - {if: count(option.heighten) != 1, refuse: Heightened Spell falls on one target.}
          - {if: action is cast and first(option.heighten) not in targets and power has no rounds, refuse: "{option.heighten} is no target of {power}."}
      - on: action
        rider: [cast, ready]
        if: twisting
        cost: {sorcery: twist-price(3)}
        apply: Heightened casting
        keep: {spell: power.name, cast: 0, singled: "first(if(given(option.heighten), option.heighten, those(targets, it is enemy and it is not secret)))"}
        text: none
    features:
      Heightened casting:
        - on: before-save-roll
          of: anyone
          if: against-kept-spell and (subject = this.singled or not given(this.singled) and subject is enemy)
          disadvantage: Heightened Spell
          remove: this
          text: none
        - *lasting
        - *recast

  trait Quickened Spell:
    help: For 2 points, a spell of one action takes a bonus action.
    feature:
      - on: prepare
        if: twisting
        then:
          - {if: power.bonus = 1 or power.reaction = 1 or power has minutes or repeats(power), refuse: Quickened Spell is for a casting that takes an action.}
          - alter: {bonus: 1}
      - {on: action, rider: cast, if: twisting, cost: {sorcery: 2}}

  trait Subtle Spell:
    help: For 1 point, the spell cannot be countered, whatever its materials (H). For a reaction, `/orders for:subtle-spell` allows it.
    feature:
      - {on: prepare, if: twisting, alter: {silent: 1}}
      - {on: action, rider: [cast, ready], if: twisting, cost: {sorcery: twist-price(1)}, apply: Subtle casting, text: none}
      - on: casting
        if: power.reaction = 1 and not countering-afar and any(enemies, it has 'Counterspell' and not it.reacted)
        offer: "{power} could be countered, unless it is subtle."
        asked: no
        cost: {sorcery: 1}
        apply: Subtle casting
        text: none
    features:
      Subtle casting: {tags: subtle, on: "after-action, turn-end", of: anyone, remove: this, text: none}

  trait Twinned Spell:
    help: For as many points as its level, or 1 for a cantrip, a spell for one target has two.
    feature:
      - on: prepare
        if: twisting
        then:
          - if: >-
              power is area or aimed-from-self or aimed-at-a-thing or for-user-alone(power) or power.self = 1 or max(power.targets, power.rays) > 1 or
              power has more-targets and (upcasting or slot-for(power) > power.level)
            refuse: Twinned Spell is for a spell that can target only one creature, and whose range is not Self.
          - {if: power has rays, alter: {rays: 2}, else: {alter: {targets: 2}}}
          - {if: power has apart, alter: {apart: 10000}}
      - on: attempt
        if: twisting
        then:
          - {if: action is ready and option.when != 'signal', refuse: "A twinned spell waits for when:signal, so that /react can name both targets."}
          - {if: "action is cast and count(everyone, it in targets) < 2", refuse: &two-targets Twinned Spell needs two targets. Name both with target:.}
      - {on: attempt, if: "action is react and readied-with(entry.name) and count(everyone, it in targets) < 2", refuse: *two-targets}
      - {on: action, rider: [cast, ready], if: twisting, cost: {sorcery: "twist-price(max(if(action is ready, slot-for(to-ready), cast-level), 1))"}}

  trait Sorcerous Restoration:
    feature: {on: short-rest, set: {sorcery: sorcery + 4}}

  trait Dragon Ancestor:
    stats: type={dragon-element(ancestry)}
    help: "The stat ancestry, such as ancestry=white, names the dragon."

  trait Elemental Affinity:
    help: Added to a spell, it spends 1 point on an hour's resistance. The damage is added without that.
    feature:
      - {on: casting, then: {if: power.concentration = 1, set: {lasting-affinity: power.name}, else: {set: {affinity: power.name}}}}
      - on: deal-damage
        if: power is spell and (power.name = affinity or power.name = lasting-affinity) and (type = ancestral-type or power.type2 = ancestral-type)
        then: {if: power.name = affinity, set: {affinity: "''"}, else: {set: {lasting-affinity: "''"}}}
        extra: modifier(cha)
        type: "{ancestral-type}"
      - {on: prepare, if: twisting and not ancestral-spell, refuse: "Elemental Affinity is for a spell that deals {ancestral-type} damage."}
      - {on: action, rider: cast, if: twisting, cost: {sorcery: 1}, apply: Dragon's resistance, rounds: 600}
    features:
      Dragon's resistance: {on: resistance, if: type = ancestral-type, set: {resistance: yes}}

  ability Dragon Wings:
    stats: bonus=1
    help: Use it again to dismiss them. In armor that is made for them, type `fitted` for the choice.
    target: me
    is: helpful, manual
    choice: {of: [wings], open: yes}
    require:
      not armored or me is Dragon Wings or choice = 'fitted':
        refuse: "{me}'s armor leaves no room for wings."
        hint: If it is made for them, give choice:fitted.
    between-fights: yes
    do: {if: me is Dragon Wings, remove: Dragon Wings, from: me, else: {apply: Dragon Wings, to: me, rounds: 100000, text: "{me} spreads a pair of wings."}}
    effect: {modify: {fly: "max(own-pace - fly, 0)"}}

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
        - {do: saving-throw, as: subject, using: {ability: wis, difficulty: class-dc(cha), magical: yes, peril: "''", purpose: "''"}}
        - {if: saved, do: {keep-save: entry}, as: subject, else: {apply: "{stake}", to: subject, while: this}}
