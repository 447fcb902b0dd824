# Spells of level 7. (H) marks a house ruling.
tables:
  ray-color: {1: red, 2: orange, 3: yellow, 4: green, 5: blue, 6: indigo, 7: violet, 8: two rays}
  way-name: {1: north, 2: northeast, 3: east, 4: southeast, 5: south, 6: southwest, 7: west, 8: northwest}
  ray-harm: {1: fire, 2: acid, 3: lightning, 4: poison, 5: cold}
  # The highest d100 for each thing that can go wrong with Teleport.
  mishap-to: {very familiar: 5, circle: 0, keepsake: 0, seen casually: 33, viewed once: 43, description: 43, false destination: 50}
  similar-to: {very familiar: 13, circle: 0, keepsake: 0, seen casually: 43, viewed once: 53, description: 53, false destination: 100}
  astray-to: {very familiar: 24, circle: 0, keepsake: 0, seen casually: 53, viewed once: 73, description: 73, false destination: 100}

counters:
  to-rise: group                                 # the humanoids that its Finger of Death has slain

formulas:
  leaves-the-cage: travels-by-magic(power) and not in-area('Forcecage', area) and not (library-name(power) = 'Plane Shift' and target is enemy)
  travels-by-magic(spell): listed('Misty Step,Dimension Door,Teleport,Plane Shift,Word of Recall,Etherealness,Tree Stride', library-name(spell))

