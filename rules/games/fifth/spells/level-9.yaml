# Spells of level 9. (H) marks a house ruling.
counters:
  meteor-fire: number                            # what its Meteor Swarm has rolled
  meteor-rock: number
  bolt-targets: group                            # those whom it has named for a Storm of Vengeance's bolts
  layers-gone: number                            # of its Prismatic Wall
  layer-harm: number                             # and the damage that the next has taken

tables:
  # What destroys each layer: so much damage of a type, or a spell.
  layer-bane: {1: cold, 2: "Gust of Wind,Wind Wall", 3: force, 4: "Passwall,Gate", 5: fire, 6: "Daylight,Sunbeam,Sunburst", 7: Dispel Magic}
  layer-strength: {1: 25, 3: 60, 5: 25}

formulas:
  through-prism(who): who is not Prismatic layers and (between('Prismatic Wall', me, who) or me is not on-the-map and between('Glare of the wall', me, who))
  in-the-prism: >-
    if(choice = 'ring', those(everyone, it is targetable and it is not secret and it is on-the-map and feet-between(it.square, area) = 15), those(targets, it is not secret))
  storm-round: round - this.due

actions:
  aim-bolts:
    help: Name up to six for the bolts of your Storm of Vengeance
    when: any-time
    spends: none
    target: several
    range: none
    require:
      me is Storm caller: "{me} has called no Storm of Vengeance."
      count(targets) <= 6: The storm has six bolts.
      not any(targets, it not in inside('Storm of Vengeance')): The bolts strike only those beneath the storm.
    headline: "{me} aims the storm's bolts at {targets}"
    set: {bolt-targets: targets}

