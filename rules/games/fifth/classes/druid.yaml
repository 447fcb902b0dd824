# The druid, and its subclass. characters.yaml says what the figures mean.
grants:
  class druid:
    first: {hit-die: 8, int-save: 1, wis-save: 1, club: 1, dagger: 1, dart: 1, javelin: 1, mace: 1, quarterstaff: 1, scimitar: 1, sickle: 1, sling: 1, spear: 1}
    each-level: {d8s: 1, full-caster: 1}
    1: [Spellcasting, Druidic, {spellcasting: 1, casts-wis: 1, light-armor: 1, medium-armor: 1, shields: 1}]
    2: [Wild Shape]
    18: [Timeless Body, Beast Spells]
    20: [Archdruid]
  subclass land:
    of: druid
    aliases: circle of the land
    2: [Natural Recovery]
    3: [Circle Spells]
    6: [Land's Stride]
    10: [Nature's Ward]
    14: [Nature's Sanctuary]
