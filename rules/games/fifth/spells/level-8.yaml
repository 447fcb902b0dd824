# Spells of level 8. (H) marks a house ruling.
library:
  spell Animal Shapes:
    stats: level=8 school=transmutation range=30 sight=1 targets=50 rounds=14400 concentration=1 again=action
    help: The choice is any built-in beast that is Large or smaller, up to challenge 4, or a list with one for each target. Cast it again to give some of them another form.
    is: helpful, manual
    choice: {of: [Giant Scorpion, Polar Bear, Brown Bear, Giant Eagle, Dire Wolf], open: yes}
    require:
      not any(targets, listed-for(choice, targets, it) = ''): Give one form for all, or one for each target.
      not any(targets, not lesser-beast(listed-for(choice, targets, it))):
        "{power} gives the shape of a built-in beast that is Large or smaller, up to challenge 4, which {choice} is not."
      not any(targets, it is enemy or it is down): It changes only the willing.
      not repeats(power) or not any(targets, not affected(it, 'Animal Shapes', me)):
        {refuse: Only those whom it has changed can take another form., hint: "To cast it afresh, give slot:."}
    struck: [{remove: all, tag: shape}, {apply: Animal Shapes, rounds: power.rounds, keep: {slot: slot, form: "listed-for(choice, targets, target)", fresh: yes}}]
    effect:
      - {tags: shape, on: "start, fight-start", then: [{take-shape: "{this.form}", keeps: [int, wis, cha, spell]}, settle-in-shape]}
      - {tags: no-spells, on: attempt, do: cast-nothing}
      - {on: initiative-roll, if: form-initiative != 0, add: "form-initiative[{this.form}]"}
      - {on: "damaged, after-action, turn-end", of: anyone, do: note-wounds}
      - {on: end, do: leave-shape}
      - {on: down, remove: this}

  spell Antimagic Field:
    stats: level=8 school=abjuration burst=10 rounds=600 concentration=1
    help: With no map, those named are inside until they move.
    target: me
    is: neutral
    left-out: holding off the spells and magic items that those inside already have
    do: {place: Antimagic Field, around: me, rounds: power.rounds}
    effect:
      - {tags: no-spells, on: attempt, if: action is cast or action is use and power.magic = 1, refuse: "{me} is in an Antimagic Field."}
      - {on: start, if: me is summoned, apply: absent, to: me, while: this}
      - {on: take-damage, if: used is weapon, set: {magical: no}}
    feature:
      on: action
      of: anyone
      if: (action is cast or action is use) and travels-by-magic(power) and (subject is Antimagic Field or in-area('Antimagic Field', area))
      then: [note: "{power} fails in the Antimagic Field.", cancel]

  spell Dominate Monster:
    stats: level=8 school=enchantment range=60 sight=1 save=wis/{dc-of(entry)} inflicts=charmed rounds=600 concentration=1 again=action
    help: It fights for your side. Cast it again to play it yourself until your next turn ends.
    is: harmful, manual
    require:
      not repeats(power) or affected(target, 'Dominated', me): {refuse: "{me} does not dominate {target}.", hint: "To cast it afresh, give slot:."}
    do: {if: again, then: take-control, else: land}
    struck: {apply: Dominated, rounds: "extended(if(slot = 9, 4800, 600), 600)"}
    feature:
      - {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}
      - {on: prepare, do: reach-afar}

  spell Earthquake:
    stats: level=8 school=evocation range=500 sight=1 burst=100 save=dex/{dc-of(entry)} inflicts=prone rounds=10 concentration=1
    help: >-
      Any Large object is taken to be a structure. The GM says who stands on a fissure or
      under a falling building, with /gm effect Fissure or Collapse.
    is: harmful, manual
    do:
      - {place: Earthquake, rough: yes, rounds: power.rounds, keep: {slot: slot}}
      - {apply: Earthshaker, to: me, rounds: power.rounds, keep: {due: round + 1}, text: none}
      - each: those(targets, it is concentrating and it.grounded)
        then: {do: keep-focus, as: target, using: {difficulty: save-difficulty(power)}}
      - {do: land, using: {targets: "those(targets, it.grounded and it is not object)"}}
      - shake-structures
    struck: {do: fall-prone, as: target}
    effect:
      - {tags: ground, on: turn-end, of: anyone, if: subject = source and grounded and me is not prone, do: strike}
      - on: ground-opens
        if: grounded
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {ability: dex, difficulty: save-difficulty(entry), magical: yes, stake: "''", peril: "''", purpose: "'against the fissure'"}}
          - {if: not saved, do: fall, using: {drop: 10 * d10, cause: source}}
      - on: roof-falls
        then:
          - let: {saved: no, target: me, magical: no, used: entry, for-half: yes}
          - {do: saving-throw, using: {ability: dex, difficulty: save-difficulty(entry), stake: "''", peril: bludgeoning, purpose: "'against the rubble'"}}
          - {do: {roll-damage: 5d6, type: bludgeoning, deal-rolled: target, half: saved}, as: source}
          - {if: not saved, then: [fall-prone, {let: {entry: nothing}, apply: Buried, by: nobody, keep: {ward-dc: 20}}]}
    features:
      Earthshaker:
        on: turn-start
        then:
          - if: round = this.due
            let: {fissures: d6}
            warn: "Fissures that open, where the ground allows: {fissures}. The GM gives the effect Fissure to whoever stands on one."
          - shake-structures
      Fissure: {on: start, then: [{remove: this, text: none}, trigger: ground-opens]}
      Collapse: {on: start, then: [{remove: this, text: none}, trigger: roof-falls]}
      Buried: {conditions: [grappled, restrained], on: action, if: action is escape, then: [{do: struggle, using: {tested: "'Athletics'"}}, cancel]}

  spell Feeblemind:
    stats: level=8 school=enchantment range=150 sight=1 save=int/{dc-of(entry)} rounds=432000
    is: damaging
    do:
      each: targets
      trigger: aim-against
      who: target
      then:
        - {if: suits(target), roll-damage: 4d6, type: psychic, deal-rolled: target}
        - {do: land-on, using: {targets: target, lands: yes}}
    struck: lay
    effect:
      - {tags: [no-spells, lowers-score, instant], modify: {int: 1 - int, cha: 1 - cha}}
      - {on: attempt, if: action is cast and not repeats(power) or action is use and power is item and power.magic = 1, refuse: "{me}'s mind is too feeble for that."}

  spell Holy Aura:
    stats: level=8 school=abjuration range=30 targets=50 rounds=10 concentration=1
    help: Advantage on saves, and attacks on them have disadvantage. A fiend or undead that hits in melee may be blinded.
    is: helpful
    struck: {apply: Holy Aura, rounds: power.rounds, keep: {dim: 5, ward-dc: dc-of(power)}}
    effect:
      - {on: before-save-roll, advantage: Holy Aura}
      - {on: before-attack-roll-against, disadvantage: Holy Aura}
      - on: hit
        of: anyone
        if: target = me and not ranged and kind-in(subject, 'fiend,undead') and subject is not blinded
        then:
          - let: {saved: no, dazzled: subject}
          - {do: saving-throw, as: dazzled, using: {used: entry, ability: con, difficulty: this.ward-dc, magical: yes, stake: blinded}}
          - {if: not saved, apply: blinded, to: dazzled, by: source, while: this}

  spell Incendiary Cloud:
    stats: level=8 school=conjuration range=150 burst=20 corners=1 save=dex/{dc-of(entry)} half=1 damage=10d8 type=fire rounds=10 concentration=1
    help: With no map, those named are inside until they move.
    is: damaging
    do: [land, {place: Incendiary Cloud, rounds: power.rounds, keep: {slot: slot}}]
    effect:
      - {tags: fog, on: enter, do: strike-once}
      - {on: turn-end, do: strike}
    feature: {on: turn-start, do: drift}

  spell Maze:
    stats: level=8 school=conjuration range=60 sight=1 escape=20 rounds=100 concentration=1
    help: The way out is /escape.
    is: harmful, manual
    struck: lay
    effect:
      - {conditions: absent, modify: {speed: -speed, fly: -fly, swim: -swim}}
      - on: action
        if: action is escape
        then:
          - let: {passed: me has 'Labyrinthine Recall'}
          - {if: not passed, do: ability-check, using: {tested: int, difficulty: 20}}
          - {if: passed, remove: this}
          - cancel

  spell Mind Blank:
    stats: level=8 school=abjuration rounds=14400
    help: The spells of a power like Wish's, which it also foils, are the enchantments of levels 8 and 9 that leave an effect (H).
    is: helpful, manual
    struck: [remove: charmed, lay]
    effect:
      - {on: resistance, if: type is psychic, set: {immunity: yes}}
      - {on: impose, if: effect is charmed, set: {immunity: yes}}
      - {on: take-effect, if: actor is enemy and (power.school is divination or power.school is enchantment and power.level >= 8), cancel: }

  spell Power Word Stun:
    stats: level=8 school=enchantment range=60 sight=1 save=con/{dc-of(entry)} inflicts=stunned repeat=1
    help: It stuns someone of 150 hit points or fewer, who saves as each turn ends.
    is: harmful, manual
    urgent: target is enemy and target is standing and not target.hindered and target.hp <= 150 and target.hp > 50 and (slots8 > 0 or slots8.max = 0)
    do:
      each: targets
      trigger: aim-against
      who: target
      then: {if: target.hp <= 150 and suits(target), apply: stunned, tags: instant, else: {note: "{target} is unmoved."}}

  spell Sunburst:
    stats: level=8 school=evocation range=150 burst=60 save=con/{dc-of(entry)} half=1 damage=12d6 type=radiant inflicts=blinded repeat=1 rounds=10
    is: damaging
    struck: {apply: blinded, rounds: power.rounds, tags: instant}
    do:
      - let: {sunlit: targets}
      - each: those(everyone, it.focus = 'Darkness')
        if: if(is-square(area), feet-between(center('Darkness', target), area) <= 75, any(sunlit, affected(it, 'Darkness', target)))
        then: {do: end-concentration, as: target}
      - {do: land, using: {rising: yes}}
    feature: {on: before-save-roll-against, if: "is-this(used) and given(rising) and kind-in(target, 'undead,ooze')", disadvantage: sunlight}

  # These seldom bear on a fight.
  spell Antipathy/Sympathy:
    stats: level=8 school=enchantment minutes=60 range=60 rounds=100000
    left-out: whom it draws or repels
  spell Glibness:
    stats: level=8 school=transmutation rounds=600
    target: me
    is: helpful, manual
    effect: {on: check-roll, if: ability is cha and natural < 15, add: 15 - natural}

  # These do not bear on a fight. What comes of them is for the GM.
  spell Clone: level=8 school=necromancy minutes=60
  spell Control Weather: level=8 school=transmutation minutes=10 self=1 rounds=4800 concentration=1
  spell Demiplane: level=8 school=conjuration silent=1 range=60 sight=1 rounds=600

formulas:
  lesser-beast(form): is-a(form, 'beast') and rating-of(form) <= 32 and size-rank(built-in-stat(form, 'size')) <= 3
  structure(thing): thing is object and thing is not down and thing is not summoned and (size-rank(thing.size) >= 3 or thing is Wall section)

rules:
  shake-structures:
    - let: {magical: yes, spot: "center('Earthquake', me)"}
    - each: those(everyone, structure(it) and (affected(it, 'Earthquake', me) or it is on-the-map and feet-between(it.square, spot) <= 100))
      then:
        - let: {building: target is not Wall section}
        - {deal: 50, type: bludgeoning, to: target}
        - {if: building and target is down, warn: "{target} collapses. The GM gives the effect Collapse to all within half its height."}
