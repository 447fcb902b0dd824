# Spells of level 3. (H) marks a house ruling.
counters:
  haste-used: {kind: flag, reset: turn-start}
  lone-attack: {kind: flag, reset: turn-start}   # its action has had one weapon attack, which may yet count as Haste's
  slow-struck: {kind: flag, reset: turn-start}
  circled: word                                  # the type of creature that its Magic Circle keeps out
  fell-in: number                                # the round in which it fell or died

formulas:
  # To drink a potion counts as using an object (H).
  fits-haste: listed('attack,dash,disengage,hide,act', action) or action is use and power is item and power.magic = 0 and power.casts-spell = 0
  kept-out-by-wind: those(everyone, it is Gaseous Form or it has 'Misty Escape' and it.speed = 0 or it.fly > it.speed and size-rank(it.size) <= 1)
  past-dispelling(called): shares('Wall of Force,Forcecage,Antimagic Field,Plant Growth,Goodberry,Animate Dead,Find Familiar,Find Steed', called)
  # What the lower spells, whose modifiers come first, do to every speed.
  pace-change: if(me is Longstrider, 10, 0) - if(me is Ray of Frost, 10, 0)
  last-action: my-turn and not haste-used and left(action) = 1 and not lone-attack and not (attacking and attacks-made > 0 and attacks-made < most-attacks)