library:
  spell Foresight:
    stats: level=9 school=divination minutes=1 rounds=4800
    help: Advantage on attacks, checks and saves, and attacks on the target have disadvantage.
    is: helpful
    do: [end-spell: power.name, land]
    struck: lay
    effect:
      - {on: "start, round-start", unmark: surprised}
      - {on: "before-attack-roll, before-check-roll, before-save-roll, before-initiative-roll", advantage: Foresight}
      - {on: before-attack-roll-against, disadvantage: Foresight}

  spell Mass Heal:
    stats: level=9 school=conjuration range=60 sight=1 targets=50 except=undead,construct
    help: Its 700 hit points go to those named, in that order, each as far as it needs. The choice may list their shares, such as 200, 500.
    is: healing
    choice: {of: [as needed], open: yes}
    require:
      choice = 'as needed' or word-count(choice, '') = count(targets) and sum-of(choice) > 0 and sum-of(choice) <= 700:
        Give a number of hit points for each target, and 700 at most in all.
    do:
      - let: {flood: 700, nth: 0}
      - each: targets
        set: {nth: nth + 1}
        if: flood > 0 and suits(target) and target is not dead
        then:
          - cure-ills
          - let: {share: "min(if(choice = 'as needed', flood, portion(choice, nth)), target.hp.max - target.hp)"}
          - {set: {flood: flood - share}, heal: share}

  spell Meteor Swarm:
    stats: level=9 school=evocation range=5280 sight=1 burst=40 corners=1 save=dex/{dc-of(entry)} half=1 damage=20d6 type=fire damage2=20d6 type2=bludgeoning again=free
    help: On a map, cast it again in the same turn for each of the other three meteors. One roll of damage serves all four, and nobody is struck twice.
    is: damaging
    do:
      - {if: not again and is-square(area), apply: Meteor Swarm, to: me, keep: {slot: slot, meteors: 3}, text: "Three more meteors can be aimed in this turn."}
      - let: {targets: "those(targets, not listed(it.struck-by, power.name))"}
      - {each: targets, set: {target.struck-by: "'{target.struck-by},{power.name}'"}}
      - {if: not again, set: {meteor-fire: 0, meteor-rock: 0}}
      - {if: meteor-fire > 0, alter: {damage: meteor-fire, damage2: meteor-rock}}
      - {do: land, using: {used: power, keeps-roll: yes}}
    effect:
      - {on: follow-up, if: is-this(power), then: [set: {this.meteors: this.meteors - 1}, {if: this.meteors = 0, remove: this, text: none}]}
      - {on: turn-end, remove: this, text: none}

  spell Power Word Kill:
    stats: level=9 school=enchantment range=60 sight=1
    help: It kills someone of 100 hit points or fewer.
    is: harmful, manual
    urgent: target is enemy and target is standing and target.hp <= 100 and target.hp > 20
    struck: {if: target.hp <= 100, do: die, as: target, else: {note: "{target} is unmoved."}}

  spell Prismatic Wall:
    stats: level=9 school=abjuration range=60 sight=1 wall=90 save=dex/{dc-of(entry)} half=1 rounds=100
    help: It spares your own side. To destroy a layer, aim at the token that stands for it. With no map, those named are just beyond it, and go through it if they move.
    left-out: a second wall beside the first, which it replaces
    is: harmful, manual
    choice: [straight, ring]
    require:
      not is-square(area) or not any(in-the-prism): The wall would pass through {in-the-prism}, and fail.
    do:
      - end-spell: power.name
      - set: {layers-gone: 0, layer-harm: 0}
      - {summon: Prismatic Wall, at: "if(choice = 'ring', nearer(area, square, 15), area)", rounds: power.rounds}
      - {each: called-by(power), apply: Prismatic layers, rounds: power.rounds, keep: {bright: 100, dim: 100}, text: none}
      - {if: not is-square(area), place: Glare of the wall, affects: enemies, rounds: power.rounds, stop: }
      - {place: Prismatic light, radius: 200, rounds: power.rounds}
      - if: choice is straight
        then:
          - {place: Prismatic Wall, affects: enemies, rounds: power.rounds}
          - {place: Glare of the wall, depth: 20, affects: enemies, rounds: power.rounds}
          - {place: Glare of the wall, depth: -20, affects: enemies, rounds: power.rounds}
        else:
          - {place: Prismatic Wall, ring: 15, affects: enemies, rounds: power.rounds}
          - {place: Glare of the wall, radius: 35, affects: enemies, rounds: power.rounds}
    effect: {tags: fog, on: enter, do: pass-the-layers}
    feature:
      - {on: attempt, of: anyone, if: me is not on-the-map and any(called-by(entry)), do: mind-the-layers, as: subject, using: {gone: layers-gone}}
      - {on: after-action, of: anyone, if: me is not on-the-map and any(called-by(entry)), do: try-the-layer}
    features:
      Prismatic layers:
        on: take-damage
        if: type = layer-bane(source.layers-gone + 1)
        then:
          - set: {source.layer-harm: source.layer-harm + damage}
          - {if: source.layer-harm >= layer-strength(source.layers-gone + 1), do: lose-a-layer, as: source}
      Prismatic light:
        - {on: attempt, do: mind-the-layers, using: {gone: source.layers-gone}}
        - {on: after-action, do: try-the-layer, as: source}
        - {on: action, if: action is attack and not is-shot(weapon) and side != source.side and through-prism(target), do: pass-the-layers}
      Glare of the wall:
        - on: enter, turn-start
          if: me is not blinded and me is standing
          then:
            - let: {saved: no}
            - {do: saving-throw, using: {used: entry, ability: con, difficulty: save-difficulty(entry), magical: yes, caster: source, stake: blinded}}
            - {if: not saved, apply: blinded, to: me, rounds: 10}
        - {on: exit, if: me is not on-the-map, do: pass-the-layers}

  spell Shapechange:
    stats: level=9 school=transmutation rounds=600 concentration=1 again=action
    help: The choice is any built-in up to your level in challenge, but no construct or undead. Your gear melds. Cast it again for another form.
    target: me
    is: helpful, manual
    choice: {of: [Adult Red Dragon, Planetar, Marilith, Adult Gold Dragon, Purple Worm, Pit Fiend, Balor], open: yes}
    require:
      built-in-stat(choice, 'creature') != '' and not is-a(choice, 'construct,undead'): "{choice} is no built-in, or is a construct or undead."
      rating-of(choice) <= 8 * max(level, caster-level): "{choice} has a higher challenge than {me}'s level."
    do:
      - let: {most: "if(again, hp, 100000)"}
      - {remove: all, tag: shape, from: me}
      - {apply: Shapechange, to: me, rounds: power.rounds, keep: {slot: slot, form: choice, fresh: yes}}
      - {if: hp > most, set: {hp: most}}
    effect:
      - tags: shape
        on: start, fight-start
        then:
          - let: {str-skill: str-save - modifier(str), dex-skill: dex-save - modifier(dex), con-skill: con-save - modifier(con)}
          - take-shape: "{this.form}"
            keeps: [int, wis, cha, int-save, wis-save, cha-save, class, subclass, race, level, proficiency, casting, caster-level, spell-dc, spell-attack, spell, ability, trait, skill]
          - set:
              str-save: max(str-save, modifier(str) + str-skill)
              dex-save: max(dex-save, modifier(dex) + dex-skill)
              con-save: max(con-save, modifier(con) + con-skill)
              darkvision: as-number(built-in-stat(this.form, 'darkvision'))
          - give-up-legend
          - settle-in-shape
      - &spent-legend {on: ready, do: give-up-legend}
      - {on: initiative-roll, if: form-initiative != 0, add: "form-initiative[{this.form}]"}
      - &no-legend {on: attempt, if: power has legendary, refuse: A borrowed shape has no legendary actions.}
      - {on: attempt, if: action is cast and power.innate = 0 and borrowed(power), refuse: "{me} has not the Spellcasting of this shape."}
      - {on: "damaged, after-action, turn-end", of: anyone, do: note-wounds}
      - {on: end, do: leave-shape}
      - {on: down, remove: this}

  spell Storm of Vengeance:
    stats: level=9 school=conjuration range=10000 sight=1 burst=360 save=con/{dc-of(entry)} damage=2d6 type=thunder inflicts=deafened rounds=10 concentration=1
    help: It spares you, as no map has room to stand clear (H). /do action:aim-bolts names whom its six bolts strike; otherwise it is the enemies with the most hit points.
    is: damaging, manual
    do:
      - {place: Storm of Vengeance, affects: others, rounds: power.rounds}
      - {apply: Storm caller, to: me, rounds: power.rounds, keep: {slot: slot, due: round - 1, spot: area}, text: none}
      - set: {bolt-targets: nobody}
      - {do: land, using: {targets: targets - me}}
    struck: {let: {entry: nothing, power: nothing}, apply: deafened, rounds: 50}
    features:
      Storm caller:
        on: turn-start
        let: {power: entry, used: entry, caster: me, magical: yes, area: this.spot, targets: "those(inside('Storm of Vengeance'), it is targetable)"}
        then:
          - if: storm-round = 2
            then:
              - {do: rain-down, using: {amount: 1d6, peril: "'acid'"}}
              - note: "Six bolts fall as {me}'s next turn starts. /do action:aim-bolts says on whom."
          - {if: storm-round = 3, do: six-bolts}
          - {if: storm-round = 4, do: rain-down, using: {amount: 2d6, peril: "'bludgeoning'"}}
          - if: storm-round = 5
            then: {place: Freezing rain, at: this.spot, affects: others, rough: yes, while: this}
          - if: storm-round >= 5
            then:
              - {do: rain-down, using: {amount: 1d6, peril: "'cold'"}}
              - each: those(everyone, listed('Fog Cloud,Stinking Cloud,Cloudkill,Incendiary Cloud', it.focus))
                then: {do: end-concentration, as: target}
      Freezing rain:
        - {tags: fog, on: attempt, if: action is attack and is-shot(weapon), refuse: No shot flies in this storm.}
        - {on: attempt-against, if: action is attack and weapon has range and weapon has no reach, refuse: No shot flies in this storm.}
        - {on: turn-start, if: me is concentrating, do: keep-focus, using: {difficulty: 10}}

  spell Time Stop:
    stats: level=9 school=transmutation
    help: Durations do not run in the extra turns.
    target: me
    is: helpful, manual
    do:
      - let: {stolen: 1d4 + 1}
      - {show: stolen, label: Turns}
      - extra-turns: stolen
      - {apply: Time Stop, to: me, text: none}
      - {each: "those(everyone, it is not me and it is standing)", apply: Stopped in time, tags: no-reactions, while: Time Stop, text: none}
    effect:
      - {on: "action, aim", if: "any(targets, it is not me)", then: [extra-turns: 0, &time-flows {each: everyone, remove: Stopped in time, text: none}, remove: this]}
      - {on: turn-end, then: [*time-flows, remove: this]}

  spell True Polymorph:
    stats: level=9 school=transmutation range=30 sight=1 save=wis/{dc-of(entry)} willing=1 rounds=600 concentration=1
    help: The choice is any built-in, or Statue. An object becomes a creature of yours. Whether it lasts beyond the hour is for the GM.
    is: harmful, helpful, manual
    choice: {of: [as suits, Statue, Adult Red Dragon, Planetar, Young Silver Dragon, Frog], open: yes}
    require:
      target is not down: "{target} is down, and cannot be changed."
      choice is Statue or built-in-stat(chosen-beast, 'creature') != '': "There is no built-in {choice}."
      choice is Statue or rating-of(chosen-beast) <= if(target is object, 72, own-rating(target)): "{chosen-beast} has too high a challenge for {target}."
      target is not object or size-rank(built-in-stat(chosen-beast, 'size')) <= size-rank(target.size): "{chosen-beast} is larger than {target}."
      not listed(target.kin, 'shapechanger'): "{target} is a shapechanger, on whom it does nothing."
      not (target has 'Immutable Form'): "{target}'s form cannot be changed."
    do:
      if: target is object
      then: [{do: conjure, using: {form: chosen-beast, number: 1, area: target.square, at-heel: yes}}, send-away: target]
      else: land
    struck:
      if: choice is Statue
      then: {apply: Statue, rounds: power.rounds}
      else: [{remove: all, tag: shape}, {apply: True Polymorph, rounds: power.rounds, keep: {form: chosen-beast, fresh: yes}}]
    effect:
      - {tags: shape, on: "start, fight-start", then: [{take-shape: "{this.form}", keeps: [spell]}, give-up-legend, settle-in-shape]}
      - on: attempt
        if: action is cast and not repeats(power) and forgotten(power)
        refuse: "{me} cannot cast {power} in this shape."
      - *spent-legend
      - {on: initiative-roll, if: form-initiative != 0, add: "form-initiative[{this.form}]"}
      - *no-legend
      - {on: "damaged, after-action, turn-end", of: anyone, do: note-wounds}
      - {on: end, do: leave-shape}
      - {on: down, remove: this}
    features:
      Statue:                                    # it holds even what cannot be petrified
        - {conditions: [incapacitated, petrified], tags: confined, modify: {speed: -speed, fly: -fly, swim: -swim}}
        - {on: ready, then: forfeit-turn}

  spell Weird:
    stats: level=9 school=illusion range=120 burst=30 save=wis/{dc-of(entry)} inflicts=frightened rounds=10 concentration=1
    is: harmful
    struck: lay
    effect:
      conditions: frightened
      on: turn-start
      if: me is not dead
      then: [let: {saved: no}, resave, {if: saved, remove: this, else: {deal: 4d10, type: psychic, to: me, from: source}}]

  # These seldom bear on a fight.
  spell Gate:
    stats: level=9 school=conjuration range=60 sight=1 rounds=10 concentration=1
    left-out: the portal, and whom it draws through
  spell Imprisonment:
    stats: level=9 school=abjuration minutes=1 range=30 sight=1 save=wis/{dc-of(entry)} once=1 rounds=100000
    is: harmful, manual
    left-out: the forms of prison, each of which is played as being gone
    struck: {send-away: target}
  spell True Resurrection:
    stats: level=9 school=necromancy minutes=60 clears=dead heal=1000
    is: healing, manual
    require:
      target is dead: "{target} is not dead."
    struck: [remove: poisoned, {remove: all, tag: disease}, {remove: all, tag: deep-disease}, {remove: all, tag: curse}]
  spell Wish:
    stats: level=9 school=conjuration self=1
    left-out: what is wished for, which is for the GM

  # This does not bear on a fight. What comes of it is for the GM.
  spell Astral Projection: level=9 school=necromancy minutes=60 range=10 targets=9 rounds=100000 dismiss=1

