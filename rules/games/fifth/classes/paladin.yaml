# The paladin, and its subclass. characters.yaml says what the figures mean.
grants:
  class paladin:
    first: {hit-die: 10, wis-save: 1, cha-save: 1, heavy-armor: 1}
    each-level: {d10s: 1, half-caster: 1}
    1: [Divine Sense, Lay on Hands, {light-armor: 1, medium-armor: 1, shields: 1, simple: 1, martial: 1}]
    2: [Fighting Style, Spellcasting, Divine Smite, {spellcasting: 1, casts-cha: 1}]
    3: [Divine Health, Channel Divinity]
    5: [Extra Attack, {attacks: 2}]
    6: [Aura of Protection]
    10: [Aura of Courage]
    11: [Improved Divine Smite]
    14: [Cleansing Touch]
  subclass devotion:
    of: paladin
    aliases: oath of devotion
    3: [Sacred Weapon, Turn the Unholy, spell Protection from Evil and Good, spell Sanctuary]
    5: [spell Lesser Restoration, spell Zone of Truth]
    7: [Aura of Devotion]
    9: [spell Beacon of Hope, spell Dispel Magic]
    13: [spell Freedom of Movement, spell Guardian of Faith]
    15: [Purity of Spirit]
    17: [spell Commune, spell Flame Strike]
    20: [Holy Nimbus]
