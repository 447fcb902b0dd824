# The cleric, and its subclass. characters.yaml says what the figures mean.
grants:
  class cleric:
    first: {hit-die: 8, wis-save: 1, cha-save: 1, simple: 1}
    each-level: {d8s: 1, full-caster: 1}
    1: [Spellcasting, {spellcasting: 1, casts-wis: 1, light-armor: 1, medium-armor: 1, shields: 1}]
    2: [Channel Divinity, Turn Undead]
    5: [Destroy Undead]
    10: [Divine Intervention]
  subclass life:
    of: cleric
    aliases: life domain
    1: [Disciple of Life, spell Bless, spell Cure Wounds, {heavy-armor: 1}]
    2: [Preserve Life]
    3: [spell Lesser Restoration, spell Spiritual Weapon]
    5: [spell Beacon of Hope, spell Revivify]
    6: [Blessed Healer]
    7: [spell Death Ward, spell Guardian of Faith]
    8: [Divine Strike]
    9: [spell Mass Cure Wounds, spell Raise Dead]
    17: [Supreme Healing]
