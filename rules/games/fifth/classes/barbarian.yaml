# The barbarian, and its subclass. characters.yaml says what the figures mean.
grants:
  class barbarian:
    first: {hit-die: 12, con-defense: 1, str-save: 1, con-save: 1, light-armor: 1, medium-armor: 1}
    each-level: {d12s: 1}
    1: [Rage, Unarmored Defense, {con-defense: 1, shields: 1, simple: 1, martial: 1}]
    2: [Reckless Attack, Danger Sense]
    5: [Extra Attack, Fast Movement, {attacks: 2, fast-movement: 10}]
    7: [Feral Instinct]
    9: [Brutal Critical]
    11: [Relentless Rage]
    15: [Persistent Rage]
    18: [Indomitable Might]
    20: [Primal Champion]
  subclass berserker:
    of: barbarian
    aliases: path of the berserker
    3: [Frenzy]
    6: [Mindless Rage]
    10: [Intimidating Presence]
    14: [Retaliation]

tables:
  rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
  rage-damage: {0: 2, 9: 3, 16: 4}
  brutal-dice: {0: 1, 13: 2, 17: 3}

counters:
  stoked: flag                                   # it has attacked an enemy or been hurt since its last turn
  attacked-yet: {kind: flag, reset: every-turn}

formulas:
  strong-blow: melee-blow and strikes-by-strength(used)

