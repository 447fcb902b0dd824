# What a creature is. The stat is not called "type", as that is the type of damage in a formula.
stats:
  creature:
    choices: [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant, undead]
    default: "'humanoid'"
    default-text: humanoid
    optional: yes
    aliases: type, creature-type
    help: its creature type
  kin: {kind: word, optional: yes, help: "the tags after its type: `elf`, `demon`, `shapechanger`, `swarm`"}
  size: {choices: [tiny, small, medium, large, huge, gargantuan], default: "if(granted(small) > 0, 'small', 'medium')", default-text: "medium, or by race", optional: yes, help: its size}
  cr: {kind: word, optional: yes, aliases: challenge, help: "its challenge rating: `1/4`, `5`"}
  darkvision: {max: 10000, optional: yes, help: feet of darkvision}
  blindsight: {max: 10000, optional: yes, help: feet of blindsight}
  truesight: {max: 10000, optional: yes, help: feet of truesight}
  tremorsense: {max: 10000, optional: yes, help: feet of tremorsense}

tables:
  size-rank: {tiny: 0, small: 1, medium: 2, large: 3, huge: 4, gargantuan: 5}
