# The barbarian, and its subclass. characters.yaml says what the figures mean.
grants:
  class barbarian:
    first: {hit-die: 12, str-save: 1, con-save: 1, light-armor: 1, medium-armor: 1}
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

library:
  trait Fast Movement: {help: "10 feet more speed, out of heavy armor."}
  trait Primal Champion: {help: "Strength and Constitution rise by 4, and are typed as they then stand."}
