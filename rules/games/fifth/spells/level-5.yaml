# Spells of level 5. (H) marks a house ruling.
stats:
  ordeal: {min: 0, max: 4, optional: yes, lasts: yes, help: "the penalty for coming back from the dead, which each long rest lessens"}

counters:
  shell-moving: {kind: flag, reset: every-turn}  # it is on its way, with its Antilife Shell

tables:
  object-weight: {Tiny: 1, Small: 1, Medium: 2, Large: 4, Huge: 8}
  weakened-by: {Blinding Sickness: wis, Filth Fever: str, Flesh Rot: cha, Mindfire: int, Seizure: dex, Slimy Doom: con}

formulas:
  one-size: listed('Tiny,Small,Medium,Large,Huge', choice)
  object-room(rank): 10 + 2 * max(rank - 5, 0)
  objects(bulk): number-listed(choice, bulk)
  objects-listed: objects('Tiny') + objects('Small') + objects('Medium') + objects('Large') + objects('Huge')
  objects-weight: objects('Tiny') + objects('Small') + 2 * objects('Medium') + 4 * objects('Large') + 8 * objects('Huge')
  hand: first(called-by(power))
  grasping-hand: first(those(everyone, affected(it, 'Arcane Hand', source)))
  screened: used is not weapon and used.no-cover = 0   # whether cover helps with this save
  beguiled(who): who is charmed or who is frightened or tagged('possession', who)
  unearthly(who): planar(who) or who.creature is undead
  gravest-ill: >-
    if(me is petrified, 'petrified', me is charmed, 'charmed', tagged('curse', me), 'curse', tagged('lowers-maximum', me), 'maximum',
    tagged('lowers-score', me), 'score', tagged('madness', me), 'madness', 'exhaustion')
  in-grasp(spot): is-square(spot) and feet-between(target.square, spot) <= 30 and distance-to(spot) <= 60 and clear-line(target.square, spot)
  hedged(who): who is targetable and who is not object and not kind-in(who, 'undead,construct')
  at-arms-length: >-
    action is attack and not is-shot(weapon) and weapon.reach <= 5 or listed('grapple,shove,assist,stabilize,wake,rescue', action) or
    (action is cast or action is use) and power has no range and power is not area

