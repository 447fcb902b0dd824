# A small game with fifth edition's awkward cases. Attacks always hit, after a d20 that features may change.
name: Spells
stats: {might: 0, will: 0, armor: 0, level: 1, dc: 12, speed: 6}
pools: {health: 30}
turns: {order: fixed, spend: {action: 1, move: 1}}
entries:
  weapon:
  spell: {wall: {min: 1, max: 20, optional: yes}}
  ability:
  item:
  gear:
  trait: {amount: 0}
  feat:
  trick:

conditions: {paralyzed: {conditions: incapacitated}, incapacitated: , restrained: , asleep: , prone: }

actions:
  attack:
    with: weapon
    roll: 1d20 + might
    against: 10 + target.armor
    success:
      - deal: weapon.damage
      - do: rider
  move: {with: movement, spends: move}
  perform: {with: trick, do: land}

rules:
  concentrate:
    apply: Concentration
    to: me
    text: none
  will-save:
    roll: 1d20 + will
    as: save
    by: me
    against: difficulty
    success: {set: {saved: yes}}

features:
  Concentration:
    - on: damaged
      if: damage > 0
      ask: me
      text: "Hold on to the spell?"
      answers:
        hold: {roll: 1d20 + will, as: save, against: 10, failure: {remove: this}}
      otherwise: {remove: this}
    - {on: down, remove: this}

library:
  weapon Longsword: damage=1d8
  weapon Net:
    stats: damage=0
    struck: {apply: restrained, until: bearer-turn-end}
  gear Shield: {stats: armor=+2, feature: {on: take-damage, add: -1}}
  item Potion (greater): heal=4d4
  item Potion (superior): heal=8d4
  feat Tough: armor=+1
  trick Trip: {struck: {apply: prone}}

  trait Regeneration:
    stats: amount=10
    feature: {on: turn-start, if: health > 0, heal: entry.amount}
  trait Free action:
    feature: {on: take-effect, if: effect is paralyzed or tagged('charm'), cancel: }
  trait Blessed blood:
    feature: {on: heal, add: 1}

  ability Rage:
    target: me
    require: {me is not Rage: "{me} is raging already."}
    do: {apply: Rage, to: me, rounds: 10, keep: {bonus: 1 + level}}
    effect:
      - {on: deal-damage, add: this.bonus}
      - {on: take-damage, set: {damage: damage / 2}}
      - {on: end, note: "{me} calms down."}

  spell Shield:
    target: me
    do: {apply: Shield, to: me, until: source-turn-start}
    effect: {modify: {armor: 5}}
  spell Bless:
    stats: targets=3 range=6
    do:
      - do: concentrate
      - each: targets
        apply: Bless
        rounds: 10
        while: Concentration
    effect: {on: roll, add: 1d4}
  spell Bane:
    stats: range=6 rounds=2
    effect: {tags: [curse, charm], on: roll, add: -1d4}
  spell Might:
    stats: range=6
    struck: {apply: Might, keep: {by: level}, strength: level}
    effect: {modify: {might: this.by}}
  spell Acid:
    stats: range=6
    effect: {stacks: yes, modify: {armor: -1}}
  spell Hold Person:
    stats: range=12
    do:
      - do: concentrate
      - {apply: Hold Person, while: Concentration, keep: {dc: dc}}
    effect:
      conditions: paralyzed
      on: turn-end
      roll: 1d20 + will
      as: save
      against: this.dc
      success: {remove: this}
  spell Hunter's Mark:
    stats: range=18
    do:
      - do: concentrate
      - {apply: Hunter's Mark, while: Concentration}
    effect: {on: take-damage, if: attacker = source, add: 1d6}
  spell Guiding Bolt:
    stats: range=24
    do:
      - deal: 1d6
      - {apply: Guiding Bolt, until: [used, source-turn-end]}
    effect: {on: roll-against, if: action is attack, add: 5}
  spell Ward:
    stats: range=1
    choice: [fire, cold]
    effect: {on: take-damage, if: type = this.choice, set: {damage: 0}}
  spell Orb:
    stats: range=12
    choice: {of: [cold, fire], default: fire}
    do: {deal: 6, type: "{choice}"}
  spell Mend:
    stats: range=1
    do: {heal: 1d8}
  spell Remove Curse:
    stats: range=1
    do: {remove: all, tag: curse}
  spell Sleep:
    stats: range=18 burst=4
    do:
      - let: {left: 5d8}
      - each: sorted(targets, it.health)
        if: target.health <= left
        set: {left: left - target.health}
        apply: Sleep
        rounds: 10
    effect: {conditions: [asleep, prone], on: damaged, remove: this}
  spell Spirit Guardians:
    stats: burst=2
    target: me
    do:
      - do: concentrate
      - {place: Spirit Guardians, around: me, affects: enemies, while: Concentration, keep: {dc: dc}}
    effect:
      on: enter, turn-start
      roll: 1d20 + will
      as: save
      against: this.dc
      failure: {deal: 6, to: me, from: source}
  spell Web:
    stats: range=12 burst=1
    do: {place: Web, cube: 2, rough: yes, rounds: 2}
    effect:
      - {on: enter, apply: Webbed}
      - {on: end, remove: Webbed}
    features:
      Webbed: {conditions: restrained, modify: {speed: -6}}
  spell Wall of Fire:
    stats: range=12 wall=3
    do: {place: Wall of Fire, blocks: sight}
    effect: {on: "enter, turn-end", deal: 5, to: me, from: source}
  spell Wall of Force:
    stats: range=12 burst=1
    do: {place: Wall of Force, wall: 9, blocks: moves}
  ability Move the fire:
    stats: range=12 burst=1
    do: {shift: Wall of Fire}
  spell Thunderwave:
    stats: cone=3
    do: {each: targets, deal: 2, push: 2}
  ability Stomp:
    target: me
    do: {each: within(2), pull: 1}
  spell Misty Step:
    stats: range=6
    target: square
    do: {teleport: me}
  spell Conjure Animals:
    target: me
    choice: [Wolf, Troll]
    do:
      - do: concentrate
      - {summon: "{choice}", count: 3, while: Concentration}
  trait Stench:
    feature: {on: fight-start, place: Reek, around: me, radius: 1, affects: others}
    features: {Reek: {modify: {might: -2}}}

foes:
  Troll: {stats: health=40, entries: [Longsword, "Regeneration: amount=3"]}
  Wolf: {stats: health=5, entries: ["weapon Bite: damage=2"]}