library:
  spell Arcane Sword:
    stats: level=7 school=evocation range=65 melee=1 no-cover=1 attack={attack-of(entry)} damage=3d10 type=force rounds=10 concentration=1 again=bonus moves=25
    help: It appears within 60 feet, and hovers by whom it last attacked. Cast it again to strike, or with the choice move to bring it 20 feet nearer.
    choice: [strike, move]
    require:
      not repeats(power) or spell-gap(power) <= 5 and choice != 'move' or sees-way-to(0): "{me} cannot see where the sword would go."
    do:
      - {if: not again, apply: Arcane Sword, to: me, rounds: power.rounds, keep: {slot: slot, spot: target.square}}
      - {if: choice = 'move', note: "The sword floats toward {target}.", stop: }
      - let: {foe: engaged}                      # its blow puts me in no melee
      - land
      - set: {engaged: foe}
    effect: {on: follow-up, if: is-this(power), set: {this.spot: "if(choice = 'move', nearer(this.spot, target.square, 20), target.square)"}}
    feature: {on: prepare, do: reach-afar}

  spell Conjure Celestial:
    stats: level=7 school=conjuration minutes=1 range=90 sight=1 rounds=600 concentration=1
    target: square-or-me
    is: summoning, manual
    choice: {of: [Couatl, Pegasus, Unicorn], open: yes}
    require:
      is-a(choice, 'celestial') and rating-of(choice) <= if(slot-for(power) = 9, 40, 32):
        "{power} calls a built-in celestial of challenge 4 or lower, or 5 from a slot of level 9, which {choice} is not."
    do: {do: conjure, using: {form: choice, number: 1}}

  spell Delayed Blast Fireball:
    stats: level=7 school=evocation range=150 burst=20 corners=1 save=dex/{dc-of(entry)} half=1 damage=12d6 type=fire upcast=1d6 rounds=10 concentration=1
    help: >-
      It bursts when the spell ends, as with /dismiss. Whoever is beside the bead can try /do action:throw, and it bursts where it lands.
      With no map, those named are beside it until they move.
    is: damaging, manual
    do:
      - {place: Reach of the bead}
      - {apply: Delayed Blast Fireball, to: me, rounds: power.rounds, keep: {slot: slot, waited: 0}}
    effect:
      - {on: turn-end, set: {this.waited: this.waited + 1}}
      - on: end
        let: {power: entry, used: entry, caster: me, magical: yes, lands: no, slot: this.slot + this.waited, targets: inside('Reach of the bead')}
        then: [let: {area: "center('Reach of the bead', me)"}, note: The bead bursts., remove: Reach of the bead, land-on]
    features:
      Reach of the bead:
        - tags: [fire, throwable]
          on: attempt
          if: action is throw and me is not Frozen globe
          then:
            - {if: "distance-to(center('Reach of the bead', source)) > 5", refuse: "{me} is not beside the bead."}
            - {if: option.by is sling, refuse: The bead can only be thrown.}
            - {do: may-throw, using: {farthest: 40}}
        - on: thrown
          if: not held-globe
          then:
            - let: {saved: no}
            - {do: saving-throw, using: {ability: dex, difficulty: save-difficulty(entry), magical: yes, stake: "''", peril: "''", purpose: "'to pick up the bead'"}}
            - {if: saved, shift: Reach of the bead, at: thrown-at}
            - {do: [end-spell: entry.name], as: source}

  spell Divine Word:
    stats: level=7 school=evocation bonus=1 range=30 sight=1 targets=50 save=cha/{dc-of(entry)}
    is: harmful
    do: {do: land, using: {targets: "those(targets, it is not deafened)"}}
    struck:
      - {if: planar(target), send-away: target, stop: }
      - {if: target.hp <= 20, do: die, as: target, stop: }
      - let: {lasting-for: "if(target.hp <= 30, 600, target.hp <= 40, 100, 10)"}
      - {if: target.hp <= 50, apply: deafened, rounds: lasting-for, tags: instant}
      - {if: target.hp <= 40, apply: blinded, rounds: lasting-for, tags: instant}
      - {if: target.hp <= 30, apply: stunned, rounds: lasting-for, tags: instant}

  spell Finger of Death:
    stats: level=7 school=necromancy range=60 sight=1 save=con/{dc-of(entry)} half=1 damage=7d8+30 type=necrotic
    help: After the fight, the zombie is for the GM to keep.
    feature:
      - {on: dealt-damage, if: is-this(used) and target is dead and target.creature is humanoid, set: {to-rise: to-rise + target}}
      - on: turn-start
        if: any(to-rise)
        then: [{each: "those(to-rise, it is 'dead')", note: "{target} rises.", summon: Zombie, at: target}, set: {to-rise: nobody}]

  spell Fire Storm:
    stats: level=7 school=evocation range=150 targets=40 apart=100 save=dex/{dc-of(entry)} half=1 damage=7d10 type=fire
    help: Name whom its ten cubes catch. The GM judges whether they could.
    do: [alter: {cube: 10}, land]                # aimed by name, it still lands as an area

  spell Forcecage:
    stats: level=7 school=evocation range=100 cube=20 rounds=600
    help: A cage lets attacks through, and a box nothing. With no map, those named are inside.
    is: harmful, manual
    choice: [cage, box]
    do:
      - let: {targets: "those(targets, size-rank(it.size) <= if(choice is box, 3, 5))"}
      - if: choice is box
        then: {place: Forcecage, cube: 10, whole: yes, fence: yes, blocks: moves, rounds: power.rounds, keep: {ward-dc: dc-of(power)}}
        else: {place: Forcecage, cube: 20, whole: yes, fence: yes, stops: everyone, rounds: power.rounds, keep: {ward-dc: dc-of(power)}}
      - let: {beyond-it: no}
      - {each: "those(everyone, it is targetable and not affected(it, 'Forcecage', me))", do: [step-aside: target.square], as: target}
    feature: {on: fight-start, of: anyone, bar: everyone}
    effect:
      - {on: attempt, do: [stay-shut-in, mind-the-wall]}
      - {on: attempt-against, do: mind-the-wall, using: {subject: actor}}
      - on: action
        if: (action is cast or action is use) and leaves-the-cage
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {used: entry, ability: cha, difficulty: this.ward-dc, magical: yes, purpose: "'to leave the cage'"}}
          - {if: not saved, cancel: }

  spell Plane Shift:
    stats: level=7 school=conjuration targets=9 attack={attack-of(entry)}
    help: Aim it at one enemy to banish it, or at up to eight allies to leave the fight with them.
    is: harmful, helpful, manual
    require:
      count(targets) = 1 or not any(targets, it is enemy): It banishes one enemy at a time.
      count(targets - me) <= 8: It takes along up to eight.
    do:
      - {if: target is ally, each: "those(everyone, it is me or it in targets)", send-away: target}
      - let: {hit: no, saved: yes}
      - {if: target is enemy, do: spell-attack}
      - {if: hit and suits(target), do: saving-throw, as: target, using: {ability: cha, difficulty: "spell-figure(caster, power, 'spell-dc')"}}
      - {if: not saved, send-away: target}

  spell Prismatic Spray:
    stats: level=7 school=evocation cone=60 save=dex/{dc-of(entry)} half=1
    is: damaging
    do:
      - provoke: targets
      - each: those(targets, suits(it))
        then:
          - let: {saved: no}
          - {do: save, as: target}
          - let: {ray: d8}
          - {show: ray, label: "Ray on {target}", verdict: "{ray-color(ray)}"}
          - if: ray < 8
            then: prism-ray
            else: [{do: prism-ray, using: {ray: d7}}, {do: prism-ray, using: {ray: d7}}]
    features:
      Indigo ray:
        conditions: restrained
        tags: instant
        on: turn-end
        then: [harden, {if: this.failed = 3, then: [turn-to-stone, remove: this]}]
      Violet ray:
        conditions: blinded
        tags: [instant, regardless]
        on: turn-start
        of: anyone
        if: subject = source
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {used: entry, ability: wis, difficulty: save-difficulty(entry), magical: yes, caster: source}}
          - remove: this
          - {if: not saved, send-away: me}

  spell Regenerate:
    stats: level=7 school=transmutation minutes=1 heal=4d8+15 rounds=600
    is: healing, manual
    struck: lay
    effect:
      - {on: "nearing-death, turn-start", if: me is not dead and hp < hp.max and not regrown, set: {regrown: yes}, heal: 1}
      - {on: end, if: round = 0 and count(everyone) = 1 and me is not dead, heal: 600}   # it has run out in a rest

  spell Reverse Gravity:
    stats: level=7 school=transmutation range=100 burst=50 save=dex/{dc-of(entry)} rounds=10 concentration=1
    help: There is taken to be something to hold on to, and no ceiling. Whoever is aloft is 100 feet from those below, and falls at the end.
    is: harmful, manual
    do:
      - {place: Reverse Gravity, rounds: power.rounds, keep: {slot: slot}}
      - {do: land, using: {targets: "those(targets, it.fly = 0)"}}
    struck: {apply: Aloft, rounds: power.rounds}
    effect: {on: enter, if: fly = 0 and me is not Aloft, do: strike}
    features:
      Aloft:
        - modify: {speed: -speed, swim: -swim}
        - {on: attempt, of: anyone, do: reach-across}
        - {on: attempt-against, if: me is down, do: reach-the-fallen}
        - {on: end, if: fly = 0, do: fall, using: {drop: 100, cause: source}}
        - {on: start, do: lift-off}
        - {on: aim, of: anyone, if: subject = me or target = me, do: aim-across, as: subject}

  # These seldom bear on a fight.
  spell Etherealness:
    stats: level=7 school=transmutation rounds=4800 dismiss=1
    target: me
    is: helpful, manual
    left-out: going through walls, meeting others on that plane, and taking others along from a higher slot
    effect: {conditions: absent, tags: passes-through}
  spell Project Image:
    stats: level=7 school=illusion self=1 rounds=14400 concentration=1
    left-out: the copy, and seeing through its eyes
  spell Resurrection:
    stats: level=7 school=necromancy minutes=60 except=undead clears=dead heal=1000
    help: The choice says whether the target has been dead for a year or more.
    is: healing, manual
    choice: [lately, long ago]
    require:
      target is dead: "{target} is not dead."
    struck:
      - come-back
      - {if: choice = 'long ago', let: {entry: nothing, power: nothing}, apply: Taxed, to: me, rounds: 4800}
    features:
      Taxed:
        - {tags: no-spells, on: attempt, if: action is cast, refuse: "{me} can cast no spell before a long rest."}
        - {on: "before-attack-roll, before-check-roll, before-save-roll, before-initiative-roll", disadvantage: taxed}
  spell Sequester:
    stats: level=7 school=transmutation rounds=100000
    is: helpful, manual
    require:
      target is ally: "{target} is not willing."
    effect:
      - {conditions: [invisible, unconscious], on: damaged, if: damage > 0, remove: this}
      - {on: attempt-against, do: bar-divination}
  spell Simulacrum:
    stats: level=7 school=illusion minutes=720 rounds=100000
    left-out: the duplicate, which needs a sheet of its own
  spell Symbol:
    stats: level=7 school=abjuration minutes=1 rounds=100000
    left-out: the glyph's going off, which is for the GM
  spell Teleport:
    stats: level=7 school=conjuration range=10 sight=1 targets=9
    help: The choice is how well you know the place, or a square of the map, which counts as very familiar. Whoever lands off the map has left the fight.
    is: helpful, manual
    choice: {of: [very familiar, circle, keepsake, seen casually, viewed once, description, false destination], open: yes}
    require:
      not any(targets, it is enemy) and count(targets - me) <= 8: It takes along up to eight, who are willing.
      listed('very familiar,circle,keepsake,seen casually,viewed once,description,false destination', choice) or is-square(as-square(choice)):
        "{choice} is neither an open square nor a way of knowing a place."
    do:
      - let: {goal: as-square(choice), party: "those(everyone, it is me or it in targets)"}
      - {do: travel-far, using: {known: "if(is-square(goal), 'very familiar', choice)"}}
  spell Mirage Arcane:
    stats: level=7 school=illusion minutes=10 self=1 rounds=100000
    left-out: the rough ground that it makes or clears, which is for the GM to paint

  # This does not bear on a fight. What comes of it is for the GM.
  spell Magnificent Mansion: level=7 school=conjuration minutes=1 range=300 rounds=14400

