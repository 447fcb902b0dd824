# The paladin, and its subclass. characters.yaml says what the figures mean.
grants:
  class paladin:
    first: {hit-die: 10, wis-save: 1, cha-save: 1, heavy-armor: 1}
    each-level: {d10s: 1, half-caster: 1}
    1: [Divine Sense, Lay on Hands, {light-armor: 1, medium-armor: 1, shields: 1, simple: 1, martial: 1}]
    2: [Fighting Style, Spellcasting, Divine Smite, {spellcasting: 1, casts-cha: 1}]
    3: [Divine Health, Channel Divinity, {channels: 1}]
    5: [Extra Attack, {attacks: 2}]
    6: [Aura of Protection]
    10: [Aura of Courage]
    11: [Improved Divine Smite]
    14: [Cleansing Touch]
  subclass devotion:
    of: paladin
    aliases: oath of devotion
    3: [Sacred Weapon, Turn the Unholy, spell Protection from Evil and Good, spell Sanctuary]
    5: [spell Lesser Restoration, spell Zone of Truth]
    7: [Aura of Devotion]
    9: [spell Beacon of Hope, spell Dispel Magic]
    13: [spell Freedom of Movement, spell Guardian of Faith]
    15: [Purity of Spirit]
    17: [spell Commune, spell Flame Strike]
    20: [Holy Nimbus]

tables:
  slot-pool: {0: slots1, 2: slots2, 3: slots3, 4: slots4, 5: slots5, 6: slots6, 7: slots7, 8: slots8, 9: slots9}

formulas:
  unholy(who): kind-in(who, 'fiend,undead')
  aura-holds(bearer, who): in-aura(bearer, who, if(bearer.paladin-level >= 18, 30, 10))
  smite-slot: if(typed-slot > 0, typed-slot, least-smite)
  least-smite: >-
    if(slots1 > 0, 1, slots2 > 0, 2, slots3 > 0, 3, slots4 > 0, 4, slots5 > 0, 5, slots6 > 0, 6,
    slots7 > 0, 7, slots8 > 0, 8, slots9 > 0, 9, 1)
  sensed: >-
    those(if(me is on-the-map, within(60), those(everyone, it is not secret and it is not me)),
    it is standing and kind-in(it, 'celestial,fiend,undead') and not tagged('total-cover', it) and not tagged('undetectable', it))
  curing: choice is cure or choice = 'cure all'
  ills: max(count(everyone, affected(target, 'poisoned', it)), if(target is poisoned, 1, 0)) + if(tagged('disease', target), 1, 0)
  laid-on: >-
    if(choice is cure, 5, curing, 5 * ills, as-number(choice) > 0, as-number(choice), max(min(healing-pool, target.hp.max - target.hp), 1))
  consecrated: used is weapon and used.name = this.arm

