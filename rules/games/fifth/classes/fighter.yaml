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
    7: [Remarkable Athlete]
    10: [Additional Fighting Style]
    15: [Superior Critical]
    18: [Survivor]

library:
  ability Second Wind: "heal=1d10+{fighter-level} bonus=1 self=1 uses=1 rest=short"
