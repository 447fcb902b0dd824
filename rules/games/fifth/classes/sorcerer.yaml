# The sorcerer, and its subclass. characters.yaml says what the figures mean.
grants:
  class sorcerer:
    first: {hit-die: 6, con-save: 1, cha-save: 1, dagger: 1, dart: 1, sling: 1, quarterstaff: 1, light-crossbow: 1}
    each-level: {d6s: 1, full-caster: 1}
    1: [Spellcasting, {spellcasting: 1, casts-cha: 1}]
    2: [Font of Magic]
    3: [Metamagic]
    20: [Sorcerous Restoration]
  subclass draconic:
    of: sorcerer
    aliases: draconic bloodline
    each-level: {hp: 1}
    1: [Dragon Ancestor, Draconic Resilience, {natural-armor: 3}]
    6: [Elemental Affinity]
    14: [Dragon Wings]
    18: [Draconic Presence]

library:
  trait Draconic Resilience: {help: "A hit point more for each sorcerer level, and with no armor AC 13 + the Dexterity modifier."}
