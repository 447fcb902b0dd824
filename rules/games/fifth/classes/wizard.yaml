# The wizard, and its subclass. characters.yaml says what the figures mean.
grants:
  class wizard:
    first: {hit-die: 6, int-save: 1, wis-save: 1, dagger: 1, dart: 1, sling: 1, quarterstaff: 1, light-crossbow: 1}
    each-level: {d6s: 1, full-caster: 1}
    1: [Spellcasting, Arcane Recovery, {spellcasting: 1, casts-int: 1}]
    18: [Spell Mastery]
    20: [Signature Spells]
  subclass evocation:
    of: wizard
    aliases: school of evocation, evoker
    2: [Evocation Savant, Sculpt Spells]
    6: [Potent Cantrip]
    10: [Empowered Evocation]
    14: [Overchannel]
