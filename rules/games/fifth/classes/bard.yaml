# The bard, and its subclass. characters.yaml says what the figures mean.
grants:
  class bard:
    first: {hit-die: 8, dex-save: 1, cha-save: 1, simple: 1, hand-crossbow: 1, longsword: 1, rapier: 1, shortsword: 1}
    each-level: {d8s: 1, full-caster: 1}
    1: [Spellcasting, Bardic Inspiration, {spellcasting: 1, casts-cha: 1, light-armor: 1}]
    2: [Jack of All Trades, Song of Rest]
    3: [Expertise]
    5: [Font of Inspiration]
    6: [Countercharm]
    10: [Magical Secrets]
    20: [Superior Inspiration]
  subclass lore:
    of: bard
    aliases: college of lore
    3: [Cutting Words]
    6: [Additional Magical Secrets]
    14: [Peerless Skill]
