# Spells of level 5. (H) marks a house ruling.
tables:
  object-weight: {Tiny: 1, Small: 1, Medium: 2, Large: 4, Huge: 8}
  weakened-by: {Blinding Sickness: wis, Filth Fever: str, Flesh Rot: cha, Mindfire: int, Seizure: dex, Slimy Doom: con}

formulas:
  hand: first(called-by(power))
  unearthly(who): planar(who) or who.creature is undead
  gravest-ill: >-
    if(me is petrified, 'petrified', me is charmed, 'charmed', tagged('curse', me), 'curse', tagged('lowers-maximum', me), 'maximum',
    tagged('lowers-score', me), 'score', 'exhaustion')

library:
  spell Animate Objects:
    stats: level=5 school=transmutation range=120 rounds=10 concentration=1
    help: The objects are taken to be at hand and all of one size, and one order to stand all fight. Each rolls its own initiative.
    target: square-or-me
    is: summoning
    choice: [Large, Tiny, Small, Medium, Huge]
    do: {do: conjure, using: {form: "'{choice} Object'", number: (10 + 2 * levels-above) / object-weight(choice)}}

  spell Antilife Shell:
    left-out: barring those who join the fight later
    stats: level=5 school=abjuration burst=10 rounds=600 concentration=1
    help: With no map, those named are inside it, and no others can come within 5 feet of you.
    target: me
    is: neutral
    do:
      - {place: Antilife Shell, around: me, affects: others, stops: "those(everyone, it is not me and not kind-in(it, 'undead,construct'))", rounds: power.rounds}
      - {apply: Within the shell, to: me, rounds: power.rounds, text: none}
    effect: {on: start, if: "source is Within the shell and source.my-turn and not kind-in(me, 'undead,construct')", do: end-concentration, as: source}
    features:
      Within the shell:
        on: attempt-against
        if: >-
          actor is not me and not affected(actor, 'Antilife Shell', me) and not kind-in(actor, 'undead,construct') and
          (action is attack and weapon has no range and weapon.reach <= 5 or listed('grapple,shove', action) or action is cast and power has no range and power is not area)
        refuse: "{actor} cannot reach through {me}'s Antilife Shell."

  spell Arcane Hand:
    stats: level=5 school=evocation range=120 melee=1 attack={spell-attack} damage=4d8 type=force upcast=2d8 rounds=10 concentration=1 again=bonus
    help: Cast it again to move the hand and use it. It stands on one square beside its target, and pushes away from itself.
    is: damaging
    choice: [Fist, Push, Grasp, Interpose]
    require:
      not repeats(power) or distance(hand, target) <= 65: {refuse: "{target} is too far from the hand, which moves 60 feet.", hint: "To cast it afresh, give slot:."}
      choice is not Grasp or size-rank(target.size) <= 4: "{target} is too large to grasp."
    do:
      - if: not again
        then:
          - {summon: Arcane Hand, at: target, rounds: power.rounds}
          - {each: hand, set: {target.hp.max: hp.max, target.hp: hp.max}, apply: Arcane Hand, rounds: power.rounds, keep: {slot: slot}, text: none}
      - {if: "hand is on-the-map and not adjacent(hand, target)", teleport: hand, at: target}
      - let: {passed: no, crushing: "choice is Grasp and affected(target, 'In the hand', me)", opponent: target}
      - {if: crushing, deal: "dice(2 + 2 * levels-above, 6) + spell-modifier", type: bludgeoning, stop: }
      - {each: everyone, then: [{remove: In the hand, by: me}, {remove: Behind the hand, by: me}]}
      - {if: choice is Fist, do: land}
      - {if: choice is Interpose, apply: Behind the hand}
      - {if: choice is Push, do: contest, as: hand, using: {tested: str, opposed-by: "'Athletics'"}}
      - if: choice is Grasp
        do: contest
        as: hand
        using: {tested: str, opposed-by: "if(target.nimbler, 'Acrobatics', 'Athletics')"}
      - {if: passed and choice is Grasp, apply: In the hand}
      - if: passed and choice is Push
        then: [{push: 5 + 5 * spell-modifier, from: hand}, {if: hand is on-the-map, teleport: hand, at: target}]
    effect:
      - {on: before-check-roll, if: size-rank(target.size) <= 2, advantage: the hand is larger}
      - {on: down, do: end-concentration, as: source}
    features:
      In the hand: {conditions: grappled}
      Behind the hand:
        - {on: aim, if: target = source, set: {cover: "max(cover, 2)"}}
        - {on: save-roll, of: anyone, if: subject = source and caster = me and ability is dex, add: 2}
        - {on: attempt, if: action is attack and target = source and weapon has no range and str <= 26, refuse: "The hand keeps {me} from {source}."}

  spell Cloudkill:
    stats: level=5 school=conjuration range=120 burst=20 save=con/{spell-dc} half=1 damage=5d8 type=poison upcast=1d8 rounds=100 concentration=1
    help: With no map, those named are inside until they move.
    is: damaging
    do: {place: Cloudkill, rounds: power.rounds, keep: {slot: slot}}
    effect: {tags: fog, on: "enter, turn-start", if: "not behind('Wind Wall', square, center('Cloudkill', source))", do: strike-once}
    feature: {on: turn-start, do: drift}

  spell Cone of Cold: level=5 school=evocation cone=60 save=con/{spell-dc} half=1 damage=8d8 type=cold upcast=1d8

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
    stats: level=5 school=necromancy attack={spell-attack} rounds=100000
    is: harmful, manual
    choice: [Slimy Doom, Blinding Sickness, Filth Fever, Flesh Rot, Mindfire, Seizure]
    struck:
      - {apply: Contagion, rounds: power.rounds, keep: {ward-dc: spell-dc, made: 0, failed: 0}}
    effect:
      - {tags: disease, on: start, if: this.choice = 'Blinding Sickness', apply: blinded, to: me, while: this}
      - {on: before-check-roll, if: ability = weakened-by(this.choice), disadvantage: "{this.choice}"}
      - {on: before-save-roll, if: ability = weakened-by(this.choice) and ability is not cha, disadvantage: "{this.choice}"}
      - on: before-attack-roll
        if: used is weapon and this.choice = if(uses-strength(used), 'Filth Fever', 'Seizure')
        disadvantage: "{this.choice}"
      - {on: resistance, if: this.choice = 'Flesh Rot', set: {vulnerability: yes}}
      - {on: "start, ready", if: this.choice = 'Mindfire', then: use-reaction}
      - {on: ready, if: this.choice = 'Mindfire', do: act-confused}
      - {on: damaged, if: this.choice = 'Slimy Doom' and damage > 0 and me is standing, apply: stunned, to: me, until: bearer-turn-end}
      - on: turn-end
        if: this.failed < 3 and me is targetable
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {ability: con, difficulty: this.ward-dc, magical: yes, purpose: "'against Contagion'"}}
          - {if: saved, set: {this.made: this.made + 1}, else: {set: {this.failed: this.failed + 1}}}
          - {if: this.failed = 3, note: "The disease has taken hold of {me}."}
          - {if: this.made = 3, remove: this}

  spell Dispel Evil and Good:
    stats: level=5 school=abjuration attack={spell-attack} rounds=10 concentration=1 again=action
    help: Cast it again at an enemy to send it home, or at an ally to free its mind. Either ends the spell.
    is: harmful, helpful, manual
    require:
      repeats(power) or target is me: "{power} is cast on its user. Leave target: out."
      not repeats(power) or target is ally or unearthly(target): "{target} is no celestial, elemental, fey, fiend or undead."
    do:
      - {if: not again, do: lay-on-me, stop: }
      - let: {hit: no, saved: yes, touched: target}
      - if: target is ally
        each: those(everyone, unearthly(it))
        then:
          - {remove: charmed, from: touched, by: target}
          - {remove: frightened, from: touched, by: target}
          - {remove: all, tag: possession, from: touched, by: target}
      - {if: target is enemy, do: spell-attack}
      - {if: hit, do: saving-throw, as: target, using: {ability: cha, difficulty: caster.spell-dc}}
      - end-concentration
      - {if: not saved, send-away: target}
    effect: {on: before-attack-roll-against, if: unearthly(attacker), disadvantage: Dispel Evil and Good}

  spell Dominate Person:
    stats: level=5 school=enchantment range=60 sight=1 only=humanoid save=wis/{spell-dc} inflicts=charmed rounds=10 concentration=1 again=action
    help: It fights for your side. Cast it again to play it yourself until your next turn ends.
    is: harmful, manual
    require:
      not repeats(power) or affected(target, 'Dominated', me): {refuse: "{me} does not dominate {target}.", hint: "To cast it afresh, give slot:."}
    do: {if: again, then: take-control, else: land}
    struck: {apply: Dominated, rounds: "if(slot >= 8, 4800, slot = 7, 600, slot = 6, 100, 10)"}
    feature: {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}

  spell Flame Strike:
    stats: level=5 school=evocation range=60 burst=10 save=dex/{spell-dc} half=1 damage=4d6 type=fire damage2=4d6 type2=radiant
    help: The choice is the damage that a higher slot adds to.
    choice: [radiant, fire]
    feature: {on: deal-damage, if: is-this(used) and levels-above > 0, extra: "dice(levels-above, 6)", type: "{choice}"}

  spell Greater Restoration:
    stats: level=5 school=abjuration
    help: Unless you choose, it ends the worst. Maximum and score are what has lowered the hit point maximum or an ability score.
    is: helpful, manual
    choice: [worst, petrified, charmed, curse, maximum, score, exhaustion]
    struck:
      - let: {ill: "if(choice is worst, target.gravest-ill, choice)"}
      - {if: ill = 'exhaustion' and target.exhaustion > 0, set: {target.exhaustion: target.exhaustion - 1}, note: "{target} is less exhausted.", stop: }
      - if: listed('curse,maximum,score', ill)
        then: {remove: all, tag: "{if(ill = 'curse', ill, 'lowers-{ill}')}", missing: {note: "{target} has nothing of the kind."}}
        else: {remove: "{ill}", missing: {note: "{target} has nothing of the kind."}}

  spell Hold Monster: level=5 school=enchantment range=90 sight=1 except=undead more-targets=1 apart=30 save=wis/{spell-dc} effect=paralyzed repeat=1 rounds=10 concentration=1

  spell Insect Plague:
    stats: level=5 school=conjuration range=300 burst=20 save=con/{spell-dc} half=1 damage=4d10 type=piercing upcast=1d10 rounds=100 concentration=1
    is: damaging
    do: [{place: Insect Plague, rough: yes, rounds: power.rounds, keep: {slot: slot}}, land]
    effect:
      - {on: enter, do: strike-once}
      - {on: turn-end, do: strike}
      - {on: before-check-roll, if: tested = 'Perception', disadvantage: the locusts}

  spell Mass Cure Wounds:
    stats: level=5 school=conjuration range=90 targets=6 apart=60 except=undead,construct heal=3d8+{spell-modifier} upcast=1d8
    help: Its range counts the 30 feet of its sphere.

  spell Telekinesis:
    stats: level=5 school=transmutation range=60 sight=1 rounds=100 concentration=1 again=action
    help: Cast it again to keep hold, or to take another. It holds its target where it is, pushes or pulls it 30 feet, or takes its weapon. Other objects are for the GM.
    is: harmful, manual
    choice: [hold, push, pull, disarm]
    require:
      choice is disarm or size-rank(target.size) <= 4: "{target} is too large to move."
    do:
      - {if: not again, do: lay-on-me}
      - let: {passed: no, held: target}
      - {each: "those(everyone, it != held)", remove: Telekinetic grip, by: me}
      - {do: contest, using: {tested: casting, opposed-by: "'str'"}}
      - if: not passed
        stop:
      - {if: choice is disarm, do: let-go, as: target, using: {spot: caster.square}, stop: }
      - {if: choice = 'push', push: "min(30, 60 - distance(target))"}
      - {if: choice = 'pull', pull: 30}
      - {apply: Telekinetic grip, until: source-turn-end}
    features:
      Telekinetic grip: {conditions: restrained}

  spell Wall of Force:
    stats: level=5 school=evocation range=120 wall=100 rounds=100 concentration=1
    help: With the choice dome it is a ring around the aim. With no map, those named are shut in.
    is: neutral
    choice: [flat, dome]
    do:
      - {if: choice is dome, place: Wall of Force, ring: 15, blocks: moves, rounds: power.rounds, else: {place: Wall of Force, blocks: moves, rounds: power.rounds}}
      - clear-the-wall
    feature: {on: attempt, of: anyone, do: mind-the-wall}
    effect: {on: attempt, do: stay-shut-in}

  spell Wall of Stone:
    stats: level=5 school=evocation range=120 wall=100 rounds=100 concentration=1
    help: With no map, those named are shut in, unless they make a Dexterity save and spend their reaction.
    is: neutral
    left-out: breaking a panel (AC 15, 180 hit points), shapes but a straight line, and its becoming permanent
    do:
      - each: those(targets, it is not on-the-map and not it.reacted and not it.hindered)
        let: {saved: no}
        do: saving-throw
        as: target
        using: {ability: dex, difficulty: caster.spell-dc, purpose: "'to get clear'"}
        if: saved
        then: [set: {targets: targets - target}, {do: [use-reaction], as: target}]
      - {place: Wall of Stone, blocks: [moves, sight], rounds: power.rounds}
      - clear-the-wall
    feature: {on: attempt, of: anyone, do: mind-the-wall}
    effect: {on: attempt, do: stay-shut-in}

  # These seldom bear on a fight.
  spell Geas:
    stats: level=5 school=enchantment minutes=1 range=60 sight=1 save=wis/{spell-dc} inflicts=charmed rounds=100000
    is: harmful, manual
    left-out: the damage for disobeying, which is for the GM
    effect: {conditions: charmed, tags: curse}
  spell Hallow:
    stats: level=5 school=evocation minutes=1440 rounds=100000
    left-out: whom it keeps out, and its further effect
  spell Mislead:
    stats: level=5 school=illusion silent=1 rounds=600 concentration=1
    target: me
    is: helpful, manual
    left-out: the double
    effect:
      - {conditions: invisible, on: "hit, miss", remove: this}
      - {on: casting, if: power has no attack, remove: this}
  spell Modify Memory:
    stats: level=5 school=enchantment range=30 sight=1 save=wis/{spell-dc} inflicts=charmed rounds=10 concentration=1
    is: harmful, manual
    effect: {conditions: [charmed, incapacitated], on: damaged, remove: this}
    feature: {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}
    left-out: its ending when another spell is aimed at the target
  spell Planar Binding:
    stats: level=5 school=abjuration minutes=60 range=60 only=celestial,elemental,fey,fiend save=cha/{spell-dc} rounds=14400
    is: harmful, manual
    left-out: the service, which is for the GM
  spell Raise Dead:
    stats: level=5 school=necromancy minutes=60 except=undead clears=dead heal=1
    is: healing, manual
    left-out: the penalty of 4 that wears off by long rests
    require:
      target is dead: "{target} is not dead."
  spell Reincarnate:
    stats: level=5 school=transmutation minutes=60 only=humanoid clears=dead heal=1000
    is: healing, manual
    left-out: the new race
    require:
      target is dead: "{target} is not dead."
  spell Tree Stride:
    stats: level=5 school=conjuration self=1 rounds=10 concentration=1
    left-out: stepping from tree to tree

  # These do not bear on a fight. What comes of them is for the GM.
  spell Awaken: level=5 school=transmutation minutes=480
  spell Commune: level=5 school=divination minutes=1 self=1 rounds=10
  spell Commune With Nature: level=5 school=divination minutes=1 self=1
  spell Contact Other Plane: level=5 school=divination minutes=1 self=1 rounds=10
  spell Creation: level=5 school=illusion minutes=1 range=30 rounds=14400
  spell Dream: level=5 school=illusion minutes=1 self=1 rounds=4800
  spell Legend Lore: level=5 school=divination minutes=10 self=1
  spell Passwall: level=5 school=transmutation range=30 rounds=600
  spell Scrying: level=5 school=divination minutes=10 self=1 rounds=100 concentration=1
  spell Seeming: level=5 school=illusion range=30 targets=50 rounds=4800
  spell Telepathic Bond: level=5 school=divination range=30 targets=8 rounds=600
  spell Teleportation Circle: level=5 school=conjuration minutes=1 range=10 rounds=1

