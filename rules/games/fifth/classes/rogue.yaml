# The rogue, and its subclass. characters.yaml says what the figures mean.
grants:
  class rogue:
    first: {hit-die: 8, dex-save: 1, int-save: 1, simple: 1, hand-crossbow: 1, longsword: 1, rapier: 1, shortsword: 1}
    each-level: {d8s: 1}
    1: [Expertise, Sneak Attack, Thieves' Cant, {light-armor: 1}]
    2: [Cunning Action]
    5: [Uncanny Dodge]
    7: [Evasion]
    11: [Reliable Talent]
    14: [Blindsense]
    15: [Slippery Mind, {wis-save: 1}]
    18: [Elusive]
    20: [Stroke of Luck]
  subclass thief:
    of: rogue
    aliases: the thief
    3: [Fast Hands, Second-Story Work]
    9: [Supreme Sneak]
    13: [Use Magic Device]
    17: [Thief's Reflexes]

tables:
  sneak-dice: {0: 0, 1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}

library:
  trait Slippery Mind: {help: Proficiency in Wisdom saves.}
