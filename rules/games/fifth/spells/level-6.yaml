# Spells of level 6. (H) marks a house ruling.
stats:
  dust: {max: 1, optional: yes, lasts: yes, quiet: yes, help: "1 if it has died and left no body, so that only a spell of level 9 raises it"}

counters:
  globe-level: number                            # the highest level of spell that the globe around it stops
  withered: number                               # what Harm has taken from its hit point maximum

formulas:
  any-force(who): lasting-spell(who, 'Wall of Force') != '' or lasting-spell(who, 'Forcecage') != ''
  blade-bearers: those(everyone, is-square(center('Blade Barrier', it)))
  crumbles(thing): thing is object and size-rank(thing.size) <= 3 and not listed(thing.immune, 'all') and not spellproof(thing)
  nobody-yet: those(everyone, no)
  undead-raised(kind): if(kind = 'Ghoul', slot - 3, kind = 'Mummy', 2, slot - 6)

features:
  Dust:
    - for: everyone
      on: attempt-against
      if: dust = 1 and me is dead and power is spell and power.clears is dead and power.level < 9
      refuse: "{me} is dust, and has no body left."
    - {on: "up, fight-start", if: dust = 1 and me is not dead, set: {dust: 0}}

library:
  spell Blade Barrier:
    stats: level=6 school=evocation range=90 wall=100 save=dex/{dc-of(entry)} half=1 damage=6d10 type=slashing rounds=100 concentration=1
    help: The ring is 30 feet across, and the wide ring 60. With no map, those named stand in it until they move.
    is: damaging
    choice: [straight, ring, wide ring]
    do:
      if: choice is straight
      then: {place: Blade Barrier, rough: yes, rounds: power.rounds, keep: {slot: slot}}
      else: {place: Blade Barrier, ring: "if(choice = 'ring', 15, 30)", rough: yes, rounds: power.rounds, keep: {slot: slot}}
    effect: {on: "enter, turn-start", do: strike-once}
    feature:
      - {on: aim, of: anyone, if: "used.no-cover = 0 and behind('Blade Barrier', subject.square, target.square)", set: {cover: "max(cover, 5)"}}
      - on: save-roll
        of: anyone
        if: ability is dex and screened and not is-this(used) and me = first(blade-bearers)
        then:
          if: behind('Blade Barrier', if(used has burst and is-square(area), area, caster.square), subject.square)
          add: 5 - subject.cover-for-save

  spell Chain Lightning:
    stats: level=6 school=evocation range=150 sight=1 targets=4 more-targets=1 save=dex/{dc-of(entry)} half=1 damage=10d8 type=lightning
    help: It leaps from the first who is named.
    require:
      sees(me, first(targets)) and (any-range or distance(first(targets)) <= power.range - if(count(targets) > 1, 30, 0)): "{me} must see the first target, and have it in range."
      not any(targets, distance(it, first(targets)) > 30): "The others must be within 30 feet of {first(targets)}."
    feature: {on: prepare, if: is-this(power) and count(targets) > 1, alter: {range: power.range + 30, sight: 0}}

  spell Circle of Death: level=6 school=necromancy range=150 burst=60 save=con/{dc-of(entry)} half=1 damage=8d6 type=necrotic upcast=2d6

  spell Conjure Fey:
    stats: level=6 school=conjuration minutes=1 range=90 sight=1 rounds=600 concentration=1
    help: The choice is any built-in fey or beast up to the slot's level in challenge.
    target: square-or-me
    is: summoning, manual
    choice: {of: [Mammoth, Green Hag, Triceratops, Giant Crocodile, Giant Ape, Tyrannosaurus Rex], open: yes}
    require:
      is-a(choice, 'fey,beast') and rating-of(choice) <= 8 * max(slot-for(power), 6):
        "{power} calls a built-in fey or beast whose challenge is at most the slot's level, which {choice} is not."
    do: bind-servant

  spell Create Undead:
    stats: level=6 school=necromancy minutes=1 range=10 rounds=14400
    help: It is taken to be night, the corpses to be at hand, and one order to stand all fight. Those that are left come back in each fight that day, unhurt.
    target: square-or-me
    is: summoning, manual
    choice: [Ghoul, Ghast, Wight, Mummy]
    require:
      choice is Ghoul or slot-for(power) >= if(choice is Mummy, 9, 8): A ghast or a wight needs a slot of level 8, and a mummy one of level 9.
    do:
      - {if: me is not Create Undead, apply: Create Undead, to: me, rounds: power.rounds, keep: {ghouls: 0, ghasts: 0, wights: 0, mummies: 0}, text: none}
      - {summon: "{choice}", count: undead-raised(choice), at: area}
      - trigger: undead-created
    effect:
      - {tags: instant, on: undead-created, do: count-undead, using: {form: choice, number: undead-raised(choice)}}
      - on: fight-start
        then: [{summon: Ghoul, count: this.ghouls}, {summon: Ghast, count: this.ghasts}, {summon: Wight, count: this.wights}, {summon: Mummy, count: this.mummies}]
      - {on: down, of: ally, if: subject in called-by(entry), do: count-undead, using: {form: "if(subject.cr = '1', 'Ghoul', subject.cr = '2', 'Ghast', listed(subject.vulnerable, 'fire'), 'Mummy', 'Wight')", number: -1}}

  spell Disintegrate:
    stats: level=6 school=transmutation range=60 sight=1 save=dex/{dc-of(entry)} damage=10d6+40 type=force upcast=3d6
    help: With the choice force, aim it at whoever has made a Wall of Force or a Forcecage, to destroy that.
    is: damaging
    choice: [creature, force]
    require:
      choice = 'creature' or any-force(target) or target is Resilient Sphere: "{target} has made no Wall of Force or Forcecage."
    do:
      - {if: choice = 'force' and target is not Resilient Sphere, do: [end-spell: "'Wall of Force'", end-spell: "'Forcecage'"], as: target, stop: }
      - each: those(targets, it is Resilient Sphere or crumbles(it))
        set: {targets: targets - target}
        then: {if: target is Resilient Sphere, remove: Resilient Sphere, else: {hurt: target.hp, pool: hp, note: "{target} is dust."}}
      - land
    feature:
      on: dealt-damage
      if: is-this(used) and target is down and damage > 0
      then: [{if: target is not dead, do: die, as: target}, {note: "{target} is dust.", set: {target.dust: 1}}]

  spell Eyebite:
    stats: level=6 school=necromancy range=60 sight=1 save=wis/{dc-of(entry)} rounds=10 concentration=1 again=action
    help: Cast it again for another target.
    is: harmful, manual
    choice: [Asleep, Panicked, Sickened]
    require:
      not affected(target, 'Unbitten', me) or not repeats(power): "{target} has saved against this Eyebite."
    do:
      - {if: not again, do: lay-on-me}
      - {trigger: aim-against, who: target}
      - if: not suits(target)
        stop:
      - let: {saved: no, stake: "if(choice is Panicked, 'frightened', choice is Asleep, 'unconscious', '')"}
      - provoke: target
      - {do: saving-throw, as: target, using: {ability: wis, difficulty: save-difficulty(power), peril: "''", purpose: "''"}}
      - {if: saved, apply: Unbitten, while: Eyebite, text: none, stop: }
      - {apply: "{if(choice is Asleep, 'Spellbound', choice)}", while: Eyebite}
    features:
      Unbitten: {tags: warded}
      Spellbound: {conditions: unconscious, tags: sleep, on: damaged, if: damage > 0, remove: this}
      Panicked:
        - {conditions: frightened, on: ready, if: me is frightened, do: bolt}
        - {on: turn-end, if: "distance(source) >= 60 and not sees(me, source)", remove: this}
      Sickened:
        - {on: "before-attack-roll, before-check-roll, before-initiative-roll", disadvantage: sickened}
        - on: turn-end
          then: [let: {saved: no}, resave, {if: saved, then: [remove: this, {apply: Unbitten, by: source, while: Eyebite, text: none}]}]

  spell Flesh to Stone:
    stats: level=6 school=transmutation range=60 sight=1 except=construct,elemental,ooze,plant save=con/{dc-of(entry)} inflicts=restrained rounds=10 concentration=1
    help: Constructs, elementals, oozes and plants are taken to have no flesh.
    is: harmful
    struck: {apply: Flesh to Stone, rounds: power.rounds, keep: {made: 0, failed: 0, due: round + power.rounds}}
    effect:
      - conditions: restrained
        on: turn-end
        if: this.failed < 3
        then: [harden, {if: this.failed = 3, apply: petrified, to: me, while: this}]
      - {on: condition-end, if: effect is petrified and this.failed = 3, remove: this}
      - {on: end, if: this.failed = 3 and round >= this.due, do: turn-to-stone}

  spell Freezing Sphere:
    stats: level=6 school=evocation range=300 burst=60 save=con/{dc-of(entry)} half=1 damage=10d6 type=cold upcast=1d6
    help: With the choice hold, the globe is kept for /do action:throw or hand-over. Where the rule ground is water, whoever is not flying is taken to swim on it.
    is: damaging
    choice: [burst, hold]
    do:
      if: choice = 'hold'
      then: {apply: Frozen globe, to: me, rounds: 10, keep: {slot: slot, due: round + 10, spot: area, caught: nobody-yet, laid: 0}}
      else: [land, freeze-water]
    feature: {on: prepare, if: is-this(power) and choice = 'hold', alter: {burst: 0, self: 1}}
    features:
      Frozen globe:
        - tags: [throwable, instant]
          on: attempt
          if: action is throw or action is hand-over
          then:
            - {if: this.laid = 1 and distance-to(this.spot) > 5, refuse: "{me} has set the globe down at {this.spot}."}
            - {if: action is throw, do: may-throw, using: {farthest: "if(option.by is sling, 30, 40)"}}
        - {on: thrown, then: [set: {this.spot: thrown-at, this.caught: targets, this.laid: 1}, {remove: this, text: none}]}
        - on: handed-over
          then:
            - {if: not any(targets - me), set: {this.spot: square, this.caught: at-hand + me, this.laid: 1}, stop: }
            - {apply: Frozen globe, to: target, by: source, rounds: "max(this.due - round, 1)", keep: {slot: this.slot, due: this.due, spot: this.spot, caught: nobody-yet, laid: 0}}
            - set: {this.laid: 2}                # so that it does not burst here
            - {remove: this, text: none}
        - on: end
          if: this.laid < 2
          let: {power: entry, used: entry, caster: source, magical: yes, lands: no, slot: this.slot, area: "if(this.laid = 1, this.spot, square)"}
          then:
            - let: {targets: "if(is-square(area), within(60, area), this.laid = 1, this.caught, at-hand + me)"}
            - note: The globe shatters.
            - land-on
            - freeze-water
      Icebound: {conditions: grappled, tags: instant, on: action, if: action is escape, then: [{do: struggle, using: {tested: str}}, cancel]}

  spell Globe of Invulnerability:
    stats: level=6 school=abjuration burst=10 rounds=10 concentration=1
    help: With no map, you and those named are inside until they move.
    target: me
    is: helpful, manual
    do: {do: raise-globe, using: {targets: targets + me}}
    effect:
      - {tags: globe, on: start, set: {globe-level: this.slot - 1}, shed-areas: globe-level}
      - {on: take-effect, if: "power is spell and actor is not nobody and globe-stops(me, actor)", cancel: }

  spell Harm:
    stats: level=6 school=necromancy range=60 sight=1 save=con/{dc-of(entry)} half=1 damage=14d6 type=necrotic
    is: damaging
    feature:
      - {on: felling, of: anyone, if: is-this(used) and caster = me and through >= subject.hp, set: {through: subject.hp - 1}}
      - on: dealt-damage
        if: is-this(used) and not saved and damage > 0 and target is standing
        then:
          if: target.borrowed-body
          then: {set: {target.hp.max: "max(target.hp.max - damage, 1)"}}
          else: {apply: Withered, to: target, rounds: 600, keep: {lost: target.withered + damage}}
    features:
      Withered:
        - tags: [disease, lowers-maximum, instant]
          on: start, arrival
          let: {more: "min(this.lost - withered, hp.max - 1)"}
          set: {hp.max: hp.max - more, withered: withered + more}
        - on: end
          if: me is not Withered
          then: {if: borrowed-body, apply: Withering lifted, to: me, tags: instant, text: none, else: &unwithered {set: {hp.max: hp.max + withered, withered: 0}}}
      Withering lifted: {on: effect-end, if: not borrowed-body, then: [*unwithered, {remove: this, text: none}]}

  spell Heal:
    stats: level=6 school=evocation range=60 sight=1 except=undead,construct heal=70 upcast=10
    is: healing
    do: [{each: "those(targets, suits(it) and it is not dead)", then: [cure-ills, remove: Feeblemind]}, land]

  spell Heroes' Feast:
    stats: level=6 school=conjuration minutes=70 range=30 targets=13 rounds=14400
    is: helpful, manual
    require:
      count(targets - me) <= 12: It feeds up to twelve others.
    struck:
      - {remove: all, tag: disease}
      - {remove: all, tag: deep-disease}
      - {remove: poisoned}
      - {remove: frightened}
      - {let: {amount: 2d10}, show: amount, label: Hit points, apply: Heroes' Feast, rounds: power.rounds, keep: {gift: amount, owed: 0}, strength: amount}
    effect:
      - {on: gifts, set: {gifts: gifts + this.gift}}
      - {on: start, do: fit-gifts, using: {rousing: yes}}
      - {on: end, do: fit-gifts}
      - {on: arrival, do: regain-gifts}
      - {on: damaged, do: owe-gifts, using: {coming: 0}}
      - {on: heal, do: owe-gifts, using: {coming: healing}}
      - {tags: [fed, instant], on: resistance, if: type is poison, set: {immunity: yes}}
      - {on: impose, if: effect is poisoned or effect is frightened, set: {immunity: yes}}
      - {on: before-save-roll, if: ability is wis, advantage: Heroes' Feast}

  spell Irresistible Dance:
    stats: level=6 school=enchantment range=30 sight=1 escape={dc-of(entry)} rounds=10 concentration=1
    help: The dancer saves with /escape.
    is: harmful
    require:
      not charm-proof(target): "{target} cannot be charmed, and so will not dance."
    struck: lay
    effect:
      - {tags: confined, modify: {speed: -speed, fly: -fly, swim: -swim}}
      - {on: before-attack-roll, disadvantage: dancing}
      - {on: before-save-roll, if: ability is dex, disadvantage: dancing}
      - {on: before-attack-roll-against, advantage: the target is dancing}
      - on: action
        if: action is escape
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {used: entry, ability: wis, difficulty: entry.escape, magical: yes, caster: source, purpose: "'to stop dancing'"}}
          - {if: saved, remove: this}
          - cancel

  spell Sunbeam:
    stats: level=6 school=evocation line=60 save=con/{dc-of(entry)} half=1 damage=6d8 type=radiant inflicts=blinded rounds=10 concentration=1 again=action
    help: Cast it again for another beam.
    is: damaging
    do:
      - {if: not again, do: {place: Sunbeam, quiet: yes, around: me, radius: 60, rounds: power.rounds, keep: {slot: slot, bright: 30, dim: 30}}}
      - land
    struck: {apply: blinded, until: source-turn-start}
    effect: {tags: sunlit}
    feature: {on: before-save-roll-against, if: "is-this(used) and peril is radiant and kind-in(target, 'undead,ooze')", disadvantage: sunlight}

  spell True Seeing:
    stats: level=6 school=divination rounds=600
    is: helpful, manual
    effect: {modify: {truesight: "max(120 - truesight, 0)"}}

  spell Wall of Ice:
    stats: level=6 school=evocation range=120 wall=100 save=dex/{dc-of(entry)} half=1 damage=10d6 type=cold upcast=2d6 rounds=100 concentration=1
    help: The choice may be its squares, such as E1:E5. Each section can be attacked. With no map, those named are struck by it, and shut in until one section is broken.
    is: damaging, manual
    choice: {of: [flat, near side, dome], open: yes}
    require:
      listed('flat,near side,dome', choice) or drawn-within(100): Give a shape, or up to 100 feet of open squares in one piece, with at among them.
    do: [lay-clear-wall, freeze-the-wall, {do: join-sections, using: {lasting-for: power.rounds}}]
    feature: {on: attempt, of: anyone, do: mind-the-wall}
    effect:
      - {on: attempt, do: stay-shut-in}
      - {on: wall-rises, do: strike}
    features:
      Frigid air:
        - {on: enter, do: feel-the-frost}
        - {on: exit, if: me is not on-the-map, do: feel-the-frost}

  spell Wall of Thorns:
    stats: level=6 school=conjuration range=120 wall=60 save=dex/{dc-of(entry)} half=1 damage=7d8 type=piercing upcast=1d8 rounds=100 concentration=1
    help: With no map, those named stand in it until they move.
    is: damaging
    choice: [straight, ring]
    do:
      - if: choice is straight
        then: {place: Wall of Thorns, thick: yes, blocks: sight, rounds: power.rounds, keep: {slot: slot}}
        else: {place: Wall of Thorns, ring: 10, thick: yes, blocks: sight, rounds: power.rounds, keep: {slot: slot}}
      - {do: land, using: {targets: inside('Wall of Thorns'), rising: yes}}
    effect:
      - {on: enter, do: strike-once}
      - {on: turn-end, do: strike}
      - {on: take-damage, if: is-this(power) and not given(rising), set: {type: slashing}}

  # These seldom bear on a fight.
  spell Contingency:
    stats: level=6 school=evocation minutes=10 self=1 rounds=100000
    left-out: the spell that it holds, which is for the GM to set off
  spell Forbiddance:
    stats: level=6 school=abjuration minutes=10 rounds=14400
    left-out: the ward against travel, and its damage
  spell Guards and Wards:
    stats: level=6 school=abjuration minutes=10 rounds=14400
    left-out: its fog, webs and other wards
  spell Magic Jar:
    stats: level=6 school=necromancy minutes=1 self=1 rounds=100000 dismiss=1
    left-out: possessing a body
  spell Mass Suggestion:
    stats: level=6 school=enchantment range=60 sight=1 targets=12 save=wis/{dc-of(entry)} inflicts=charmed rounds=14400
    is: harmful, manual
    left-out: what the targets do, which is for the GM
    do: {do: land, using: {targets: "those(targets, it is not deafened and not charm-proof(it))"}}
    struck: lay
    effect: {on: damaged, if: attacker.side = source.side, remove: this}
  spell Wind Walk:
    stats: level=6 school=transmutation minutes=1 range=30 sight=1 targets=11 rounds=4800
    help: /do action:toggle begins the minute's change to or from the cloud.
    is: helpful, manual
    require:
      not any(targets, it is enemy) and count(targets - me) <= 10: It changes up to ten others, who are willing.
    do: {do: land, using: {targets: targets - me + me}}
    struck: {apply: Wind Walk, rounds: power.rounds, keep: {cloud: 1}}
    effect:
      - {tags: Wind Walk, if: this.cloud = 1, modify: {fly: "max(300 - fly, 0)"}}
      - {on: resistance, if: this.cloud = 1 and used is weapon and not magical, set: {resistance: yes}}
      - {on: attempt, if: "this.cloud = 1 and not listed('move,dash,wait,toggle,dismiss', action)", refuse: "{me} is a cloud, and can only dash or change back."}
      - {on: toggled, if: option.what = 'Wind Walk', apply: Changing form, rounds: 10}
      - {on: form-changed, set: {this.cloud: 1 - this.cloud}, note: "{me} is {if(this.cloud = 1, 'a cloud', 'solid')} again."}
    features:
      Changing form:
        - {conditions: incapacitated, tags: confined, modify: {speed: -speed, fly: -fly, swim: -swim}}
        - {on: end, trigger: form-changed}
  spell Word of Recall:
    stats: level=6 school=conjuration range=5 targets=6
    is: helpful, manual
    require:
      count(targets - me) <= 5: It takes along up to five.
    do: {each: "those(everyone, it is me or it is ally and it in targets)", send-away: target}

  # These do not bear on a fight. What comes of them is for the GM.
  spell Find the Path: level=6 school=divination minutes=1 self=1 rounds=14400 concentration=1
  spell Instant Summons: level=6 school=conjuration minutes=1 rounds=100000
  spell Move Earth: level=6 school=transmutation range=120 rounds=1200 concentration=1
  spell Planar Ally: level=6 school=conjuration minutes=10 range=60
  spell Programmed Illusion: level=6 school=illusion range=120 rounds=100000
  spell Transport via Plants: level=6 school=conjuration range=10 rounds=1

foes:
  Ice Section: {stats: "object=1 hp=30 ac=12 vulnerable=fire immune=poison,psychic", entries: [trait Part of a wall]}

rules:
  # In the effect of Create Undead: it has a "number" more of some "form".
  count-undead:
    set:
      this.ghouls: this.ghouls + if(form = 'Ghoul', number, 0)
      this.ghasts: this.ghasts + if(form = 'Ghast', number, 0)
      this.wights: this.wights + if(form = 'Wight', number, 0)
      this.mummies: this.mummies + if(form = 'Mummy', number, 0)

  # My wall of ice strikes those in its way, and gets its sections.
  freeze-the-wall:
    - {each: inside(library-name(power)), trigger: wall-rises, who: target}
    - clear-the-wall
    - divide: "'Ice Section'"

  # In the air that a broken section has left.
  feel-the-frost:
    - let: {power: entry, used: nothing, caster: source, actor: source, target: me, magical: yes, saved: no, chill: "5 + max(this.slot - 6, 0)"}
    - if: listed(struck-by, 'Frigid air') or me is not targetable or not suits(me)
      stop:
    - set: {struck-by: "'{struck-by},Frigid air'"}
    - {do: saving-throw, using: {ability: con, difficulty: save-difficulty(power), stake: "''", peril: cold, purpose: "'against the frigid air'"}}
    - {do: {roll-damage: "dice(chill, 6)", type: cold, deal-rolled: target, half: saved}, as: source}

  # The ice is 30 feet square. With no map it holds all who were caught.
  freeze-water:
    if: listed('water,running-water', rule.ground)
    each: those(targets, it is targetable and it.grounded and feet-between(it.square, area) <= 15)
    then: {apply: Icebound, to: target, by: nobody, rounds: 10, keep: {ward-dc: save-difficulty(power)}}

  raise-globe: {place: Globe of Invulnerability, at: me, rounds: power.rounds, keep: {slot: slot}}

  # It comes before any healing, as a disease may have lowered the maximum.
  cure-ills: [{remove: blinded}, {remove: deafened}, {remove: all, tag: disease}, {remove: all, tag: deep-disease}]

  # In an effect that keeps the saves "made" and "failed": I make another. The third that is made ends it.
  harden:
    - let: {saved: no}
    - do: saving-throw
      using: {used: entry, ability: con, difficulty: save-difficulty(entry), magical: yes, caster: source, stake: petrified}
    - {if: saved, set: {this.made: this.made + 1}, else: {set: {this.failed: this.failed + 1}}}
    - {if: this.made = 3, remove: this}

  turn-to-stone: {let: {entry: nothing, power: nothing}, apply: petrified, to: me, tags: chronic}