rules:
  # I call one of the "choice", which turns on me if I lose my concentration.
  bind-servant:
    - {apply: Bound servant, to: me, rounds: power.rounds, keep: {slot: slot, due: round + power.rounds}, text: none}
    - {summon: "{choice}", at: area, rounds: power.rounds}

features:
  Bound servant:
    - {on: fight-start, summon: "{this.choice}", rounds: entry.rounds}
    - {on: down, of: ally, if: subject in called-by(entry), remove: this}
    - {on: end, if: round < this.due, each: "those(called-by(entry), it is standing)", set-loose: target}

foes:
  Arcane Hand: {stats: object=1 hp=1 ac=20 str=26 dex=10}
  Tiny Object:
    stats: type=construct size=tiny hp=20 ac=18 str=4 dex=18 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=8 damage=1d4+4 type=bludgeoning"]
  Small Object:
    stats: type=construct size=small hp=25 ac=16 str=6 dex=14 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=6 damage=1d8+2 type=bludgeoning"]
  Medium Object:
    stats: type=construct size=medium hp=40 ac=13 str=10 dex=12 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=5 damage=2d6+1 type=bludgeoning"]
  Large Object:
    stats: type=construct size=large hp=50 ac=10 str=14 dex=10 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=6 damage=2d10+2 type=bludgeoning"]
  Huge Object:
    stats: type=construct size=huge hp=80 ac=10 str=18 dex=6 int=3 wis=3 cha=1 blindsight=30
    entries: ["weapon Slam: attack=8 damage=2d12+4 type=bludgeoning"]
