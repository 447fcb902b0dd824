# The fighter, and its subclass. characters.yaml says what the figures mean.
grants:
  class fighter:
    first: {hit-die: 10, str-save: 1, con-save: 1, heavy-armor: 1}
    each-level: {d10s: 1}
    1: [Fighting Style, Second Wind, {light-armor: 1, medium-armor: 1, shields: 1, simple: 1, martial: 1}]
    2: [Action Surge]
    5: [Extra Attack, {attacks: 2}]
    9: [Indomitable]
    11: [{attacks: 3}]
    20: [{attacks: 4}]
  subclass champion:
    of: fighter
    aliases: the champion
    3: [Improved Critical]
    7: [Remarkable Athlete, {athlete: 1}]
    10: [Additional Fighting Style]
    15: [Superior Critical]
    18: [Survivor]

counters:
  surged: {kind: flag, reset: turn-start}

library:
  ability Second Wind: "heal=1d10+{fighter-level} bonus=1 self=1 uses=1 rest=short"
  ability Action Surge:
    stats: "free=1 uses={if(fighter-level >= 17, 2, 1)} rest=short"
    help: Use it before your last attack, as it does not hold the turn open.
    target: me
    is: helpful
    require:
      not surged: "{me} has had an Action Surge in this turn."
    urgent: not surged and any(enemies, not slight(it) and distance(it) <= 5)
    do: [set: {surged: yes}, extra-action, explain: "{me} has one more action in this turn."]
  ability Indomitable:
    stats: "uses={if(fighter-level >= 17, 3, fighter-level >= 13, 2, 1)} rest=long"
    help: A failed save can be rolled again.
    feature: {on: after-save-roll, if: within-a-reroll, offer: "{me} has failed the save, and could roll again.", while-down: yes, reroll: }

  trait Improved Critical:
    feature: {on: aim, if: used is weapon, set: {critical-on: "min(critical-on, 19)"}}
  trait Remarkable Athlete:
    help: Half the proficiency bonus on initiative, and on checks of Strength, Dexterity and Constitution that have none of it.
    feature:
      on: check-roll
      if: untrained-check and half-trained(ability) > if(granted(dabbler) > 0, proficiency / 2, 0)
      add: half-trained(ability)[Remarkable Athlete]
  trait Additional Fighting Style: {help: Add a second style as an ability.}
  trait Superior Critical:
    feature: {on: aim, if: used is weapon, set: {critical-on: "min(critical-on, 18)"}}
  trait Survivor:
    feature: {on: turn-start, if: hp > 0 and 2 * hp <= hp.max, let: {naturally: yes}, heal: 5 + modifier(con)}