library:
  spell Animate Dead:
    stats: level=3 school=necromancy minutes=1 range=10 rounds=14400
    help: The remains are taken to be at hand, and one order to stand all fight. Those that are left come back in each fight that day, unhurt.
    target: square-or-me
    is: summoning, manual
    choice: [Skeleton, Zombie]
    do:
      - let: {number: 1 + 2 * levels-above}
      - {if: me is not Animate Dead, apply: Animate Dead, to: me, rounds: power.rounds, keep: {skeletons: 0, zombies: 0}, text: none}
      - {summon: "{choice}", count: number, at: area}
      - trigger: animated
    effect:
      - tags: instant
        on: animated
        then: {if: choice is Zombie, set: {this.zombies: this.zombies + number}, else: {set: {this.skeletons: this.skeletons + number}}}
      - {on: fight-start, then: [{summon: Skeleton, count: this.skeletons}, {summon: Zombie, count: this.zombies}]}
      - on: down
        of: ally
        if: subject in called-by(entry)
        then: {if: "listed(subject.vulnerable, 'bludgeoning')", set: {this.skeletons: this.skeletons - 1}, else: {set: {this.zombies: this.zombies - 1}}}

  spell Beacon of Hope:
    stats: level=3 school=abjuration range=30 targets=50 rounds=10 concentration=1
    help: Advantage on Wisdom and death saves, and healing gives its most.
    is: helpful
    effect:
      - {on: before-save-roll, if: ability is wis or peril is death, advantage: Beacon of Hope}
      - {on: heal, if: power has heal and given(rolled), add: "max(maximum(if(power has damage, power.heal, upcasted(power.heal))) - rolled, 0)"}

  spell Bestow Curse:
    stats: level=3 school=necromancy save=wis/{dc-of(entry)} rounds=10
    help: It needs concentration from a slot below level 5. The choice is attacks on you, a lost action, more damage, or an ability.
    is: harmful, manual
    choice: [attacks, action, damage, str, dex, con, int, wis, cha]
    do: [{if: slot < 5, do: concentrate}, land]
    struck:
      apply: Bestow Curse
      rounds: extended(if(slot >= 9, 100000, slot >= 7, 14400, slot >= 5, 4800, slot = 4, 100, 10), 10)
      strength: slot
    effect:
      - {tags: curse, on: "before-check-roll, before-save-roll", if: ability = this.choice, disadvantage: cursed}
      - {on: before-initiative-roll, if: this.choice = 'dex', disadvantage: cursed}
      - {on: before-attack-roll, if: this.choice = 'attacks' and target = source, disadvantage: cursed}
      - on: ready
        if: this.choice = 'action' and me is standing
        then:
          - let: {saved: no}
          - {do: save, using: {used: entry, caster: source}}
          - {if: not saved, note: "The curse takes {me}'s action.", then: use-action}
      - {on: attack-damage, of: anyone, if: this.choice = 'damage' and subject = source and target = me, extra: 1d8, type: necrotic}
      - on: damaged
        if: this.choice = 'damage' and attacker = source and power is spell and not lands and damage > 0
        then: [let: {lands: yes}, {deal: 1d8, type: necrotic, to: me, from: source}]

  spell Blink:
    stats: level=3 school=transmutation range=10 rounds=10 again=free dismiss=1
    help: As you come back, cast it again with at to appear within 10 feet.
    target: square-or-me
    is: helpful, manual
    require:
      repeats(power) or not is-square(area): Blink is cast on its user. Leave at out.
      not repeats(power) or me is Reappearing and is-square(area): "{me} is blinking already. As they come back, at: says where."
      not repeats(power) or sees-square(area): "{me} cannot see where to go."
    do: {if: again, teleport: me, remove: Reappearing, else: lay-on-me}
    effect:
      - on: turn-end
        if: me is standing and me is not absent
        let: {flicker: d20}
        then:
          - {show: flicker, against: 11, label: Blink, verdict: "{if(flicker >= 11, 'vanishes', 'stays')}"}
          - {if: flicker >= 11, apply: Blinked out, to: me, text: none}
      - {on: end, remove: Blinked out}
    features:
      Blinked out:
        conditions: absent
        on: turn-start
        then: [remove: this, {if: me is on-the-map, apply: Reappearing, to: me, text: none}]
      Reappearing: {on: "moved, after-action, turn-end", remove: this}

  spell Call Lightning:
    stats: level=3 school=conjuration range=120 sight=1 burst=5 save=dex/{dc-of(entry)} half=1 damage=3d10 type=lightning upcast=1d10 rounds=100 concentration=1 again=action
    help: Cast it again for another bolt. There is taken to be room for the cloud.
    is: damaging
    choice: [calm sky, stormy sky]
    do: [{if: not again, do: lay-on-me}, land]
    effect: {tags: elsewhere, on: deal-damage, if: is-this(used) and this.choice = 'stormy sky', extra: 1d10}

  spell Conjure Animals:
    stats: level=3 school=conjuration range=60 sight=1 rounds=600 concentration=1
    help: The choice is any built-in beast up to challenge 2.
    target: square-or-me
    is: summoning
    choice: {of: [Dire Wolf, Polar Bear, Giant Constrictor Snake, Brown Bear, Giant Eagle, Ape, Black Bear, Wolf], open: yes}
    require:
      is-a(choice, 'beast') and rating-of(choice) <= 16: "{power} calls a built-in beast of challenge 2 or lower, which {choice} is not."
    do: {do: conjure, using: {form: choice, number: pack-of(choice)}}
    feature: {on: fight-start, of: ally, if: subject in called-by(entry), set: {subject.kin: "'fey'"}}

  spell Counterspell:
    stats: level=3 school=abjuration reaction=1 silent=1 range=60
    is: neutral
    do: land

  spell Daylight:
    stats: level=3 school=evocation range=60 burst=60 rounds=600
    help: With the choice carried, it moves with its caster.
    is: neutral
    choice: [fixed, carried]
    do:
      if: choice is carried
      then: {place: Daylight, quiet: yes, around: me, rounds: power.rounds, keep: {bright: 60, dim: 60}}
      else: {place: Daylight, quiet: yes, rounds: power.rounds, keep: {bright: 60, dim: 60}}
    feature:
      on: after-action
      of: anyone
      each: those(overlapping('Darkness'), lasting-level(it, 'Darkness') <= 3)
      do: {remove: Darkness, from: me}
      as: target

  spell Dispel Magic:
    stats: level=3 school=abjuration range=120
    help: It ends the spells on its target. For an area or a thing that a spell has made, aim at its caster and give the spell as the choice.
    is: harmful, helpful, manual
    choice: {of: [all on the target], open: yes}
    require:
      choice = 'all on the target' or lasting-spell(target, choice) != '' and not past-dispelling(lasting-spell(target, choice)): "{target} has no {choice} that could be dispelled."
    do:
      each: targets
      then:
        - {if: choice != 'all on the target', dispel-spell: choice, stop: }
        - if: target is Resilient Sphere and target is not me      # it gets no further than the sphere
          let: {enclosed: target}
          then: [{each: "those(everyone, affected(enclosed, 'Resilient Sphere', it))", dispel-spell: "'Resilient Sphere'"}, stop]
        - {if: spellproof(target), note: "It has no effect on {target}.", else: [dispel: target, {trigger: dispelled, who: target}]}

  spell Fear:
    stats: level=3 school=illusion cone=30 save=wis/{dc-of(entry)} inflicts=frightened rounds=10 concentration=1
    is: harmful
    struck: lay
    effect:
      - {conditions: frightened, on: start, do: let-go, using: {spot: square}}
      - {on: ready, if: me is frightened, do: bolt}
      - {on: turn-end, if: "not sees(me, source)", then: [let: {saved: no}, resave, {if: saved, remove: this}]}

  spell Fireball: level=3 school=evocation range=150 burst=20 corners=1 save=dex/{dc-of(entry)} half=1 damage=8d6 type=fire upcast=1d6

  spell Fly:
    stats: level=3 school=transmutation more-targets=1 rounds=100 concentration=1
    is: helpful, manual
    effect: {tags: strides, modify: {fly: "max(60 + pace-change - fly, 0)"}}

  spell Gaseous Form:
    stats: level=3 school=transmutation rounds=600 concentration=1
    help: On a map it goes through others, but needs a square of its own to stop on.
    is: helpful, manual
    require:
      target is ally: "{target} is not willing."
      not (target has 'Incorporeal Movement'): "{target} has no body to turn to mist."
    effect:
      - {modify: {speed: -speed, swim: -swim, fly: 10 - fly}, tags: [passes-through, no-spells]}
      - {on: resistance, if: not magical, set: {resistance: yes}}
      - {on: before-save-roll, if: "listed('str,dex,con', ability)", advantage: Gaseous Form}
      - on: attempt
        if: listed('attack,grapple,shove,stabilize,wake', action) or action is cast and (power has attack or not repeats(power)) or action is use and power is item
        refuse: "{me} is a cloud of mist, and cannot do that."
      - {on: opportunity, cancel: }
      - {on: down, remove: this}

  # Of the turn's two actions, the first that is only a Dash, a single attack or the like counts as this spell's.
  spell Haste:
    stats: level=3 school=transmutation range=30 sight=1 rounds=10 concentration=1
    is: helpful
    require:
      target is ally: "{target} is not willing."
    effect:
      - modify: {speed: speed, fly: fly, swim: swim, ac: 2}
      - {on: before-save-roll, if: ability is dex, advantage: Haste}
      - {on: "start, ready", then: extra-action}
      - on: attempt
        if: last-action and (takes-action or attacking) and not fits-haste
        refuse: "{me} has only Haste's action left: one attack, Dash, Disengage, Hide, a potion or a plain object."
      - on: after-action
        if: my-turn and acted and not haste-used and fits-haste and (action is not attack or attacks-made = 1 and (left(action) = 0 or most-attacks = 1))
        then: [set: {haste-used: yes}, {if: action is attack, then: end-attacks}]
      - {on: after-action, if: my-turn and attacking, set: {lone-attack: action is attack and attacks-made = 1}}
      - {on: after-action, if: lone-attack and not haste-used and not attacking and left(action) = 0, then: [set: {haste-used: yes}, end-attacks]}
      - {on: end, if: me is not Haste and me is targetable, let: {entry: nothing, power: nothing}, apply: Lethargy, to: me, until: bearer-turn-end}
    features:
      Lethargy:
        - {tags: confined, modify: {speed: -speed, fly: -fly, swim: -swim}}
        - {on: "start, ready", then: forfeit-turn}

  spell Hypnotic Pattern:
    stats: level=3 school=illusion silent=1 range=120 cube=30 save=wis/{dc-of(entry)} inflicts=charmed rounds=10 concentration=1
    help: Those who fail are charmed and incapacitated, until they are hurt or shaken awake.
    is: harmful
    do: {do: land, using: {targets: "those(targets, it.sees-around)"}}
    struck: lay
    effect:
      - {conditions: [charmed, incapacitated], tags: sleep}
      - {if: me is charmed, modify: {speed: -speed, fly: -fly, swim: -swim}}
      - {on: damaged, if: damage > 0, remove: this}

  spell Lightning Bolt: level=3 school=evocation line=100 save=dex/{dc-of(entry)} half=1 damage=8d6 type=lightning upcast=1d6

  spell Mass Healing Word: level=3 school=evocation bonus=1 range=60 sight=1 targets=6 except=undead,construct heal=1d4+{modifier-of(entry)} upcast=1d4

  spell Plant Growth:
    stats: level=3 school=transmutation range=150 burst=100
    help: The ground is taken to have plants. With the choice sparing, it leaves room for your own side. With no map, those named have a quarter of their speed.
    is: neutral
    choice: [everywhere, sparing]
    do: {if: choice is sparing, place: Plant Growth, thick: yes, affects: enemies, else: {place: Plant Growth, thick: yes}}
    effect: {tags: ground, if: me is not on-the-map, modify: {speed: speed / 4 - speed}}

  spell Protection From Energy:
    stats: level=3 school=abjuration rounds=600 concentration=1
    is: helpful, manual
    choice: [fire, acid, cold, lightning, thunder]
    effect: {on: resistance, each-effect: yes, if: type = this.choice, set: {resistance: yes}}

  spell Remove Curse:
    stats: level=3 school=abjuration
    is: helpful, manual
    between-fights: yes
    struck: {remove: all, tag: curse, missing: {note: "{target} is under no curse."}}

  spell Revivify:
    stats: level=3 school=conjuration clears=dead heal=1
    help: Of one who died before the fight, the GM judges whether it was within the minute.
    require:
      target is dead: "{target} is not dead."
      target.fell-in = 0 or round - target.fell-in <= 10: "{target} has been dead for more than a minute."
    feature: {on: "down, slain", of: anyone, set: {subject.fell-in: round}}

  spell Sleet Storm:
    stats: level=3 school=conjuration range=150 burst=40 save=dex/{dc-of(entry)} inflicts=prone rounds=10 concentration=1
    is: harmful, manual
    do: {place: Sleet Storm, rough: yes, rounds: power.rounds, keep: {slot: slot}}
    struck: {do: fall-prone, as: target}
    effect:
      - {tags: [fog, ground], on: "enter, turn-start", if: me is not prone, do: strike-once}
      - {on: turn-start, if: me is concentrating, do: keep-focus, using: {difficulty: save-difficulty(entry), magical: yes}}

  spell Slow:
    stats: level=3 school=transmutation range=120 targets=6 apart=35 save=wis/{dc-of(entry)} repeat=1 rounds=10 concentration=1
    is: harmful
    effect:
      - tags: no-reactions
        modify: {speed: speed / 2 - speed, fly: fly / 2 - fly, swim: swim / 2 - swim, ac: -2, dex-save: -2}
      - {on: attempt, if: slow-struck and my-turn and attacking, refuse: "{me} is slowed, and has made this turn's one attack."}
      - {on: aim, if: my-turn and not appraising, do: attack-slowly}
      - on: after-action
        if: my-turn
        then:
          - {if: attacking, then: [set: {slow-struck: yes}, end-attacks]}
          - {if: acted, then: use-bonus-action, else: {if: left(bonus-action) = 0, then: use-action}}
      - on: casting
        if: my-turn and action is cast and power.bonus = 0 and power.reaction = 0 and power.minutes = 0 and not appraising
        let: {lag: d20}
        then:
          - {show: lag, against: 11, label: Slow, verdict: "{if(lag >= 11, 'the spell waits for the next turn', 'in time')}"}
          - {if: lag >= 11, then: [delay, {apply: Still casting, to: me, keep: {slot: slot}, text: none}, use-bonus-action, cancel]}
    features:
      Still casting:
        on: ready
        let: {slot: this.slot, choice: this.choice, again: no, completing: yes}
        then:
          - {remove: this, text: none}
          - {if: hindered or me is not standing, note: "{me}'s {delayed} is wasted.", then: [give-up, stop]}
          - use-action
          - {if: me is Slow, then: use-bonus-action}
          - release: completes
          - invoke

  spell Spirit Guardians:
    stats: level=3 school=conjuration burst=15 save=wis/{dc-of(entry)} half=1 damage=3d8 type=radiant upcast=1d8 rounds=100 concentration=1
    help: It spares your own side, but for any whom you cannot see as you cast it. With no map, those named are in it, and whoever fights you hand to hand.
    target: me
    is: damaging
    urgent: me is not concentrating and me is on-the-map and any(within(15), it is enemy and it is standing and it is not secret) and not any(unseen-allies)
    choice: [radiant, necrotic]
    do:
      if: any(unseen-allies)
      note: "{me} cannot see {unseen-allies}, whom the spirits will not spare."
      place: Spirit Guardians
      around: me
      affects: others
      rounds: power.rounds
      keep: {slot: slot, spared: "those(everyone, it is ally) - unseen-allies"}
      strength: slot
      else: {place: Spirit Guardians, around: me, affects: enemies, rounds: power.rounds, keep: {slot: slot}, strength: slot}
    effect:
      - {if: source is not absent and me not in this.spared, modify: {speed: speed / 2 - speed, fly: fly / 2 - fly, swim: swim / 2 - swim}}
      - {on: "enter, turn-start", if: me not in this.spared, do: strike-once}
      - {on: take-damage, if: is-this(power) and this.choice is necrotic, set: {type: necrotic}}
    feature:
      - on: action
        of: enemy
        if: focus = entry.name and attacking and target = me and not (me is on-the-map and subject is on-the-map) and subject is not Spirit Guardians and not is-shot(weapon)
        then: [take-in: subject, {if: subject is down, cancel: }]
      - {on: turn-start, of: enemy, if: focus = entry.name and not measured(subject) and (subject = engaged or subject.engaged = me), take-in: subject}
      - {on: sparing, if: is-this(power) and target is ally and not (target in unseen-allies), set: {unaffected: yes}}

  spell Stinking Cloud:
    stats: level=3 school=conjuration range=90 burst=20 corners=1 save=con/{dc-of(entry)} type=poison except=undead,construct rounds=10 concentration=1
    help: The undead and constructs are taken not to breathe.
    is: harmful, manual
    do: {place: Stinking Cloud, whole: yes, rounds: power.rounds, keep: {slot: slot}}
    struck: {note: "{target} retches, and loses this turn's action.", do: [use-action], as: target}
    effect: {tags: fog, on: turn-start, if: not poison-proof, do: strike}

  spell Vampiric Touch:
    stats: level=3 school=necromancy attack={attack-of(entry)} damage=3d6 type=necrotic upcast=1d6 rounds=10 concentration=1 again=action
    help: Cast it again for another touch.
    is: damaging
    do: [{if: not again, do: lay-on-me}, land]
    feature: {on: dealt-damage, if: is-this(used) and damage >= 2 and target is not object, heal: damage / 2, to: me}

  spell Wind Wall:
    stats: level=3 school=evocation range=120 wall=50 save=str/{dc-of(entry)} half=1 damage=3d8 type=bludgeoning rounds=10 concentration=1
    is: damaging, manual
    help: The choice may be its squares, such as E1:E5.
    choice: {of: [line, ring], open: yes}
    require:
      listed('line,ring', choice) or drawn-within(50): Give a shape, or up to 50 feet of open squares in one piece, with at among them.
    do:
      - {if: choice = 'ring', place: Wind Wall, ring: 5, rounds: power.rounds, stops: kept-out-by-wind}
      - {if: choice = 'line', place: Wind Wall, rounds: power.rounds, stops: kept-out-by-wind}
      - if: wall-length(choice) > 0
        then: [let: {targets: targets - targets}, {place: Wind Wall, at: nobody, rounds: power.rounds, stops: kept-out-by-wind}, lay-along: choice]
      - {do: land, using: {targets: inside('Wind Wall')}}
    effect: {tags: windbreak}
    feature:
      - on: aim-against
        of: anyone
        if: used is weapon and is-shot(used) and size-rank(attacker.size) < 4 and between('Wind Wall', attacker, subject)
        then: [note: The wind throws the shot aside., cancel]
      - {on: "after-action, turn-start", of: anyone, bar: kept-out-by-wind, hold-back: clouds}

  # These seldom bear on a fight.
  spell Glyph of Warding:
    stats: level=3 school=abjuration minutes=60 rounds=100000
    left-out: the glyph's going off, which is for the GM
  spell Magic Circle:
    stats: level=3 school=abjuration minutes=1 range=10 sight=1 burst=10 rounds=600
    is: neutral
    choice: [fiend, celestial, elemental, fey, undead]
    left-out: several types at once, turning it inside out, and the save against teleporting in
    do:
      place: Magic Circle
      rounds: 600 + 600 * levels-above
      stops: those(everyone, it.creature = choice)
      set: {circled: choice}
    feature: {on: turn-start, of: anyone, if: circled != '', bar: "those(everyone, it.creature = circled)"}
    effect:
      - {on: before-attack-roll-against, if: attacker.creature = this.choice, disadvantage: Magic Circle}
      - {on: take-effect, if: "actor.creature = this.choice and (effect is charmed or effect is frightened or tagged('possession'))", cancel: }
  spell Meld Into Stone:
    stats: level=3 school=transmutation self=1 rounds=4800 dismiss=1
    left-out: being inside the stone, and being thrown out of it
  spell Nondetection:
    stats: level=3 school=abjuration rounds=4800
    is: helpful, manual
    effect: {on: attempt-against, do: bar-divination}
  spell Phantom Steed:
    stats: level=3 school=illusion minutes=1 range=30 rounds=600 dismiss=1
    left-out: the steed, and riding it
  spell Speak with Plants:
    stats: level=3 school=transmutation self=1 rounds=100
    left-out: making rough ground and clearing it, and freeing from Entangle
  spell Tiny Hut:
    stats: level=3 school=evocation minutes=1 self=1 rounds=4800 dismiss=1
    left-out: the dome as a barrier

  # These do not bear on a fight. What comes of them is for the GM.
  spell Clairvoyance: level=3 school=divination minutes=10 self=1 rounds=100 concentration=1
  spell Create Food and Water: level=3 school=conjuration range=30
  spell Major Image:
    stats: level=3 school=illusion range=120 sight=1 rounds=100 concentration=1
    feature: {on: prepare, if: is-this(power) and typed-slot >= 6, alter: {concentration: 0, rounds: 100000}}
  spell Sending: level=3 school=evocation self=1 rounds=1
  spell Speak with Dead: level=3 school=necromancy self=1 rounds=100
  spell Tongues: level=3 school=divination rounds=600
  spell Water Breathing: level=3 school=transmutation range=30 sight=1 targets=10 rounds=14400
  spell Water Walk: level=3 school=transmutation range=30 sight=1 targets=10 rounds=600

