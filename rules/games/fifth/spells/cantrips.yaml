# Cantrips. (H) marks a house ruling.
library:
  spell Acid Splash: school=conjuration range=60 targets=2 apart=5 save=dex/{dc-of(entry)} damage={cantrip-dice}d6 type=acid

  spell Chill Touch:
    stats: school=necromancy range=120 attack={attack-of(entry)} damage={cantrip-dice}d8 type=necrotic
    struck:
      - {apply: Chill Touch, until: source-turn-start}
      - {if: target.creature is undead, apply: Grave chill, until: source-turn-end}
    effect: {on: heal, note: "Chill Touch keeps {me} from healing.", cancel: }
    features:
      Grave chill: {on: before-attack-roll, if: target = source, disadvantage: Chill Touch}

  spell Dancing Lights:
    stats: school=evocation range=120 burst=10 rounds=10 concentration=1 again=bonus moves=60
    help: The lights keep together. Cast it again to move them.
    is: neutral, manual
    do: {if: again, shift: Dancing Lights, else: {place: Dancing Lights, quiet: yes, rounds: power.rounds, keep: {dim: 10}}}

  spell Eldritch Blast: school=evocation range=120 rays={cantrip-dice} attack={attack-of(entry)} damage=1d10 type=force

  spell Fire Bolt: school=evocation range=120 attack={attack-of(entry)} damage={cantrip-dice}d10 type=fire

  spell Guidance:
    stats: school=divination rounds=10 concentration=1
    help: The die goes to the first check that it could turn, or that has no DC.
    is: helpful
    effect: {on: after-check-roll, if: "against = 0 or margin < 0 and margin >= -4", add: 1d4, remove: this}

  spell Light:
    stats: school=evocation rounds=600 dismiss=1
    help: It is cast on something that the target carries.
    is: helpful, manual
    struck:
      - end-spell: power.name
      - let: {saved: no}
      - {if: target is enemy, do: saving-throw, as: target, using: {ability: dex, difficulty: dc-of(power), stake: "''", peril: "''", purpose: "'against Light'"}}
      - {if: not saved, apply: Light, rounds: power.rounds, keep: {bright: 20, dim: 20}}

  spell Poison Spray: school=conjuration range=10 sight=1 save=con/{dc-of(entry)} damage={cantrip-dice}d12 type=poison

  spell Produce Flame:
    stats: school=conjuration range=30 attack={attack-of(entry)} damage={cantrip-dice}d8 type=fire again=action dismiss=1
    help: With no target, the flame is held for its light.
    is: damaging, helpful
    do:
      if: target is me
      then: {apply: Produce Flame, rounds: 100, keep: {bright: 10, dim: 10}}
      else: [land, {remove: Produce Flame, from: me}]

  spell Ray of Frost:
    stats: school=evocation range=60 attack={attack-of(entry)} damage={cantrip-dice}d8 type=cold
    help: A hit takes 10 feet of speed, until your next turn.
    struck: {apply: Ray of Frost, until: source-turn-start}
    effect: {tags: instant, modify: {speed: -10, fly: "-min(fly, 10)", swim: "-min(swim, 10)"}}

  spell Resistance:
    stats: school=abjuration rounds=10 concentration=1
    help: The die goes to the first save that it could turn.
    is: helpful
    effect: {on: after-save-roll, if: margin < 0 and margin >= -4, add: 1d4, remove: this}

  spell Sacred Flame: school=evocation range=60 sight=1 no-cover=1 save=dex/{dc-of(entry)} damage={cantrip-dice}d8 type=radiant

  spell Shillelagh:
    stats: school=transmutation bonus=1 rounds=10 dismiss=1
    target: me
    is: helpful
    choice: [next used, Club, Quarterstaff]
    require:
      me has 'Club' or me has 'Quarterstaff': "{me} needs a Club or a Quarterstaff."
      choice != 'Club' or me has 'Club': &no-stick "{me} has no {choice}."
      choice != 'Quarterstaff' or me has 'Quarterstaff': *no-stick
    struck: {apply: Shillelagh, rounds: power.rounds, keep: {arm: choice}}
    effect:
      - {on: aim, if: "this.arm = 'next used' and listed('Club,Quarterstaff', library-name(used))", set: {this.arm: library-name(used)}}
      - {on: aim, if: wooden, set: {attack-bonus: attack-bonus + nature-bonus}}
      - {on: wield, if: wooden, set: {magical: yes, weapon-die: 8}}
      - {on: weapon-damage, if: wooden and nature-bonus > 0, add: nature-bonus}
      - {on: "down, effect-start", if: me is down or me is unconscious, remove: this}    # the unconscious drop what they hold
      - {on: effect-start, if: "effect = 'Disarmed' and (this.arm = library-name(me.weapon) or this.arm = 'next used' and listed('Club,Quarterstaff', library-name(me.weapon)))", remove: this}

  spell Shocking Grasp:
    stats: school=evocation attack={attack-of(entry)} damage={cantrip-dice}d8 type=lightning
    help: It has advantage against metal armor. A hit leaves no reactions until their next turn.
    struck: {apply: Shocking Grasp, until: bearer-turn-start, text: "{target} can take no reaction until their next turn."}
    effect: {tags: [instant, no-reactions]}
    feature: {on: before-attack-roll, if: is-this(used) and target.metal-armor, advantage: the target wears metal}

  spell Spare the Dying:
    stats: school=necromancy except=undead,construct
    is: helpful
    require:
      target is dying: "{target} is not dying."
    struck: {do: stabilize, as: target}

  spell True Strike:
    stats: school=divination silent=1 range=30 concentration=1
    is: harmful, manual
    do: {apply: True Strike, to: me, until: source-turn-end, keep: {studied: targets, due: 0}}
    effect:
      - {on: turn-start, set: {this.due: 1}}
      - {on: before-attack-roll, if: this.due = 1 and my-turn and target in this.studied, advantage: True Strike, remove: this}

  spell Vicious Mockery:
    stats: school=enchantment range=60 sight=1 save=wis/{dc-of(entry)} damage={cantrip-dice}d4 type=psychic
    help: One who fails has disadvantage on their next attack, until their turn ends.
    require:
      target is not deafened: "{target} cannot hear."
    struck: {apply: Vicious Mockery, until: [used, bearer-turn-end]}
    effect: {tags: instant, on: before-attack-roll, disadvantage: Vicious Mockery}

  # These do not bear on a fight. What comes of them is for the GM.
  spell Druidcraft: school=transmutation range=30
  spell Mage Hand: school=conjuration range=30 rounds=10 dismiss=1
  spell Mending: school=transmutation minutes=1
  spell Message: school=transmutation range=120 rounds=1
  spell Minor Illusion: school=illusion silent=1 range=30 rounds=10 dismiss=1
  spell Prestidigitation: school=transmutation range=10 rounds=600 dismiss=1
  spell Thaumaturgy: school=transmutation range=30 rounds=10 dismiss=1

formulas:
  wooden: used is weapon and library-name(used) = this.arm
  nature-bonus: max(modifier-of(entry) - weapon-modifier(used), 0)