library:
  ability Rage:
    stats: "bonus=1 uses={if(barbarian-level < 20, '{rages(max(barbarian-level, 1))}', '')} rest={if(barbarian-level < 20, 'long', '')}"
    help: More damage with Strength in melee, and half from weapons. It ends after a turn with no attack made and no damage taken. A berserker may choose Frenzy.
    target: me
    is: helpful
    choice: [Rage, Frenzy]
    require:
      not tagged('rage', me): "{me} is raging already."
      choice is not Frenzy or me has 'Frenzy': Only a berserker of level 3 can go into a frenzy.
    urgent: heavy-armor = 0 and not tagged('rage', me) and (stoked or not acted and any(enemies, distance(it) <= current-speed + 5))
    do:
      - end-concentration
      - {apply: Rage, to: me, rounds: 10, keep: {fury: rage-damage(barbarian-level)}}
      - if: choice is Frenzy
        let: {toll: "if(listed(immune, 'exhaustion') or exhaustion >= 6, 0, 1)"}
        set: {exhaustion: exhaustion.base + toll}          # at once, as the fight may end first; the frenzy holds it off
        apply: Frenzied
        to: me
        while: Rage
        keep: {since: round}
        modify: {exhaustion: -toll}
        text: "{me} is in a frenzy, with one more attack as a bonus action in each later turn."
    effect:
      - {tags: "rage, no-spells"}
      - {on: "before-check-roll, before-save-roll", if: ability is str and heavy-armor = 0, advantage: Rage}
      - {on: weapon-damage, if: strong-blow and heavy-armor = 0, add: "max(this.fury, rage-damage(barbarian-level))[Rage]"}   # a stored rage may keep none
      - on: resistance
        if: heavy-armor = 0 and (type is bludgeoning or type is piercing or type is slashing)
        set: {resistance: yes}
      - {on: attempt, if: action is cast and not (typed-slot = 0 and repeats(power)), refuse: "{me} cannot cast spells in a rage."}
      - {on: turn-end, if: not stoked and not (me has 'Persistent Rage'), remove: this}
      - {on: down, remove: this}
      - {on: effect-start, if: me is unconscious, remove: this}
    feature:
      - {on: aim, if: target is enemy, set: {stoked: yes}}
      - {on: action, if: (action = 'grapple' or action = 'shove') and target is enemy, set: {stoked: yes}}
      - {on: damaged, if: damage > 0, set: {stoked: yes}}
      - {on: turn-end, set: {stoked: no}}

  ability Reckless Attack:
    help: Add it to the turn's first attack, for advantage with Strength in melee. Attacks on you have it too, until your next turn.
    feature:
      - on: before-attack-roll
        rider: attack
        if: my-turn and not attacked-yet and (strong-blow or riding(entry.name))
        auto: allowed and advantage = '' and tagged('rage', me) and 2 * hp > hp.max
        apply: Reckless
        until: bearer-turn-start
        text: none
        then: {if: strong-blow, advantage: Reckless Attack}
      - {on: "hit, miss", set: {attacked-yet: yes}}
      - {on: attempt, if: my-turn and attacked-yet and me is not Reckless and riding(entry.name), refuse: Reckless Attack goes on the first attack of a turn.}
    features:
      Reckless:
        - {on: before-attack-roll, if: my-turn and strong-blow, advantage: Reckless Attack}
        - {on: before-attack-roll-against, advantage: the target is reckless}

  trait Danger Sense:
    feature:
      on: before-save-roll
      if: ability is dex and me is not blinded and me is not deafened and not incapable and (sees-around or blindsight > 0)
      advantage: Danger Sense
  trait Fast Movement: {help: "10 feet more speed, out of heavy armor."}
  trait Feral Instinct:
    help: Advantage on initiative. If you are surprised, you are offered a rage that lets you act.
    feature:
      - {on: before-initiative-roll, advantage: Feral Instinct}
      - on: turn-start
        if: me is surprised and not incapable and can-pay(entry-called('Rage'))
        offer: "{me} is surprised, but can act by spending a Rage."
        spends: bonus action
        auto: allowed
        options: {into: {choices: [Frenzy], offer: "me has 'Frenzy'", help: A berserker's rage may be a frenzy}}
        do: [unmark: surprised, {perform: use, with: Rage, using: {choice: "if(given(option.into) and me has 'Frenzy', 'Frenzy', 'Rage')"}}]
  trait Brutal Critical:
    feature: {on: weapon-damage, if: critical and not ranged and sides(weapon-dice) > 0, add: "critical-dice(brutal-dice(barbarian-level))"}

  trait Relentless Rage:
    feature:
      on: dropping
      if: felled-alive and tagged('rage', me)
      then:
        - let: {saved: no, stand-dc: 10}
        - trigger: raging-on
        - {apply: Raged on, to: me, rounds: 600, keep: {next-dc: stand-dc + 5}, text: none}
        - do: saving-throw
          using: {ability: con, difficulty: stand-dc, magical: no, stake: "''", peril: "''", purpose: "'to rage on'"}
        - {if: saved, set: {through: hp - 1}}
    features:
      Raged on: {on: raging-on, set: {stand-dc: this.next-dc}}
  trait Persistent Rage: {help: A rage does not end for want of fighting.}
  trait Indomitable Might:
    feature: {on: after-check-roll, if: ability is str and total < str, add: str - total}
  trait Primal Champion: {help: "Strength and Constitution rise by 4, and are typed as they then stand."}

  trait Frenzy:
    help: "Use Rage with choice:Frenzy for one more melee attack in each later turn, as a bonus action. It ends in a level of exhaustion."
    features:
      Frenzied:
        - {tags: bonus-attack}
        - {on: bonus-attack, if: round > this.since and melee-arm(weapon), set: {quickly: yes}}
        - on: attempt
          if: >-
            action is attack and my-turn and left(action) = 0 and (attacks-made = 0 or attacks-made >= attacks) and
            distance(target) > max(weapon.reach, 5) and not property(weapon, 'light')
          refuse: A frenzy's attack is a melee one.
        - {on: end, do: review-exhaustion}
  trait Mindless Rage:
    feature:
      - {on: impose, if: "tagged('rage', me) and (effect is charmed or effect is frightened)", set: {immunity: yes}}
      # Something else that held them off may end first.
      - {on: "effect-start, effect-end", if: "tagged('rage', me)", then: [suppress: charmed, suppress: frightened]}
      - {on: effect-end, if: effect is Rage, then: [unsuppress: charmed, unsuppress: frightened]}

  ability Intimidating Presence:
    stats: range=30 sight=1 save=wis/{8+proficiency+modifier(cha)} inflicts=frightened once=1
    help: Use it again on one who is still frightened, and that lasts another round with no save.
    is: harmful, manual
    require:
      sees(target, me) or target is not deafened: "{target} can neither see nor hear {me}."
    do: {if: "affected(target, 'Intimidated', me)", bestow: power, else: land}
    struck: {apply: Intimidated, until: source-turn-end}
    feature: {on: prepare, if: "is-this(power) and affected(target, 'Intimidated', me)", alter: {range: 60}}
    features:
      Intimidated: {conditions: frightened, on: turn-end, if: "distance(source) > 60 or not sees(me, source)", remove: this}

  ability Retaliation:
    help: As a reaction, a melee attack on a neighbor who has hurt you.
    feature:
      on: damaged
      if: damage > 0 and attacker is enemy and attacker is standing and attacker is not secret and close-by(attacker) and not charmed-by(attacker)
      offer: "{attacker} has hurt {me}, and is within reach."
      spends: reaction
      do: strike-back
      using: {foe: attacker}