rules:
  # The "party" sets out for a place that I know as "known", and that may be the map's "goal".
  travel-far:
    - let: {luck: d100}
    - show: luck
      label: Teleport
      verdict: "{if(luck <= mishap-to(known), 'mishap', luck <= similar-to(known), 'a similar place', luck <= astray-to(known), 'off target', 'on target')}"
    - if: luck <= mishap-to(known)
      then: [{each: "those(party, it is targetable)", deal: 3d10, type: force}, travel-far, stop]
    - if: luck > similar-to(known) and luck <= astray-to(known)
      let: {stray: d10 * d10, way: d8}
      note: "They miss it by {stray}% of the distance, to the {way-name(way)}."
      set: {goal: "square-toward(goal, way, distance-to(goal) * stray / 100)"}
    - each: party
      then: {if: is-square(goal) and luck > similar-to(known), teleport: target, at: goal, else: {send-away: target}}

  # One "ray" of the seven strikes the target, who may have "saved".
  prism-ray:
    - if: target is not targetable
      stop:
    - {if: ray <= 5, roll-damage: 10d6, type: "{ray-harm(ray)}", deal-rolled: target, half: saved}
    - {if: ray = 6 and not saved, apply: Indigo ray, to: target, by: caster, keep: {made: 0, failed: 0}}
    - {if: ray = 7 and not saved, apply: Violet ray, to: target, by: caster}