foes:
  Prismatic Wall: {stats: object=1 hp=1 ac=0 immune=all}

rules:
  give-up-legend: {if: legendary > 0, set: {legendary: 0}, shown: no}

  # As I am about to act, near a wall of which so many layers are "gone".
  mind-the-layers:
    - if: action is attack and is-shot(weapon) and gone < if(weapon.magic = 1, 2, 1) and through-prism(target)
      refuse: No such shot passes the Prismatic Wall.
    - if: action is cast and gone < 6 and (any(targets, through-prism(it) and power is not area) or behind('Prismatic Wall', square, area))
      refuse: No spell passes the Prismatic Wall.

  # Someone's spell may have been the one for my wall's next layer.
  try-the-layer:
    if: action is cast and any(targets, affected(it, 'Prismatic layers', me)) and listed(layer-bane(layers-gone + 1), library-name(power))
    do: lose-a-layer

  lose-a-layer:
    - set: {layers-gone: layers-gone + 1, layer-harm: 0}
    - note: "The {ray-color(layers-gone)} layer of the wall is destroyed."
    - {if: layers-gone = 7, end-spell: entry.name}

  # An "amount" of the "peril" falls on all the targets.
  rain-down:
    - {show: amount, label: Storm of Vengeance, verdict: "{peril}"}
    - {each: "those(targets, suits(it))", deal: amount, type: "{peril}"}

  six-bolts:
    - let: {bolts: 6}
    - {roll-damage: 10d6, type: lightning, shown: yes}
    - each: sorted(those(targets, suits(it) and if(any(bolt-targets), it in bolt-targets, it is enemy)), -it.hp)
      if: bolts > 0
      then:
        - let: {saved: no}
        - {do: saving-throw, as: target, using: {ability: dex, difficulty: save-difficulty(power), peril: lightning, for-half: yes}}
        - {deal-rolled: target, half: saved, set: {bolts: bolts - 1}}

  # In a Prismatic Wall: each of its seven layers strikes me.
  pass-the-layers:
    - let: {power: entry, used: entry, caster: source, target: me, magical: yes, ray: 1}
    - [pass-a-layer, pass-a-layer, pass-a-layer, pass-a-layer, pass-a-layer, pass-a-layer, pass-a-layer]

  pass-a-layer:
    - let: {saved: no}
    - {if: me is targetable and ray > caster.layers-gone, do: [save, {do: prism-ray, as: caster}]}
    - set: {ray: ray + 1}