library:
  spell Animate Objects:
    stats: level=5 school=transmutation range=120 rounds=10 concentration=1
    help: 'One size gives as many as can be, and `choice:"1 Large, 6 Tiny"` mixes them. They are taken to be at hand, and one order to stand all fight.'
    target: square-or-me
    is: summoning
    choice: {of: [Large, Tiny, Small, Medium, Huge], open: yes}
    require:
      one-size or objects-listed > 0 and objects-listed = number-listed(choice, ''): 'Give a size from Tiny to Huge, or so many of each, as in "1 Large, 6 Tiny".'
      one-size or objects-weight <= object-room(slot-for(power)): "Those count as {objects-weight} objects, and that slot animates {object-room(slot-for(power))}."
    do:
      - if: one-size
        then: [{do: conjure, using: {form: "'{choice} Object'", number: object-room(slot) / object-weight(choice)}}, stop]
      - {apply: Conjured, to: me, rounds: power.rounds, keep: {slot: slot, form: "'Tiny Object'", number: objects-listed, at-heel: no}, text: none}
      - {do: animate, using: {form: "'Huge'"}}
      - {do: animate, using: {form: "'Large'"}}
      - {do: animate, using: {form: "'Medium'"}}
      - {do: animate, using: {form: "'Small'"}}
      - {do: animate, using: {form: "'Tiny'"}}

  spell Antilife Shell:
    stats: level=5 school=abjuration burst=10 rounds=600 concentration=1
    help: With no map, those named are inside it, and no others can come within 5 feet of you.
    target: me
    is: neutral
    do:
      - {place: Antilife Shell, around: me, fence: yes, stops: "those(everyone, it is not me and hedged(it))", rounds: power.rounds}
      - {apply: Within the shell, to: me, rounds: power.rounds, text: none}
    effect:
      - {on: "start, end", if: source.shell-moving and me != source and hedged(me), do: end-concentration, as: source}
      - {on: attempt, if: me != source and hedged(me), do: stay-shut-in}
    features:
      Within the shell:
        - {on: action, set: {shell-moving: "listed('move,dash,disengage', action) or action is cast and travels-by-magic(power)"}}
        - {on: "fight-start, turn-start, after-action", of: anyone, bar: "those(everyone, it is not me and hedged(it))"}
        - on: attempt
          of: anyone
          if: subject != me and hedged(subject) and any(targets, between('Antilife Shell', subject, it))
          let: {sheltered: me}
          do: {if: at-arms-length, refuse: "{me} cannot reach through {sheltered}'s Antilife Shell."}
          as: subject

  spell Arcane Hand:
    stats: level=5 school=evocation range=125 melee=1 no-cover=1 attack={attack-of(entry)} damage=4d8 type=force upcast=2d8 rounds=10 concentration=1 again=bonus
    help: Cast it again to move the hand and use it. It stands on one square beside its target, and pushes away from itself. Interposed, it keeps its target from touching you (H).
    is: damaging
    choice: [Fist, Push, Grasp, Interpose]
    require:
      not repeats(power) or distance(hand, target) <= 65: {refuse: "{target} is too far from the hand, which moves 60 feet.", hint: "To cast it afresh, give slot:."}
      repeats(power) or sees-way-to(60): "{me} sees no space for the hand within its move of {target}."
      choice is not Grasp or size-rank(target.size) <= 4: "{target} is too large to grasp."
    do:
      - if: not again
        then:
          - set: {not-again: power.name}
          - {summon: Arcane Hand, at: target, rounds: power.rounds}
          - {each: hand, set: {target.hp.max: hp.max, target.hp: hp.max}, apply: Arcane Hand, rounds: power.rounds, keep: {slot: slot}, text: none}
      - {if: "hand is on-the-map and not adjacent(hand, target)", teleport: hand, at: target}
      - {if: choice is Push or choice is Grasp, trigger: aim-against, who: target}
      - let: {passed: no, crushing: "choice is Grasp and affected(target, 'In the hand', me)", opponent: target}
      - {if: not suits(target), stop: }
      - {if: crushing, roll-damage: "dice(2 + 2 * levels-above, 6) + modifier-of(power)", type: bludgeoning, deal-rolled: target, stop: }
      - {each: everyone, then: [{remove: In the hand, by: me}, {remove: Behind the hand, by: me}]}
      - {if: choice is Fist, then: [let: {foe: engaged}, land, set: {engaged: foe}]}   # its blow puts me in no melee
      - {if: choice is Interpose, apply: Behind the hand}
      - {if: choice is Push, do: contest, as: hand, using: {tested: str, opposed-by: "'Athletics'"}}
      - if: choice is Grasp
        do: contest
        as: hand
        using: {tested: str, opposed-by: "if(target.nimbler, 'Acrobatics', 'Athletics')"}
      - {if: passed and choice is Grasp, apply: In the hand}
      - if: passed and choice is Push
        then: [{push: 5 + 5 * modifier-of(power), from: hand}, {if: hand is on-the-map, teleport: hand, at: target}]
    feature: {on: prepare, do: reach-afar}
    effect:
      - {on: before-check-roll, if: target is not me and size-rank(target.size) <= 2, advantage: the hand is larger}
      - {on: down, do: end-concentration, as: source}
    features:
      In the hand:
        - conditions: grappled
          on: action
          if: action is escape
          then:
            - let: {passed: no}
            - {do: contest, using: {target: grasping-hand, tested: best-footing, opposed-by: "'str'"}}
            - {if: passed, remove: this}
            - cancel
        - {on: "pushed, pulled, teleported", if: not adjacent(grasping-hand), remove: this}
      Behind the hand:
        - {on: aim, if: target = source and used.no-cover = 0, set: {cover: "max(cover, 2)"}}
        - {on: save-roll, of: anyone, if: subject = source and caster = me and ability is dex and screened, add: "max(2 - subject.cover-for-save, 0)"}
        - on: attempt
          if: str <= 26 and source in targets and (at-arms-length or action is attack and not is-shot(weapon))
          refuse: "The hand keeps {me} from {source}."

  spell Cloudkill:
    stats: level=5 school=conjuration range=120 burst=20 corners=1 save=con/{dc-of(entry)} half=1 damage=5d8 type=poison upcast=1d8 rounds=100 concentration=1
    help: With no map, those named are inside until they move.
    is: damaging
    do: {place: Cloudkill, rounds: power.rounds, keep: {slot: slot}}
    effect: {tags: fog, on: "enter, turn-start", if: "not behind('Wind Wall', square, center('Cloudkill', source))", do: strike-once}
    feature: {on: turn-start, do: drift}

  spell Cone of Cold: level=5 school=evocation cone=60 save=con/{dc-of(entry)} half=1 damage=8d8 type=cold upcast=1d8

  spell Conjure Elemental:
    stats: level=5 school=conjuration minutes=1 range=90 rounds=600 concentration=1
    help: The choice is any built-in elemental up to the slot's level in challenge. Its element is taken to be at hand.
    target: square-or-me
    is: summoning, manual
    choice: {of: [Earth Elemental, Air Elemental, Fire Elemental, Water Elemental, Xorn, Salamander, Invisible Stalker], open: yes}
    require:
      is-a(choice, 'elemental') and rating-of(choice) <= 8 * max(slot-for(power), 5):
        "{power} calls a built-in elemental whose challenge is at most the slot's level, which {choice} is not."
    do: bind-servant

  spell Contagion:
    stats: level=5 school=necromancy attack={attack-of(entry)} rounds=100000
    is: harmful, manual
    choice: [Slimy Doom, Blinding Sickness, Filth Fever, Flesh Rot, Mindfire, Seizure]
    struck:
      - {apply: Contagion, rounds: power.rounds, keep: {ward-dc: dc-of(power), made: 0, failed: 0}}
    effect:
      - {tags: disease, on: start, if: this.choice = 'Blinding Sickness', apply: blinded, to: me, while: this}
      - {on: before-check-roll, if: ability = weakened-by(this.choice), disadvantage: "{this.choice}"}
      - {on: before-initiative-roll, if: this.choice = 'Seizure', disadvantage: Seizure}
      - {on: before-save-roll, if: ability = weakened-by(this.choice) and ability is not cha, disadvantage: "{this.choice}"}
      - on: before-attack-roll
        if: used is weapon and this.choice = if(strikes-by-strength(used), 'Filth Fever', 'Seizure')
        disadvantage: "{this.choice}"
      - {on: resistance, if: this.choice = 'Flesh Rot', set: {vulnerability: yes}}
      - {on: "start, ready", if: this.choice = 'Mindfire', then: use-reaction}
      - {on: ready, if: this.choice = 'Mindfire', do: act-confused}
      - {on: damaged, if: this.choice = 'Slimy Doom' and damage > 0 and me is standing, apply: stunned, to: me, until: bearer-turn-end}
      - on: turn-end
        if: this.failed < 3 and me is targetable
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {used: entry, ability: con, difficulty: this.ward-dc, magical: yes, purpose: "'against Contagion'"}}
          - {if: saved, set: {this.made: this.made + 1}, else: {set: {this.failed: this.failed + 1}}}
          - {if: this.failed = 3, note: "The disease has taken hold of {me}."}
          - {if: this.made = 3, remove: this}

  spell Dispel Evil and Good:
    stats: level=5 school=abjuration attack={attack-of(entry)} rounds=10 concentration=1 again=action
    help: Cast it again at an unearthly enemy to send it home, or at anyone else to free its mind. Either ends the spell.
    is: harmful, helpful, manual
    require:
      repeats(power) or target is me: "{power} is cast on its user. Leave target: out."
      not repeats(power) or target is ally or unearthly(target) or beguiled(target): "{target} is no celestial, elemental, fey, fiend or undead."
    do:
      - {if: not again, do: lay-on-me, stop: }
      - let: {hit: no, saved: yes, touched: target, dismissal: target is enemy and unearthly(target)}
      - if: not dismissal
        each: those(everyone, unearthly(it))
        then:
          - {remove: charmed, from: touched, by: target}
          - {remove: frightened, from: touched, by: target}
          - {remove: all, tag: possession, from: touched, by: target}
      - {if: dismissal, do: spell-attack}
      - {if: hit and suits(target), do: saving-throw, as: target, using: {ability: cha, difficulty: "spell-figure(caster, power, 'spell-dc')"}}
      - end-concentration
      - {if: not saved, send-away: target}
    effect: {on: before-attack-roll-against, if: unearthly(attacker), disadvantage: Dispel Evil and Good}

  spell Dominate Person:
    stats: level=5 school=enchantment range=60 sight=1 only=humanoid save=wis/{dc-of(entry)} inflicts=charmed rounds=10 concentration=1 again=action
    help: It fights for your side. Cast it again to play it yourself until your next turn ends.
    is: harmful, manual
    require:
      not repeats(power) or affected(target, 'Dominated', me): {refuse: "{me} does not dominate {target}.", hint: "To cast it afresh, give slot:."}
    do: {if: again, then: take-control, else: land}
    struck: {apply: Dominated, rounds: "extended(if(slot >= 8, 4800, slot = 7, 600, slot = 6, 100, 10), 10)"}
    feature:
      - {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}
      - {on: prepare, do: reach-afar}

  spell Flame Strike:
    stats: level=5 school=evocation range=60 burst=10 save=dex/{dc-of(entry)} half=1 damage=4d6 type=fire damage2=4d6 type2=radiant
    help: The choice is the damage that a higher slot adds to.
    choice: [radiant, fire]
    feature: {on: deal-damage, if: is-this(used) and levels-above > 0, extra: "dice(levels-above, 6)", type: "{choice}"}

  spell Greater Restoration:
    stats: level=5 school=abjuration
    help: Unless you choose, it ends the worst. Maximum and score are what has lowered the hit point maximum or an ability score.
    is: helpful, manual
    between-fights: yes
    choice: [worst, petrified, charmed, curse, maximum, score, madness, exhaustion]
    struck:
      - let: {ill: "if(choice is worst, target.gravest-ill, choice)"}
      - {if: ill = 'exhaustion' and target.exhaustion > 0, set: {target.exhaustion: target.exhaustion - 1}, note: "{target} is less exhausted.", stop: }
      - {do: [lift-one: "if(listed('maximum,score', ill), 'lowers-{ill}', ill)"], as: target}

  spell Hold Monster: level=5 school=enchantment range=90 sight=1 except=undead more-targets=1 apart=30 save=wis/{dc-of(entry)} effect=paralyzed repeat=1 rounds=10 concentration=1

  spell Insect Plague:
    stats: level=5 school=conjuration range=300 burst=20 corners=1 save=con/{dc-of(entry)} half=1 damage=4d10 type=piercing upcast=1d10 rounds=100 concentration=1
    is: damaging
    do: [{place: Insect Plague, rough: yes, rounds: power.rounds, keep: {slot: slot}}, land]
    effect:
      - {tags: haze, on: enter, do: strike-once}
      - {on: turn-end, do: strike}
      - {on: before-check-roll, if: tested = 'Perception', disadvantage: the locusts}

  spell Mass Cure Wounds:
    stats: level=5 school=conjuration range=90 targets=6 apart=60 except=undead,construct heal=3d8+{modifier-of(entry)} upcast=1d8
    help: Its range counts the 30 feet of its sphere.

  spell Telekinesis:
    stats: level=5 school=transmutation range=60 sight=1 rounds=100 concentration=1 again=action
    help: Cast it again to keep hold, or to take another. It holds its target where it is, pushes or pulls it 30 feet, moves it to a square such as C4, or takes its weapon. Other objects are for the GM.
    is: harmful, manual
    choice: {of: [hold, push, pull, disarm], open: yes}
    require:
      listed('hold,push,pull,disarm', choice) or in-grasp(as-square(choice)): "{choice} is no open square within 30 feet of {target} and 60 of {me}."
      choice is disarm or size-rank(target.size) <= 4: "{target} is too large to move."
    do:
      - {if: not again, do: lay-on-me}
      - {trigger: aim-against, who: target}
      - let: {passed: no, held: target}
      - {each: "those(everyone, it != held)", remove: Telekinetic grip, by: me}
      - {if: suits(target), do: contest, using: {tested: casting-of(power), opposed-by: "'str'"}}
      - if: not passed
        stop:
      - {if: choice is disarm, do: let-go, as: target, using: {spot: caster.square}, stop: }
      - {if: choice = 'push', push: "min(30, 60 - distance(target))"}
      - {if: choice = 'pull', pull: 30}
      - {if: is-square(as-square(choice)), teleport: target, at: as-square(choice)}
      - {apply: Telekinetic grip, until: source-turn-end}
    features:
      Telekinetic grip: {conditions: restrained}

  spell Wall of Force:
    stats: level=5 school=evocation range=120 wall=100 rounds=100 concentration=1
    help: The choice may be its squares, such as E1:E5. Whoever is in its way ends up beyond it, or on the near side. With no map, those named are shut in.
    is: neutral
    choice: {of: [flat, near side, dome], open: yes}
    require:
      listed('flat,near side,dome', choice) or drawn-within(100): Give a shape, or up to 100 feet of open squares in one piece, with at among them.
    do: [lay-clear-wall, clear-the-wall]
    feature: {on: attempt, of: anyone, do: mind-the-wall}
    effect: {on: attempt, do: stay-shut-in}

  spell Wall of Stone:
    stats: level=5 school=evocation range=120 wall=100 rounds=100 concentration=1
    help: >-
      The choice may be its squares, such as E1:E5; beyond 100 feet it is thin. Each panel can be attacked, and none falls with another.
      With no map, those named are shut in until one panel is broken.
    is: neutral
    choice: {of: [flat, near side, ring], open: yes}
    require:
      listed('flat,near side,ring', choice) or drawn-within(200): Give a shape, or up to 200 feet of open squares in one piece, with at among them.
    do:
      - each: those(targets, it is not on-the-map)
        then: [let: {saved: no}, {do: dodge-the-wall, as: target}, {if: saved, set: {targets: targets - target}}]
      - {do: lay-opaque-wall, using: {lasting-for: 0}}
      - clear-the-wall
      - each: those(everyone, it is enemy and it.penned)
        then: [let: {saved: no}, {do: dodge-the-wall, as: target}, {if: saved, do: [leap-clear], as: target}]
      - divide: "'Stone Panel'"
      - {if: wall-length(choice) > 100, each: new-sections, set: {target.hp.max: 90}}
      - {do: join-sections, using: {lasting-for: 0}}
      - {apply: Setting stone, to: me, rounds: power.rounds, keep: {due: round + power.rounds}, text: none}
    feature: {on: attempt, of: anyone, do: mind-the-wall}
    effect: {on: attempt, do: stay-shut-in}
    features:
      Setting stone: {on: end, if: round >= this.due, set: {focus: "''"}, unmark: concentrating, note: "{me}'s {entry} stands for good."}

  # These seldom bear on a fight.
  spell Contact Other Plane:
    stats: level=5 school=divination minutes=1
    target: me
    is: neutral
    do:
      - let: {saved: no}
      - {do: saving-throw, using: {ability: int, difficulty: 15, stake: "''", peril: psychic, purpose: "''"}}
      - {if: not saved, then: [{deal: 6d6, type: psychic, to: me}, {apply: Insane, to: me, rounds: 4800}]}
    features:
      Insane: {tags: [madness, instant], on: attempt, if: takes-action, refuse: "{me} is insane, and can take no actions."}
  spell Passwall:
    stats: level=5 school=transmutation range=30 sight=1 rounds=600
    left-out: the passage, which is for the GM to paint
  spell Geas:
    stats: level=5 school=enchantment minutes=1 range=60 sight=1 save=wis/{dc-of(entry)} inflicts=charmed rounds=432000 dismiss=1
    help: The table judges what goes against the command, and /do action:disobey says so. A creature with an Intelligence under 4 knows no language.
    is: harmful, manual
    require:
      target is not deafened and target.int >= 4: "{target} cannot understand the command."
    effect:
      - {conditions: charmed, tags: curse}
      - on: disobeyed
        if: not (me has 'Geas suffered')
        then: [{deal: 5d10, type: psychic, to: me, from: source}, {let: {entry: nothing}, apply: Geas suffered, rounds: 4800, text: none}]
  spell Hallow:
    stats: level=5 school=evocation minutes=1440 rounds=100000
    left-out: whom it keeps out, and its further effect
  spell Mislead:
    stats: level=5 school=illusion silent=1 rounds=600 concentration=1
    target: me
    is: helpful, manual
    left-out: the double
    effect:
      - {conditions: invisible, tags: ends-on-attack, on: "hit, miss", remove: this}
      - {on: casting, if: power has no attack, remove: this}
  spell Modify Memory:
    stats: level=5 school=enchantment range=30 sight=1 save=wis/{dc-of(entry)} inflicts=charmed rounds=10 concentration=1
    is: harmful, manual
    effect:
      - {conditions: [charmed, incapacitated], on: damaged, if: damage > 0, remove: this}
      - {on: casting, of: anyone, if: me in targets and power is not area, remove: this}
    feature: {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}
  spell Planar Binding:
    stats: level=5 school=abjuration minutes=60 range=60 only=celestial,elemental,fey,fiend save=cha/{dc-of(entry)} rounds=14400
    is: harmful, manual
    left-out: the service, which is for the GM
  spell Raise Dead:
    stats: level=5 school=necromancy minutes=60 except=undead clears=dead heal=1
    is: healing, manual
    require: &is-dead
      target is dead: "{target} is not dead."
    struck: come-back
  spell Reincarnate:
    stats: level=5 school=transmutation minutes=60 only=humanoid clears=dead heal=1000
    is: healing, manual
    left-out: the new race
    require: *is-dead
  spell Tree Stride:
    stats: level=5 school=conjuration self=1 rounds=10 concentration=1
    left-out: stepping from tree to tree

  # These do not bear on a fight. What comes of them is for the GM.
  spell Awaken: level=5 school=transmutation minutes=480
  spell Commune: level=5 school=divination minutes=1 self=1 rounds=10
  spell Commune With Nature: level=5 school=divination minutes=1 self=1
  spell Creation: level=5 school=illusion minutes=1 range=30 rounds=14400
  spell Dream: level=5 school=illusion minutes=1 self=1 rounds=4800
  spell Legend Lore: level=5 school=divination minutes=10 self=1
  spell Scrying: level=5 school=divination minutes=10 self=1 rounds=100 concentration=1
  spell Seeming: level=5 school=illusion range=30 sight=1 targets=50 rounds=4800 dismiss=1
  spell Telepathic Bond: level=5 school=divination range=30 targets=8 rounds=600
  spell Teleportation Circle: level=5 school=conjuration minutes=1 range=10 rounds=1

