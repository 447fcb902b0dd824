# The races. Scores are typed as they finally stand, so none adds to them. Speed is what it has over 30 feet.
grants:
  race dragonborn:
    1: [Draconic Ancestry, Breath Weapon]
  race dwarf:
    1: [Darkvision, Dwarven Resilience, Stonecunning, {speed: -5, sturdy: 1, battleaxe: 1, handaxe: 1, light-hammer: 1, warhammer: 1}]
  race hill dwarf:
    includes: dwarf
    each-level: {hp: 1}
    1: [Dwarven Toughness]
  race elf:
    1: [Darkvision, Fey Ancestry, Keen Senses, Trance]
  race high elf:
    includes: elf
    1: [{longsword: 1, shortsword: 1, shortbow: 1, longbow: 1}]
  race gnome:
    1: [Darkvision, Gnome Cunning, {speed: -5, small: 1}]
  race rock gnome:
    includes: gnome
    1: [Artificer's Lore, Tinker]
  race half-elf:
    1: [Darkvision, Fey Ancestry]
  race half-orc:
    1: [Darkvision, Menacing, Relentless Endurance, Savage Attacks]
  race halfling:
    1: [Lucky, Brave, Halfling Nimbleness, {speed: -5, small: 1}]
  race lightfoot halfling:
    includes: halfling
    aliases: lightfoot
    1: [Naturally Stealthy]
  race human:
  race tiefling:
    1: [Darkvision, Hellish Resistance, Infernal Legacy]

library:
  trait Dwarven Toughness: {help: A hit point more for each level.}