rules:
  attack-slowly: {if: slow-struck, then: [note: "{me} is slowed, and has made this turn's one attack.", cancel], else: {set: {slow-struck: yes}}}

features:
  # Auto lets a cantrip go.
  Counterspell:
    - with: spell
      on: casting
      of: enemy
      spends: reaction
      if: >-
        entry.level >= 3 and can-cast(entry) and distance(subject) <= if(me has 'Distant Spell' and sorcery > 0, 120, 60) and sees(me, subject) and
        not cut-off(me, subject) and not tagged('subtle', subject) and power.minutes = 0 and not given(uncast) and not given(beforehand)
      auto: allowed and slot > 0 and distance(subject) <= 60 and library-name(power) != 'Shield'   # which is not worth the slot
      offer: >-
        {subject} is casting {power}{if(slot > 0, ', at level {slot}', '')}.
        Counterspell would spend a slot of level {slot-for(entry)}{if(distance(subject) > 60, ', and a sorcery point for Distant Spell', '')}.
      options:
        slot: {choices: [3, 4, 5, 6, 7, 8, 9], offer: "option.slot = '{slot}' and slot > 3 and lowest-slot(slot) = slot and slot > lowest-slot(3)"}
      do:
        - let: {countered: no, their-level: "max(slot, power.level)", thwarted: subject, theirs: power.name, targets: subject}
        - react
        - {if: countered, note: "{thwarted}'s {theirs} fails.", cancel: }
    - with: spell
      on: landed
      if: is-this(power) and given(their-level) and any(struck)
      then:
        - let: {passed: their-level <= slot}
        - {if: not passed, do: ability-check, using: {tested: casting-of(power), difficulty: 10 + their-level}}
        - set: {countered: passed}