actions:
  disobey:
    help: Act against the command of a Geas
    target: none
    spends: none
    require:
      me is Geas: "{me} is under no Geas."
    headline: "{me} defies the Geas"
    trigger: disobeyed

rules:
  animate: {summon: "{form} Object", count: objects(form), at: area, with: first(called-by(power)), while: Conjured}

  # The target is alive again, and the worse for it.
  come-back:
    - remove: poisoned
    - {remove: all, tag: disease}
    - set: {target.ordeal: 4}
    - {let: {entry: nothing, power: nothing}, apply: Back from the dead, to: target, rounds: 100000, text: "{target} has -4 to attacks, saves and checks, and 1 less of that after each long rest."}

  # A wall is about to shut me in. I set "saved" if I get away.
  dodge-the-wall:
    - if: left(reaction) = 0 or current-speed = 0
      stop:
    - {do: saving-throw, using: {ability: dex, difficulty: "spell-figure(caster, power, 'spell-dc')", purpose: "'to get clear'"}}
    - if: not saved
      stop:
    - ask: me
      name: get-clear
      text: "{me} can spend a reaction to get clear of the wall."
      choices: [leap, stay]
      default: leap
    - {if: answer = 'leap', then: use-reaction, else: {set: {saved: no}}}

  # I call one of the "choice", which turns on me if I lose my concentration.
  bind-servant:
    - {apply: Bound servant, to: me, rounds: power.rounds, keep: {slot: slot, due: round + power.rounds}, text: none}
    - {do: call-servant, using: {form: choice}}

  # Conjure Fey's beast is a fey spirit.
  call-servant:
    - {summon: "{form}", at: area, rounds: power.rounds}
    - {each: "those(called-by(power), it.creature is beast)", set: {target.creature: fey}}

