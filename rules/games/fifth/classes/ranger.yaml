# The ranger, and its subclass. characters.yaml says what the figures mean.
grants:
  class ranger:
    first: {hit-die: 10, str-save: 1, dex-save: 1}
    each-level: {d10s: 1, half-caster: 1}
    1: [Favored Enemy, Natural Explorer, {light-armor: 1, medium-armor: 1, shields: 1, simple: 1, martial: 1}]
    2: [Fighting Style, Spellcasting, {spellcasting: 1, casts-wis: 1}]
    3: [Primeval Awareness]
    5: [Extra Attack, {attacks: 2}]
    8: [Land's Stride]
    10: [Hide in Plain Sight]
    14: [Vanish]
    18: [Feral Senses]
    20: [Foe Slayer]
  subclass hunter:
    of: ranger
    aliases: the hunter
    3: [Hunter's Prey]
    7: [Defensive Tactics]
    11: [Hunter's Multiattack]
    15: [Superior Hunter's Defense]