library:
  ability Divine Sense:
    stats: uses={max(1+modifier(cha),0)} rest=long
    help: >-
      Until your next turn ends, you know where each celestial, fiend and undead within 60 feet is.
      With no map, one whom the GM keeps secret is farther off (H).
    target: me
    is: neutral, manual
    do:
      - {if: not any(sensed), note: "{me} senses nothing."}
      - {each: sensed, do: locate, note: "{me} senses {target}: {target.creature}."}
      - {apply: Divine Sense, to: me, until: source-turn-end, text: none}
    effect: {on: "moved, after-action, turn-start", of: anyone, each: sensed, do: locate}

  ability Lay on Hands:
    stats: except=undead,construct
    help: It heals all that it can, or as much as you type for the choice. A cure ends a poison or a disease, for 5 each.
    is: healing
    between-fights: yes
    choice: {of: [heal, cure, cure all], open: yes}
    require:
      choice is heal or curing or as-number(choice) > 0: The choice for Lay on Hands is heal, cure, cure all or a number of hit points.
      curing or target.hp < target.hp.max or not (my-turn or between-fights): "{target} is unhurt, so Lay on Hands would be wasted."
      not curing or ills > 0: "{target} has no poison or disease to cure."
    cost: {healing-pool: laid-on}
    do:
      - {if: not curing, heal: paid, to: target, stop: }
      - {if: choice is not cure, then: [remove: poisoned, {remove: all, tag: disease}], stop: }
      - {if: target is poisoned, do: {lift-one: "'poisoned'"}, as: target, else: {remove: all, tag: disease}}

  ability Divine Smite:
    help: Add it to a melee attack. The lowest slot, or the one that you name, is spent only on a hit.
    feature:
      - on: weapon-damage
        rider: attack, use
        if: melee-blow and target is not object and stat(slot-pool(smite-slot)) > 0
        offer: "{me} has hit, and could smite for a slot of level {smite-slot}."
        auto: allowed and target is standing and not slight(target)
        options: {slot: {choices: [1, 2, 3, 4, 5, 6, 7, 8, 9], offer: "typed-slot > least-smite and typed-slot <= 4 and stat(slot-pool(typed-slot)) > 0", if: "riding('Divine Smite') and stat(slot-pool(typed-slot)) > 0", help: The level of slot for what is added}}
        then:
          - let: {paid-slot: smite-slot}
          - {spend: 1, pool: slot-pool(paid-slot)}
          - {extra: "dice(min(paid-slot + 1, 5) + if(unholy(target), 1, 0), 8)", type: radiant}
      - {on: hit, if: ranged and riding(entry.name), note: "{entry} needs a melee attack, and is not added."}

  trait Divine Health:
    feature: {on: take-effect, if: tagged('disease'), cancel: }
  trait Channel Divinity:
    help: The features that draw on it share its uses, which a short rest gives back.
    features:
      Turned:
        - {tags: no-reactions}
        - {on: damaged, if: damage > 0, remove: this}
        - on: ready
          if: given(source) and source is not absent and current-speed > 0
          then:
            - use-action
            - {if: cornered(source), then: [note: "{me} has nowhere to flee, and dodges.", mark: dodging, forfeit-turn], else: [extra-movement, flee-from: source]}
        - on: attempt
          if: not listed('move,dash,dodge,escape,wait', action)
          refuse: "{me} is turned, and can only flee, escape or dodge."

  # Of two paladins' auras, the better counts.
  trait Aura of Protection:
    help: You and allies within 10 feet, or 30 from level 18, add your Charisma modifier to saves. With no map that is all of them (H).
    feature:
      on: save-roll
      of: anyone
      if: aura-holds(me, subject) and me = first(sorted(those(everyone, it is Aura of Protection and aura-holds(it, subject)), 0 - it.cha))
      add: max(modifier(cha), 1)[Aura of Protection]
  trait Aura of Courage:
    feature:
      - {on: impose, of: anyone, if: "effect is frightened and aura-holds(me, subject)", set: {immunity: yes}}
      - {on: &shifts "turn-start, moved, pushed, pulled, teleported, up, down, effect-start, effect-end", of: anyone, each: "those(everyone, it is frightened and aura-holds(me, it))", apply: Heartened, to: target, text: none}
    features:
      Heartened:
        - {on: start, suppress: frightened}
        - &outside-aura {on: *shifts, of: anyone, if: "not aura-holds(source, me)", remove: this, text: none}
        - {on: end, unsuppress: frightened}
  trait Improved Divine Smite:
    feature: {on: weapon-damage, if: melee-arm(used) and not bare-handed(used), extra: 1d8, type: radiant}

  ability Cleansing Touch:
    stats: uses={max(modifier(cha),1)} rest=long
    help: It ends the latest spell that an enemy has left on the target, or the one that you type for the choice.
    is: helpful, manual
    choice: {of: [latest], open: yes}
    require:
      target is ally: "{target} is not willing."
      spell-on(target, choice) != '': "{target} is under no such spell."
    do: {do: {lift-spell: choice}, as: target}

  ability Sacred Weapon:
    help: The choice names the weapon; otherwise it is the next that you use. The choice end takes no action.
    target: me
    is: helpful, manual
    choice: {of: [next used, end], open: yes}
    require:
      listed('next used,end', choice) or weapon-name(choice) != '': "{me} has no weapon called {choice}."
      choice != 'end' or affected(me, 'Sacred Weapon', me): "{me} has no Sacred Weapon to end."
    cost: {channel-divinity: "if(choice = 'end', 0, 1)"}
    do:
      - {if: choice = 'end', remove: Sacred Weapon, from: me, stop: }
      - {apply: Sacred Weapon, to: me, rounds: 10, keep: {arm: "if(choice = 'next used', choice, weapon-name(choice))", bright: 20, dim: 20}}
    feature: {on: prepare, if: is-this(power) and choice = 'end', alter: {free: 1}}
    effect:
      - {on: aim, if: this.arm = 'next used' and used is weapon and not bare-handed(used), set: {this.arm: used.name}}
      - {on: attack-roll, if: consecrated, add: "max(modifier(cha), 1)[Sacred Weapon]"}
      - {on: weapon-damage, if: consecrated, set: {magical: yes}}
      - {on: down, remove: this}
      - {on: effect-start, if: me is unconscious, remove: this}

  ability Turn the Unholy:
    stats: burst=30 only=fiend,undead save=wis/{class-dc(cha)} inflicts=turned magic=1
    help: For a Channel Divinity, those that fail must flee for a minute, or until they are hurt.
    target: me
    is: harmful, manual
    cost: {channel-divinity: 1}
    do: {do: land, using: {targets: "those(targets, it is not deafened or sees(it, me))"}}
    struck: {apply: Turned, rounds: 10}

  trait Aura of Devotion:
    feature:
      - {on: impose, of: anyone, if: "effect is charmed and aura-holds(me, subject)", set: {immunity: yes}}
      - {on: *shifts, of: anyone, each: "those(everyone, it is charmed and aura-holds(me, it))", apply: Clear-headed, to: target, text: none}
    features:
      Clear-headed: [{on: start, suppress: charmed}, *outside-aura, {on: end, unsuppress: charmed}]
  trait Purity of Spirit:
    feature:
      - {on: before-attack-roll-against, if: otherworldly(attacker), disadvantage: Purity of Spirit}
      - {on: take-effect, if: "otherworldly(actor) and (effect is charmed or effect is frightened or tagged('possession'))", cancel: }
      - {on: before-save-roll, if: otherworldly(caster) and (stake is charmed and me is charmed or stake is frightened and me is frightened), advantage: Purity of Spirit}

  ability Holy Nimbus:
    stats: uses=1 rest=long
    help: With no map, it burns the enemies who are in melee with you (H).
    target: me
    is: helpful
    urgent: count(enemies, distance(it) <= 30) >= 3
    do:
      - {apply: Holy Nimbus, to: me, rounds: 10, keep: {bright: 30, dim: 30}}
      - {if: me is on-the-map, place: Nimbus light, around: me, radius: 30, while: Holy Nimbus}
    effect:
      - {tags: "sunlight, sun-lamp"}
      - on: turn-start
        of: enemy
        if: subject is standing and within-feet(subject, 30) and clear-line(square, subject.square) and not cut-off(me, subject)
        note: "{me}'s nimbus burns {subject}."
        deal: 10
        to: subject
        type: radiant
      - {on: before-save-roll, if: magical and used is spell and unholy(caster), advantage: Holy Nimbus}
    features:
      Nimbus light: {tags: sunlight}