features:
  Back from the dead:
    - {on: "attack-roll, save-roll, check-roll, initiative-roll", if: ordeal > 0, add: "-ordeal[back from the dead]"}
    - {on: fight-start, if: ordeal = 0, remove: this, text: none}
  Mending from death: {for: everyone, on: long-rest, if: ordeal > 0, set: {ordeal: ordeal - 1}}

  Bound servant:
    - {on: dismissing, if: focus = entry.name, set: {this.due: 0}}
    - {on: fight-start, do: call-servant, using: {form: this.choice, power: entry}}
    - {on: down, of: ally, if: subject in called-by(entry), remove: this}
    - {on: end, if: round < this.due, each: "those(called-by(entry), it is standing)", set-loose: target}

foes:
  Arcane Hand: {stats: "object=1 hp=1 ac=20 str=26 dex=10 immune=poison,psychic"}
  Stone Panel: {stats: "object=1 hp=180 ac=15 immune=poison,psychic", entries: [trait Part of a wall]}
  Tiny Object:
    stats: type=construct size=tiny hp=20 ac=18 str=4 dex=18 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=8 damage=1d4+4 type=bludgeoning", trait Eyeless]
  Small Object:
    stats: type=construct size=small hp=25 ac=16 str=6 dex=14 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=6 damage=1d8+2 type=bludgeoning", trait Eyeless]
  Medium Object:
    stats: type=construct size=medium hp=40 ac=13 str=10 dex=12 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=5 damage=2d6+1 type=bludgeoning", trait Eyeless]
  Large Object:
    stats: type=construct size=large hp=50 ac=10 str=14 dex=10 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=6 damage=2d10+2 type=bludgeoning", trait Eyeless]
  Huge Object:
    stats: type=construct size=huge hp=80 ac=10 str=18 dex=6 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=8 damage=2d12+4 type=bludgeoning", trait Eyeless]
